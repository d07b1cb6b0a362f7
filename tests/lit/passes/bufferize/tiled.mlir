// What --linalg-tile makes of tensors needs no buffer but the one that it is given.
// DEFINE: %{check} = --one-shot-bufferize=bufferize-function-boundaries \
// DEFINE:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.copy
// RUN: ods-opt %s --linalg-tile=tile-sizes=4,5,6 %{check}
// RUN: ods-opt %s --linalg-tile='tile-sizes=4,0,6 parallel' --canonicalize --cse %{check}

// CHECK: scf.for
// CHECK: linalg.fill
// CHECK: linalg.matmul
// CHECK: linalg.add ins(%[[TILE:[a-z_0-9]*]], {{.*}}) outs(%[[TILE]] :
// CHECK: return %arg2
!m = tensor<?x?xf32>
func.func @layer(%a: !m, %b: !m, %c: !m, %bias: !m, %zero: f32) -> !m {
  %0 = linalg.fill ins(%zero : f32) outs(%c : !m) -> !m
  %1 = linalg.matmul ins(%a, %b : !m, !m) outs(%0 : !m) -> !m
  %2 = linalg.add ins(%1, %bias : !m, !m) outs(%1 : !m) -> !m
  return %2 : !m
}
