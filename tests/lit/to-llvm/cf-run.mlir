// REQUIRES: lli
// RUN: ods-opt --convert-to-llvm %s | ods-translate --mlir-to-llvmir > %t.ll
// RUN: not --crash lli %t.ll | FileCheck %s

// CHECK: {{^}}the count is 100%{{$}}
func.func @main() -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %most = arith.constant 100 : index
  cf.br ^count(%zero : index)
^count(%i: index):
  %is_small = arith.cmpi ule, %i, %most : index
  cf.assert %is_small, "the count ran over"
  %is_short = arith.cmpi ne, %i, %most : index
  cf.assert %is_short, "the count is 100%"
  %next = arith.addi %i, %one : index
  %byte = arith.index_cast %next : index to i8
  cf.switch %byte : i8, [default: ^count(%next : index), 7: ^count(%most : index), -1: ^never]
^never:
  ub.unreachable
}
