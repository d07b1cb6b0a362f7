// Traits of ops: those that odsgen knows by name, then those that relate the types of parts.
#ifndef ODS_OP_TRAITS_TD
#define ODS_OP_TRAITS_TD

include "mlir/IR/ContainerTypeConstraints.td"
include "mlir/IR/Traits.td"

// In each of these, `traits` must come earlier in an op's list.

// A name that odsgen does not know gets a verifier hook, unless the trait is a CheckedOpTrait.
class NativeOpTrait<string name, list<Trait> traits = [], code extraOpDeclaration = "",
                    code extraOpDefinition = "">
    : NativeTrait<name, "Op", extraOpDeclaration, extraOpDefinition> {
  list<Trait> dependentTraits = traits;
}

// `check` is a C condition over $_op that has reported when it is false. Without one, the trait is
// a mere mark, for ods_op_implements to find.
class CheckedOpTrait<string name, code check = "", list<Trait> traits = []>
    : NativeOpTrait<name, traits> {
  code odsCheck = check;
}

class PredOpTrait<string descr, Pred pred, list<Trait> traits = []> : PredTrait<descr, pred> {
  list<Trait> dependentTraits = traits;
}

class ParamNativeOpTrait<string prop, string params, list<Trait> traits = []>
    : ParamNativeTrait<prop, params, "Op"> {
  list<Trait> dependentTraits = traits;
}

class GenInternalOpTrait<string prop, list<Trait> traits = []> : GenInternalTrait<prop, "Op"> {
  list<Trait> dependentTraits = traits;
}

// Is checked ahead of the other traits.
class StructuralOpTrait;

// Where an op stands, and what its regions hold

// Ends its block.
def Terminator : NativeOpTrait<"IsTerminator">;
// Its regions use no value from outside it.
def IsolatedFromAbove : NativeOpTrait<"IsIsolatedFromAbove">;
// Values at the top of its regions may serve as affine symbols.
def AffineScope : NativeOpTrait<"AffineScope">;
// Stack memory allocated inside it is freed when control leaves it.
def AutomaticAllocationScope : NativeOpTrait<"AutomaticAllocationScope">;

foreach name = ["SingleBlock", "NoTerminator", "NoRegionArguments"] in
  def "" # name : NativeOpTrait<name>, StructuralOpTrait;

// `op` is an op's C++ class, such as "YieldOp" or "func::FuncOp", or its whole name.
class HasParent<string op> : ParamNativeOpTrait<"HasParent", op>, StructuralOpTrait;
class ParentOneOf<list<string> ops> : HasParent<!interleave(ops, ", ")>;

// The custom syntax may leave out a terminator that has no operands.
class SingleBlockImplicitTerminatorImpl<string op>
    : ParamNativeOpTrait<"SingleBlockImplicitTerminator", op, [SingleBlock]>, StructuralOpTrait;
class SingleBlockImplicitTerminator<string op>
    : TraitList<[SingleBlock, SingleBlockImplicitTerminatorImpl<op>]>;

// With several Optional or Variadic groups: an attribute has their sizes, or they are equally long.
foreach part = ["Operand", "Result"] in {
  def AttrSized # part # Segments
      : NativeOpTrait<"AttrSized" # part # "Segments">, StructuralOpTrait;
  def SameVariadic # part # Size : GenInternalOpTrait<"SameVariadic" # part # "Size">;
}

// What an op computes

// f(a, b) = f(b, a)
def Commutative : NativeOpTrait<"IsCommutative">;
// f(f(a)) = f(a), and f(a, a) = a
def Idempotent : NativeOpTrait<"IsIdempotent">;
// f(f(a)) = a
def Involution : NativeOpTrait<"IsInvolution">;
// Its one result is the value of an attribute.
def ConstantLike : NativeOpTrait<"ConstantLike">;
def MemRefsNormalizable : NativeOpTrait<"MemRefsNormalizable">;

// Each element of a result depends on the same element of the operands alone.
def Elementwise : NativeOpTrait<"Elementwise">;
foreach name = ["Scalarizable", "Vectorizable", "Tensorizable"] in
  def "" # name : NativeOpTrait<name, [Elementwise]>;
def ElementwiseMappable : TraitList<[Elementwise, Scalarizable, Vectorizable, Tensorizable]>;

// The types of all operands or results

foreach name = ["SameTypeOperands", "SameOperandsShape", "SameOperandsElementType",
                "SameOperandsAndResultShape", "SameOperandsAndResultElementType",
                "ResultsBroadcastableShape", "ResultsAreFloatLike"] in
  def "" # name : NativeOpTrait<name>;

// Builders take the result type from the first attribute.
def FirstAttrDerivedResultType : GenInternalOpTrait<"FirstAttrDerivedResultType">;

// The types of parts, by name

class TypeOfPart<string name> : StrFunc<"ODS_TYPE_OF($" # name # ")">;
class Rank<string name> : StrFunc<"ods_type_rank(ODS_TYPE_OF($" # name # "))">;
class Shape<string name> : StrFunc<"ods_type_shape(ODS_TYPE_OF($" # name # "))">;
class ElementCount<string name> : StrFunc<"ods_type_num_elements(ODS_TYPE_OF($" # name # "))">;
class ElementType<string name> : StrFunc<"ods_type_element_or_self(ODS_TYPE_OF($" # name # "))">;

class AnyPred<list<string> values> : Or<!foreach(value, values, CPred<value>)>;

class AllMatchPred<list<string> values>
    : CPred<!if(!le(!size(values), 1), "true",
                !interleave(!foreach(value, !tail(values),
                                     "ODS_SAME(" # !head(values) # ", " # value # ")"), " && "))>;
class AllMatch<list<string> values, string summary> : PredOpTrait<summary, AllMatchPred<values>>;

// `operator` is C over $_self, which stands for each of the parts in turn.
class AnyMatchOperatorPred<list<string> names, string operator>
    : AnyPred<!foreach(name, names, !subst("$_self", "$" # name, operator))>;
class AllMatchSameOperatorPred<list<string> names, string operator>
    : AllMatchPred<!foreach(name, names, !subst("$_self", "$" # name, operator))>;

class AnyMatchOperatorTrait<list<string> names, string operator, string summary>
    : PredOpTrait<"one of " # !interleave(names, ", ") # " has " # summary,
                  AnyMatchOperatorPred<names, operator>> {
  list<string> values = names;
}
class AllMatchSameOperatorTrait<list<string> names, string operator, string summary>
    : PredOpTrait<!interleave(names, ", ") # " have the same " # summary,
                  AllMatchSameOperatorPred<names, operator>> {
  list<string> values = names;
}

// Formats and builders work out each of these types from any other.
class AllTypesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, TypeOfPart<"_self">.result, "type">;
class AllRanksMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, Rank<"_self">.result, "rank">;
class AllShapesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, Shape<"_self">.result, "shape">;
class AllElementTypesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, ElementType<"_self">.result, "element type">;
class AllElementCountsMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, ElementCount<"_self">.result, "number of elements">;
class AllTypeIDsMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, "ods_type_class(ODS_TYPE_OF($_self))", "kind of type">;

// `transform` is C that gives rhsArg's type from lhsArg's, which is $_self. Formats and builders
// use it too. For a variadic part, a type is an OdsTypes.
class TypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                     string comparator = "ODS_SAME">
    : PredOpTrait<summary,
                  CPred<comparator # "(" # !subst("$_self", TypeOfPart<lhsArg>.result, transform) #
                        ", " # TypeOfPart<rhsArg>.result # ")">> {
  string transformer = transform;
  string lhs = lhsArg;
  string rhs = rhsArg;
}

class RangedTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform>
    : TypesMatchWith<summary, lhsArg, rhsArg, transform>;

// Holds as well when either part is absent.
class OptionalTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                             string comparator = "ODS_SAME">
    : TypesMatchWith<summary, lhsArg, rhsArg, transform,
                     "!$" # lhsArg # " || !$" # rhsArg # " || " # comparator>;

// The variadic `elementsArg` has one value for each element of `shapedArg`.
class ShapedTypeMatchesElementCountAndTypes<string shapedArg, string elementsArg>
    : PredOpTrait<elementsArg # " has one value for each element of " # shapedArg,
                  CPred<"ods_values_fill_type($" # elementsArg # ", " #
                        TypeOfPart<shapedArg>.result # ")">> {
  string elements = elementsArg;
  string shaped = shapedArg;
}

class TypeIsPred<string name, Type type> : HoldsOf<TypeOfPart<name>.result, type.predicate>;
class TypeIs<string name, Type type>
    : PredOpTrait<name # " is " # type.summary, TypeIsPred<name, type>>;

class IsShapedOf<string subject, Type element>
    : HoldsOf<subject, ShapedContainerType<[element], IsShapedTypePred, "">.predicate>;

class ElementTypeIsPred<string name, Type type> : IsShapedOf<TypeOfPart<name>.result, type>;
class ElementTypeIs<string name, Type type>
    : PredOpTrait<"the elements of " # name # " are " # type.summary,
                  ElementTypeIsPred<name, type>>;

class EachTypeIsPred<list<string> names, list<Type> types>
    : And<!foreach(i, !range(names), TypeIsPred<names[i], types[i]>)> {
  assert !eq(!size(names), !size(types)), "give one type for each of " # !interleave(names, ", ");
}

class InputMatchesTypes<list<string> inputArgs, list<Type> allowedTypes>
    : PredOpTrait<!interleave(inputArgs, ", ") # " are, in turn, " #
                  !interleave(!foreach(type, allowedTypes, type.summary), ", "),
                  EachTypeIsPred<inputArgs, allowedTypes>> {
  list<Type> allowedTypeList = allowedTypes;
  list<string> inputArgList = inputArgs;
}

class InputAddressIsCombinationOf<list<string> inputArgs, list<list<Type>> allowedCombinations,
                                  string description = "">
    : PredOpTrait<!if(!empty(description),
                      "the types of " # !interleave(inputArgs, ", ") # " go together", description),
                  Or<!foreach(types, allowedCombinations, EachTypeIsPred<inputArgs, types>)>> {
  list<list<Type>> allowedCombinationList = allowedCombinations;
  list<string> inputArgList = inputArgs;
}

// The types of operands and results, by position

class OperandTypeAt<int i> : StrFunc<"ods_value_type(ods_op_operand($_op, " # i # "))">;
class ResultTypeAt<int i> : StrFunc<"ods_value_type(ods_op_result($_op, " # i # "))">;

class AreShapedPred<list<string> types>
    : And<!foreach(type, types, HoldsOf<type, IsShapedTypePred>)>;
class SameElementTypePred<list<string> types>
    : AllMatchPred<!foreach(type, types, "ods_type_element_or_self(" # type # ")")>;

// Operand idx is shaped, with elements of this type.
class TCopVTEtIs<int idx, Type type> : IsShapedOf<OperandTypeAt<idx>.result, type>;

// These operands have the same element type; the second also wants them shaped.
class TCopVTEtAreSameAt<list<int> indices>
    : SameElementTypePred<!foreach(i, indices, OperandTypeAt<i>.result)>;
class TCopVTEtIsSameAs<int i, int j>
    : And<[AreShapedPred<[OperandTypeAt<i>.result, OperandTypeAt<j>.result]>,
           TCopVTEtAreSameAt<[i, j]>]>;

// Result i and operand j: are shaped, have the same type, have the same element type.
class TCOpResIsShapedTypePred<int i, int j>
    : AreShapedPred<[ResultTypeAt<i>.result, OperandTypeAt<j>.result]>;
class TCresIsSameAsOpBase<int i, int j>
    : AllMatchPred<[ResultTypeAt<i>.result, OperandTypeAt<j>.result]>;
class TCresVTEtIsSameAsOpBase<int i, int j>
    : SameElementTypePred<[ResultTypeAt<i>.result, OperandTypeAt<j>.result]>;
class TCresVTEtIsSameAsOp<int i, int j>
    : And<[TCOpResIsShapedTypePred<i, j>, TCresVTEtIsSameAsOpBase<i, j>]>;

class TCOpIsBroadcastableToRes<int opId, int resId>
    : And<[TCOpResIsShapedTypePred<resId, opId>,
           CPred<"ods_types_broadcast(" # OperandTypeAt<opId>.result # ", " #
                 ResultTypeAt<resId>.result # ")">]>;

#endif
