// RUN: ods-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{cannot be public}}
func.func @f()

// -----

// expected-error @+1 {{body cannot be empty}}
func.func @f() {}

// -----

// expected-error @+1 {{every argument of a function has a name, or none}}
func.func private @f(%a: i1, i1)

// -----

// expected-error @+1 {{expected a type}}
func.func private @f(i1, ...)

// -----

// expected-error @+1 {{'sym_name' is already given}}
func.func private @f() attributes {sym_name = "g"}

// -----

// expected-error @+1 {{visibility before its name}}
func.func @f() attributes {sym_visibility = "private"}

// -----

// expected-error @+1 {{argument #1 has the attribute 'bare'}}
func.func private @f(i1, i1 {bare})

// -----

// expected-error @+1 {{result #0 has the attribute 'bare'}}
func.func private @f() -> (i1 {bare})

// -----

// expected-error @+1 {{arg_attrs needs an entry for each of 2 arguments, but has 1}}
func.func private @f(i1, i1) attributes {arg_attrs = [{}]}

// -----

// expected-error @+1 {{takes (i1), but its entry block takes (i8)}}
func.func @f(i1) {
^entry(%a: i8):
  return
}

// -----

func.func @f(%a: i1) -> i8 {
  // expected-error @+1 {{returns (i1), but @f must return (i8)}}
  return %a : i1
}

// -----

// expected-error @+1 {{must stand directly inside 'func.func'}}
func.return

// -----

func.func @f() {
  // expected-error @+1 {{refers to @g, which is not defined}}
  call @g() : () -> ()
  return
}

// -----

module @g {}
func.func @f() {
  // expected-error @+1 {{which is a 'builtin.module'}}
  call @g() : () -> ()
  return
}

// -----

// expected-note @+1 {{the function is here}}
func.func private @g(i1)
func.func @f() {
  // expected-error @+1 {{takes @g to have the type '() -> ()', but it has '(i1) -> ()'}}
  call @g() : () -> ()
  return
}

// -----

// expected-note @+1 {{the function is here}}
func.func private @g(i1)
func.func @f() {
  // expected-error @+1 {{takes @g to have the type 'i1'}}
  %g = constant @g : i1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to @g, which is not defined}}
  %g = constant @g : () -> ()
  return
}

// -----

func.func @f(%g: (i1) -> ()) {
  // expected-error @+1 {{the operands have the types that the callee takes}}
  "func.call_indirect"(%g) : ((i1) -> ()) -> ()
  return
}

// -----

func.func @f(%g: () -> i1) {
  // expected-error @+1 {{the results have the types that the callee returns}}
  "func.call_indirect"(%g) : (() -> i1) -> i8
  return
}
