/* What ops with OffsetSizeAndStrideOpInterface share. Checks return false after reporting at op. */
#ifndef ODS_DIALECTS_COMMON_SLICES_H
#define ODS_DIALECTS_COMMON_SLICES_H

#include "dialects/common/index_lists.h"

typedef struct {
    OdsIndexList offsets, sizes, strides;
} OdsSlice;

OdsSlice ods_slice_of(OdsOp *op);
/* A slice with strides of 1. */
OdsSlice ods_dense_slice(OdsArena *arena, OdsIndices offsets, OdsIndices sizes);
/* The arguments that the builders of slicing ops end with. */
#define ODS_SLICE_ARGUMENTS(slice)                                                                 \
    (slice).offsets.values, (slice).sizes.values, (slice).strides.values, (slice).offsets.numbers, \
        (slice).sizes.numbers, (slice).strides.numbers

/* Whether the two have the same numbers and the same values. */
bool ods_slices_equal(OdsSlice a, OdsSlice b);
/* Whether the slice is known to be all of `shape`. */
bool ods_slice_is_whole(OdsSlice slice, OdsInts shape);
/* As ods_absorb_constants. Negative offsets and sizes stay values. */
bool ods_slice_absorb_constants(OdsArena *arena, OdsSlice *slice);

/* False if the slice is known to reach outside `shape`. */
bool ods_slice_is_in_bounds(OdsSlice slice, OdsInts shape);

/* Whether `reduced` is `sizes` without some of its ones. `dropped` is NULL, or gets a flag for each
 * of `sizes`. */
bool ods_is_rank_reduction(OdsInts sizes, OdsInts reduced, bool *dropped);
/* That `part` has the elements of `whole` and op's sizes, less any ones, and that the slice lies
 * inside `whole`. */
bool ods_verify_slice(OdsOp *op, const OdsType *whole, const OdsType *part);

#endif
