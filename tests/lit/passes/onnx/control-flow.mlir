// RUN: ods-opt %s --convert-onnx-to-krnl | FileCheck %s --implicit-check-not=tensor --implicit-check-not=conversion_cast

// CHECK-LABEL: @passed_along(%arg0: i1, %arg1: memref<3xf32>) -> memref<3xf32>
// CHECK: scf.if %arg0 -> (memref<3xf32>)
// CHECK: cf.br ^bb1(%{{.*}} : memref<3xf32>)
// CHECK: call @passed_along({{.*}}) {app.tag} : (i1, memref<3xf32>) -> memref<3xf32>
func.func @passed_along(%flips: i1, %x: tensor<3xf32>) -> tensor<3xf32> {
  %y = scf.if %flips -> tensor<3xf32> {
    %flipped = "onnx.Neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    scf.yield %flipped : tensor<3xf32>
  } else {
    scf.yield %x : tensor<3xf32>
  }
  cf.br ^again(%y : tensor<3xf32>)
^again(%z: tensor<3xf32>):
  %result = call @passed_along(%flips, %z) {app.tag} : (i1, tensor<3xf32>) -> tensor<3xf32>
  return %result : tensor<3xf32>
}
