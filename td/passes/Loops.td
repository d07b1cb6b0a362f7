// The passes over scf and affine.
#ifndef ODS_LOOPS_TD
#define ODS_LOOPS_TD

include "mlir/Pass/PassBase.td"

def Ods_LowerAffine : Pass<"lower-affine"> {
  let summary = "Take affine to arith, scf, memref and vector";
}

def Ods_ConvertScfToCf : Pass<"convert-scf-to-cf"> {
  let summary = "Turn the regions of scf into blocks and branches";
  let description = [{
    The rounds of a parallel loop run in order. `scf.forall` must have no `shared_outs`.
  }];
}

def Ods_AffineLoopUnroll : Pass<"affine-loop-unroll"> {
  let summary = "Unroll the innermost affine.for loops";
  let description = [{
    A second loop makes the trips that are left over. A loop stays as it is if it is known to make
    fewer trips than the factor, or if it has a `min` or `max` bound and an unknown number of trips.
    Only a loop with a known number of trips can be unrolled fully.
  }];
  let options = [
    Option<"unrollFactor", "unroll-factor", "int64_t", "4", "Copies of the body; -1 for all trips">,
  ];
  let statistics = [Statistic<"unrolled", "num-unrolled", "Loops unrolled">];
}

def Ods_AffineLoopTile : Pass<"affine-loop-tile"> {
  let summary = "Tile the outermost nests of affine.for, where that changes no result";
  let description = [{
    A nest runs inwards for as long as each loop holds just the next, carries no values, and has
    bounds that do not depend on the nest. It is tiled only if its accesses are shown to allow any
    order of its loops; otherwise a remark says why not. As in MLIR, a function's different memref
    arguments are taken not to overlap.
  }];
  let options = [
    Option<"tileSize", "tile-size", "int64_t", "32", "Trips in a tile, for each loop">,
    ListOption<"tileSizes", "tile-sizes", "int64_t", "Sizes for the first loops, outermost first">,
  ];
  let statistics = [Statistic<"tiled", "num-tiled", "Nests tiled">];
}

#endif
