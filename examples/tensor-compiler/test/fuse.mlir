// RUN: my-opt --my-fuse-operators %s | FileCheck %s

!m = tensor<?x4xf32>

// CHECK-LABEL: func @whole_layer
// CHECK-NEXT: %0 = my.layer %arg0, %arg1 plus %arg2 relu :
// CHECK-NEXT: return %0
func.func @whole_layer(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = my.matmul %a, %b : !m, !m -> !m
  %1 = my.add %c, %0 : !m, !m -> !m
  %2 = my.relu %1 : !m -> !m
  return %2 : !m
}

// A sum after the relu is no bias.
// CHECK-LABEL: func @sum_comes_last
// CHECK-NEXT: %0 = my.layer %arg0, %arg1 relu :
// CHECK-NEXT: my.add %0, %arg2
func.func @sum_comes_last(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = my.matmul %a, %b : !m, !m -> !m
  %1 = my.relu %0 : !m -> !m
  %2 = my.add %1, %c : !m, !m -> !m
  return %2 : !m
}

// CHECK-LABEL: func @product_is_shared
// CHECK-NEXT: my.matmul
// CHECK-NEXT: my.relu
func.func @product_is_shared(%a: !m, %b: !m) -> (!m, !m) {
  %0 = my.matmul %a, %b : !m, !m -> !m
  %1 = my.relu %0 : !m -> !m
  return %0, %1 : !m, !m
}
