// RUN: ods-opt --canonicalize %s | FileCheck %s

func.func private @work(i32)

// CHECK-LABEL: @known
// CHECK-NEXT: return %arg1
func.func @known(%a: i32, %b: i32) -> i32 {
  %true = arith.constant true
  %seven = arith.constant 7 : i8
  cf.assert %true, "always"
  cf.cond_br %true, ^choose, ^exit(%a : i32)
^choose:
  cf.switch %seven : i8, [default: ^exit(%a : i32), 6: ^choose, 7: ^exit(%b : i32)]
^exit(%result: i32):
  return %result : i32
}

// CHECK-LABEL: @relays
// CHECK-NEXT: %0 = arith.select %arg0, %arg2, %arg1
// CHECK-NEXT: return %0
func.func @relays(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^second(%a, %b : i32, i32), ^exit(%a : i32)
^second(%x: i32, %y: i32):
  cf.br ^exit(%y : i32)
^exit(%result: i32):
  return %result : i32
}

// CHECK-LABEL: @asked_twice
// CHECK-NEXT: cf.cond_br
// CHECK-NOT: cf.cond_br
// CHECK: call @work(%arg1)
// CHECK-NOT: call
func.func @asked_twice(%c: i1, %a: i32, %b: i32) {
  cf.cond_br %c, ^again, ^exit
^again:
  cf.cond_br %c, ^yes, ^no
^yes:
  func.call @work(%a) : (i32) -> ()
  cf.br ^exit
^no:
  func.call @work(%b) : (i32) -> ()
  cf.br ^exit
^exit:
  return
}

// CHECK-LABEL: @idle_switch
// CHECK-NEXT: return
func.func @idle_switch(%n: i32) {
  cf.switch %n : i32, [default: ^exit, 1: ^exit]
^exit:
  return
}

// CHECK-LABEL: @spins
// CHECK: cf.br
func.func @spins(%c: i1) {
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}

// The loop's blocks merge, and its counter feeds itself, before they are found unreachable.
// CHECK-LABEL: @dead_loop
// CHECK-NEXT: return
func.func @dead_loop(%start: i32, %c: i1) {
  %false = arith.constant false
  %one = arith.constant 1 : i32
  cf.cond_br %false, ^header(%start : i32), ^exit
^header(%i: i32):
  %half = arith.addi %i, %one : i32
  func.call @work(%half) : (i32) -> ()
  cf.cond_br %c, ^latch, ^exit
^latch:
  %next = arith.addi %half, %one : i32
  cf.br ^header(%next : i32)
^exit:
  return
}
