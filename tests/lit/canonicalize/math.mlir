// RUN: ods-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @floats
// CHECK-DAG: %[[EVEN:.*]] = arith.constant dense<[2.000000e+00, -4.000000e+00]> : vector<2xf16>
// CHECK-DAG: %[[AWAY:.*]] = arith.constant dense<[3.000000e+00, -4.000000e+00]> : vector<2xf16>
// CHECK-DAG: %[[POWER:.*]] = arith.constant 8.100000e+01 : f64
// CHECK: %[[ROOT:.*]] = math.sqrt
// CHECK: return %[[EVEN]], %[[AWAY]], %[[POWER]], %[[ROOT]], %false
func.func @floats() -> (vector<2xf16>, vector<2xf16>, f64, f64, i1) {
  %ties = arith.constant dense<[2.5, -3.5]> : vector<2xf16>
  %negative = arith.constant -3.0 : f64
  %four = arith.constant 4.0 : f64
  %tiny = arith.constant 1.0e-40 : f32
  %0 = math.roundeven %ties : vector<2xf16>
  %1 = math.round %ties : vector<2xf16>
  %2 = math.powf %negative, %four : f64
  %3 = math.sqrt %negative : f64
  %4 = math.isnormal %tiny : f32
  return %0, %1, %2, %3, %4 : vector<2xf16>, vector<2xf16>, f64, f64, i1
}

// CHECK-LABEL: @integers
// CHECK: return %c12_i70, %c67_i70, %c66_i70, %c2_i70, %c8916100448256_i70, %c0_i70
func.func @integers() -> (i70, i70, i70, i70, i70, i70) {
  %n = arith.constant -12 : i70
  %0 = math.absi %n : i70
  %1 = math.ctpop %n : i70
  %2 = math.ctlz %0 : i70
  %3 = math.cttz %n : i70
  %4 = math.ipowi %n, %0 : i70
  %5 = math.ipowi %0, %n : i70
  return %0, %1, %2, %3, %4, %5 : i70, i70, i70, i70, i70, i70
}
