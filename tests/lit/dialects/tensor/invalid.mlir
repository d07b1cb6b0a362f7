// RUN: ods-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index) {
  // expected-error @below {{'tensor.empty' op}}
  %t = tensor.empty(%n) : tensor<3xi8>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{an operand for each element of 'tensor<2xi8>', but has 1}}
  %t = tensor.from_elements %x : tensor<2xi8>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{cannot put a 'i8' in a 'tensor<1xi16>'}}
  %t = "tensor.from_elements"(%x) : (i8) -> tensor<1xi16>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{body must take (index, index), but takes (index)}}
  %t = tensor.generate {
  ^b(%i: index):
    tensor.yield %x : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{body yields a 'f32' for a 'tensor<2xf64>'}}
  %t = tensor.generate {
  ^b(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf64>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @below {{gives dimension 0 the size 7}}
  %p = tensor.pad %t low[1] high[2] {
  ^b(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @below {{needs 1 entries in 'high', but has 2}}
  %p = tensor.pad %t low[1] high[2, 0] {
  ^b(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xi8>, %b: tensor<2x4xi8>) {
  // expected-error @below {{both 3 and 4 as the size of dimension 1}}
  %t = tensor.concat dim(0) %a, %b : (tensor<2x3xi8>, tensor<2x4xi8>) -> tensor<4x?xi8>
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @below {{joins along dimension 1, but the rank is 1}}
  %t = tensor.concat dim(1) %a : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @below {{'tensor.cast' op}}
  %t = tensor.cast %a : tensor<2xi8> to tensor<3xi8>
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @below {{'tensor.bitcast' op}}
  %t = tensor.bitcast %a : tensor<2xi8> to tensor<2xf16>
  return
}

// -----

func.func @f(%a: tensor<6xi8>, %s: tensor<2xindex>) {
  // expected-error @below {{cannot change the number of elements}}
  %t = tensor.reshape %a(%s) : (tensor<6xi8>, tensor<2xindex>) -> tensor<2x4xi8>
  return
}

// -----

func.func @f(%a: tensor<6xi8>, %s: tensor<?xindex>) {
  // expected-error @below {{needs a shape of exactly 2 sizes}}
  %t = tensor.reshape %a(%s) : (tensor<6xi8>, tensor<?xindex>) -> tensor<2x3xi8>
  return
}

// -----

func.func @f(%a: tensor<*xi8>) {
  // expected-error @below {{needs ranked tensors}}
  %t = tensor.collapse_shape %a [[0, 1]] : tensor<*xi8> into tensor<6xi8>
  return
}

// -----

func.func @f(%a: tensor<2x3xi8>) {
  // expected-error @below {{'tensor.collapse_shape' op}}
  %t = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xi8> into tensor<5xi8>
  return
}

// -----

func.func @f(%a: tensor<2x3xi8>, %i: index) {
  // expected-error @below {{'tensor.extract' op}}
  %x = tensor.extract %a[%i] : tensor<2x3xi8>
  return
}

// -----

func.func @f(%a: tensor<8xi8>) {
  // expected-error @below {{'tensor.extract_slice' op}}
  %t = tensor.extract_slice %a[4] [3] [2] : tensor<8xi8> to tensor<3xi8>
  return
}

// -----

func.func @f(%a: tensor<8x2xi8>, %at: tensor<3x2xindex>) {
  // expected-error @below {{in rising order}}
  %t = tensor.gather %a[%at] gather_dims([1, 0]) : (tensor<8x2xi8>, tensor<3x2xindex>) -> tensor<3xi8>
  return
}

// -----

func.func @f(%a: tensor<8x2xi8>, %at: tensor<3x1xindex>) {
  // expected-error @below {{must have type 'tensor<3x1x2xi8>' or 'tensor<3x2xi8>'}}
  %t = tensor.gather %a[%at] gather_dims([0]) : (tensor<8x2xi8>, tensor<3x1xindex>) -> tensor<3xi8>
  return
}

// -----

func.func @f(%a: tensor<8xi8>, %at: tensor<8x1xindex>) {
  // expected-error @below {{needs 'unique'}}
  %t = tensor.scatter %a into %a[%at] scatter_dims([0]) : (tensor<8xi8>, tensor<8xi8>, tensor<8x1xindex>) -> tensor<8xi8>
  return
}
