// RUN: ods-opt --canonicalize %s | FileCheck %s

func.func private @use(index)

// CHECK-LABEL: @known_choices
// CHECK-NEXT: call @use(%arg1)
// CHECK-NEXT: call @use(%arg0)
// CHECK-NEXT: return %arg1
func.func @known_choices(%a: index, %b: index) -> index {
  %no = arith.constant false
  %two = arith.constant 2 : index
  scf.if %no { func.call @use(%a) : (index) -> () } else { func.call @use(%b) : (index) -> () }
  scf.if %no { func.call @use(%a) : (index) -> () }
  scf.execute_region { func.call @use(%a) : (index) -> ()  scf.yield }
  %r = scf.index_switch %two -> index
  case 1 { scf.yield %a : index } case 2 { scf.yield %b : index } default { scf.yield %a : index }
  return %r : index
}

// CHECK-LABEL: @branch_results
// CHECK-NEXT: %[[CHOSEN:.*]] = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT:   call @use
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %[[CHOSEN]]
func.func @branch_results(%c: i1, %a: index, %b: index) -> (index, index) {
  %r:3 = scf.if %c -> (index, index, index) {
    func.call @use(%a) : (index) -> ()
    scf.yield %a, %a, %b : index, index, index
  } else {
    scf.yield %a, %b, %a : index, index, index
  }
  return %r#0, %r#1 : index, index
}

// From -1 to 1 is one trip if signed, and none if not.
// CHECK-LABEL: @trips
// CHECK-NEXT: %[[FIRST:.*]] = arith.constant -1 : i8
// CHECK-NEXT: return %[[FIRST]], %arg0
func.func @trips(%x: i8) -> (i8, i8) {
  %from = arith.constant -1 : i8
  %to = arith.constant 1 : i8
  %by = arith.constant 2 : i8
  %once = scf.for %i = %from to %to step %by iter_args(%a = %x) -> i8 : i8 { scf.yield %i : i8 }
  %never = scf.for unsigned %i = %from to %to step %by iter_args(%a = %x) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %once, %never : i8, i8
}

// The loop may make no trip, so its last result is not simply %y.
// CHECK-LABEL: @carried
// CHECK-NEXT: %[[LAST:.*]] = scf.for {{.*}} iter_args(%{{[a-z0-9]*}} = %arg1) -> (index)
// CHECK-NEXT:   call @use(%arg1)
// CHECK-NEXT:   scf.yield %arg2
// CHECK:      return %arg1, %[[LAST]]
func.func @carried(%n: index, %x: index, %y: index) -> (index, index) {
  %r:3 = scf.for %i = %x to %n step %n iter_args(%same = %x, %idle = %x, %last = %x)
      -> (index, index, index) {
    func.call @use(%same) : (index) -> ()
    scf.yield %same, %i, %y : index, index, index
  }
  return %r#0, %r#2 : index, index
}

// CHECK-LABEL: @other_loops
// CHECK-NEXT: call @use(%arg0)
// CHECK-NEXT: scf.forall (%{{.*}}) in (6)
// CHECK-NOT: scf.parallel
// CHECK: return %arg0
func.func @other_loops(%n: index) -> index {
  %no = arith.constant false
  %six = arith.constant 6 : index
  %r = scf.while (%a = %n) : (index) -> index {
    func.call @use(%a) : (index) -> ()
    scf.condition(%no) %a : index
  } do {
  ^body(%b: index):
    scf.yield %six : index
  }
  scf.forall (%i) in (%six) { func.call @use(%i) : (index) -> () }
  scf.parallel (%i) = (%n) to (%n) step (%six) { func.call @use(%i) : (index) -> () }
  return %r : index
}
