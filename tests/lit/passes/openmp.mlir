// RUN: ods-opt %s --split-input-file --convert-scf-to-openmp=num-threads=5 --verify-diagnostics | FileCheck %s
// RUN: not ods-opt %s --split-input-file --convert-scf-to-openmp=num-threads=-1 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT: error: 'num-threads' must be from 0 to 4096, but is -1

// The frame is made once, outside the sequential loop, and holds no constant.
// CHECK-LABEL: func.func @nested(
// CHECK:       %[[FRAME:.*]] = llvm.alloca %{{.*}} x !llvm.struct<(i64, struct<(ptr, ptr, {{.*}})>)>
// CHECK:       scf.for
// CHECK:         constant @nested_parallel
// CHECK:         %[[SIZE:.*]] = llvm.mlir.constant(5 : i32)
// CHECK:         llvm.call @GOMP_parallel(%{{.*}}, %[[FRAME]], %[[SIZE]],
// CHECK-LABEL: func.func private @nested_parallel(
// CHECK:       llvm.call @omp_get_thread_num()
// CHECK-NOT:   GOMP
// CHECK:       scf.parallel
// CHECK-NOT:   GOMP
func.func @nested(%grid: memref<?x?xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %again = %c0 to %n step %c1 {
    scf.parallel (%i) = (%c0) to (%n) step (%c1) {
      scf.parallel (%j) = (%c0) to (%n) step (%c1) {
        memref.store %c1, %grid[%i, %j] : memref<?x?xindex>
      }
    }
  }
  return
}

// -----

// CHECK-LABEL: @join_uses_the_round
// CHECK-NEXT:  scf.parallel
func.func @join_uses_the_round(%n: index) -> index {
  %last = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^join(%a: index, %b: index):
      scf.reduce.return %i : index
    }
  }
  return %last : index
}

// -----

func.func @tensor(%from: tensor<4xf32>, %to: memref<4xf32>) {
  // expected-error @below {{cannot pass a value of type 'tensor<4xf32>' to its threads}}
  scf.forall (%i) in (4) {
    %x = tensor.extract %from[%i] : tensor<4xf32>
    memref.store %x, %to[%i] : memref<4xf32>
  }
  return
}
