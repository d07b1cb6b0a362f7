// The intrinsics. This table also drives their translation: llvm.intr.NAME calls llvm.NAME, whose
// name goes on with the types listed in `mangled`. Its arguments are the operands, and then the
// integer attributes.
#ifndef ODS_LLVM_INTRINSICS_TD
#define ODS_LLVM_INTRINSICS_TD

include "dialects/llvm/LLVMAttrs.td"

def LLVM_ByResult : LLVM_Marker<"MangledByResult">;
foreach i = 0...2 in
def LLVM_By # i : LLVM_Marker<"MangledByOperand" # i>;

class LLVM_Intrinsic<string name, string words, list<Trait> mangled, dag inputs, dag outputs,
                     list<Trait> traits = []>
    : LLVM_Op<"intr." # name, words, !listconcat([LLVM_Marker<"Intrinsic">], mangled, traits)> {
  let arguments = inputs;
  let results = outputs;
}

defvar LLVM_Res = (outs LLVM_Type:$res);
defvar LLVM_CallLikeFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";

// Examples whose operands are %a, %b and so on.
class LLVM_Sample<string text, list<string> types, string before, string after> {
  list<string> names = !foreach(i, !range(types), "%" # !substr("abc", i, 1));
  string result = LLVM_Example<text,
      !interleave(!foreach(i, !range(types), names[i] # ": " # types[i]), ", "),
      before # !interleave(names, ", ") # after>.result;
}
class LLVM_CallLike<string name, list<string> types, string gives, string attrs = "",
                    string quote = "">
    : LLVM_Sample<"Calls `llvm." # name # "`.", types,
                  !if(!empty(gives), "", "%r = ") # quote # "llvm.intr." # name # quote # "(",
                  ")" # attrs # " : (" # !interleave(types, ", ") # ") -> " #
                  !if(!empty(gives), "()", gives)>;
class LLVM_Generic<string name, list<string> types, string gives, string attrs = "">
    : LLVM_CallLike<name, types, gives, !if(!empty(attrs), "", " <{" # attrs # "}>"), "\"">;

// Functions whose operands and result have one type

class LLVM_Function<string name, string words, int arity, Type type, string sample, dag flags>
    : LLVM_Intrinsic<name, words, [LLVM_ByResult],
                     !con(!dag(ins, !listsplat(type, arity),
                               !if(!eq(arity, 1), ["in"],
                                   !foreach(i, !range(arity), !substr("abc", i, 1)))), flags),
                     LLVM_Res, [Pure, SameOperandsAndResultType]> {
  let description = LLVM_CallLike<name, !listsplat(sample, arity), sample>.result;
  let assemblyFormat = LLVM_CallLikeFormat;
}
class LLVM_OfFloats<string name, string words, int arity = 1>
    : LLVM_Function<name, words, arity, LLVM_Floats, "f32", LLVM_FastmathArg>;
class LLVM_OfInts<string name, string words, int arity = 1>
    : LLVM_Function<name, words, arity, LLVM_Ints, "i32", (ins)>;

def LLVM_FAbsOp : LLVM_OfFloats<"fabs", "clears the sign">;
def LLVM_SqrtOp : LLVM_OfFloats<"sqrt", "the square root">;
def LLVM_ExpOp : LLVM_OfFloats<"exp", "e to a power">;
def LLVM_Exp2Op : LLVM_OfFloats<"exp2", "2 to a power">;
def LLVM_Exp10Op : LLVM_OfFloats<"exp10", "10 to a power">;
def LLVM_LogOp : LLVM_OfFloats<"log", "the natural logarithm">;
def LLVM_Log2Op : LLVM_OfFloats<"log2", "the logarithm to base 2">;
def LLVM_Log10Op : LLVM_OfFloats<"log10", "the logarithm to base 10">;
def LLVM_SinOp : LLVM_OfFloats<"sin", "the sine">;
def LLVM_CosOp : LLVM_OfFloats<"cos", "the cosine">;
def LLVM_TanOp : LLVM_OfFloats<"tan", "the tangent">;
def LLVM_ASinOp : LLVM_OfFloats<"asin", "the inverse sine">;
def LLVM_ACosOp : LLVM_OfFloats<"acos", "the inverse cosine">;
def LLVM_ATanOp : LLVM_OfFloats<"atan", "the inverse tangent">;
def LLVM_SinhOp : LLVM_OfFloats<"sinh", "the hyperbolic sine">;
def LLVM_CoshOp : LLVM_OfFloats<"cosh", "the hyperbolic cosine">;
def LLVM_TanhOp : LLVM_OfFloats<"tanh", "the hyperbolic tangent">;
def LLVM_FCeilOp : LLVM_OfFloats<"ceil", "rounds up">;
def LLVM_FFloorOp : LLVM_OfFloats<"floor", "rounds down">;
def LLVM_FTruncOp : LLVM_OfFloats<"trunc", "rounds towards zero">;
def LLVM_RoundOp : LLVM_OfFloats<"round", "rounds to nearest, halves away from zero">;
def LLVM_RoundEvenOp : LLVM_OfFloats<"roundeven", "rounds to nearest, halves to even">;
def LLVM_RintOp : LLVM_OfFloats<"rint", "rounds in the current mode">;
def LLVM_NearbyintOp : LLVM_OfFloats<"nearbyint", "rounds in the current mode, raising nothing">;
def LLVM_ATan2Op : LLVM_OfFloats<"atan2", "the angle of the point (b, a)", 2>;
def LLVM_PowOp : LLVM_OfFloats<"pow", "a to the power b", 2>;
def LLVM_CopySignOp : LLVM_OfFloats<"copysign", "a with the sign of b", 2>;
def LLVM_MaximumOp : LLVM_OfFloats<"maximum", "the greater, or NaN if either is", 2>;
def LLVM_MinimumOp : LLVM_OfFloats<"minimum", "the lesser, or NaN if either is", 2>;
def LLVM_MaxNumOp : LLVM_OfFloats<"maxnum", "the greater, passing over a NaN", 2>;
def LLVM_MinNumOp : LLVM_OfFloats<"minnum", "the lesser, passing over a NaN", 2>;
def LLVM_FMAOp : LLVM_OfFloats<"fma", "a * b + c, rounded once", 3>;
def LLVM_FMulAddOp : LLVM_OfFloats<"fmuladd", "a * b + c, rounded once or twice", 3>;

def LLVM_CtPopOp : LLVM_OfInts<"ctpop", "counts the set bits">;
def LLVM_BitReverseOp : LLVM_OfInts<"bitreverse", "reverses the bits">;
def LLVM_ByteSwapOp : LLVM_OfInts<"bswap", "reverses the bytes">;
def LLVM_SMaxOp : LLVM_OfInts<"smax", "the greater, as signed", 2>;
def LLVM_SMinOp : LLVM_OfInts<"smin", "the lesser, as signed", 2>;
def LLVM_UMaxOp : LLVM_OfInts<"umax", "the greater, as unsigned", 2>;
def LLVM_UMinOp : LLVM_OfInts<"umin", "the lesser, as unsigned", 2>;
def LLVM_FshlOp : LLVM_OfInts<"fshl", "the high half of a and b, joined and shifted left by c", 3>;
def LLVM_FshrOp : LLVM_OfInts<"fshr", "the low half of a and b, joined and shifted right by c", 3>;

// Other arithmetic

class LLVM_MayPoison<string name, string words, string flag, list<Trait> traits = []>
    : LLVM_Intrinsic<name, words, [LLVM_ByResult], !dag(ins, [LLVM_Ints, I1Attr], ["in", flag]),
                     LLVM_Res, [Pure] # traits> {
  let description = LLVM_Generic<name, ["i32"], "i32", flag # " = false">.result;
}
def LLVM_AbsOp : LLVM_MayPoison<"abs", "an integer's magnitude", "is_int_min_poison">;
def LLVM_CountLeadingZerosOp : LLVM_MayPoison<"ctlz", "counts the zeros above the highest set bit",
                                              "is_zero_poison", [SameOperandsAndResultType]>;
def LLVM_CountTrailingZerosOp : LLVM_MayPoison<"cttz", "counts the zeros below the lowest set bit",
                                               "is_zero_poison", [SameOperandsAndResultType]>;

def LLVM_PowIOp : LLVM_Intrinsic<"powi", "a float to a whole power", [LLVM_By0, LLVM_By1],
    !con((ins LLVM_Floats:$val, AnySignlessInteger:$power), LLVM_FastmathArg), LLVM_Res, [Pure]> {
  let description = LLVM_CallLike<"powi", ["f32", "i32"], "f32">.result;
  let assemblyFormat = LLVM_CallLikeFormat;
}

def LLVM_IsFPClassOp : LLVM_Intrinsic<"is.fpclass", "tests a float against a set of classes",
                                      [LLVM_By0], (ins LLVM_Floats:$in, I32Attr:$bit), LLVM_Res,
                                      [Pure]> {
  let description = LLVM_Generic<"is.fpclass", ["f32"], "i1", "bit = 3 : i32">.result;
}

foreach sign = ["S", "U"] in foreach verb = ["Add", "Sub", "Mul"] in {
  defvar name = !tolower(sign # verb) # ".with.overflow";
  def LLVM_ # sign # verb # WithOverflowOp
      : LLVM_Intrinsic<name, "`" # !tolower(verb) # "`, and whether it wrapped as " #
                             !if(!eq(sign, "S"), "signed", "unsigned"), [LLVM_By0],
                       (ins LLVM_Ints:$a, LLVM_Ints:$b), LLVM_Res,
                       [Pure, SameOperandsElementType]> {
    let description = LLVM_Generic<name, ["i8", "i8"], "!llvm.struct<(i8, i1)>">.result;
  }
}

// Vectors

class LLVM_Reduction<string name, string words, list<Trait> mangled, dag inputs>
    : LLVM_Intrinsic<"vector.reduce." # name, words, mangled, inputs, LLVM_Res,
                     [Pure, SameOperandsAndResultElementType]>;
class LLVM_ReduceInts<string name, string words>
    : LLVM_Reduction<name, words, [LLVM_By0], (ins LLVM_VectorOf<AnySignlessInteger>:$in)> {
  let description = LLVM_Generic<"vector.reduce." # name, ["vector<4xi8>"], "i8">.result;
}
class LLVM_ReduceFloats<string name, string words>
    : LLVM_Reduction<name, words, [LLVM_By0],
                     !con((ins LLVM_VectorOf<AnyFloat>:$in), LLVM_FastmathArg)> {
  let description = LLVM_CallLike<"vector.reduce." # name, ["vector<4xf32>"], "f32">.result;
  let assemblyFormat = LLVM_CallLikeFormat;
}
class LLVM_Accumulate<string name, string words>
    : LLVM_Reduction<name, words, [LLVM_By1],
          !con((ins AnyFloat:$start_value, LLVM_VectorOf<AnyFloat>:$input), LLVM_FastmathArg)> {
  let description = LLVM_Generic<"vector.reduce." # name, ["f32", "vector<4xf32>"], "f32">.result;
}

def LLVM_ReduceAddOp : LLVM_ReduceInts<"add", "the sum of the lanes">;
def LLVM_ReduceMulOp : LLVM_ReduceInts<"mul", "the product of the lanes">;
def LLVM_ReduceAndOp : LLVM_ReduceInts<"and", "the bits set in every lane">;
def LLVM_ReduceOrOp : LLVM_ReduceInts<"or", "the bits set in any lane">;
def LLVM_ReduceXorOp : LLVM_ReduceInts<"xor", "the bits set in an odd number of lanes">;
def LLVM_ReduceSMaxOp : LLVM_ReduceInts<"smax", "the greatest lane, as signed">;
def LLVM_ReduceSMinOp : LLVM_ReduceInts<"smin", "the least lane, as signed">;
def LLVM_ReduceUMaxOp : LLVM_ReduceInts<"umax", "the greatest lane, as unsigned">;
def LLVM_ReduceUMinOp : LLVM_ReduceInts<"umin", "the least lane, as unsigned">;
def LLVM_ReduceFMaxOp : LLVM_ReduceFloats<"fmax", "the greatest lane, passing over NaNs">;
def LLVM_ReduceFMinOp : LLVM_ReduceFloats<"fmin", "the least lane, passing over NaNs">;
def LLVM_ReduceFMaximumOp : LLVM_ReduceFloats<"fmaximum", "the greatest lane, or NaN if any is">;
def LLVM_ReduceFMinimumOp : LLVM_ReduceFloats<"fminimum", "the least lane, or NaN if any is">;
def LLVM_ReduceFAddOp : LLVM_Accumulate<"fadd", "adds each lane in turn to a start value">;
def LLVM_ReduceFMulOp : LLVM_Accumulate<"fmul", "multiplies a start value by each lane in turn">;

def LLVM_VScaleOp : LLVM_Intrinsic<"vscale", "the factor of scalable vectors", [LLVM_ByResult],
                                   (ins), LLVM_Res> {
  let description = LLVM_Generic<"vscale", [], "i64">.result;
}

// Masked accesses. Their `alignment` is passed right after the address.

defvar LLVM_Address = LLVM_PointerType;
defvar LLVM_Addresses = LLVM_VectorOf<LLVM_PointerType>;

class LLVM_MaskedRead<string name, string words, dag inputs, string address>
    : LLVM_Intrinsic<"masked." # name, words, [LLVM_ByResult, LLVM_By0], inputs,
                     (outs LLVM_AnyVector:$res)> {
  let description = LLVM_Sample<"The other lanes come from `pass_thru`, or are poison.",
      [address, "vector<4xi1>"], "%r = llvm.intr.masked." # name # " ",
      " {alignment = 4 : i32} : (" # address # ", vector<4xi1>) -> vector<4xf32>">.result;
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
}
def LLVM_MaskedLoadOp : LLVM_MaskedRead<"load", "reads the lanes that a mask selects",
    (ins LLVM_Address:$data, LLVM_Mask:$mask, Optional<LLVM_AnyVector>:$pass_thru,
         I32Attr:$alignment, UnitAttr:$nontemporal), "!llvm.ptr">;
def LLVM_MaskedGatherOp : LLVM_MaskedRead<"gather", "reads each selected lane at its own address",
    (ins LLVM_Addresses:$ptrs, LLVM_Mask:$mask, Optional<LLVM_AnyVector>:$pass_thru,
         I32Attr:$alignment), "vector<4x!llvm.ptr>">;

class LLVM_MaskedWrite<string name, string words, Type type, string operand, string address>
    : LLVM_Intrinsic<"masked." # name, words, [LLVM_By0, LLVM_By1],
                     !dag(ins, [LLVM_AnyVector, type, LLVM_Mask, I32Attr],
                          ["value", operand, "mask", "alignment"]), (outs)> {
  let description = LLVM_Sample<"The other lanes touch no memory.",
      ["vector<4xf32>", address, "vector<4xi1>"], "llvm.intr.masked." # name # " ",
      " {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into " # address>.result;
  let assemblyFormat = "$value `,` $" # operand # " `,` $mask attr-dict `:` type($value) `,` " #
                       "type($mask) `into` qualified(type($" # operand # "))";
}
def LLVM_MaskedStoreOp : LLVM_MaskedWrite<"store", "writes the lanes that a mask selects",
                                          LLVM_Address, "data", "!llvm.ptr">;
def LLVM_MaskedScatterOp
    : LLVM_MaskedWrite<"scatter", "writes each selected lane at its own address",
                       LLVM_Addresses, "ptrs", "vector<4x!llvm.ptr>">;

def LLVM_ExpandLoadOp : LLVM_Intrinsic<"masked.expandload",
    "reads adjacent elements into the selected lanes", [LLVM_ByResult],
    !con((ins LLVM_Address:$ptr, LLVM_Mask:$mask, LLVM_AnyVector:$passthru), LLVM_SignatureAttrs),
    LLVM_Res> {
  let description = LLVM_Generic<"masked.expandload", ["!llvm.ptr", "vector<4xi1>", "vector<4xi8>"],
                                 "vector<4xi8>">.result;
}

def LLVM_CompressStoreOp : LLVM_Intrinsic<"masked.compressstore",
    "writes the selected lanes to adjacent elements", [LLVM_By0],
    !con((ins LLVM_AnyVector:$value, LLVM_Address:$ptr, LLVM_Mask:$mask), LLVM_SignatureAttrs),
    (outs)> {
  let description =
      LLVM_Generic<"masked.compressstore", ["vector<4xi8>", "!llvm.ptr", "vector<4xi1>"],
                   "">.result;
}

// Memory

class LLVM_BulkWrite<string name, string words, list<Trait> mangled, dag source, string sample>
    : LLVM_Intrinsic<name, words, mangled,
                     !con((ins Arg<LLVM_Address, "", [MemWrite]>:$dst), source,
                          (ins AnySignlessInteger:$len, I1Attr:$isVolatile), LLVM_AccessNotes,
                          LLVM_SignatureAttrs), (outs)> {
  let description =
      LLVM_Generic<name, ["!llvm.ptr", sample, "i64"], "", "isVolatile = false">.result;
}
class LLVM_Copy<string name, string words>
    : LLVM_BulkWrite<name, words, [LLVM_By0, LLVM_By1, LLVM_By2],
                     (ins Arg<LLVM_Address, "", [MemRead]>:$src), "!llvm.ptr">;

def LLVM_MemcpyOp : LLVM_Copy<"memcpy", "copies bytes between places that do not overlap">;
def LLVM_MemmoveOp : LLVM_Copy<"memmove", "copies bytes between places that may overlap">;
def LLVM_MemsetOp : LLVM_BulkWrite<"memset", "fills memory with a byte", [LLVM_By0, LLVM_By2],
                                   (ins I8:$val), "i8">;

def LLVM_PrefetchOp : LLVM_Intrinsic<"prefetch", "hints that memory will soon be used", [LLVM_By0],
    (ins LLVM_Address:$addr, I32Attr:$rw, I32Attr:$hint, I32Attr:$cache), (outs)> {
  let description = LLVM_Generic<"prefetch", ["!llvm.ptr"], "",
                                 "rw = 0 : i32, hint = 3 : i32, cache = 1 : i32">.result;
}

let description = LLVM_Example<"Restoring frees what `llvm.alloca` has reserved since saving.", "",
    "%top = llvm.intr.stacksave : !llvm.ptr\n  llvm.intr.stackrestore %top : !llvm.ptr">.result in {
  let assemblyFormat = "attr-dict `:` qualified(type($res))" in
  def LLVM_StackSaveOp : LLVM_Intrinsic<"stacksave", "the top of the stack", [], (ins), LLVM_Res>;

  let assemblyFormat = "$ptr attr-dict `:` qualified(type($ptr))" in
  def LLVM_StackRestoreOp
      : LLVM_Intrinsic<"stackrestore", "goes back to an earlier top of the stack",
                       [], (ins LLVM_Address:$ptr), (outs)>;
}

// Control

def LLVM_TrapOp : LLVM_Intrinsic<"trap", "stops the program", [], (ins), (outs)> {
  let description = LLVM_Example<"Calls `llvm.trap`.", "", "llvm.intr.trap">.result;
  let assemblyFormat = "attr-dict";
}

def LLVM_AssumeOp : LLVM_Intrinsic<"assume", "promises that a condition holds", [],
                                   !con((ins I1:$cond), LLVM_Bundles), (outs)> {
  let description =
      LLVM_Example<"If the condition is the constant true, bundles may make the promises.",
      "%p: !llvm.ptr", "%c = llvm.mlir.constant(true) : i1\n  " #
      [{llvm.intr.assume %c ["nonnull"(%p : !llvm.ptr)] : i1}]>.result;
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

#endif
