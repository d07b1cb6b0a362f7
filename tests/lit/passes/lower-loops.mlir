// RUN: ods-opt --lower-affine --convert-scf-to-cf --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @accesses
// CHECK: %[[ROW:.*]] = arith.muli %arg2
// CHECK: memref.dma_start %arg0[%[[ROW]]], %arg0[%c1], %arg2, %arg1[%c0], %arg3, %arg2
// CHECK: memref.dma_wait %arg1[%{{.*}}], %arg2
// CHECK: memref.prefetch %arg0[%arg2], write, locality<1>, data
// CHECK: %[[PAIR:.*]] = vector.load %arg0[%arg2]
// CHECK: vector.store %[[PAIR]], %arg0[%arg3]
func.func @accesses(%m: memref<?xi8>, %tag: memref<1xi32>, %n: index, %k: index) {
  affine.dma_start %m[%n * 3], %m[1], %tag[0], %n, %k, %n : memref<?xi8>, memref<?xi8>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  affine.prefetch %m[%n], write, locality<1>, data : memref<?xi8>
  %pair = affine.vector_load %m[%n] : memref<?xi8>, vector<2xi8>
  affine.vector_store %pair, %m[%k] : memref<?xi8>, vector<2xi8>
  return
}

// -----

func.func @no_identity(%x: f32) {
  // expected-error @+1 {{arith has no reduction "assign" of 'f32'}}
  affine.parallel (%i) = (0) to (2) reduce ("assign") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @tensors(%t: tensor<2xi8>) {
  // expected-error @+1 {{while it has 'shared_outs'}}
  scf.forall (%i) in (2) shared_outs(%out = %t) -> tensor<2xi8> {}
  return
}

// -----

func.func @no_room(%c: i1) {
  memref.alloca_scope {
    // expected-error @+1 {{inside 'memref.alloca_scope', which may hold only one block}}
    scf.if %c {}
  }
  return
}
