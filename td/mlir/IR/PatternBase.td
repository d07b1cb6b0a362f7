// Declarative rewrites, which `odsgen -gen-rewriters` compiles. See doc/rewriting.md.
#ifndef ODS_PATTERN_BASE_TD
#define ODS_PATTERN_BASE_TD

include "mlir/IR/OpBase.td"

// In the source: (either a, b) matches two operands in both orders.
def either;
// In the source or a result: (variadic a, b, ...) is a variadic operand with just these values.
def variadic;
// As a result: (replaceWithValue $x) builds nothing.
def replaceWithValue;
// After the arguments of an op to build: (returnType $x, ...) and (location $x, "name", ...).
def returnType;
def location;
// (addBenefit n) adds to the benefit, which starts as the number of ops in the source.
def addBenefit;

// Where `source` matches and every one of `preds` holds, builds `results` and then
// `supplemental_results`. The last values of `results` replace those of the source's root.
class Pattern<dag source, list<dag> results, list<dag> preds = [],
              list<dag> supplemental_results = [], dag benefitAdded = (addBenefit 0)> {
  dag sourcePattern = source;
  list<dag> constraints = preds;
  dag benefitDelta = benefitAdded;
  list<dag> resultPatterns = results;
  list<dag> supplementalPatterns = supplemental_results;
}

class Pat<dag pattern, dag result, list<dag> preds = [], list<dag> supplemental_results = [],
          dag benefitAdded = (addBenefit 0)>
    : Pattern<pattern, [result], preds, supplemental_results, benefitAdded>;

// An expression over its arguments $0, $1, ..., and over $_builder and $_loc. In the source it is
// a condition on $_self, the op that defines the operand, and $0, $1, ... point to what it finds.
class NativeCodeCall<string expr, int returns = 1> {
  int numReturns = returns;
  string expression = expr;
}

class NativeCodeCallVoid<string expr> : NativeCodeCall<expr, 0>;

// (ConstantLikeMatcher AnyAttr:$value) matches a constant of any dialect. odsgen knows it by name.
def ConstantLikeMatcher : NativeCodeCall<"">;

def HasNoUseOf : Constraint<CPred<"ods_value_first_use($_self) == NULL">, "unused">;
def HasOneUseOf : Constraint<
    CPred<"ods_value_first_use($_self) && !ods_use_next(ods_value_first_use($_self))">, "used once">;

#endif
