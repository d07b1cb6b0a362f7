// Mistakes of spelling and grammar, each at its column, all in one run.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : Grain<"$grain atr-dict">;
// CHECK: :[[@LINE-1]]:23: error: unknown directive 'atr-dict'; did you mean 'attr-dict'?
def B : Grain<"grain attr-dict">;
// CHECK: :[[@LINE-1]]:16: error: unknown directive 'grain'; did you mean '$grain'?
def C : Grain<"$grain into attr-dict">;
// CHECK: :[[@LINE-1]]:23: error: unknown directive 'into'; a keyword is written `into`
def D : Grain<"$grain, attr-dict">;
// CHECK: :[[@LINE-1]]:22: error: ',' needs backquotes to be a literal: `,`
def E : Grain<"$grain -> attr-dict">;
// CHECK: :[[@LINE-1]]:23: error: '->' needs backquotes to be a literal: `->`
def F : Grain<"$grain `two words` attr-dict">;
// CHECK: :[[@LINE-1]]:23: error: a literal is one keyword or one punctuation mark, not `two words`
def G : Grain<"$grain `open attr-dict">;
// CHECK: :[[@LINE-1]]:23: error: this literal is never closed
def H : Grain<"$grain attr-dict type($grain">;
// CHECK: :[[@LINE-1]]:43: error: expected ')' or ',', but the format ends here
def I : Grain<"(`a` $grain^) attr-dict">;
// CHECK: :[[@LINE-1]]:30: error: expected '?' or ':', found 'attr-dict'
def J : Grain<"custom($grain) attr-dict">;
// CHECK: :[[@LINE-1]]:22: error: expected '<', found '('
def K : Grain<"$grian attr-dict typ($grain)">;
// CHECK: :[[@LINE-1]]:33: error: unknown directive 'typ'; did you mean 'type'?
// CHECK: :[[@LINE-2]]:16: error: 'mill.k' has no part called 'grian'; did you mean '$grain'?
def L : Grain<"$grain attr-dict (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((">;
// CHECK: :[[@LINE-1]]:97: error: parentheses nest deeper than the limit of 64
def M : Grain<[{
    $grain attr-dict
    `:` type($grains)
}]>;
// CHECK: :[[@LINE-2]]:14: error: 'mill.m' has no part called 'grains'; did you mean '$grain'?
