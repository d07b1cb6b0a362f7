// The form of the loops. The tests in ../../onnx check their numbers.
// RUN: ods-opt %s --convert-onnx-to-krnl | FileCheck %s --implicit-check-not=parallel --implicit-check-not=cf.assert
// RUN: ods-opt %s --convert-onnx-to-krnl=parallel | FileCheck %s --check-prefix=THREADS

// CHECK-LABEL: @flattened
// CHECK: krnl.iterate({{.*}} = 0 to 65536)
// CHECK-NOT: krnl.iterate
// CHECK: arith.negf {{.*}} : vector<8xf32>
// CHECK-NOT: krnl.iterate
// THREADS-LABEL: @flattened
// THREADS: krnl.parallel
func.func @flattened(%x: tensor<4x128x128xf32>) -> tensor<4x128x128xf32> {
  %y = "onnx.Neg"(%x) : (tensor<4x128x128xf32>) -> tensor<4x128x128xf32>
  onnx.Return %y : tensor<4x128x128xf32>
}

// CHECK-LABEL: @per_channel
// CHECK: krnl.iterate({{.*}} = 0 to 3)
// CHECK: krnl.load
// CHECK: krnl.iterate({{.*}} = 0 to 32)
// CHECK: arith.muli {{.*}} : vector<16xi16>
// THREADS-LABEL: @per_channel
// THREADS-NOT: parallel
func.func @per_channel(%x: tensor<1x3x4x8xi16>, %k: tensor<3x1x1xi16>) -> tensor<1x3x4x8xi16> {
  %y = "onnx.Mul"(%x, %k) : (tensor<1x3x4x8xi16>, tensor<3x1x1xi16>) -> tensor<1x3x4x8xi16>
  onnx.Return %y : tensor<1x3x4x8xi16>
}

// CHECK-LABEL: @view
// CHECK-NEXT: %[[VIEW:.*]] = memref.reinterpret_cast %arg0
// CHECK-NEXT: return %[[VIEW]]
// THREADS-LABEL: @view
func.func @view(%x: tensor<2x3x4xf32>) -> tensor<2x12xf32> {
  %y = "onnx.Flatten"(%x) : (tensor<2x3x4xf32>) -> tensor<2x12xf32>
  onnx.Return %y : tensor<2x12xf32>
}

// CHECK-LABEL: @checked
// CHECK: cf.assert {{.*}}, "onnx.Add 'sum': the operands' sizes do not broadcast"
func.func @checked(%x: tensor<?xf32>, %y: tensor<5xf32>) -> tensor<5xf32> {
  %z = "onnx.Add"(%x, %y) : (tensor<?xf32>, tensor<5xf32>) -> tensor<5xf32> loc("sum")
  onnx.Return %z : tensor<5xf32>
}

// CHECK-LABEL: @declared
// CHECK: cf.assert {{.*}} the size that the result declares
// CHECK: cf.assert {{.*}} do not broadcast
func.func @declared(%x: tensor<?xf32>) -> tensor<4xf32> {
  %y = "onnx.Relu"(%x) : (tensor<?xf32>) -> tensor<4xf32>
  onnx.Return %y : tensor<4xf32>
}

// Equal constants have different names, and so memory of their own.
// CHECK-LABEL: @weights
// CHECK: name = "constant_1", shape = [20, 30], value = dense<0.000000e+00>
// CHECK: name = "constant_2", shape = [20, 30], value = dense<0.000000e+00>
func.func @weights() -> (tensor<20x30xf32>, tensor<20x30xf32>) {
  %shape = onnx.Constant dense<[20, 30]> : tensor<2xi64>
  %a = onnx.ConstantOfShape(%shape) : (tensor<2xi64>) -> tensor<20x30xf32>
  %b = onnx.ConstantOfShape(%shape) : (tensor<2xi64>) -> tensor<20x30xf32>
  onnx.Return %a, %b : tensor<20x30xf32>, tensor<20x30xf32>
}

// CHECK-LABEL: @other_forms_of_constant
// CHECK: value = dense<-3> : tensor<i64>
// CHECK: value = dense<[5.000000e-01, 2.000000e+00]> : tensor<2xf32>
func.func @other_forms_of_constant() -> (tensor<i64>, tensor<2xf32>) {
  %a = "onnx.Constant"() {value_int = -3 : si64} : () -> tensor<i64>
  %b = "onnx.Constant"() {value_floats = [0.5 : f32, 2.0 : f32]} : () -> tensor<2xf32>
  onnx.Return %a, %b : tensor<i64>, tensor<2xf32>
}
