// A division leaves a loop that may not run only if it cannot trap.
// RUN: ods-opt --loop-invariant-code-motion %s | FileCheck %s

// CHECK:      arith.divui %arg0, %c-1_i8
// CHECK-NEXT: arith.remsi %arg0, %c3_i8
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.divsi %arg0, %c-1_i8
// CHECK-NEXT: arith.remui %arg0, %arg0
func.func private @use(i8, i8, i8, i8)

func.func @divisions(%a: i8, %n: index) {
  %minus_one = arith.constant -1 : i8
  %three = arith.constant 3 : i8
  scf.for %i = %n to %n step %n {
    %0 = arith.divsi %a, %minus_one : i8
    %1 = arith.divui %a, %minus_one : i8
    %2 = arith.remui %a, %a : i8
    %3 = arith.remsi %a, %three : i8
    func.call @use(%0, %1, %2, %3) : (i8, i8, i8, i8) -> ()
  }
  return
}
