/* The loops and branches that unrolling leaves to run time. Between begin and end the builder is
 * inside. Each carries at most one value; NULL stands for none. */
#ifndef ODS_PASSES_VECTOR_CONTROL_H
#define ODS_PASSES_VECTOR_CONTROL_H

#include "ods/loops.h"
#include "passes/vector/unrolling.h"

typedef struct {
    OdsScfForOp op;
    OdsValue *lane, *carried;
} OdsLaneLoop;

/* Over the lanes of a row of this type, from `first` on. */
OdsLaneLoop ods_begin_lanes(OdsUnrolling *u, const OdsType *row, int64_t first, OdsValue *initial);
OdsValue *ods_end_lanes(OdsUnrolling *u, OdsLaneLoop loop, OdsValue *next);

typedef struct {
    OdsScfIfOp op;
    OdsValue *otherwise;
} OdsGuard;

/* With a NULL condition nothing is built. */
OdsGuard ods_begin_guard(OdsUnrolling *u, OdsValue *condition, OdsValue *otherwise);
OdsValue *ods_end_guard(OdsUnrolling *u, OdsGuard guard, OdsValue *value);

#endif
