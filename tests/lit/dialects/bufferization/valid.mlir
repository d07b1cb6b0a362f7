// The text below is just as it prints.
// RUN: grep -v "^//" %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -
module {
  func.func @bridges(%arg0: tensor<?xi8> {bufferization.access = "read"}, %arg1: index, %arg2: i1) {
    %0 = bufferization.alloc_tensor(%arg1) size_hint=%arg1 {memory_space = 2 : i64} : tensor<?xi8>
    %1 = bufferization.alloc_tensor() copy(%arg0) : tensor<?xi8>
    %2 = bufferization.to_buffer %0 read_only : tensor<?xi8> to memref<?xi8>
    %3 = bufferization.clone %2 {bufferization.manual_deallocation} : memref<?xi8> to memref<?xi8>
    %4 = bufferization.to_tensor %3 restrict writable : memref<?xi8> to tensor<?xi8>
    %5 = bufferization.materialize_in_destination %arg0 in %4 : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
    bufferization.materialize_in_destination %arg0 in restrict writable %3 : (tensor<?xi8>, memref<?xi8>) -> ()
    bufferization.dealloc_tensor %1 : tensor<?xi8>
    %6 = bufferization.dealloc (%3 : memref<?xi8>) if (%arg2) retain (%2 : memref<?xi8>)
    bufferization.dealloc
    return
  }
}
