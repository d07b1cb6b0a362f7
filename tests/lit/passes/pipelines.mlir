// RUN: ods-opt %s --pass-pipeline='builtin.module(func.func(canonicalize,cse))' \
// RUN:   --mlir-print-ir-before-all --mlir-print-ir-after-all --mlir-timing 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=LOG < %t
// LOG: IR Dump Before canonicalize
// LOG: arith.addi
// LOG: IR Dump After canonicalize
// LOG-NOT: arith.addi
// LOG: IR Dump After cse
// LOG: us canonicalize

// RUN: ods-opt %s --canonicalize --debug-only=greedy-rewriter 2>&1 | FileCheck %s --check-prefix=TRACE
// TRACE: 'arith.addi' at {{.*}}: fold: applied

// RUN: not ods-opt %s --pass-pipeline='builtin.module(cse, canonicalise)' 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: <pipeline>:1:21: error: unknown pass 'canonicalise'; did you mean 'canonicalize'?
// TYPO-NEXT: builtin.module(cse, canonicalise)

// RUN: ods-opt --help | FileCheck %s --check-prefix=HELP
// HELP: --inline
// HELP-NEXT: max-ops

// CHECK: %c42_i8 = arith.constant 42 : i8
// CHECK-NEXT: return %c42_i8
func.func @answer() -> i8 {
  %half = arith.constant 21 : i8
  %whole = arith.addi %half, %half : i8
  return %whole : i8
}
