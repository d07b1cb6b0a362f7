#include "builders/numbers.h"

#include <inttypes.h>
#include <math.h>

#include "ods/dialects/vector-dialect.h"

bool ods_is_numeric(OdsCreate *c, const char *who, const OdsType *type)
{
    const OdsType *scalar = ods_type_is(type, ODS_TYPE_VECTOR) ? ods_type_element(type) : type;
    return ods_type_width(scalar) || ods_type_is(scalar, ODS_TYPE_INDEX) ||
           ods_wrong_type(c, who, "a number or a vector of numbers", type);
}

OdsFamily ods_number_family(const OdsType *numeric)
{
    const OdsType *scalar = ods_type_element_or_self(numeric);
    if (ods_type_is(scalar, ODS_TYPE_FLOAT))
        return ODS_FLOATS;
    return ods_type_is_unsigned(scalar, ODS_ANY_WIDTH) || ods_type_is_signless(scalar, 1)
               ? ODS_UNSIGNED_INTEGERS
               : ODS_SIGNED_INTEGERS;
}

OdsValue *ods_splat_like(OdsBuilder *b, const OdsType *like, OdsValue *x)
{
    const OdsType *type = ods_value_type(x);
    if (ods_type_is(type, ODS_TYPE_VECTOR) || !ods_type_is(like, ODS_TYPE_VECTOR))
        return x;
    return ods_vector_broadcast_build(b, ods_type_with_element(like, type), x);
}

/* A signless type holds the numbers of both its readings, and one of 64 bits any bits. */
static bool holds(const OdsType *type, int64_t value)
{
    unsigned width = ods_scalar_bits(type);
    OdsSignedness sign = ods_type_signedness(type);
    if (width >= 64)
        return width == 64 || value >= 0 || sign != ODS_UNSIGNED;
    if (value < 0)
        return sign != ODS_UNSIGNED && value >= -(INT64_C(1) << (width - 1));
    return (uint64_t)value < UINT64_C(1) << (width - (sign == ODS_SIGNED));
}

const OdsAttr *ods_number_from_integer(OdsCreate *c, const char *who, const OdsType *type,
                                       int64_t value)
{
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return ods_float_attr(type, (double)value);
    if (!holds(type, value))
        return ods_create_error(c, "%s cannot make %" PRId64 " a value of '%s'", who, value,
                                ods_type_text(type));
    return ods_integer_attr(type, value);
}

const OdsAttr *ods_number_from_double(OdsCreate *c, const char *who, const OdsType *type,
                                      double value)
{
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return ods_float_attr(type, value);
    OdsSignedness sign = ods_type_signedness(type);
    double least = sign == ODS_UNSIGNED ? 0 : -0x1p63;
    if (value == trunc(value) && value >= least && value < 0x1p63)
        return ods_number_from_integer(c, who, type, (int64_t)value);
    if (value >= 0x1p63 && value < 0x1p64 && ods_type_width(type) >= 64U + (sign == ODS_SIGNED))
        return ods_number_attr(type, ODS_SLICE_OF(OdsWords, uint64_t, (uint64_t)value));
    return ods_create_error(
        c, "%s cannot make %s a value of '%s'", who,
        ods_attr_text(ods_float_attr(ods_float_type(ods_type_context(type), ODS_F64), value)),
        ods_type_text(type));
}
