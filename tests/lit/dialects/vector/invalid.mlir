// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{more than 'vector<3xi8>' has dimensions}}
  vector.extract %a[0, 0] : i8 from vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{index 3, outside dimension 0}}
  vector.extract %a[3] : i8 from vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{1 dynamic indices, but 0 operands}}
  "vector.extract"(%a) <{static_position = array<i64: -9223372036854775808>}> : (vector<3xi8>) -> i8
  return
}

// -----
func.func @f(%a: i8, %b: vector<3x5xi8>) {
  // expected-error @+1 {{needs 'vector<5xi8>' to put}}
  vector.insert %a, %b[0] : i8 into vector<3x5xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{size 2 at offset 2, which does not fit}}
  vector.extract_strided_slice %a {offsets = [2], sizes = [2], strides = [1]} : vector<3xi8> to vector<2xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{must give 'vector<2xi8>'}}
  vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]} : vector<3xi8> to vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<[3]xi8>) {
  // expected-error @+1 {{which is scalable}}
  vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]} : vector<[3]xi8> to vector<[2]xi8>
  return
}

// -----
func.func @f(%a: vector<2xi8>, %b: vector<5xi8>) {
  // expected-error @+1 {{every stride must be 1}}
  vector.insert_strided_slice %a, %b {offsets = [0], strides = [2]} : vector<2xi8> into vector<5xi8>
  return
}

// -----
func.func @f(%a: vector<2xi8>, %b: vector<3x5xi8>) {
  // expected-error @+1 {{needs as many offsets}}
  vector.insert_strided_slice %a, %b {offsets = [0], strides = [1]} : vector<2xi8> into vector<3x5xi8>
  return
}

// -----
func.func @f(%a: vector<[4]xi8>) {
  // expected-error @+1 {{a multiple of 2, but has 3}}
  vector.scalable.extract %a[3] : vector<2xi8> from vector<[4]xi8>
  return
}

// -----
func.func @f(%a: vector<3x5xi8>) {
  // expected-error @+1 {{the number of elements must stay}}
  vector.shape_cast %a : vector<3x5xi8> to vector<16xi8>
  return
}

// -----
func.func @f(%a: vector<3x[5]xi8>) {
  // expected-error @+1 {{the number of scalable dimensions must stay}}
  vector.shape_cast %a : vector<3x[5]xi8> to vector<15xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{a row must keep its number of bits}}
  vector.bitcast %a : vector<3xi8> to vector<1xi32>
  return
}

// -----
func.func @f(%a: vector<[1]xi8>) {
  // expected-error @+1 {{each dimension of the source must be 1}}
  vector.broadcast %a : vector<[1]xi8> to vector<[3]xi8>
  return
}

// -----
func.func @f(%a: vector<3x3xi8>) {
  // expected-error @+1 {{names each dimension}}
  vector.transpose %a, [1, 1] : vector<3x3xi8> to vector<3x3xi8>
  return
}

// -----
func.func @f(%a: vector<3x5xi8>) {
  // expected-error @+1 {{must give 'vector<5x3xi8>'}}
  vector.transpose %a, [1, 0] : vector<3x5xi8> to vector<3x5xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{picks row 6, but its operands have 6}}
  vector.shuffle %a, %a [6] : vector<3xi8>, vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+2 {{cannot be inferred}}
  // expected-error @+1 {{whose last dimension is even}}
  vector.deinterleave %a : vector<3xi8> -> vector<1xi8>
  return
}

// -----
func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{combines integers, not 'f32'}}
  vector.reduction <xor>, %a : vector<3xf32> into f32
  return
}

// -----
func.func @f(%a: vector<3x5xi8>) {
  // expected-error @+1 {{use 'vector.multi_reduction'}}
  vector.reduction <add>, %a : vector<3x5xi8> into i8
  return
}

// -----
func.func @f(%a: vector<3x5xi8>, %b: vector<3xi8>) {
  // expected-error @+1 {{must give 'vector<5xi8>'}}
  vector.multi_reduction <add>, %a, %b [0] : vector<3x5xi8> to vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>, %b: vector<i8>) {
  // expected-error @+1 {{dimension 1, which 'vector<3xi8>' lacks}}
  vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 1} : vector<3xi8>, vector<i8>
  return
}

// -----
func.func @f(%a: vector<[3]xi8>, %b: vector<3xi8>) {
  // expected-error @+1 {{its rhs must be scalable too}}
  vector.outerproduct %a, %b : vector<[3]xi8>, vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>, %b: vector<5xi8>, %c: i8) {
  // expected-error @+1 {{runs over 3 elements of lhs but 5 of rhs}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xi8>, vector<5xi8> into i8
  return
}

// -----
func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{needs a reduction iterator}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["parallel"]} %a, %a, %a : vector<3xi8>, vector<3xi8> into vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>, %b: i8) {
  // expected-error @+1 {{a map for each of lhs, rhs and acc, but has 0}}
  vector.contract {indexing_maps = [], iterator_types = []} %a, %a, %b : vector<3xi8>, vector<3xi8> into i8
  return
}

// -----
func.func @f(%a: vector<3xi8>, %b: i8) {
  // expected-error @+1 {{not "window"}}
  vector.contract {indexing_maps = [], iterator_types = ["window"]} %a, %a, %b : vector<3xi8>, vector<3xi8> into i8
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{all its sizes must be 0}}
  vector.constant_mask [1, 0] : vector<3x5xi1>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{needs one size for a 0-D mask}}
  vector.create_mask : vector<i1>
  return
}

// -----
func.func @f(%a: vector<5xi1>, %b: vector<3xi8>) {
  // expected-error @+1 {{needs a mask of type 'vector<3xi1>'}}
  vector.mask %a { vector.reduction <add>, %b : vector<3xi8> into i8 } : vector<5xi1> -> i8
  return
}

// -----
func.func @f(%a: vector<3xi1>) {
  // expected-error @+1 {{which cannot be masked}}
  vector.mask %a { vector.step : vector<3xindex> } : vector<3xi1> -> vector<3xindex>
  return
}

// -----
func.func @f(%a: vector<3xi1>, %b: i8, %c: vector<3xi8>) {
  // expected-error @+1 {{which 'vector.reduction' does not take}}
  vector.mask %a, %b { vector.reduction <add>, %c : vector<3xi8> into i8 } : vector<3xi1> -> i8
  return
}

// -----
func.func @f(%a: memref<9xi8, strided<[2]>>, %b: index) {
  // expected-error @+1 {{whose last stride is 1}}
  vector.load %a[%b] : memref<9xi8, strided<[2]>>, vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>, %b: memref<9xi8>) {
  // expected-error @+1 {{needs as many indices}}
  vector.store %a, %b[] : memref<9xi8>, vector<3xi8>
  return
}

// -----
func.func @f(%a: memref<9xi8>, %b: index, %c: vector<5xi1>, %d: vector<3xi8>) {
  // expected-error @+1 {{needs a mask shaped like}}
  vector.maskedstore %a[%b], %c, %d : memref<9xi8>, vector<5xi1>, vector<3xi8>
  return
}

// -----
func.func @f(%a: memref<3x5xi8>) {
  // expected-error @+1 {{with those of the elements, must stay}}
  vector.type_cast %a : memref<3x5xi8> to memref<vector<15xi8>>
  return
}

// -----
func.func @f(%a: memref<9xi8>, %b: index, %c: i8) {
  // expected-error @+1 {{give a 'permutation_map'}}
  vector.transfer_read %a[%b], %c : memref<9xi8>, vector<3x5xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>, %b: memref<9xi8>, %c: index) {
  // expected-error @+1 {{results are different dimensions, but}}
  vector.transfer_write %a, %b[%c] {permutation_map = affine_map<(i) -> (0)>} : vector<3xi8>, memref<9xi8>
  return
}

// -----
func.func @f(%a: memref<9xi8>, %b: index, %c: i8) {
  // expected-error @+1 {{needs 1 entries in 'in_bounds', but has 0}}
  vector.transfer_read %a[%b], %c {in_bounds = []} : memref<9xi8>, vector<3xi8>
  return
}

// -----
func.func @f(%a: vector<3xi8>, %b: memref<9xi32>, %c: index) {
  // expected-error @+1 {{whole number of 32-bit pieces}}
  vector.transfer_write %a, %b[%c] : vector<3xi8>, memref<9xi32>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{cannot have a value or punctuation too}}
  vector.print str "x" punctuation <comma>
  return
}
