// RUN: ods-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{'j' is not declared}}
"t.x"() {a = affine_map<(i) -> (j)>} : () -> ()

// -----
// expected-error @+1 {{'i' is declared twice}}
"t.x"() {a = affine_map<(i)[i] -> (i)>} : () -> ()

// -----
// expected-error @+1 {{both factors use a dimension}}
"t.x"() {a = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----
// expected-error @+1 {{the divisor uses a dimension}}
"t.x"() {a = affine_map<(i) -> (4 mod i)>} : () -> ()

// -----
// expected-error @+1 {{expected an affine expression}}
"t.x"() {a = affine_map<(i) -> (i + )>} : () -> ()

// -----
// expected-error @+1 {{must fit in 64 signed bits}}
"t.x"() {a = affine_map<(i) -> (i - 9223372036854775808)>} : () -> ()

// -----
// expected-error @+1 {{expected '>=', '<=' or '=='}}
"t.x"() {a = affine_set<(i) : (i > 0)>} : () -> ()
