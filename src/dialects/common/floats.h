/* Floats are folded as doubles. A sum, product, quotient or square root of narrower floats can be
 * rounded twice without harm, as a double has more than twice their precision. */
#ifndef ODS_DIALECTS_COMMON_FLOATS_H
#define ODS_DIALECTS_COMMON_FLOATS_H

#include <math.h>

#include "dialects/common/elementwise.h"
#include "ods/types.h"

/* Whether the type, or its elements, are floats whose every value is a double. */
static inline bool ods_fits_double(const OdsType *type)
{
    const OdsType *element = ods_type_element_or_self(type);
    return ods_type_is(element, ODS_TYPE_FLOAT) && ods_type_width(element) <= 64;
}

/* The nearest float; NULL if the type lacks the value's kind: a NaN, an infinity, zero or a sign.
 */
static inline const OdsAttr *ods_rounded_float(const OdsType *type, double value)
{
    const OdsAttr *attr = ods_float_attr(type, value);
    if (ods_type_float_format(type) == ODS_F8E8M0FNU && ods_float_value(attr) != value)
        return NULL;
    return isfinite(value) || !isfinite(ods_float_value(attr)) ? attr : NULL;
}

/* False unless the constant, which may be NULL, is a float that fits or a splat of one. */
static inline bool ods_uniform_double(const OdsAttr *constant, double *value)
{
    const OdsAttr *number = ods_uniform_number(constant);
    *value = ods_float_value(number);
    return ods_fits_double(ods_attr_type(number));
}

#endif
