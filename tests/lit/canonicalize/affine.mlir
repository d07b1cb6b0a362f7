// RUN: ods-opt --canonicalize --mlir-print-local-scope %s | FileCheck %s

// CHECK-LABEL: @composes
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 8 {
// CHECK-NEXT:   affine.store %arg1, %arg0[%[[I]] * 2 + 4, 1] : memref<99x9xi8>
func.func @composes(%m: memref<99x9xi8>, %x: i8) {
  %three = arith.constant 3 : index
  %any = memref.cast %m : memref<99x9xi8> to memref<?x?xi8>
  affine.for %i = 0 to min affine_map<()[s] -> (s + 5, 20)>()[%three] {
    %j = affine.apply affine_map<(a, b)[s] -> (a + b + s)>(%i, %i)[%three]
    affine.store %x, %any[%j + 1, %three mod 2] : memref<?x?xi8>
  }
  return
}

// CHECK-LABEL: @extremes
// CHECK: affine.min affine_map<(d0) -> (d0, 4)>(%arg0)
// CHECK-NEXT: return %{{.*}}, %c9, %arg0
func.func @extremes(%n: index) -> (index, index, index) {
  %a = affine.min affine_map<(x, y) -> (x, 9, y, 4)>(%n, %n)
  %b = affine.max affine_map<(x) -> (9, 4)>(%n)
  %c = affine.max affine_map<(x, y) -> (x, y)>(%n, %n)
  return %a, %b, %c : index, index, index
}

// CHECK-LABEL: @digits
// CHECK: return %c-1, %c3, %c4, %c-1
func.func @digits() -> (index, index, index, index) {
  %x = arith.constant -1 : index
  %five = arith.constant 5 : index
  %d:3 = affine.delinearize_index %x into (4, %five) : index, index, index
  %y = affine.linearize_index [%d#0, %d#1, %d#2] by (7, 4, %five) : index
  return %d#0, %d#1, %d#2, %y : index, index, index, index
}

// CHECK-LABEL: @control
// CHECK-NEXT: return %arg0, %arg1, %arg1
func.func @control(%n: index, %x: index) -> (index, index, index) {
  %once = affine.for %i = %n to affine_map<()[s] -> (s + 3)>()[%n] step 3 iter_args(%a = %x) -> index {
    affine.yield %i : index
  }
  %never = affine.for %i = 5 to 2 iter_args(%a = %x) -> index { affine.yield %i : index }
  %else = affine.if affine_set<(a, b) : (a >= 0, a - b - 1 == 0)>(%n, %n) -> index {
    affine.yield %n : index
  } else {
    affine.yield %x : index
  }
  return %once, %never, %else : index, index, index
}

// Once the inner loop is gone, its index is the outer one's, which is no symbol.
// CHECK-LABEL: @symbol_becomes_dimension
// CHECK: affine.apply affine_map<(d0) -> (d0 + 1)>
func.func @symbol_becomes_dimension(%m: memref<?xindex>) {
  affine.for %i = 0 to 4 {
    %same = scf.execute_region -> index { scf.yield %i : index }
    %next = affine.apply affine_map<()[s] -> (s + 1)>()[%same]
    affine.store %next, %m[%i] : memref<?xindex>
  }
  return
}
