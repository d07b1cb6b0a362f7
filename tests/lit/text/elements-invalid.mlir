// RUN: ods-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{differ in shape}}
"t.x"() {a = dense<[[1, 2], [3]]> : tensor<2x2xi8>} : () -> ()

// -----
// expected-error @+1 {{differ in shape}}
"t.x"() {a = dense<[[1], 2]> : tensor<2x1xi8>} : () -> ()

// -----
// expected-error @+1 {{expected ',' or ']'}}
"t.x"() {a = dense<[1 2]> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{have the shape 1x3, but their type is 'tensor<3xi8>'}}
"t.x"() {a = dense<[[1, 2, 3]]> : tensor<3xi8>} : () -> ()

// -----
// expected-error @+1 {{neither one element nor every element}}
"t.x"() {a = dense<> : tensor<3xi8>} : () -> ()

// -----
// expected-error @+1 {{need a type with a static shape}}
"t.x"() {a = dense<1> : tensor<?xi8>} : () -> ()

// -----
// expected-error @+1 {{out of range for 'i8'}}
"t.x"() {a = dense<[1, 300]> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{true and false cannot have the type 'i8'}}
"t.x"() {a = dense<true> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{must be a pair}}
"t.x"() {a = dense<1> : tensor<2xcomplex<i8>>} : () -> ()

// -----
// expected-error @+1 {{must be one number}}
"t.x"() {a = dense<["a", "b"]> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{must be a string}}
"t.x"() {a = dense<1> : tensor<2x!t.word>} : () -> ()

// -----
// expected-error @+1 {{pairs of hexadecimal digits}}
"t.x"() {a = dense<"0x123"> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{neither one element nor every element}}
"t.x"() {a = dense<"0x010203"> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{do not hold one bit for each element}}
"t.x"() {a = dense<"0x01"> : tensor<9xi1>} : () -> ()

// -----
// expected-error @+1 {{lies outside the shape}}
"t.x"() {a = sparse<[[0, 3]], [1]> : tensor<2x3xi8>} : () -> ()

// -----
// expected-error @+1 {{one number for each dimension}}
"t.x"() {a = sparse<[[0]], [1]> : tensor<2x3xi8>} : () -> ()

// -----
// expected-error @+1 {{as many sparse indices as values}}
"t.x"() {a = sparse<[0, 1], [1]> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{fill whole bytes, unlike 'i4'}}
"t.x"() {a = array<i4: 1>} : () -> ()

// -----
// expected-error @+1 {{must be integers or floats}}
"t.x"() {a = array<none>} : () -> ()

// -----
// expected-error @+1 {{expected true or false}}
"t.x"() {a = array<i1: 1>} : () -> ()

// -----
// expected-error @+1 {{need a type with a shape}}
"t.x"() {a = dense_resource<w> : i8} : () -> ()
