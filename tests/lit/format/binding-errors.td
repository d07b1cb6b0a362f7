// Formats that do not fit their op, type or attribute.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : Grain<"attr-dict">;
def B : Grain<"$grain">;
def C : Grain<"operands $grain attr-dict">;
def D : MillOp<"$any attr-dict", (ins AnyType:$any)>;
def E : Grain<"$grain attr-dict `:` $out"> { let results = (outs AnyType:$out); }
def F : Grain<"$grain attr-dict"> { let results = (outs Variadic<I32>:$out); }
def G : Grain<"(`of` $grain^)? attr-dict">;
def H : Both<"(`a` $first)? attr-dict", MaybeInt>;
def I : Both<"(`a` $first^ `b` $second^)? attr-dict", MaybeInt>;
def J : Both<"$first^ attr-dict", MaybeInt>;
def K : Both<"(`a`^ $first)? attr-dict", MaybeInt>;
def L : Both<"(`a` $first^ attr-dict)?", MaybeInt>;
def M : Both<"oilist($first | `b` $second) attr-dict", MaybeInt>;
def N : Both<"custom<X>(ref($first), $second) $first attr-dict", I64Attr>;
def O : Both<"type($first) attr-dict", I64Attr>;
def P : Grain<"$grain attr-dict functional-type($grain)">;
def Q : Grain<"$grain params attr-dict">;
def R : Both<"$first attr-dict", I64Prop>;
def S : Body<"attr-dict">;
