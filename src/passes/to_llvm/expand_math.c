#include "dialects/common/floats.h"
#include "ods/dialects/math-dialect.h"
#include "passes/to_llvm/expand.h"

/* An integer power takes a few ops for each bit. */
enum { MAX_POWER_WIDTH = 128 };

static bool expand_rsqrt(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsAttr *flags = ods_op_attr(op, "fastmath");
    OdsValue *root = ods_math_sqrt_build_attrs(b, ods_op_operand(op, 0), flags);
    return ods_replace_op(
        rw, op, ODS_VALUES(ods_arith_divf_build_attrs(b, ods_float_like(b, root, 1), root, flags)));
}

static bool expand_sincos(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsAttr *flags = ods_op_attr(op, "fastmath");
    OdsValue *sine = ods_math_sin_build_attrs(b, ods_op_operand(op, 0), flags);
    OdsValue *cosine = ods_math_cos_build_attrs(b, ods_op_operand(op, 0), flags);
    return ods_replace_op(rw, op, ODS_VALUES(sine, cosine));
}

static bool expand_clampf(OdsRewriter *rw, OdsOp *root)
{
    OdsMathClampFOp op = ods_math_clampf_cast(root);
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsAttr *flags = ods_math_clampf_get_fastmath_attr(op);
    OdsValue *value = ods_math_clampf_get_value(op);
    value = ods_arith_minimumf_build_attrs(b, value, ods_math_clampf_get_max(op), flags);
    value = ods_arith_maximumf_build_attrs(b, value, ods_math_clampf_get_min(op), flags);
    return ods_replace_op(rw, root, ODS_VALUES(value));
}

static bool expand_class(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0);
    const OdsAttr *least = ods_least_normal(ods_element_of(x));
    if (!least)
        return ods_no_match(rw, "LLVM has no such float type");
    if (ods_op_is(op, &ods_math_isnan_info))
        return ods_replace_op(
            rw, op, ODS_VALUES(ods_arith_cmpf_build(b, ODS_ARITH_CMP_F_PREDICATE_UNO, x, x)));
    OdsValue *size = ods_math_absf_build(b, x);
    OdsArithCmpFPredicate relation = ods_op_is(op, &ods_math_isinf_info)
                                         ? ODS_ARITH_CMP_F_PREDICATE_OEQ
                                         : ODS_ARITH_CMP_F_PREDICATE_OLT;
    OdsValue *answer = ods_arith_cmpf_build(b, relation, size, ods_float_like(b, x, INFINITY));
    if (ods_op_is(op, &ods_math_isnormal_info))
        answer = ods_arith_andi_build(b, answer,
                                      ods_arith_cmpf_build(b, ODS_ARITH_CMP_F_PREDICATE_OGE, size,
                                                           ods_number_like(b, x, least)));
    return ods_replace_op(rw, op, ODS_VALUES(answer));
}

static OdsValue *has_bit(OdsBuilder *b, OdsValue *value, OdsValue *bit)
{
    return ods_compare_with(b, ODS_ARITH_CMP_I_PREDICATE_NE, ods_arith_andi_build(b, value, bit),
                            0);
}

/* A large exponent loses its last bit as a float, so the sign is put back afterwards. */
static bool expand_fpowi(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0), *n = ods_op_operand(op, 1);
    if (ods_type_is(ods_element_of(n), ODS_TYPE_INDEX))
        n = ods_arith_index_cast_build(
            b, ods_type_with_element(ods_value_type(n), ods_integer_type(b->ctx, 64)), n);
    OdsValue *power = ods_math_powf_build_attrs(
        b, x, ods_arith_sitofp_build(b, ods_value_type(x), n), ods_op_attr(op, "fastmath"));
    OdsValue *is_odd = has_bit(b, n, ods_integer_like(b, n, 1));
    OdsValue *with_sign = ods_math_copysign_build(b, power, x);
    return ods_replace_op(rw, op, ODS_VALUES(ods_arith_select_build(b, is_odd, with_sign, power)));
}

/* Squares and multiplies. That is right for 1 and -1 even if the exponent is negative, and any
 * other base then gives zero. */
static bool expand_ipowi(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *x = ods_op_operand(op, 0), *n = ods_op_operand(op, 1);
    unsigned width = ods_type_width(ods_convert_type(rw, ods_element_of(x)));
    if (width > MAX_POWER_WIDTH)
        return ods_no_match(rw, "its integers are wider than the limit of 128 bits");
    OdsValue *one = ods_integer_like(b, x, 1), *power = one, *square = x, *rest = n;
    for (unsigned i = 0; i < width; i++) {
        if (i) {
            square = ods_arith_muli_build(b, square, square);
            rest = ods_arith_shrui_build(b, rest, one);
        }
        OdsValue *product = ods_arith_muli_build(b, power, square);
        power = ods_arith_select_build(b, has_bit(b, rest, one), product, power);
    }
    OdsValue *is_large =
        ods_compare_with(b, ODS_ARITH_CMP_I_PREDICATE_UGT, ods_math_absi_build(b, x), 1);
    OdsValue *vanishes =
        ods_arith_andi_build(b, is_large, ods_compare_with(b, ODS_ARITH_CMP_I_PREDICATE_SLT, n, 0));
    return ods_replace_op(
        rw, op, ODS_VALUES(ods_arith_select_build(b, vanishes, ods_integer_like(b, x, 0), power)));
}

void ods_add_math_expansions(OdsPatternSet *patterns)
{
    static const OdsPattern expansions[] = {
        {"expand-rsqrt", &ods_math_rsqrt_info, .rewrite = expand_rsqrt},
        {"expand-sincos", &ods_math_sincos_info, .rewrite = expand_sincos},
        {"expand-clampf", &ods_math_clampf_info, .rewrite = expand_clampf},
        {"expand-isnan", &ods_math_isnan_info, .rewrite = expand_class},
        {"expand-isinf", &ods_math_isinf_info, .rewrite = expand_class},
        {"expand-isfinite", &ods_math_isfinite_info, .rewrite = expand_class},
        {"expand-isnormal", &ods_math_isnormal_info, .rewrite = expand_class},
        {"expand-fpowi", &ods_math_fpowi_info, .rewrite = expand_fpowi},
        {"expand-ipowi", &ods_math_ipowi_info, .rewrite = expand_ipowi},
    };
    ODS_ADD_PATTERNS(patterns, expansions);
}
