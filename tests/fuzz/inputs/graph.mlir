func.func @main_graph(%x: tensor<?x3xf32>, %w: tensor<3x2xf32>) -> tensor<*xf32> {
  %0 = "onnx.MatMul"(%x, %w) : (tensor<?x3xf32>, tensor<3x2xf32>) -> tensor<*xf32>
  %1 = "onnx.Relu"(%0) : (tensor<*xf32>) -> tensor<*xf32>
  onnx.Return %1 : tensor<*xf32>
}
