/* The traits that generic code asks about. ods_verify itself checks what TERMINATOR, SINGLE_BLOCK,
 * ISOLATED_FROM_ABOVE, SYMBOL, SYMBOL_TABLE and ELEMENTWISE demand. */
#ifndef ODS_TRAITS_H
#define ODS_TRAITS_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef enum {
    ODS_TRAIT_TERMINATOR = 1 << 0,
    ODS_TRAIT_NO_TERMINATOR = 1 << 1,
    ODS_TRAIT_RETURN_LIKE = 1 << 2,
    ODS_TRAIT_ISOLATED_FROM_ABOVE = 1 << 3,
    ODS_TRAIT_GRAPH_REGIONS = 1 << 4, /* a value may be used before it is defined */
    ODS_TRAIT_SINGLE_BLOCK = 1 << 5,
    ODS_TRAIT_SYMBOL = 1 << 6,
    ODS_TRAIT_SYMBOL_TABLE = 1 << 7,
    ODS_TRAIT_AFFINE_SCOPE = 1 << 8,
    ODS_TRAIT_AUTOMATIC_ALLOCATION_SCOPE = 1 << 9,
    ODS_TRAIT_CONSTANT_LIKE = 1 << 10,
    ODS_TRAIT_COMMUTATIVE = 1 << 11,
    ODS_TRAIT_IDEMPOTENT = 1 << 12,
    ODS_TRAIT_INVOLUTION = 1 << 13,
    ODS_TRAIT_ELEMENTWISE = 1 << 14,
    ODS_TRAIT_KNOWN_EFFECTS = 1 << 15,     /* its own effects are those that it declares */
    ODS_TRAIT_RECURSIVE_EFFECTS = 1 << 16, /* it has the effects of the ops in its regions */
    ODS_TRAIT_ALWAYS_SPECULATABLE = 1 << 17,
    ODS_TRAIT_RECURSIVELY_SPECULATABLE = 1 << 18,
    ODS_TRAIT_OPERAND_SEGMENTS = 1 << 19, /* the last slot is operandSegmentSizes */
    ODS_TRAIT_RESULT_SEGMENTS = 1 << 20,  /* resultSegmentSizes is the last slot but for that */
} OdsTrait;

/* False if op is NULL or unregistered. Any other trait is found by name: see ods_op_implements. */
bool ods_op_has_trait(const OdsOp *op, OdsTrait trait);

/* The attribute that a constant-like op gives the value: the first of its slots that is filled.
 * NULL if no such op defines it. */
const OdsAttr *ods_value_constant(const OdsValue *value);

ODS_END_DECLS

#endif
