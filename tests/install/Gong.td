include "mlir/IR/OpBase.td"

def Gong_Dialect : Dialect { let name = "gong"; }

def Gong_StrikeOp : Op<Gong_Dialect, "strike"> {
  let arguments = (ins AnyInteger:$times);
  let assemblyFormat = "$times attr-dict `:` type($times)";
  let hasVerifier = 1;
}
