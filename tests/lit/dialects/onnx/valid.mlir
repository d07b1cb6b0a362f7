// RUN: ods-opt %s | FileCheck %s
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | FileCheck %s

// CHECK-LABEL: @constants
func.func @constants(%extent: tensor<2xi64>) -> tensor<*xi8> {
  // CHECK-NEXT: onnx.Constant dense<[4, 9]> : tensor<2xi8>
  %short = onnx.Constant {value = dense<[4, 9]> : tensor<2xi8>} : tensor<2xi8>
  // CHECK-NEXT: onnx.Constant sparse<2, 7> : tensor<5xi8>
  %sparse = onnx.Constant sparse<[[2]], [7]> : tensor<5xi8>
  // CHECK-NEXT: onnx.Constant {value = dense<3> : tensor<i8>} : tensor<*xi8>
  %vague = onnx.Constant {value = dense<3> : tensor<i8>} : tensor<*xi8>
  // CHECK-NEXT: onnx.Constant {value_ints = [6, 1]} : tensor<2xi64>
  %list = onnx.Constant {value_ints = [6, 1]} : tensor<2xi64>
  // CHECK-NEXT: onnx.Constant {tag = "kept", value = dense<1> : tensor<i8>} : tensor<i8>
  %tagged = onnx.Constant {value = dense<1> : tensor<i8>, tag = "kept"} : tensor<i8>
  // CHECK-NEXT: onnx.ConstantOfShape(%arg0) {value = dense<5> : tensor<1xi8>} : (tensor<2xi64>) -> tensor<?x?xi8>
  %fives = onnx.ConstantOfShape(%extent) {value = dense<5> : tensor<1xi8>} : (tensor<2xi64>) -> tensor<?x?xi8>
  // CHECK-NEXT: onnx.Return %{{.*}} : tensor<?x?xi8>
  onnx.Return %fives : tensor<?x?xi8>
}

// CHECK-LABEL: @defaults
func.func @defaults(%x: tensor<1x2x3x4xf32>) {
  // CHECK-NEXT: "onnx.NoValue"() <{value}> : () -> none
  %none = "onnx.NoValue"() {value} : () -> none
  // CHECK-NEXT: "onnx.Selu"(%arg0) <{alpha = 1.673260e+00 : f32, gamma = 1.050700e+00 : f32}>
  %selu = "onnx.Selu"(%x) : (tensor<1x2x3x4xf32>) -> tensor<*xf32>
  // CHECK-NEXT: <{axes = [0, 2, 3]}>
  %even = "onnx.MeanVarianceNormalization"(%x) : (tensor<1x2x3x4xf32>) -> tensor<*xf32>
  // CHECK-NEXT: %Y, %Y_h = "onnx.RNN"({{.*}}) <{activations = ["Tanh", "Tanh"], direction = "forward", layout = 0 : si64}>
  %y:2 = "onnx.RNN"(%selu, %selu, %selu, %none, %none, %none)
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, none, none, none) -> (none, tensor<*xf32>)
  onnx.Return
}

// CHECK-LABEL: @types
// CHECK-SAME: !onnx.Opt<!onnx.Seq<tensor<3x!onnx.String>>>
// CHECK-SAME: tensor<1x8x2x2xf32, #onnx.layout<{dataLayout = "NCHW4C"}>>
func.func @types(%words: !onnx.Opt<!onnx.Seq<tensor<3x!onnx.String>>>,
                 %image: tensor<1x8x2x2xf32, #onnx.layout<{dataLayout = "NCHW4C"}>>)
    -> !onnx.Seq<tensor<*x!onnx.String>> {
  %held = "onnx.OptionalGetElement"(%words)
      : (!onnx.Opt<!onnx.Seq<tensor<3x!onnx.String>>>) -> !onnx.Seq<tensor<3x!onnx.String>>
  onnx.Return %held : !onnx.Seq<tensor<3x!onnx.String>>
}

// CHECK-LABEL: @subgraphs
func.func @subgraphs(%flag: tensor<i1>, %a: tensor<2xf16>, %b: tensor<2xf16>) -> tensor<2xf16> {
  %chosen = "onnx.If"(%flag) ({
    // CHECK: onnx.Yield %arg1 : tensor<2xf16>
    onnx.Yield %a : tensor<2xf16>
  }, {
    onnx.Yield %b : tensor<2xf16>
  }) : (tensor<i1>) -> tensor<2xf16>
  onnx.Return %chosen : tensor<2xf16>
}

// CHECK: "onnx.EntryPoint"() <{func = @subgraphs}>
"onnx.EntryPoint"() {func = @subgraphs} : () -> ()
