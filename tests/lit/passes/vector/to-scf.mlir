// RUN: ods-opt --convert-vector-to-scf %s | FileCheck %s

// CHECK-LABEL: @contiguous
// CHECK-NOT: scf.
// CHECK-COUNT-2: vector.maskedload
// CHECK-COUNT-2: vector.store
func.func @contiguous(%m: memref<?x?xf32>, %n: index, %pad: f32) {
  %v = vector.transfer_read %m[%n, %n], %pad : memref<?x?xf32>, vector<2x[4]xf32>
  vector.transfer_write %v, %m[%n, %n] {in_bounds = [true, true]} : vector<2x[4]xf32>, memref<?x?xf32>
  return
}

// A vector of i1 is packed, and a memref of i1 is not.
// CHECK-LABEL: @bools
// CHECK: scf.for
// CHECK: memref.store
func.func @bools(%m: memref<8xi1>, %n: index, %v: vector<8xi1>) {
  vector.transfer_write %v, %m[%n] {in_bounds = [true]} : vector<8xi1>, memref<8xi1>
  return
}

// CHECK-LABEL: @vectors_as_elements
// CHECK-COUNT-2: memref.load {{.*}} : memref<?xvector<3x5xi8>>
// CHECK-NOT: memref.load
func.func @vectors_as_elements(%m: memref<?xvector<3x5xi8>>, %n: index, %pad: vector<3x5xi8>) -> vector<2x3x5xi8> {
  %v = vector.transfer_read %m[%n], %pad : memref<?xvector<3x5xi8>>, vector<2x3x5xi8>
  return %v : vector<2x3x5xi8>
}

// CHECK-LABEL: @scan
// CHECK: %[[FIRST:.*]] = vector.extract %arg0[0]
// CHECK: %[[START:.*]] = vector.extract %arg1[]
// CHECK: arith.muli %[[START]], %[[FIRST]]
// CHECK-NOT: arith.muli
func.func @scan(%v: vector<2xi8>, %start: vector<i8>) -> vector<2xi8> {
  %all, %last = vector.scan <mul>, %v, %start {inclusive = false, reduction_dim = 0} : vector<2xi8>, vector<i8>
  return %all : vector<2xi8>
}

// CHECK-LABEL: @left_alone
// CHECK-NEXT: vector.transfer_read
// CHECK-NEXT: vector.transpose
// CHECK-NEXT: vector.broadcast
// CHECK-NEXT: return
func.func @left_alone(%t: tensor<?xi8>, %n: index, %x: i8, %v: vector<2x[4]xi8>) {
  %0 = vector.transfer_read %t[%n], %x : tensor<?xi8>, vector<3xi8>
  %1 = vector.transpose %v, [1, 0] : vector<2x[4]xi8> to vector<[4]x2xi8>
  %2 = vector.broadcast %x : i8 to vector<4000000000x4000000000xi8>
  return
}
