/* What the passes over affine do to one op, for other passes to use. */
#ifndef ODS_PASSES_AFFINE_TRANSFORMS_H
#define ODS_PASSES_AFFINE_TRANSFORMS_H

#include "ods/loops.h"

/* Replaces a loop that makes a known number of trips by as many copies of its body. False, with a
 * remark, if they would be too many. One that makes none stays. */
bool ods_unroll_fully(OdsAffineForOp loop);

/* Lowers just those affine ops inside root that have an operand which affine does not allow, or
 * come to have one as a loop around them is lowered. */
bool ods_lower_invalid_affine(OdsOp *root);

#endif
