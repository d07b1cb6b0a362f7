// RUN: ods-opt %s --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: @nest
// CHECK-NEXT: arith.muli %arg0, %arg0
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.for
// A division may trap and a load may see a store, so both stay.
// CHECK-NEXT: arith.divui
// CHECK-NEXT: memref.load
// CHECK-NEXT: memref.store
func.func @nest(%n: index, %m: memref<?xindex>) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %square = arith.muli %n, %n : index
      %row = arith.addi %square, %i : index
      %ratio = arith.divui %square, %n : index
      %old = memref.load %m[%ratio] : memref<?xindex>
      memref.store %old, %m[%row] : memref<?xindex>
    }
  }
  return
}
