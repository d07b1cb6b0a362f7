/* What the loops and conditionals of scf, affine and krnl share. */
#ifndef ODS_BUILDERS_REGIONS_H
#define ODS_BUILDERS_REGIONS_H

#include "builders/checks.h"
#include "ods/builders/common.h"
#include "ods/loops.h"

/* Loop ops, each in the body of the one before. */
typedef struct {
    const char *who;
    OdsRanges ranges;  /* each has its bounds and a positive step */
    OdsValues carried; /* the first values, or the innermost op's arguments for them */
    OdsOp *outermost, *innermost;
    OdsValue **indices; /* one for each range that has its loop */
    size_t depth;
} OdsNest;

/* Adds a loop for each range, or else nothing, after a failure. */
typedef void OdsNester(OdsCreate *c, OdsNest *nest);
OdsNester ods_nest_in_scf;

/* Opens a region, as `loops_carrying` does. `carried` may be NULL. */
OdsIndexes ods_open_loops(OdsCreate *c, const char *who, OdsNester *nester, OdsRanges ranges,
                          OdsValues *carried);

/* Its steps, for a nest that takes more to build than its ranges. The last comes in any case. */
bool ods_nest_begin(OdsCreate *c, const char *who, OdsRanges ranges, const OdsValues *carried,
                    OdsNest *nest);
/* The op's body takes indices, and then what is carried. */
void ods_nest_add(OdsNest *nest, OdsOp *loop);
OdsIndexes ods_nest_open(OdsCreate *c, const OdsNest *nest, OdsValues *carried);

typedef struct {
    OdsAppliedMap lower, upper;
} OdsAffineBounds;

/* Those of each range; NULL, with no report, if one is not affine. */
const OdsAffineBounds *ods_affine_bounds(OdsCreate *c, OdsRanges ranges);

/* Opens the first branch of a conditional, which is NULL after a failure. */
void ods_open_branch(OdsCreate *c, OdsOp *conditional);

/* How a SIMD loop of one dialect loops, and moves scalars. */
typedef struct {
    OdsNester *nester;
    OdsValue *(*load)(OdsCreate *c, OdsValue *memref, OdsCell cell);
    void (*store)(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell);
} OdsSimdDialect;

OdsSimd ods_plan_simd(OdsCreate *c, const char *who, const OdsSimdDialect *dialect, OdsRange range,
                      int64_t lanes);

#endif
