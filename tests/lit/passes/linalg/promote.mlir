// RUN: ods-opt %s --linalg-tile='tile-sizes=8,32,4 parallel' --linalg-promote=operands=1,2 \
// RUN:   --canonicalize | FileCheck %s

// Each thread has its own buffers, outside its sequential loop. A row has an odd number of cache
// lines.
// CHECK-LABEL: @bounded
// CHECK:       scf.parallel
// CHECK:         %[[B:.*]] = memref.alloc() {alignment = 64 : i64} : memref<4x48xf32>
// CHECK-NEXT:    %[[C:.*]] = memref.alloc() {alignment = 64 : i64} : memref<8x48xf32>
// CHECK:         scf.for
// CHECK:           %[[PACKED_B:.*]] = memref.subview %[[B]][0, 0]
// CHECK-NEXT:      linalg.copy {{.*}} outs(%[[PACKED_B]] :
// CHECK:           %[[PACKED_C:.*]] = memref.subview %[[C]][0, 0]
// CHECK-NEXT:      linalg.copy ins(%[[TILE:[a-z_0-9]+]] {{.*}} outs(%[[PACKED_C]] :
// CHECK-NEXT:      linalg.matmul ins(%{{.*}}, %[[PACKED_B]] : {{.*}} outs(%[[PACKED_C]] :
// CHECK-NEXT:      linalg.copy ins(%[[PACKED_C]] {{.*}} outs(%[[TILE]] :
// CHECK-NEXT:    }
// CHECK-NEXT:    memref.dealloc %[[C]]
// CHECK-NEXT:    memref.dealloc %[[B]]
func.func @bounded(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// The last loop is not tiled, so the buffer is made where its size is known.
// CHECK-LABEL: @unbounded
// CHECK:       %[[BUFFER:.*]] = memref.alloc(%{{.*}}) {alignment = 64 : i64} : memref<2x2x2x?xi8>
// CHECK:       linalg.fill
// CHECK-NEXT:  linalg.copy
// CHECK-NEXT:  memref.dealloc %[[BUFFER]]
func.func @unbounded(%x: i8, %all: memref<9x2x2x?xi8>) {
  %c3 = arith.constant 3 : index
  %n = memref.dim %all, %c3 : memref<9x2x2x?xi8>
  %part = memref.subview %all[0, 0, 0, 0] [2, 2, 2, %n] [1, 1, 1, 1]
      : memref<9x2x2x?xi8> to memref<2x2x2x?xi8, strided<[?, ?, ?, 1]>>
  linalg.fill ins(%x : i8) outs(%part : memref<2x2x2x?xi8, strided<[?, ?, ?, 1]>>)
  return
}

// CHECK-LABEL: @no_tile
// CHECK-NEXT:  linalg.fill
func.func @no_tile(%x: i8, %all: memref<8xi8>) {
  linalg.fill ins(%x : i8) outs(%all : memref<8xi8>)
  return
}
