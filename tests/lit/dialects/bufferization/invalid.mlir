// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{a size for each '?'}}
  %0 = bufferization.alloc_tensor() : tensor<?xi8>
  return
}

// -----

func.func @f(%t: tensor<?xi8>, %i: index) {
  // expected-error @+1 {{not both}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<?xi8>
  return
}

// -----

func.func @f(%t: tensor<3xi8>) {
  // expected-error @+1 {{needs one shape}}
  %0 = bufferization.to_buffer %t : tensor<3xi8> to memref<?xi8>
  return
}

// -----

func.func @f(%t: tensor<3xi8>, %m: memref<3xi8>) {
  // expected-error @+1 {{must be marked 'writable'}}
  bufferization.materialize_in_destination %t in %m : (tensor<3xi8>, memref<3xi8>) -> ()
  return
}

// -----

func.func @f(%t: tensor<3xi8>) {
  // expected-error @+1 {{only with a memref}}
  %0 = bufferization.materialize_in_destination %t in restrict %t
      : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return
}

// -----

func.func @f(%m: memref<3xi8>) {
  // expected-error @+1 {{a condition for each memref: 1, not 0}}
  bufferization.dealloc (%m : memref<3xi8>) if ()
  return
}

// -----

func.func @f(%t: tensor<3xi8>) {
  // expected-error @+1 {{neither allocates nor frees}}
  bufferization.dealloc_tensor %t {bufferization.manual_deallocation} : tensor<3xi8>
  return
}

// -----

// expected-error @+1 {{has no body}}
func.func private @f(tensor<i8> {bufferization.writable = true})

// -----

// expected-error @+1 {{needs a layout}}
func.func private @f(tensor<i8> {bufferization.buffer_layout = 1})

// -----

// expected-error @+1 {{unknown attribute 'bufferization.colour' on argument #0}}
func.func private @f(tensor<i8> {bufferization.colour})
