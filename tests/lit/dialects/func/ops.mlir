// RUN: ods-opt %s | FileCheck %s
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | FileCheck %s

// CHECK: func.func private @declared(i32 {app.unit}, f32) -> (i1 {app.flag})
func.func private @declared(%named: i32 {app.unit}, %too: f32) -> (i1 {app.flag})
// CHECK-NEXT: func.func nested @"odd name"() attributes {no_inline, note}
func.func nested @"odd name"() -> () attributes {note, no_inline}

// CHECK: func.func @labelled(%arg0: i8) -> (i8, i8) {
func.func @labelled(i8 {}) -> (i8, i8) {
^entry(%x: i8):
  // CHECK-NEXT: return %arg0, %arg0 : i8, i8
  func.return %x, %x : i8, i8
}

// CHECK: func.func public @calls(%arg0: i8 {app.unit}) -> ((i8) -> (i8, i8)) {
func.func public @calls(%x: i8 {app.unit}) -> ((i8) -> (i8, i8)) {
  // CHECK-NEXT: %0:2 = call @labelled(%arg0) {no_inline} : (i8) -> (i8, i8)
  %a, %b = call @labelled(%x) {no_inline} : (i8) -> (i8, i8)
  // CHECK-NEXT: %f = constant @labelled : (i8) -> (i8, i8)
  %g = constant @labelled : (i8) -> (i8, i8)
  // CHECK-NEXT: %1:2 = call_indirect %f(%0#1) : (i8) -> (i8, i8)
  %c:2 = call_indirect %g(%b) : (i8) -> (i8, i8)
  return %g : (i8) -> (i8, i8)
}
