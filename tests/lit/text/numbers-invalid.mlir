// RUN: ods-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{out of range for 'i8'}}
"t.x"() {a = 256 : i8} : () -> ()

// -----
// expected-error @+1 {{out of range for 'i8'}}
"t.x"() {a = -129 : i8} : () -> ()

// -----
// expected-error @+1 {{out of range for 'si8'}}
"t.x"() {a = 128 : si8} : () -> ()

// -----
// expected-error @+1 {{out of range for 'index'}}
"t.x"() {a = 9223372036854775808 : index} : () -> ()

// -----
// expected-error @+1 {{out of range for 'i65'}}
"t.x"() {a = 36893488147419103232 : i65} : () -> ()

// -----
// expected-error @+1 {{cannot have the unsigned type 'ui8'}}
"t.x"() {a = -3 : ui8} : () -> ()

// -----
// expected-error @+1 {{no negative zero in 'i64'}}
"t.x"() {a = -0} : () -> ()

// -----
// expected-error @+1 {{cannot have the integer type 'i32'}}
"t.x"() {a = 2.5 : i32} : () -> ()

// -----
// expected-error @+1 {{a decimal point is needed}}
"t.x"() {a = 2 : f32} : () -> ()

// -----
// expected-error @+1 {{takes no minus sign}}
"t.x"() {a = -0x3C00 : f16} : () -> ()

// -----
// expected-error @+1 {{more bits than 'f16'}}
"t.x"() {a = 0x10000 : f16} : () -> ()

// -----
// expected-error @+1 {{a number cannot have the type 'none'}}
"t.x"() {a = 2 : none} : () -> ()
