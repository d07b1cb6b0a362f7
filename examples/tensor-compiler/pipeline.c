/* --my-pipeline. All but its first three passes are the library's. */
#include "my-passes.h"

/* Each stage is a pipeline, as --pass-pipeline spells it. */

static const char optimize_my[] = "my-fold-constants, cse, my-fuse-operators";

static const char to_linalg[] =
    "convert-my-to-linalg, canonicalize, cse, linalg-fuse-elementwise-ops, canonicalize";

/* Callers pass and get dense, row-major memrefs. They own the results, and free them. */
static const char to_buffers[] =
    "one-shot-bufferize{bufferize-function-boundaries"
    "                   function-boundary-type-conversion=identity-layout-map},"
    "canonicalize, drop-equivalent-buffer-results, buffer-deallocation-pipeline";

/* A product goes a tile at a time, with the tile of its right side packed to stay in the cache. */
static const char for_the_cache[] =
    "linalg-tile{ops=linalg.matmul tile-sizes=512,256,256 parallel},"
    "linalg-promote{ops=linalg.matmul operands=1}";

/* Six rows of sums fill most of the registers: 12 of the 16 narrow ones, 24 of the 32 wide ones. */
static const char for_narrow_registers[] = "linalg-vectorize{rows=6 row-bytes=64}";
static const char for_wide_registers[] = "linalg-vectorize{rows=6 row-bytes=256}";

static const char to_loops[] = "convert-linalg-to-loops, canonicalize, cse";

bool my_pipeline_pass(OdsOp *module, const MyPipelinePassOptions *options)
{
    const char *stages[] = {
        optimize_my,
        to_linalg,
        to_buffers,
        for_the_cache,
        options->vector_bits >= 512 ? for_wide_registers : for_narrow_registers,
        to_loops,
        options->threads ? "convert-scf-to-openmp, lower-to-llvm" : "lower-to-llvm",
    };
    for (size_t i = 0; i < ODS_COUNT(stages); i++)
        if (!ods_run_passes(module, stages[i]))
            return false;
    return true;
}
