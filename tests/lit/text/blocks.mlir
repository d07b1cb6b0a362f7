// RUN: ods-opt --allow-unregistered-dialect --mlir-print-op-generic %s | FileCheck %s --strict-whitespace

// A region is numbered after the one around it, and the last of several first.
// CHECK:      %0:3 = "t.three"
// CHECK-NEXT: "t.flow"() ({
// CHECK-NEXT: ^bb0(%arg1: i8):
// CHECK-NEXT:   "t.jump"(%0#2)[^bb2, ^bb2] : (i32) -> ()
// CHECK-NEXT: ^bb1(%2: i1):  // pred: ^bb2
// CHECK-NEXT:   "t.jump"(%3#1)[^bb2] : (i2) -> ()
// CHECK-NEXT: ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
// CHECK-NEXT:   %3:2 = "t.two"
// CHECK-NEXT:   "t.jump"()[^bb1]
// CHECK-NEXT: ^bb3:  // no predecessors
// CHECK-NEXT:   "t.end"
// CHECK-NEXT: }, {
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg0: i8):
// CHECK-NEXT:   %1 = "t.end"(%0#0)
%a, %0:2 = "t.three"() : () -> (i8, i16, i32)
"t.flow"() ({
^start(%x: i8):
  "t.jump"(%0#1)[^define, ^define] : (i32) -> ()
^use(%flag: i1):
  "t.jump"(%later#1)[^define] : (i2) -> ()
^define:
  %later:2 = "t.two"() : () -> (i1, i2)
  "t.jump"()[^use] : () -> ()
^dead():
  "t.end"() : () -> ()
}, {}, {
^start(%x: i8):
  %00 = "t.end"(%a) : (i8) -> i8
}) : () -> ()
