// RUN: ods-opt %s --linalg-fuse-elementwise-ops --mlir-print-local-scope \
// RUN:   | FileCheck %s --implicit-check-not=outs

!row = tensor<3xi32>
!grid = tensor<2x3xi32>
#same = affine_map<(i, j) -> (i, j)>

// CHECK-LABEL: func @chain
// CHECK-NEXT: indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>]
// CHECK-SAME: ins(%arg0, %arg1 : {{.*}}) outs(%arg2
// CHECK-NEXT: ^bb0(%[[X:[a-z_0-9]*]]: i32, %[[Y:[a-z_0-9]*]]: i32,
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[X]], %[[Y]]
// CHECK-NEXT: arith.muli %[[SUM]], %[[SUM]]
func.func @chain(%row: !row, %tall: tensor<3x2xi32>, %into: !grid) -> !grid {
  %0 = linalg.broadcast ins(%row : !row) outs(%into : !grid) dimensions = [0]
  %1 = linalg.transpose ins(%tall : tensor<3x2xi32>) outs(%into : !grid) permutation = [1, 0]
  %2 = linalg.add ins(%0, %1 : !grid, !grid) outs(%into : !grid) -> !grid
  %3 = linalg.mul ins(%2, %2 : !grid, !grid) outs(%into : !grid) -> !grid
  return %3 : !grid
}

// CHECK-LABEL: func @indices
// CHECK: outs(%arg1
// CHECK-NEXT: ^bb0
// CHECK-NEXT: linalg.index 1
func.func @indices(%wide: tensor<2x3xindex>, %tall: tensor<3x2xindex>) -> tensor<3x2xindex> {
  %0 = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]}
      outs(%wide : tensor<2x3xindex>) {
  ^step(%old: index):
    %row = linalg.index 0 : index
    linalg.yield %row : index
  } -> tensor<2x3xindex>
  %1 = linalg.transpose ins(%0 : tensor<2x3xindex>) outs(%tall : tensor<3x2xindex>) permutation = [1, 0]
  return %1 : tensor<3x2xindex>
}

// CHECK-LABEL: func @used_again
// CHECK-NEXT: %[[BOTH:.*]]:2 = linalg.generic {{.*}} outs(%arg1, %arg1
// CHECK: return %[[BOTH]]#1, %[[BOTH]]#0
func.func @used_again(%x: !row, %into: !row) -> (!row, !row) {
  %0 = linalg.add ins(%x, %x : !row, !row) outs(%into : !row) -> !row
  %1 = linalg.mul ins(%0, %x : !row, !row) outs(%into : !row) -> !row
  return %0, %1 : !row, !row
}

// CHECK-LABEL: func @into_a_reduction
// CHECK-NEXT: iterator_types = ["reduction", "parallel"]} ins(%arg0 : {{.*}}) outs(%arg1
// CHECK: arith.muli
// CHECK-NEXT: arith.addi
func.func @into_a_reduction(%x: !grid, %sums: !row) -> !row {
  %0 = linalg.mul ins(%x, %x : !grid, !grid) outs(%x : !grid) -> !grid
  %1 = linalg.reduce { arith.addi } ins(%0 : !grid) outs(%sums : !row) dimensions = [0]
  return %1 : !row
}

// CHECK-LABEL: func @sizes
// CHECK-NEXT: %[[N:.*]] = tensor.dim %arg0
// CHECK-NEXT: tensor.empty(%[[N]])
// CHECK-NEXT: linalg.generic {{.*}} outs
func.func @sizes(%x: tensor<?xf32>, %c0: index) -> tensor<?xf32> {
  %0 = linalg.exp ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
  %n = tensor.dim %0, %c0 : tensor<?xf32>
  %into = tensor.empty(%n) : tensor<?xf32>
  %1 = linalg.negf ins(%0 : tensor<?xf32>) outs(%into : tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// A loop would lose its size, and a product is best left a product.
// CHECK-LABEL: func @left_alone
// CHECK-NEXT: linalg.fill {{.*}} outs
// CHECK-NEXT: linalg.reduce {{.*}} outs
// CHECK-NEXT: linalg.vecmat {{.*}} outs
func.func @left_alone(%one: i32, %x: !grid, %sums: !row, %pair: tensor<2xi32>) -> !row {
  %0 = linalg.fill ins(%one : i32) outs(%x : !grid) -> !grid
  %1 = linalg.reduce { arith.addi } ins(%0 : !grid) outs(%sums : !row) dimensions = [0]
  %2 = linalg.vecmat ins(%pair, %0 : tensor<2xi32>, !grid) outs(%1 : !row) -> !row
  return %2 : !row
}
