// The passes over scf and affine.
#ifndef ODS_LOOPS_TD
#define ODS_LOOPS_TD

include "mlir/Pass/PassBase.td"

def Ods_LowerAffine : Pass<"lower-affine"> {
  let summary = "Take affine to arith, scf, memref and vector";
}

def Ods_ConvertScfToCf : Pass<"convert-scf-to-cf"> {
  let summary = "Turn the regions of scf into blocks and branches";
  let description = [{
    The rounds of a parallel loop run in order. `scf.forall` must have no `shared_outs`.
  }];
}

#endif
