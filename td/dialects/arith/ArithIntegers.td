// Integer arithmetic; a part of ArithOps.td.

// `flagArg` and `flagFormat` are for an attribute that follows the operands.
class Arith_IntegerOp<string mnemonic, string words, string prose, list<Trait> traits,
                      dag flagArg = (ins), string flagFormat = "", string flagExample = "">
    : Arith_Op<mnemonic, words, traits # [SameOperandsAndResultType]> {
  let description = Arith_Text<
      prose, "%a: i32, %b: i32", "%r = arith." # mnemonic # " %a, %b" # flagExample # " : i32">.result;
  let arguments =
      !con((ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs), flagArg);
  let results = (outs SignlessIntegerOrIndexLike:$result);
  let assemblyFormat = "$lhs `,` $rhs " # flagFormat # " attr-dict `:` type($result)";
  let folder = "ods_arith_fold_integers";
}

class Arith_WrappingOp<string mnemonic, string words, list<Trait> traits = [], string prose = "">
    : Arith_IntegerOp<mnemonic, words,
                      prose # "The result wraps around. With `nsw` a signed overflow gives " #
                      "poison instead, and with `nuw` an unsigned one.",
                      traits # [Pure], Arith_OverflowArg, Arith_OverflowFormat, " overflow<nsw>">;

class Arith_ExactOp<string mnemonic, string words, string prose, list<Trait> traits>
    : Arith_IntegerOp<mnemonic, words, prose # "With `exact`, a remainder gives poison.", traits,
                      (ins UnitAttr:$isExact), "(`exact` $isExact^)?", " exact">;

def Arith_AddIOp : Arith_WrappingOp<"addi", "adds integers", [Commutative]>;
def Arith_SubIOp : Arith_WrappingOp<"subi", "subtracts integers">;
def Arith_MulIOp
    : Arith_WrappingOp<"muli", "multiplies integers", [Commutative, Arith_NamesItsResult]>;

// Division

defvar Arith_ByZero = "The behaviour is undefined if `rhs` is zero. ";
defvar Arith_ByZeroOrOverflow =
    "The behaviour is undefined if `rhs` is zero, or if the least number is divided by -1. ";
defvar Arith_MayTrap = [DeclareOpInterfaceMethods<ConditionallySpeculatable>];

def Arith_DivUIOp : Arith_ExactOp<"divui", "divides unsigned integers, rounding down",
                                  Arith_ByZero, Arith_MayTrap>;
def Arith_DivSIOp : Arith_ExactOp<"divsi", "divides signed integers, rounding towards zero",
                                  Arith_ByZeroOrOverflow, Arith_MayTrap>;
def Arith_CeilDivUIOp : Arith_IntegerOp<"ceildivui", "divides unsigned integers, rounding up",
                                        Arith_ByZero, Arith_MayTrap>;
def Arith_CeilDivSIOp : Arith_IntegerOp<"ceildivsi", "divides signed integers, rounding up",
                                        Arith_ByZeroOrOverflow, Arith_MayTrap>;
def Arith_FloorDivSIOp : Arith_IntegerOp<"floordivsi", "divides signed integers, rounding down",
                                         Arith_ByZeroOrOverflow, Arith_MayTrap>;
def Arith_RemUIOp : Arith_IntegerOp<"remui", "what `divui` leaves over", Arith_ByZero,
                                    Arith_MayTrap>;
def Arith_RemSIOp : Arith_IntegerOp<"remsi", "what `divsi` leaves over, with the sign of `lhs`",
                                    Arith_ByZero, Arith_MayTrap>;

// Bits

class Arith_BitwiseOp<string mnemonic, string where, list<Trait> traits = []>
    : Arith_IntegerOp<mnemonic, "the bits that are set in " # where,
                      "On `i1` this is a logical operator.", traits # [Commutative, Pure]>;

def Arith_AndIOp : Arith_BitwiseOp<"andi", "both operands", [Idempotent]>;
def Arith_OrIOp : Arith_BitwiseOp<"ori", "either operand", [Idempotent]>;
def Arith_XOrIOp : Arith_BitwiseOp<"xori", "just one operand"> {
  let hasCanonicalizeMethod = true;
}

defvar Arith_ShiftAmount = "`rhs` is unsigned, and gives poison unless it is less than the width. ";

def Arith_ShLIOp : Arith_WrappingOp<"shli", "shifts left", [], Arith_ShiftAmount>;
def Arith_ShRUIOp
    : Arith_ExactOp<"shrui", "shifts right, filling with zeros", Arith_ShiftAmount, [Pure]>;
def Arith_ShRSIOp
    : Arith_ExactOp<"shrsi", "shifts right, filling with the sign", Arith_ShiftAmount, [Pure]>;

// Extremes

class Arith_IntegerExtremeOp<string mnemonic, string which, string sign>
    : Arith_IntegerOp<mnemonic, "the " # which # " of two " # sign # " integers",
                      "The operands are compared as " # sign # " numbers.", [Commutative, Pure]>;

def Arith_MaxSIOp : Arith_IntegerExtremeOp<"maxsi", "greater", "signed">;
def Arith_MaxUIOp : Arith_IntegerExtremeOp<"maxui", "greater", "unsigned">;
def Arith_MinSIOp : Arith_IntegerExtremeOp<"minsi", "lesser", "signed">;
def Arith_MinUIOp : Arith_IntegerExtremeOp<"minui", "lesser", "unsigned">;

// Ops whose second result keeps what the first has no room for

class Arith_ExtendedOp<string mnemonic, string words, list<string> sameType>
    : Arith_Op<mnemonic, words, [Pure, Commutative, AllTypesMatch<["lhs", "rhs"] # sameType>]> {
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
  let folder = "ods_arith_fold_extended";
}

def Arith_AddUIExtendedOp
    : Arith_ExtendedOp<"addui_extended", "adds unsigned integers, and gives the carry", ["sum"]> {
  let description = Arith_Text<"The sum wraps around, and `overflow` is true where it has.",
                               "%a: i64, %b: i64",
                               "%sum, %carry = arith.addui_extended %a, %b : i64, i1">.result;
  let results = (outs SignlessIntegerOrIndexLike:$sum, BoolLike:$overflow);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)";
}

class Arith_WideProductOp<string mnemonic, string sign>
    : Arith_ExtendedOp<mnemonic, "the whole product of " # sign # " integers", ["low", "high"]> {
  let description = Arith_Text<"The product is twice as wide as the operands, and comes in halves.",
                               "%a: i64, %b: i64",
                               "%low, %high = arith." # mnemonic # " %a, %b : i64">.result;
  let results = (outs SignlessIntegerOrIndexLike:$low, SignlessIntegerOrIndexLike:$high);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Arith_MulSIExtendedOp : Arith_WideProductOp<"mulsi_extended", "signed">;
def Arith_MulUIExtendedOp : Arith_WideProductOp<"mului_extended", "unsigned">;
