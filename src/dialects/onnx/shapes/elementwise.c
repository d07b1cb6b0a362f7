/* Operators that work on each element by itself. */
#include "dialects/onnx/shapes/shaper.h"
#include "ods/dialects/onnx-dialect.h"

void ods_infer_unary(OdsShaper *s)
{
    OdsIndexes dims;
    if (ods_shaper_dims(s, 0, &dims))
        ods_shaper_set(s, 0, dims);
}

void ods_infer_broadcast(OdsShaper *s)
{
    OdsIndexes dims = {0}, next;
    bool has_rank = true;
    if (ods_op_attr(s->op, "axis")) {
        ods_shaper_object(s, "broadcasts along an 'axis', which opset 7 did away with");
        return;
    }
    for (size_t i = 0; i < s->operands.count; i++) {
        if (!ods_shaper_dims(s, i, &next))
            has_rank = false;
        else if (!ods_shaper_broadcast(s, &dims, next, i))
            return;
    }
    if (has_rank)
        ods_shaper_set(s, 0, dims);
}

void ods_infer_identity(OdsShaper *s)
{
    ods_infer_unary(s);
    ods_shaper_contents(s, 0, &s->contents);
}

static bool fit_32_bits(OdsIndexes list)
{
    int64_t literal;
    ODS_EACH(x, list)
        if (!ods_index_is_literal(*x, &literal) || literal < INT32_MIN || literal > INT32_MAX)
            return false;
    return true;
}

/* Of literals that fit 32 bits, so that it cannot overflow. */
static const OdsIndex *calculate(OdsShaper *s, const OdsIndex *x, const OdsIndex *y)
{
    const OdsOpInfo *info = ods_op_info(s->op);
    if (!fit_32_bits(ODS_INDEXES(x, y)) || (info == &ods_onnx_div_info && ods_index_is(y, 0)))
        return ods_index_unknown(s->c);
    int64_t a = ods_index_extent(x), b = ods_index_extent(y);
    const OdsIndex *result = ods_index(s->c, info == &ods_onnx_neg_info   ? -a
                                             : info == &ods_onnx_add_info ? a + b
                                             : info == &ods_onnx_sub_info ? a - b
                                             : info == &ods_onnx_mul_info ? a * b
                                                                          : a / b);
    bool wraps = ods_type_width(s->results[0].element) == 32 && !fit_32_bits(ODS_INDEXES(result));
    return wraps ? ods_index_unknown(s->c) : result;
}

void ods_infer_arithmetic(OdsShaper *s)
{
    ods_infer_broadcast(s);
    OdsIndexes x, y;
    if (ods_create_has_failed(s->c) || !ods_shaper_contents(s, 0, &x) ||
        !ods_shaper_contents(s, s->operands.count - 1, &y))
        return;
    size_t count = x.count == 1 ? y.count : x.count;
    const OdsIndex **results = ods_create_array(s->c, count, sizeof *results);
    for (size_t i = 0; i < count; i++)
        results[i] = calculate(s, x.data[i % x.count], y.data[i % y.count]);
    s->contents = (OdsIndexes){results, count};
}

void ods_infer_cast(OdsShaper *s)
{
    const OdsType *to = ods_type_value(ods_op_attr(s->op, "to"));
    if (s->is_verifying && to != s->results[0].element)
        ods_shaper_refuse(s, "casts to '%s', but its result is of type '%s'", ods_type_text(to),
                          ods_type_text(ods_op_result_type(s->op, 0)));
    else if (ods_type_is_shaped(to))
        ods_shaper_refuse(s, "needs an element type as 'to', but has '%s'", ods_type_text(to));
    else
        s->results[0].element = to;
    ods_infer_identity(s);
    if (!ods_type_is_signless(to, 64) &&
        !(ods_type_is_signless(to, 32) && fit_32_bits(s->contents)))
        s->contents = (OdsIndexes){0};
}

static void check_settings_are_scalars(OdsShaper *s)
{
    for (size_t i = 1; i < s->operands.count; i++) {
        int64_t count = ods_type_num_elements(ods_op_operand_type(s->op, i));
        if (ods_shaper_has(s, i) && count != 1 && count != ODS_DYNAMIC)
            ods_shaper_object(s, "needs one element, but has %s", ods_shaper_describe(s, i));
    }
}

void ods_infer_clip(OdsShaper *s)
{
    check_settings_are_scalars(s);
    ods_infer_unary(s);
}

void ods_infer_dropout(OdsShaper *s)
{
    ods_infer_clip(s);
    s->results[1] = s->results[0];
    s->results[1].element = ods_integer_type(ods_op_context(s->op), 1);
}

void ods_infer_gelu(OdsShaper *s)
{
    const OdsAttr *how = ods_op_attr(s->op, "approximate");
    if (how && !ods_str_is(ods_string_value(how), "none") &&
        !ods_str_is(ods_string_value(how), "tanh"))
        ods_shaper_refuse(s, "needs \"none\" or \"tanh\" as 'approximate', but has %s",
                          ods_attr_text(how));
    ods_infer_unary(s);
}

/* The scale and the zero point hold one number for all elements, or one for each along `axis`. */
static void infer_quantization(OdsShaper *s)
{
    enum { SCALE = 1, ZERO_POINT };
    const OdsIndex *length = NULL;
    OdsIndexes dims;
    for (size_t i = SCALE; i <= ZERO_POINT; i++) {
        if (!ods_shaper_dims_of_rank(s, i, 0, 1, &dims))
            continue;
        const OdsIndex *own = dims.count ? dims.data[0] : ods_index(s->c, 1);
        length = length ? length : own;
        if (!ods_unify_sizes(&length, own))
            ods_shaper_refuse(s, "needs one shape for %s and %s", ods_shaper_describe(s, SCALE),
                              ods_shaper_describe(s, ZERO_POINT));
    }
    if (!ods_shaper_dims(s, 0, &dims))
        return;
    const OdsIndex **refined = ods_copy_indexes(s->c, dims);
    ods_shaper_set(s, 0, (OdsIndexes){refined, dims.count});

    int64_t rank = (int64_t)dims.count, axis = ods_shaper_int(s, "axis");
    bool is_per_axis = ods_index_is_literal(length, NULL) && !ods_index_is(length, 1);
    if (!is_per_axis && (axis < -rank || axis >= rank))
        return;
    if (ods_shaper_axis(s, dims.count, rank - 1) && is_per_axis &&
        !ods_unify_sizes(&refined[s->shapes.axis], length))
        ods_shaper_refuse(
            s, "needs a scale for each place along axis %" PRId64 " of %s, but has %" PRId64, axis,
            ods_shaper_describe(s, 0), ods_index_extent(length));
}

void ods_infer_quantize(OdsShaper *s)
{
    if (ods_shaper_has(s, 2))
        s->results[0].element = ods_shaper_element(s, 2);
    else if (ods_type_width(s->results[0].element) != 8)
        s->results[0].element = ods_integer_type_with_sign(ods_op_context(s->op), 8, ODS_UNSIGNED);
    infer_quantization(s);
}

void ods_infer_dequantize(OdsShaper *s)
{
    s->results[0].element = ods_shaper_element(s, 1);
    infer_quantization(s);
    const OdsAttr *zero_point = ods_value_constant(ods_op_operand(s->op, 2));
    if (ods_type_is_integer(ods_shaper_element(s, 0), 32) && ods_attr_is_dense_ints(zero_point) &&
        ods_dense_data(zero_point).size &&
        !(ods_dense_is_splat(zero_point) && ods_dense_int(zero_point, 0) == 0))
        ods_shaper_refuse(s, "needs a zero point of 0 for i32, but has %s",
                          ods_attr_text(zero_point));
}
