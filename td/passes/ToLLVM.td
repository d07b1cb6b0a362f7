// The last step of lowering.
#ifndef ODS_TO_LLVM_TD
#define ODS_TO_LLVM_TD

include "mlir/Pass/PassBase.td"

def Ods_ConvertToLlvm : Pass<"convert-to-llvm"> {
  let summary = "Take func, arith, cf, ub, math, memref, vector and what is left of krnl to llvm";
  let description = [{
    An op of these dialects that cannot be converted is an error. Ops of other dialects stay, joined
    to the rest by casts. `llvm-ir.md` gives the types and the calling convention.
  }];
}

def Ods_ConvertScfToOpenmp : Pass<"convert-scf-to-openmp"> {
  let summary = "Run the outermost scf.parallel and scf.forall on OpenMP's threads";
  let description = [{
    Each loop becomes a function, and each thread runs it on an equal, contiguous share of the
    rounds. Reductions are joined in the order of the rounds. Tensors must be bufferized first, and
    `--lower-to-llvm` comes after. Link the program with libgomp or LLVM's libomp.
  }];
  let options = [
    Option<"numThreads", "num-threads", "int64_t", "0", "Threads in a team; 0 asks the runtime">,
  ];
}

#endif
