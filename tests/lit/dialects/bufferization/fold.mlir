// RUN: ods-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @there_and_back
// CHECK-NEXT: return %arg0, %arg1
func.func @there_and_back(%t: tensor<i8>, %m: memref<i8>) -> (tensor<i8>, memref<i8>) {
  %0 = bufferization.to_buffer %t : tensor<i8> to memref<i8>
  %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8>
  %2 = bufferization.to_tensor %m : memref<i8> to tensor<i8>
  %3 = bufferization.to_buffer %2 : tensor<i8> to memref<i8>
  return %1, %3 : tensor<i8>, memref<i8>
}

// CHECK-LABEL: @written_between
// CHECK: bufferization.to_tensor
func.func @written_between(%t: tensor<i8>, %x: i8) -> tensor<i8> {
  %0 = bufferization.to_buffer %t : tensor<i8> to memref<i8>
  memref.store %x, %0[] : memref<i8>
  %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8>
  return %1 : tensor<i8>
}
