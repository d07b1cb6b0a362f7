/* The math builder's operations. Its constants and casts have files of their own. */
#include "ods/builders/math.h"

#include "builders/numbers.h"
#include "ods/builders/vector.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/math-dialect.h"

enum { MAX_OPERANDS = 3 };

/* Operands in the form that arith takes: signless, and all of one shape. */
typedef struct {
    OdsBuilder *b;
    const OdsType *type; /* that shape, with their own element type */
    OdsValue *values[MAX_OPERANDS];
} Operands;

/* NULL after reporting that they have none. */
static const OdsType *common_type(OdsCreate *c, const char *who, OdsValues given)
{
    const OdsType *common = ods_value_type(given.data[0]);
    ODS_EACH(value, given) {
        const OdsType *type = ods_value_type(*value);
        if (!ods_is_numeric(c, who, type))
            return NULL;
        if (!ods_vector_types_match(common, type))
            return ods_create_error(c, "%s needs operands of one type, but has '%s' and '%s'", who,
                                    ods_type_text(common), ods_type_text(type));
        if (ods_type_is(type, ODS_TYPE_VECTOR))
            common = type;
    }
    return common;
}

static bool accept(OdsCreate *c, const char *who, OdsValues given, Operands *operands)
{
    operands->b = ods_builder_for(c, who, given);
    operands->type = operands->b ? common_type(c, who, given) : NULL;
    return operands->type;
}

static void prepare(OdsValues given, Operands *operands)
{
    for (size_t i = 0; i < given.count; i++)
        operands->values[i] = ods_splat_like(operands->b, operands->type,
                                             ods_as_signless(operands->b, given.data[i]));
}

/* The op for each family; NULL where there is none. */
typedef struct {
    const OdsOpInfo *of[ODS_FAMILIES];
} Ops;

static Ops by_sign(const OdsOpInfo *floats, const OdsOpInfo *if_signed,
                   const OdsOpInfo *if_unsigned)
{
    return (Ops){{floats, if_signed, if_unsigned}};
}

static Ops by_kind(const OdsOpInfo *floats, const OdsOpInfo *integers)
{
    return by_sign(floats, integers, integers);
}

static Ops for_floats(const OdsOpInfo *info)
{
    return by_kind(info, NULL);
}

static const char *domain_of(Ops ops)
{
    if (!ops.of[ODS_FLOATS])
        return "integers";
    return ops.of[ODS_SIGNED_INTEGERS] ? "floats or signed integers" : "floats";
}

static OdsValue *apply(OdsCreate *c, const char *who, Ops ops, OdsValues given)
{
    Operands operands;
    if (!accept(c, who, given, &operands))
        return NULL;
    OdsFamily family = ods_number_family(operands.type);
    if (!ops.of[family])
        return ods_wrong_type(c, who, domain_of(ops), operands.type);
    prepare(given, &operands);
    OdsValues groups[MAX_OPERANDS];
    for (size_t i = 0; i < given.count; i++)
        groups[i] = (OdsValues){&operands.values[i], 1};
    OdsValue *result =
        ods_op_result(ods_build(operands.b, ops.of[family], &(OdsOpParts){.operands = groups}), 0);
    return family == ODS_FLOATS ? result : ods_with_signedness(operands.b, operands.type, result);
}

static bool is_of(const OdsValue *x, OdsFamily family)
{
    return ods_number_family(ods_value_type(x)) == family;
}

OdsValue *ods_math_add(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_kind(&ods_arith_addf_info, &ods_arith_addi_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_sub(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_kind(&ods_arith_subf_info, &ods_arith_subi_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_mul(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_kind(&ods_arith_mulf_info, &ods_arith_muli_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_div(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_sign(&ods_arith_divf_info, &ods_arith_divsi_info, &ods_arith_divui_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_rem(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_sign(&ods_arith_remf_info, &ods_arith_remsi_info, &ods_arith_remui_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_pow(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_sign(&ods_math_powf_info, &ods_math_ipowi_info, NULL);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_fma(OdsCreate *c, OdsValue *x, OdsValue *y, OdsValue *addend)
{
    Operands operands;
    if (!accept(c, __func__, ODS_VALUES(x, y, addend), &operands))
        return NULL;
    if (!is_of(x, ODS_FLOATS))
        return ods_math_add(c, ods_math_mul(c, x, y), addend);
    return apply(c, __func__, for_floats(&ods_math_fma_info), ODS_VALUES(x, y, addend));
}

OdsValue *ods_math_abs(OdsCreate *c, OdsValue *x)
{
    Operands operands;
    if (is_of(x, ODS_UNSIGNED_INTEGERS))
        return accept(c, __func__, ODS_VALUES(x), &operands) ? x : NULL;
    return apply(c, __func__, by_kind(&ods_math_absf_info, &ods_math_absi_info), ODS_VALUES(x));
}

OdsValue *ods_math_neg(OdsCreate *c, OdsValue *x)
{
    Operands operands;
    if (!accept(c, __func__, ODS_VALUES(x), &operands))
        return NULL;
    if (is_of(x, ODS_FLOATS))
        return ods_arith_negf_build(operands.b, x);
    return ods_math_sub(c, ods_math_integer(c, operands.type, 0), x);
}

OdsValue *ods_math_min(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_sign(&ods_arith_minimumf_info, &ods_arith_minsi_info, &ods_arith_minui_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_max(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_sign(&ods_arith_maximumf_info, &ods_arith_maxsi_info, &ods_arith_maxui_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_clip(OdsCreate *c, OdsValue *x, OdsValue *low, OdsValue *high)
{
    Operands operands;
    if (!accept(c, __func__, ODS_VALUES(x, low, high), &operands))
        return NULL;
    return ods_math_min(c, ods_math_max(c, x, low), high);
}

OdsValue *ods_math_ceil_div(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_sign(NULL, &ods_arith_ceildivsi_info, &ods_arith_ceildivui_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_floor_div(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    Ops ops = by_sign(NULL, &ods_arith_floordivsi_info, &ods_arith_divui_info);
    return apply(c, __func__, ops, ODS_VALUES(x, y));
}

OdsValue *ods_math_and(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, by_kind(NULL, &ods_arith_andi_info), ODS_VALUES(x, y));
}

OdsValue *ods_math_or(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, by_kind(NULL, &ods_arith_ori_info), ODS_VALUES(x, y));
}

OdsValue *ods_math_xor(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, by_kind(NULL, &ods_arith_xori_info), ODS_VALUES(x, y));
}

OdsValue *ods_math_not(OdsCreate *c, OdsValue *x)
{
    Operands operands;
    if (!accept(c, __func__, ODS_VALUES(x), &operands))
        return NULL;
    if (is_of(x, ODS_FLOATS))
        return ods_wrong_type(c, __func__, "integers", operands.type);
    OdsValue *ones = is_of(x, ODS_SIGNED_INTEGERS) ? ods_math_integer(c, operands.type, -1)
                                                   : ods_math_highest(c, operands.type);
    return ods_math_xor(c, x, ones);
}

OdsValue *ods_math_shl(OdsCreate *c, OdsValue *x, OdsValue *bits)
{
    return apply(c, __func__, by_kind(NULL, &ods_arith_shli_info), ODS_VALUES(x, bits));
}

OdsValue *ods_math_shr(OdsCreate *c, OdsValue *x, OdsValue *bits)
{
    Ops ops = by_sign(NULL, &ods_arith_shrsi_info, &ods_arith_shrui_info);
    return apply(c, __func__, ops, ODS_VALUES(x, bits));
}

OdsValue *ods_math_sqrt(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_sqrt_info), ODS_VALUES(x));
}

OdsValue *ods_math_exp(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_exp_info), ODS_VALUES(x));
}

OdsValue *ods_math_exp2(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_exp2_info), ODS_VALUES(x));
}

OdsValue *ods_math_log(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_log_info), ODS_VALUES(x));
}

OdsValue *ods_math_log2(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_log2_info), ODS_VALUES(x));
}

OdsValue *ods_math_sin(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_sin_info), ODS_VALUES(x));
}

OdsValue *ods_math_cos(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_cos_info), ODS_VALUES(x));
}

OdsValue *ods_math_tanh(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_tanh_info), ODS_VALUES(x));
}

OdsValue *ods_math_erf(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_erf_info), ODS_VALUES(x));
}

OdsValue *ods_math_ceil(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_ceil_info), ODS_VALUES(x));
}

OdsValue *ods_math_floor(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_floor_info), ODS_VALUES(x));
}

OdsValue *ods_math_round(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_round_info), ODS_VALUES(x));
}

OdsValue *ods_math_round_even(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_roundeven_info), ODS_VALUES(x));
}

OdsValue *ods_math_copysign(OdsCreate *c, OdsValue *magnitude, OdsValue *sign)
{
    return apply(c, __func__, for_floats(&ods_math_copysign_info), ODS_VALUES(magnitude, sign));
}

OdsValue *ods_math_is_nan(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, for_floats(&ods_math_isnan_info), ODS_VALUES(x));
}

typedef enum { EQ, NE, LT, LE, GT, GE } Relation;

static const struct {
    OdsArithCmpFPredicate floats;
    OdsArithCmpIPredicate if_signed, if_unsigned;
} predicates[] = {
    [EQ] = {ODS_ARITH_CMP_F_PREDICATE_OEQ, ODS_ARITH_CMP_I_PREDICATE_EQ,
            ODS_ARITH_CMP_I_PREDICATE_EQ},
    [NE] = {ODS_ARITH_CMP_F_PREDICATE_UNE, ODS_ARITH_CMP_I_PREDICATE_NE,
            ODS_ARITH_CMP_I_PREDICATE_NE},
    [LT] = {ODS_ARITH_CMP_F_PREDICATE_OLT, ODS_ARITH_CMP_I_PREDICATE_SLT,
            ODS_ARITH_CMP_I_PREDICATE_ULT},
    [LE] = {ODS_ARITH_CMP_F_PREDICATE_OLE, ODS_ARITH_CMP_I_PREDICATE_SLE,
            ODS_ARITH_CMP_I_PREDICATE_ULE},
    [GT] = {ODS_ARITH_CMP_F_PREDICATE_OGT, ODS_ARITH_CMP_I_PREDICATE_SGT,
            ODS_ARITH_CMP_I_PREDICATE_UGT},
    [GE] = {ODS_ARITH_CMP_F_PREDICATE_OGE, ODS_ARITH_CMP_I_PREDICATE_SGE,
            ODS_ARITH_CMP_I_PREDICATE_UGE},
};

static OdsValue *compare(OdsCreate *c, const char *who, Relation relation, OdsValues given)
{
    Operands operands;
    if (!accept(c, who, given, &operands))
        return NULL;
    prepare(given, &operands);
    OdsValue *x = operands.values[0], *y = operands.values[1];
    switch (ods_number_family(operands.type)) {
    case ODS_FLOATS:
        return ods_arith_cmpf_build(operands.b, predicates[relation].floats, x, y);
    case ODS_SIGNED_INTEGERS:
        return ods_arith_cmpi_build(operands.b, predicates[relation].if_signed, x, y);
    default:
        return ods_arith_cmpi_build(operands.b, predicates[relation].if_unsigned, x, y);
    }
}

OdsValue *ods_math_eq(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return compare(c, __func__, EQ, ODS_VALUES(x, y));
}

OdsValue *ods_math_ne(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return compare(c, __func__, NE, ODS_VALUES(x, y));
}

OdsValue *ods_math_lt(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return compare(c, __func__, LT, ODS_VALUES(x, y));
}

OdsValue *ods_math_le(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return compare(c, __func__, LE, ODS_VALUES(x, y));
}

OdsValue *ods_math_gt(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return compare(c, __func__, GT, ODS_VALUES(x, y));
}

OdsValue *ods_math_ge(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return compare(c, __func__, GE, ODS_VALUES(x, y));
}

OdsValue *ods_math_select(OdsCreate *c, OdsValue *condition, OdsValue *x, OdsValue *y)
{
    Operands operands;
    if (!ods_is_given(c, __func__, condition) || !accept(c, __func__, ODS_VALUES(x, y), &operands))
        return NULL;
    const OdsType *mask = ods_value_type(condition);
    bool is_vector = ods_type_is(mask, ODS_TYPE_VECTOR);
    if (!ods_type_is_signless(is_vector ? ods_type_element(mask) : mask, 1) ||
        !ods_vector_shapes_match(mask, operands.type))
        return ods_wrong_type(c, __func__, "a condition of i1, or of one i1 for each lane", mask);
    if (is_vector)
        operands.type = ods_type_with_element(mask, ods_type_element_or_self(operands.type));
    prepare(ODS_VALUES(x, y), &operands);
    OdsValue *chosen =
        ods_arith_select_build(operands.b, condition, operands.values[0], operands.values[1]);
    return ods_with_signedness(operands.b, operands.type, chosen);
}
