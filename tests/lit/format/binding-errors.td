// Formats that do not fit their op, type or attribute.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : Grain<"attr-dict">;
// CHECK: :[[@LINE-1]]:15: error: the format of 'mill.a' leaves out operand 'grain'; add '$grain'
def B : Grain<"$grain">;
// CHECK: :[[@LINE-1]]:15: error: the format of 'mill.b' needs 'attr-dict', where other attributes are shown
def C : Grain<"operands $grain attr-dict">;
// CHECK: :[[@LINE-1]]:25: error: operand 'grain' is in the format twice
// CHECK: :[[@LINE-2]]:16: note: it is first shown here
def D : MillOp<"$any attr-dict", (ins AnyType:$any)>;
// CHECK: :[[@LINE-1]]:16: error: the format of 'mill.d' neither shows nor implies the type of operand 'any'; add 'type($any)'
def E : Grain<"$grain attr-dict `:` $out"> { let results = (outs AnyType:$out); }
// CHECK: :[[@LINE-1]]:37: error: '$out' names results, of which only the types are shown; wrap it in type()
def F : Grain<"$grain attr-dict"> { let results = (outs Variadic<I32>:$out); }
// CHECK: :[[@LINE-1]]:15: error: the format of 'mill.f' neither shows nor implies the type of result 'out'; add 'type($out)'
def G : Grain<"(`of` $grain^)? attr-dict">;
// CHECK: :[[@LINE-1]]:22: error: operand 'grain' is always there, so it cannot be in an optional group; make it optional or move it out
def H : Both<"(`a` $first)? attr-dict", MaybeInt>;
// CHECK: :[[@LINE-1]]:15: error: this optional group has no anchor; put '^' after the element that decides whether it is printed
def I : Both<"(`a` $first^ `b` $second^)? attr-dict", MaybeInt>;
// CHECK: :[[@LINE-1]]:32: error: this group already has the anchor '$first'
def J : Both<"$first^ attr-dict", MaybeInt>;
// CHECK: :[[@LINE-1]]:15: error: an anchor must stand directly in an optional group
def K : Both<"(`a`^ $first)? attr-dict", MaybeInt>;
// CHECK: :[[@LINE-1]]:16: error: '`a`' cannot be an anchor: that takes a variable, a type() or a custom<>
def L : Both<"(`a` $first^ attr-dict)?", MaybeInt>;
// CHECK: :[[@LINE-1]]:28: error: 'attr-dict' cannot be optional, or attributes would be lost; move it out
def M : Both<"oilist($first | `b` $second) attr-dict", MaybeInt>;
// CHECK: :[[@LINE-1]]:22: error: a clause of an oilist must open with a literal
def N : Both<"custom<X>(ref($first), $second) $first attr-dict", I64Attr>;
// CHECK: :[[@LINE-1]]:29: error: ref() needs '$first' to be parsed earlier in the format
def O : Both<"type($first) attr-dict", I64Attr>;
// CHECK: :[[@LINE-1]]:20: error: '$first' has no type to show: that takes an operand or a result
def P : Grain<"$grain attr-dict functional-type($grain)">;
// CHECK: :[[@LINE-1]]:33: error: 'functional-type' takes 2 arguments, not 1
def Q : Grain<"$grain params attr-dict">;
// CHECK: :[[@LINE-1]]:23: error: 'params' is for types and attributes, not for ops
def R : Both<"$first attr-dict", I64Prop>;
// CHECK: :[[@LINE-1]]:14: error: the format of 'mill.r' leaves out property 'second'; add '$second' or 'prop-dict'
def S : Body<"attr-dict">;
// CHECK: :[[@LINE-1]]:14: error: the format of 'mill.s' leaves out region 'body'; add '$body'
