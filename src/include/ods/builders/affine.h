/* Accesses, loops and conditionals of affine; see ods/builders/common.h. Where an index is not
 * affine, each builds the op of memref or scf that does the same. The loops may as well hold the
 * loads and stores of krnl. */
#ifndef ODS_BUILDERS_AFFINE_H
#define ODS_BUILDERS_AFFINE_H

#include "ods/builders/common.h"

ODS_BEGIN_DECLS

OdsValue *ods_affine_load(OdsCreate *c, OdsValue *memref, OdsCell cell);
void ods_affine_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell);

const OdsIndex *ods_affine_loop(OdsCreate *c, OdsRange range);
OdsIndexes ods_affine_loops(OdsCreate *c, OdsRanges ranges);
OdsIndexes ods_affine_loops_carrying(OdsCreate *c, OdsRanges ranges, OdsValues *carried);
OdsSimd ods_affine_simd(OdsCreate *c, OdsRange range, int64_t lanes);

/* As ods_scf_if, on whether each index is 0 or more. They are numbers, not comparisons. */
void ods_affine_if(OdsCreate *c, OdsIndexes non_negative);
void ods_affine_if_yielding(OdsCreate *c, OdsIndexes non_negative, OdsTypes results);

/* The map has one result. */
OdsValue *ods_affine_apply(OdsCreate *c, const OdsAttr *map, OdsValues operands);

ODS_END_DECLS

#endif
