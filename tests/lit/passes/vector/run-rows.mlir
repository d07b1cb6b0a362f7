// REQUIRES: lli
// RUN: ods-opt --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s
// RUN: ods-opt --canonicalize --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s

memref.global "private" @numbers : memref<2x4xi16> = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]>

func.func @main() -> i32 {
  %m = memref.get_global @numbers : memref<2x4xi16>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index

  %box = vector.load %m[%c0, %c1] : memref<2x4xi16>, vector<2x2xi16>
  vector.print %box : vector<2x2xi16>
  // CHECK: ( ( 2, 3 ), ( 6, 7 ) )
  vector.store %box, %m[%c0, %c0] : memref<2x4xi16>, vector<2x2xi16>
  %rows = vector.type_cast %m : memref<2x4xi16> to memref<2xvector<4xi16>>
  %pad = arith.constant dense<-1> : vector<4xi16>
  %last = vector.transfer_read %rows[%c1], %pad : memref<2xvector<4xi16>>, vector<2x4xi16>
  vector.print %last : vector<2x4xi16>
  // CHECK-NEXT: ( ( 6, 7, 7, 8 ), ( -1, -1, -1, -1 ) )

  %starts = arith.constant dense<[10, 20]> : vector<2xi16>
  %before, %final = vector.scan <add>, %last, %starts {inclusive = false, reduction_dim = 1} : vector<2x4xi16>, vector<2xi16>
  vector.print %before : vector<2x4xi16>
  // CHECK-NEXT: ( ( 10, 16, 23, 30 ), ( 20, 19, 18, 17 ) )
  vector.print %final : vector<2xi16>
  // CHECK-NEXT: ( 30, 17 )
  %through, %product = vector.scan <mul>, %box, %starts {inclusive = true, reduction_dim = 0} : vector<2x2xi16>, vector<2xi16>
  vector.print %through : vector<2x2xi16>
  // CHECK-NEXT: ( ( 2, 3 ), ( 12, 21 ) )

  %true = arith.constant true
  %minus = arith.constant -1 : index
  vector.print str "100%d: "
  vector.print punctuation <open>
  vector.print %true : i1 punctuation <comma>
  vector.print %minus : index punctuation <close>
  vector.print str "\n"
  // CHECK-NEXT: 100%d: ( 1, 18446744073709551615 )
  %status = arith.constant 0 : i32
  return %status : i32
}
