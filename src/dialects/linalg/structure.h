/* Pieces of a structured op's maps and iterators. */
#ifndef ODS_DIALECTS_LINALG_STRUCTURE_H
#define ODS_DIALECTS_LINALG_STRUCTURE_H

#include "ods/dialects/linalg-dialect.h"

/* The shape that an operand's map indexes: empty if the body sees all of the operand. */
OdsInts ods_linalg_shape(const OdsValue *operand);

const OdsAttr *ods_linalg_iterators(OdsContext *ctx, OdsBools is_reduction);

/* For each operand, the identity over the last one's dimensions; a scalar's map has no results. */
const OdsAttr *ods_linalg_elementwise_maps(OdsOp *op);
const OdsAttr *ods_linalg_elementwise_iterators(OdsOp *op);

#endif
