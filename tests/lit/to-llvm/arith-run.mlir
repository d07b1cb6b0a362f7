// The expansions at their edges. Each op works on a vector of cases.
// REQUIRES: lli
// RUN: ods-opt --convert-to-llvm %s | ods-translate --mlir-to-llvmir | lli | FileCheck %s

!ints = vector<4xi32>
!floats = vector<4xf32>

func.func private @putchar(i32) -> i32

// Writes 'y' if the two are equal, and else 'n'.
func.func @expect(%found: !ints, %wanted: !ints) {
  %differences = arith.cmpi ne, %found, %wanted : !ints
  %bits = llvm.bitcast %differences : vector<4xi1> to i4
  %none = arith.constant 0 : i4
  %equal = arith.cmpi eq, %bits, %none : i4
  %y = arith.constant 121 : i32
  %n = arith.constant 110 : i32
  cf.cond_br %equal, ^write(%y : i32), ^write(%n : i32)
^write(%letter: i32):
  %0 = call @putchar(%letter) : (i32) -> i32
  return
}

func.func @expect_floats(%found: !floats, %wanted: !floats) {
  %0 = arith.bitcast %found : !floats to !ints
  %1 = arith.bitcast %wanted : !floats to !ints
  call @expect(%0, %1) : (!ints, !ints) -> ()
  return
}

func.func @integers() {
  %a = arith.constant dense<[7, -7, -2147483648, -6]> : !ints
  %b = arith.constant dense<[2, 2, 3, -3]> : !ints
  %floor = arith.floordivsi %a, %b : !ints
  %want_floor = arith.constant dense<[3, -4, -715827883, 2]> : !ints
  call @expect(%floor, %want_floor) : (!ints, !ints) -> ()
  %ceil = arith.ceildivsi %a, %b : !ints
  %want_ceil = arith.constant dense<[4, -3, -715827882, 2]> : !ints
  call @expect(%ceil, %want_ceil) : (!ints, !ints) -> ()
  %up = arith.ceildivui %a, %b : !ints
  %want_up = arith.constant dense<[4, 2147483645, 715827883, 1]> : !ints
  call @expect(%up, %want_up) : (!ints, !ints) -> ()
  %low, %signed = arith.mulsi_extended %a, %b : !ints
  %want_signed = arith.constant dense<[0, -1, -2, 0]> : !ints
  call @expect(%signed, %want_signed) : (!ints, !ints) -> ()
  %same, %unsigned = arith.mului_extended %a, %b : !ints
  %want_unsigned = arith.constant dense<[0, 1, 1, -9]> : !ints
  call @expect(%unsigned, %want_unsigned) : (!ints, !ints) -> ()
  %sum, %bit = arith.addui_extended %a, %b : !ints, vector<4xi1>
  %carry = arith.extui %bit : vector<4xi1> to !ints
  %want_carry = arith.constant dense<[0, 0, 0, 1]> : !ints
  call @expect(%carry, %want_carry) : (!ints, !ints) -> ()
  %power = math.ipowi %a, %b : !ints
  %want_power = arith.constant dense<[49, 49, 0, 0]> : !ints
  call @expect(%power, %want_power) : (!ints, !ints) -> ()
  return
}

func.func @rounding() {
  %x = arith.constant dense<[2049.0, -2049.0, 2051.5, 1.0e6]> : !floats
  %up16 = arith.truncf %x upward : !floats to vector<4xf16>
  %up = arith.extf %up16 : vector<4xf16> to !floats
  %want_up = arith.constant dense<[2050.0, -2048.0, 2052.0, 0x7F800000]> : !floats
  call @expect_floats(%up, %want_up) : (!floats, !floats) -> ()
  %down16 = arith.truncf %x downward : !floats to vector<4xf16>
  %down = arith.extf %down16 : vector<4xf16> to !floats
  %want_down = arith.constant dense<[2048.0, -2050.0, 2050.0, 65504.0]> : !floats
  call @expect_floats(%down, %want_down) : (!floats, !floats) -> ()
  %in16 = arith.truncf %x toward_zero : !floats to vector<4xf16>
  %in = arith.extf %in16 : vector<4xf16> to !floats
  %want_in = arith.constant dense<[2048.0, -2048.0, 2050.0, 65504.0]> : !floats
  call @expect_floats(%in, %want_in) : (!floats, !floats) -> ()
  %away16 = arith.truncf %x to_nearest_away : !floats to vector<4xf16>
  %away = arith.extf %away16 : vector<4xf16> to !floats
  %want_away = arith.constant dense<[2050.0, -2050.0, 2052.0, 0x7F800000]> : !floats
  call @expect_floats(%away, %want_away) : (!floats, !floats) -> ()
  return
}

func.func @floats() {
  %x = arith.constant dense<[4.0, -1.0, 1.0e-40, 0x7F800000]> : !floats
  %n = arith.constant dense<[-2, 16777217, 0, 1]> : !ints
  %h = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : vector<4xf16>
  %scale = arith.constant dense<[0.5, 5.0, 1.0, 1024.0]> : !floats
  %power = math.fpowi %x, %n : !floats, !ints
  %want_power = arith.constant dense<[0.0625, -1.0, 1.0, 0x7F800000]> : !floats
  call @expect_floats(%power, %want_power) : (!floats, !floats) -> ()
  %bit = math.isnormal %x : !floats
  %normal = arith.extui %bit : vector<4xi1> to !ints
  %want_normal = arith.constant dense<[1, 1, 0, 0]> : !ints
  call @expect(%normal, %want_normal) : (!ints, !ints) -> ()
  %scaled = arith.scaling_extf %h, %scale : vector<4xf16>, !floats to !floats
  %want_scaled = arith.constant dense<[0.5, 8.0, 3.0, 4096.0]> : !floats
  call @expect_floats(%scaled, %want_scaled) : (!floats, !floats) -> ()
  %zeros = arith.subf %scale, %scale : !floats
  %angle = math.atan2 %zeros, %x : !floats
  %want_angle = arith.constant dense<[0.0, 3.14159274, 0.0, 0.0]> : !floats
  call @expect_floats(%angle, %want_angle) : (!floats, !floats) -> ()
  return
}

// CHECK: {{^}}yyyyyyyyyyyyyyy{{$}}
func.func @main() -> i32 {
  call @integers() : () -> ()
  call @rounding() : () -> ()
  call @floats() : () -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
