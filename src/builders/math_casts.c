/* The math builder's conversions between numbers. */
#include "builders/numbers.h"
#include "ods/builders/math.h"
#include "ods/builders/vector.h"
#include "ods/dialects/arith-dialect.h"

static unsigned width_of(const OdsType *type)
{
    return ods_type_width(ods_type_element_or_self(type));
}

static bool is_index(const OdsType *type)
{
    return ods_type_is(ods_type_element_or_self(type), ODS_TYPE_INDEX);
}

/* In these three, x and `type` are signless and of one shape. */

static OdsValue *between_floats(OdsBuilder *b, const OdsType *type, OdsValue *x)
{
    unsigned from = width_of(ods_value_type(x)), to = width_of(type);
    if (from < to)
        return ods_arith_extf_build(b, type, x);
    if (from == to) /* as f16 and bf16: arith has no op from one to the other */
        x = ods_arith_extf_build(b, ods_type_with_element(type, ods_float_type(b->ctx, ODS_F32)),
                                 x);
    return ods_arith_truncf_build(b, type, x);
}

static OdsValue *between_integers(OdsBuilder *b, const OdsType *type, OdsValue *x, bool is_signed)
{
    const OdsType *own = ods_value_type(x);
    if (own == type)
        return x;
    if (is_index(own) || is_index(type))
        return (is_signed ? ods_arith_index_cast_build : ods_arith_index_castui_build)(b, type, x);
    if (width_of(own) > width_of(type))
        return ods_arith_trunci_build(b, type, x);
    return (is_signed ? ods_arith_extsi_build : ods_arith_extui_build)(b, type, x);
}

static OdsValue *convert(OdsBuilder *b, const OdsType *type, OdsFamily to, OdsValue *x,
                         OdsFamily from)
{
    if (from == ODS_FLOATS && to == ODS_FLOATS)
        return between_floats(b, type, x);
    if (from != ODS_FLOATS && to != ODS_FLOATS)
        return between_integers(b, type, x, from == ODS_SIGNED_INTEGERS);

    /* arith has no op between floats and index. */
    const OdsType *i64 = ods_type_with_element(type, ods_integer_type(b->ctx, 64));
    if (is_index(type))
        return ods_arith_index_cast_build(b, type, ods_arith_fptosi_build(b, i64, x));
    if (is_index(ods_value_type(x)))
        x = ods_arith_index_cast_build(b, i64, x);
    if (from == ODS_FLOATS)
        return (to == ODS_SIGNED_INTEGERS ? ods_arith_fptosi_build
                                          : ods_arith_fptoui_build)(b, type, x);
    return (from == ODS_SIGNED_INTEGERS ? ods_arith_sitofp_build : ods_arith_uitofp_build)(b, type,
                                                                                           x);
}

static OdsValue *cast(OdsCreate *c, const char *who, const OdsType *type, OdsValue *x)
{
    OdsBuilder *b = ods_typed_builder_for(c, who, type, ODS_VALUES(x));
    const OdsType *own = ods_value_type(x);
    if (!b || !ods_is_numeric(c, who, type) || !ods_is_numeric(c, who, own))
        return NULL;
    if (!ods_vector_shapes_match(own, type))
        return ods_create_error(c, "%s cannot change a vector's shape, from '%s' to '%s'", who,
                                ods_type_text(own), ods_type_text(type));

    const OdsType *element = ods_type_element_or_self(type);
    const OdsType *target = ods_type_with_element(own, element);
    if (target == own)
        return ods_splat_like(b, type, x);
    if (ods_type_is_signless(element, 1))
        return ods_splat_like(b, type, ods_math_ne(c, x, ods_math_integer(c, own, 0)));
    OdsValue *bits = convert(b, ods_signless_type(target), ods_number_family(target),
                             ods_as_signless(b, x), ods_number_family(own));
    return ods_splat_like(b, type, ods_with_signedness(b, target, bits));
}

OdsValue *ods_math_cast(OdsCreate *c, const OdsType *type, OdsValue *x)
{
    return cast(c, __func__, type, x);
}

OdsValue *ods_math_bitcast(OdsCreate *c, const OdsType *element, OdsValue *x)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, element, ODS_VALUES(x));
    const OdsType *own = ods_value_type(x);
    if (!b || !ods_is_numeric(c, __func__, own))
        return NULL;
    if (!width_of(own) || ods_type_width(element) != width_of(own))
        return ods_create_error(c, "%s needs elements of one width, but has '%s' and '%s'",
                                __func__, ods_type_text(own), ods_type_text(element));
    const OdsType *target = ods_type_with_element(own, element);
    OdsValue *bits = ods_arith_bitcast_build(b, ods_signless_type(target), ods_as_signless(b, x));
    return ods_with_signedness(b, target, bits);
}

OdsValue *ods_math_to_index(OdsCreate *c, OdsValue *x)
{
    return cast(c, __func__, ods_index_type(ods_create_context(c)), x);
}
