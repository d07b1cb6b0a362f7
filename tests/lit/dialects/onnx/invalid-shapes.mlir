// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f(%a: tensor<2xf32>, %b: tensor<*xf32>, %c: tensor<3xf32>) {
  // expected-error @+1 {{cannot broadcast size 2 with size 3 of operand #2 of type 'tensor<3xf32>'}}
  %y = "onnx.Sum"(%a, %b, %c) : (tensor<2xf32>, tensor<*xf32>, tensor<3xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{needs one element type for 'A' of type 'tensor<2xf32>' and 'B'}}
  %y = "onnx.Add"(%a, %b) : (tensor<2xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs 1 or more operands, but has 0}}
  %y = "onnx.Max"() : () -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{casts to 'i8', but its result is of type 'tensor<*xf32>'}}
  %y = "onnx.Cast"(%a) {to = i8} : (tensor<2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{needs "none" or "tanh"}}
  %y = "onnx.Gelu"(%a) {approximate = "fast"} : (tensor<2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x4xf32>, %b: tensor<3xf32>, %c: none) {
  // expected-error @+1 {{needs a scale for each place along axis 1}}
  %y = "onnx.QuantizeLinear"(%a, %b, %c) : (tensor<2x4xf32>, tensor<3xf32>, none) -> tensor<*xui8>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<4x5xf32>) {
  // expected-error @+1 {{cannot multiply the 3 columns of 'A' of type 'tensor<2x3xf32>' by the 4 rows}}
  %y = "onnx.MatMul"(%a, %b) : (tensor<2x3xf32>, tensor<4x5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<*xf32>) {
  // expected-error @+1 {{needs rank at least 1, but has 'A'}}
  %y = "onnx.MatMul"(%a, %b) : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{cannot stretch size 2 of 'C' of type 'tensor<2xf32>' to 5}}
  %y = "onnx.Gemm"(%a, %b, %c) : (tensor<2x3xf32>, tensor<3x5xf32>, tensor<2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<1x4x9xf32>, %b: tensor<6x3x2xf32>, %c: none) {
  // expected-error @+1 {{needs 6 channels}}
  %y = "onnx.Conv"(%a, %b, %c) {group = 2 : si64}
      : (tensor<1x4x9xf32>, tensor<6x3x2xf32>, none) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<1x4x9xf32>, %b: tensor<6x4x2xf32>, %c: none) {
  // expected-error @+1 {{has the 'kernel_shape' [3], but 'W'}}
  %y = "onnx.Conv"(%a, %b, %c) {kernel_shape = [3]}
      : (tensor<1x4x9xf32>, tensor<6x4x2xf32>, none) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<1x4x9xf32>) {
  // expected-error @+1 {{needs 'strides' of length 1 with nothing below 1, but has [0]}}
  %y = "onnx.AveragePool"(%a) {kernel_shape = [3], strides = [0]}
      : (tensor<1x4x9xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<1x4x9xf32>) {
  // expected-error @+1 {{needs NOTSET, VALID, SAME_UPPER or SAME_LOWER}}
  %y = "onnx.MaxPoolSingleOut"(%a) {kernel_shape = [3], auto_pad = "SAME"}
      : (tensor<1x4x9xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %b = onnx.Constant dense<[2]> : tensor<1xi64>
  // expected-error @+1 {{needs axes from -2 to 1, but has 2}}
  %y = "onnx.ReduceMax"(%a, %b) : (tensor<2x3xf32>, tensor<1xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  // expected-error @+1 {{needs an operand with an axis}}
  %y = "onnx.Softmax"(%a) : (tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<4xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{needs a number for each of 3 channels, but has 'mean'}}
  %y = "onnx.BatchNormalizationInferenceMode"(%a, %b, %c, %d, %e)
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<4xf32>, tensor<3xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>) {
  %b = onnx.Constant dense<[-1, 3]> : tensor<2xi64>
  // expected-error @+1 {{cannot put the 10 elements of 'data' of type 'tensor<2x5xf32>' in a shape that holds 9}}
  %y = "onnx.Reshape"(%a, %b) : (tensor<2x5xf32>, tensor<2xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  %b = onnx.Constant dense<[-1, -1]> : tensor<2xi64>
  // expected-error @+1 {{allows one negative size, -1, but is given -1 for axis 1}}
  %y = "onnx.Reshape"(%a, %b) : (tensor<*xf32>, tensor<2xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: tensor<1000000000xi64>) {
  // expected-error @+1 {{the limit is 128 elements}}
  %y = "onnx.Reshape"(%a, %b) : (tensor<*xf32>, tensor<1000000000xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<4611686018427387904x4xf32>) {
  // expected-error @+1 {{overflows 64 bits}}
  %y = "onnx.Flatten"(%a) {axis = 0 : si64} : (tensor<4611686018427387904x4xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xf32>) {
  %b = onnx.Constant dense<[0]> : tensor<1xi64>
  // expected-error @+1 {{needs size 1 on axis 0}}
  %y = "onnx.Squeeze"(%a, %b) : (tensor<2x1xf32>, tensor<1xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %b = onnx.Constant dense<[0, -3]> : tensor<2xi64>
  // expected-error @+1 {{needs different axes}}
  %y = "onnx.Unsqueeze"(%a, %b) : (tensor<2xf32>, tensor<2xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{needs each of 2 axes once in 'perm', but has [1, 1]}}
  %y = "onnx.Transpose"(%a) {perm = [1, 1]} : (tensor<2x3xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<4x4xf32>) {
  // expected-error @+1 {{needs size 3 on axis 1, but has operand #1}}
  %y = "onnx.Concat"(%a, %b) {axis = 0 : si64} : (tensor<2x3xf32>, tensor<4x4xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<7xf32>) {
  %b = onnx.Constant dense<[3, 3]> : tensor<2xi64>
  // expected-error @+1 {{needs sizes that add up to 7, but they add up to 6}}
  %y:2 = "onnx.Split"(%a, %b) : (tensor<7xf32>, tensor<2xi64>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @f(%a: tensor<7xf32>, %d: none) {
  %b = onnx.Constant dense<[0]> : tensor<1xi64>
  %c = onnx.Constant dense<[3]> : tensor<1xi64>
  %e = onnx.Constant dense<[0]> : tensor<1xi64>
  // expected-error @+1 {{needs steps other than 0}}
  %y = "onnx.Slice"(%a, %b, %c, %d, %e)
      : (tensor<7xf32>, tensor<1xi64>, tensor<1xi64>, none, tensor<1xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<7xf32>, %d: none, %e: none) {
  %b = onnx.Constant dense<[0]> : tensor<1xi64>
  %c = onnx.Constant dense<[3, 4]> : tensor<2xi64>
  // expected-error @+1 {{needs lists of one length, 2, but has 'starts'}}
  %y = "onnx.Slice"(%a, %b, %c, %d, %e)
      : (tensor<7xf32>, tensor<1xi64>, tensor<2xi64>, none, none) -> tensor<*xf32>
  return
}

// -----

func.func @f(%a: tensor<7xf32>, %b: tensor<2xi64>) {
  // expected-error @+1 {{needs an 'axis' from -1 to 0, but has 1}}
  %y = "onnx.Gather"(%a, %b) {axis = 1 : si64} : (tensor<7xf32>, tensor<2xi64>) -> tensor<*xf32>
  return
}
