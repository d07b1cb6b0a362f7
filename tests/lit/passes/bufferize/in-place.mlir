// RUN: ods-opt %s --one-shot-bufferize='bufferize-function-boundaries \
// RUN:   function-boundary-type-conversion=identity-layout-map' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.copy

// CHECK-LABEL: func @tiles
// CHECK: scf.for
// CHECK: scf.for
// CHECK: %[[TILE:.*]] = memref.subview %arg2
// CHECK: scf.for
// CHECK: linalg.matmul {{.*}} outs(%[[TILE]] :
// CHECK: return %arg2
func.func @tiles(%a: tensor<8x8xf32>, %b: tensor<8x8xf32>, %c: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %all = scf.for %i = %c0 to %c8 step %c4 iter_args(%rows = %c) -> tensor<8x8xf32> {
    %row = scf.for %j = %c0 to %c8 step %c4 iter_args(%so_far = %rows) -> tensor<8x8xf32> {
      %tile = tensor.extract_slice %so_far[%i, %j] [4, 4] [1, 1] : tensor<8x8xf32> to tensor<4x4xf32>
      %sum = scf.for %k = %c0 to %c8 step %c4 iter_args(%part = %tile) -> tensor<4x4xf32> {
        %x = tensor.extract_slice %a[%i, %k] [4, 4] [1, 1] : tensor<8x8xf32> to tensor<4x4xf32>
        %y = tensor.extract_slice %b[%k, %j] [4, 4] [1, 1] : tensor<8x8xf32> to tensor<4x4xf32>
        %more = linalg.matmul ins(%x, %y : tensor<4x4xf32>, tensor<4x4xf32>)
                              outs(%part : tensor<4x4xf32>) -> tensor<4x4xf32>
        scf.yield %more : tensor<4x4xf32>
      }
      %next = tensor.insert_slice %sum into %so_far[%i, %j] [4, 4] [1, 1]
          : tensor<4x4xf32> into tensor<8x8xf32>
      scf.yield %next : tensor<8x8xf32>
    }
    scf.yield %row : tensor<8x8xf32>
  }
  return %all : tensor<8x8xf32>
}

// CHECK-LABEL: func @threads
// CHECK: scf.forall (%[[I:.*]]) in (4) {
// CHECK-NEXT: %[[ROW:.*]] = memref.subview %arg0[%[[I]], 0] [1, 6] [1, 1]
// CHECK-NEXT: linalg.fill {{.*}} outs(%[[ROW]] : memref<6xi8, strided<[1], offset: ?>>)
func.func @threads(%t: tensor<4x6xi8>, %x: i8) -> tensor<4x6xi8> {
  %all = scf.forall (%i) in (4) shared_outs(%shared = %t) -> tensor<4x6xi8> {
    %row = tensor.extract_slice %shared[%i, 0] [1, 6] [1, 1] : tensor<4x6xi8> to tensor<6xi8>
    %full = linalg.fill ins(%x : i8) outs(%row : tensor<6xi8>) -> tensor<6xi8>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %full into %shared[%i, 0] [1, 6] [1, 1]
          : tensor<6xi8> into tensor<4x6xi8>
    }
  }
  return %all : tensor<4x6xi8>
}

// CHECK-LABEL: func @read_later
// CHECK: %[[COPY:.*]] = memref.alloc(%{{.*}}) {alignment = 64 : i64} : memref<?xi8>
// CHECK-NEXT: memref.copy %arg0, %[[COPY]]
// CHECK-NEXT: memref.store %arg1, %[[COPY]]
// CHECK-NEXT: memref.load %arg0
func.func @read_later(%t: tensor<?xi8>, %x: i8, %i: index) -> (tensor<?xi8>, i8) {
  %u = tensor.insert %x into %t[%i] : tensor<?xi8>
  %old = tensor.extract %t[%i] : tensor<?xi8>
  return %u, %old : tensor<?xi8>, i8
}

// What is all overwritten needs a buffer, but no copy.
// CHECK-LABEL: func @overwritten
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: linalg.fill {{.*}} outs(%[[NEW]] :
func.func @overwritten(%t: tensor<4xi8> {bufferization.writable = false}, %x: i8) -> tensor<4xi8> {
  %u = linalg.fill ins(%x : i8) outs(%t : tensor<4xi8>) -> tensor<4xi8>
  return %u : tensor<4xi8>
}

// CHECK-LABEL: func @either_way
// CHECK: linalg.add ins(%arg0, %arg0 : {{.*}}) outs(%arg0 :
// CHECK: memref.store %arg1, %arg0
func.func @either_way(%t: tensor<4xi8>, %x: i8, %i: index, %c: i1) -> tensor<4xi8> {
  %r = scf.if %c -> tensor<4xi8> {
    %u = linalg.add ins(%t, %t : tensor<4xi8>, tensor<4xi8>) outs(%t : tensor<4xi8>) -> tensor<4xi8>
    scf.yield %u : tensor<4xi8>
  } else {
    %u = tensor.insert %x into %t[%i] : tensor<4xi8>
    scf.yield %u : tensor<4xi8>
  }
  return %r : tensor<4xi8>
}

// CHECK-LABEL: func @calls
// CHECK-NEXT: call @look(%arg0)
// CHECK-NEXT: call @either_way(%arg0,
// CHECK-NEXT: call @either_way(%arg0,
// CHECK-NEXT: return %arg0
func.func @calls(%t: tensor<4xi8>, %x: i8, %i: index, %c: i1) -> tensor<4xi8> {
  call @look(%t) : (tensor<4xi8>) -> ()
  %u = call @either_way(%t, %x, %i, %c) : (tensor<4xi8>, i8, index, i1) -> tensor<4xi8>
  %v = call @either_way(%u, %x, %i, %c) : (tensor<4xi8>, i8, index, i1) -> tensor<4xi8>
  return %v : tensor<4xi8>
}
func.func private @look(tensor<4xi8> {bufferization.access = "read"})

// CHECK-LABEL: func @vectors
// CHECK: scf.while
// CHECK: vector.transfer_read %arg0
// CHECK: vector.mask %arg2 { vector.transfer_write %{{.*}}, %arg0
// CHECK: vector.gather %arg0
// CHECK: vector.scatter %arg0
func.func @vectors(%t: tensor<9xi8>, %i: index, %on: vector<2xi1>, %x: i8, %go: i1) -> tensor<9xi8> {
  %r = scf.while (%a = %t) : (tensor<9xi8>) -> tensor<9xi8> {
    scf.condition(%go) %a : tensor<9xi8>
  } do {
  ^body(%b: tensor<9xi8>):
    %v = vector.transfer_read %b[%i], %x : tensor<9xi8>, vector<2xi8>
    %c = vector.mask %on { vector.transfer_write %v, %b[%i] : vector<2xi8>, tensor<9xi8> }
        : vector<2xi1> -> tensor<9xi8>
    %w = vector.gather %c[%i] [%v], %on, %v
        : tensor<9xi8>, vector<2xi8>, vector<2xi1>, vector<2xi8> into vector<2xi8>
    %d = vector.scatter %c[%i] [%v], %on, %w
        : tensor<9xi8>, vector<2xi8>, vector<2xi1>, vector<2xi8> -> tensor<9xi8>
    scf.yield %d : tensor<9xi8>
  }
  return %r : tensor<9xi8>
}

// CHECK-LABEL: func @memrefs_around
// CHECK-NEXT: memref.store %arg2, %arg0
// CHECK-NEXT: memref.copy %arg0, %arg1
// CHECK-NEXT: %[[SNAPSHOT:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg1, %[[SNAPSHOT]]
// CHECK-NEXT: return %[[SNAPSHOT]]
func.func @memrefs_around(%in: memref<4xi8>, %out: memref<4xi8>, %x: i8, %i: index) -> memref<4xi8> {
  %t = bufferization.to_tensor %in restrict writable : memref<4xi8> to tensor<4xi8>
  %u = tensor.insert %x into %t[%i] : tensor<4xi8>
  bufferization.materialize_in_destination %u in writable %out : (tensor<4xi8>, memref<4xi8>) -> ()
  %snapshot = bufferization.to_tensor %out : memref<4xi8> to tensor<4xi8>
  %m = bufferization.to_buffer %snapshot : tensor<4xi8> to memref<4xi8>
  return %m : memref<4xi8>
}
