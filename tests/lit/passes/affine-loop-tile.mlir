// RUN: ods-opt --affine-loop-tile="tile-size=4 tile-sizes=8" --verify-diagnostics --mlir-print-local-scope %s | FileCheck %s
// RUN: not ods-opt --affine-loop-tile=tile-sizes=2,0 %s 2>&1 | FileCheck %s --check-prefix=ZERO
// ZERO: a tile size must be positive, but is 0

// CHECK-LABEL: @row_sums
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 16 step 8 {
// CHECK-NEXT: affine.for %[[J:.*]] = 0 to %arg2 step 4 {
// CHECK-NEXT: affine.for {{.*}}(%[[I]]) to affine_map<(d0) -> (d0 + 8)>(%[[I]]) {
// CHECK-NEXT: affine.for {{.*}}(%[[J]]) to min affine_map<(d0)[s0] -> (d0 + 4, s0)>(%[[J]])[%arg2] {
func.func @row_sums(%grid: memref<16x?xi8>, %sums: memref<16xi8>, %n: index) {
  affine.for %i = 0 to 16 {
    affine.for %j = 0 to %n {
      %x = affine.load %grid[%i, %j] : memref<16x?xi8>
      %old = affine.load %sums[%i] : memref<16xi8>
      %new = arith.addi %old, %x : i8
      affine.store %new, %sums[%i] : memref<16xi8>
    }
  }
  return
}

// CHECK-LABEL: @diagonals
// CHECK: step 8
// CHECK: step 4
// CHECK-NOT: step
func.func @diagonals(%m: memref<?x?xi8>) {
  affine.for %i = 1 to 50 {
    affine.for %j = 1 to 50 {
      %x = affine.load %m[%i - 1, %j - 1] : memref<?x?xi8>
      affine.store %x, %m[%i, %j] : memref<?x?xi8>
    }
  }
  // expected-remark @+1 {{not tiled: accesses to one element might change their order}}
  affine.for %i = 1 to 50 {
    affine.for %j = 1 to 50 {
      %right = affine.apply affine_map<(j) -> (j + 1)>(%j)
      // expected-note @+1 {{see this 'affine.load'}}
      %x = affine.load %m[%i - 1, %right] : memref<?x?xi8>
      // expected-note @+1 {{and this 'affine.store'}}
      affine.store %x, %m[%i, %j] : memref<?x?xi8>
    }
  }
  return
}

func.func private @anything()

func.func @obstacles(%m: memref<9x9xi8>, %x: i8) {
  %view = memref.cast %m : memref<9x9xi8> to memref<?x?xi8>
  // expected-remark @+1 {{might change their order}}
  affine.for %i = 0 to 9 {
    affine.for %j = 0 to 9 {
      // expected-note @+1 {{see this}}
      %y = affine.load %view[%j, %i] : memref<?x?xi8>
      // expected-note @+1 {{and this}}
      affine.store %y, %m[%i, %j] : memref<9x9xi8>
    }
  }
  // expected-remark @+1 {{the effects of an op are unknown}}
  affine.for %i = 0 to 9 {
    // expected-note @+1 {{see this 'func.call'}}
    affine.for %j = 0 to 9 { func.call @anything() : () -> () }
  }
  // expected-remark @+1 {{the loop carries values}}
  affine.for %i = 0 to 9 iter_args(%a = %x) -> i8 { affine.yield %a : i8 }
  return
}
