// A named op's body follows from its element types.
// RUN: ods-opt %s --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s

func.func @bodies(%byte: memref<5xi8>, %half: memref<5xf16>, %bit: memref<5xi1>, %sum: memref<f32>) {
  // CHECK: ^bb0(%[[X:.*]]: i8, %[[Y:.*]]: f16, %[[Z:.*]]: f32):
  // CHECK-NEXT: %[[A:.*]] = "arith.sitofp"(%[[X]])
  // CHECK-NEXT: %[[B:.*]] = "arith.extf"(%[[Y]])
  // CHECK-NEXT: %[[P:.*]] = "arith.mulf"(%[[A]], %[[B]])
  // CHECK-NEXT: %[[S:.*]] = "arith.addf"(%[[Z]], %[[P]])
  // CHECK-NEXT: "linalg.yield"(%[[S]])
  // CHECK-NEXT: linalg.memoized_indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>]
  linalg.dot ins(%byte, %half : memref<5xi8>, memref<5xf16>) outs(%sum : memref<f32>)

  // CHECK: "arith.fptoui"
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%half : memref<5xf16>) outs(%byte : memref<5xi8>)

  // CHECK: "arith.ori"
  linalg.add ins(%bit, %bit : memref<5xi1>, memref<5xi1>) outs(%bit : memref<5xi1>)

  // CHECK: ^bb0(%[[X:.*]]: f16, %{{.*}}: f16):
  // CHECK-NEXT: %[[ONE:.*]] = "arith.constant"() <{value = 1.000000e+00 : f16}>
  // CHECK-NEXT: "arith.divf"(%[[ONE]], %[[X]])
  linalg.reciprocal ins(%half : memref<5xf16>) outs(%half : memref<5xf16>)
  return
}
