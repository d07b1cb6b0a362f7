// RUN: ods-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s
// RUN: ods-opt --allow-unregistered-dialect %s \
// RUN:   | ods-opt --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Constants fold, unless that is undefined or overflows.
"t.x"() {a = affine_map<() -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 3, 7 floordiv -2)>} : () -> ()
// CHECK: a = affine_map<() -> (-4, -3, 2, -4)>}
"t.x"() {a = affine_map<() -> (7 mod 0, 7 mod -2, 9223372036854775807 + 1)>} : () -> ()
// CHECK: a = affine_map<() -> (7 mod 0, 7 mod -2, 9223372036854775807 + 1)>}

// Dimensions go first, then symbols, then constants.
"t.x"() {a = affine_map<(i, j)[m, n] -> (j + i, n * m, 2 + n + i, (i * 3) * n)>} : () -> ()
// CHECK: a = affine_map<(d0, d1)[s0, s1] -> (d0 + d1, s0 * s1, d0 + s1 + 2, (d0 * s1) * 3)>}

// Neighbouring like terms merge.
"t.x"() {a = affine_map<(i, j) -> (i * 3 - i, i + 1 + 2, i + j - i, j * 0, --j)>} : () -> ()
// CHECK: a = affine_map<(d0, d1) -> (d0 * 2, d0 + 3, d0 + d1 - d0, 0, d1)>}

// Known factors cancel.
"t.x"() {a = affine_map<(i, j) -> ((i * 6) ceildiv 3, (i * 4 + j) floordiv 2, (i * 4 + j) mod 2)>} : () -> ()
// CHECK: a = affine_map<(d0, d1) -> (d0 * 2, d0 * 2 + d1 floordiv 2, d1 mod 2)>}
"t.x"() {a = affine_map<(i) -> ((i * 6) mod 3, i mod 8 mod 4, i mod 4 mod 8, i floordiv 1)>} : () -> ()
// CHECK: a = affine_map<(d0) -> (0, d0 mod 4, (d0 mod 4) mod 8, d0)>}

// A remainder is recognised.
"t.x"() {a = affine_map<(i)[n] -> (i - (i floordiv 4) * 4, i - (i floordiv n) * n)>} : () -> ()
// CHECK: a = affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0)>}

// A multiple of a quotient may combine with the last term of a sum.
"t.x"() {a = affine_map<(i, j)[n] -> (i * 8 + j - (j floordiv 4) * 4, i + n + (j floordiv 2) * 3)>} : () -> ()
// CHECK: a = affine_map<(d0, d1)[s0] -> (d0 * 8 + d1 mod 4, d0 + (d1 floordiv 2) * 3 + s0)>}

// Negative terms are subtracted.
"t.x"() {a = affine_map<(i, j) -> (i + -2, i + j * -3, i - (j + 1), -(i mod 2), -i * 2)>} : () -> ()
// CHECK: a = affine_map<(d0, d1) -> (d0 - 2, d0 - d1 * 3, d0 - (d1 + 1), -(d0 mod 2), d0 * -2)>}

// The least constant reads back.
"t.x"() {a = affine_map<(i) -> (i - 9223372036854775807 - 1)>} : () -> ()
// CHECK: a = affine_map<(d0) -> (d0 + -9223372036854775808)>}

// Any keyword can name a variable.
"t.x"() {a = affine_map<(mod, f32)[] -> (mod mod 2, f32)>} : () -> ()
// CHECK: a = affine_map<(d0, d1) -> (d0 mod 2, d1)>}

// Constraints are compared with zero.
"t.x"() {a = affine_set<(i)[n] : (i <= n, i >= 2, i mod 2 == 1)>} : () -> ()
// CHECK: a = affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 2 >= 0, d0 mod 2 - 1 == 0)>}
"t.x"() {a = affine_set<(i) : ()>} : () -> ()
// CHECK: a = affine_set<(d0) : (0 == 0)>}
