// The arith dialect without its ops: the enums and attributes that other dialects use too.
#ifndef ODS_ARITH_BASE_TD
#define ODS_ARITH_BASE_TD

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Arith_Dialect : Dialect {
  let name = "arith";
  let cppNamespace = "::mlir::arith";
  let summary = "Integer and floating-point arithmetic";
  let description = [{
    Integers have no sign: the op says how their bits are read. On vectors and tensors, an op works
    element by element. Where an op is said to give poison, the result is as from `ub.poison`.

    `--canonicalize` folds integers of any width and floats of up to 64 bits, as scalars, splats or
    dense constants of up to 4096 elements. It leaves an op whose result is undefined, and a
    `truncf` that has to round. `--convert-to-llvm` has no arithmetic on `tf32` or on floats
    narrower than 16 bits, but casts to and from `f8E8M0FNU`.
  }];
  let hasConstantMaterializer = true;
  let hasCanonicalizer = true;
}

// Cases numbered in the order given.
class Arith_Cases<list<string> names> {
  list<I64EnumAttrCase> cases = !foreach(i, !range(names), I64EnumAttrCase<names[i], i>);
}

defvar Arith_FloatRelations = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                               "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];
defvar Arith_RoundingModes =
    ["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"];
defvar Arith_Liberties = ["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"];
defvar Arith_LibertyBits =
    !foreach(i, !range(Arith_Liberties), I32BitEnumCaseBit<Arith_Liberties[i], i>);

let cppNamespace = "::mlir::arith" in {
  def Arith_CmpIPredicateAttr : I64EnumAttr<"CmpIPredicate", "",
      Arith_Cases<["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]>.cases>;

  def Arith_CmpFPredicateAttr : I64EnumAttr<"CmpFPredicate", "", !listconcat(
      [I64EnumAttrCase<"AlwaysFalse", 0, "false">],
      !foreach(i, !range(Arith_FloatRelations),
               I64EnumAttrCase<!toupper(Arith_FloatRelations[i]), !add(i, 1),
                               Arith_FloatRelations[i]>),
      [I64EnumAttrCase<"AlwaysTrue", 15, "true">])>;

  // How an atomic update or a reduction combines two values.
  def AtomicRMWKindAttr : I64EnumAttr<"AtomicRMWKind", "",
      Arith_Cases<["addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu",
                   "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori"]>.cases>;

  def Arith_RoundingModeAttr : I32EnumAttr<"RoundingMode", "",
      !foreach(i, !range(Arith_RoundingModes), I32EnumAttrCase<Arith_RoundingModes[i], i>)>;

  let printBitEnumPrimaryGroups = true in {
    let separator = "," in
    def FastMathFlags : I32BitEnum<"FastMathFlags", "liberties with floating-point rules",
        !listconcat([I32BitEnumCaseNone<"none">], Arith_LibertyBits,
                    [BitEnumCaseGroup<"fast", Arith_LibertyBits>])>;

    let separator = ", " in
    def Arith_IntegerOverflowFlags : I32BitEnum<"IntegerOverflowFlags",
        "promises that an integer op does not wrap",
        [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"nsw", 0>,
         I32BitEnumCaseBit<"nuw", 1>]>;
  }
}

let assemblyFormat = "`<` $value `>`" in {
  def Arith_FastMathAttr : EnumAttr<Arith_Dialect, FastMathFlags, "fastmath">;
  def Arith_IntegerOverflowAttr : EnumAttr<Arith_Dialect, Arith_IntegerOverflowFlags, "overflow">;
}

// Each of these is an argument to join to an op's own, and the piece of format that shows it.

defvar Arith_FastMathArg =
    (ins DefaultValuedAttr<Arith_FastMathAttr, "ODS_ARITH_FAST_MATH_FLAGS_NONE">:$fastmath);
defvar Arith_FastMathFormat = "(`fastmath` `` $fastmath^)?";

defvar Arith_OverflowArg =
    (ins DefaultValuedAttr<Arith_IntegerOverflowAttr,
                           "ODS_ARITH_INTEGER_OVERFLOW_FLAGS_NONE">:$overflowFlags);
defvar Arith_OverflowFormat = "(`overflow` `` $overflowFlags^)?";

class Arith_FloatFormat<string operands, string types>
    : StrFunc<!interleave([operands, Arith_FastMathFormat, "attr-dict `:`", types], " ")>;

// The result has an i1 for each element of `operand`.
class Arith_GivesBools<string operand>
    : TypesMatchWith<"the result has an i1 for each element of " # operand, operand, "result",
                     "ods_type_with_element($_self, " #
                     "ods_integer_type(ods_type_context($_self), 1))">;

#endif
