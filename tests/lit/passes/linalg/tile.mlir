// RUN: ods-opt %s --linalg-tile=tile-sizes=4,8,2 --verify-diagnostics --canonicalize --cse \
// RUN:   --mlir-print-local-scope | FileCheck %s
// RUN: ods-opt %s --linalg-tile='tile-sizes=4,8,2 interchange=2,1 ops=linalg.matmul' --canonicalize \
// RUN:   | FileCheck %s --check-prefix=ORDER
// RUN: ods-opt %s --linalg-tile='tile-sizes=4,8,2 parallel ops=linalg.matmul' --canonicalize \
// RUN:   | FileCheck %s --check-prefix=PARALLEL

// RUN: not ods-opt %s --linalg-tile 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: not ods-opt %s --linalg-tile=tile-sizes=4,-1 2>&1 | FileCheck %s --check-prefix=NEGATIVE
// RUN: not ods-opt %s --linalg-tile='tile-sizes=4 interchange=1,1' 2>&1 | FileCheck %s --check-prefix=TWICE
// RUN: not ods-opt %s --linalg-tile='tile-sizes=4 ops=matmul' 2>&1 | FileCheck %s --check-prefix=NAME
// NONE:     error: --linalg-tile needs sizes
// NEGATIVE: error: a tile size must be from 0 to 2147483647, but is -1
// TWICE:    error: 'interchange' must name different loops, but has 1 twice
// NAME:     error: 'ops' names 'matmul', but there is no such op

// Only the ragged loop has tiles of unknown size.
// CHECK-LABEL: @buffers
// CHECK:       scf.for %[[I:.*]] = %c0 to %c12 step %c4
// CHECK-NEXT:    scf.for %[[J:.*]] = %c0 to %c20 step %c8
// CHECK-NEXT:      scf.for %[[K:.*]] = %c0 to %c6 step %c2
// CHECK-NEXT:        %[[N:.*]] = affine.min affine_map<(d0) -> ({{8, -d0 \+ 20|-d0 \+ 20, 8}})>(%[[J]])
// CHECK-NEXT:        memref.subview %arg0[%[[I]], %[[K]]] [4, 2] [1, 1]
// CHECK-NEXT:        memref.subview %arg1[%[[K]], %[[J]]] [2, %[[N]]] [1, 1]
// CHECK-NEXT:        memref.subview %arg2[%[[I]], %[[J]]] [4, %[[N]]] [1, 1]
// CHECK-NEXT:        linalg.matmul
// ORDER-LABEL: @buffers
// ORDER:       to %c6 step %c2
// ORDER-NEXT:    to %c20 step %c8
// ORDER-NEXT:      to %c12 step %c4
// PARALLEL-LABEL: @buffers
// PARALLEL:       scf.parallel {{.*}} to (%c12, %c20) step (%c4, %c8)
// PARALLEL:         scf.for {{.*}} to %c6 step %c2
func.func @buffers(%a: memref<12x6xf32>, %b: memref<6x20xf32>, %c: memref<12x20xf32>) {
  linalg.matmul ins(%a, %b : memref<12x6xf32>, memref<6x20xf32>) outs(%c : memref<12x20xf32>)
  return
}

// The second loop fits one tile.
// CHECK-LABEL: @tensors
// CHECK:       %[[ALL:.*]] = scf.for %[[I:.*]] = {{.*}} step %c4 iter_args(%[[OUTER:.*]] = %arg2)
// CHECK-NEXT:    scf.for {{.*}} step %c2 iter_args(%[[INNER:.*]] = %[[OUTER]])
// CHECK:           %[[OLD:.*]] = tensor.extract_slice %[[INNER]][%[[I]], 0] [%[[M:.*]], 7]
// CHECK-NEXT:      %[[NEW:.*]] = linalg.matmul {{.*}} outs(%[[OLD]] : tensor<?x7xf32>)
// CHECK-NEXT:      tensor.insert_slice %[[NEW]] into %[[INNER]][%[[I]], 0] [%[[M]], 7]
// CHECK:       return %[[ALL]]
// PARALLEL-LABEL: @tensors
// PARALLEL:       scf.forall {{.*}} step (4) shared_outs(%[[SHARED:.*]] = %arg2)
// PARALLEL:         %[[TILE:.*]] = scf.for
// PARALLEL:         tensor.parallel_insert_slice %[[TILE]] into %[[SHARED]]
func.func @tensors(%a: tensor<?x?xf32>, %b: tensor<?x7xf32>, %c: tensor<?x7xf32>) -> tensor<?x7xf32> {
  %d = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x7xf32>) outs(%c : tensor<?x7xf32>)
      -> tensor<?x7xf32>
  return %d : tensor<?x7xf32>
}

// Tiles of a window overlap, and an index still counts from the op's start.
// CHECK-LABEL: @window
// CHECK:       scf.for %[[X:.*]] = %c0 to %c8 step %c4
// CHECK-NEXT:    %[[FROM:.*]] = affine.apply affine_map<(d0) -> (d0 * 2)>(%[[X]])
// CHECK-NEXT:    memref.subview %arg0[%[[FROM]]] [10] [1]
// CHECK:         %[[INSIDE:.*]] = linalg.index 0
// CHECK-NEXT:    arith.addi %[[INSIDE]], %[[X]]
// ORDER-LABEL: @window
// ORDER-NEXT:  linalg.generic
func.func @window(%in: memref<18xindex>, %taps: memref<3xindex>, %out: memref<8xindex>) {
  linalg.generic {indexing_maps = [affine_map<(x, u) -> (x * 2 + u + 1)>, affine_map<(x, u) -> (u)>,
                                   affine_map<(x, u) -> (x)>],
                  iterator_types = ["parallel", "reduction"]}
      ins(%in, %taps : memref<18xindex>, memref<3xindex>) outs(%out : memref<8xindex>) {
  ^step(%sample: index, %tap: index, %sum: index):
    %x = linalg.index 0 : index
    %next = arith.xori %x, %sample : index
    linalg.yield %next : index
  }
  return
}

// CHECK-LABEL: @reversed
// CHECK-NEXT:  linalg.generic
func.func @reversed(%in: memref<9xi8>, %out: memref<9xi8>) {
  // expected-remark @below {{loop 0 is not tiled: a subscript is not a sum of loops with positive factors}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (8 - i)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]} ins(%in : memref<9xi8>) outs(%out : memref<9xi8>) {
  ^step(%x: i8, %old: i8):
    linalg.yield %x : i8
  }
  return
}
