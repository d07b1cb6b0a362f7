#ifndef MY_OPS_TD
#define MY_OPS_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def My_Dialect : Dialect {
  let name = "my";
  let cppNamespace = "::my";
  let summary = "The layers of a small neural network";
  let description = [{
    Any size may be `?`. Sizes that must agree are checked by the verifier where the types give
    them, and otherwise when the program runs.
  }];
}

def My_Tensor : RankedTensorOf<[F32, F64]>;
def My_Matrix : TensorRankOf<[F32, F64], [2]>;

// Pure lets the generic passes erase an op that is unused, and merge two that are alike.
class My_Op<string mnemonic, list<Trait> traits = []>
    : Op<My_Dialect, mnemonic, [Pure, SameOperandsAndResultElementType] # traits>;

def My_MatMulOp : My_Op<"matmul"> {
  let summary = "the product of two matrices";
  let arguments = (ins My_Matrix:$lhs, My_Matrix:$rhs);
  let results = (outs My_Matrix:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)";
  let hasVerifier = true;
}

def My_AddOp : My_Op<"add", [SameOperandsAndResultShape]> {
  let summary = "the sum of two tensors of one shape";
  let arguments = (ins My_Tensor:$lhs, My_Tensor:$rhs);
  let results = (outs My_Tensor:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)";
}

def My_ReluOp : My_Op<"relu", [SameOperandsAndResultShape]> {
  let summary = "a tensor with zeros in the place of its negative elements";
  let arguments = (ins My_Tensor:$input);
  let results = (outs My_Tensor:$result);
  let assemblyFormat = "$input attr-dict `:` type($input) `->` type($result)";
}

def My_LayerOp : My_Op<"layer"> {
  let summary = "a product, then a sum or a relu or both, all in one buffer";
  let description = "What `--my-fuse-operators` makes of the other ops.";
  let arguments = (ins My_Matrix:$lhs, My_Matrix:$rhs, Optional<My_Matrix>:$bias, UnitAttr:$relu);
  let results = (outs My_Matrix:$result);
  let assemblyFormat = [{
    $lhs `,` $rhs (`plus` $bias^)? (`relu` $relu^)? attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = true;
}

#endif
