// Predicates, and constraints: predicates with a summary that completes "must be ...".
#ifndef ODS_CONSTRAINTS_TD
#define ODS_CONSTRAINTS_TD

include "mlir/IR/Utils.td"

class Pred;

// A condition in C. $_self is the type, attribute or region under test, and $_ctxt its context. In
// an op's predicate, $_op is the op and $name is its part of that name.
class CPred<code pred> : Pred { code predExpr = "(" # pred # ")"; }

class PredCombinerKind;
foreach kind = ["And", "Or", "Not", "SubstLeaves", "Concat"] in
  def PredCombiner # kind : PredCombinerKind;

class CombinedPred<PredCombinerKind k, list<Pred> c> : Pred {
  list<Pred> children = c;
  PredCombinerKind kind = k;
}

class Neg<Pred child> : CombinedPred<PredCombinerNot, [child]>;
class Or<list<Pred> children> : CombinedPred<PredCombinerOr, children>;
class And<list<Pred> children> : CombinedPred<PredCombinerAnd, children>;

defvar False = Or<[]>;
defvar TruePred = And<[]>;

// The child's code between two pieces of text.
class Concat<string pre, Pred child, string suf> : CombinedPred<PredCombinerConcat, [child]> {
  string prefix = pre;
  string suffix = suf;
}

// The child's code with each `pat` changed to `repl`.
class SubstLeaves<string pat, string repl, Pred child>
    : CombinedPred<PredCombinerSubstLeaves, [child]> {
  string pattern = pat;
  string replacement = repl;
}

// `pred` holds of the expression `subject`.
class HoldsOf<string subject, Pred pred> : SubstLeaves<"$_self", subject, pred>;

// `pred` holds of each element of `slice`, which the generated loop calls `item`.
class HoldsOfEach<string item, string slice, Pred pred>
    : Concat<"ODS_ALL(" # item # ", " # slice # ", ", HoldsOf<item, pred>, ")">;

// The expression `number` has one of the values.
class EqualsOneOf<string number, list<int> values>
    : CPred<!if(!empty(values), "false",
                !interleave(!foreach(value, values, number # " == " # value), " || "))>;

class Constraint<Pred pred, string desc = ""> {
  string summary = desc;
  Pred predicate = pred;
}

class RegionConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;
class SuccessorConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;

class AttrTypeConstraint<Pred pred, string summary = "", string cppFunctionNameParam = "">
    : Constraint<pred, summary> {
  string cppFunctionName = cppFunctionNameParam;
}

class AttrConstraint<Pred predicate, string summary = "", string cppFunctionNameParam = "">
    : AttrTypeConstraint<predicate, summary, cppFunctionNameParam>;

// Here and in storageType, the name of an MLIR class only says what kind of object is meant.
class TypeConstraint<Pred predicate, string summary = "", string cppTypeParam = "::mlir::Type",
                     string cppFunctionNameParam = "">
    : AttrTypeConstraint<predicate, summary, cppFunctionNameParam> {
  string cppType = cppTypeParam;
}

class PropConstraint<Pred predicate, string summary = "", string interfaceTypeParam = "">
    : Constraint<predicate, summary> {
  code interfaceType = interfaceTypeParam;
}

#endif
