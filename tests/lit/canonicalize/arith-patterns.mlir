// RUN: ods-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-DAG: %[[TEN:.*]] = arith.constant 10 : i8
// CHECK-DAG: %[[FOUR:.*]] = arith.constant 4 : i8
// CHECK-DAG: %[[LESS:.*]] = arith.constant -4 : i8
// CHECK-DAG: %[[PRODUCT:.*]] = arith.constant 21 : i8
// CHECK: %0 = arith.addi %arg0, %[[TEN]] : i8
// CHECK-NEXT: %1 = arith.addi %arg0, %[[FOUR]] : i8
// CHECK-NEXT: %2 = arith.subi %[[TEN]], %arg0 : i8
// CHECK-NEXT: %3 = arith.addi %arg0, %[[LESS]] : i8
// CHECK-NEXT: %4 = arith.subi %arg0, %[[TEN]] : i8
// CHECK-NEXT: %5 = arith.subi %[[LESS]], %arg0 : i8
// CHECK-NEXT: %6 = arith.subi %[[FOUR]], %arg0 : i8
// CHECK-NEXT: %7 = arith.subi %[[TEN]], %arg0 : i8
// CHECK-NEXT: %8 = arith.addi %arg0, %[[FOUR]] : i8
// CHECK-NEXT: %9 = arith.muli %arg0, %[[PRODUCT]] : i8
func.func @constants(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %a = arith.constant 3 : i8
  %b = arith.constant 7 : i8
  %sum = arith.addi %a, %x overflow<nsw> : i8
  %difference = arith.subi %x, %a : i8
  %complement = arith.subi %a, %x : i8
  %product = arith.muli %x, %a : i8
  %0 = arith.addi %sum, %b overflow<nsw> : i8
  %1 = arith.addi %difference, %b : i8
  %2 = arith.addi %complement, %b : i8
  %3 = arith.subi %sum, %b : i8
  %4 = arith.subi %difference, %b : i8
  %5 = arith.subi %complement, %b : i8
  %6 = arith.subi %b, %sum : i8
  %7 = arith.subi %b, %difference : i8
  %8 = arith.subi %b, %complement : i8
  %9 = arith.muli %product, %b : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @splats_wrap
// CHECK-NEXT: arith.constant dense<-56> : vector<[4]xi8>
// CHECK-NEXT: arith.addi %arg0
// CHECK-NEXT: return
func.func @splats_wrap(%x: vector<[4]xi8>) -> vector<[4]xi8> {
  %a = arith.constant dense<100> : vector<[4]xi8>
  %0 = arith.addi %x, %a : vector<[4]xi8>
  %1 = arith.addi %0, %a : vector<[4]xi8>
  return %1 : vector<[4]xi8>
}

// CHECK-LABEL: @negation
// CHECK: %0 = arith.subi %arg0, %arg1
// CHECK-NEXT: %1 = arith.subi %c0_i8, %arg1
// CHECK-NEXT: %2 = arith.divf %arg2, %arg3 fastmath<nnan>
// CHECK-NEXT: %3 = arith.subi %arg4, %arg5
// CHECK-NEXT: %4 = arith.subi %3, %arg4
func.func @negation(%x: i8, %y: i8, %f: f32, %g: f32, %s: tensor<?xi8>, %t: tensor<?xi8>)
    -> (i8, i8, f32, tensor<?xi8>) {
  %minus = arith.constant -1 : i8
  %negated = arith.muli %y, %minus : i8
  %0 = arith.addi %negated, %x : i8
  %1 = arith.subi %0, %x : i8
  %nf = arith.negf %f : f32
  %ng = arith.negf %g : f32
  %2 = arith.divf %nf, %ng fastmath<nnan> : f32
  %3 = arith.subi %s, %t : tensor<?xi8>
  %4 = arith.subi %3, %s : tensor<?xi8>
  return %0, %1, %2, %4 : i8, i8, f32, tensor<?xi8>
}

// CHECK-LABEL: @unused_halves
// CHECK-NEXT: arith.addi %arg0, %arg1
// CHECK-NEXT: arith.muli %arg0, %arg1
// CHECK-NEXT: arith.mului_extended
func.func @unused_halves(%x: i8, %y: i8) -> (i8, i8, i8) {
  %sum, %carry = arith.addui_extended %x, %y : i8, i1
  %0:2 = arith.mulsi_extended %x, %y : i8
  %1:2 = arith.mului_extended %x, %y : i8
  return %sum, %0#0, %1#1 : i8, i8, i8
}

// CHECK-LABEL: @selection
// CHECK: %0 = arith.select %arg0, %arg2, %arg1
// CHECK-NEXT: %1 = arith.select %arg0, %arg2, %arg3
// CHECK-NEXT: %2 = arith.select %arg0, %arg3, %arg1
// CHECK-NEXT: %3 = arith.xori %arg0, %true
func.func @selection(%p: i1, %x: f32, %y: f32, %z: f32) -> (f32, f32, f32, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %not = arith.xori %p, %true : i1
  %0 = arith.select %not, %x, %y : f32
  %1 = arith.select %p, %0, %z : f32
  %2 = arith.select %p, %z, %0 : f32
  %3 = arith.select %p, %false, %true : i1
  return %0, %1, %2, %3 : f32, f32, f32, i1
}

// CHECK-LABEL: @extension_chains
// CHECK-NEXT: arith.extui %arg0 : i8 to i64
// CHECK-NEXT: arith.extsi %arg0 : i8 to i16
// CHECK-NEXT: arith.trunci %arg0 : i8 to i4
// CHECK-NEXT: arith.index_cast %arg0 : i8 to index
// CHECK-NEXT: arith.index_castui %arg0 : i8 to index
func.func @extension_chains(%x: i8) -> (i64, i16, i4, index, index) {
  %unsigned = arith.extui %x : i8 to i32
  %signed = arith.extsi %x : i8 to i32
  %0 = arith.extsi %unsigned : i32 to i64
  %1 = arith.trunci %signed : i32 to i16
  %2 = arith.trunci %unsigned : i32 to i4
  %3 = arith.index_cast %signed : i32 to index
  %4 = arith.index_castui %unsigned : i32 to index
  return %0, %1, %2, %3, %4 : i64, i16, i4, index, index
}

// CHECK-LABEL: @extend_last
// CHECK: %[[NARROW:.*]] = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT: arith.extui %[[NARROW]] : i8 to i32
// CHECK-NEXT: arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: arith.cmpi slt, %0, %1 : i32
// CHECK-NEXT: arith.andi %0, %2 : i32
func.func @extend_last(%x: i8, %y: i8, %z: i16) -> (i32, i1, i1, i32) {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.extui %z : i16 to i32
  %3 = arith.ori %0, %1 : i32
  %4 = arith.cmpi ne, %0, %1 : i32
  %5 = arith.cmpi slt, %0, %1 : i32
  %6 = arith.andi %0, %2 : i32
  return %3, %4, %5, %6 : i32, i1, i1, i32
}
