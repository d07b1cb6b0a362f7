// The passes of the vector dialect.
#ifndef ODS_VECTOR_PASSES_TD
#define ODS_VECTOR_PASSES_TD

include "mlir/Pass/PassBase.td"

def Ods_ConvertVectorToScf : Pass<"convert-vector-to-scf"> {
  let summary = "Rewrite vector ops into ones on single rows, and loops";
  let description = [{
    What is left has a counterpart in LLVM. Products, reductions, transposes, slices, masks and
    accesses are unrolled a row at a time, so the code grows with the vector. A transfer becomes
    plain or masked loads and stores where its rows are contiguous, and `scf` loops elsewhere.

    These stay as they are: transfers on tensors or between different element types, vectors of more
    than 2^20 elements, vectors that are scalable in a dimension but the last, and ops that move
    elements within a scalable row.
  }];
}

#endif
