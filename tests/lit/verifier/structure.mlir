// RUN: ods-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @too_soon() {
  // expected-error @below {{'t.use' op operand #0 is not dominated by its definition}}
  "t.use"(%late) : (i8) -> ()
  // expected-note @below {{defined here}}
  %late = "t.def"() : () -> i8
  return
}

// -----

// A module is a graph, and so may be an unknown op's only block.
"t.use"(%late) : (i8) -> ()
%late = "t.def"(%late) : (i8) -> i8

// -----

func.func @own_result() {
  %r = "t.holder"() ({
    // expected-error @below {{not dominated}}
    "t.use"(%r) : (i8) -> ()
  }) : () -> i8
  return
}

// -----

func.func @one_side() {
  "t.fork"()[^left, ^join] : () -> ()
^left:
  %v = "t.def"() : () -> i8
  "t.jump"()[^join] : () -> ()
^join:
  // expected-error @below {{not dominated}}
  "t.use"(%v) : (i8) -> ()
  return
}

// -----

func.func @dead_code_is_free() {
  return
^never:
  "t.use"(%v) : (i8) -> ()
  %v = "t.def"() : () -> i8
  return
}

// -----

%outer = "t.def"() : () -> i8
"builtin.module"() ({
  // expected-error @below {{defined outside 'builtin.module', which is isolated from above}}
  "t.use"(%outer) : (i8) -> ()
}) : () -> ()

// -----

func.func @early() {
  // expected-error @below {{'func.return' op is a terminator, so it must be the last op}}
  return
  return
}

// -----

func.func @open_ended(%t: tensor<f64>) {
  // expected-error @below {{'hello.print' op ends a block of 'func.func', but is not a terminator}}
  hello.print %t : tensor<f64>
}

// -----

// expected-error @below {{has a branch to its entry block}}
"t.f"() ({
^entry:
  "t.jump"()[^entry] : () -> ()
}) : () -> ()

// -----

func.func @outer() {
  // expected-error @below {{is a symbol, but its parent 'func.func' is not a symbol table}}
  func.func private @inner()
  return
}

// -----

// expected-error @below {{visibility must be "public", "private" or "nested", but is "secret"}}
"builtin.module"() <{sym_name = "m", sym_visibility = "secret"}> ({
^body:
}) : () -> ()
