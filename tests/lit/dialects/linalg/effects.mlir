// An unused op on tensors is dead; one that writes a memref is not.
// RUN: ods-opt %s --cse | FileCheck %s

// CHECK-LABEL: @unused
// CHECK-NEXT: linalg.fill ins(%arg0 : i8) outs(%arg2 : memref<3xi8>)
// CHECK-NEXT: return
func.func @unused(%x: i8, %value: tensor<3xi8>, %buffer: memref<3xi8>) {
  %0 = linalg.fill ins(%x : i8) outs(%value : tensor<3xi8>) -> tensor<3xi8>
  linalg.fill ins(%x : i8) outs(%buffer : memref<3xi8>)
  return
}
