// The passes over structured ops.
#ifndef ODS_LINALG_PASSES_TD
#define ODS_LINALG_PASSES_TD

include "mlir/Pass/PassBase.td"

def Ods_ConvertLinalgToLoops : Pass<"convert-linalg-to-loops"> {
  let summary = "Turn structured ops on memrefs into nests of scf.for";
}

def Ods_ConvertLinalgToAffineLoops : Pass<"convert-linalg-to-affine-loops"> {
  let summary = "Turn structured ops on memrefs into nests of affine.for";
  let description = [{
    An op whose sizes are not valid symbols where it stands gets `scf.for` instead.
  }];
}

def Ods_ConvertLinalgToParallelLoops : Pass<"convert-linalg-to-parallel-loops"> {
  let summary = "Turn structured ops on memrefs into scf.parallel, and scf.for for reductions";
}

def Ods_LinalgFuseElementwiseOps : Pass<"linalg-fuse-elementwise-ops"> {
  let summary = "Compute elementwise linalg ops on tensors inside the ops that use them";
  let statistics = [Statistic<"fused", "num-fused", "Producers fused into a consumer">];
}

def Ods_LinalgOpsOption
    : ListOption<"ops", "ops", "OdsStr", "The names of the ops to change; by default, all">;

def Ods_LinalgTile : Pass<"linalg-tile"> {
  let summary = "Put structured ops in loops over tiles of their operands";
  let description = [{
    The last tile along a loop may be smaller. A loop stays whole if its size is 0 or missing, if
    it fits one tile, or, with a remark, if a subscript that uses it is not a sum of loops with
    positive factors.
  }];
  let options = [
    ListOption<"tileSizes", "tile-sizes", "int64_t", "Steps in a tile, for each of an op's loops">,
    ListOption<"interchange", "interchange", "int64_t", "The loops that go outermost, in order">,
    Option<"parallel", "parallel", "bool", "false",
           "Give the parallel loops one outer scf.parallel, or scf.forall on tensors">,
    Ods_LinalgOpsOption,
  ];
  let statistics = [Statistic<"tiled", "num-tiled", "Ops tiled">];
}

def Ods_LinalgPromote : Pass<"linalg-promote"> {
  let summary = "Pack the tiles that structured ops work on into aligned buffers";
  let description = [{
    An operand is promoted if `memref.subview` gives it. An output is also copied back. If the
    tile's size has a bound, the buffer is allocated once, outside the sequential loops around the op.
  }];
  let options = [
    ListOption<"operands", "operands", "int64_t", "The positions of the operands; by default, all">,
    Ods_LinalgOpsOption,
  ];
  let statistics = [Statistic<"promoted", "num-promoted", "Operands promoted">];
}

def Ods_LinalgVectorize : Pass<"linalg-vectorize"> {
  let summary = "Compute structured ops in vectors, a register tile at a time";
  let description = [{
    A register tile has `rows` vectors, which stay in registers throughout the op's reductions. Its
    lanes run along the loop that reads memory best, under a mask at a ragged edge. The defaults
    suit 16 registers of 256 bits; for 32 of 512 bits, give `row-bytes=256`.

    A product that is added to an output becomes `vector.fma`, and a sum along the lanes is
    regrouped, so floats may round differently. An op that cannot be vectorised stays as it is.
  }];
  let options = [
    Option<"rowBytes", "row-bytes", "int64_t", "64", "The size of a vector in bytes">,
    Option<"rows", "rows", "int64_t", "6", "Vectors in a register tile">,
    Option<"explain", "explain", "bool", "false", "Say in a remark why an op stays as it is">,
    Ods_LinalgOpsOption,
  ];
  let statistics = [Statistic<"vectorized", "num-vectorized", "Ops vectorised">];
}

#endif
