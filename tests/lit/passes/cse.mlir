// RUN: ods-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// CHECK-LABEL: @commutes
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1
// CHECK-NEXT: %2 = arith.subi %arg1, %arg0
// CHECK-NEXT: return %0, %0, %1, %2
func.func @commutes(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %dead = arith.muli %a, %b : i8
  %x = arith.addi %a, %b : i8
  %y = arith.addi %b, %a : i8
  %p = arith.subi %a, %b : i8
  %q = arith.subi %b, %a : i8
  return %x, %y, %p, %q : i8, i8, i8, i8
}

// CHECK-LABEL: @branches
// CHECK: %[[TOP:.*]] = arith.xori
// CHECK: ^bb1:
// CHECK-NEXT: arith.ori
// CHECK: ^bb2:
// CHECK-NEXT: %[[OWN:.*]] = arith.ori
// CHECK-NEXT: "t.use"(%[[OWN]], %[[TOP]])
func.func @branches(%a: i1, %b: i1) {
  %top = arith.xori %a, %b : i1
  cf.cond_br %top, ^left, ^join
^left:
  %l = arith.ori %a, %b : i1
  "t.use"(%l) : (i1) -> ()
  cf.br ^join
^join:
  %j = arith.ori %a, %b : i1
  %again = arith.xori %a, %b : i1
  "t.use"(%j, %again) : (i1, i1) -> ()
  return
}

// CHECK-LABEL: @reads
// CHECK-NEXT: %0 = memref.load
// CHECK-NEXT: memref.store
// CHECK-NEXT: %1 = memref.load
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: "t.use"(%0, %0, %1, %alloc, %alloc_0)
func.func @reads(%m: memref<i8>, %v: i8) {
  %first = memref.load %m[] : memref<i8>
  %second = memref.load %m[] : memref<i8>
  memref.store %v, %m[] : memref<i8>
  %third = memref.load %m[] : memref<i8>
  %one = memref.alloc() : memref<i8>
  %other = memref.alloc() : memref<i8>
  "t.use"(%first, %second, %third, %one, %other) : (i8, i8, i8, memref<i8>, memref<i8>) -> ()
  return
}

// An unknown op may be isolated from above.
// CHECK-LABEL: @walls
// CHECK-COUNT-2: arith.constant 9
func.func @walls() -> i8 {
  %outer = arith.constant 9 : i8
  "t.holder"() ({
    %inner = arith.constant 9 : i8
    "t.use"(%inner) : (i8) -> ()
  }) : () -> ()
  return %outer : i8
}
