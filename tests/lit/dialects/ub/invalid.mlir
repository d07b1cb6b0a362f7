// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{implements PoisonAttrInterface}}
  %0 = ub.poison <3> : i32
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{block}}
  ub.unreachable
  return
}
