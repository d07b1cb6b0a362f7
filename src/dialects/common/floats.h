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

/* The least positive number that is not subnormal; NULL for a type that LLVM lacks. */
static inline const OdsAttr *ods_least_normal(const OdsType *type)
{
    static const uint64_t bits[ODS_F128 + 1][2] = {
        [ODS_BF16] = {1ULL << 7}, [ODS_F16] = {1ULL << 10},    [ODS_F32] = {1ULL << 23},
        [ODS_F64] = {1ULL << 52}, [ODS_F80] = {1ULL << 63, 1}, [ODS_F128] = {0, 1ULL << 48},
    };
    const uint64_t *words = bits[ods_type_float_format(type)];
    return words[0] || words[1] ? ods_number_attr(type, (OdsWords){words, words[1] ? 2 : 1}) : NULL;
}

#endif
