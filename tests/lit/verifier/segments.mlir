// RUN: ods-opt %s --split-input-file --verify-diagnostics --mlir-print-op-generic | FileCheck %s

// Segment sizes that are left out are all zero.
// CHECK: <{operandSegmentSizes = array<i32: 0, 0>}>
%cell = "memref.alloc"() : () -> memref<i8>

// -----

func.func @unsized(%n: index) {
  // expected-error @below {{'operandSegmentSizes' adds up to 0, but there are 1 values}}
  %row = "memref.alloc"(%n) : (index) -> memref<?xi8>
  return
}
