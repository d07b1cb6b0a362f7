// The instructions that compute a value from others.
#ifndef ODS_LLVM_ARITHMETIC_TD
#define ODS_LLVM_ARITHMETIC_TD

include "dialects/llvm/LLVMAttrs.td"

// An op's optional flags: the argument, and the syntax before and after the operands.
class LLVM_Flags<dag flags, string prefix = "", string suffix = ""> {
  dag argument = flags;
  string before = prefix;
  string after = suffix;
}
class LLVM_Promise<string keyword, string name>
    : LLVM_Flags<!dag(ins, [UnitAttr], [name]), "(`" # keyword # "` $" # name # "^)? ">;

def LLVM_Plain : LLVM_Flags<(ins)>;
def LLVM_Fast : LLVM_Flags<LLVM_FastmathArg>;
def LLVM_Exact : LLVM_Promise<"exact", "isExact">;
def LLVM_Disjoint : LLVM_Promise<"disjoint", "isDisjoint">;
def LLVM_NonNegative : LLVM_Promise<"nneg", "nonNeg">;
def LLVM_MayWrap : LLVM_Flags<
    (ins DefaultValuedProp<EnumProp<LLVM_Overflow>, "ODS_LLVM_OVERFLOW_FLAGS_NONE">:$overflowFlags),
    "", " (`overflow` `<` $overflowFlags^ `>`)?">;

// Two operands

class LLVM_BinaryOp<string mnemonic, string words, Type type, string sample, LLVM_Flags flags,
                    list<Trait> traits>
    : LLVM_Op<mnemonic, words, [SameOperandsAndResultType, LLVM_Marker<"Binary">] # traits> {
  let description = LLVM_Example<"On vectors it works lane by lane.", "%x: " # sample,
                                 "%y = llvm." # mnemonic # " %x, %x : " # sample>.result;
  let arguments = !con((ins type:$lhs, type:$rhs), flags.argument);
  let results = (outs type:$res);
  let assemblyFormat = flags.before # "$lhs `,` $rhs" # flags.after # " attr-dict `:` type($res)";
}
class LLVM_IntOp<string mnemonic, string words, LLVM_Flags flags = LLVM_Plain,
                 list<Trait> traits = [Pure]>
    : LLVM_BinaryOp<mnemonic, words, LLVM_Ints, "i32", flags, traits>;
class LLVM_FloatOp<string mnemonic, string words>
    : LLVM_BinaryOp<mnemonic, words, LLVM_Floats, "f32", LLVM_Fast, [Pure]>;

def LLVM_AddOp : LLVM_IntOp<"add", "adds integers", LLVM_MayWrap, [Pure, Commutative]>;
def LLVM_SubOp : LLVM_IntOp<"sub", "subtracts integers", LLVM_MayWrap>;
def LLVM_MulOp : LLVM_IntOp<"mul", "multiplies integers", LLVM_MayWrap, [Pure, Commutative]>;
def LLVM_SDivOp : LLVM_IntOp<"sdiv", "divides signed integers", LLVM_Exact, [NoMemoryEffect]>;
def LLVM_UDivOp : LLVM_IntOp<"udiv", "divides unsigned integers", LLVM_Exact, [NoMemoryEffect]>;
def LLVM_SRemOp : LLVM_IntOp<"srem", "what `sdiv` leaves over", LLVM_Plain, [NoMemoryEffect]>;
def LLVM_URemOp : LLVM_IntOp<"urem", "what `udiv` leaves over", LLVM_Plain, [NoMemoryEffect]>;
def LLVM_AndOp : LLVM_IntOp<"and", "the bits set in both">;
def LLVM_OrOp : LLVM_IntOp<"or", "the bits set in either", LLVM_Disjoint>;
def LLVM_XOrOp : LLVM_IntOp<"xor", "the bits that differ">;
def LLVM_ShlOp : LLVM_IntOp<"shl", "shifts left", LLVM_MayWrap>;
def LLVM_LShrOp : LLVM_IntOp<"lshr", "shifts right, bringing in zeros", LLVM_Exact>;
def LLVM_AShrOp : LLVM_IntOp<"ashr", "shifts right, bringing in the sign", LLVM_Exact>;

def LLVM_FAddOp : LLVM_FloatOp<"fadd", "adds floats">;
def LLVM_FSubOp : LLVM_FloatOp<"fsub", "subtracts floats">;
def LLVM_FMulOp : LLVM_FloatOp<"fmul", "multiplies floats">;
def LLVM_FDivOp : LLVM_FloatOp<"fdiv", "divides floats">;
def LLVM_FRemOp : LLVM_FloatOp<"frem", "the remainder of floats, as C's `fmod`">;

// One operand

def LLVM_FNegOp : LLVM_Op<"fneg", "flips a float's sign", [Pure, SameOperandsAndResultType]> {
  let description =
      LLVM_Example<"Zeros and NaNs too.", "%x: f64", "%y = llvm.fneg %x : f64">.result;
  let arguments = !con((ins LLVM_Floats:$operand), LLVM_FastmathArg);
  let results = (outs LLVM_Floats:$res);
  let assemblyFormat = "$operand attr-dict `:` type($res)";
}

def LLVM_FreezeOp : LLVM_Op<"freeze", "ends poison", [Pure, SameOperandsAndResultType]> {
  let description = LLVM_Example<"Poison becomes some fixed value; any other value stays.",
                                 "%x: i8", "%y = llvm.freeze %x : i8">.result;
  let arguments = (ins LLVM_Type:$val);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$val attr-dict `:` type($val)";
}

// Choices

class LLVM_CompareOp<string mnemonic, string words, string kind, dag inputs, string predicate,
                     string sample>
    : LLVM_Op<mnemonic, words, [
          Pure, SameTypeOperands,
          TypesMatchWith<"the result has an i1 for each lane of lhs", "lhs", "res",
              "ods_type_with_element($_self, ods_integer_type(ods_type_context($_self), 1))">]> {
  let description = LLVM_Example<"The predicate is written as a string.", "%x: " # sample,
      "%y = llvm." # mnemonic # " \"" # predicate # "\" %x, %x : " # sample>.result;
  let arguments = inputs;
  let results = (outs LLVM_Bools:$res);
  let assemblyFormat =
      "custom<" # kind # "Predicate>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def LLVM_Comparable : AnyTypeOf<[LLVM_Ints, LLVM_Pointers]>;
def LLVM_ICmpOp : LLVM_CompareOp<"icmp", "compares integers or pointers", "Int",
    (ins LLVM_ICmpPredicate:$predicate, LLVM_Comparable:$lhs, LLVM_Comparable:$rhs), "ult", "i64">;
def LLVM_FCmpOp : LLVM_CompareOp<"fcmp", "compares floats", "Float",
    !con((ins LLVM_FCmpPredicate:$predicate, LLVM_Floats:$lhs, LLVM_Floats:$rhs), LLVM_FastmathArg),
    "uno", "f32">;

def LLVM_SelectOp : LLVM_Op<"select", "one of two values",
                            [Pure, AllTypesMatch<["trueValue", "falseValue", "res"]>]> {
  let description = LLVM_Example<"A vector of conditions chooses lane by lane.",
      "%c: i1, %x: f32, %y: f32", "%z = llvm.select %c, %x, %y : i1, f32">.result;
  let arguments = !con((ins LLVM_Bools:$condition, LLVM_Type:$trueValue, LLVM_Type:$falseValue),
                       LLVM_FastmathArg);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$condition `,` $trueValue `,` $falseValue attr-dict `:` " #
                       "type($condition) `,` type($res)";
}

// Casts

class LLVM_CastOp<string mnemonic, string words, Type from, Type to, string sampleFrom,
                  string sampleTo, LLVM_Flags flags = LLVM_Plain>
    : LLVM_Op<mnemonic, words, [Pure, LLVM_Marker<"Cast">]> {
  let description = LLVM_Example<"It is LLVM's `" # mnemonic # "` instruction.", "%x: " # sampleFrom,
      "%y = llvm." # mnemonic # " %x : " # sampleFrom # " to " # sampleTo>.result;
  let arguments = !con((ins from:$arg), flags.argument);
  let results = (outs to:$res);
  let assemblyFormat =
      flags.before # "$arg" # flags.after # " attr-dict `:` type($arg) `to` type($res)";
}

let verifier = "ods_llvm_verify_extension" in {
  def LLVM_SExtOp : LLVM_CastOp<"sext", "widens with the sign", LLVM_Ints, LLVM_Ints, "i8", "i32">;
  def LLVM_ZExtOp : LLVM_CastOp<"zext", "widens with zeros", LLVM_Ints, LLVM_Ints, "i8", "i32",
                                LLVM_NonNegative>;
}
def LLVM_TruncOp : LLVM_CastOp<"trunc", "drops the high bits", LLVM_Ints, LLVM_Ints, "i32", "i8",
                               LLVM_MayWrap>;
def LLVM_FPExtOp : LLVM_CastOp<"fpext", "widens a float", LLVM_Floats, LLVM_Floats, "f32", "f64">;
def LLVM_FPTruncOp : LLVM_CastOp<"fptrunc", "rounds to a narrower float", LLVM_Floats, LLVM_Floats,
                                 "f64", "f32">;
def LLVM_SIToFPOp : LLVM_CastOp<"sitofp", "a signed integer as a float", LLVM_Ints, LLVM_Floats,
                                "i32", "f64">;
def LLVM_UIToFPOp : LLVM_CastOp<"uitofp", "an unsigned integer as a float", LLVM_Ints, LLVM_Floats,
                                "i32", "f64", LLVM_NonNegative>;
def LLVM_FPToSIOp : LLVM_CastOp<"fptosi", "a float's whole part, signed", LLVM_Floats, LLVM_Ints,
                                "f64", "i32">;
def LLVM_FPToUIOp : LLVM_CastOp<"fptoui", "a float's whole part, unsigned", LLVM_Floats, LLVM_Ints,
                                "f64", "i32">;
def LLVM_PtrToIntOp : LLVM_CastOp<"ptrtoint", "a pointer's address", LLVM_Pointers, LLVM_Ints,
                                  "!llvm.ptr", "i64">;
def LLVM_IntToPtrOp : LLVM_CastOp<"inttoptr", "a pointer to an address", LLVM_Ints, LLVM_Pointers,
    "i64", "!llvm.ptr",
    LLVM_Flags<(ins OptionalAttr<LLVM_DereferenceableAttr>:$dereferenceable), "",
               " (`dereferenceable` `` $dereferenceable^)?">>;
def LLVM_AddrSpaceCastOp : LLVM_CastOp<"addrspacecast", "a pointer in another address space",
                                       LLVM_Pointers, LLVM_Pointers, "!llvm.ptr", "!llvm.ptr<1>">;

def LLVM_Flat : Type<And<[LLVM_Type.predicate, Neg<LLVM_Aggregate.predicate>]>,
                     "an LLVM type other than a structure or an array">;
let hasVerifier = true in
def LLVM_BitcastOp : LLVM_CastOp<"bitcast", "the same bits as another type", LLVM_Flat, LLVM_Flat,
                                 "f32", "i32">;

// Parts of aggregates and vectors

def LLVM_ExtractValueOp : LLVM_Op<"extractvalue", "a member of an aggregate", [Pure]> {
  let description = LLVM_Example<"Each index of the position goes one level deeper.",
      "%all: !llvm.struct<(i8, array<2 x f32>)>",
      "%x = llvm.extractvalue %all[1, 0] : !llvm.struct<(i8, array<2 x f32>)>">.result;
  let arguments = (ins LLVM_Aggregate:$container, DenseI64ArrayAttr:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$container `` $position attr-dict `:` type($container) " #
                       "custom<MemberType>(type($res), ref(type($container)), ref($position))";
  let hasVerifier = true;
  let hasFolder = true;
}

def LLVM_InsertValueOp : LLVM_Op<"insertvalue", "an aggregate with one member replaced",
                                 [Pure, AllTypesMatch<["container", "res"]>]> {
  let description = LLVM_Example<"The position is as for `llvm.extractvalue`.",
      "%all: !llvm.array<2 x f32>, %x: f32",
      "%new = llvm.insertvalue %x, %all[1] : !llvm.array<2 x f32>">.result;
  let arguments =
      (ins LLVM_Aggregate:$container, LLVM_Storable:$value, DenseI64ArrayAttr:$position);
  let results = (outs LLVM_Aggregate:$res);
  let assemblyFormat = "$value `,` $container `` $position attr-dict `:` type($container) " #
                       "custom<MemberType>(type($value), ref(type($container)), ref($position))";
  let hasVerifier = true;
}

class LLVM_IsLane<string name>
    : TypesMatchWith<name # " has the vector's element type", "vector", name,
                     "ods_type_element($_self)">;

def LLVM_ExtractElementOp : LLVM_Op<"extractelement", "a lane of a vector",
                                    [Pure, LLVM_IsLane<"res">]> {
  let description = LLVM_Example<"A position past the end gives poison.",
      "%v: vector<4xf32>, %i: i32", "%x = llvm.extractelement %v[%i : i32] : vector<4xf32>">.result;
  let arguments = (ins LLVM_AnyVector:$vector, AnySignlessInteger:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_InsertElementOp : LLVM_Op<"insertelement", "a vector with one lane replaced",
                                   [Pure, LLVM_IsLane<"value">, AllTypesMatch<["res", "vector"]>]> {
  let description =
      LLVM_Example<"A position past the end gives poison.", "%v: vector<4xi8>, %i: i8",
                   "%w = llvm.insertelement %i, %v[%i : i8] : vector<4xi8>">.result;
  let arguments = (ins LLVM_AnyVector:$vector, LLVM_Type:$value, AnySignlessInteger:$position);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat =
      "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_ShuffleVectorOp : LLVM_Op<"shufflevector", "picks lanes from two vectors",
                                   [Pure, AllTypesMatch<["v1", "v2"]>]> {
  let description = LLVM_Example<
      "The lanes of `v2` are numbered after those of `v1`, and -1 gives poison.",
      "%v: vector<2xi8>", "%w = llvm.shufflevector %v, %v [3, 0, -1] : vector<2xi8>">.result;
  let arguments = (ins LLVM_AnyVector:$v1, LLVM_AnyVector:$v2, DenseI32ArrayAttr:$mask);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat = "$v1 `,` $v2 $mask attr-dict `:` type($v1) " #
                       "custom<ShuffledType>(type($res), ref(type($v1)), ref($mask))";
  let hasVerifier = true;
}

#endif
