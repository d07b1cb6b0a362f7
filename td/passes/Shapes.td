// Shape inference.
#ifndef ODS_SHAPES_TD
#define ODS_SHAPES_TD

include "mlir/Pass/PassBase.td"

def Ods_ShapeInference : Pass<"shape-inference", "builtin.module"> {
  let summary = "Find the shapes of onnx ops' results";
  let description = [{
    A type keeps what it already says, and a contradiction is an error. Function signatures and
    calls follow; a MatMul also gives its operands the size that they share. A user of another
    dialect gets the old type, through `tensor.cast`.
  }];
}

#endif
