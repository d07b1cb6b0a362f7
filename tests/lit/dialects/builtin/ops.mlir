// RUN: ods-opt %s | FileCheck %s
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | FileCheck %s

// CHECK: module @outer attributes {app.level = 2 : i64} {
module @outer attributes {app.level = 2} {
  // CHECK-NEXT: module attributes {sym_visibility = "private"} {
  module attributes {sym_visibility = "private"} {}

  // A module's body is a graph, so a use may come first.
  // CHECK: %0:2 = unrealized_conversion_cast %1 : i8 to i4, i4 {why}
  %halves:2 = builtin.unrealized_conversion_cast %byte : i8 to i4, i4 {why}
  // CHECK-NEXT: %1 = unrealized_conversion_cast to i8
  %byte = unrealized_conversion_cast to i8
}
