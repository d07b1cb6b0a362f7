// Formats of types and attributes that do not fit their parameters.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : MillAttr<"`<` $first `>`">;
// CHECK: :[[@LINE-1]]:18: error: the format of 'mill.a' leaves out parameter 'second'; add '$second'
def B : MillAttr<"`<` $first `,` $secnod `>`">;
// CHECK: :[[@LINE-1]]:34: error: 'mill.b' has no parameter called 'secnod'; did you mean '$second'?
def C : MillAttr<"`<` $first struct(params) `>`">;
// CHECK: :[[@LINE-1]]:37: error: parameter 'first' is in the format twice
// CHECK: :[[@LINE-2]]:23: note: it is first shown here
def D : MillAttr<"`<` $first (`,` $second^)? `>`">;
// CHECK: :[[@LINE-1]]:35: error: parameter 'second' has no default, so it cannot be in an optional group
def E : MillAttr<"`<` params `>` attr-dict">;
// CHECK: :[[@LINE-1]]:34: error: 'attr-dict' is for ops, not for types and attributes
def F : MillAttr<"`<` struct(custom<X>($first, $second)) `>`">;
// CHECK: :[[@LINE-1]]:30: error: 'custom<X>' must have exactly one parameter to be a field of a struct()
def G : MillAttr<"`<` $first (`[` $second^)? `>`", (ins "int":$first, IntOrZero:$second)>;
// CHECK: :[[@LINE-1]]:31: error: `[` may be printed without its partner
