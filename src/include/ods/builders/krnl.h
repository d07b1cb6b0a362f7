/* Accesses and loops of krnl; see ods/builders/common.h. */
#ifndef ODS_BUILDERS_KRNL_H
#define ODS_BUILDERS_KRNL_H

#include "ods/builders/common.h"

ODS_BEGIN_DECLS

OdsValue *ods_krnl_load(OdsCreate *c, OdsValue *memref, OdsCell cell);
void ods_krnl_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell);

/* Loops with no schedule. Where a bound is not affine, they are those of scf. */
const OdsIndex *ods_krnl_loop(OdsCreate *c, OdsRange range);
OdsIndexes ods_krnl_loops(OdsCreate *c, OdsRanges ranges);
OdsIndexes ods_krnl_loops_carrying(OdsCreate *c, OdsRanges ranges, OdsValues *carried);
OdsSimd ods_krnl_simd(OdsCreate *c, OdsRange range, int64_t lanes);

/* Loops with a schedule: define them, transform them, then iterate.
 *
 *     OdsValues loops = ods_krnl_define_loops(c, 1);
 *     OdsBlockedLoop i = ods_krnl_block(c, loops.data[0], 8);
 *     ods_krnl_unroll(c, i.inner);
 *     OdsIndexes at = ods_krnl_iterate(c, loops, ODS_VALUES(i.outer, i.inner), ranges);
 */

typedef struct {
    OdsValue *outer, *inner; /* over the blocks, and inside one */
} OdsBlockedLoop;

OdsValues ods_krnl_define_loops(OdsCreate *c, size_t count);
OdsBlockedLoop ods_krnl_block(OdsCreate *c, OdsValue *loop, int64_t size);
/* Each loop moves to the depth at its own place in `depths`. */
void ods_krnl_permute(OdsCreate *c, OdsValues loops, OdsInts depths);
void ods_krnl_unroll(OdsCreate *c, OdsValue *loop);
void ods_krnl_parallel(OdsCreate *c, OdsValues loops);

/* Opens a nest of the `scheduled` loops, and gives the indexes of the `defined` ones. Each of those
 * has a range with affine bounds, which leaves steps and parallelism to the schedule. */
OdsIndexes ods_krnl_iterate(OdsCreate *c, OdsValues defined, OdsValues scheduled, OdsRanges ranges);
OdsIndexes ods_krnl_iterate_carrying(OdsCreate *c, OdsValues defined, OdsValues scheduled,
                                     OdsRanges ranges, OdsValues *carried);
/* Where scheduled loops stand. Use it when the parts of a blocked loop are run by several nests. */
OdsIndexes ods_krnl_indexes(OdsCreate *c, OdsValues scheduled);

/* Opens a region in which every index from outside is an affine symbol. */
void ods_krnl_region(OdsCreate *c);

/* How many elements into the memref's buffer the cell lies. */
OdsValue *ods_krnl_linear_offset(OdsCreate *c, OdsValue *memref, OdsCell cell);
/* Views the last axis as vectors of so many lanes. */
OdsValue *ods_krnl_vector_type_cast(OdsCreate *c, OdsValue *memref, int64_t lanes);

ODS_END_DECLS

#endif
