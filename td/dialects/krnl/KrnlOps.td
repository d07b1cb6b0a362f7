// The krnl dialect: what a C library or a model's runtime provides, and by inclusion the rest.
#ifndef ODS_KRNL_OPS_TD
#define ODS_KRNL_OPS_TD

include "dialects/krnl/KrnlLoops.td"
include "dialects/krnl/KrnlMemory.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

// Functions of floats, and of vectors of them

defvar Krnl_Floats = AnyTypeOf<[AnyFloat, FixedVectorOfNonZeroRankOf<[AnyFloat]>]>;

class Krnl_MathOp<string mnemonic, string what>
    : Krnl_Op<mnemonic, [Pure, Elementwise, SameOperandsAndResultType]> {
  let summary = what;
  let arguments = (ins Krnl_Floats:$in);
  let results = (outs Krnl_Floats:$out);
}

def KrnlAcosOp : Krnl_MathOp<"acos", "the angle that has this cosine">;
def KrnlAsinOp : Krnl_MathOp<"asin", "the angle that has this sine">;
def KrnlAtanOp : Krnl_MathOp<"atan", "the angle that has this tangent">;
def KrnlAcoshOp : Krnl_MathOp<"acosh", "the inverse of cosh">;
def KrnlAsinhOp : Krnl_MathOp<"asinh", "the inverse of sinh">;
def KrnlAtanhOp : Krnl_MathOp<"atanh", "the inverse of tanh">;
def KrnlErfOp : Krnl_MathOp<"erf", "the error function">;
def KrnlTanOp : Krnl_MathOp<"tan", "the tangent of an angle in radians">;
def KrnlRoundEvenOp : Krnl_MathOp<"round_even", "the nearest whole number; of two, the even one">;

class Krnl_TestOp<string mnemonic, string what> : Krnl_Op<mnemonic, [
    Pure, Elementwise,
    TypesMatchWith<"the result has a bool for each float", "in", "out",
        "ods_type_with_element($_self, ods_integer_type(ods_type_context($_self), 1))">]> {
  let summary = what;
  let arguments = (ins Krnl_Floats:$in);
  let results = (outs BoolLike:$out);
}

def KrnlIsInfOp : Krnl_TestOp<"isinf", "whether a float is an infinity of either sign">;
def KrnlIsNaNOp : Krnl_TestOp<"isnan", "whether a float is a NaN">;

// Strings

def KrnlStrlenOp : Krnl_Op<"strlen", [Pure]> {
  let summary = "how many bytes a string has before its NUL";
  let arguments = (ins Krnl_StringType:$str);
  let results = (outs I64:$res);
}

def KrnlStrncmpOp : Krnl_Op<"strncmp", [Pure]> {
  let summary = "orders two strings by their first bytes, as C's function does";
  let arguments = (ins Krnl_StringType:$str1, Krnl_StringType:$str2, I64:$len);
  let results = (outs I32:$res);
}

def KrnlFindIndexOp : Krnl_Op<"find_index", [MemRefsNormalizable]> {
  let summary = "looks a key up by perfect hashing";
  let description = [{
    `G` and `V` are the two levels of a table with `len` keys. Any other key also gives some index,
    so the caller compares what it finds there.
  }];
  let arguments = (ins AnyTypeOf<[Krnl_StringType, I64]>:$input, Krnl_Reads<MemRefOf<[I32]>>:$G,
                       Krnl_Reads<MemRefOf<[I32]>>:$V, I32:$len);
  let results = (outs Index:$index);
}

// Sequences: memrefs of memrefs, which own their elements

defvar Krnl_Sequence = MemRefOf<[AnyRankedOrUnrankedMemRef]>;

def KrnlSeqAllocOp : Krnl_Op<"seqalloc", [MemRefsNormalizable]> {
  let summary = "makes a sequence with nothing in its places";
  let arguments = (ins Variadic<Index>:$length);
  let results = (outs Res<Krnl_Sequence, "", [MemAlloc]>:$output);
}

def KrnlSeqDeallocOp : Krnl_Op<"seqdealloc", [MemRefsNormalizable]> {
  let summary = "frees a sequence and its elements";
  let arguments = (ins Krnl_Sequence:$input_sequence);
}

def KrnlSeqExtractOp : Krnl_Op<"seqextract", [MemRefsNormalizable]> {
  let summary = "an element of a sequence: a copy to own or, if `copy` is 0, the element itself";
  let arguments = (ins Krnl_Sequence:$seq, Index:$index, DefaultValuedAttr<UI1Attr, "1">:$copy);
  let results = (outs AnyRankedOrUnrankedMemRef:$output);
}

def KrnlSeqStoreOp : Krnl_Op<"seqstore", [MemRefsNormalizable]> {
  let summary = "puts a copy of a memref in a sequence";
  let arguments = (ins AnyRankedOrUnrankedMemRef:$input, Krnl_Sequence:$seq, Index:$index);
}

// Output

def KrnlPrintOp : Krnl_Op<"print", [MemRefsNormalizable]> {
  let summary = "prints text, and perhaps a value in it";
  let description = [{
    The format is that of C's `printf`. A float is passed as a double, and an integer narrower than
    32 bits as an int.

    ```mlir
    func.func @report(%loss: f32) {
      "krnl.print"(%loss) {format = "loss %.3f\n"} : (f32) -> ()
      return
    }
    ```
  }];
  let arguments = (ins StrAttr:$format, Optional<AnyType>:$input);
}

def KrnlPrintTensorOp : Krnl_Op<"print_tensor", [MemRefsNormalizable]> {
  let summary = "prints a message about a memref";
  let description = [{
    In the message, `%s` stands for the shape, `%t` for the element type and `%d` for the elements,
    a row to a line. `%e` ends it without the newline that otherwise follows.

    ```mlir
    func.func @inspect(%scores: memref<?x10xf32>) {
      "krnl.print_tensor"(%scores) {msg = "scores, %s of %t:\n%d%e"} : (memref<?x10xf32>) -> ()
      return
    }
    ```
  }];
  let arguments = (ins StrAttr:$msg, AnyMemRef:$input);
}

// A model's runtime

def KrnlEntryPointOp : Krnl_Op<"entry_point"> {
  let summary = "marks the function that runs a model";
  let description = "Its attributes are `func`, `numInputs`, `numOutputs` and `signature`.";
}

def KrnlCallOp : Krnl_Op<"call"> {
  let summary = "calls a function of the runtime, which writes to the first numOfOutput parameters";
  let arguments = (ins StrAttr:$funcName, DefaultValuedAttr<SI64Attr, "1">:$numOfOutput,
                       Variadic<AnyType>:$parameters);
  let results = (outs Variadic<AnyType>:$returnValue);
}

def KrnlNoneOp : Krnl_Op<"noValue", [Pure]> {
  let summary = "stands for a parameter that is left out";
  let arguments = (ins UnitAttr:$value);
  let results = (outs NoneType:$none_val);
}

def KrnlRandomNormalOp : Krnl_Op<"random_normal", [MemRefsNormalizable]> {
  let summary = "fills a memref with samples of a normal distribution";
  let arguments = (ins Krnl_Writes<>:$output, Index:$numberOfValues, AnyFloat:$mean,
                       AnyFloat:$scale, AnyFloat:$seed);
}

def KrnlInstrumentInitOp : Krnl_Op<"runtime_instrument_init"> {
  let summary = "starts the runtime's profiler";
  let arguments = (ins I64Attr:$tag);
}

def KrnlInstrumentOp : Krnl_Op<"runtime_instrument"> {
  let summary = "tells the runtime's profiler that an operator begins or ends";
  let arguments = (ins StrAttr:$opName, I64Attr:$tag, OptionalAttr<StrAttr>:$nodeName);
}

#endif
