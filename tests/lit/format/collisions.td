// Formats that could not read their own output are refused; doubtful ones get a warning.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : MillAttr<"`<` params `>`", (ins IntOrZero:$first, IntOrZero:$second)>;
// CHECK: :[[@LINE-1]]:23: error: '$second' would be read as '$first' where that is absent; give one of them a keyword or brackets of its own
def B : MillAttr<"`<` $list `,` $last `>`", (ins ArrayRefParameter<"int64_t">:$list, "int":$last)>;
// CHECK: :[[@LINE-1]]:33: error: '$last' would be read as '$list' where that ends
def C : Both<"(`,` $first^)? (`,` $second^)? attr-dict", MaybeInt>;
// CHECK: :[[@LINE-1]]:35: error: '$second' would be read as '$first' where that is absent
def D : Both<"oilist(`at` $first | `at` $second) attr-dict", MaybeInt>;
// CHECK: :[[@LINE-1]]:41: error: '$second' would be read as '$first' where that is absent
def E : Lists<"$first `,` $second attr-dict">;
// CHECK: :[[@LINE-1]]:27: error: '$second' would be read as '$first' where that ends
def F : Lists<"(`(` $first^ `)`)? (`(` $second^ `)`)? attr-dict">;
// CHECK: :[[@LINE-1]]:40: error: '$second' would be read as '$first' where that is absent
def G : Body<"attr-dict (`at` $speed^)? $body">;
// CHECK: :[[@LINE-1]]:41: error: region '$body' would be read as 'attr-dict' where that is empty
def H : MillOp<"attr-dict $more", (ins DictionaryAttr:$more)>;
// CHECK: :[[@LINE-1]]:27: error: '$more' would be read as 'attr-dict' where that is absent
def I : Both<"$first attr-dict `:` $second", AnyAttr, I64Attr>;
// CHECK: :[[@LINE-1]]:15: error: '$first' could read the `:` after it as the start of its own type
def J : Both<"($first^)? $second attr-dict", OptionalAttr<AnyAttr>, I64Attr>;
// CHECK: :[[@LINE-1]]:26: warning: '$second' may be read as '$first' where that is absent
def K : Both<"($first^)? custom<X>($second) attr-dict", MaybeInt, I64Attr>;
// CHECK: :[[@LINE-1]]:26: warning: 'custom<X>' may be read as '$first' where that is absent

def Loose : MillOp<"($any^)? attr-dict", (ins OptionalAttr<AnyAttr>:$any)>;
// CHECK: :[[@LINE-1]]:30: error: 'attr-dict' would be read as '$any' where that is absent

// These can be told apart.
def L : Both<"(`,` $first^)? (`,` $second^)? attr-dict", MaybeInt, OptionalAttr<StrAttr>>;
def M : Both<"(`,` `a` $first^)? (`,` `b` $second^)? attr-dict", MaybeInt>;
def N : Lists<"(`(` `all` $first^ `)`)? `(` $second `)` attr-dict">;
def O : Body<"attr-dict-with-keyword $body">;
def P : Body<"($body^)? attr-dict">;
