// RUN: ods-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s | FileCheck %s

// Types that agree up to their first `>`, or in their first sixteen bytes, are each their own.
// CHECK:      (memref<2xvector<4xf32>>, memref<2xvector<4xf32>, 1>, memref<2xvector<4xf32>>)
// CHECK-NEXT: (memref<2xvector<4xf32>, 1>, memref<2xvector<4xf32>, 12>, memref<2xvector<4xf32>, 1>)
// CHECK-NEXT: (tensor<1x2x3x4x5xi1>, tensor<1x2x3x4x5xi16>, tensor<1x2x3x4x5xi1>)
// CHECK-NEXT: (tensor<i1, ">a">, tensor<i1, ">b">, tensor<i1, ">a">)
// CHECK-NEXT: (tensor<i3>, tensor<i32>, tensor<i3>, i3, i32, i3)
"my.op"() : () -> (memref<2xvector<4xf32>>, memref<2xvector<4xf32>, 1>, memref<2xvector<4xf32>>)
"my.op"() : () -> (memref<2xvector<4xf32>, 1>, memref<2xvector<4xf32>, 12>, memref<2xvector<4xf32>, 1>)
"my.op"() : () -> (tensor<1x2x3x4x5xi1>, tensor<1x2x3x4x5xi16>, tensor<1x2x3x4x5xi1>)
"my.op"() : () -> (tensor<i1, ">a">, tensor<i1, ">b">, tensor<i1, ">a">)
"my.op"() : () -> (tensor <i3>, tensor <i32>, tensor <i3>, i3, i32, i3)

// -----

// So are names on either side of sixteen and of thirty-two bytes, at any indentation.
// CHECK: "my.use"(%0#0, %1, %2, %3, %4, %5) : (i1, i2, i3, i4, i5, i6) -> ()
%fifteen-bytes.:2 = "my.op"() : () -> (i1, i1)
               %fifteen-bytes.a = "my.op"() : () -> i2
                %fifteen-bytes.b = "my.op"() : () -> i3
                 %fifteen-bytes.aa = "my.op"() : () -> i4
                                 %fifteen-bytes.and_sixteen$more_a = "my.op"() : () -> i5
%fifteen-bytes.and_sixteen$more_b = "my.op"() : () -> i6
"my.use"(%fifteen-bytes.#0, %fifteen-bytes.a, %fifteen-bytes.b, %fifteen-bytes.aa,
         %fifteen-bytes.and_sixteen$more_a, %fifteen-bytes.and_sixteen$more_b)
    : (i1, i2, i3, i4, i5, i6) -> ()

// -----

// An alias is found under ops that have none, and in an argument that nothing uses.
// CHECK:      #map = affine_map<() -> (1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @deep() {
    scf.execute_region {
      "my.op"() {map = affine_map<() -> (1)>} : () -> ()
      scf.yield
    }
    return
  }
  func.func @unused() {
    return
  ^dead(%unused: memref<2xi8, affine_map<(d0) -> (d0 + 2)>>):
    return
  }
}

// -----

// A name in the last bytes of the text is the one that was written earlier.
// CHECK: arith.constant true
// CHECK-NEXT: vector.print %true : i1
%x = arith.constant true
vector.print %x : i1
