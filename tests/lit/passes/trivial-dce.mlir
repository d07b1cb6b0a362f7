// RUN: ods-opt --trivial-dce %s | FileCheck %s

// CHECK-LABEL: @chain
// CHECK-NEXT: arith.constant 2
// CHECK-NEXT: arith.addi
// CHECK-NEXT: memref.store
// CHECK-NEXT: return
func.func @chain(%out: memref<index>, %flag: i1) {
  %two = arith.constant 2 : index
  %four = arith.addi %two, %two : index
  %unread = memref.alloc(%four) : memref<?xi8>
  scf.if %flag {
    %size = memref.dim %unread, %two : memref<?xi8>
  }
  memref.store %four, %out[] : memref<index>
  return
}
