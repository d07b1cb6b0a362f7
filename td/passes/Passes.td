// Every shipped pass. The hook of `def Ods_Name` is ods_name_pass, in src/passes/.
include "Transforms.td"
include "Krnl.td"
include "Linalg.td"
include "Bufferize.td"
include "Loops.td"
include "Onnx.td"
include "Shapes.td"
include "ToLLVM.td"
include "Vector.td"

// Dead code goes first, since it need not have a lowering.
def Ods_LowerToLlvm : Pipeline<"lower-to-llvm", [
    "trivial-dce", "convert-krnl-to-affine", "convert-linalg-to-loops", "convert-vector-to-scf",
    "lower-affine", "convert-scf-to-cf", "convert-to-llvm", "reconcile-unrealized-casts"]> {
  let summary =
      "Take func, arith, cf, ub, math, memref, vector, scf, affine, linalg and krnl to llvm";
}
