/* Loops and conditionals of scf. Each opens a region, as ods/builders/common.h shows. */
#ifndef ODS_BUILDERS_SCF_H
#define ODS_BUILDERS_SCF_H

#include "ods/builders/common.h"

ODS_BEGIN_DECLS

/* Parallel ranges that follow each other share one scf.parallel. */
const OdsIndex *ods_scf_loop(OdsCreate *c, OdsRange range);
OdsIndexes ods_scf_loops(OdsCreate *c, OdsRanges ranges);
OdsIndexes ods_scf_loops_carrying(OdsCreate *c, OdsRanges ranges, OdsValues *carried);
OdsSimd ods_scf_simd(OdsCreate *c, OdsRange range, int64_t lanes);

/* ods_else may come before ods_end. */
void ods_scf_if(OdsCreate *c, OdsValue *condition);
/* Its branches end with ods_else_with and ods_end_with. */
void ods_scf_if_yielding(OdsCreate *c, OdsValue *condition, OdsTypes results);

ODS_END_DECLS

#endif
