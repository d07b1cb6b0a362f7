include "Knit.td"
include "dialects/arith/ArithOps.td"
include "mlir/IR/PatternBase.td"

class Is<string name> : ConstantStrAttr<StrAttr, name>;
class Count<int n> : ConstantAttr<I32Attr, !cast<string>(n)>;

// Matching

def : Pat<(Knit_CaseOp Is<"nested">, (Knit_PurlOp (Knit_PurlOp $x))), (replaceWithValue $x)>;
def : Pat<(Knit_CaseOp Is<"same">, (Knit_JoinOp $x, $x)), (Knit_PurlOp $x)>;
def : Pat<(Knit_CaseOp Is<"same-attr">, (Knit_JoinOp (Knit_RowsOp $n), (Knit_RowsOp $n, $_, $_))),
          (Knit_RowsOp $n)>;
def : Pat<(Knit_CaseOp Is<"typed">, F32:$x), (Knit_CastOp $x)>;
def : Pat<(Knit_CaseOp Is<"attrs">,
              (Knit_RowsOp ConfinedAttr<I32Attr, [IntMinValue<10>]>, StrAttr:$note, $needle)),
          (Knit_RowsOp $needle, $note, Count<9>)>;
def : Pat<(Knit_CaseOp Is<"absent">, (Knit_RowsOp $n, IsNullAttr, Count<4>)),
          (Knit_RowsOp $n, ?, $n)>;
def : Pat<(Knit_CaseOp Is<"enum">, (Knit_YarnOp Knit_Loose, Knit_Wool)),
          (Knit_YarnOp Knit_Tight, Knit_Silk)>;
def : Pat<(Knit_CaseOp Is<"enum">, (Knit_YarnOp ConstantEnumCase<Knit_Tension, "tight">,
                                                ConstantEnumCase<Knit_FibreAttr, "silk">)),
          (Knit_YarnOp ConstantAttr<Knit_Tension, "::knit::Tension::Loose">,
                       ConstantEnumCase<Knit_FibreAttr, "wool">)>;

def Differ : Constraint<CPred<"$0.getType() != $1.getType()">, "of two types">;
def : Pat<(Knit_CaseOp:$all Is<"constraints">, (Knit_JoinOp $x, $y)), (Knit_CastOp $y),
          [(Differ $x, $y), (AnyInteger:$x), (HasNoUseOf:$all),
           (Constraint<CPred<"knit_is_argument($_self)">>:$y)]>;

// The inner order is right only for one of the outer ones.
def : Pat<(Knit_CaseOp Is<"either">, (Knit_JoinOp (either (Knit_JoinOp (either $x, $y)), $x))),
          (Knit_CastOp $y)>;
def : Pat<(Knit_CaseOp Is<"variadic">, (Knit_BundleOp (variadic:$all (Knit_PurlOp $x), I8:$y))),
          (Knit_BundleOp (variadic $y, $all, $x))>;
def : Pat<(Knit_CaseOp Is<"each">, (Knit_BundleOp I8:$all)), (Knit_BundleOp $all)>;
def : Pat<(Knit_CaseOp Is<"second">, (Knit_SplitOp:$s__1 $_)), (Knit_CastOp $s__0)>;
def : Pat<(Knit_CaseOp Is<"matcher">,
              (NativeCodeCall<"knit_match_marked($_self, &$0, &$1)"> $x, I32Attr:$n)),
          (Knit_JoinOp $x, (Knit_RowsOp $n, (returnType I8)))>;

// Building

def : Pat<(Knit_CaseOp Is<"dialects">, (Arith_AddIOp $x, (ConstantLikeMatcher I32Attr:$n))),
          (Arith_MulIOp $x, (Knit_RowsOp $n, (returnType $x)))>;
def : Pattern<(Knit_ForkOp Is<"two">, $x),
              [(Knit_PurlOp:$p $x), (Knit_MarkOp $p), (Knit_CastOp $p), (replaceWithValue $p)]>;
def : Pattern<(Knit_ForkOp Is<"swap">, $x),
              [(Knit_SplitOp:$s__1 $x, (returnType $x, "$_builder.getI8Type()")),
               (replaceWithValue $s__0)]>;
def : Pat<(Knit_ForkOp Is<"whole">, $x), (Knit_SplitOp $x)>;
def : Pattern<(Knit_ForkOp Is<"native">, $x),
              [(NativeCodeCall<"knit_split_up($_builder, $0...)", 2>:$halves $x, $x),
               (NativeCodeCallVoid<"knit_flag($0)"> $halves__1)], [], []>;
def : Pattern<(Knit_CableOp $core, (variadic $x, $y)),
              [(Knit_PurlOp $x), (Knit_FrayOp (variadic $y))]>;
def : Pat<(Knit_CaseOp Is<"optional">, $x), (Knit_CableOp:$c__0 ?, $x, (returnType $x, $x))>;
def : Pat<(Knit_DropOp (Knit_PurlOp $x)), (Knit_MarkOp $x)>;

def Doubled : NativeCodeCall<"$_builder.getI32IntegerAttr($_self.getInt() * 2)">;
def Wider : NativeCodeCall<"ods_integer_type($_ctxt, 2 * ods_type_width(ods_value_type($0)))">;
def Unmapped : NativeCodeCall<"$_builder.create<knit::PurlOp>($_loc, $0)">;
def : Pat<(Knit_CaseOp Is<"code">, (Knit_RowsOp:$old $n)),
          (Knit_CastOp (Unmapped (Knit_RowsOp Doubled:$n, (returnType (Wider $old)))))>;
def : Pat<(Knit_CaseOp Is<"supplement">, $x), (Knit_CastOp:$new $x), [],
          [(NativeCodeCallVoid<"knit_flag($0)"> $new)]>;
def : Pat<(Knit_CaseOp:$outer Is<"location">, (Knit_CastOp:$inner $x)),
          (Knit_CastOp (Knit_PurlOp (Knit_PurlOp (Knit_PurlOp $x, (location "named")),
                                                 (location $outer, $inner, "why")),
                                    (location $inner)))>;
def : Pat<(Knit_CaseOp Is<"broken">, $x), (Knit_CastOp (NativeCodeCall<"NULL">))>;

// Benefit

def : Pat<(Knit_CaseOp Is<"benefit">, $_), (Knit_RowsOp Count<1>)>;
def : Pat<(Knit_CaseOp Is<"benefit">, (Knit_PurlOp $_)), (Knit_RowsOp Count<2>)>;
def : Pat<(Knit_CaseOp Is<"benefit">, F32), (Knit_RowsOp Count<3>), [], [], (addBenefit 2)>;
