// Formats of types and attributes that do not fit their parameters.
// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

include "Inputs/shapes.td"

def A : MillAttr<"`<` $first `>`">;
def B : MillAttr<"`<` $first `,` $secnod `>`">;
def C : MillAttr<"`<` $first struct(params) `>`">;
def D : MillAttr<"`<` $first (`,` $second^)? `>`">;
def E : MillAttr<"`<` params `>` attr-dict">;
def F : MillAttr<"`<` struct(custom<X>($first, $second)) `>`">;
