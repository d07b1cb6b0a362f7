// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

module {
  func.func @floats(%arg0: f32, %arg1: vector<4xf64>, %arg2: i32) {
    %0 = math.absf %arg0 : f32
    %1 = math.sqrt %arg0 : f32
    %2 = math.rsqrt %arg0 : f32
    %3 = math.cbrt %arg0 : f32
    %4 = math.exp %arg0 : f32
    %5 = math.exp2 %arg0 : f32
    %6 = math.expm1 %arg0 : f32
    %7 = math.log %arg0 : f32
    %8 = math.log2 %arg0 : f32
    %9 = math.log10 %arg0 : f32
    %10 = math.log1p %arg0 : f32
    %11 = math.erf %arg0 : f32
    %12 = math.erfc %arg0 : f32
    %13 = math.sin %arg0 : f32
    %14 = math.cos %arg0 : f32
    %15 = math.tan %arg0 : f32
    %16 = math.asin %arg0 : f32
    %17 = math.acos %arg0 : f32
    %18 = math.atan %arg0 : f32
    %19 = math.sinh %arg0 : f32
    %20 = math.cosh %arg0 : f32
    %21 = math.tanh %arg0 : f32
    %22 = math.asinh %arg0 : f32
    %23 = math.acosh %arg0 : f32
    %24 = math.atanh %arg0 : f32
    %25 = math.floor %arg0 : f32
    %26 = math.ceil %arg0 : f32
    %27 = math.trunc %arg0 : f32
    %28 = math.round %arg0 : f32
    %29 = math.roundeven %arg0 : f32
    %30 = math.powf %arg1, %arg1 fastmath<afn> : vector<4xf64>
    %31 = math.atan2 %arg1, %arg1 fastmath<afn> : vector<4xf64>
    %32 = math.copysign %arg1, %arg1 fastmath<afn> : vector<4xf64>
    %33 = math.isnan %arg1 : vector<4xf64>
    %34 = math.isinf %arg1 : vector<4xf64>
    %35 = math.isfinite %arg1 : vector<4xf64>
    %36 = math.isnormal %arg1 : vector<4xf64>
    %37 = math.fma %arg0, %arg0, %arg0 : f32
    %38 = math.clampf %arg0 to [%arg0, %arg0] fastmath<nnan> : f32
    %39 = math.fpowi %arg0, %arg2 : f32, i32
    %sin, %cos = math.sincos %arg0 : f32
    return
  }
  func.func @integers(%arg0: i32, %arg1: tensor<*xindex>) {
    %0 = math.absi %arg0 : i32
    %1 = math.ctpop %arg0 : i32
    %2 = math.ctlz %arg0 : i32
    %3 = math.cttz %arg0 : i32
    %4 = math.ipowi %arg1, %arg1 : tensor<*xindex>
    return
  }
}
