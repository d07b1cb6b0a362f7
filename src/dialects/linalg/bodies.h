/* Writing the bodies that an op's name or short form implies, and recognising them again. */
#ifndef ODS_DIALECTS_LINALG_BODIES_H
#define ODS_DIALECTS_LINALG_BODIES_H

#include "ods/dialects/linalg-dialect.h"

#define ODS_LINALG_WRONG_ARITY "needs %u ins and 1 outs, but has %zu and %zu"

/* Gives the region a block with an element of each operand, moves b into it, and returns those. */
OdsValues ods_linalg_open_body(OdsBuilder *b, OdsRegion *region, OdsTypes inputs, OdsTypes outputs);

/* Fills the region of a named op that has these attributes. False after reporting at b->loc. */
bool ods_linalg_build_named_body(OdsBuilder b, OdsRegion *region, const OdsOpInfo *info,
                                 OdsTypes inputs, OdsTypes outputs, const OdsAttr *attrs);
/* Whether the body, verified or not, is the recipe's but for conversions and operand order. */
bool ods_linalg_body_accumulates(OdsBlock *body, const OdsLinalgRecipe *recipe);

/* What the one op of a short form is given: the inputs, or the last output and then the rest. */
typedef enum { ODS_LINALG_INPUTS_ONLY, ODS_LINALG_OUTPUT_FIRST } OdsLinalgPayloadOrder;

/* Ends the open body with such an op. The body has at least one argument. */
void ods_linalg_build_payload(OdsBuilder *b, OdsStr name, const OdsAttr *attrs,
                              OdsLinalgPayloadOrder order);
/* The op, if the short form would lose nothing that the body computes; otherwise NULL. */
OdsOp *ods_linalg_find_payload(OdsBlock *body, OdsLinalgPayloadOrder order);

#endif
