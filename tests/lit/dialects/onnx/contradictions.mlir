// The verifier lets these pass, and inference does not.
// RUN: ods-opt --split-input-file %s
// RUN: ods-opt --split-input-file --verify-diagnostics --shape-inference %s

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{gives 'tensor<2x3xf32>' as result #0, but that is of type 'tensor<2x4xf32>'}}
  %y = "onnx.Relu"(%a) : (tensor<2x3xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{gives 'tensor<2x3xf32>' as result #0, but that is of type 'tensor<?xf32>'}}
  %y = "onnx.Relu"(%a) : (tensor<2x3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{gives elements of type 'f32' as result #0}}
  %y = "onnx.Relu"(%a) : (tensor<2xf32>) -> tensor<*xf16>
  return
}

// -----

func.func @f(%a: tensor<1x1x2xf32>) {
  // expected-error @+1 {{would give axis 2 of result #0 the size -2}}
  %y = "onnx.AveragePool"(%a) {kernel_shape = [5]} : (tensor<1x1x2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<7xf32>) {
  %b = onnx.Constant dense<[6, -8]> : tensor<2xi64>
  // expected-error @+1 {{needs indices from -7 to 6, but has -8}}
  %y = "onnx.Gather"(%a, %b) : (tensor<7xf32>, tensor<2xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<7xf32>, %b: tensor<7xf32>, %c: none) {
  // expected-error @+1 {{needs one element, but has 'min'}}
  %y = "onnx.Clip"(%a, %b, %c) : (tensor<7xf32>, tensor<7xf32>, none) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{broadcasts along an 'axis'}}
  %y = "onnx.Mul"(%a, %b) {axis = 0 : si64} : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<*xf32>
  return
}
