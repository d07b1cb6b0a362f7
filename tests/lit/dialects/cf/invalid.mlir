// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f(%n: i8) {
  // expected-error @+1 {{successor}}
  cf.br ^a(%n : i8)
^a(%x: i16):
  return
}

// -----
func.func @f(%c: i1) {
  // expected-error @+1 {{weight}}
  cf.cond_br %c weights([1]), ^a, ^a
^a:
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{expected an integer type for the flag}}
  cf.switch %x : f32, [default: ^a]
^a:
  return
}

// -----
func.func @f(%n: i8) {
  // expected-error @+1 {{expected 'default'}}
  cf.switch %n : i8, [1: ^a]
^a:
  return
}

// -----
func.func @f(%n: i8) {
  // expected-error @+1 {{expected the integer of a case}}
  cf.switch %n : i8, [default: ^a, default: ^a]
^a:
  return
}

// -----
func.func @f(%n: i8) {
  // expected-error @+1 {{but case values of type 'i16'}}
  "cf.switch"(%n)[^a, ^a] <{case_values = dense<1> : vector<1xi16>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^a:
  return
}

// -----
func.func @f(%n: i8) {
  // expected-error @+1 {{needs a value for each of its 1 cases}}
  "cf.switch"(%n)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^a:
  return
}

// -----
func.func @f(%n: i8) {
  // expected-error @+1 {{operands}}
  "cf.switch"(%n)[^a, ^a] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^a:
  return
}
