// RUN: ods-opt --split-input-file --verify-diagnostics %s

%l = krnl.define_loops 1
// expected-error @+1 {{needs 'min' before it}}
krnl.iterate(%l) with (%l -> %i = 0 to affine_map<() -> (3, 4)>()) {
}

// -----
%l = krnl.define_loops 1
// expected-error @+1 {{needs 2 operands for its loops, bounds and results, but has 1}}
"krnl.iterate"(%l) ({
  krnl.yield
}) {bounds = [], num_optimized_loops = 2} : (!krnl.loop) -> ()

// -----
// expected-error @+1 {{needs two maps in 'bounds' for each loop}}
"krnl.iterate"() ({
  krnl.yield
}) {bounds = [affine_map<() -> (0)>], num_optimized_loops = 0} : () -> ()

// -----
%n = arith.constant 1 : index
// expected-error @+1 {{needs each loop to be '!krnl.loop', but one is 'index'}}
"krnl.iterate"(%n) ({
  krnl.yield
}) {bounds = [], num_optimized_loops = 1} : (index) -> ()

// -----
%n = arith.constant 1 : index
// expected-error @+1 {{carries (index), but its results are (i8)}}
%r = "krnl.iterate"(%n) ({
^bb0(%x: index):
  krnl.yield %x : index
}) {bounds = [], num_optimized_loops = 0} : (index) -> i8

// -----
%n = arith.constant 1 : index
krnl.iterate() with () {
  // expected-error @+1 {{passes (index) to an op whose results are ()}}
  krnl.yield %n : index
}

// -----
%l = krnl.define_loops 1
// expected-error @+1 {{positive}}
%o, %i = krnl.block %l 0 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)

// -----
%a, %b = krnl.define_loops 2
// expected-error @+1 {{needs a different depth below 2 for each of its loops}}
krnl.permute(%a, %b) [1, 1] : !krnl.loop, !krnl.loop

// -----
%a = krnl.define_loops 1
// expected-error @+1 {{names a loop twice}}
krnl.permute(%a, %a) [1, 0] : !krnl.loop, !krnl.loop

// -----
%a = krnl.define_loops 1
// expected-error @+1 {{not "near"}}
krnl.parallel(%a) {proc_bind = "near"} : !krnl.loop

// -----
%a = krnl.define_loops 1
// expected-error @+1 {{needs a result for each of its 1 loops, but has 2}}
%i:2 = krnl.get_induction_var_value(%a) : (!krnl.loop) -> (index, index)

// -----
func.func @f(%m: memref<2x2xi8>, %i: index) {
  // expected-error @+1 {{'krnl.load' op needs}}
  krnl.load %m[%i] : memref<2x2xi8>
  return
}

// -----
func.func @f(%m: memref<2x2xi8>) {
  // expected-error @+1 {{needs a subscript for each dimension}}
  krnl.get_linear_offset_index %m at [1] : memref<2x2xi8>
  return
}

// -----
// expected-error @+1 {{does not fill 'memref<3xi8>'}}
"krnl.global"() {name = "g", shape = [3], value = dense<1> : tensor<2xi8>} : () -> memref<3xi8>

// -----
// expected-error @+1 {{power of two, not 24}}
"krnl.global"() {name = "g", shape = [3], alignment = 24} : () -> memref<3xi8>

// -----
func.func @f(%m: memref<8xi8>) {
  // expected-error @+1 {{cannot view the rows}}
  krnl.vector_type_cast %m : memref<8xi8> to memref<4xvector<4xi8>>
  return
}

// -----
func.func @f(%t: memref<4xi8>, %m: memref<9xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{has 5 in 'padToNext', where the buffer holds only 4}}
  krnl.copy_to_tile_buffer %t, %m[%i], %x {padToNext = [5]} : memref<4xi8>, memref<9xi8>
  return
}

// -----
func.func @f(%t: memref<4xi8>, %m: memref<9xi8>, %i: index, %x: i8) {
  // expected-error @+1 {{two dimensions to transpose}}
  krnl.copy_to_tile_buffer %t, %m[%i], %x {transpose = true} : memref<4xi8>, memref<9xi8>
  return
}

// -----
func.func @f(%t: memref<4x4xi8>, %m: memref<9xi8>, %i: index) {
  // expected-error @+1 {{a buffer with more dimensions than 'memref<9xi8>'}}
  krnl.copy_from_tile_buffer %t, %m[%i] : memref<4x4xi8>, memref<9xi8>
  return
}

// -----
!m = memref<4x4xf32>
func.func @f(%m: !m, %i: index, %l: !krnl.loop) {
  // expected-error @+1 {{needs three loops, but has 1}}
  krnl.matmul %m[%i, %i], %m[%i, %i], %m[%i, %i], (%l), (%i, %i, %i), (%i, %i, %i)
      : !m, !m, !m, (!krnl.loop)
  return
}

// -----
!m = memref<4x4xf32>
func.func @f(%m: !m, %i: index, %l: !krnl.loop) {
  // expected-error @+1 {{needs 3 sizes in 'computeTileSize', but has 2}}
  krnl.matmul %m[%i, %i], %m[%i, %i], %m[%i, %i], (%l, %l, %l), (%i, %i, %i), (%i, %i, %i)
      {computeTileSize = [2, 2]} : !m, !m, !m, (!krnl.loop, !krnl.loop, !krnl.loop)
  return
}
