// RUN: ods-opt %s --allow-unregistered-dialect --one-shot-bufferize=allow-unknown-ops | FileCheck %s
// RUN: ods-opt %s --allow-unregistered-dialect --one-shot-bufferize='allow-unknown-ops \
// RUN:   bufferize-function-boundaries buffer-alignment=0' | FileCheck %s --check-prefix=INFERRED
// RUN: not ods-opt %s --allow-unregistered-dialect --one-shot-bufferize=unknown-type-conversion=any \
// RUN:   2>&1 | FileCheck %s --check-prefix=LAYOUT
// RUN: not ods-opt %s --allow-unregistered-dialect --one-shot-bufferize=buffer-alignment=3 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ALIGNMENT
// LAYOUT: error: unknown-type-conversion must be infer-layout-map, {{.*}} but is 'any'
// ALIGNMENT: error: buffer-alignment must be 0 or a power of two

// CHECK-LABEL: func @f(%arg0: tensor<4xi8>, %arg1: i8, %arg2: index) -> (tensor<4xi8>, tensor<4xi8>)
// CHECK: %[[IN:.*]] = bufferization.to_buffer %arg0 read_only : tensor<4xi8> to memref<4xi8, strided<[?], offset: ?>>
// CHECK: memref.copy %[[IN]], %[[COPY:[a-z]*]]
// CHECK: %[[OUT:.*]] = bufferization.to_tensor %[[COPY]]
// CHECK: %[[OTHER:.*]] = "other.op"(%[[OUT]])
// CHECK: return %{{.*}}, %[[OTHER]]

// INFERRED-LABEL: func @f(%arg0: memref<4xi8, strided<[?], offset: ?>>, %arg1: i8, %arg2: index) -> (memref<4xi8, strided<[?], offset: ?>>, memref<4xi8>)
// INFERRED-NEXT: memref.store %arg1, %arg0
// INFERRED: %[[COPY:.*]] = memref.alloc() : memref<4xi8>
// INFERRED: return %arg0, %[[COPY]]
func.func @f(%t: tensor<4xi8>, %x: i8, %i: index) -> (tensor<4xi8>, tensor<4xi8>) {
  %u = tensor.insert %x into %t[%i] : tensor<4xi8>
  %v = "other.op"(%u) : (tensor<4xi8>) -> tensor<4xi8>
  return %u, %v : tensor<4xi8>, tensor<4xi8>
}

// CHECK: memref.global "private" constant @__constant_2xi8 : memref<2xi8> = dense<[1, 2]>
// CHECK-NEXT: func @constants
// CHECK-COUNT-2: memref.get_global @__constant_2xi8 :
func.func @constants() -> (tensor<2xi8>, tensor<2xi8>) {
  %a = arith.constant dense<[1, 2]> : tensor<2xi8>
  %b = arith.constant dense<[1, 2]> : tensor<2xi8>
  return %a, %b : tensor<2xi8>, tensor<2xi8>
^never(%unreached: tensor<2xi8>):
  cf.br ^never(%unreached : tensor<2xi8>)
}
