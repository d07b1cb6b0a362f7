// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{needs a signless integer}}
  %0 = arith.constant 3 : ui8
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{needs an integer, a float or elements}}
  %0 = arith.constant "three" : i32
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{needs one value for all elements}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{value, result have the same type}}
  %0 = "arith.constant"() <{value = 3 : i8}> : () -> i16
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{must be signless-integer}}
  %0 = arith.addi %x, %x : f32
  return
}

// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  %0 = arith.negf %a : i32
  return
}

// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{'oeq'}}
  %0 = arith.cmpi oeq, %a, %a : i32
  return
}

// -----
func.func @f(%v: tensor<?xi8>) {
  // expected-error @+1 {{an i1 for each element of lhs}}
  %0 = "arith.cmpi"(%v, %v) <{predicate = 0}> : (tensor<?xi8>, tensor<?xi8>) -> tensor<2xi1>
  return
}

// -----
func.func @f(%c: tensor<?xi1>, %t: tensor<2xi8>) {
  // expected-error @+1 {{needs a condition of type 'i1' or 'tensor<2xi1>'}}
  %0 = arith.select %c, %t, %t : tensor<?xi1>, tensor<2xi8>
  return
}

// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{wider than the operand}}
  %0 = arith.extsi %a : i32 to i32
  return
}

// -----
func.func @f(%x: f16) {
  // expected-error @+1 {{narrower than the operand}}
  %0 = arith.truncf %x : f16 to bf16
  return
}

// -----
func.func @f(%x: f16) {
  // expected-error @+1 {{as wide as the operand}}
  %0 = arith.bitcast %x : f16 to i32
  return
}

// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{is of index type}}
  %0 = arith.index_cast %a : i32 to i64
  return
}

// -----
func.func @f(%t: tensor<2xi8>) {
  // expected-error @+1 {{may change the element type alone}}
  %0 = arith.extui %t : tensor<2xi8> to tensor<?xi16>
  return
}

// -----
func.func @f(%t: tensor<2xi8, "packed">) {
  // expected-error @+1 {{may change the element type alone}}
  %0 = arith.extui %t : tensor<2xi8, "packed"> to tensor<2xi16>
  return
}

// -----
func.func @f(%x: f16, %s: vector<2xf16>) {
  // expected-error @+1 {{may change the element type alone}}
  %0 = arith.scaling_extf %x, %s : f16, vector<2xf16> to vector<2xf32>
  return
}
