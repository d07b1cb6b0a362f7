// RUN: ods-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: !shape.size, %b: index) {
  // expected-error @below {{may be an error, but its result type 'index' cannot hold one}}
  %r = shape.mul %a, %b : !shape.size, index -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{has 2 sizes, but the result type 'tensor<3xindex>'}}
  %r = shape.const_shape [5, 6] : tensor<3xindex>
  return
}

// -----

func.func @f(%a: !shape.shape) {
  // expected-error @below {{cannot give a '!shape.size'}}
  %r = shape.min %a, %a : !shape.shape, !shape.shape -> !shape.size
  return
}

// -----

func.func @f(%t: tensor<?x?xi8>) {
  // expected-error @below {{cannot give a 'tensor<3xindex>'}}
  %r = shape.shape_of %t : tensor<?x?xi8> -> tensor<3xindex>
  return
}

// -----

func.func @f(%a: !shape.shape, %b: index) {
  // expected-error @below {{cannot meet a '!shape.shape' and a 'index'}}
  %r = shape.meet %a, %b : !shape.shape, index -> !shape.shape
  return
}

// -----

func.func @f(%a: !shape.shape) {
  // expected-error @below {{at least 2 operands}}
  %w = shape.cstr_broadcastable %a : !shape.shape
  return
}

// -----

func.func @f(%a: !shape.shape, %z: index) {
  // expected-error @below {{body must take an index, a '!shape.size' and then (index)}}
  %r = shape.reduce(%a, %z) : !shape.shape -> index {
  ^b(%i: index, %n: index, %s: index):
    shape.yield %s : index
  }
  return
}

// -----

// expected-error @below {{has two shape functions for "app.abs"}}
module attributes {shape.lib = [@one, @two]} {
  shape.function_library @one {
  ^none:
  } mapping {app.abs = @f}
  shape.function_library @two {
  ^none:
  } mapping {app.abs = @g}
}

// -----

// expected-error @below {{has @absent in 'shape.lib'}}
module attributes {shape.lib = @absent} {}
