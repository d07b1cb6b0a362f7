// RUN: ods-opt %s --inline | FileCheck %s --implicit-check-not=@twice --implicit-check-not=@magnitude
// RUN: ods-opt %s --inline=max-ops=2 | FileCheck %s --check-prefix=SMALL
// RUN: ods-opt %s --inline --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC

func.func private @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}

func.func private @magnitude(%x: i32, %is_negative: i1) -> i32 {
  cf.cond_br %is_negative, ^flip, ^keep
^flip:
  %zero = arith.constant 0 : i32
  %flipped = arith.subi %zero, %x : i32
  return %flipped : i32
^keep:
  %doubled = call @twice(%x) : (i32) -> i32
  return %doubled : i32
}

// CHECK-LABEL: func @nested
// CHECK: cf.cond_br %arg1
// CHECK-DAG: arith.subi %{{.*}}, %arg0
// CHECK-DAG: arith.addi %arg0, %arg0
// CHECK: ^bb{{.*}}(%[[JOINED:.*]]: i32):
// CHECK-NEXT: arith.addi %[[JOINED]], %[[JOINED]]
// SMALL-LABEL: func @nested
// SMALL-NEXT: call @magnitude
// LOC: arith.addi {{.*}} loc(callsite(
func.func @nested(%x: i32, %is_negative: i1) -> i32 {
  %m = call @magnitude(%x, %is_negative) : (i32, i1) -> i32
  %r = call @twice(%m) : (i32) -> i32
  return %r : i32
}

// CHECK: func private @forever
func.func private @forever() {
  call @forever() : () -> ()
  return
}
func.func private @shy() attributes {no_inline} {
  return
}
func.func private @elsewhere()

// CHECK-LABEL: func @kept
// CHECK-NEXT: call @forever
// CHECK-NEXT: call @shy
// CHECK-NEXT: call @elsewhere
func.func @kept() {
  call @forever() : () -> ()
  call @shy() : () -> ()
  call @elsewhere() : () -> ()
  return
}
