// From tensors to memrefs, and the freeing of memrefs.
#ifndef ODS_BUFFERIZE_TD
#define ODS_BUFFERIZE_TD

include "mlir/Pass/PassBase.td"

def Ods_OneShotBufferize : Pass<"one-shot-bufferize", "builtin.module"> {
  let summary = "Turn tensors into memrefs, and copy only what is read after it is overwritten";
  let description = [{
    A layout is `identity-layout-map`, `fully-dynamic-layout-map` or `infer-layout-map`. The last
    takes any layout in, and gives out the most precise one that is known.
  }];
  let options = [
    Option<"functionBoundaries", "bufferize-function-boundaries", "bool", "false",
           "Convert signatures, calls and returns too">,
    Option<"boundaryLayout", "function-boundary-type-conversion", "OdsStr", "infer-layout-map",
           "The layout of arguments and results">,
    Option<"allowUnknownOps", "allow-unknown-ops", "bool", "false",
           "Leave an op that has no form on memrefs between to_tensor and to_buffer">,
    Option<"unknownLayout", "unknown-type-conversion", "OdsStr", "fully-dynamic-layout-map",
           "The layout of a tensor that comes from such an op">,
    Option<"allocsFromLoops", "allow-return-allocs-from-loops", "bool", "false",
           "Accepted for MLIR's pipelines; a loop may always yield a new buffer">,
    Option<"copyBeforeWrite", "copy-before-write", "bool", "false", "Write to nothing in place">,
    Option<"alignment", "buffer-alignment", "int64_t", "64",
           "The alignment of new buffers in bytes; 0 for any">,
  ];
  let statistics = [
    Statistic<"inPlace", "num-tensor-in-place", "Operands written in place">,
    Statistic<"outOfPlace", "num-tensor-out-of-place", "Operands given a new buffer">,
  ];
}

def Ods_DropEquivalentBufferResults : Pass<"drop-equivalent-buffer-results", "builtin.module"> {
  let summary = "Take from private functions the results that are always one of their arguments";
}

def Ods_BufferDeallocation : InterfacePass<"buffer-deallocation-pipeline", "FunctionOpInterface"> {
  let summary = "Free each heap buffer once, after its last use";
  let description = [{
    A function owns what it allocates and what calls return to it, and borrows its arguments. What
    it returns belongs to the caller, so it returns a copy of a buffer that it does not own.
  }];
}

#endif
