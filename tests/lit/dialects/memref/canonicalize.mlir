// RUN: ods-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @sizes
// CHECK-DAG: %[[TWO:.*]] = arith.constant 2 : index
// CHECK-DAG: %[[NINE:.*]] = arith.constant 9 : index
// CHECK-NEXT: return %[[TWO]], %[[NINE]], %arg2, %arg2
func.func @sizes(%m: memref<?x9xi8>, %a: index, %b: index) -> (index, index, index, index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %any = memref.cast %m : memref<?x9xi8> to memref<*xi8>
  %0 = memref.rank %any : memref<*xi8>
  %1 = memref.dim %any, %one : memref<*xi8>
  %new = memref.alloc(%a, %b) : memref<?x?xi8>
  %2 = memref.dim %new, %one : memref<?x?xi8>
  %row = memref.subview %m[0, 0] [1, %b] [1, 1] : memref<?x9xi8> to memref<?xi8>
  %3 = memref.dim %row, %zero : memref<?xi8>
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: @no_such_dimension
// CHECK: memref.dim
func.func @no_such_dimension(%m: memref<9xi8>) -> index {
  %one = arith.constant 1 : index
  %0 = memref.dim %m, %one : memref<9xi8>
  return %0 : index
}

// CHECK-LABEL: @cast_chains
// CHECK-NEXT: %[[CAST:.*]] = memref.cast %arg0 : memref<3xi8> to memref<*xi8>
// CHECK-NEXT: return %arg0, %[[CAST]]
func.func @cast_chains(%m: memref<3xi8>) -> (memref<3xi8>, memref<*xi8>) {
  %0 = memref.cast %m : memref<3xi8> to memref<?xi8>
  %1 = memref.cast %0 : memref<?xi8> to memref<3xi8>
  %2 = memref.cast %0 : memref<?xi8> to memref<*xi8>
  return %1, %2 : memref<3xi8>, memref<*xi8>
}

// CHECK-LABEL: @stored_cast
// CHECK-NEXT: %[[CAST:.*]] = memref.cast %arg0
// CHECK-NEXT: memref.store %[[CAST]], %arg1[%arg2] : memref<2xmemref<?xi8>>
func.func @stored_cast(%m: memref<3xi8>, %shelf: memref<2xmemref<?xi8>>, %i: index) {
  %0 = memref.cast %m : memref<3xi8> to memref<?xi8>
  %1 = memref.cast %shelf : memref<2xmemref<?xi8>> to memref<?xmemref<?xi8>>
  memref.store %0, %1[%i] : memref<?xmemref<?xi8>>
  return
}

// CHECK-LABEL: @constants_spread
// CHECK-NEXT: memref.alloc() {alignment = 8 : i64} : memref<4x4xi8>
// CHECK-NEXT: memref.subview %alloc[2, 0] [1, 2] [1, 2] : memref<4x4xi8> to memref<2xi8, strided<[2], offset: 8>>
// CHECK-NEXT: memref.load %subview
// CHECK-NEXT: memref.dealloc %alloc
func.func @constants_spread(%i: index) -> i8 {
  %two = arith.constant 2 : index
  %four = arith.constant 4 : index
  %m = memref.alloc(%four, %four) {alignment = 8} : memref<?x?xi8>
  %row = memref.subview %m[%two, 0] [1, %two] [1, %two]
      : memref<?x?xi8> to memref<?xi8, strided<[?], offset: ?>>
  %x = memref.load %row[%i] : memref<?xi8, strided<[?], offset: ?>>
  memref.dealloc %m : memref<?x?xi8>
  return %x : i8
}

// CHECK-LABEL: @constants_that_no_type_holds
// CHECK: memref.alloc(%c-1)
// CHECK: memref.subview %arg0[0] [%c7] [1]
func.func @constants_that_no_type_holds(%m: memref<3xi8>) -> (memref<?xi8>, memref<?xi8>) {
  %negative = arith.constant -1 : index
  %seven = arith.constant 7 : index
  %0 = memref.alloc(%negative) : memref<?xi8>
  %1 = memref.subview %m[0] [%seven] [1] : memref<3xi8> to memref<?xi8>
  return %0, %1 : memref<?xi8>, memref<?xi8>
}

// CHECK-LABEL: @other_views
// CHECK: memref.view %arg0[%c2][] : memref<64xi8> to memref<2x2xi32>
// CHECK: memref.collapse_shape %view {{.*}} into memref<4xi32>
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [1] : memref<64xi8> to memref<2xi8>
func.func @other_views(%m: memref<64xi8>) -> (memref<?xi32>, memref<?xi8>) {
  %two = arith.constant 2 : index
  %0 = memref.view %m[%two][%two] : memref<64xi8> to memref<?x2xi32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<?x2xi32> into memref<?xi32>
  %2 = memref.subview %m[8] [4] [1] : memref<64xi8> to memref<4xi8, strided<[1], offset: 8>>
  %3 = memref.reinterpret_cast %2 to offset: [0], sizes: [%two], strides: [1]
      : memref<4xi8, strided<[1], offset: 8>> to memref<?xi8>
  return %1, %3 : memref<?xi32>, memref<?xi8>
}

// CHECK-LABEL: @views_of_everything
// CHECK-NEXT: return %arg0
func.func @views_of_everything(%m: memref<2x3xi8>) -> memref<2x3xi8> {
  %0 = memref.subview %m[0, 0] [2, 3] [1, 1] : memref<2x3xi8> to memref<2x3xi8>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<2x3xi8> into memref<6xi8>
  %2 = memref.expand_shape %1 [[0, 1]] output_shape [2, 3] : memref<6xi8> into memref<2x3xi8>
  %3 = memref.transpose %2 (a, b) -> (b, a) : memref<2x3xi8> to memref<3x2xi8, strided<[1, 3]>>
  %4 = memref.transpose %3 (a, b) -> (b, a) : memref<3x2xi8, strided<[1, 3]>> to memref<2x3xi8>
  return %4 : memref<2x3xi8>
}

// CHECK-LABEL: @transposes_compose
// CHECK-NEXT: memref.transpose %arg0 (d0, d1, d2) -> (d1, d2, d0)
// CHECK-NEXT: return
!turned = memref<3x4x2xi8, strided<[4, 1, 12]>>
func.func @transposes_compose(%m: memref<2x3x4xi8>) -> !turned {
  %0 = memref.transpose %m (a, b, c) -> (b, a, c)
      : memref<2x3x4xi8> to memref<3x2x4xi8, strided<[4, 12, 1]>>
  %1 = memref.transpose %0 (a, b, c) -> (a, c, b)
      : memref<3x2x4xi8, strided<[4, 12, 1]>> to !turned
  return %1 : !turned
}

// CHECK-LABEL: @regrouped_otherwise
// CHECK: memref.expand_shape
func.func @regrouped_otherwise(%m: memref<?x?xi8>, %n: index) -> memref<?x?xi8> {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<?x?xi8> into memref<?xi8>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%n, %n] : memref<?xi8> into memref<?x?xi8>
  return %1 : memref<?x?xi8>
}

// CHECK-LABEL: @taken_apart
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1 : index
// CHECK-NEXT: return %arg0, %[[ONE]]
func.func @taken_apart(%m: memref<?xi8>) -> (memref<?xi8>, index) {
  %buffer, %offset, %size, %stride = memref.extract_strided_metadata %m
      : memref<?xi8> -> memref<i8>, index, index, index
  %0 = memref.reinterpret_cast %buffer to offset: [0], sizes: [%size], strides: [1]
      : memref<i8> to memref<?xi8>
  return %0, %stride : memref<?xi8>, index
}

// CHECK-LABEL: @needless_work
// CHECK-NEXT: return
func.func @needless_work(%m: memref<i8>, %none: memref<0xi8>, %other: memref<?xi8>, %x: i8) {
  %0 = memref.alloc() : memref<i8>
  memref.store %x, %0[] : memref<i8>
  memref.copy %m, %0 : memref<i8> to memref<i8>
  memref.dealloc %0 : memref<i8>
  memref.copy %m, %m : memref<i8> to memref<i8>
  memref.copy %none, %other : memref<0xi8> to memref<?xi8>
  return
}

// CHECK-LABEL: @escaping_buffer
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.store
func.func @escaping_buffer(%shelf: memref<memref<i8>>) {
  %0 = memref.alloc() : memref<i8>
  memref.store %0, %shelf[] : memref<memref<i8>>
  return
}

// CHECK-LABEL: @scopes
// CHECK-NEXT: memref.load %arg0
// CHECK-NEXT: memref.alloca_scope
// CHECK-NEXT: memref.alloca()
func.func @scopes(%m: memref<i8>) -> i8 {
  %0 = memref.alloca_scope -> i8 {
    %x = memref.load %m[] : memref<i8>
    memref.alloca_scope.return %x : i8
  }
  memref.alloca_scope {
    %cell = memref.alloca() : memref<i8>
    memref.copy %cell, %m : memref<i8> to memref<i8>
  }
  return %0 : i8
}

// CHECK-LABEL: @weaker_alignment
// CHECK-NEXT: memref.assume_alignment %arg0, 16
// CHECK-NEXT: return
func.func @weaker_alignment(%m: memref<i8>) -> memref<i8> {
  %0 = memref.assume_alignment %m, 16 : memref<i8>
  %1 = memref.assume_alignment %0, 4 : memref<i8>
  return %1 : memref<i8>
}
