/* Folding of ops that work element by element, on scalars, splats and small dense constants. */
#ifndef ODS_DIALECTS_COMMON_ELEMENTWISE_H
#define ODS_DIALECTS_COMMON_ELEMENTWISE_H

#include "ods/ods.h"

enum { ODS_MAX_ELEMENTWISE_OPERANDS = 3 };

/* Computes one element, of the given type, from one of each operand. NULL if it cannot. */
typedef const OdsAttr *OdsElementRule(const void *data, const OdsAttr *const *operands,
                                      const OdsType *type);

/* The constant of type `type` that the rule gives; poison if an operand is. NULL if an operand is
 * not constant, has too many elements, or the rule fails for one. */
const OdsAttr *ods_map_elements(OdsAttrs constants, const OdsType *type, OdsElementRule *rule,
                                const void *data);

/* The number itself, or the one that a splat repeats; otherwise NULL. */
const OdsAttr *ods_uniform_number(const OdsAttr *constant);
/* The constant whose every element is `number`; NULL if the type's shape is not static. */
const OdsAttr *ods_uniform_constant(const OdsType *type, const OdsAttr *number);
const OdsAttr *ods_uniform_integer(const OdsType *type, int64_t value);

static inline bool ods_is_poison(const OdsAttr *constant)
{
    return ods_attr_is(constant, ODS_ATTR_DIALECT) && ods_attr_is_named(constant, "ub.poison");
}

/* Each ends a folder: it sets the result, and is false if it was given NULL. */

static inline bool ods_fold_to_value(OdsFolded *result, OdsValue *value)
{
    result->value = value;
    return value != NULL;
}

static inline bool ods_fold_to_constant(OdsFolded *result, const OdsAttr *constant)
{
    result->constant = constant;
    return constant != NULL;
}

#endif
