/* What the folders and patterns of the vector ops share. */
#ifndef ODS_DIALECTS_VECTOR_FOLDING_H
#define ODS_DIALECTS_VECTOR_FOLDING_H

#include "dialects/common/elementwise.h"
#include "dialects/vector/checks.h"
#include "dialects/vector/origins.h"

/* op's result as a constant, element by element. NULL if it is scalable or large, or if the rule
 * names something that is neither a number nor dense. */
const OdsAttr *ods_pick_elements(OdsOp *op, OdsAttrs constants, OdsOriginRule *rule);
/* The same where all come from the first operand, so that poison and splats of any size fold.
 * Those need no rule, which may be NULL. */
const OdsAttr *ods_rearrange_constant(OdsOp *op, OdsAttrs constants, OdsOriginRule *rule);

/* The first operand, if it has the type of the result; otherwise NULL. */
OdsValue *ods_unchanged_operand(const OdsOp *op);
/* The first operand of the op that defines op's own, if that is of the same kind; otherwise NULL.
 */
OdsValue *ods_chained_operand(const OdsOp *op);
/* The scalar that the value is a broadcast of; otherwise NULL. */
OdsValue *ods_broadcast_scalar(const OdsValue *value);
/* For an op that only moves the elements of its first operand: op(broadcast x)  ->  broadcast x */
bool ods_rebroadcast_scalar(OdsRewriter *rw, OdsOp *op);

#endif
