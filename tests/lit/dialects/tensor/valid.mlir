// RUN: ods-opt %s | ods-opt | FileCheck %s
// RUN: ods-opt %s --mlir-print-op-generic | ods-opt | FileCheck %s

// CHECK-LABEL: @making
func.func @making(%x: f16, %n: index) {
  // CHECK-NEXT: %0 = tensor.empty(%arg1) : tensor<?x3xf16>
  %e = tensor.empty(%n) : tensor<?x3xf16>
  // CHECK-NEXT: %splat = tensor.splat %arg0[%arg1] : tensor<?x3xf16>
  %s = tensor.splat %x[%n] : tensor<?x3xf16>
  // CHECK-NEXT: %from_elements = tensor.from_elements %arg0, %arg0 : tensor<1x2xf16>
  %f = tensor.from_elements %x, %x : tensor<1x2xf16>
  // CHECK-NEXT: tensor.from_elements  : tensor<0xf16>
  %none = tensor.from_elements : tensor<0xf16>
  // CHECK-NEXT: %concat = tensor.concat dim(0) %0, %splat : (tensor<?x3xf16>, tensor<?x3xf16>) -> tensor<9x?xf16>
  %c = tensor.concat dim(0) %e, %s : (tensor<?x3xf16>, tensor<?x3xf16>) -> tensor<9x?xf16>
  // CHECK-NEXT: %padded = tensor.pad %from_elements nofold low[%arg1, 1] high[0, 4] {
  // CHECK: } : tensor<1x2xf16> to tensor<?x7xf16>
  %p = tensor.pad %f nofold low[%n, 1] high[0, 4] {
  ^border(%i: index, %j: index):
    tensor.yield %x : f16
  } : tensor<1x2xf16> to tensor<?x7xf16>
  return
}

// CHECK-LABEL: @parts
func.func @parts(%t: tensor<6x?xi8>, %n: index, %at: tensor<5x1xi32>) {
  // CHECK-NEXT: %dim = tensor.dim %arg0, %arg1 : tensor<6x?xi8>
  %d = tensor.dim %t, %n : tensor<6x?xi8>
  // CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[5, %arg1] [1, %dim] [1, 2] : tensor<6x?xi8> to tensor<?xi8>
  %row = tensor.extract_slice %t[5, %n] [1, %d] [1, 2] : tensor<6x?xi8> to tensor<?xi8>
  // CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1], [2]] output_shape [2, 3, %dim]
  %x = tensor.expand_shape %t [[0, 1], [2]] output_shape [2, 3, %d] : tensor<6x?xi8> into tensor<2x3x?xi8>
  // CHECK-NEXT: %gather = tensor.gather %arg0[%arg2] gather_dims([0]) unique
  %g = tensor.gather %t[%at] gather_dims([0]) unique : (tensor<6x?xi8>, tensor<5x1xi32>) -> tensor<5x1x?xi8>
  return
}
