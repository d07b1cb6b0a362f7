// RUN: my-opt --my-fuse-operators --convert-my-to-linalg --canonicalize %s | FileCheck %s
// RUN: my-opt --my-fuse-operators --convert-my-to-linalg --canonicalize \
// RUN:   --linalg-fuse-elementwise-ops --canonicalize \
// RUN:   --one-shot-bufferize=bufferize-function-boundaries %s | FileCheck %s --check-prefix=BUFFERS

// CHECK-LABEL: func @matmul_relu
// CHECK-NOT: cf.assert
// CHECK: %[[ZEROS:.*]] = linalg.fill
// CHECK: %[[PRODUCT:.*]] = linalg.matmul ins(%arg0, %arg1 : {{.*}}) outs(%[[ZEROS]] :
// CHECK: linalg.map ins(%[[PRODUCT]] : {{.*}}) outs(%[[PRODUCT]] :
// CHECK: arith.maximumf

// BUFFERS-LABEL: func @matmul_relu
// BUFFERS: %[[ONLY:.*]] = memref.alloc
// BUFFERS-NOT: memref.{{alloc|copy}}
// BUFFERS: return %[[ONLY]]
func.func @matmul_relu(%a: tensor<4x8xf32>, %b: tensor<8x16xf32>) -> tensor<4x16xf32> {
  %0 = my.matmul %a, %b : tensor<4x8xf32>, tensor<8x16xf32> -> tensor<4x16xf32>
  %1 = my.relu %0 : tensor<4x16xf32> -> tensor<4x16xf32>
  return %1 : tensor<4x16xf32>
}

// CHECK-LABEL: func @sum_relu
// CHECK: cf.assert
// CHECK: linalg.add
// CHECK: linalg.map

// BUFFERS-LABEL: func @sum_relu
// BUFFERS: memref.alloc
// BUFFERS-NEXT: linalg.generic
// BUFFERS: arith.addf
// BUFFERS-NEXT: arith.maximumf
func.func @sum_relu(%a: tensor<?xf64>, %b: tensor<?xf64>) -> tensor<?xf64> {
  %0 = my.add %a, %b : tensor<?xf64>, tensor<?xf64> -> tensor<?xf64>
  %1 = my.relu %0 : tensor<?xf64> -> tensor<?xf64>
  return %1 : tensor<?xf64>
}
