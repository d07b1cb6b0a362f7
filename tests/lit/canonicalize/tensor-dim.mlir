// RUN: ods-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func @of_a_destination
// CHECK-NEXT: return %arg0
func.func @of_a_destination(%n: index, %x: i8) -> index {
  %c0 = arith.constant 0 : index
  %empty = tensor.empty(%n) : tensor<?xi8>
  %full = linalg.fill ins(%x : i8) outs(%empty : tensor<?xi8>) -> tensor<?xi8>
  %changed = tensor.insert %x into %full[%c0] : tensor<?xi8>
  %size = tensor.dim %changed, %c0 : tensor<?xi8>
  return %size : index
}
