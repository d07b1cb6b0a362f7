// RUN: ods-opt %s --drop-equivalent-buffer-results | FileCheck %s

// CHECK-LABEL: func private @helper(%arg0: memref<4xi8>, %arg1: i8) -> (i8 {test.kept})
// CHECK: return %arg1 : i8
func.func private @helper(%m: memref<4xi8>, %x: i8) -> (memref<?xi8> {test.gone}, i8 {test.kept}) {
  %any = memref.cast %m : memref<4xi8> to memref<?xi8>
  return %any, %x : memref<?xi8>, i8
}

// CHECK-LABEL: func @public(%arg0: memref<4xi8>, %arg1: i8) -> memref<?xi8>
// CHECK-NEXT: %[[ANY:.*]] = memref.cast %arg0
// CHECK-NEXT: call @helper(%arg0, %arg1) : (memref<4xi8>, i8) -> i8
// CHECK: return %[[ANY]]
func.func @public(%m: memref<4xi8>, %x: i8) -> memref<?xi8> {
  %r:2 = call @helper(%m, %x) : (memref<4xi8>, i8) -> (memref<?xi8>, i8)
  %f = func.constant @as_value : (memref<4xi8>) -> memref<4xi8>
  return %r#0 : memref<?xi8>
}

// CHECK: func private @as_value(%arg0: memref<4xi8>) -> memref<4xi8>
func.func private @as_value(%m: memref<4xi8>) -> memref<4xi8> {
  return %m : memref<4xi8>
}

// CHECK: func private @declared(memref<4xi8>) -> memref<4xi8>
func.func private @declared(memref<4xi8>) -> memref<4xi8>
