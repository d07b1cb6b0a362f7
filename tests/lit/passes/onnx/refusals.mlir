// RUN: ods-opt %s --convert-onnx-to-krnl --verify-diagnostics

// expected-error @+1 {{'func.func' op cannot be lowered, as --shape-inference has not found}}
func.func @all_are_listed(%x: tensor<3xf32>, %tiny: tensor<3xf8E5M2>, %any: tensor<*xf32>) {
  // expected-error @+1 {{'onnx.Tan' op has no lowering}}
  %0 = "onnx.Tan"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  // expected-error @+1 {{has no lowering for 'tensor<3xf8E5M2>'}}
  %1 = "onnx.Identity"(%tiny) : (tensor<3xf8E5M2>) -> tensor<3xf8E5M2>
  // expected-error @+1 {{--shape-inference has not found the rank of 'tensor<*xf32>'}}
  %2 = "onnx.Relu"(%any) : (tensor<*xf32>) -> tensor<*xf32>
  onnx.Return
}

// expected-error @+1 {{--shape-inference has not found the rank of 'tensor<*xi8>'}}
func.func private @unranked() -> tensor<*xi8>

func.func @strided(%x: memref<1x1x4xf32, strided<[8, 8, 2]>>) {
  // expected-error @+1 {{has no lowering for 'memref<1x1x4xf32, strided<[8, 8, 2]>>'}}
  %0 = "onnx.MaxPoolSingleOut"(%x) {kernel_shape = [2]}
      : (memref<1x1x4xf32, strided<[8, 8, 2]>>) -> tensor<1x1x3xf32>
  return
}
