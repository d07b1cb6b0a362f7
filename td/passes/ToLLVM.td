// The last step of lowering.
#ifndef ODS_TO_LLVM_TD
#define ODS_TO_LLVM_TD

include "mlir/Pass/PassBase.td"

def Ods_ConvertToLlvm : Pass<"convert-to-llvm"> {
  let summary = "Take func, arith, cf, ub, math, memref and vector to llvm";
  let description = [{
    An op of these dialects that cannot be converted is an error. Ops of other dialects stay, joined
    to the rest by casts. `llvm-ir.md` gives the types and the calling convention.
  }];
}

#endif
