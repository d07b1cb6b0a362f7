func.func @f(%c: i1) {
  "flow.pick"(%c, %c)[^a, ^b, ^a] <{operandSegmentSizes = array<i32: 1, 0, 1>,
      sizes = array<i32: 1, 0>, branch_weights = array<i32: 0, 1, 0>}> : (i1, i1) -> ()
^a:
  return
^b(%x: i1):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{passes () to successor #1, which takes (i1)}}
  "flow.pick"(%c, %c)[^a, ^b, ^a] <{operandSegmentSizes = array<i32: 1, 0, 1>,
      sizes = array<i32: 0, 1>}> : (i1, i1) -> ()
^a:
  return
^b(%x: i1):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{passes (i1) to successor #1, which takes (i8)}}
  "flow.pick"(%c, %c)[^a, ^b, ^a] <{operandSegmentSizes = array<i32: 1, 0, 1>,
      sizes = array<i32: 1, 0>}> : (i1, i1) -> ()
^a:
  return
^b(%x: i8):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{a weight for each of its 3 successors, but has 1}}
  "flow.pick"(%c, %c)[^a, ^b, ^a] <{operandSegmentSizes = array<i32: 1, 0, 1>,
      sizes = array<i32: 1, 0>, branch_weights = array<i32: 1>}> : (i1, i1) -> ()
^a:
  return
^b(%x: i1):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{a weight other than zero}}
  "flow.pick"(%c, %c)[^a, ^b, ^a] <{operandSegmentSizes = array<i32: 1, 0, 1>,
      sizes = array<i32: 1, 0>, branch_weights = array<i32: 0, 0, 0>}> : (i1, i1) -> ()
^a:
  return
^b(%x: i1):
  return
}

// -----

func.func @f(%c: i1, %n: index) {
  // expected-error @+1 {{passes () from its start to its results, where (i1) is wanted}}
  %r = "flow.either"() ({ "flow.yield"(%c) : (i1) -> () }, {}) : () -> i1
  return
}

// -----

func.func @f(%c: i1, %n: index) {
  // expected-error @+1 {{passes (index) from region #1 to its results}}
  %r = "flow.either"() ({ "flow.yield"(%c) : (i1) -> () }, {
    // expected-note @+1 {{passed here}}
    "flow.yield"(%n) : (index) -> ()
  }) : () -> i1
  return
}

// -----

func.func @f(%c: i1, %n: index) {
  %r = "flow.loop"(%c) ({
  ^body(%i: index, %carried: i1):
    "flow.yield"(%c) : (i1) -> ()
  }) : (i1) -> i1
  return
}

// -----

func.func @f(%c: i1, %n: index) {
  // expected-error @+1 {{passes (i1) from its start to region #0, where (i8) is wanted}}
  %r = "flow.loop"(%c) ({
  ^body(%i: index, %carried: i8):
    "flow.yield"(%c) : (i1) -> ()
  }) : (i1) -> i1
  return
}

// -----

func.func @f(%t: tensor<8xi1>, %n: index) {
  "flow.slice"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>,
      static_strides = array<i64: -1>}> : (tensor<8xi1>, index) -> ()
  return
}

// -----

func.func @f(%t: tensor<8xi1>, %n: index) {
  // expected-error @+1 {{has 0 dynamic offsets, but 1 operands}}
  "flow.slice"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_offsets = array<i64: 0>, static_sizes = array<i64: 2>,
      static_strides = array<i64: -1>}> : (tensor<8xi1>, index) -> ()
  return
}

// -----

func.func @f(%t: tensor<8xi1>, %n: index) {
  // expected-error @+1 {{needs 1 sizes, but has 2}}
  "flow.slice"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2, 2>,
      static_strides = array<i64: -1>}> : (tensor<8xi1>, index) -> ()
  return
}

// -----

func.func @f(%t: tensor<8xi1>, %n: index) {
  // expected-error @+1 {{sizes must not be negative}}
  "flow.slice"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>,
      static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -2>,
      static_strides = array<i64: -1>}> : (tensor<8xi1>, index) -> ()
  return
}

// -----

func.func @f(%d: memref<2xi1>) {
  "flow.fill"(%d) : (memref<2xi1>) -> ()
  return
}

// -----

func.func @f(%d: tensor<2xi1>) {
  "flow.fill"(%d) : (tensor<2xi1>) -> (tensor<2xi1>)
  return
}

// -----

func.func @f(%d: i1) {
  // expected-error @+1 {{must be a tensor or a memref}}
  "flow.fill"(%d) : (i1) -> ()
  return
}

// -----

func.func @f(%d: tensor<2xi1>) {
  // expected-error @+1 {{needs a tensor result for each of 1}}
  "flow.fill"(%d) : (tensor<2xi1>) -> ()
  return
}

// -----

func.func @f(%d: tensor<2xi1>) {
  // expected-error @+1 {{must have its destination's type}}
  "flow.fill"(%d) : (tensor<2xi1>) -> (tensor<?xi1>)
  return
}

// -----

// CHECK: flow.routine @r(%arg0: i1) -> i1 attributes {note} {
flow.routine @r(%a: i1) -> i1 attributes {note} {
  "flow.yield"(%a) : (i1) -> ()
}
