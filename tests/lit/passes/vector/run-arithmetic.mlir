// REQUIRES: lli
// RUN: ods-opt --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s
// RUN: ods-opt --canonicalize --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s

func.func @main() -> i32 {
  %grid = arith.constant dense<[[1, -2, 3], [4, 5, -6]]> : vector<2x3xi32>
  %row = arith.constant dense<[-3, 5, -7]> : vector<3xi32>
  %pair = arith.constant dense<[10, 20]> : vector<2xi32>
  %nine = arith.constant 9 : i32
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.5]]> : vector<2x3xf32>
  %x = arith.constant dense<[0.5, 8.0, -2.0]> : vector<3xf32>
  %y = arith.constant dense<[100.0, 200.0]> : vector<2xf32>
  %square = arith.constant dense<1000.0> : vector<2x2xf32>
  %half = arith.constant 0.5 : f32
  %ends = arith.constant dense<[true, false, true]> : vector<3xi1>
  %some = arith.constant dense<[[true, false, true], [false, true, false]]> : vector<2x3xi1>
  %bytes = arith.constant dense<[100, -100, 3]> : vector<3xi8>

  %product = vector.reduction <mul>, %row, %nine : vector<3xi32> into i32
  vector.print %product : i32
  // CHECK: 945
  %least = vector.reduction <minui>, %row, %nine : vector<3xi32> into i32
  vector.print %least : i32
  // CHECK-NEXT: 5
  %sum = vector.reduction <add>, %x, %half : vector<3xf32> into f32
  vector.print %sum : f32
  // CHECK-NEXT: 7
  %greatest = vector.reduction <maximumf>, %x, %half : vector<3xf32> into f32
  vector.print %greatest : f32
  // CHECK-NEXT: 8
  %max_on = vector.mask %ends { vector.reduction <maxsi>, %row : vector<3xi32> into i32 } : vector<3xi1> -> i32
  vector.print %max_on : i32
  // CHECK-NEXT: -3
  %min_on = vector.mask %ends { vector.reduction <minsi>, %bytes : vector<3xi8> into i8 } : vector<3xi1> -> i8
  vector.print %min_on : i8
  // CHECK-NEXT: 3
  %and_on = vector.mask %ends { vector.reduction <and>, %row : vector<3xi32> into i32 } : vector<3xi1> -> i32
  vector.print %and_on : i32
  // CHECK-NEXT: -7
  %maxf_on = vector.mask %ends { vector.reduction <maxnumf>, %x : vector<3xf32> into f32 } : vector<3xi1> -> f32
  vector.print %maxf_on : f32
  // CHECK-NEXT: 0.5
  %across = vector.multi_reduction <add>, %grid, %pair [1] : vector<2x3xi32> to vector<2xi32>
  vector.print %across : vector<2xi32>
  // CHECK-NEXT: ( 12, 23 )
  %down = vector.multi_reduction <maxsi>, %grid, %row [0] : vector<2x3xi32> to vector<3xi32>
  vector.print %down : vector<3xi32>
  // CHECK-NEXT: ( 4, 5, 3 )
  %all_on = vector.mask %some { vector.multi_reduction <mul>, %grid, %nine [0, 1] : vector<2x3xi32> to i32 } : vector<2x3xi1> -> i32
  vector.print %all_on : i32
  // CHECK-NEXT: 135
  %fused = vector.fma %a, %a, %a : vector<2x3xf32>
  vector.print %fused : vector<2x3xf32>
  // CHECK-NEXT: ( ( 2, 6, 12 ), ( 20, 30, 48.75 ) )
  %table = vector.outerproduct %pair, %row : vector<2xi32>, vector<3xi32>
  vector.print %table : vector<2x3xi32>
  // CHECK-NEXT: ( ( -30, 50, -70 ), ( -60, 100, -140 ) )
  %scaled = vector.outerproduct %x, %half, %x : vector<3xf32>, f32
  vector.print %scaled : vector<3xf32>
  // CHECK-NEXT: ( 0.75, 12, -3 )
  %table_on = vector.mask %some { vector.outerproduct %y, %x, %a : vector<2xf32>, vector<3xf32> } : vector<2x3xi1> -> vector<2x3xf32>
  vector.print %table_on : vector<2x3xf32>
  // CHECK-NEXT: ( ( 51, 2, -197 ), ( 4, 1605, 6.5 ) )
  %applied = vector.contract {indexing_maps = [affine_map<(r, c) -> (r, c)>, affine_map<(r, c) -> (c)>, affine_map<(r, c) -> (r)>], iterator_types = ["parallel", "reduction"]} %a, %x, %y : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  vector.print %applied : vector<2xf32>
  // CHECK-NEXT: ( 110.5, 229 )
  %applied_on = vector.mask %some { vector.contract {indexing_maps = [affine_map<(r, c) -> (r, c)>, affine_map<(r, c) -> (c)>, affine_map<(r, c) -> (r)>], iterator_types = ["parallel", "reduction"]} %a, %x, %y : vector<2x3xf32>, vector<3xf32> into vector<2xf32> } : vector<2x3xi1> -> vector<2xf32>
  vector.print %applied_on : vector<2xf32>
  // CHECK-NEXT: ( 94.5, 240 )
  %crossed = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (j, i)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %fused, %square : vector<2x3xf32>, vector<2x3xf32> into vector<2x2xf32>
  vector.print %crossed : vector<2x2xf32>
  // CHECK-NEXT: ( ( 1050, 1116 ), ( 1226.25, 1546.88 ) )
  %widened = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %bytes, %bytes, %nine : vector<3xi8>, vector<3xi8> into i32
  vector.print %widened : i32
  // CHECK-NEXT: 20018
  %status = arith.constant 0 : i32
  return %status : i32
}
