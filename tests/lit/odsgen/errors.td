// One run reports them all, each at its own line.
// RUN: not odsgen -check -I %S/Inputs %s 2>&1 | grep -E ': (error|warning):' \
// RUN:   | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
include "Dock.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Dock_TieOp : Dock_Op<"tie.up">;
// CHECK: :[[@LINE+1]]:5: error: two ops are called 'dock.tie.up'
def Dock_LashOp : Dock_Op<"tie.up">;
// CHECK: :[[@LINE+1]]:5: error: op 'dock.tie_up' and op 'dock.tie.up' both become 'dock_tie_up_info'
def Dock_KnotOp : Dock_Op<"tie_up">;
// CHECK: :[[@LINE+1]]:5: error: op 'Dock_MuteOp' has an empty mnemonic
def Dock_MuteOp : Dock_Op<"">;

def Dock_TwinsOp : Dock_Op<"twins"> {
  let arguments = (ins I32:$rope, I32:$bowLine);
  // CHECK: :[[@LINE+2]]:{{.*}} error: op 'dock.twins' has two parts called 'rope'
  // CHECK: :[[@LINE+2]]:{{.*}} error: result 'bow_line' and operand 'bowLine' both become 'dock_twins_get_bow_line'
  let results = (outs I32:$rope,
                      I32:$bow_line);
}

def Dock_MixedOp : Dock_Op<"mixed"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'hold' in the arguments of op 'dock.mixed' must be a type, an attribute or a property, but is 'AnyRegion'
  let arguments = (ins AnyRegion:$hold,
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'text' in the arguments {{.*}} but is "int"
                       "int":$text,
  // CHECK: :[[@LINE+1]]:{{.*}} error: an attribute of op 'dock.mixed' has no name
                       I64Attr);
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'weight' in the results of op 'dock.mixed' must be a type, but is 'I32Attr'
  let results = (outs I32Attr:$weight);
  // CHECK: :[[@LINE+1]]:{{.*}} error: the regions of op 'dock.mixed' must open with 'region', not 'ins'
  let regions = (ins AnyRegion:$deck);
}

def Dock_CrowdOp : Dock_Op<"crowd"> {
  let arguments = (ins Variadic<I32>:$crates,
  // CHECK: :[[@LINE+1]]:{{.*}} error: operand 'crates' and operand 'cat' {{.*}} add the trait AttrSizedOperandSegments
                       Optional<I32>:$cat);
  // CHECK: :[[@LINE+1]]:{{.*}} error: region 'holds' of op 'dock.crowd' is variadic, so it must come last
  let regions = (region VariadicRegion<AnyRegion>:$holds, AnyRegion:$deck);
}

// CHECK: :[[@LINE+1]]:{{.*}} error: op 'dock.torn' has both AttrSizedResultSegments and SameVariadicResultSize
def Dock_TornOp : Dock_Op<"torn", [AttrSizedResultSegments, SameVariadicResultSize]>;

def Dock_StackOp : Dock_Op<"stack"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: operand 'piles' keeps its sizes in 'heights', which is no attribute
  let arguments = (ins VariadicOfVariadic<I32, "heights">:$piles);
}

// CHECK: :[[@LINE+1]]:{{.*}} error: op 'dock.swap' has no operand, attribute or result called 'cargoo'; did you mean 'cargo'?
def Dock_SwapOp : Dock_Op<"swap", [AllTypesMatch<["cargoo", "result"]>]> {
  let arguments = (ins AnyType:$cargo);
  let results = (outs AnyType:$result);
}

// CHECK: :[[@LINE+1]]:{{.*}} error: trait 'Vectorizable' needs 'Elementwise', which op 'dock.lone' lacks
def Dock_LoneOp : Dock_Op<"lone", [Vectorizable]>;

// CHECK: :[[@LINE+2]]:{{.*}} warning: 'NoSideEffect' is deprecated
// CHECK: :[[@LINE+1]]:{{.*}} warning: no op has the class 'QuayOp', so 'dock.quay' is assumed
def Dock_OldOp : Dock_Op<"old", [NoSideEffect, HasParent<"QuayOp">]>;

def Dock_HooksOp : Dock_Op<"hooks"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: the verifier of op 'dock.hooks' must be the name of a C function
  let verifier = [{ return ::verify(*this); }];
  // CHECK: :[[@LINE+1]]:{{.*}} error: op 'dock.hooks' needs one of resultNames for each of its results: 0, not 1
  let resultNames = ["x"];
  // CHECK: :[[@LINE+1]]:{{.*}} error: op 'dock.hooks' needs both a parser and a printer, or neither
  let parser = "dock_parse_any";
  // CHECK: :[[@LINE+1]]:{{.*}} error: op 'dock.hooks' skips the default builders, but lists no others
  let skipDefaultBuilders = true;
}

def Dock_BuildOp : Dock_Op<"build"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: parameter 'size' of a builder must be a type in quotes or a CArg, but is I32
  let builders = [OpBuilder<(ins I32:$size)>];
}

def Dock_StacksOp : Dock_Op<"stacks"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: attribute 'heights' holds the sizes of operand 'crates', so it must be a DenseI32ArrayAttr
  let arguments = (ins VariadicOfVariadic<I32, "heights">:$crates, StrAttr:$heights);
}
