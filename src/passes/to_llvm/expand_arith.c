#include "ods/dialects/math-dialect.h"
#include "passes/to_llvm/expand.h"

enum { F32_FRACTION_BITS = 23 };

/* The value's type with integers of that width as its elements. */
static const OdsType *with_width(const OdsValue *value, unsigned width)
{
    const OdsType *type = ods_value_type(value);
    return ods_type_with_element(type, ods_integer_type(ods_type_context(type), width));
}

static const OdsType *with_format(const OdsValue *value, OdsFloatFormat format)
{
    const OdsType *type = ods_value_type(value);
    return ods_type_with_element(type, ods_float_type(ods_type_context(type), format));
}

/* value + amount where the condition holds */
static OdsValue *step_if(OdsBuilder *b, OdsValue *condition, OdsValue *value, int64_t amount)
{
    OdsValue *stepped = ods_arith_addi_build(b, value, ods_integer_like(b, value, amount));
    return ods_arith_select_build(b, condition, stepped, value);
}

/* Integers */

/* A quotient that was cut towards zero moves by one if it was cut the wrong way. */
static bool expand_rounded_division(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0), *y = ods_op_operand(op, 1);
    bool is_signed = !ods_op_is(op, &ods_arith_ceildivui_info);
    bool rounds_down = ods_op_is(op, &ods_arith_floordivsi_info);
    OdsValue *quotient = (is_signed ? ods_arith_divsi_build : ods_arith_divui_build)(b, x, y);
    OdsValue *moves = ods_arith_cmpi_build(b, ODS_ARITH_CMP_I_PREDICATE_NE,
                                           ods_arith_muli_build(b, quotient, y), x);
    if (is_signed) {
        OdsArithCmpIPredicate sign =
            rounds_down ? ODS_ARITH_CMP_I_PREDICATE_SLT : ODS_ARITH_CMP_I_PREDICATE_SGE;
        OdsValue *was_wrong = ods_compare_with(b, sign, ods_arith_xori_build(b, x, y), 0);
        moves = ods_arith_andi_build(b, moves, was_wrong);
    }
    return ods_replace_op(rw, op, ODS_VALUES(step_if(b, moves, quotient, rounds_down ? -1 : 1)));
}

static bool expand_carrying_sum(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0);
    OdsValue *sum = ods_arith_addi_build(b, x, ods_op_operand(op, 1));
    OdsValue *carry = ods_arith_cmpi_build(b, ODS_ARITH_CMP_I_PREDICATE_ULT, sum, x);
    return ods_replace_op(rw, op, ODS_VALUES(sum, carry));
}

static bool expand_wide_product(OdsRewriter *rw, OdsOp *op)
{
    typedef OdsValue *Cast(OdsBuilder *, const OdsType *, OdsValue *);
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0), *y = ods_op_operand(op, 1);
    unsigned width = ods_type_width(ods_convert_type(rw, ods_element_of(x)));
    bool is_signed = ods_op_is(op, &ods_arith_mulsi_extended_info);
    Cast *widen = is_signed ? ods_arith_extsi_build : ods_arith_extui_build;
    Cast *narrow = ods_arith_trunci_build;
    if (ods_type_is(ods_element_of(x), ODS_TYPE_INDEX))
        widen = narrow = is_signed ? ods_arith_index_cast_build : ods_arith_index_castui_build;

    const OdsType *type = ods_value_type(x), *wide = with_width(x, 2 * width);
    if (!wide)
        return ods_no_match(rw, "no integer type is twice as wide");
    x = widen(b, wide, x);
    y = widen(b, wide, y);
    OdsValue *product = ods_arith_muli_build(b, x, y);
    OdsValue *low = narrow(b, type, product);
    OdsValue *high = ods_arith_shrui_build(b, product, ods_integer_like(b, product, width));
    return ods_replace_op(rw, op, ODS_VALUES(low, narrow(b, type, high)));
}

/* Floats */

static OdsValue *resize_float(OdsBuilder *b, OdsValue *value, const OdsType *type)
{
    if (ods_value_type(value) == type)
        return value;
    bool widens =
        ods_type_width(ods_type_element_or_self(type)) > ods_type_width(ods_element_of(value));
    return (widens ? ods_arith_extf_build : ods_arith_truncf_build)(b, type, value);
}

/* An f8E8M0FNU is an f32's exponent. Its least and greatest values need the top fraction bit too:
 * one is subnormal as an f32, and the other a NaN. */
static bool expand_from_exponent(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0);
    if (ods_type_float_format(ods_element_of(x)) != ODS_F8E8M0FNU)
        return ods_no_match(rw, "the operand is no f8E8M0FNU");
    OdsValue *byte = ods_arith_bitcast_build(b, with_width(x, 8), x);
    OdsValue *next = ods_arith_addi_build(b, byte, ods_integer_like(b, byte, 1));
    OdsValue *is_extreme = ods_compare_with(b, ODS_ARITH_CMP_I_PREDICATE_ULE, next, 1);
    OdsValue *bits = ods_arith_extui_build(b, with_width(x, 32), byte);
    bits = ods_arith_shli_build(b, bits, ods_integer_like(b, bits, F32_FRACTION_BITS));
    bits = step_if(b, is_extreme, bits, 1 << (F32_FRACTION_BITS - 1));
    OdsValue *single = ods_arith_bitcast_build(b, with_format(x, ODS_F32), bits);
    return ods_replace_op(rw, op, ODS_VALUES(resize_float(b, single, ods_op_result_type(op, 0))));
}

static OdsValue *keep_exponent(OdsBuilder *b, OdsValue *x, const OdsType *type)
{
    OdsValue *single = resize_float(b, x, with_format(x, ODS_F32));
    OdsValue *bits = ods_arith_bitcast_build(b, with_width(x, 32), single);
    bits = ods_arith_shrui_build(b, bits, ods_integer_like(b, bits, F32_FRACTION_BITS));
    return ods_arith_bitcast_build(b, type, ods_arith_trunci_build(b, with_width(x, 8), bits));
}

/* Whether x is halfway between `near` and the next float from zero, given near's bits. */
static OdsValue *is_tie(OdsBuilder *b, OdsValue *x, OdsValue *near, OdsValue *bits)
{
    OdsValue *next = ods_arith_addi_build(b, bits, ods_integer_like(b, bits, 1));
    OdsValue *far = ods_arith_bitcast_build(b, ods_value_type(near), next);
    OdsValue *before = ods_arith_subf_build(b, x, ods_arith_extf_build(b, ods_value_type(x), near));
    OdsValue *after = ods_arith_subf_build(b, ods_arith_extf_build(b, ods_value_type(x), far), x);
    return ods_arith_cmpf_build(b, ODS_ARITH_CMP_F_PREDICATE_OEQ, before, after);
}

/* Rounds to the nearest, and then steps to a neighbour if that went the wrong way. */
static OdsValue *round_in_mode(OdsBuilder *b, OdsValue *x, const OdsType *type,
                               OdsArithRoundingMode mode)
{
    OdsValue *near = ods_arith_truncf_build(b, type, x);
    OdsValue *bits =
        ods_arith_bitcast_build(b, with_width(x, ods_type_width(ods_element_of(near))), near);
    OdsValue *size = ods_math_absf_build(b, x);
    OdsValue *new_size = ods_math_absf_build(b, ods_arith_extf_build(b, ods_value_type(x), near));
    OdsValue *grew = ods_arith_cmpf_build(b, ODS_ARITH_CMP_F_PREDICATE_OGT, new_size, size);
    if (mode == ODS_ARITH_ROUNDING_MODE_TOWARD_ZERO)
        return ods_arith_bitcast_build(b, type, step_if(b, grew, bits, -1));

    OdsValue *shrank = ods_arith_cmpf_build(b, ODS_ARITH_CMP_F_PREDICATE_OLT, new_size, size);
    if (mode == ODS_ARITH_ROUNDING_MODE_TO_NEAREST_AWAY) {
        OdsValue *moves = ods_arith_andi_build(b, shrank, is_tie(b, x, near, bits));
        return ods_arith_bitcast_build(b, type, step_if(b, moves, bits, 1));
    }
    OdsArithCmpIPredicate sign = mode == ODS_ARITH_ROUNDING_MODE_UPWARD
                                     ? ODS_ARITH_CMP_I_PREDICATE_SGE
                                     : ODS_ARITH_CMP_I_PREDICATE_SLT;
    OdsValue *must_grow = ods_compare_with(b, sign, bits, 0);
    OdsValue *outward = step_if(b, shrank, bits, 1), *inward = step_if(b, grew, bits, -1);
    return ods_arith_bitcast_build(b, type, ods_arith_select_build(b, must_grow, outward, inward));
}

static bool expand_truncf(OdsRewriter *rw, OdsOp *root)
{
    OdsArithTruncFOp op = ods_arith_truncf_cast(root);
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_arith_truncf_get_in(op);
    const OdsType *type = ods_op_result_type(root, 0);
    OdsFloatFormat format = ods_type_float_format(ods_type_element_or_self(type));
    OdsArithRoundingMode mode =
        (OdsArithRoundingMode)ods_enum_attr_value(ods_arith_truncf_get_roundingmode_attr(op));
    if (format == ODS_F8E8M0FNU && !ods_arith_truncf_get_roundingmode_attr(op))
        return ods_replace_op(rw, root, ODS_VALUES(keep_exponent(b, x, type)));
    /* Neighbouring f80s do not always have neighbouring bits. */
    if (mode == ODS_ARITH_ROUNDING_MODE_TO_NEAREST_EVEN || format == ODS_F80)
        return ods_no_match(rw, "it needs no expansion, or has none");
    return ods_replace_op(rw, root, ODS_VALUES(round_in_mode(b, x, type, mode)));
}

static bool expand_scaling(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0), *scale = ods_op_operand(op, 1);
    const OdsType *type = ods_op_result_type(op, 0), *exponents = with_format(x, ODS_F8E8M0FNU);
    if (with_format(scale, ODS_F8E8M0FNU) != exponents)
        return ods_no_match(rw, "the scale has another shape than the operand");
    if (ods_value_type(scale) != exponents)
        scale = keep_exponent(b, scale, exponents);

    OdsArithScalingTruncFOp narrowing = ods_arith_scaling_truncf_cast(op);
    if (!narrowing.base) {
        x = ods_arith_extf_build(b, type, x);
        return ods_replace_op(
            rw, op, ODS_VALUES(ods_arith_mulf_build(b, x, ods_arith_extf_build(b, type, scale))));
    }
    x = ods_arith_divf_build(b, x, ods_arith_extf_build(b, ods_value_type(x), scale));
    const OdsAttr *mode = ods_arith_scaling_truncf_get_roundingmode_attr(narrowing);
    return ods_replace_op(rw, op, ODS_VALUES(ods_arith_truncf_build_attrs(b, type, x, mode, NULL)));
}

void ods_add_arith_expansions(OdsPatternSet *patterns)
{
    /* The two with a benefit come before the direct conversion of their ops. */
    static const OdsPattern expansions[] = {
        {"expand-ceildivsi", &ods_arith_ceildivsi_info, .rewrite = expand_rounded_division},
        {"expand-ceildivui", &ods_arith_ceildivui_info, .rewrite = expand_rounded_division},
        {"expand-floordivsi", &ods_arith_floordivsi_info, .rewrite = expand_rounded_division},
        {"expand-addui-extended", &ods_arith_addui_extended_info, .rewrite = expand_carrying_sum},
        {"expand-mulsi-extended", &ods_arith_mulsi_extended_info, .rewrite = expand_wide_product},
        {"expand-mului-extended", &ods_arith_mului_extended_info, .rewrite = expand_wide_product},
        {"expand-scaling-extf", &ods_arith_scaling_extf_info, .rewrite = expand_scaling},
        {"expand-scaling-truncf", &ods_arith_scaling_truncf_info, .rewrite = expand_scaling},
        {"expand-extf", &ods_arith_extf_info, .benefit = 1, .rewrite = expand_from_exponent},
        {"expand-truncf", &ods_arith_truncf_info, .benefit = 1, .rewrite = expand_truncf},
    };
    ODS_ADD_PATTERNS(patterns, expansions);
}
