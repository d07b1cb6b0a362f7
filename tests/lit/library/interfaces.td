// With conventional names for its parts, an op gets each interface, and its check, with no hook.
// RUN: %build-plugin %s %t
// RUN: ods-opt --load-dialect-plugin=%t/plugin.so --split-input-file --verify-diagnostics \
// RUN:   %S/Inputs/interfaces.mlir | FileCheck %S/Inputs/interfaces.mlir
// RUN: %build-program %s %t.queries %S/Inputs/queries.c
// RUN: %t.queries/program | FileCheck %S/Inputs/queries.c
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def Flow : Dialect { let name = "flow"; }

def PickOp : Op<Flow, "pick", [Terminator, BranchOpInterface, WeightedBranchOpInterface,
                               AttrSizedOperandSegments]> {
  let arguments = (ins I1:$flag, Variadic<AnyType>:$to_first,
                       VariadicOfVariadic<AnyType, "sizes">:$to_others, DenseI32ArrayAttr:$sizes,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$first, VariadicSuccessor<AnySuccessor>:$others);
}

def YieldOp : Op<Flow, "yield", [Terminator, ReturnLike, Pure]> {
  let arguments = (ins Variadic<AnyType>:$values);
}

def EitherOp : Op<Flow, "either", [RegionBranchOpInterface, RecursivelySpeculatable]> {
  let results = (outs Variadic<AnyType>);
  let regions = (region AnyRegion:$first, AnyRegion:$second);
}

def LoopOp : Op<Flow, "loop", [RegionBranchOpInterface, LoopLikeOpInterface]> {
  let arguments = (ins Variadic<AnyType>:$inits);
  let results = (outs Variadic<AnyType>);
  let regions = (region SizedRegion<1>:$body);
}

def SliceOp : Op<Flow, "slice", [OffsetSizeAndStrideOpInterface, AttrSizedOperandSegments]> {
  let arguments = (ins AnyType:$source, Variadic<Index>:$offsets, Variadic<Index>:$sizes,
                       Variadic<Index>:$strides, DenseI64ArrayAttr:$static_offsets,
                       DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides);
}

def FillOp : Op<Flow, "fill", [DestinationStyleOpInterface]> {
  let arguments = (ins Variadic<AnyType>:$outputs);
  let results = (outs Variadic<AnyType>);
}

def RoutineOp : Op<Flow, "routine", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$function_type);
  let regions = (region AnyRegion:$body);
  let parser = "ods_parse_function";
  let printer = "ods_print_function";
}
