// RUN: ods-opt --allow-unregistered-dialect %s | ods-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: (i0, i7, si8, ui16777215, index, none, bf16, tf32, f8E4M3B11FNUZ, f128, complex<f16>)
"t.scalars"() : () -> (i0, i007, si8, ui16777215, index, none, bf16, tf32, f8E4M3B11FNUZ, f128, complex<f16>)

// A zero before an x is no hexadecimal number.
// CHECK: (tensor<0x0xi1>, tensor<0xf32>, tensor<3x?xf32>, tensor<*xi8>, tensor<f64>, tensor<2xi8, 5 : i64>)
"t.tensors"() : () -> (tensor<0x0xi1>, tensor<0xf32>, tensor< 3 x ? x f32 >, tensor<*xi8>, tensor<f64>, tensor<2xi8, 5>)

// CHECK: (vector<f32>, vector<2x[8]xi1>)
"t.vectors"() : () -> (vector<f32>, vector<2x[ 8 ]xi1>)

// CHECK: (memref<6xi8>, memref<6xi8, 3>, memref<*xi8, "fast">, memref<?xi8, strided<[-2], offset: ?>, 3 : i32>)
"t.memrefs"() : () -> (memref<6xi8, affine_map<(i) -> (i)>, 0>, memref<6xi8, 3>, memref<*xi8, "fast">, memref<?xi8, strided<[-2], offset: ?>, 3 : i32>)

// CHECK: () -> (() -> (() -> i1))
"t.function"() : () -> (() -> (() -> (i1)))

!pair = tuple<i1, tuple<>>
!signature = () -> !pair
// CHECK: "t.alias"() : () -> tuple<i1, tuple<>>
"t.alias"() : !signature

// CHECK: (!far.box<(a -> b) ">">, !far.box, !far<two words>, !far<"quoted">, !far<a-b>)
"t.opaque"() : () -> (!far<box<(a -> b) ">">>, !far<box>, !far<two words>, !far<"quoted">, !far.a-b)
// CHECK: (!far.minus-, !far<a<b> c<d>>, !far.a<"\">" (b -> c<d>)>)
"t.opaque"() : () -> (!far.minus-, !far<a<b> c<d>>, !far<a<"\">" (b -> c<d>)>>)
