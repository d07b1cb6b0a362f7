// RUN: rm -rf %t && mkdir %t && cd %t && cp %s program.mlir
// RUN: %S/fenced tablegen %source/doc/rewriting.md 1 > Tune.td
// RUN: %S/fenced c %source/doc/rewriting.md 1 > tune.c
// RUN: %S/fenced sh %source/doc/rewriting.md 1 | %S/as-a-user | FileCheck %s

// CHECK: %[[SHIFTED:.*]] = arith.shli %arg0, %c3_i32
// CHECK-NEXT: %[[KEPT:.*]] = arith.muli %[[SHIFTED]], %c6_i32
// CHECK-NEXT: return %[[KEPT]]
func.func @f(%x: i32, %y: i32) -> i32 {
  %six = arith.constant 6 : i32
  %eight = arith.constant 8 : i32
  %less = arith.subi %x, %y : i32
  %same = arith.addi %y, %less : i32
  %shifted = arith.muli %same, %eight : i32
  %kept = arith.muli %shifted, %six : i32
  return %kept : i32
}
