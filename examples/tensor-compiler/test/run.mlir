// The compiled layers give the right numbers, and free all that they allocate.
// REQUIRES: clang
// RUN: my-opt --my-pipeline %S/../layers.mlir | ods-translate --mlir-to-llvmir -o %t.ll
// RUN: clang -Wno-override-module %t.ll %S/../main.c %S/count_buffers.c \
// RUN:   -Wl,--wrap=malloc,--wrap=calloc,--wrap=free -o %t
// RUN: %t | FileCheck %s
// CHECK-COUNT-4: : right
// CHECK-NEXT: {{^}}0 buffers are left

// Shapes that do not fit are found when the program runs.
// RUN: my-opt --my-pipeline %s | ods-translate --mlir-to-llvmir -o %t.ll
// RUN: clang -Wno-override-module %t.ll -o %t
// RUN: not --crash %t 2>&1 | FileCheck %s --check-prefix=MISFIT
// MISFIT: my: a product needs as many columns as rows

func.func @square(%m: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = my.matmul %m, %m : tensor<?x?xf32>, tensor<?x?xf32> -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

func.func @main() {
  %wide = arith.constant dense<1.0> : tensor<2x3xf32>
  %any = tensor.cast %wide : tensor<2x3xf32> to tensor<?x?xf32>
  %0 = func.call @square(%any) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  return
}
