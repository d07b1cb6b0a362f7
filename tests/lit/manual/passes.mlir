// RUN: rm -rf %t && mkdir %t && cd %t && cp %s program.mlir
// RUN: %S/fenced tablegen %source/doc/passes.md 1 > Tune.td
// RUN: %S/fenced c %source/doc/passes.md 1 > tune.c
// RUN: %S/fenced sh %source/doc/passes.md 1 | %S/as-a-user | FileCheck %s

// CHECK: %0 = arith.addi %arg0, %arg0
// CHECK-NEXT: return %0, %0
func.func @f(%x: i16) -> (i16, i16) {
  %two = arith.constant 2 : i16
  %product = arith.muli %two, %x : i16
  %sum = arith.addi %x, %x : i16
  return %product, %sum : i16, i16
}
