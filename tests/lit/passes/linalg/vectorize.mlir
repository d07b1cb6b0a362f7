// RUN: ods-opt %s --linalg-vectorize='rows=2 row-bytes=32 explain' --verify-diagnostics --cse | FileCheck %s
// RUN: not ods-opt %s --linalg-vectorize=rows=0 2>&1 | FileCheck %s --check-prefix=ROWS
// ROWS: error: 'rows' must be from 1 to 64, but is 0

// The sums stay in registers throughout k, and the rows share what they read of b.
// CHECK-LABEL: @register_tile
// CHECK:       %[[C0:.*]] = vector.transfer_read %arg2{{.*}} vector<8xf32>
// CHECK:       %[[C1:.*]] = vector.transfer_read %arg2
// CHECK:       %[[SUMS:.*]]:2 = scf.for {{.*}} iter_args(%[[S0:.*]] = %[[C0]], %[[S1:.*]] = %[[C1]])
// CHECK:         %[[B:.*]] = vector.transfer_read %arg1
// CHECK:         vector.fma %{{.*}}, %[[B]], %[[S0]]
// CHECK-NOT:     transfer
// CHECK:         vector.fma %{{.*}}, %[[B]], %[[S1]]
// CHECK-NEXT:    scf.yield
// CHECK:       vector.transfer_write %[[SUMS]]#0, %arg2
// CHECK:       vector.transfer_write %[[SUMS]]#1, %arg2
// CHECK-NOT:   mask
func.func @register_tile(%a: memref<4x?xf32>, %b: memref<?x16xf32>, %c: memref<4x16xf32>) {
  linalg.matmul ins(%a, %b : memref<4x?xf32>, memref<?x16xf32>) outs(%c : memref<4x16xf32>)
  return
}

// The widest type sets the lanes. Only the edge has a mask.
// CHECK-LABEL: @ragged_tensor
// CHECK:       %[[MOST:.*]] = scf.for {{.*}} iter_args(%[[OUT:.*]] = %arg1)
// CHECK:         arith.extsi %{{.*}} : vector<4xi8> to vector<4xi64>
// CHECK-NEXT:    vector.transfer_write %{{.*}}, %[[OUT]][%{{[a-z0-9]+}}] {
// CHECK:       %[[MASK:.*]] = vector.create_mask
// CHECK-NEXT:  %[[ALL:.*]] = scf.for {{.*}} iter_args(%{{.*}} = %[[MOST]])
// CHECK:         vector.transfer_read {{.*}}, %[[MASK]]
// CHECK:         vector.transfer_write {{.*}}, %[[MASK]]
// CHECK:       return %[[ALL]]
func.func @ragged_tensor(%narrow: tensor<?xi8>, %wide: tensor<?xi64>) -> tensor<?xi64> {
  %copy = linalg.copy ins(%narrow : tensor<?xi8>) outs(%wide : tensor<?xi64>) -> tensor<?xi64>
  return %copy : tensor<?xi64>
}

// CHECK-LABEL: @along_the_reduction
// CHECK:       %[[OLD:.*]] = memref.load %arg1[]
// CHECK:       arith.constant -0.0
// CHECK:       %[[PARTS:.*]] = scf.for
// CHECK:       %[[SUM:.*]] = vector.reduction <add>, %[[PARTS]], %[[OLD]] : vector<4xf64>
// CHECK-NEXT:  memref.store %[[SUM]], %arg1[]
func.func @along_the_reduction(%x: memref<64xf64>, %sum: memref<f64>) {
  linalg.dot ins(%x, %x : memref<64xf64>, memref<64xf64>) outs(%sum : memref<f64>)
  return
}

// It is the output that is strided, since that is touched only outside the reduction.
// CHECK-LABEL: @transposed_output
// CHECK:       vector.transfer_read %arg2{{.*}} vector<8xf32>
// CHECK:       vector.transfer_read %arg1
// CHECK-NOT:   vector.from_elements
func.func @transposed_output(%a: memref<8x8xf32>, %b: memref<8x8xf32>,
                             %c: memref<8x8xf32, strided<[1, 8]>>) {
  linalg.matmul ins(%a, %b : memref<8x8xf32>, memref<8x8xf32>)
                outs(%c : memref<8x8xf32, strided<[1, 8]>>)
  return
}

// CHECK-LABEL: @with_a_sign
// CHECK:       vector.transfer_read {{.*}} vector<32xui8>
func.func @with_a_sign(%from: memref<?xui8>, %to: memref<?xui8>) {
  linalg.copy ins(%from : memref<?xui8>) outs(%to : memref<?xui8>)
  return
}

// CHECK-LABEL: @left_for_the_loops
// CHECK-NOT:   vector
func.func @left_for_the_loops(%x: memref<8xindex>, %y: memref<8xindex>, %one: memref<index>,
                              %z: memref<8xcomplex<f32>>, %table: tensor<9xindex>, %cell: memref<2xindex>) {
  // expected-remark @below {{not vectorised: an op in its body has regions or effects}}
  linalg.map ins(%x : memref<8xindex>) outs(%y : memref<8xindex>) (%in: index, %old: index) {
    memref.store %in, %one[] : memref<index>
    linalg.yield %in : index
  }
  // expected-remark @below {{not vectorised: an op in its body has no form for vectors}}
  linalg.map ins(%x : memref<8xindex>) outs(%y : memref<8xindex>) (%in: index, %old: index) {
    %entry = tensor.extract %table[%in] : tensor<9xindex>
    linalg.yield %entry : index
  }
  // expected-remark @below {{not vectorised: it computes with something other than numbers}}
  linalg.copy ins(%z : memref<8xcomplex<f32>>) outs(%z : memref<8xcomplex<f32>>)
  // expected-remark @below {{not vectorised: it has no loop whose steps can run side by side}}
  linalg.reduce { arith.subi } ins(%x : memref<8xindex>) outs(%one : memref<index>) dimensions = [0]
  // expected-remark @below {{not vectorised: an output's subscripts are not just the parallel loops}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i mod 2)>],
                  iterator_types = ["reduction"]} ins(%x : memref<8xindex>) outs(%cell : memref<2xindex>) {
  ^step(%in: index, %old: index):
    linalg.yield %in : index
  }
  return
}
