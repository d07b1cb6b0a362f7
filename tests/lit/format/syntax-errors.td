// Mistakes of spelling and grammar, each at its column, all in one run.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : Grain<"$grain atr-dict">;
def B : Grain<"grain attr-dict">;
def C : Grain<"$grain into attr-dict">;
def D : Grain<"$grain, attr-dict">;
def E : Grain<"$grain -> attr-dict">;
def F : Grain<"$grain `two words` attr-dict">;
def G : Grain<"$grain `open attr-dict">;
def H : Grain<"$grain attr-dict type($grain">;
def I : Grain<"(`a` $grain^) attr-dict">;
def J : Grain<"custom($grain) attr-dict">;
def K : Grain<"$grian attr-dict typ($grain)">;
def L : Grain<"$grain attr-dict (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((">;
def M : Grain<[{
    $grain attr-dict
    `:` type($grains)
}]>;
