// REQUIRES: lli
// RUN: ods-opt --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s
// RUN: ods-opt --canonicalize --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s

func.func @main() -> i32 {
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %cube = arith.constant dense<[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]]]> : vector<2x3x2xi32>
  %pair = arith.constant dense<[-8, -9]> : vector<2xi32>
  %seven = arith.constant 7 : i32
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index

  %turned = vector.transpose %cube, [2, 0, 1] : vector<2x3x2xi32> to vector<2x2x3xi32>
  vector.print %turned : vector<2x2x3xi32>
  // CHECK: ( ( ( 1, 3, 5 ), ( 7, 9, 11 ) ), ( ( 2, 4, 6 ), ( 8, 10, 12 ) ) )
  %back = vector.transpose %turned, [2, 1, 0] : vector<2x2x3xi32> to vector<3x2x2xi32>
  vector.print %back : vector<3x2x2xi32>
  // CHECK-NEXT: ( ( ( 1, 2 ), ( 7, 8 ) ), ( ( 3, 4 ), ( 9, 10 ) ), ( ( 5, 6 ), ( 11, 12 ) ) )
  %recut = vector.shape_cast %back : vector<3x2x2xi32> to vector<4x3xi32>
  vector.print %recut : vector<4x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 7 ), ( 8, 3, 4 ), ( 9, 10, 5 ), ( 6, 11, 12 ) )
  %flat = vector.shape_cast %recut : vector<4x3xi32> to vector<12xi32>
  %column = vector.extract_strided_slice %grid {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi32> to vector<2x1xi32>
  vector.print %column : vector<2x1xi32>
  // CHECK-NEXT: ( ( 2 ), ( 5 ) )
  %wide = vector.broadcast %column : vector<2x1xi32> to vector<2x2x3xi32>
  vector.print %wide : vector<2x2x3xi32>
  // CHECK-NEXT: ( ( ( 2, 2, 2 ), ( 5, 5, 5 ) ), ( ( 2, 2, 2 ), ( 5, 5, 5 ) ) )
  %patched = vector.insert_strided_slice %pair, %grid {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
  vector.print %patched : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, -8, -9 ) )
  %rows = vector.shuffle %grid, %patched [3, 0, 3] : vector<2x3xi32>, vector<2x3xi32>
  vector.print %rows : vector<3x3xi32>
  // CHECK-NEXT: ( ( 4, -8, -9 ), ( 1, 2, 3 ), ( 4, -8, -9 ) )
  %lanes = vector.shuffle %pair, %flat [13, 0, 4] : vector<2xi32>, vector<12xi32>
  vector.print %lanes : vector<3xi32>
  // CHECK-NEXT: ( 12, -8, 7 )
  %mixed = vector.interleave %grid, %patched : vector<2x3xi32> -> vector<2x6xi32>
  vector.print %mixed : vector<2x6xi32>
  // CHECK-NEXT: ( ( 1, 1, 2, 2, 3, 3 ), ( 4, 4, 5, -8, 6, -9 ) )
  %quads = vector.shape_cast %flat : vector<12xi32> to vector<3x4xi32>
  %even, %odd = vector.deinterleave %quads : vector<3x4xi32> -> vector<3x2xi32>
  vector.print %even : vector<3x2xi32>
  // CHECK-NEXT: ( ( 1, 7 ), ( 3, 9 ), ( 5, 11 ) )
  vector.print %odd : vector<3x2xi32>
  // CHECK-NEXT: ( ( 2, 8 ), ( 4, 10 ), ( 6, 12 ) )
  %cell = vector.extract %cube[%one, %two, %one] : i32 from vector<2x3x2xi32>
  vector.print %cell : i32
  // CHECK-NEXT: 12
  %changed = vector.insert %pair, %cube[1, %one] : vector<2xi32> into vector<2x3x2xi32>
  vector.print %changed : vector<2x3x2xi32>
  // CHECK-NEXT: ( ( ( 1, 2 ), ( 3, 4 ), ( 5, 6 ) ), ( ( 7, 8 ), ( -8, -9 ), ( 11, 12 ) ) )
  %poked = vector.insert %seven, %grid[%one, %two] : i32 into vector<2x3xi32>
  vector.print %poked : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 5, 7 ) )
  %a, %b = vector.to_elements %pair : vector<2xi32>
  %listed = vector.from_elements %b, %seven, %a, %cell : vector<2x2xi32>
  vector.print %listed : vector<2x2xi32>
  // CHECK-NEXT: ( ( -9, 7 ), ( -8, 12 ) )
  %point = vector.broadcast %seven : i32 to vector<i32>
  vector.print %point : vector<i32>
  // CHECK-NEXT: ( 7 )
  %twice = vector.shuffle %point, %point [1, 0] : vector<i32>, vector<i32>
  vector.print %twice : vector<2xi32>
  // CHECK-NEXT: ( 7, 7 )
  %joined = vector.bitcast %listed : vector<2x2xi32> to vector<2x1xi64>
  vector.print %joined : vector<2x1xi64>
  // CHECK-NEXT: ( ( 34359738359 ), ( 55834574840 ) )
  %steps = vector.step : vector<3xindex>
  vector.print %steps : vector<3xindex>
  // CHECK-NEXT: ( 0, 1, 2 )
  %corner = vector.create_mask %one, %two : vector<2x3xi1>
  vector.print %corner : vector<2x3xi1>
  // CHECK-NEXT: ( ( 1, 1, 0 ), ( 0, 0, 0 ) )
  %fixed = vector.constant_mask [2, 1] : vector<3x2xi1>
  vector.print %fixed : vector<3x2xi1>
  // CHECK-NEXT: ( ( 1, 0 ), ( 1, 0 ), ( 0, 0 ) )
  %status = arith.constant 0 : i32
  return %status : i32
}
