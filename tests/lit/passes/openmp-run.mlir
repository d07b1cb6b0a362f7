// REQUIRES: lli, libgomp
// RUN: ods-opt %s --lower-affine --convert-scf-to-openmp=num-threads=3 --lower-to-llvm \
// RUN:   | ods-translate --mlir-to-llvmir | lli --dlopen=libgomp.so.1 | FileCheck %s

func.func private @pthread_self() -> i64
// The pass calls this too.
func.func private @omp_get_num_threads() -> i32

// The rounds are shared out in order, and each share has a thread of its own.
// CHECK:      ( 1, 1, 1, 0, 0, 0, 0 )
// CHECK-NEXT: ( 0, 0, 0, 1, 1, 0, 0 )
// CHECK-NEXT: ( 0, 0, 0, 0, 0, 1, 1 )
func.func @threads() {
  %ids = memref.alloca() : memref<7xi64>
  scf.forall (%i) in (7) {
    %id = func.call @pthread_self() : () -> i64
    memref.store %id, %ids[%i] : memref<7xi64>
  }
  %all = affine.vector_load %ids[0] : memref<7xi64>, vector<7xi64>
  affine.for %i = 0 to 7 step 3 {
    %id = affine.load %ids[%i] : memref<7xi64>
    %ones = vector.broadcast %id : i64 to vector<7xi64>
    %same = arith.cmpi eq, %all, %ones : vector<7xi64>
    vector.print %same : vector<7xi1>
  }
  return
}

// Two reductions. The second keeps the later term, so it shows the order of joining.
func.func @grid(%rows: index, %columns: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c100 = arith.constant 100 : index
  %sum, %last = scf.parallel (%i, %j) = (%c1, %c2) to (%rows, %columns) step (%c2, %c1)
      init (%c100, %c1) -> (index, index) {
    %row = arith.muli %i, %c100 : index
    %cell = arith.addi %row, %j : index
    scf.reduce(%cell, %cell : index, index) {
    ^join(%a: index, %b: index):
      %both = arith.addi %a, %b : index
      scf.reduce.return %both : index
    }, {
    ^join(%earlier: index, %later: index):
      scf.reduce.return %later : index
    }
  }
  vector.print %sum : index
  vector.print %last : index
  return
}

// Each element is visited once, by way of affine.parallel and a loop inside it.
func.func @cube(%counts: memref<?x5x2x3xf32>, %step: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %n = memref.dim %counts, %c0 : memref<?x5x2x3xf32>
  %total = affine.parallel (%i, %j, %k) = (0, 0, 0) to (symbol(%n), 5, 2) reduce ("addf") -> f32 {
    affine.parallel (%l) = (0) to (3) {
      %old = affine.load %counts[%i, %j, %k, %l] : memref<?x5x2x3xf32>
      %new = arith.addf %old, %step : f32
      affine.store %new, %counts[%i, %j, %k, %l] : memref<?x5x2x3xf32>
    }
    %x = affine.load %counts[%i, %j, %k, 2] : memref<?x5x2x3xf32>
    affine.yield %x : f32
  }
  return %total : f32
}

memref.global "private" @counts : memref<4x5x2x3xf32> = dense<1.0>

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  %c9 = arith.constant 9 : index
  call @threads() : () -> ()

  // CHECK-NEXT: 11440
  // CHECK-NEXT: 708
  %c8 = arith.constant 8 : index
  call @grid(%c8, %c9) : (index, index) -> ()
  // Fewer rounds than threads.
  // CHECK-NEXT: 202
  // CHECK-NEXT: 102
  call @grid(%c2, %c3) : (index, index) -> ()
  // No rounds, either way.
  // CHECK-NEXT: 100
  // CHECK-NEXT: 1
  // CHECK-NEXT: 100
  // CHECK-NEXT: 1
  call @grid(%c0, %c9) : (index, index) -> ()
  call @grid(%c6, %c0) : (index, index) -> ()

  // CHECK-NEXT: 60
  // CHECK-NEXT: 80
  %half = arith.constant 0.5 : f32
  %global = memref.get_global @counts : memref<4x5x2x3xf32>
  %counts = memref.cast %global : memref<4x5x2x3xf32> to memref<?x5x2x3xf32>
  affine.for %round = 0 to 2 {
    %total = func.call @cube(%counts, %half) : (memref<?x5x2x3xf32>, f32) -> f32
    vector.print %total : f32
  }
  %ok = arith.constant 0 : i32
  return %ok : i32
}
