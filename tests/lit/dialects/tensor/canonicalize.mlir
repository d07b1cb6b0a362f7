// RUN: ods-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @sizes
// CHECK-DAG: %[[FIVE:.*]] = arith.constant 5 : index
// CHECK-DAG: %[[TWO:.*]] = arith.constant 2 : index
// CHECK: return %[[FIVE]], %arg0, %[[TWO]]
func.func @sizes(%n: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %t = tensor.empty(%c5, %n) : tensor<?x?xi8>
  %rows = tensor.dim %t, %c0 : tensor<?x?xi8>
  %columns = tensor.dim %t, %c1 : tensor<?x?xi8>
  %rank = tensor.rank %t : tensor<?x?xi8>
  return %rows, %columns, %rank : index, index, index
}

// CHECK-LABEL: @elements
// CHECK: %[[SEVEN:.*]] = arith.constant 7 : i8
// CHECK: %[[FAR:.*]] = tensor.extract
// CHECK: return %[[SEVEN]], %arg1, %arg0, %[[FAR]]
func.func @elements(%x: i8, %y: i8, %i: index) -> (i8, i8, i8, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %flat = arith.constant dense<[5, 6, 7, 8]> : tensor<4xi8>
  %grid = tensor.expand_shape %flat [[0, 1]] output_shape [2, 2] : tensor<4xi8> into tensor<2x2xi8>
  %known = tensor.extract %grid[%c1, %c0] : tensor<2x2xi8>
  %pair = tensor.from_elements %x, %y : tensor<2xi8>
  %second = tensor.extract %pair[%c1] : tensor<2xi8>
  %put = tensor.insert %x into %pair[%i] : tensor<2xi8>
  %got = tensor.extract %put[%i] : tensor<2xi8>
  %outside = tensor.extract %pair[%c2] : tensor<2xi8>
  return %known, %second, %got, %outside : i8, i8, i8, i8
}

// A cast that checks a size must stay.
// CHECK-LABEL: @casts
// CHECK-NEXT: tensor.cast %arg0 : tensor<?x?xi8> to tensor<3x?xi8>
// CHECK-NEXT: %[[LAST:.*]] = tensor.cast %{{.*}} : tensor<3x?xi8> to tensor<?x4xi8>
// CHECK-NEXT: return %arg0, %[[LAST]]
func.func @casts(%t: tensor<?x?xi8>) -> (tensor<?x?xi8>, tensor<?x4xi8>) {
  %any = tensor.cast %t : tensor<?x?xi8> to tensor<*xi8>
  %back = tensor.cast %any : tensor<*xi8> to tensor<?x?xi8>
  %rows = tensor.cast %t : tensor<?x?xi8> to tensor<3x?xi8>
  %columns = tensor.cast %rows : tensor<3x?xi8> to tensor<?x4xi8>
  return %back, %columns : tensor<?x?xi8>, tensor<?x4xi8>
}

// CHECK-LABEL: @slices
// CHECK-NEXT: return %arg1, %arg0, %arg0
func.func @slices(%t: tensor<6xi8>, %part: tensor<2xi8>, %i: index) -> (tensor<2xi8>, tensor<6xi8>, tensor<6xi8>) {
  %put = tensor.insert_slice %part into %t[%i] [2] [1] : tensor<2xi8> into tensor<6xi8>
  %got = tensor.extract_slice %put[%i] [2] [1] : tensor<6xi8> to tensor<2xi8>
  %whole = tensor.extract_slice %t[0] [6] [1] : tensor<6xi8> to tensor<6xi8>
  %old = tensor.extract_slice %t[%i] [2] [1] : tensor<6xi8> to tensor<2xi8>
  %undone = tensor.insert_slice %old into %put[%i] [2] [1] : tensor<2xi8> into tensor<6xi8>
  return %got, %whole, %undone : tensor<2xi8>, tensor<6xi8>, tensor<6xi8>
}
