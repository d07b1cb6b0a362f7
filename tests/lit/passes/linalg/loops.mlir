// RUN: ods-opt %s --convert-linalg-to-loops --canonicalize | FileCheck %s --check-prefixes=CHECK,SCF
// RUN: ods-opt %s --convert-linalg-to-affine-loops --canonicalize | FileCheck %s --check-prefixes=CHECK,AFFINE
// RUN: ods-opt %s --convert-linalg-to-parallel-loops --canonicalize | FileCheck %s --check-prefixes=CHECK,PARALLEL

// A size that any operand knows is a constant.
// CHECK-LABEL: @product
// CHECK:       %[[M:.*]] = memref.dim %arg0, %c0
// SCF:         scf.for %[[I:.*]] = %c0 to %[[M]] step %c1
// SCF-NEXT:      scf.for %[[J:.*]] = %c0 to %c5 step %c1
// SCF-NEXT:        scf.for %[[K:.*]] = %c0 to %c3 step %c1
// AFFINE:      affine.for %[[I:.*]] = 0 to %[[M]]
// AFFINE-NEXT:   affine.for %[[J:.*]] = 0 to 5
// AFFINE-NEXT:     affine.for %[[K:.*]] = 0 to 3
// PARALLEL:    scf.parallel (%[[I:.*]], %[[J:.*]]) = (%c0, %c0) to (%[[M]], %c5)
// PARALLEL-NEXT: scf.for %[[K:.*]] = %c0 to %c3 step %c1
// CHECK-NEXT:        load %arg0[%[[I]], %[[K]]]
// CHECK-NEXT:        load %arg1[%[[K]], %[[J]]]
// CHECK-NEXT:        load %arg2[%[[I]], %[[J]]]
// CHECK-NEXT:        arith.muli
// CHECK-NEXT:        %[[SUM:.*]] = arith.addi
// CHECK-NEXT:        store %[[SUM]], %arg2[%[[I]], %[[J]]]
func.func @product(%a: memref<?x?xi16>, %b: memref<3x5xi16>, %c: memref<?x5xi16>) {
  linalg.matmul ins(%a, %b : memref<?x?xi16>, memref<3x5xi16>) outs(%c : memref<?x5xi16>)
  return
}

// An output that the body ignores is not read.
// CHECK-LABEL: @ramp
// CHECK:       {{for |parallel \(}}%[[I:[a-z0-9]+]]
// CHECK-NEXT:    store %[[I]], %arg0[%[[I]]]
func.func @ramp(%ramp: memref<9xindex>) {
  linalg.map outs(%ramp : memref<9xindex>) (%old: index) {
    %position = linalg.index 0 : index
    linalg.yield %position : index
  }
  return
}

// CHECK-LABEL: @no_loops
// CHECK-NEXT:  store %arg0, %arg1[]
func.func @no_loops(%x: f64, %cell: memref<f64>) {
  linalg.fill ins(%x : f64) outs(%cell : memref<f64>)
  return
}

// AFFINE-LABEL: @size_is_no_symbol
// AFFINE:       scf.for %[[N:.*]] = %c1
// AFFINE:         scf.for %{{.*}} = %c0 to %[[N]]
func.func @size_is_no_symbol(%x: f32, %row: memref<8xf32>) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %n = %c1 to %c8 step %c1 {
    %part = memref.subview %row[0] [%n] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
    linalg.fill ins(%x : f32) outs(%part : memref<?xf32, strided<[1]>>)
  }
  return
}

// CHECK-LABEL: @tensors_stay
// CHECK-NEXT:  linalg.exp
func.func @tensors_stay(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = linalg.exp ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}
