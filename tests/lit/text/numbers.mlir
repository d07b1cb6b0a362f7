// RUN: ods-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s
// RUN: ods-opt --allow-unregistered-dialect %s \
// RUN:   | ods-opt --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// A signless integer takes either reading of its bits, and prints the signed one.
"t.x"() {a = [200 : i8, -128 : i8, 200 : ui8, 0x7F : si8, -1 : i1, -1 : si1, 0 : i0]} : () -> ()
// CHECK: a = [-56 : i8, -128 : i8, 200 : ui8, 127 : si8, true, -1 : si1, 0 : i0]}
"t.x"() {a = [18446744073709551615 : ui64, -9223372036854775808 : index]} : () -> ()
// CHECK: a = [18446744073709551615 : ui64, -9223372036854775808 : index]}
"t.x"() {a = [-18446744073709551616 : i65, 0x00ffffffffffffffffff : ui72]} : () -> ()
// CHECK: a = [-18446744073709551616 : i65, 4722366482869645213695 : ui72]}

// Six digits serve if they read back to the same bits.
"t.x"() {a = [2.5 : f32, -0.0 : f16, 1.0e-300, 0x1 : f32, 9.999999999 : f32]} : () -> ()
// CHECK: a = [2.500000e+00 : f32, -0.000000e+00 : f16, 1.000000e-300, 1.401300e-45 : f32, 1.000000e+01 : f32]}

// Otherwise there are as many as the format needs.
"t.x"() {a = [0.7 : f32, 3.14159265358979, 0.00123456789 : f32]} : () -> ()
// CHECK: a = [0.699999988 : f32, 3.14159265358979, 0.00123456784 : f32]}
"t.x"() {a = [0.000123456789 : f32, 1.23456789e20, 123456780000.0]} : () -> ()
// CHECK: a = [1.2345679E-4 : f32, 1.23456789E+20, 1.2345678E+11]}

// Bits are shown where there would be no point, and for what is not finite.
"t.x"() {a = [7654321.0 : f32, 1.0e39 : f32, 0xFFC1 : bf16, 1.0e99999999999999999999]} : () -> ()
// CHECK: a = [0x4AE99762 : f32, 0x7F800000 : f32, 0xFFC1 : bf16, 0x7FF0000000000000 : f64]}

// Small formats round and overflow each in its own way.
"t.x"() {a = [2.5 : f4E2M1FN, 99.0 : f6E3M2FN, 500.0 : f8E4M3FN, 3.0 : f8E8M0FNU]} : () -> ()
// CHECK: a = [2.000000e+00 : f4E2M1FN, 2.800000e+01 : f6E3M2FN, 0x7F : f8E4M3FN, 4.000000e+00 : f8E8M0FNU]}
"t.x"() {a = [-0.0 : f8E4M3FNUZ, 0.3 : f8E3M4, 31.0 : f8E4M3B11FNUZ, 1.0004 : tf32]} : () -> ()
// CHECK: a = [0.000000e+00 : f8E4M3FNUZ, 2.968750e-01 : f8E3M4, 0x80 : f8E4M3B11FNUZ, 1.000000e+00 : tf32]}

// A tie between two doubles is broken by a digit far along.
"t.x"() {a = [9007199254740993.0, 9007199254740993.000000000000000000000000000001]} : () -> ()
// CHECK: a = [0x4340000000000000 : f64, 0x4340000000000001 : f64]}

// Formats wider than a double keep their range and precision.
"t.x"() {a = [0.1 : f80, 7.0e4000 : f128, 1.0e-4940 : f128]} : () -> ()
// CHECK: a = [1.000000e-01 : f80, 7.000000e+4000 : f128, 1.000000e-4940 : f128]}
"t.x"() {a = 1.0000000000000000002168 : f80} : () -> ()
// CHECK: a = 1.00000000000000000022 : f80}
