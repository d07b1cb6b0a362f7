// RUN: ods-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics \
// RUN:   --one-shot-bufferize=bufferize-function-boundaries --buffer-deallocation-pipeline

func.func @unknown(%t: tensor<4xi8>) {
  // expected-error @+2 {{'other.op' op cannot be bufferized: it works on tensors, and has no DestinationStyleOpInterface}}
  // expected-note @+1 {{allow-unknown-ops}}
  "other.op"(%t) : (tensor<4xi8>) -> ()
  return
}

// -----

// expected-error @+2 {{it is in no function}}
// expected-note @+1 {{allow-unknown-ops}}
%stray = tensor.empty() : tensor<4xi8>

// -----

func.func private @make() -> tensor<4xi8>
// expected-error @+1 {{cannot be bufferized as its callee is}}
%stray = func.call @make() : () -> tensor<4xi8>

// -----

func.func private @callee(tensor<4xi8>)
func.func @by_value() {
  // expected-error @+1 {{a function on tensors can only be called by name}}
  %f = func.constant @callee : (tensor<4xi8>) -> ()
  return
}

// -----

func.func @in_the_way(%from: tensor<4xi8>, %to: tensor<4xi8>) -> (tensor<4xi8>, tensor<4xi8>) {
  // expected-error @+1 {{its destination holds elements that are still needed}}
  %r = bufferization.materialize_in_destination %from in %to : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return %r, %to : tensor<4xi8>, tensor<4xi8>
}

// -----

func.func @lost_in_a_region() {
  "other.task"() ({
    %m = memref.alloc() : memref<4xi8>
    // expected-error @+1 {{needs a buffer that must be freed, but does not say where that buffer goes}}
    "test.end"(%m)[^next] : (memref<4xi8>) -> ()
  ^next:
    "test.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @shifted(%c: i1, %by: index, %lent: memref<4xi8>) -> memref<4xi8> {
  %bytes = memref.alloc() : memref<9xi8>
  // expected-note @+1 {{its address does not tell, because of this view}}
  %part = memref.view %bytes[%by][] : memref<9xi8> to memref<4xi8>
  %r = arith.select %c, %part, %lent : memref<4xi8>
  // expected-error @+1 {{cannot tell which buffer is passed on here}}
  return %r : memref<4xi8>
}
