// The pass over krnl.
#ifndef ODS_KRNL_PASSES_TD
#define ODS_KRNL_PASSES_TD

include "mlir/Pass/PassBase.td"

def Ods_ConvertKrnlToAffine : Pass<"convert-krnl-to-affine"> {
  let summary = "Carry out krnl's schedules, and take its loops and kernels to affine";
  let description = [{
    A loop or an access whose operands affine does not allow goes to scf or memref instead. What
    `--convert-to-llvm` takes, such as `krnl.global`, stays. `krnl.md` has the rules.
  }];
}

#endif
