// The intrinsics that do for scalable vectors what constants and shuffles do for fixed ones.
#ifndef ODS_LLVM_SCALABLE_TD
#define ODS_LLVM_SCALABLE_TD

include "dialects/llvm/LLVMIntrinsics.td"

def LLVM_StepVectorOp : LLVM_Intrinsic<"stepvector", "the lanes 0, 1, 2 and so on", [LLVM_ByResult],
    (ins), (outs LLVM_VectorOf<AnySignlessInteger>:$res), [Pure]> {
  let description = LLVM_Example<"Calls `llvm.stepvector`.", "",
                                 "%lanes = llvm.intr.stepvector : vector<[2]xi16>">.result;
  let assemblyFormat = "attr-dict `:` type($res)";
}

def LLVM_VectorInsertOp : LLVM_Intrinsic<"vector.insert", "replaces a run of lanes",
    [LLVM_ByResult, LLVM_By1], (ins LLVM_AnyVector:$dstvec, LLVM_AnyVector:$srcvec, I64Attr:$pos),
    (outs LLVM_AnyVector:$res),
    [Pure, AllTypesMatch<["dstvec", "res"]>, AllElementTypesMatch<["srcvec", "res"]>]> {
  let description = LLVM_Sample<"The position is a multiple of the run's length.",
      ["vector<2xi8>", "vector<[4]xi8>"], "%r = llvm.intr.vector.insert ",
      "[2] : vector<2xi8> into vector<[4]xi8>">.result;
  let assemblyFormat =
      "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)";
}

def LLVM_VectorExtractOp : LLVM_Intrinsic<"vector.extract", "takes out a run of lanes",
    [LLVM_ByResult, LLVM_By0], (ins LLVM_AnyVector:$srcvec, I64Attr:$pos),
    (outs LLVM_AnyVector:$res), [Pure, AllElementTypesMatch<["srcvec", "res"]>]> {
  let description = LLVM_Sample<"The position is a multiple of the run's length.",
      ["vector<[4]xi8>"], "%r = llvm.intr.vector.extract ",
      "[2] : vector<2xi8> from vector<[4]xi8>">.result;
  let assemblyFormat = "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)";
}

def LLVM_InterleaveOp : LLVM_Intrinsic<"vector.interleave2", "takes lanes from two vectors in turn",
    [LLVM_ByResult], (ins LLVM_AnyVector:$vec1, LLVM_AnyVector:$vec2), LLVM_Res,
    [Pure, AllTypesMatch<["vec1", "vec2"]>]> {
  let description = LLVM_Generic<"vector.interleave2", ["vector<[2]xi8>", "vector<[2]xi8>"],
                                 "vector<[4]xi8>">.result;
}

def LLVM_DeinterleaveOp : LLVM_Intrinsic<"vector.deinterleave2",
    "parts the even lanes from the odd ones", [LLVM_By0], (ins LLVM_AnyVector:$vec), LLVM_Res,
    [Pure]> {
  let description = LLVM_Generic<"vector.deinterleave2", ["vector<[4]xi8>"],
                                 "!llvm.struct<(vector<[2]xi8>, vector<[2]xi8>)>">.result;
}

#endif
