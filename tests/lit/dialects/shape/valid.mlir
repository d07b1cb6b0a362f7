// RUN: ods-opt %s | ods-opt | FileCheck %s
// RUN: ods-opt %s --mlir-print-op-generic | ods-opt | FileCheck %s

// CHECK-LABEL: @own_syntax
func.func @own_syntax(%w: !shape.witness) {
  // CHECK-NEXT: %0 = shape.const_shape [8, 8] : !shape.shape
  %s = shape.const_shape [8, 8] : !shape.shape
  // CHECK-NEXT: shape.const_shape {app.note}[] : tensor<0xindex>
  %scalar = shape.const_shape {app.note} [] : tensor<0xindex>
  // CHECK-NEXT: %c1 = shape.const_size 1
  %one = shape.const_size 1
  // CHECK-NEXT: shape.reduce(%0, %c1) : !shape.shape -> !shape.size {
  // CHECK-NEXT: ^bb0(%arg1: index, %arg2: !shape.size, %arg3: !shape.size):
  %last = shape.reduce(%s, %one) : !shape.shape -> !shape.size {
  ^next(%axis: index, %size: !shape.size, %before: !shape.size):
    shape.yield %size : !shape.size
  }
  // CHECK: shape.assuming %arg0 {
  // CHECK-NEXT: }
  shape.assuming %w {
  }
  // CHECK-NEXT: shape.assuming %arg0 -> (!shape.size) {
  // CHECK-NEXT: shape.assuming_yield %c1 : !shape.size
  %safe = shape.assuming %w -> !shape.size {
    shape.assuming_yield %one : !shape.size
  }
  return
}

// CHECK: shape.function_library @rules attributes {sym_visibility = "private"} {
// CHECK-NEXT: func private @first(!shape.value_shape) -> !shape.shape
// CHECK-NEXT: } mapping {app.abs = @first}
shape.function_library @rules attributes {sym_visibility = "private"} {
  func private @first(!shape.value_shape) -> !shape.shape
} mapping {app.abs = @first}
