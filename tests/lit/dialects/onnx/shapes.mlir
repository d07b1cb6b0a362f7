// RUN: ods-opt --shape-inference %s | FileCheck %s

// CHECK-LABEL: @declared_sizes_stay(
// CHECK: "onnx.Tanh"{{.*}} -> tensor<2x6x?xf32>
func.func @declared_sizes_stay(%a: tensor<?x6x?xf32>) {
  %y = "onnx.Tanh"(%a) : (tensor<?x6x?xf32>) -> tensor<2x?x?xf32>
  return
}

// CHECK-LABEL: @unranked_operand(
// CHECK: "onnx.Add"{{.*}} -> tensor<*xf32>
func.func @unranked_operand(%a: tensor<*xf32>, %b: tensor<3xf32>) {
  %y = "onnx.Add"(%a, %b) : (tensor<*xf32>, tensor<3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @three_way_broadcast(
// CHECK: "onnx.Where"{{.*}} -> tensor<?x7x9xf32>
func.func @three_way_broadcast(%a: tensor<?x1x1xi1>, %b: tensor<1x7x?xf32>, %c: tensor<9xf32>) {
  %y = "onnx.Where"(%a, %b, %c)
      : (tensor<?x1x1xi1>, tensor<1x7x?xf32>, tensor<9xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @comparison(
// CHECK: "onnx.GreaterOrEqual"{{.*}} -> tensor<0x4xi1>
func.func @comparison(%a: tensor<0x1xi32>, %b: tensor<?x4xi32>) {
  %y = "onnx.GreaterOrEqual"(%a, %b) : (tensor<0x1xi32>, tensor<?x4xi32>) -> tensor<*xi1>
  return
}

// CHECK-LABEL: @mask(
// CHECK: "onnx.Dropout"{{.*}} -> (tensor<?x3xf32>, tensor<?x3xi1>)
func.func @mask(%a: tensor<?x3xf32>, %b: none, %c: none) {
  %y:2 = "onnx.Dropout"(%a, %b, %c) : (tensor<?x3xf32>, none, none) -> (tensor<*xf32>, tensor<*xi1>)
  return
}

// CHECK-LABEL: @scale_for_each_row(
// CHECK: "onnx.QuantizeLinear"{{.*}} -> tensor<6x4xui8>
func.func @scale_for_each_row(%a: tensor<?x4xf32>, %b: tensor<6xf32>, %c: none) {
  %y = "onnx.QuantizeLinear"(%a, %b, %c) {axis = -2 : si64}
      : (tensor<?x4xf32>, tensor<6xf32>, none) -> tensor<*xui8>
  return
}

// CHECK-LABEL: @vector_times_batch(
// CHECK: "onnx.MatMul"{{.*}} -> tensor<2x?x3xf32>
func.func @vector_times_batch(%a: tensor<7xf32>, %b: tensor<2x?x7x3xf32>) {
  %y = "onnx.MatMul"(%a, %b) : (tensor<7xf32>, tensor<2x?x7x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @dot_product(
// CHECK: "onnx.MatMul"{{.*}} -> tensor<f32>
func.func @dot_product(%a: tensor<7xf32>, %b: tensor<7xf32>) {
  %y = "onnx.MatMul"(%a, %b) : (tensor<7xf32>, tensor<7xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @shared_size(
// CHECK: "onnx.MatMul"{{.*}}(tensor<2x7xf32>, tensor<7x3xf32>){{.*}} -> tensor<2x3xf32>
func.func @shared_size(%a: tensor<2x?xf32>, %b: tensor<7x3xf32>) {
  %y = "onnx.MatMul"(%a, %b) : (tensor<2x?xf32>, tensor<7x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @transposed_product(
// CHECK: "onnx.Gemm"{{.*}} -> tensor<2x?xf32>
func.func @transposed_product(%a: tensor<7x2xf32>, %b: tensor<*xf32>, %c: none) {
  %y = "onnx.Gemm"(%a, %b, %c) {transA = 1 : si64}
      : (tensor<7x2xf32>, tensor<*xf32>, none) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @grouped_filters(
// CHECK: "onnx.Conv"{{.*}} -> tensor<?x9x3x?xf32>
func.func @grouped_filters(%a: tensor<?x6x11x?xf32>, %b: tensor<?x2x3x3xf32>, %c: tensor<9xf32>) {
  %y = "onnx.Conv"(%a, %b, %c) {group = 3 : si64, strides = [4, 1]}
      : (tensor<?x6x11x?xf32>, tensor<?x2x3x3xf32>, tensor<9xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @no_window_starts_in_padding(
// CHECK: "onnx.MaxPool"{{.*}} -> (tensor<1x2x2xf32>, tensor<1x2x2xi64>)
func.func @no_window_starts_in_padding(%a: tensor<1x2x4xf32>) {
  %y:2 = "onnx.MaxPool"(%a) {kernel_shape = [2], strides = [3], pads = [0, 1], ceil_mode = 1 : si64}
      : (tensor<1x2x4xf32>) -> (tensor<*xf32>, tensor<*xi64>)
  return
}

// CHECK-LABEL: @same_padding(
// CHECK: "onnx.AveragePool"{{.*}} -> tensor<1x2x4xf32>
func.func @same_padding(%a: tensor<1x2x11xf32>) {
  %y = "onnx.AveragePool"(%a) {kernel_shape = [4], strides = [3], auto_pad = "SAME_UPPER"}
      : (tensor<1x2x11xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @whole_image(
// CHECK: "onnx.GlobalAveragePool"{{.*}} -> tensor<?x3x1x1xf32>
func.func @whole_image(%a: tensor<?x3x?x9xf32>) {
  %y = "onnx.GlobalAveragePool"(%a) : (tensor<?x3x?x9xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @dropped_axes(
// CHECK: "onnx.ReduceMin"{{.*}} -> tensor<2x?xf32>
func.func @dropped_axes(%a: tensor<2x3x?x5xf32>) {
  %b = onnx.Constant dense<[-1, 1]> : tensor<2xi64>
  %y = "onnx.ReduceMin"(%a, %b) {keepdims = 0 : si64}
      : (tensor<2x3x?x5xf32>, tensor<2xi64>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @nothing_reduced(
// CHECK: "onnx.ReduceSum"{{.*}} -> tensor<2x3xf32>
func.func @nothing_reduced(%a: tensor<2x3xf32>) {
  %b = onnx.Constant dense<> : tensor<0xi64>
  %y = "onnx.ReduceSum"(%a, %b) {noop_with_empty_axes = 1 : si64}
      : (tensor<2x3xf32>, tensor<0xi64>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @axes_at_run_time(
// CHECK: "onnx.ReduceMean"{{.*}} -> tensor<?x1x?xf32>
func.func @axes_at_run_time(%a: tensor<2x1x3xf32>, %b: tensor<1xi64>) {
  %y = "onnx.ReduceMean"(%a, %b) : (tensor<2x1x3xf32>, tensor<1xi64>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @axes_as_attribute(
// CHECK: "onnx.ReduceSumV11"{{.*}} -> tensor<1x3xf32>
func.func @axes_as_attribute(%a: tensor<2x3xf32>) {
  %y = "onnx.ReduceSumV11"(%a) {axes = [0]} : (tensor<2x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @position_of_largest(
// CHECK: "onnx.ArgMax"{{.*}} -> tensor<2xi64>
func.func @position_of_largest(%a: tensor<2x3xf32>) {
  %y = "onnx.ArgMax"(%a) {axis = -1 : si64, keepdims = 0 : si64}
      : (tensor<2x3xf32>) -> tensor<*xi64>
  return
}

// CHECK-LABEL: @statistics(
// CHECK: "onnx.RMSLayerNormalization"{{.*}} -> (tensor<2x3x4xf16>, tensor<2x1x1xf32>)
func.func @statistics(%a: tensor<2x3x4xf16>, %b: tensor<3x1xf16>, %c: none) {
  %y:2 = "onnx.RMSLayerNormalization"(%a, %b, %c) {axis = 1 : si64}
      : (tensor<2x3x4xf16>, tensor<3x1xf16>, none) -> (tensor<*xf16>, tensor<*xf32>)
  return
}

// CHECK-LABEL: @running_statistics(
// CHECK: "onnx.BatchNormalization"{{.*}} -> (tensor<2x?xf32>, tensor<5xf32>, none)
func.func @running_statistics(%a: tensor<2x?xf32>, %b: tensor<?xf32>, %c: tensor<?xf32>, %d: tensor<5xf32>, %e: tensor<?xf32>) {
  %y:3 = "onnx.BatchNormalization"(%a, %b, %c, %d, %e)
      : (tensor<2x?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<5xf32>, tensor<?xf32>) -> (tensor<*xf32>, tensor<*xf32>, none)
  return
}

// CHECK-LABEL: @copied_size_cancels(
// CHECK: "onnx.Reshape"{{.*}} -> tensor<?x8x3xf32>
func.func @copied_size_cancels(%a: tensor<?x6x4xf32>) {
  %b = onnx.Constant dense<[0, -1, 3]> : tensor<3xi64>
  %y = "onnx.Reshape"(%a, %b) : (tensor<?x6x4xf32>, tensor<3xi64>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @flattened(
// CHECK: "onnx.Flatten"{{.*}} -> tensor<12x?xf32>
func.func @flattened(%a: tensor<3x4x?xf32>) {
  %y = "onnx.Flatten"(%a) {axis = -1 : si64} : (tensor<3x4x?xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @axes_from_the_front(
// CHECK: "onnx.UnsqueezeV11"{{.*}}axes = [0, 3]{{.*}} -> tensor<1x3x?x1xf32>
func.func @axes_from_the_front(%a: tensor<3x?xf32>) {
  %y = "onnx.UnsqueezeV11"(%a) {axes = [-1, 0]} : (tensor<3x?xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @may_be_one(
// CHECK: "onnx.Squeeze"{{.*}} -> tensor<*xf32>
func.func @may_be_one(%a: tensor<1x?xf32>, %b: none) {
  %y = "onnx.Squeeze"(%a, %b) : (tensor<1x?xf32>, none) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @reversed(
// CHECK: "onnx.Transpose"{{.*}}perm = [2, 1, 0]{{.*}} -> tensor<4x?x2xf32>
func.func @reversed(%a: tensor<2x?x4xf32>) {
  %y = "onnx.Transpose"(%a) : (tensor<2x?x4xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @joined(
// CHECK: "onnx.Concat"{{.*}}axis = 1{{.*}} -> tensor<3x?xf32>
func.func @joined(%a: tensor<*xf32>, %b: tensor<?x2xf32>, %c: tensor<3x?xf32>) {
  %y = "onnx.Concat"(%a, %b, %c) {axis = -1 : si64}
      : (tensor<*xf32>, tensor<?x2xf32>, tensor<3x?xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @short_last_piece(
// CHECK: "onnx.Split"{{.*}} -> (tensor<3x?xf32>, tensor<3x?xf32>, tensor<1x?xf32>)
func.func @short_last_piece(%a: tensor<7x?xf32>, %b: none) {
  %y:3 = "onnx.Split"(%a, %b) {num_outputs = 3 : si64}
      : (tensor<7x?xf32>, none) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  return
}

// CHECK-LABEL: @backwards(
// CHECK: "onnx.Slice"{{.*}} -> tensor<?x3xf32>
func.func @backwards(%a: tensor<?x10xf32>) {
  %b = onnx.Constant dense<[-2]> : tensor<1xi64>
  %c = onnx.Constant dense<[-9223372036854775808]> : tensor<1xi64>
  %d = onnx.Constant dense<[1]> : tensor<1xi64>
  %e = onnx.Constant dense<[-3]> : tensor<1xi64>
  %y = "onnx.Slice"(%a, %b, %c, %d, %e)
      : (tensor<?x10xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @looked_up(
// CHECK: "onnx.Gather"{{.*}} -> tensor<2x?x5x4xf32>
func.func @looked_up(%a: tensor<2x9x4xf32>, %b: tensor<?x5xi32>) {
  %y = "onnx.Gather"(%a, %b) {axis = -2 : si64}
      : (tensor<2x9x4xf32>, tensor<?x5xi32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @last_sizes(
// CHECK: "onnx.Shape"{{.*}} -> tensor<2xi64>
func.func @last_sizes(%a: tensor<2x3x4xf32>) {
  %y = "onnx.Shape"(%a) {start = -2 : si64, end = 9 : si64} : (tensor<2x3x4xf32>) -> tensor<*xi64>
  return
}

// CHECK-LABEL: @element_count(
// CHECK: "onnx.Size"{{.*}} -> tensor<i64>
func.func @element_count(%a: tensor<*xf32>) {
  %y = "onnx.Size"(%a) : (tensor<*xf32>) -> tensor<*xi64>
  return
}

// CHECK-LABEL: @zeros(
// CHECK: onnx.ConstantOfShape{{.*}} {value = dense<0.0{{.*}} -> tensor<2x0xf32>
func.func @zeros() {
  %a = onnx.Constant dense<[2, 0]> : tensor<2xi64>
  %y = "onnx.ConstantOfShape"(%a) : (tensor<2xi64>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @list(
// CHECK: onnx.Constant {{.*}} : tensor<2xf32>
func.func @list() {
  %y = "onnx.Constant"() {value_floats = [1.0 : f32, 2.0 : f32]} : () -> tensor<*xf32>
  return
}
