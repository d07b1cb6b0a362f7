/* What several builders share. The memref, affine, krnl and vector builders load and store alike:
 *
 *     ods_krnl_store(c, ods_krnl_load(c, from, ODS_CELL(i, j)), to, ODS_CELL(j, i));
 *
 * The scf, affine and krnl builders loop alike. One ods_end closes all that one call opens:
 *
 *     const OdsIndex *i = ods_scf_loop(c, ods_up_to(c, n));
 *     ...
 *     ods_end(c);
 *
 * `loops` opens a nest, outermost first; with no ranges its body runs once. `loops_carrying` takes
 * the first values in *carried, and puts those of the current step there. ods_end_with then takes
 * those for the next step, and gives the last ones. A loop that carries values is not parallel. */
#ifndef ODS_BUILDERS_COMMON_H
#define ODS_BUILDERS_COMMON_H

#include "ods/index.h"

ODS_BEGIN_DECLS

/* Where a load or a store goes. A zeroed one is the only cell of a memref of rank 0. */
typedef struct {
    OdsIndexes indexes; /* one for each axis, or ... */
    OdsValues values;   /* ... one of these for each */
    OdsValues offsets;  /* added to the last axes */
    int64_t lanes;      /* of a vector load; 0 for ods_vector_lanes */
} OdsCell;

#define ODS_CELL(...) ((OdsCell){.indexes = ODS_INDEXES(__VA_ARGS__)})
OdsCell ods_cell(OdsIndexes indexes);

/* From lower up to, but without, upper. */
typedef struct {
    const OdsIndex *lower, *upper;
    int64_t step; /* positive; 0 is 1 */
    bool is_parallel;
    bool may_overrun; /* a SIMD loop then ends with a whole vector: see ods_memref_simd_alloc */
} OdsRange;

typedef ODS_SLICE(OdsRange) OdsRanges;
#define ODS_RANGES(...) ODS_SLICE_OF(OdsRanges, OdsRange, __VA_ARGS__)

/* These two start at 0. */
OdsRange ods_up_to(OdsCreate *c, const OdsIndex *upper);
OdsRanges ods_ranges_over(OdsCreate *c, OdsIndexes extents);
OdsRange ods_in_parallel(OdsRange range);

/* For the functions that take indexes, when there are values at hand. */
OdsIndexes ods_indexes_of(OdsCreate *c, OdsValues values);

/* A SIMD loop. Its C body runs once to build the loop over vectors and once to build the loop over
 * the scalars that remain, but not for a part that is known to be empty. Do not break out of it.
 *
 *     for (OdsSimd simd = ods_krnl_simd(c, range, lanes); ods_simd_next(&simd);) {
 *         OdsValue *x = ods_simd_load(&simd, input, ODS_CELL(simd.index));
 *         ods_simd_store(&simd, ods_math_exp(c, x), output, ODS_CELL(simd.index));
 *     }
 *
 * The range's step is 1. If it is parallel, then so is the loop over vectors. */
typedef struct {
    const OdsIndex *index; /* of the first lane */
    int64_t lanes;         /* 1 among the scalars */
    OdsValue *total;       /* see ods_simd_reduce */
    struct OdsSimdPlan *plan;
} OdsSimd;

bool ods_simd_next(OdsSimd *simd);
/* Gives a vector or a scalar, along the last axis. A memref of rank 0, or whose last extent is 1,
 * has its one element repeated. */
OdsValue *ods_simd_load(OdsSimd *simd, OdsValue *memref, OdsCell cell);
/* A scalar goes to every lane. */
void ods_simd_store(OdsSimd *simd, OdsValue *value, OdsValue *memref, OdsCell cell);

ODS_END_DECLS

#endif
