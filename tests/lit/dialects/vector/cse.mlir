// RUN: ods-opt --cse %s | FileCheck %s

// CHECK: %0 = vector.reduction
// CHECK-NEXT: %1 = vector.mask %arg1 { vector.reduction
// CHECK-NEXT: return %0, %1, %0
func.func @masked_op_is_another(%v: vector<3xi8>, %on: vector<3xi1>) -> (i8, i8, i8) {
  %all = vector.reduction <add>, %v : vector<3xi8> into i8
  %some = vector.mask %on { vector.reduction <add>, %v : vector<3xi8> into i8 } : vector<3xi1> -> i8
  %again = vector.reduction <add>, %v : vector<3xi8> into i8
  return %all, %some, %again : i8, i8, i8
}
