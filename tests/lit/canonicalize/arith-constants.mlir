// RUN: ods-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @wrapping
// CHECK: return %c-128_i8, %c127_i8, %c1_i8, %c-2_i8
func.func @wrapping() -> (i8, i8, i8, i8) {
  %one = arith.constant 1 : i8
  %most = arith.constant 127 : i8
  %least = arith.addi %most, %one : i8
  %back = arith.subi %least, %one : i8
  %square = arith.muli %most, %most : i8
  %twice = arith.shli %most, %one : i8
  return %least, %back, %square, %twice : i8, i8, i8, i8
}

// CHECK-LABEL: @rounding
// CHECK: return %c-3_i8, %c-4_i8, %c-3_i8, %c-1_i8, %c124_i8, %c125_i8, %c1_i8
func.func @rounding() -> (i8, i8, i8, i8, i8, i8, i8) {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  %0 = arith.divsi %a, %b : i8
  %1 = arith.floordivsi %a, %b : i8
  %2 = arith.ceildivsi %a, %b : i8
  %3 = arith.remsi %a, %b : i8
  %4 = arith.divui %a, %b : i8
  %5 = arith.ceildivui %a, %b : i8
  %6 = arith.remui %a, %b : i8
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @undefined
// CHECK: arith.divui
// CHECK: arith.divsi
// CHECK: arith.shrsi
// CHECK: arith.fptoui
func.func @undefined() -> (i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %least = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %width = arith.constant 8 : i8
  %large = arith.constant 256.0 : f32
  %0 = arith.divui %least, %zero : i8
  %1 = arith.divsi %least, %minus_one : i8
  %2 = arith.shrsi %least, %width : i8
  %3 = arith.fptoui %large : f32 to i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @wide
// CHECK: return %c340282366920938463426481119284349108225_i200, %c-2_i64, %c0_i64, %true
func.func @wide() -> (i200, i64, i64, i1) {
  %ones = arith.constant -1 : i64
  %wide = arith.extui %ones : i64 to i200
  %square = arith.muli %wide, %wide : i200
  %unsigned:2 = arith.mului_extended %ones, %ones : i64
  %signed:2 = arith.mulsi_extended %ones, %ones : i64
  %sum, %carry = arith.addui_extended %ones, %ones : i64, i1
  return %square, %unsigned#1, %signed#1, %carry : i200, i64, i64, i1
}

// CHECK-LABEL: @floats
// CHECK-DAG: %[[EVEN:.*]] = arith.constant 2.048000e+03 : f16
// CHECK-DAG: %[[NAN:.*]] = arith.constant 0x7E00 : f16
// CHECK-DAG: %[[LESS:.*]] = arith.constant -0.000000e+00 : f16
// CHECK: return %[[EVEN]], %[[NAN]], %[[LESS]], %[[EVEN]], %true
func.func @floats() -> (f16, f16, f16, f16, i1) {
  %zero = arith.constant 0.0 : f16
  %one = arith.constant 1.0 : f16
  %large = arith.constant 2048.0 : f16
  %tie = arith.addf %large, %one : f16
  %nan = arith.divf %zero, %zero : f16
  %minus_zero = arith.negf %zero : f16
  %less = arith.minimumf %zero, %minus_zero : f16
  %number = arith.maxnumf %nan, %large : f16
  %unordered = arith.cmpf ult, %one, %nan : f16
  return %tie, %nan, %less, %number, %unordered : f16, f16, f16, f16, i1
}

// 2^60 + 2^36 + 1 is just above a tie of f32, and would be on it if rounded to a double first.
// CHECK-LABEL: @rounds_once
// CHECK: return %c1152921642045800448_i64
func.func @rounds_once() -> i64 {
  %n = arith.constant 1152921573326323713 : i64
  %x = arith.sitofp %n : i64 to f32
  %back = arith.fptosi %x : f32 to i64
  return %back : i64
}

// CHECK-LABEL: @inexact
// CHECK: arith.addf {{.*}} : f128
// CHECK: arith.truncf
func.func @inexact() -> (f128, f32) {
  %wide = arith.constant 0.1 : f128
  %tenth = arith.constant 0.1 : f64
  %0 = arith.addf %wide, %wide : f128
  %1 = arith.truncf %tenth upward : f64 to f32
  return %0, %1 : f128, f32
}

// CHECK-LABEL: @elements
// CHECK-DAG: %[[PICKED:.*]] = arith.constant dense<[3, 5, 6]> : vector<3xi16>
// CHECK-DAG: %[[BITS:.*]] = arith.constant dense<1065353216> : vector<[8]xi32>
// CHECK: return %[[PICKED]], %[[BITS]]
func.func @elements() -> (vector<3xi16>, vector<[8]xi32>) {
  %steps = arith.constant dense<[1, 2, 3]> : vector<3xi16>
  %threes = arith.constant dense<3> : vector<3xi16>
  %ones = arith.constant dense<1.0> : vector<[8]xf32>
  %sums = arith.addi %steps, %threes : vector<3xi16>
  %squares = arith.muli %steps, %steps : vector<3xi16>
  %mask = arith.cmpi sgt, %squares, %threes : vector<3xi16>
  %picked = arith.select %mask, %sums, %threes : vector<3xi1>, vector<3xi16>
  %bits = arith.bitcast %ones : vector<[8]xf32> to vector<[8]xi32>
  return %picked, %bits : vector<3xi16>, vector<[8]xi32>
}

// CHECK-LABEL: @poison
// CHECK-NEXT: %0 = ub.poison : i64
// CHECK-NEXT: return %0, %arg0
func.func @poison(%a: i32, %c: i1) -> (i64, i32) {
  %poison = ub.poison : i32
  %sum = arith.addi %a, %poison : i32
  %wide = arith.extsi %sum : i32 to i64
  %picked = arith.select %c, %poison, %a : i32
  return %wide, %picked : i64, i32
}
