// Floating-point arithmetic; a part of ArithOps.td.

def Arith_NegFOp
    : Arith_Op<"negf", "flips a float's sign", [Pure, SameOperandsAndResultType, Involution]> {
  let description = Arith_Text<"Unlike a subtraction from zero, it turns 0.0 into -0.0.",
                               "%x: f32", "%r = arith.negf %x : f32">.result;
  let arguments = !con((ins FloatLike:$operand), Arith_FastMathArg);
  let results = (outs FloatLike:$result);
  let assemblyFormat = Arith_FloatFormat<"$operand", "type($result)">.result;
  let hasFolder = true;
}

class Arith_FloatOp<string mnemonic, string words, list<Trait> traits = [],
                    string prose = "The result is rounded to the nearest value, ties to even.">
    : Arith_Op<mnemonic, words, traits # [Pure, SameOperandsAndResultType]> {
  let description = Arith_Text<prose, "%x: f32, %y: f32",
                               "%r = arith." # mnemonic # " %x, %y fastmath<ninf> : f32">.result;
  let arguments = !con((ins FloatLike:$lhs, FloatLike:$rhs), Arith_FastMathArg);
  let results = (outs FloatLike:$result);
  let assemblyFormat = Arith_FloatFormat<"$lhs `,` $rhs", "type($result)">.result;
  let folder = "ods_arith_fold_floats";
}

def Arith_AddFOp : Arith_FloatOp<"addf", "adds floats", [Commutative]>;
def Arith_SubFOp : Arith_FloatOp<"subf", "subtracts floats">;
def Arith_MulFOp : Arith_FloatOp<"mulf", "multiplies floats", [Commutative]>;
def Arith_DivFOp : Arith_FloatOp<"divf", "divides floats">;
def Arith_RemFOp : Arith_FloatOp<"remf", "the remainder of a division of floats", [],
                                 "As with C's `fmod`, it has the sign of `lhs`.">;

class Arith_FloatExtremeOp<string mnemonic, string which>
    : Arith_FloatOp<mnemonic, "the " # which # " of two floats, or a NaN", [Commutative],
                    "A NaN in either operand gives a NaN, and -0.0 counts as less than 0.0.">;
class Arith_NumberExtremeOp<string mnemonic, string which>
    : Arith_FloatOp<mnemonic, "the " # which # " of two floats, ignoring a NaN", [Commutative],
                    "If one operand is a NaN the result is the other. Of two zeros it is either.">;

def Arith_MaximumFOp : Arith_FloatExtremeOp<"maximumf", "greater">;
def Arith_MinimumFOp : Arith_FloatExtremeOp<"minimumf", "lesser">;
def Arith_MaxNumFOp : Arith_NumberExtremeOp<"maxnumf", "greater">;
def Arith_MinNumFOp : Arith_NumberExtremeOp<"minnumf", "lesser">;
