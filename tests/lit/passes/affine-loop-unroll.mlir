// RUN: ods-opt --affine-loop-unroll --canonicalize --mlir-print-local-scope %s | FileCheck %s
// RUN: ods-opt --affine-loop-unroll=unroll-factor=-1 --canonicalize %s | FileCheck %s --check-prefix=FULL
// RUN: not ods-opt --affine-loop-unroll=unroll-factor=0 %s 2>&1 | FileCheck %s --check-prefix=ZERO
// RUN: ods-opt --affine-loop-unroll=unroll-factor=9000000 %s 2>&1 | FileCheck %s --check-prefix=HUGE
// ZERO: 'unroll-factor' must be positive or -1, but is 0
// HUGE: remark: not unrolled: 9000000 copies would pass the limit of 1000000 ops

// CHECK-LABEL: @known
// CHECK: %[[PART:.*]] = affine.for %{{.*}} = 1 to 17 step 8
// CHECK-COUNT-4: arith.addi
// CHECK-NEXT: affine.yield
// CHECK: affine.for %{{.*}} = 17 to 20 step 2 iter_args(%{{.*}} = %[[PART]])
// FULL: return %c100
func.func @known() -> index {
  %zero = arith.constant 0 : index
  %sum = affine.for %i = 1 to 20 step 2 iter_args(%a = %zero) -> index {
    %b = arith.addi %a, %i : index
    affine.yield %b : index
  }
  return %sum : index
}

// CHECK-LABEL: @unknown
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to affine_map<()[s0] -> ((s0 floordiv 4) * 4)>()[%arg1] step 4
// CHECK: affine.store %arg2, %arg0[%[[I]] + 3]
// CHECK: affine.for %{{.*}} = max affine_map<()[s0] -> ((s0 floordiv 4) * 4, 0)>()[%arg1] to %arg1 {
// FULL: affine.for %{{.*}} = 0 to %arg1 {
func.func @unknown(%m: memref<?xi8>, %n: index, %x: i8) {
  affine.for %i = 0 to %n { affine.store %x, %m[%i] : memref<?xi8> }
  return
}
