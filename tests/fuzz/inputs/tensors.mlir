func.func @tensors(%a: tensor<4x6xf32>, %b: tensor<6x?xf32>, %c: tensor<4x?xf32>) -> tensor<4x?xf32> {
  %half = arith.constant 0.5 : f32
  %0 = linalg.fill ins(%half : f32) outs(%c : tensor<4x?xf32>) -> tensor<4x?xf32>
  %1 = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x?xf32>) outs(%0 : tensor<4x?xf32>) -> tensor<4x?xf32>
  return %1 : tensor<4x?xf32>
}
