// Casts between kinds and widths of number; a part of ArithOps.td.

class Arith_WidthRule<string relation, string words>
    : PredOpTrait<"the result's elements are " # words # " the operand's",
                  CPred<"ods_type_width(" # ElementType<"out">.result # ") " # relation #
                        " ods_type_width(" # ElementType<"in">.result # ")">>;

def Arith_Widens : Arith_WidthRule<">", "wider than">;
def Arith_Narrows : Arith_WidthRule<"<", "narrower than">;
def Arith_KeepsWidth : Arith_WidthRule<"==", "as wide as">;

def Arith_CrossesIndex
    : PredOpTrait<"exactly one of the operand and the result is of index type",
                  CPred<"ods_type_is(" # ElementType<"in">.result # ", ODS_TYPE_INDEX) != " #
                        "ods_type_is(" # ElementType<"out">.result # ", ODS_TYPE_INDEX)">>;

// `flagArgs` and `flagFormat` are for attributes that follow the operand.
class Arith_CastOp<string mnemonic, string words, TypeConstraint from, TypeConstraint to,
                   list<Trait> rules = [], dag flagArgs = (ins), string flagFormat = "">
    : Arith_Op<mnemonic, words, [Pure, SameOperandsAndResultShape] # rules> {
  let arguments = !con((ins from:$in), flagArgs);
  let results = (outs to:$out);
  let assemblyFormat = "$in " # flagFormat # " attr-dict `:` type($in) `to` type($out)";
  let verifier = "ods_arith_verify_cast";
  let folder = "ods_arith_fold_cast";
}

class Arith_CastText<string prose, string mnemonic, string from, string to>
    : Arith_Text<prose, "%x: " # from, "%r = arith." # mnemonic # " %x : " # from # " to " # to>;

// Between integers

def Arith_ExtUIOp : Arith_CastOp<"extui", "widens an unsigned integer", SignlessIntegerLike,
                                 SignlessIntegerLike, [Arith_Widens]> {
  let description = Arith_CastText<"The new bits are zeros.", opName, "i8", "i32">.result;
}

def Arith_ExtSIOp : Arith_CastOp<"extsi", "widens a signed integer", SignlessIntegerLike,
                                 SignlessIntegerLike, [Arith_Widens]> {
  let description = Arith_CastText<"The new bits copy the sign.", opName, "i8", "i32">.result;
}

def Arith_TruncIOp : Arith_CastOp<"trunci", "narrows an integer", SignlessIntegerLike,
                                  SignlessIntegerLike, [Arith_Narrows], Arith_OverflowArg,
                                  Arith_OverflowFormat> {
  let description = Arith_CastText<
      "The low bits stay. With `nsw` a change of the signed value gives poison, and with `nuw` " #
      "one of the unsigned value.", opName, "i32", "i8">.result;
}

def Arith_IndexCastable
    : AnyTypeOf<[SignlessIntegerOrIndexLike, MemRefOf<[AnySignlessInteger, Index]>]>;

class Arith_IndexConversionOp<string mnemonic, string sign, string filling>
    : Arith_CastOp<mnemonic, "casts " # sign # " integer to or from index", Arith_IndexCastable,
                   Arith_IndexCastable, [Arith_CrossesIndex]> {
  let description = Arith_CastText<
      "A wider result is filled with " # filling # ", and a narrower one keeps the low bits.",
      mnemonic, "i32", "index">.result;
}

def Arith_IndexCastOp : Arith_IndexConversionOp<"index_cast", "a signed", "the sign">;
def Arith_IndexCastUIOp : Arith_IndexConversionOp<"index_castui", "an unsigned", "zeros">;

// Between integers and floats

class Arith_ToFloatOp<string mnemonic, string sign>
    : Arith_CastOp<mnemonic, "the float nearest to " # sign # " integer", SignlessIntegerLike,
                   FloatLike> {
  let description = Arith_CastText<"Ties go to the even float.", mnemonic, "i64", "f32">.result;
}

class Arith_FromFloatOp<string mnemonic, string sign>
    : Arith_CastOp<mnemonic, "a float's whole part, as " # sign # " integer", FloatLike,
                   SignlessIntegerLike> {
  let description = Arith_CastText<"The result is poison if it does not fit, or for a NaN.",
                                   mnemonic, "f32", "i64">.result;
}

def Arith_SIToFPOp : Arith_ToFloatOp<"sitofp", "a signed">;
def Arith_UIToFPOp : Arith_ToFloatOp<"uitofp", "an unsigned">;
def Arith_FPToSIOp : Arith_FromFloatOp<"fptosi", "a signed">;
def Arith_FPToUIOp : Arith_FromFloatOp<"fptoui", "an unsigned">;

def Arith_Bitcastable
    : AnyTypeOf<[SignlessIntegerOrFloatLike, MemRefOf<[AnySignlessInteger, AnyFloat]>]>;

def Arith_BitcastOp : Arith_CastOp<"bitcast", "reads a number's bits as another type",
                                   Arith_Bitcastable, Arith_Bitcastable, [Arith_KeepsWidth]> {
  let description = Arith_CastText<"No bit changes.", opName, "f64", "i64">.result;
}

// Between floats

defvar Arith_ExtFArgs = (ins OptionalAttr<Arith_FastMathAttr>:$fastmath);
defvar Arith_TruncFArgs =
    !con((ins OptionalAttr<Arith_RoundingModeAttr>:$roundingmode), Arith_ExtFArgs);
defvar Arith_TruncFFormat = !strconcat("($roundingmode^)? ", Arith_FastMathFormat);

def Arith_ExtFOp : Arith_CastOp<"extf", "widens a float", FloatLike, FloatLike, [Arith_Widens],
                                Arith_ExtFArgs, Arith_FastMathFormat> {
  let description = Arith_CastText<"The value stays the same.", opName, "f16", "f32">.result;
}

def Arith_TruncFOp : Arith_CastOp<"truncf", "narrows a float", FloatLike, FloatLike,
                                  [Arith_Narrows], Arith_TruncFArgs, Arith_TruncFFormat> {
  let description = Arith_Text<"Without a rounding mode it rounds to the nearest, ties to even.",
                               "%x: f64", "%r = arith.truncf %x upward : f64 to f32">.result;
}

class Arith_ScalingOp<string mnemonic, string words, Trait rule, dag flagArgs, string flagFormat,
                      string from, string to>
    : Arith_Op<mnemonic, words, [Pure, rule]> {
  let description = Arith_Text<
      "The scale is a power of two: a wider float is first narrowed to `f8E8M0FNU`.",
      "%x: " # from # ", %scale: f8E8M0FNU",
      "%r = arith." # mnemonic # " %x, %scale : " # from # ", f8E8M0FNU to " # to>.result;
  let arguments = !con((ins FloatLike:$in, FloatLike:$scale), flagArgs);
  let results = (outs FloatLike:$out);
  let assemblyFormat =
      "$in `,` $scale " # flagFormat # " attr-dict `:` type($in) `,` type($scale) `to` type($out)";
  let verifier = "ods_arith_verify_cast";
}

def Arith_ScalingExtFOp
    : Arith_ScalingOp<"scaling_extf", "widens a float and multiplies it by a scale", Arith_Widens,
                      Arith_ExtFArgs, Arith_FastMathFormat, "f4E2M1FN", "f32">;
def Arith_ScalingTruncFOp
    : Arith_ScalingOp<"scaling_truncf", "divides a float by a scale and narrows it", Arith_Narrows,
                      Arith_TruncFArgs, Arith_TruncFFormat, "f32", "f4E2M1FN">;
