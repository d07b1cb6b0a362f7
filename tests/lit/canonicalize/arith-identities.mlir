// RUN: ods-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @neutral
// CHECK-NEXT: return %arg0, %arg1
func.func @neutral(%a: vector<2xi8>, %x: f32) -> (vector<2xi8>, f32) {
  %zero = arith.constant dense<0> : vector<2xi8>
  %one = arith.constant dense<1> : vector<2xi8>
  %ones = arith.constant dense<-1> : vector<2xi8>
  %most = arith.constant dense<127> : vector<2xi8>
  %0 = arith.addi %zero, %a : vector<2xi8>
  %1 = arith.muli %0, %one : vector<2xi8>
  %2 = arith.andi %1, %ones : vector<2xi8>
  %3 = arith.minsi %2, %most : vector<2xi8>
  %4 = arith.floordivsi %3, %one : vector<2xi8>
  %minus_zero = arith.constant -0.0 : f32
  %unit = arith.constant 1.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %5 = arith.addf %x, %minus_zero : f32
  %6 = arith.divf %5, %unit : f32
  %7 = arith.minnumf %6, %nan : f32
  %8 = arith.negf %7 : f32
  %9 = arith.negf %8 : f32
  return %4, %9 : vector<2xi8>, f32
}

// -0.0 + 0.0 is 0.0, and a NaN times zero is a NaN.
// CHECK-LABEL: @float_zero
// CHECK: %0 = arith.addf
// CHECK: %1 = arith.mulf
// CHECK: return %0, %1, %cst
func.func @float_zero(%x: f32) -> (f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %0 = arith.addf %x, %zero : f32
  %1 = arith.mulf %x, %zero : f32
  %2 = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: @cancelling
// CHECK: %0 = arith.subi %arg2, %arg2
// CHECK: return %arg0, %arg1, %c0_i32, %arg0, %0
func.func @cancelling(%a: i32, %b: i32, %t: tensor<?xi8>) -> (i32, i32, i32, i32, tensor<?xi8>) {
  %difference = arith.subi %a, %b : i32
  %0 = arith.addi %b, %difference : i32
  %mixed = arith.xori %a, %b : i32
  %1 = arith.xori %mixed, %a : i32
  %2 = arith.subi %a, %a : i32
  %product = arith.muli %a, %b overflow<nsw> : i32
  %3 = arith.divsi %product, %b : i32
  %unknown_size = arith.subi %t, %t : tensor<?xi8>
  return %0, %1, %2, %3, %unknown_size : i32, i32, i32, i32, tensor<?xi8>
}

// CHECK-LABEL: @product_may_wrap
// CHECK: arith.divui
func.func @product_may_wrap(%a: i32, %b: i32) -> i32 {
  %product = arith.muli %a, %b overflow<nsw> : i32
  %0 = arith.divui %product, %b : i32
  return %0 : i32
}

// CHECK-LABEL: @casts
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i64
// CHECK-NEXT: %1 = arith.index_cast %arg1 : index to i8
// CHECK-NEXT: %2 = arith.index_cast %1 : i8 to index
// CHECK-NEXT: return %0, %arg0, %arg0, %2
func.func @casts(%a: i8, %i: index) -> (i64, i8, i8, index) {
  %half = arith.extui %a : i8 to i16
  %0 = arith.extui %half : i16 to i64
  %1 = arith.trunci %0 : i64 to i8
  %index = arith.index_cast %a : i8 to index
  %2 = arith.index_cast %index : index to i8
  %lossy = arith.index_cast %i : index to i8
  %3 = arith.index_cast %lossy : i8 to index
  return %0, %1, %2, %3 : i64, i8, i8, index
}

// CHECK-LABEL: @choices
// CHECK: %0 = arith.cmpi sgt, %arg0, %c5_i32
// CHECK: return %true, %false, %0, %arg1, %arg2
func.func @choices(%a: i32, %b: i32, %c: i1) -> (i1, i1, i1, i32, i1) {
  %zero = arith.constant 0 : i32
  %five = arith.constant 5 : i32
  %true = arith.constant true
  %false = arith.constant false
  %0 = arith.cmpi sle, %a, %a : i32
  %1 = arith.cmpi ult, %a, %zero : i32
  %2 = arith.cmpi slt, %five, %a : i32
  %same = arith.cmpi eq, %a, %b : i32
  %3 = arith.select %same, %a, %b : i32
  %4 = arith.select %c, %true, %false : i1
  return %0, %1, %2, %3, %4 : i1, i1, i1, i32, i1
}
