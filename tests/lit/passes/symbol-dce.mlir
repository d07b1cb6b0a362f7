// RUN: ods-opt %s --allow-unregistered-dialect --symbol-dce --mlir-pass-statistics 2>%t \
// RUN:   | FileCheck %s --implicit-check-not=@dead
// RUN: FileCheck %s --check-prefix=COUNT < %t
// COUNT: 4 symbol-dce: num-dce'd

// CHECK: func private @called
func.func private @called()
// CHECK: func private @listed
func.func private @listed()
func.func private @dead_ping() {
  call @dead_pong() : () -> ()
  return
}
func.func private @dead_pong() {
  call @dead_ping() : () -> ()
  return
}
// CHECK: module @library
module @library attributes {sym_visibility = "private"} {
  // CHECK: func private @reached
  func.func private @reached()
  func.func private @dead_inner()
}
module @dead_library attributes {sym_visibility = "private"} {
  func.func private @unused()
}
// CHECK: func @main
func.func @main() {
  call @called() : () -> ()
  "t.table"() {entries = [{f = @listed}, @library::@reached]} : () -> ()
  return
}
