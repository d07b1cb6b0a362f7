// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

module {
  func.func @every_form(%arg0: index, %arg1: f32, %arg2: i1, %arg3: i32, %arg4: tensor<4xf32>) {
    scf.execute_region no_inline {
      scf.yield
    } {a}
    %0 = scf.execute_region -> f32 no_inline {
      scf.yield %arg1 : f32
    }
    scf.for unsigned %arg5 = %arg3 to %arg3 step %arg3  : i32 {
    } {a}
    %1 = scf.for %arg5 = %arg3 to %arg3 step %arg3 iter_args(%arg6 = %arg1) -> (f32)  : i32 {
      scf.yield %arg6 : f32
    }
    scf.if %arg2 {
    } else {
    } {a}
    scf.index_switch %arg0 {a} 
    case 1 {
      scf.yield
    }
    default {
    }
    scf.while : () -> () {
      scf.condition(%arg2)
    } do {
      scf.yield
    } attributes {a}
    %2 = scf.forall (%arg5) = (1) to (%arg0) step (2) shared_outs(%arg6 = %arg4) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
      } {b}
    } {a, mapping = []}
    scf.forall (%arg5) in (%arg0) {
    }
    scf.forall () in () {
    }
    scf.parallel (%arg5) = (%arg0) to (%arg0) step (%arg0) {
      scf.reduce 
    } {a}
    %3 = scf.parallel (%arg5) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> f32 {
      scf.reduce(%arg1 : f32) {
      ^bb0(%arg6: f32, %arg7: f32):
        scf.reduce.return %arg6 : f32
      } {a}
    }
    %4:2 = scf.while (%arg5 = %arg3) : (i32) -> (i32, f32) {
      scf.condition(%arg2) %arg5, %arg1 : i32, f32
    } do {
    ^bb0(%arg5: i32, %arg6: f32):
      scf.yield %arg5 : i32
    }
    %5 = scf.if %arg2 -> (i32) {
      scf.yield %arg3 : i32
    } else {
      scf.yield %4#0 : i32
    }
    %6 = scf.index_switch %arg0 -> i32 
    case -4 {
      scf.yield %arg3 : i32
    }
    default {
      scf.yield %5 : i32
    }
    return
  }
}
