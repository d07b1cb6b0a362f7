// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f(%a: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  %0 = math.sqrt %a : i32
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{must be signless-integer}}
  %0 = math.ctpop %x : f32
  return
}

// -----
func.func @f(%v: vector<2xf32>, %n: i32) {
  // expected-error @+1 {{same shape}}
  %0 = math.fpowi %v, %n : vector<2xf32>, i32
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{operand, sin, cos have the same type}}
  %0:2 = "math.sincos"(%x) : (f32) -> (f32, f64)
  return
}
