// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @element(%x: tensor<2xi32>) {
  // expected-error @below {{'onnx.Acos' op operand}}
  %y = "onnx.Acos"(%x) : (tensor<2xi32>) -> tensor<2xi32>
  onnx.Return
}

// -----

func.func @required(%x: tensor<2xf32>, %none: none) {
  // expected-error @below {{'onnx.PRelu' op operand}}
  %y = "onnx.PRelu"(%x, %none) : (tensor<2xf32>, none) -> tensor<2xf32>
  onnx.Return
}

// -----

func.func @other_size(%x: !onnx.Seq<tensor<2xf32>>) -> !onnx.Seq<tensor<3xf32>> {
  // expected-error @below {{but its function must return}}
  onnx.Return %x : !onnx.Seq<tensor<2xf32>>
}

// -----

// expected-error @below {{takes a tensor's elements, not 4 : i64}}
%0 = onnx.Constant 4

// -----

// expected-error @below {{'NHWC' is not a layout}}
func.func private @layout(tensor<4xf32, #onnx.layout<{dataLayout = "NHWC"}>>)
