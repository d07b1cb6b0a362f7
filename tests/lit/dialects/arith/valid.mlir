// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

module {
  func.func @constants() {
    %c-7_i16 = arith.constant -7 : i16
    %c12 = arith.constant 12 : index
    %true = arith.constant true
    %c-1_i8 = arith.constant -1 : i8
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c-36893488147419103232_i80 = arith.constant -36893488147419103232 : i80
    %cst = arith.constant {note} 1.500000e+00 : bf16
    %cst_0 = arith.constant dense<[1, 2]> : tensor<2xui8>
    %cst_1 = arith.constant dense<5.000000e-01> : vector<[4]xf32>
    return
  }
  func.func @integers(%arg0: i32, %arg1: vector<2x[4]xindex>, %arg2: tensor<?xi8, "packed">) {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = arith.subi %arg0, %arg0 : i32
    %2 = arith.muli %arg0, %arg0 : i32
    %3 = arith.divui %arg0, %arg0 : i32
    %4 = arith.divsi %arg0, %arg0 : i32
    %5 = arith.ceildivui %arg0, %arg0 : i32
    %6 = arith.ceildivsi %arg0, %arg0 : i32
    %7 = arith.floordivsi %arg0, %arg0 : i32
    %8 = arith.remui %arg0, %arg0 : i32
    %9 = arith.remsi %arg0, %arg0 : i32
    %10 = arith.andi %arg0, %arg0 : i32
    %11 = arith.ori %arg0, %arg0 : i32
    %12 = arith.xori %arg0, %arg0 : i32
    %13 = arith.shli %arg0, %arg0 : i32
    %14 = arith.shrui %arg0, %arg0 : i32
    %15 = arith.shrsi %arg0, %arg0 : i32
    %16 = arith.maxsi %arg0, %arg0 : i32
    %17 = arith.maxui %arg0, %arg0 : i32
    %18 = arith.minsi %arg0, %arg0 : i32
    %19 = arith.minui %arg0, %arg0 : i32
    %20 = arith.addi %arg1, %arg1 overflow<nsw, nuw> : vector<2x[4]xindex>
    %21 = arith.shli %arg2, %arg2 overflow<nuw> {note} : tensor<?xi8, "packed">
    %22 = arith.divsi %arg0, %arg0 exact : i32
    %sum, %overflow = arith.addui_extended %arg1, %arg1 : vector<2x[4]xindex>, vector<2x[4]xi1>
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg0 : i32
    %23 = arith.cmpi sle, %arg2, %arg2 : tensor<?xi8, "packed">
    %24 = arith.select %23, %arg2, %arg2 : tensor<?xi1, "packed">, tensor<?xi8, "packed">
    return
  }
  func.func @floats(%arg0: f32, %arg1: memref<f32>) {
    %0 = arith.addf %arg0, %arg0 : f32
    %1 = arith.subf %arg0, %arg0 : f32
    %2 = arith.mulf %arg0, %arg0 : f32
    %3 = arith.divf %arg0, %arg0 : f32
    %4 = arith.remf %arg0, %arg0 : f32
    %5 = arith.maximumf %arg0, %arg0 : f32
    %6 = arith.minimumf %arg0, %arg0 : f32
    %7 = arith.maxnumf %arg0, %arg0 : f32
    %8 = arith.minnumf %arg0, %arg0 : f32
    %9 = arith.negf %arg0 fastmath<fast> : f32
    %10 = arith.cmpf ugt, %arg0, %arg0 fastmath<nnan,nsz> : f32
    %11 = arith.select %10, %arg1, %arg1 : memref<f32>
    return
  }
  func.func @casts(%arg0: i32, %arg1: f32, %arg2: memref<4xi32>, %arg3: f8E8M0FNU) {
    %0 = arith.extui %arg0 : i32 to i33
    %1 = arith.extsi %arg0 : i32 to i128
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i1
    %3 = arith.index_cast %arg2 : memref<4xi32> to memref<?xindex>
    %4 = arith.index_castui %arg0 : i32 to index
    %5 = arith.sitofp %arg0 : i32 to f16
    %6 = arith.uitofp %arg0 : i32 to f64
    %7 = arith.fptosi %arg1 : f32 to i8
    %8 = arith.fptoui %arg1 : f32 to i8
    %9 = arith.bitcast %arg1 : f32 to i32
    %10 = arith.extf %arg1 fastmath<contract> : f32 to f80
    %11 = arith.truncf %arg1 toward_zero : f32 to bf16
    %12 = arith.scaling_extf %5, %arg3 : f16, f8E8M0FNU to f32
    %13 = arith.scaling_truncf %arg1, %arg3 upward fastmath<afn> : f32, f8E8M0FNU to f4E2M1FN
    return
  }
}
