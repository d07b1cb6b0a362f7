// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{a type for each of 1 carried values, found 2}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {}
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{from region #0}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    // expected-note @+1 {{passed here}}
    scf.yield %c : i1
  }
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{but its body takes 0}}
  "scf.for"(%n, %n, %n) ({ scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{argument #0 of its body to be 'index', but it is 'i8'}}
  "scf.for"(%n, %n, %n) ({ ^body(%i: i8): scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{'scf.if' op}}
  scf.if %c -> f32 { scf.yield %x : f32 }
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{region #0 to end with 'scf.condition'}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{has the case 7 twice}}
  scf.index_switch %n case 7 { scf.yield } case 7 { scf.yield } default {}
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{a region for each of its 1 cases}}
  "scf.index_switch"(%n) <{cases = array<i64: 3>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{positive steps, but has 0}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{one upper bound for each of its 1 indices, but has 2}}
  scf.parallel (%i) = (%n) to (%n, %n) step (%n) {}
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{has the results (f32), but the reductions ()}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {}
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^join(%a: f32, %b: f32):
      // expected-error @+1 {{gives 'i1' in a reduction of 'f32'}}
      scf.reduce.return %c : i1
    }
  }
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  // expected-error @+1 {{one upper bound for each of its 2 indices}}
  scf.forall (%i, %j) in (4) {}
  return
}

// -----

func.func @f(%n: index, %c: i1, %x: f32) {
  scf.forall (%i) in (4) {
    // expected-error @+1 {{not 'arith.addf'}}
    scf.forall.in_parallel { arith.addf %x, %x : f32 }
  }
  return
}
