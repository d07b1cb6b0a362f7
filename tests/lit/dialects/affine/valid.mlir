// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

#map = affine_map<(d0)[s0] -> (d0, s0)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<() -> (1, 2)>
#map3 = affine_map<(d0)[s0] -> (d0 mod 3 + s0)>
#map4 = affine_map<()[s0] -> (s0, 2)>
#set = affine_set<(d0) : (d0 >= 0)>
module {
  func.func @every_form(%arg0: index, %arg1: memref<?x?xf32>, %arg2: memref<1xi32>, %arg3: f32) {
    affine.dma_start %arg1[%arg0, 0], %arg1[0, symbol(%arg0)], %arg2[0], %arg0, %arg0, %arg0 : memref<?x?xf32>, memref<?x?xf32>, memref<1xi32>
    affine.dma_wait %arg2[0], %arg0 : memref<1xi32>
    affine.prefetch %arg1[0, 0], write, locality<2>, instr {a} : memref<?x?xf32>
    %0 = affine.parallel (%arg4, %arg5) = (max(0, %arg0), 0) to (min(symbol(%arg0), symbol(%arg0) + 2), %arg0) step (2, 1) reduce ("addf") -> (f32) {
      affine.yield %arg3 : f32
    } {a}
    affine.parallel () = () to () {
    }
    affine.for %arg4 = max #map(%arg0)[%arg0] to #map1(%arg0) step 3 {
    } {a}
    affine.if #set(%arg0) {
    } else {
    } {a}
    %1:2 = affine.delinearize_index %arg0 into (3, %arg0) : index, index
    %2 = affine.linearize_index disjoint [%arg0, %arg0] by (3) : index
    %3 = affine.min #map2() {a}
    %4 = affine.for %arg4 = -2 to %arg0 iter_args(%arg5 = %arg3) -> (f32) {
      %7 = arith.addi %arg0, %arg0 : index
      %8 = affine.apply #map3(%arg4)[%7]
      %9 = affine.vector_load %arg1[%8, symbol(%7) - 1] : memref<?x?xf32>, vector<2xf32>
      affine.vector_store %9, %arg1[0, %arg4] : memref<?x?xf32>, vector<2xf32>
      affine.store %arg5, %arg1[%arg4 floordiv 2, %8] : memref<?x?xf32>
      %10 = affine.load %arg1[%arg4, %arg4] : memref<?x?xf32>
      affine.yield %10 : f32
    }
    %5 = affine.max #map4()[%arg0]
    %6 = affine.linearize_index [%arg0, %5] by (%arg0, 5) : index
    return
  }
}
