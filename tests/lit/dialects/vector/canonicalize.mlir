// RUN: ods-opt --canonicalize %s | FileCheck %s --implicit-check-not=vector.

// CHECK-LABEL: @no_ops
// CHECK-NEXT: return %arg0
func.func @no_ops(%v: vector<3x3xi16>) -> vector<3x3xi16> {
  %0 = vector.shape_cast %v : vector<3x3xi16> to vector<9xi16>
  %1 = vector.shape_cast %0 : vector<9xi16> to vector<3x3xi16>
  %2 = vector.transpose %1, [1, 0] : vector<3x3xi16> to vector<3x3xi16>
  %3 = vector.transpose %2, [1, 0] : vector<3x3xi16> to vector<3x3xi16>
  %4 = vector.bitcast %3 : vector<3x3xi16> to vector<3x6xi8>
  %5 = vector.bitcast %4 : vector<3x6xi8> to vector<3x3xi16>
  %6 = vector.extract_strided_slice %5 {offsets = [0], sizes = [3], strides = [1]} : vector<3x3xi16> to vector<3x3xi16>
  %7 = vector.shuffle %2, %6 [3, 4, 5] : vector<3x3xi16>, vector<3x3xi16>
  %8 = vector.interleave %7, %2 : vector<3x3xi16> -> vector<3x6xi16>
  %9, %10 = vector.deinterleave %8 : vector<3x6xi16> -> vector<3x3xi16>
  %11 = vector.extract %9[1] : vector<3xi16> from vector<3x3xi16>
  %12 = vector.insert %11, %9[1] : vector<3xi16> into vector<3x3xi16>
  return %12 : vector<3x3xi16>
}

// CHECK-LABEL: @chains
// CHECK-NEXT: vector.transpose %arg0, [1, 0, 2]
// CHECK-NEXT: vector.broadcast %arg1 : i8 to vector<6xi8>
func.func @chains(%v: vector<2x3x5xi8>, %x: i8) -> (vector<3x2x5xi8>, vector<6xi8>) {
  %0 = vector.transpose %v, [2, 0, 1] : vector<2x3x5xi8> to vector<5x2x3xi8>
  %1 = vector.transpose %0, [2, 1, 0] : vector<5x2x3xi8> to vector<3x2x5xi8>
  %2 = vector.from_elements %x, %x : vector<2xi8>
  %3 = vector.broadcast %2 : vector<2xi8> to vector<3x2xi8>
  %4 = vector.shape_cast %3 : vector<3x2xi8> to vector<6xi8>
  return %1, %4 : vector<3x2x5xi8>, vector<6xi8>
}

// CHECK-LABEL: @extract_of_insert
// CHECK-NEXT: %[[INSIDE:.*]] = vector.extract %arg1[4]
// CHECK-NEXT: %[[BESIDE:.*]] = vector.extract %arg0[2, 4]
// CHECK-NEXT: return %arg2, %[[INSIDE]], %[[BESIDE]]
func.func @extract_of_insert(%v: vector<3x5xi8>, %row: vector<5xi8>, %x: i8) -> (i8, i8, i8) {
  %one = arith.constant 1 : index
  %0 = vector.insert %row, %v[%one] : vector<5xi8> into vector<3x5xi8>
  %1 = vector.insert %x, %0[1, 3] : i8 into vector<3x5xi8>
  %same = vector.extract %1[1, 3] : i8 from vector<3x5xi8>
  %inside = vector.extract %1[1, 4] : i8 from vector<3x5xi8>
  %last = vector.extract %1[2] : vector<5xi8> from vector<3x5xi8>
  %beside = vector.extract %last[4] : i8 from vector<5xi8>
  return %same, %inside, %beside : i8, i8, i8
}

// CHECK-LABEL: @insert_that_may_overlap
// CHECK-NEXT: vector.insert
// CHECK-NEXT: vector.extract %0[2]
func.func @insert_that_may_overlap(%v: vector<5xi8>, %x: i8, %n: index) -> i8 {
  %0 = vector.insert %x, %v[%n] : i8 into vector<5xi8>
  %1 = vector.extract %0[2] : i8 from vector<5xi8>
  return %1 : i8
}

// CHECK-LABEL: @extract_through
// CHECK-NEXT: ub.poison : i8
// CHECK-NEXT: vector.extract %arg0[2, 0]
// CHECK-NEXT: vector.extract %arg1[1, 2]
func.func @extract_through(%column: vector<3x1xi8>, %v: vector<3x5xi8>) -> (i8, i8, i8) {
  %wide = vector.broadcast %column : vector<3x1xi8> to vector<2x3x5xi8>
  %0 = vector.extract %wide[1, 2, 4] : i8 from vector<2x3x5xi8>
  %flat = vector.shape_cast %v : vector<3x5xi8> to vector<15xi8>
  %1 = vector.extract %flat[7] : i8 from vector<15xi8>
  %2 = vector.extract %flat[-1] : i8 from vector<15xi8>
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @constants
// CHECK-DAG: dense<{{\[}}[1, 3], [9, 4]]> : vector<2x2xi8>
// CHECK-DAG: dense<9> : vector<[4]x1000xi8>
func.func @constants() -> (vector<2x2xi8>, vector<[4]x1000xi8>) {
  %v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
  %nine = arith.constant 9 : i8
  %0 = vector.insert %nine, %v[1] : i8 into vector<4xi8>
  %1 = vector.shape_cast %0 : vector<4xi8> to vector<2x2xi8>
  %2 = vector.transpose %1, [1, 0] : vector<2x2xi8> to vector<2x2xi8>
  %3 = vector.broadcast %nine : i8 to vector<[4]x1000xi8>
  return %2, %3 : vector<2x2xi8>, vector<[4]x1000xi8>
}

// CHECK-LABEL: @masks
// CHECK-NEXT: vector.constant_mask [2, 5] : vector<3x5xi1>
// CHECK-NEXT: vector.load %arg0[%arg1] {alignment = 8 : i64}
// CHECK-NEXT: vector.reduction <add>, %arg2
// CHECK-NEXT: return
func.func @masks(%m: memref<?xi8>, %n: index, %v: vector<3xi8>) -> (vector<3x5xi1>, vector<3xi8>, i8) {
  %two = arith.constant 2 : index
  %many = arith.constant 70 : index
  %minus = arith.constant -1 : index
  %corner = vector.create_mask %two, %many : vector<3x5xi1>
  %on = vector.create_mask %many : vector<3xi1>
  %off = vector.create_mask %minus : vector<3xi1>
  %0 = vector.maskedload %m[%n], %on, %v {alignment = 8} : memref<?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  %1 = vector.expandload %m[%n], %off, %v : memref<?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  vector.maskedstore %m[%n], %off, %v : memref<?xi8>, vector<3xi1>, vector<3xi8>
  vector.scatter %m[%n][%v], %off, %v : memref<?xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8>
  %2 = vector.mask %on { vector.reduction <add>, %1 : vector<3xi8> into i8 } : vector<3xi1> -> i8
  return %corner, %0, %2 : vector<3x5xi1>, vector<3xi8>, i8
}

// CHECK-LABEL: @scalable_mask_is_not_full
// CHECK: vector.create_mask
func.func @scalable_mask_is_not_full() -> vector<[4]xi1> {
  %four = arith.constant 4 : index
  %0 = vector.create_mask %four : vector<[4]xi1>
  return %0 : vector<[4]xi1>
}

// CHECK-LABEL: @transfers
// CHECK: vector.transfer_read %arg0[%c2, %c2], %arg2 {in_bounds = [true, false]}
// CHECK-NEXT: return %0, %arg3
func.func @transfers(%m: memref<5x4xi8>, %t: tensor<9xi8>, %pad: i8, %v: vector<3xi8>) -> (vector<3x3xi8>, vector<3xi8>) {
  %two = arith.constant 2 : index
  %on = arith.constant dense<true> : vector<3x3xi1>
  %vague = memref.cast %m : memref<5x4xi8> to memref<?x?xi8>
  %0 = vector.transfer_read %vague[%two, %two], %pad, %on : memref<?x?xi8>, vector<3x3xi8>
  %new = vector.transfer_write %v, %t[%two] : vector<3xi8>, tensor<9xi8>
  %1 = vector.transfer_read %new[%two], %pad : tensor<9xi8>, vector<3xi8>
  return %0, %1 : vector<3x3xi8>, vector<3xi8>
}

// CHECK-LABEL: @masked_read_stays
// CHECK: vector.transfer_write
// CHECK-NEXT: vector.mask %arg3 { vector.transfer_read
func.func @masked_read_stays(%t: tensor<9xi8>, %pad: i8, %v: vector<3xi8>, %on: vector<3xi1>) -> vector<3xi8> {
  %two = arith.constant 2 : index
  %new = vector.transfer_write %v, %t[%two] : vector<3xi8>, tensor<9xi8>
  %0 = vector.mask %on { vector.transfer_read %new[%two], %pad : tensor<9xi8>, vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return %0 : vector<3xi8>
}
