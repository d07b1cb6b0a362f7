// REQUIRES: lli
// RUN: ods-opt --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s
// RUN: ods-opt --canonicalize --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s

memref.global "private" @numbers : memref<3x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]>

func.func @main() -> i32 {
  %m = memref.get_global @numbers : memref<3x4xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %ends = arith.constant dense<[true, false, true]> : vector<3xi1>
  %some = arith.constant dense<[[true, false, true], [false, true, true]]> : vector<2x3xi1>
  %else = arith.constant dense<[-7, -8, -9]> : vector<3xi32>
  %keys = arith.constant dense<[6, 0, 1]> : vector<3xi32>

  %plain = vector.load %m[%c1, %c1] : memref<3x4xi32>, vector<3xi32>
  vector.print %plain : vector<3xi32>
  // CHECK: ( 6, 7, 8 )
  %masked = vector.maskedload %m[%c1, %c0], %ends, %else : memref<3x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %masked : vector<3xi32>
  // CHECK-NEXT: ( 5, -8, 7 )
  %expanded = vector.expandload %m[%c1, %c0], %ends, %else : memref<3x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %expanded : vector<3xi32>
  // CHECK-NEXT: ( 5, -8, 6 )
  %gathered = vector.gather %m[%c0, %c1][%keys], %ends, %else : memref<3x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %gathered : vector<3xi32>
  // CHECK-NEXT: ( 8, -8, 3 )
  %overhang = vector.transfer_read %m[%c2, %c2], %pad : memref<3x4xi32>, vector<2x3xi32>
  vector.print %overhang : vector<2x3xi32>
  // CHECK-NEXT: ( ( 11, 12, -1 ), ( -1, -1, -1 ) )
  %turned = vector.transfer_read %m[%c1, %c1], %pad, %some {permutation_map = affine_map<(r, c) -> (c, r)>} : memref<3x4xi32>, vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>
  // CHECK-NEXT: ( ( 6, -1 ), ( -1, 11 ), ( 8, 12 ) )
  %repeated = vector.transfer_read %m[%c1, %c2], %pad {in_bounds = [false, true], permutation_map = affine_map<(r, c) -> (r, 0)>} : memref<3x4xi32>, vector<3x2xi32>
  vector.print %repeated : vector<3x2xi32>
  // CHECK-NEXT: ( ( 7, 7 ), ( 11, 11 ), ( -1, -1 ) )
  %column = vector.transfer_read %m[%c1, %c0], %pad {permutation_map = affine_map<(r, c) -> (r)>} : memref<3x4xi32>, vector<3xi32>
  vector.print %column : vector<3xi32>
  // CHECK-NEXT: ( 5, 9, -1 )
  %point = vector.transfer_read %m[%c2, %c1], %pad : memref<3x4xi32>, vector<i32>
  vector.print %point : vector<i32>
  // CHECK-NEXT: ( 10 )
  %passed = vector.mask %ends, %else { vector.transfer_read %m[%c0, %c0], %pad {in_bounds = [true]} : memref<3x4xi32>, vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  vector.print %passed : vector<3xi32>
  // CHECK-NEXT: ( 1, -8, 3 )

  vector.store %else, %m[%c0, %c0] : memref<3x4xi32>, vector<3xi32>
  vector.maskedstore %m[%c1, %c0], %ends, %else : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  vector.compressstore %m[%c2, %c0], %ends, %else : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  vector.scatter %m[%c1, %c1][%keys], %ends, %plain : memref<3x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32>
  %stored = vector.transfer_read %m[%c0, %c0], %pad : memref<3x4xi32>, vector<3x4xi32>
  vector.print %stored : vector<3x4xi32>
  // CHECK-NEXT: ( ( -7, -8, -9, 4 ), ( -7, 6, 8, 8 ), ( -7, -9, 11, 6 ) )
  vector.transfer_write %overhang, %m[%c2, %c2] : vector<2x3xi32>, memref<3x4xi32>
  vector.transfer_write %repeated, %m[%c0, %c0], %some {permutation_map = affine_map<(r, c) -> (c, r)>} : vector<3x2xi32>, memref<3x4xi32>
  vector.transfer_write %point, %m[%c2, %c0] : vector<i32>, memref<3x4xi32>
  %written = vector.transfer_read %m[%c0, %c0], %pad : memref<3x4xi32>, vector<3x4xi32>
  vector.print %written : vector<3x4xi32>
  // CHECK-NEXT: ( ( 7, -8, -1, 4 ), ( -7, 11, -1, 8 ), ( 10, -9, 11, 12 ) )
  %status = arith.constant 0 : i32
  return %status : i32
}
