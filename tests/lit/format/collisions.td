// Formats that could not read their own output are refused; doubtful ones get a warning.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : MillAttr<"`<` params `>`", (ins IntOrZero:$first, IntOrZero:$second)>;
def B : MillAttr<"`<` $list `,` $last `>`", (ins ArrayRefParameter<"int64_t">:$list, "int":$last)>;
def C : Both<"(`,` $first^)? (`,` $second^)? attr-dict", MaybeInt>;
def D : Both<"oilist(`at` $first | `at` $second) attr-dict", MaybeInt>;
def E : Lists<"$first `,` $second attr-dict">;
def F : Lists<"(`(` $first^ `)`)? (`(` $second^ `)`)? attr-dict">;
def G : Body<"attr-dict (`at` $speed^)? $body">;
def H : MillOp<"attr-dict $more", (ins DictionaryAttr:$more)>;
def I : Both<"$first attr-dict `:` $second", AnyAttr, I64Attr>;
def J : Both<"($first^)? $second attr-dict", OptionalAttr<AnyAttr>, I64Attr>;
def K : Both<"($first^)? custom<X>($second) attr-dict", MaybeInt, I64Attr>;

// These can be told apart.
def L : Both<"(`,` $first^)? (`,` $second^)? attr-dict", MaybeInt, OptionalAttr<StrAttr>>;
def M : Both<"(`,` `a` $first^)? (`,` `b` $second^)? attr-dict", MaybeInt>;
def N : Lists<"(`(` $first^ `)`)? `(` $second `)` `end` attr-dict">;
def O : Body<"attr-dict-with-keyword $body">;
def P : Body<"($body^)? attr-dict">;
