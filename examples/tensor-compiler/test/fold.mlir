// RUN: my-opt --my-fold-constants %s | FileCheck %s

// CHECK-LABEL: func @constants
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<{{\[\[}}8.000000e+00], [0.000000e+00]]>
// CHECK-NEXT: return %[[C]]
func.func @constants() -> tensor<2x1xf32> {
  %a = arith.constant dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[[1.0], [3.0]]> : tensor<2x1xf32>
  %ones = arith.constant dense<1.0> : tensor<2x1xf32>
  %0 = my.matmul %a, %b : tensor<2x2xf32>, tensor<2x1xf32> -> tensor<2x1xf32>
  %1 = my.add %0, %ones : tensor<2x1xf32>, tensor<2x1xf32> -> tensor<2x1xf32>
  %2 = my.relu %1 : tensor<2x1xf32> -> tensor<2x1xf32>
  return %2 : tensor<2x1xf32>
}

// CHECK-LABEL: func @left_alone
// CHECK: my.add
// CHECK: my.relu
func.func @left_alone(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<1000x1000xf32>) {
  %small = arith.constant dense<1.0> : tensor<2xf32>
  %large = arith.constant dense<1.0> : tensor<1000x1000xf32>
  %0 = my.add %x, %small : tensor<2xf32>, tensor<2xf32> -> tensor<2xf32>
  %1 = my.relu %large : tensor<1000x1000xf32> -> tensor<1000x1000xf32>
  return %0, %1 : tensor<2xf32>, tensor<1000x1000xf32>
}
