// The canonicalizations of the arith dialect that build ops; the others are its folders. A constant
// operand of a commutative op comes last. A new integer op has no overflow flags: the promises made
// of the old ops do not hold of it.
include "dialects/arith/ArithOps.td"
include "mlir/IR/PatternBase.td"

def Arith_Uniform : AttrConstraint<CPred<"ods_uniform_number($_self) != NULL">, "a number or a splat">;
class Arith_Landmark<string name, string words>
    : AttrConstraint<CPred<"ods_integer_is($_self, " # name # ")">, words>;
def Arith_Zero : Arith_Landmark<"ODS_ZERO", "zero">;
def Arith_AllOnes : Arith_Landmark<"ODS_ALL_ONES", "all ones">;

def Arith_SameType : Constraint<CPred<"ods_value_type($0) == ods_value_type($1)">, "of one type">;
def Arith_Narrower
    : Constraint<CPred<"ods_type_width(ods_type_element_or_self(ods_value_type($0))) < "
                       "ods_type_width(ods_type_element_or_self(ods_value_type($1)))">,
                 "the first is narrower">;

// Two constants, with one op between them, become one.

class Arith_Compute<string operation> : NativeCodeCall<"ods_compute(" # operation # ", $0, $1)">;
defvar A = (Arith_ConstantOp Arith_Uniform:$a);
defvar B = (Arith_ConstantOp Arith_Uniform:$b);
defvar APlusB = (Arith_ConstantOp (Arith_Compute<"ODS_INT_ADD"> $a, $b));
defvar AMinusB = (Arith_ConstantOp (Arith_Compute<"ODS_INT_SUBTRACT"> $a, $b));
defvar BMinusA = (Arith_ConstantOp (Arith_Compute<"ODS_INT_SUBTRACT"> $b, $a));
defvar ATimesB = (Arith_ConstantOp (Arith_Compute<"ODS_INT_MULTIPLY"> $a, $b));

def AddToSum : Pat<(Arith_AddIOp (Arith_AddIOp $x, A), B), (Arith_AddIOp $x, APlusB)>;
def AddToDifference : Pat<(Arith_AddIOp (Arith_SubIOp $x, A), B), (Arith_AddIOp $x, BMinusA)>;
def AddToComplement : Pat<(Arith_AddIOp (Arith_SubIOp A, $x), B), (Arith_SubIOp APlusB, $x)>;
def TakeFromSum : Pat<(Arith_SubIOp (Arith_AddIOp $x, A), B), (Arith_AddIOp $x, AMinusB)>;
def TakeFromDifference : Pat<(Arith_SubIOp (Arith_SubIOp $x, A), B), (Arith_SubIOp $x, APlusB)>;
def TakeFromComplement : Pat<(Arith_SubIOp (Arith_SubIOp A, $x), B), (Arith_SubIOp AMinusB, $x)>;
def TakeSum : Pat<(Arith_SubIOp B, (Arith_AddIOp $x, A)), (Arith_SubIOp BMinusA, $x)>;
def TakeDifference : Pat<(Arith_SubIOp B, (Arith_SubIOp $x, A)), (Arith_SubIOp APlusB, $x)>;
def TakeComplement : Pat<(Arith_SubIOp B, (Arith_SubIOp A, $x)), (Arith_AddIOp $x, BMinusA)>;
def ScaleProduct : Pat<(Arith_MulIOp (Arith_MulIOp $x, A), B), (Arith_MulIOp $x, ATimesB)>;

// Negation

def AddNegated
    : Pat<(Arith_AddIOp (either $x, (Arith_MulIOp $y, (Arith_ConstantOp Arith_AllOnes)))),
          (Arith_SubIOp $x, $y)>;

defvar ZeroLike = "ods_uniform_integer(ods_value_type($0), 0)";
def TakeMinuend : Pat<(Arith_SubIOp (Arith_SubIOp $x, $y), $x),
                      (Arith_SubIOp (Arith_ConstantOp (NativeCodeCall<ZeroLike> $x)), $y),
                      [(Constraint<CPred<ZeroLike # " != NULL">, "of static shape"> $x)]>;

foreach op = [Arith_MulFOp, Arith_DivFOp] in
  def CancelSigns_ # op.opName : Pat<(op (Arith_NegFOp $x), (Arith_NegFOp $y), $flags),
                                     (op $x, $y, $flags)>;

// Of an extended op whose second result is unused, the plain op remains. Any value can replace an
// unused one.

class Arith_DropSecondResult<Op extended, Op plain>
    : Pattern<(extended:$both $x, $y), [(plain $x, $y), (replaceWithValue $x)],
              [(HasNoUseOf:$both__1)]>;
def DropCarry : Arith_DropSecondResult<Arith_AddUIExtendedOp, Arith_AddIOp>;
def DropSignedHighHalf : Arith_DropSecondResult<Arith_MulSIExtendedOp, Arith_MulIOp>;
def DropUnsignedHighHalf : Arith_DropSecondResult<Arith_MulUIExtendedOp, Arith_MulIOp>;

// Selection

defvar Ones = (Arith_ConstantOp:$ones Arith_AllOnes);
def SelectByNegation
    : Pat<(Arith_SelectOp (Arith_XOrIOp $p, Ones), $x, $y), (Arith_SelectOp $p, $y, $x)>;
def SelectAgainIfTrue
    : Pat<(Arith_SelectOp $p, (Arith_SelectOp $p, $x, $_), $y), (Arith_SelectOp $p, $x, $y)>;
def SelectAgainIfFalse
    : Pat<(Arith_SelectOp $p, $x, (Arith_SelectOp $p, $_, $y)), (Arith_SelectOp $p, $x, $y)>;
def SelectOpposite : Pat<(Arith_SelectOp $p, (Arith_ConstantOp Arith_Zero), Ones),
                         (Arith_XOrIOp $p, $ones), [(Arith_SameType $p, $ones)]>;

// Extension

def ExtendUnsigned : Pat<(Arith_ExtSIOp (Arith_ExtUIOp $x)), (Arith_ExtUIOp $x)>;
def IndexFromSigned : Pat<(Arith_IndexCastOp (Arith_ExtSIOp $x)), (Arith_IndexCastOp $x)>;
def IndexFromUnsigned : Pat<(Arith_IndexCastUIOp (Arith_ExtUIOp $x)), (Arith_IndexCastUIOp $x)>;

def Arith_Equality
    : AttrConstraint<CPred<"ods_enum_attr_value($_self) == ODS_ARITH_CMP_I_PREDICATE_EQ || "
                           "ods_enum_attr_value($_self) == ODS_ARITH_CMP_I_PREDICATE_NE">,
                     "eq or ne">;

foreach extend = [Arith_ExtSIOp, Arith_ExtUIOp] in {
  def ExtendLess_ # extend.opName
      : Pat<(Arith_TruncIOp:$result (extend $x)), (extend $x), [(Arith_Narrower $x, $result)]>;
  def TruncateBefore_ # extend.opName
      : Pat<(Arith_TruncIOp:$result (extend $x)), (Arith_TruncIOp $x),
            [(Arith_Narrower $result, $x)]>;
  def CompareBefore_ # extend.opName
      : Pat<(Arith_CmpIOp Arith_Equality:$predicate, (extend $x), (extend $y)),
            (Arith_CmpIOp $predicate, $x, $y), [(Arith_SameType $x, $y)]>;
  foreach op = [Arith_AndIOp, Arith_OrIOp, Arith_XOrIOp] in
    def Apply_ # op.opName # _before_ # extend.opName
        : Pat<(op (extend $x), (extend $y)), (extend (op $x, $y)), [(Arith_SameType $x, $y)]>;
}
