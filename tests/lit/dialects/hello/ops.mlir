// RUN: ods-opt %s | FileCheck %s
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | FileCheck %s

// CHECK: %[[GRID:.*]] = "hello.constant"() <{value = dense<1.500000e+00> : tensor<2x2xf64>}>
%grid = "hello.constant"() {value = dense<1.5> : tensor<2x2xf64>} : () -> tensor<2x2xf64>
// CHECK-NEXT: hello.print %[[GRID]] {note} : tensor<2x2xf64>
hello.print %grid {note} : tensor<2x2xf64>
// CHECK-NEXT: hello.world
hello.world

func.func @show(%buffer: memref<?xf64>) {
  // CHECK: hello.print %arg0 : memref<?xf64>
  hello.print %buffer : memref<?xf64>
  return
}
