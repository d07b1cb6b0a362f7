include "mlir/Pass/PassBase.td"

def Hello_ToAffine : Pass<"convert-hello-to-affine", "builtin.module"> {
  let summary = "Turn hello ops into globals, affine loops and calls of printf";
}

def Hello_Lower : Pipeline<"lower-hello", ["convert-hello-to-affine", "lower-to-llvm"]> {
  let summary = "Take a program that uses the hello dialect to llvm";
}
