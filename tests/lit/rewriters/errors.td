// RUN: not odsgen -gen-rewriters -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not odsgen -check -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=error:
include "Knit.td"
include "mlir/IR/PatternBase.td"

// CHECK: errors.td:[[@LINE+1]]:46: error: '$inptu' is not bound; did you mean '$input'?
def : Pat<(Knit_PurlOp $input), (Knit_CastOp $inptu)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: '$nothing' is not bound{{$}}
def : Pat<(Knit_PurlOp $x), (Knit_CastOp $x), [(HasNoUseOf:$nothing)]>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: expected an op here, but found 'F32'
def : Pat<(F32 $x), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: knit.join takes 2 arguments (lhs, rhs), but is given 1
def : Pat<(Knit_JoinOp $x), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: knit.cast takes 1 argument (input), but is given 2
def : Pat<(Knit_PurlOp $x), (Knit_CastOp $x, $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'input' of knit.purl takes a type constraint, which 'I32Attr' is not
def : Pat<(Knit_PurlOp I32Attr:$x), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'count' of knit.rows takes an attribute constraint, which 'I32' is not
def : Pat<(Knit_RowsOp I32:$n), (Knit_RowsOp $n)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'count' of knit.rows is an attribute, which no dag can match
def : Pat<(Knit_RowsOp (Knit_PurlOp $x)), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: knit.drop has no result, so it cannot give 'input' of knit.purl
def : Pat<(Knit_PurlOp (Knit_DropOp $x)), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: '$x' is bound to things of different kinds
def : Pat<(Knit_CaseOp $x, $x), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'strands' of knit.bundle is variadic; match its values with (variadic ...)
def : Pat<(Knit_BundleOp (Knit_PurlOp $x)), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'input' of knit.purl is not variadic
def : Pat<(Knit_PurlOp (variadic $x)), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'either' takes two operands
def : Pat<(Knit_JoinOp (either $x)), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'either' swaps two single operands
def : Pat<(Knit_CaseOp (either $n, $x)), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no '$s__2': '$s' has 2 results
def : Pat<(Knit_PurlOp (Knit_SplitOp:$s $x)), (Knit_CastOp $s__2)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'input' of knit.cast needs a value, but '$s' is a list
def : Pat<(Knit_PurlOp (Knit_SplitOp:$s $x)), (Knit_CastOp $s)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'input' of knit.cast needs a value, but '$n' is an attribute
def : Pat<(Knit_RowsOp $n), (Knit_CastOp $n)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: '$x' is bound already
def : Pat<(Knit_PurlOp $x), (Knit_CastOp:$x $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'I32Attr' gives nothing to build with
def : Pat<(Knit_PurlOp $x), (Knit_RowsOp I32Attr)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: knit.purl has 1 result to replace, but is given 2
def : Pat<(Knit_PurlOp $x), (Knit_SplitOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: knit.split has 2 results to replace, but is given 1
def : Pat<(Knit_SplitOp $x), (replaceWithValue $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'replaceWithValue' takes one value
def : Pat<(Knit_PurlOp $x), (replaceWithValue $x, $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the result types of knit.cast cannot be inferred; add (returnType ...)
def : Pat<(Knit_PurlOp $x), (Knit_CastOp (Knit_CastOp $x))>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: knit.cast has 1 result, but 'returnType' gives 2
def : Pat<(Knit_PurlOp $x), (Knit_CastOp $x, (returnType $x, $x))>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'location' must follow an op's arguments
def : Pat<(Knit_PurlOp $x), (Knit_JoinOp (location $x), $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'location' takes ops and values, or one string, or both
def : Pat<(Knit_PurlOp $x), (Knit_CastOp $x, (location "a", "b"))>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: '$n' has no location
def : Pat<(Knit_RowsOp $n), (Knit_RowsOp $n, (location $n))>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'NativeCodeCall' uses $1, which it is not given here
def : Pat<(Knit_PurlOp $x), (NativeCodeCall<"pick_one($0, $1)"> $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'HasNoUseOf' uses $_self, which it is not given here
def : Pat<(Knit_PurlOp $x), (Knit_CastOp $x), [(HasNoUseOf)]>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: expected a constraint here, but found 'Knit_CastOp'
def : Pat<(Knit_PurlOp $x), (Knit_CastOp $x), [(Knit_CastOp $x)]>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a benefit is written (addBenefit N)
def : Pat<(Knit_PurlOp $x), (Knit_CastOp $x), [], [], (addBenefit "high")>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: this pattern is too large: the limits are 100 levels and 10000 dags
def : Pat<!foldl((Knit_PurlOp $x), !range(101), inner, i, (Knit_PurlOp inner)), (Knit_CastOp $x)>;

// CHECK: errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a pattern may use 'either' at most 8 times
def : Pat<!foldl((Knit_PurlOp $x), !range(9), inner, i, (Knit_JoinOp (either inner, $_))), (Knit_CastOp $x)>;
