/* Whether the loops of a nest may run in another order. */
#ifndef ODS_PASSES_AFFINE_DEPENDENCE_H
#define ODS_PASSES_AFFINE_DEPENDENCE_H

#include "ods/loops.h"

/* Loops, outermost first, each of which holds just the next. Their bounds do not depend on one
 * another, their steps are positive, and they carry no values. */
typedef ODS_SLICE(OdsAffineForOp) OdsLoopNest;

typedef struct {
    const char *reason; /* NULL if there is no obstacle */
    OdsOp *op, *other;  /* those that it speaks of; `other` may be NULL */
} OdsObstacle;

/* What stands against permuting, and so against tiling, the nest. It errs towards finding one. */
OdsObstacle ods_find_obstacle_to_permuting(OdsLoopNest nest);

#endif
