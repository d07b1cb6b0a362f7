// RUN: ods-opt --split-input-file --verify-diagnostics %s

// A table between two symbols neither hides their clash nor joins in it.
// expected-note @below {{it was first defined here}}
func.func private @twice()
module {
  func.func private @twice()
}
// expected-error @below {{redefines the symbol "twice"}}
func.func private @twice()

// -----

// A use that comes before a nested table is still checked in its own.
func.func @caller() {
  // expected-error @below {{refers to @inner, which is not defined}}
  call @inner() : () -> ()
  return
}
module {
  func.func @inner() {
    call @inner() : () -> ()
    return
  }
}

// -----

// So is an operand that comes before an isolated op.
func.func @early() {
  // expected-error @below {{operand #0 is not dominated by its definition}}
  vector.print %late : i1
  builtin.module {}
  // expected-note @below {{the operand is defined here}}
  %late = arith.constant true
  return
}
