// The pass over onnx, after shape inference.
#ifndef ODS_ONNX_PASSES_TD
#define ODS_ONNX_PASSES_TD

include "mlir/Pass/PassBase.td"

def Ods_ConvertOnnxToKrnl : Pass<"convert-onnx-to-krnl", "builtin.module"> {
  let summary = "Take onnx's operators to loops over memrefs";
  let description = [{
    Ranks must be known, so run `--shape-inference` first. `onnx.md` lists the operators.
  }];
  let options = [Option<"parallel", "parallel", "bool", "false", "Make the large loops parallel">];
}

#endif
