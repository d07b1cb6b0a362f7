// RUN: ods-opt --shape-inference %s | FileCheck %s
// RUN: ods-opt --shape-inference %s > %t && ods-opt --shape-inference %t | diff %t -

// The batch size is not known, but it is the same on both sides of the Reshape.
// CHECK-LABEL: @heads(%arg0: tensor<?x12xf32>, %arg1: tensor<12x20xf32>) -> tensor<?x4x5xf32>
func.func @heads(%x: tensor<?x12xf32>, %w: tensor<12x20xf32>) -> tensor<*xf32> {
  %first = onnx.Constant dense<0> : tensor<i32>
  %front = onnx.Constant dense<0> : tensor<1xi64>
  %rest = onnx.Constant dense<[4, -1]> : tensor<2xi32>
  %shape = "onnx.Shape"(%x) : (tensor<?x12xf32>) -> tensor<*xi64>
  %batch = "onnx.Gather"(%shape, %first) : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
  %list = "onnx.Unsqueeze"(%batch, %front) : (tensor<*xi64>, tensor<1xi64>) -> tensor<*xi64>
  %wide = "onnx.Cast"(%rest) {to = i64} : (tensor<2xi32>) -> tensor<*xi64>
  %new = "onnx.Concat"(%list, %wide) {axis = 0 : si64}
      : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
  %product = "onnx.MatMul"(%x, %w) : (tensor<?x12xf32>, tensor<12x20xf32>) -> tensor<*xf32>
  %y = "onnx.Reshape"(%product, %new) : (tensor<*xf32>, tensor<*xi64>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}

// CHECK-LABEL: @sliced_sizes({{.*}}) -> tensor<6x?xf32>
func.func @sliced_sizes(%x: tensor<?x5x6xf32>, %one: tensor<f32>) -> tensor<*xf32> {
  %from = onnx.Constant dense<2> : tensor<1xi64>
  %to = onnx.Constant dense<-9> : tensor<1xi64>
  %step = onnx.Constant dense<-2> : tensor<1xi64>
  %none = "onnx.NoValue"() {value} : () -> none
  %shape = "onnx.Shape"(%x) : (tensor<?x5x6xf32>) -> tensor<*xi64>
  %some = "onnx.Slice"(%shape, %from, %to, %none, %step)
      : (tensor<*xi64>, tensor<1xi64>, tensor<1xi64>, none, tensor<1xi64>) -> tensor<*xi64>
  %y = "onnx.Expand"(%one, %some) : (tensor<f32>, tensor<*xi64>) -> tensor<*xf32>
  onnx.Return %y : tensor<*xf32>
}

// CHECK-LABEL: @one_size({{.*}}) -> tensor<5xf32>
func.func @one_size(%x: tensor<?x5xf32>) -> tensor<*xf32> {
  %size = "onnx.Dim"(%x) {axis = 1 : si64} : (tensor<?x5xf32>) -> tensor<1xi64>
  %y = onnx.ConstantOfShape(%size) : (tensor<1xi64>) -> tensor<*xf32>
  onnx.Return %y : tensor<*xf32>
}

// CHECK-LABEL: @signature_knows_more({{.*}}) -> tensor<2x?xf32>
// CHECK: "onnx.Squeeze"{{.*}} -> tensor<2x?xf32>
func.func @signature_knows_more(%x: tensor<?x?x?xf32>, %axes: tensor<?xi64>) -> tensor<2x?xf32> {
  %y = "onnx.Squeeze"(%x, %axes) : (tensor<?x?x?xf32>, tensor<?xi64>) -> tensor<*xf32>
  onnx.Return %y : tensor<*xf32>
}

// CHECK-LABEL: @axes_spelt_out
// CHECK: %[[AXES:.*]] = onnx.Constant dense<[0, 2]>
// CHECK-NEXT: "onnx.Squeeze"(%arg0, %[[AXES]]) {{.*}} -> tensor<3xf32>
func.func @axes_spelt_out(%x: tensor<1x3x1xf32>, %none: none) {
  %y = "onnx.Squeeze"(%x, %none) : (tensor<1x3x1xf32>, none) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @caller({{.*}}) -> tensor<2x3xf32>
// CHECK: tensor.cast %arg0 : tensor<2x?xf32> to tensor<2x7xf32>
// CHECK: call @callee{{.*}} -> tensor<2x3xf32>
func.func @caller(%x: tensor<2x?xf32>, %w: tensor<7x3xf32>) -> tensor<*xf32> {
  %product = call @callee(%x, %w) : (tensor<2x?xf32>, tensor<7x3xf32>) -> tensor<*xf32>
  %y = "onnx.Neg"(%product) : (tensor<*xf32>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}

func.func @callee(%x: tensor<2x?xf32>, %w: tensor<7x3xf32>) -> tensor<*xf32> {
  %y = "onnx.MatMul"(%x, %w) : (tensor<2x?xf32>, tensor<7x3xf32>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}

// A function that calls itself, or is taken as a value, keeps its signature.
// CHECK-LABEL: @recursive({{.*}}) -> tensor<*xf32>
// CHECK: tensor.cast %{{.*}} : tensor<2xf32> to tensor<*xf32>
func.func @recursive(%x: tensor<2xf32>) -> tensor<*xf32> {
  %unused = call @recursive(%x) : (tensor<2xf32>) -> tensor<*xf32>
  %y = "onnx.Neg"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}

// CHECK-LABEL: @taken({{.*}}) -> tensor<?xf32>
// CHECK: %[[OLD:.*]] = tensor.cast %{{.*}} : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT: math.exp %[[OLD]]
func.func @taken(%x: tensor<2xf32>) -> tensor<?xf32> {
  %self = constant @taken : (tensor<2xf32>) -> tensor<?xf32>
  %y = "onnx.Neg"(%x) : (tensor<2xf32>) -> tensor<?xf32>
  %z = math.exp %y : tensor<?xf32>
  return %y : tensor<?xf32>
}

// As many ones as the rank, less one.
// CHECK-LABEL: @calculated({{.*}}) -> tensor<1x1xf32>
func.func @calculated(%x: tensor<?x?x?xf32>, %number: tensor<f32>) -> tensor<*xf32> {
  %one = onnx.Constant dense<1> : tensor<1xi64>
  %shape = "onnx.Shape"(%x) : (tensor<?x?x?xf32>) -> tensor<*xi64>
  %rank = "onnx.Size"(%shape) : (tensor<*xi64>) -> tensor<*xi64>
  %less = "onnx.Neg"(%one) : (tensor<1xi64>) -> tensor<*xi64>
  %count = "onnx.Add"(%rank, %less) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
  %ones = onnx.ConstantOfShape(%count) {value = dense<1> : tensor<1xi64>}
      : (tensor<*xi64>) -> tensor<*xi64>
  %y = "onnx.Reshape"(%number, %ones) : (tensor<f32>, tensor<*xi64>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}
