/* The math builder's constants. */
#include <math.h>

#include "builders/numbers.h"
#include "dialects/common/index_lists.h"
#include "dialects/common/integers.h"
#include "ods/builders/math.h"
#include "ods/dialects/arith-dialect.h"

/* The type's elements; NULL if no constant of it can be built. */
static const OdsType *scalar_of(OdsCreate *c, const char *who, const OdsType *type)
{
    if (!ods_typed_builder_for(c, who, type, (OdsValues){0}) || !ods_is_numeric(c, who, type))
        return NULL;
    return ods_type_element_or_self(type);
}

static OdsValue *constant(OdsCreate *c, const OdsType *type, const OdsAttr *number)
{
    if (!number)
        return NULL;
    OdsBuilder *b = ods_create_builder(c);
    const OdsType *signless = ods_signless_type(type);
    if (signless != type)
        number = ods_number_attr(ods_type_element_or_self(signless), ods_number_bits(number));
    return ods_with_signedness(b, type,
                               ods_arith_constant_build(b, ods_uniform_constant(signless, number)));
}

OdsValue *ods_math_constant(OdsCreate *c, const OdsType *type, double value)
{
    const OdsType *scalar = scalar_of(c, __func__, type);
    return scalar ? constant(c, type, ods_number_from_double(c, __func__, scalar, value)) : NULL;
}

OdsValue *ods_math_integer(OdsCreate *c, const OdsType *type, int64_t value)
{
    const OdsType *scalar = scalar_of(c, __func__, type);
    return scalar ? constant(c, type, ods_number_from_integer(c, __func__, scalar, value)) : NULL;
}

OdsValue *ods_math_index(OdsCreate *c, int64_t value)
{
    OdsBuilder *b = ods_builder_for(c, __func__, (OdsValues){0});
    return b ? ods_index_constant(b, value) : NULL;
}

/* Extremes */

typedef enum { LOW = -1, HIGH = 1 } End;

static const OdsAttr *extreme_integer(const OdsType *type, End end)
{
    if (ods_number_family(type) == ODS_SIGNED_INTEGERS)
        return ods_landmark_integer(type, end == LOW ? ODS_SIGNED_MIN : ODS_SIGNED_MAX);
    return ods_landmark_integer(type, end == LOW ? ODS_ZERO : ODS_ALL_ONES);
}

/* The formats of a byte or less each spend their bit patterns in their own way, but have few. */
static const OdsAttr *extreme_small_float(const OdsType *type, End end)
{
    double best = ods_float_value(ods_float_attr(type, 1));
    for (uint64_t bits = 0; bits < UINT64_C(1) << ods_type_width(type); bits++) {
        double value = ods_float_value(ods_number_attr(type, (OdsWords){&bits, 1}));
        if (isfinite(value) && end * value > end * best)
            best = value;
    }
    return ods_float_attr(type, best);
}

static const OdsAttr *extreme_float(const OdsType *type, End end)
{
    static const uint64_t highest[ODS_F128 + 1][2] = {
        [ODS_BF16] = {0x7F7F},
        [ODS_F16] = {0x7BFF},
        [ODS_TF32] = {0x3FBFF},
        [ODS_F32] = {0x7F7FFFFF},
        [ODS_F64] = {0x7FEFFFFFFFFFFFFF},
        [ODS_F80] = {UINT64_MAX, 0x7FFE},
        [ODS_F128] = {UINT64_MAX, 0x7FFEFFFFFFFFFFFF},
    };
    unsigned width = ods_type_width(type);
    if (width <= 8)
        return extreme_small_float(type, end);
    uint64_t words[2];
    memcpy(words, highest[ods_type_float_format(type)], sizeof words);
    if (end == LOW)
        words[(width - 1) / 64] |= UINT64_C(1) << (width - 1) % 64;
    return ods_number_attr(type, (OdsWords){words, width > 64 ? 2 : 1});
}

static OdsValue *extreme(OdsCreate *c, const char *who, const OdsType *type, End end)
{
    const OdsType *scalar = scalar_of(c, who, type);
    if (!scalar)
        return NULL;
    return constant(c, type,
                    ods_number_family(type) == ODS_FLOATS ? extreme_float(scalar, end)
                                                          : extreme_integer(scalar, end));
}

static OdsValue *infinity(OdsCreate *c, const char *who, const OdsType *type, End end)
{
    const OdsAttr *number = ods_float_attr(ods_type_element_or_self(type), end * HUGE_VAL);
    if (!isinf(ods_float_value(number)))
        return extreme(c, who, type, end);
    return scalar_of(c, who, type) ? constant(c, type, number) : NULL;
}

OdsValue *ods_math_lowest(OdsCreate *c, const OdsType *type)
{
    return extreme(c, __func__, type, LOW);
}

OdsValue *ods_math_highest(OdsCreate *c, const OdsType *type)
{
    return extreme(c, __func__, type, HIGH);
}

OdsValue *ods_math_negative_inf(OdsCreate *c, const OdsType *type)
{
    return infinity(c, __func__, type, LOW);
}

OdsValue *ods_math_positive_inf(OdsCreate *c, const OdsType *type)
{
    return infinity(c, __func__, type, HIGH);
}
