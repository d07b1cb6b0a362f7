// RUN: ods-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s
// RUN: ods-opt --allow-unregistered-dialect %s \
// RUN:   | ods-opt --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Lists, splats and empty shapes.
"t.x"() {a = dense<[[[1, 2]], [[3, -4]]]> : tensor<2x1x2xi16>} : () -> ()
// CHECK{LITERAL}: a = dense<[[[1, 2]], [[3, -4]]]> : tensor<2x1x2xi16>}
"t.x"() {a = dense<[[7, 7], [7, 7]]> : vector<2x2xindex>} : () -> ()
// CHECK: a = dense<7> : vector<2x2xindex>}
"t.x"() {a = dense<[[], []]> : tensor<2x0xf32>} : () -> ()
// CHECK: a = dense<> : tensor<2x0xf32>}
"t.x"() {a = dense<[1, 0]> : tensor<2xui1>} : () -> ()
// CHECK: a = dense<[true, false]> : tensor<2xui1>}
"t.x"() {a = dense<[(1.5, 0x0), (-2.0, 4.0)]> : tensor<2xcomplex<f16>>} : () -> ()
// CHECK: a = dense<[(1.500000e+00,0.000000e+00), (-2.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f16>>}
"t.x"() {a = dense<["up", "do\nwn"]> : tensor<2x!t.word>} : () -> ()
// CHECK: a = dense<["up", "do\0Awn"]> : tensor<2x!t.word>}

// Hexadecimal holds one element or all of them; those of one bit are packed.
"t.x"() {a = dense<"0x0100feff"> : tensor<2xi16>} : () -> ()
// CHECK: a = dense<[1, -2]> : tensor<2xi16>}
"t.x"() {a = dense<"0x0000C03F"> : tensor<9xf32>} : () -> ()
// CHECK: a = dense<1.500000e+00> : tensor<9xf32>}
"t.x"() {a = dense<"0x06"> : tensor<3xi1>} : () -> ()
// CHECK: a = dense<[false, true, true]> : tensor<3xi1>}
"t.x"() {a = dense<"0xFF"> : tensor<70xi1>} : () -> ()
// CHECK: a = dense<true> : tensor<70xi1>}

// It is printed for more than a hundred.
"t.x"() {a = dense<"0x0100000000000000000000001F"> : tensor<101xi1>} : () -> ()
// CHECK: a = dense<"0x0100000000000000000000001F"> : tensor<101xi1>}

// Sparse elements.
"t.x"() {a = sparse<[[0, 2], [1, 0]], [0.5, 8.0]> : tensor<2x3xf32>} : () -> ()
// CHECK{LITERAL}: a = sparse<[[0, 2], [1, 0]], [5.000000e-01, 8.000000e+00]> : tensor<2x3xf32>}
"t.x"() {a = sparse<[[1, 1]], [6]> : tensor<2x3xi8>} : () -> ()
// CHECK: a = sparse<1, 6> : tensor<2x3xi8>}
"t.x"() {a = sparse<[0, 4], "0x0708"> : tensor<5xi8>} : () -> ()
// CHECK: a = sparse<[0, 4], [7, 8]> : tensor<5xi8>}
"t.x"() {a = sparse<> : tensor<5xi8>} : () -> ()
// CHECK: a = sparse<> : tensor<5xi8>}

// Dense arrays and resources.
"t.x"() {a = [array<i1: true, false>, array<ui8: 255>, array<i24: -2>, array<f80>]} : () -> ()
// CHECK: a = [array<i1: true, false>, array<ui8: 255>, array<i24: -2>, array<f80>]}
"t.x"() {a = array<f32: 0.25, 0x7F800000>} : () -> ()
// CHECK: a = array<f32: 2.500000e-01, 0x7F800000>}
"t.x"() {a = dense_resource<"two words"> : tensor<?xi8>} : () -> ()
// CHECK: a = dense_resource<"two words"> : tensor<?xi8>}
