// Several edges from one block to another, each with its own values.
// REQUIRES: lli
// RUN: ods-translate --mlir-to-llvmir %s | lli | FileCheck %s
// CHECK: 10 20 10 20 30

llvm.mlir.global private constant @format("%d %d %d %d %d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32

llvm.func @pick(%n: i32, %by_switch: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.mlir.constant(10 : i32) : i32
  %b = llvm.mlir.constant(20 : i32) : i32
  %c = llvm.mlir.constant(30 : i32) : i32
  llvm.cond_br %by_switch, ^switch, ^branch
^branch:
  %is_one = llvm.icmp "eq" %n, %one : i32
  llvm.cond_br %is_one, ^exit(%a : i32), ^exit(%b : i32)
^switch:
  llvm.switch %n : i32, ^exit(%c : i32) [1: ^exit(%a : i32), 2: ^exit(%b : i32), 1: ^exit(%c : i32)]
^never(%unset: i32):
  llvm.br ^exit(%unset : i32)
^exit(%result: i32):
  llvm.return %result : i32
}

llvm.func @main() -> i32 {
  %no = llvm.mlir.constant(false) : i1
  %yes = llvm.mlir.constant(true) : i1
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  %a = llvm.call @pick(%1, %no) : (i32, i1) -> i32
  %b = llvm.call @pick(%2, %no) : (i32, i1) -> i32
  %c = llvm.call @pick(%1, %yes) : (i32, i1) -> i32
  %d = llvm.call @pick(%2, %yes) : (i32, i1) -> i32
  %e = llvm.call @pick(%0, %yes) : (i32, i1) -> i32
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %count = llvm.call @printf(%format, %a, %b, %c, %d, %e) vararg(!llvm.func<i32 (ptr, ...)>)
      : (!llvm.ptr, i32, i32, i32, i32, i32) -> i32
  llvm.return %0 : i32
}
