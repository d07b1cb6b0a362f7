// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{a size for each '?' in the shape of 'memref<?x2xi8>': 1, not 0}}
  %0 = memref.alloc() : memref<?x2xi8>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{2, not 1}}
  %0 = memref.alloca()[%i] : memref<2xi8, strided<[?], offset: ?>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'alignment'}}
  %0 = memref.alloc() {alignment = 24} : memref<i8>
  return
}

// -----

// expected-error @+1 {{must be inside a function or another allocation scope}}
%0 = memref.alloca() : memref<i8>

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{a size for each '?'}}
  %0 = memref.realloc %m : memref<6xi8> to memref<?xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{cannot change the element type}}
  %0 = memref.realloc %m : memref<6xi8> to memref<6xi16>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{cannot change the memory space}}
  %0 = memref.realloc %m : memref<6xi8> to memref<6xi8, 2>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{where (i8) is wanted}}
  %0 = memref.alloca_scope -> i8 { memref.alloca_scope.return %i : index }
  return
}

// -----

// expected-error @+1 {{expected a memref of static shape}}
memref.global @g : memref<?xi8>

// -----

// expected-error @+1 {{expected elements or 'uninitialized'}}
memref.global @g : memref<i8> = "text"

// -----

// expected-error @+1 {{needs an initial value of type 'tensor<2xi8>', but has 'tensor<3xi8>'}}
"memref.global"() <{sym_name = "g", type = memref<2xi8>,
                    initial_value = dense<0> : tensor<3xi8>}> : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{which is no 'memref.global'}}
  %0 = memref.get_global @f : memref<i8>
  return
}

// -----

// expected-note @+1 {{the global is here}}
memref.global @g : memref<2xi8>
// expected-error @+1 {{but it has 'memref<2xi8>'}}
%0 = memref.get_global @g : memref<3xi8>

// -----

func.func @f(%m: memref<6x5xi8>, %i: index) {
  // expected-error @+1 {{an index for each dimension of 'memref<6x5xi8>': 2, not 1}}
  %0 = memref.load %m[%i] : memref<6x5xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %x: i8) {
  // expected-error @+1 {{1, not 0}}
  memref.store %x, %m[] : memref<6xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{expected 'read' or 'write'}}
  memref.prefetch %m[%i], peek, locality<1>, data : memref<6xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{'localityHint'}}
  memref.prefetch %m[%i], read, locality<4>, data : memref<6xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %n: memref<7xi8>) {
  // expected-error @+1 {{shape}}
  memref.copy %m, %n : memref<6xi8> to memref<7xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{cannot apply 'addf' to 'i8'}}
  %0 = memref.atomic_rmw addf %x, %m[%i] : (i8, memref<6xi8>) -> i8
  return
}

// -----

func.func @f(%m: memref<i8>, %x: i8) {
  // expected-error @+1 {{needs a body that takes (i8), but it takes ()}}
  %0 = memref.generic_atomic_rmw %m[] : memref<i8> {
    memref.atomic_yield %x : i8
  }
  return
}

// -----

func.func @f(%m: memref<i8>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<i8> {
  ^bb0(%old: i8):
    // expected-error @+1 {{may have side effects}}
    %new = memref.load %m[] : memref<i8>
    memref.atomic_yield %new : i8
  }
  return
}

// -----

func.func @f(%m: memref<i8>, %x: f16) {
  %0 = memref.generic_atomic_rmw %m[] : memref<i8> {
  ^bb0(%old: i8):
    // expected-error @+1 {{yields 'f16', but the element is 'i8'}}
    memref.atomic_yield %x : f16
  }
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{expected a memref of rank 0 for the destination}}
  memref.dma_start %m[%i], %m[], %i, %m[%i] : memref<6xi8>, memref<6xi8>, memref<6xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{operand #2 must be a ranked memref for the destination}}
  "memref.dma_start"(%m, %i, %i) : (memref<6xi8>, index, index) -> ()
  return
}

// -----

func.func @f(%m: memref<i8>, %i: index) {
  // expected-error @+1 {{lacks operand #3}}
  "memref.dma_start"(%m, %m, %i) : (memref<i8>, memref<i8>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<i8>, %i: index) {
  // expected-error @+1 {{two operands after the tag or none}}
  "memref.dma_start"(%m, %m, %i, %m, %i) : (memref<i8>, memref<i8>, index, memref<i8>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{1, not 0}}
  memref.dma_wait %m[], %i : memref<6xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{'alignment'}}
  %0 = memref.assume_alignment %m, 12 : memref<6xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a memref or more}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{(memref<i8>, index, index, index)}}
  %0:2 = memref.extract_strided_metadata %m : memref<6xi8> -> memref<i8>, index
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{cast}}
  %0 = memref.cast %m : memref<6xi8> to memref<6xi8, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<*xi8>) {
  // expected-error @+1 {{cast}}
  %0 = memref.cast %m : memref<*xi8> to memref<*xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{cast}}
  %0 = memref.memory_space_cast %m : memref<6xi8> to memref<?xi8, 1>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{gives 'memref<5xi8, strided<[1], offset: 10>>', not 'memref<5xi8>'}}
  %0 = memref.subview %m[2, 0] [1, 5] [1, 1] : memref<6x5xi8> to memref<5xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{needs a slice shaped like 'memref<2x5xi8>'}}
  %0 = memref.subview %m[0, 0] [2, 5] [1, 1] : memref<6x5xi8> to memref<5xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{reaches index 6 of dimension 0, whose size is 6}}
  %0 = memref.subview %m[0] [4] [2] : memref<6xi8> to memref<4xi8, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{needs one element type}}
  %0 = memref.subview %m[0] [6] [1] : memref<6xi8> to memref<6xi1>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{needs the number 3 as size #0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1]
      : memref<6xi8> to memref<3xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{needs the number 1 as stride #0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [2]
      : memref<6xi8> to memref<3xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{list the dimensions 0 to 1 in order}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<6x5xi8> into memref<30xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{a group for each dimension}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<6x5xi8> into memref<30xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{has a group of size 30}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<6x5xi8> into memref<?xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{whose sizes are not all 1}}
  %0 = memref.collapse_shape %m [] : memref<6x5xi8> into memref<i8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8, strided<[9, 1]>>) {
  // expected-error @+1 {{not evenly spaced}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<6x5xi8, strided<[9, 1]>> into memref<30xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{must be '?'}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [%i, 2] : memref<6xi8> into memref<?x2xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>) {
  // expected-error @+1 {{needs the number 3 as output size #0}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<6xi8> into memref<3x2xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>, %s: memref<?xi32>) {
  // expected-error @+1 {{needs a shape of length 1}}
  %0 = memref.reshape %m(%s) : (memref<6x5xi8>, memref<?xi32>) -> memref<30xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{needs a permutation}}
  %0 = memref.transpose %m (a, b) -> (a, a) : memref<6x5xi8> to memref<6x6xi8>
  return
}

// -----

func.func @f(%m: memref<6x5xi8>) {
  // expected-error @+1 {{gives 'memref<5x6xi8, strided<[1, 5]>>'}}
  %0 = memref.transpose %m (a, b) -> (b, a) : memref<6x5xi8> to memref<5x6xi8>
  return
}

// -----

func.func @f(%m: memref<6xi8>, %i: index) {
  // expected-error @+1 {{needs memrefs without a layout}}
  %0 = memref.view %m[%i][] : memref<6xi8> to memref<2xi8, strided<[2]>>
  return
}
