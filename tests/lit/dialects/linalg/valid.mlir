// RUN: ods-opt %s --mlir-print-local-scope | ods-opt --mlir-print-local-scope | FileCheck %s
// RUN: ods-opt %s --mlir-print-op-generic | ods-opt --mlir-print-local-scope | FileCheck %s

#mirror = {
  iterator_types = ["parallel"], doc = "back to front", tag,
  indexing_maps = [affine_map<(i) -> (6 - i)>, affine_map<(i) -> (i)>]
}

// CHECK-LABEL: @generic
func.func @generic(%week: tensor<7xindex>) {
  // CHECK-NEXT: %0 = linalg.generic {doc = "back to front", indexing_maps = [affine_map<(d0) -> (-d0 + 6)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
  // CHECK-SAME: ins(%arg0 : tensor<7xindex>) outs(%arg0 : tensor<7xindex>) attrs = {more, tag} {
  // CHECK-NEXT: ^bb0(%in: index, %out: index):
  // CHECK-NEXT: %1 = linalg.index 0 : index
  // CHECK-NEXT: linalg.yield %in : index
  // CHECK-NEXT: } -> tensor<7xindex>
  %0 = linalg.generic #mirror ins(%week : tensor<7xindex>) outs(%week : tensor<7xindex>)
      attrs = {more} {
  ^step(%day: index, %old: index):
    %i = linalg.index 0 : index
    linalg.yield %day : index
  } -> tensor<7xindex>
  return
}

// CHECK-LABEL: @short_forms
func.func @short_forms(%grid: tensor<3x5xf64>, %row: tensor<5xf64>) {
  // CHECK-NEXT: %mapped = linalg.map { arith.divf } ins(%arg1, %arg1 :
  %0 = linalg.map ins(%row, %row : tensor<5xf64>, tensor<5xf64>) outs(%row : tensor<5xf64>)
      (%x: f64, %y: f64, %old: f64) {
    %q = arith.divf %x, %y : f64
    linalg.yield %q : f64
  }
  // CHECK-NEXT: linalg.map { math.sin {fastmath = #arith.fastmath<afn>} } ins({{.*}}) {tag}
  %1 = linalg.map { math.sin {fastmath = #arith.fastmath<afn>} }
      ins(%row : tensor<5xf64>) outs(%row : tensor<5xf64>) {tag}
  // CHECK-NEXT: %reduced = linalg.reduce { arith.subf } ins({{.*}}) dimensions = [0]
  %2 = linalg.reduce { arith.subf } ins(%grid : tensor<3x5xf64>) outs(%row : tensor<5xf64>)
      dimensions = [0]
  // With the input first, the short form would mean something else.
  // CHECK-NEXT: linalg.reduce ins({{.*}}) dimensions = [0]
  // CHECK-NEXT: (%in: f64, %init: f64) {
  // CHECK-NEXT: arith.subf %in, %init
  %3 = linalg.reduce ins(%grid : tensor<3x5xf64>) outs(%row : tensor<5xf64>) dimensions = [0]
      (%x: f64, %rest: f64) {
    %d = arith.subf %x, %rest : f64
    linalg.yield %d : f64
  }
  return
}

// CHECK-LABEL: @rearranging
func.func @rearranging(%a: tensor<2x3x?xi8>, %b: tensor<?x2x3xi8>, %c: tensor<3xi8>) {
  // CHECK-NEXT: %transposed = linalg.transpose ins({{.*}}) permutation = [2, 0, 1]
  %0 = linalg.transpose ins(%a : tensor<2x3x?xi8>) outs(%b : tensor<?x2x3xi8>) permutation = [2, 0, 1]
  // CHECK-NEXT: %broadcasted = linalg.broadcast ins({{.*}}) dimensions = [2, 0] {tag}
  %1 = linalg.broadcast ins(%c : tensor<3xi8>) outs(%a : tensor<2x3x?xi8>) dimensions = [2, 0] {tag}
  return
}

// CHECK-LABEL: @named
func.func @named(%a: memref<3x2xi8>, %v: memref<3xi8>, %c: memref<2x9xi32>, %s: memref<i32>) {
  // CHECK-NEXT: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2)>, {{.*}}] {cast = #linalg.type_fn<cast_unsigned>} ins(
  linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k)>,
                       affine_map<(m, n, k) -> (m, n)>]
      {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %v : memref<3x2xi8>, memref<3xi8>) outs(%c : memref<2x9xi32>)
  // CHECK-NEXT: linalg.dot {tag} ins(%arg1, %arg1 : memref<3xi8>, memref<3xi8>) outs(%arg3 : memref<i32>){{$}}
  linalg.dot ins(%v, %v : memref<3xi8>, memref<3xi8>) outs(%s : memref<i32>) {tag}
  // CHECK-NEXT: linalg.max ins(%arg3, %arg2 :
  linalg.max ins(%s, %c : memref<i32>, memref<2x9xi32>) outs(%c : memref<2x9xi32>)
  return
}
