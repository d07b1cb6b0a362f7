// The text below is just as it prints.
// RUN: grep -v "^//" %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -
module {
  memref.global "private" constant @vowels : memref<2xi8> = dense<[97, 101]> {alignment = 2 : i64}
  memref.global @spare : memref<f16, 3> = uninitialized
  memref.global @foreign : memref<7xindex>
  func.func @storage(%arg0: index) {
    %alloc = memref.alloc(%arg0)[%arg0] {alignment = 16 : i64} : memref<?x3xi8, strided<[3, 1], offset: ?>>
    %alloca = memref.alloca() : memref<i1>
    %0 = memref.get_global @vowels : memref<2xi8>
    %alloc_0 = memref.alloc() : memref<2xi8>
    %1 = memref.realloc %alloc_0(%arg0) : memref<2xi8> to memref<?xi8>
    memref.dealloc %1 : memref<?xi8>
    memref.alloca_scope  {
    } {note}
    %2 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    return
  }
  func.func @accesses(%arg0: memref<9xi32>, %arg1: memref<i8>, %arg2: index) {
    %0 = memref.load %arg0[%arg2] {alignment = 4 : i64, nontemporal = true} : memref<9xi32>
    memref.store %0, %arg0[%arg2] : memref<9xi32>
    memref.prefetch %arg0[%arg2], write, locality<0>, instr : memref<9xi32>
    memref.copy %arg0, %arg0 : memref<9xi32> to memref<9xi32>
    %1 = memref.atomic_rmw maxu %0, %arg0[%arg2] : (i32, memref<9xi32>) -> i32
    %2 = memref.generic_atomic_rmw %arg0[%arg2] : memref<9xi32> {
    ^bb0(%arg3: i32):
      memref.atomic_yield %arg3 : i32
    } {note}
    memref.dma_start %arg0[%arg2], %arg0[%arg2], %arg2, %arg1[], %arg2, %arg2 : memref<9xi32>, memref<9xi32>, memref<i8>
    memref.dma_wait %arg1[], %arg2 : memref<i8>
    return
  }
  func.func @queries(%arg0: memref<?x2xi8>, %arg1: memref<*xi8>) {
    %0 = memref.rank %arg1 : memref<*xi8>
    %dim = memref.dim %arg1, %0 : memref<*xi8>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x2xi8> -> memref<i8>, index, index, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<*xi8> -> index
    %assume_align = memref.assume_alignment %arg0, 8 : memref<?x2xi8>
    %1 = memref.distinct_objects %arg0 : memref<?x2xi8>
    return
  }
  func.func @views(%arg0: memref<6x10xi8>, %arg1: memref<?xi16>, %arg2: index) {
    %cast = memref.cast %arg0 : memref<6x10xi8> to memref<*xi8>
    %memspacecast = memref.memory_space_cast %cast : memref<*xi8> to memref<*xi8, 5>
    %subview = memref.subview %arg0[%arg2, 1] [1, 3] [1, 3] : memref<6x10xi8> to memref<3xi8, strided<[3], offset: ?>>
    %subview_0 = memref.subview %arg0[0, 0] [1, 1] [1, 1] : memref<6x10xi8> to memref<1xi8, strided<[10]>>
    %subview_1 = memref.subview %arg0[0, 0] [1, 1] [1, 1] : memref<6x10xi8> to memref<1xi8>
    %expand_shape = memref.expand_shape %subview [[0, 1]] output_shape [3, 1] : memref<3xi8, strided<[3], offset: ?>> into memref<3x1xi8, strided<[3, 3], offset: ?>>
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<6x10xi8> into memref<60xi8>
    %reinterpret_cast = memref.reinterpret_cast %cast to offset: [0], sizes: [%arg2], strides: [1] : memref<*xi8> to memref<?xi8>
    %reshape = memref.reshape %arg0(%arg1) : (memref<6x10xi8>, memref<?xi16>) -> memref<*xi8>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<6x10xi8> to memref<10x6xi8, strided<[1, 10]>>
    %view = memref.view %collapse_shape[%arg2][%arg2] : memref<60xi8> to memref<?xf32>
    return
  }
}
