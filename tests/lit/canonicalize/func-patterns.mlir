// RUN: ods-opt --canonicalize %s | FileCheck %s

func.func private @split(i8, f32) -> (i1, f64)

// CHECK-LABEL: @calls
// CHECK-NEXT: %0:2 = call @split(%arg0, %arg1) : (i8, f32) -> (i1, f64)
// CHECK-NEXT: call_indirect %arg2()
// CHECK-NEXT: return %0#1
func.func @calls(%x: i8, %y: f32, %unknown: () -> ()) -> f64 {
  %known = constant @split : (i8, f32) -> (i1, f64)
  %0:2 = call_indirect %known(%x, %y) : (i8, f32) -> (i1, f64)
  call_indirect %unknown() : () -> ()
  return %0#1 : f64
}
