#include "ods/builders/onnx.h"

#include <inttypes.h>

#include "builders/numbers.h"
#include "dialects/common/elementwise.h"
#include "ods/dialects/onnx-dialect.h"
#include "ods/onnx.h"

/* Any op */

static OdsOp *create(OdsCreate *c, const char *who, const OdsOpInfo *info, OdsTypes results,
                     OdsValues operands, OdsNamedAttrs attrs)
{
    OdsBuilder *b = ods_builder_for(c, who, operands);
    if (!b || !ods_is_given(c, who, info) || !ods_are_types_given(c, who, results))
        return NULL;
    ODS_EACH(attr, attrs)
        if (!ods_is_given(c, who, attr->name) || !ods_is_given(c, who, attr->value))
            return NULL;
    if (!ods_find_op_info(b->ctx, ods_str(info->name)))
        return ods_create_error(c, "%s needs the dialect of '%s' in the context", who, info->name);
    OdsOp *op = ods_op_create(&(OdsOpState){.name = ods_str(info->name),
                                            .loc = b->loc,
                                            .operands = operands,
                                            .results = results,
                                            .attrs = ods_dictionary_attr(b->ctx, attrs)});
    if (ods_onnx_infer_types(op) && ods_verify(op))
        return ods_insert(b, op);
    ods_op_erase(op);
    return ods_create_checked(c, NULL);
}

/* A tensor of which no more is known than that it has x's elements; NULL after a failure. */
static const OdsType *unranked_like(OdsCreate *c, const char *who, const OdsValue *x)
{
    const OdsType *type = ods_value_type(x);
    if (!ods_is_given(c, who, x))
        return NULL;
    if (!ods_type_is_tensor(type))
        return ods_wrong_type(c, who, "a tensor", type);
    return ods_unranked_tensor_type(ods_type_element(type));
}

OdsOp *ods_onnx_create(OdsCreate *c, const OdsOpInfo *info, OdsValues operands, OdsNamedAttrs attrs)
{
    if (!ods_is_given(c, __func__, info))
        return NULL;
    if (!operands.count)
        return ods_create_error(c, "%s needs an operand to take the element type from", __func__);
    const OdsType *type = unranked_like(c, __func__, operands.data[0]);
    if (!type)
        return NULL;
    return create(c, __func__, info, ods_repeat_type(type, info->num_results), operands, attrs);
}

OdsOp *ods_onnx_create_typed(OdsCreate *c, const OdsOpInfo *info, OdsTypes results,
                             OdsValues operands, OdsNamedAttrs attrs)
{
    return create(c, __func__, info, results, operands, attrs);
}

/* Builds an op for its first result, which has the elements of `like`. Any others are left out. */
static OdsValue *apply_like(OdsCreate *c, const char *who, const OdsOpInfo *info,
                            const OdsValue *like, OdsValues operands, OdsNamedAttrs attrs)
{
    const OdsType **types = ods_create_array(c, info->num_results, sizeof(const OdsType *));
    for (size_t i = 0; i < info->num_results; i++)
        types[i] = i ? ods_none_type(ods_create_context(c)) : unranked_like(c, who, like);
    OdsOp *op = create(c, who, info, (OdsTypes){types, info->num_results}, operands, attrs);
    return op ? ods_op_result(op, 0) : NULL;
}

static OdsValue *apply_with(OdsCreate *c, const char *who, const OdsOpInfo *info,
                            OdsValues operands, OdsNamedAttrs attrs)
{
    return apply_like(c, who, info, ODS_AT(operands, 0), operands, attrs);
}

static OdsValue *apply(OdsCreate *c, const char *who, const OdsOpInfo *info, OdsValues operands)
{
    return apply_with(c, who, info, operands, (OdsNamedAttrs){0});
}

static OdsValue *apply_typed(OdsCreate *c, const char *who, const OdsOpInfo *info,
                             const OdsType *type, OdsValues operands, OdsNamedAttrs attrs)
{
    OdsOp *op = create(c, who, info, ODS_TYPES(type), operands, attrs);
    return op ? ods_op_result(op, 0) : NULL;
}

/* Attributes */

static OdsNamedAttr named(const OdsCreate *c, const char *name, const OdsAttr *value)
{
    return (OdsNamedAttr){ods_string_attr(ods_create_context(c), ods_str(name)), value};
}

static OdsNamedAttr integer(const OdsCreate *c, const char *name, int64_t value)
{
    const OdsType *si64 = ods_integer_type_with_sign(ods_create_context(c), 64, ODS_SIGNED);
    return named(c, name, ods_integer_attr(si64, value));
}

static const OdsType *i64_type(const OdsCreate *c)
{
    return ods_integer_type(ods_create_context(c), 64);
}

static OdsNamedAttr integers(const OdsCreate *c, const char *name, OdsInts values)
{
    return named(c, name, ods_array_attr_of_ints(i64_type(c), values));
}

static OdsNamedAttr string(const OdsCreate *c, const char *name, const char *value)
{
    return named(c, name, value ? ods_string_attr(ods_create_context(c), ods_str(value)) : NULL);
}

static const OdsType *f32_type(const OdsCreate *c)
{
    return ods_float_type(ods_create_context(c), ODS_F32);
}

/* Constants */

static OdsValue *constant(OdsCreate *c, const char *who, const OdsAttr *dense)
{
    return apply_typed(c, who, &ods_onnx_constant_info, ods_attr_type(dense), (OdsValues){0},
                       ODS_NAMED_ATTRS(named(c, "value", dense)));
}

OdsValue *ods_onnx_constant(OdsCreate *c, const OdsAttr *dense)
{
    if (dense && !ods_attr_is_elements(dense))
        return ods_create_error(c, "%s needs a tensor's elements, but has %s", __func__,
                                ods_attr_text(dense));
    return constant(c, __func__, dense);
}

OdsValue *ods_onnx_ints(OdsCreate *c, OdsInts values)
{
    const OdsType *type = ods_tensor_type(ODS_INTS((int64_t)values.count), i64_type(c), NULL);
    return constant(c, __func__, ods_dense_ints_attr(type, values));
}

OdsValue *ods_onnx_floats(OdsCreate *c, OdsDoubles values)
{
    const OdsType *type = ods_tensor_type(ODS_INTS((int64_t)values.count), f32_type(c), NULL);
    return constant(c, __func__, ods_dense_floats_attr(type, values));
}

OdsValue *ods_onnx_scalar(OdsCreate *c, const OdsType *element, double value)
{
    if (!ods_is_given(c, __func__, element))
        return NULL;
    if (!ods_type_width(element))
        return ods_wrong_type(c, __func__, "an integer or a float type", element);
    const OdsAttr *number = ods_number_from_double(c, __func__, element, value);
    const OdsType *type = ods_tensor_type((OdsInts){0}, element, NULL);
    return number ? constant(c, __func__, ods_uniform_constant(type, number)) : NULL;
}

OdsValue *ods_onnx_none(OdsCreate *c)
{
    OdsContext *ctx = ods_create_context(c);
    return apply_typed(c, __func__, &ods_onnx_no_value_info, ods_none_type(ctx), (OdsValues){0},
                       ODS_NAMED_ATTRS(named(c, "value", ods_unit_attr(ctx))));
}

/* Element by element */

OdsValue *ods_onnx_add(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, &ods_onnx_add_info, ODS_VALUES(x, y));
}

OdsValue *ods_onnx_sub(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, &ods_onnx_sub_info, ODS_VALUES(x, y));
}

OdsValue *ods_onnx_mul(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, &ods_onnx_mul_info, ODS_VALUES(x, y));
}

OdsValue *ods_onnx_div(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, &ods_onnx_div_info, ODS_VALUES(x, y));
}

OdsValue *ods_onnx_pow(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return apply(c, __func__, &ods_onnx_pow_info, ODS_VALUES(x, y));
}

OdsValue *ods_onnx_abs(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, &ods_onnx_abs_info, ODS_VALUES(x));
}

OdsValue *ods_onnx_ceil(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, &ods_onnx_ceil_info, ODS_VALUES(x));
}

OdsValue *ods_onnx_round(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, &ods_onnx_round_info, ODS_VALUES(x));
}

OdsValue *ods_onnx_reciprocal(OdsCreate *c, OdsValue *x)
{
    return apply(c, __func__, &ods_onnx_reciprocal_info, ODS_VALUES(x));
}

OdsValue *ods_onnx_clip(OdsCreate *c, OdsValue *x, OdsValue *low, OdsValue *high)
{
    return apply(c, __func__, &ods_onnx_clip_info, ODS_VALUES(x, low, high));
}

OdsValue *ods_onnx_gelu(OdsCreate *c, OdsValue *x, const char *approximate)
{
    return apply_with(c, __func__, &ods_onnx_gelu_info, ODS_VALUES(x),
                      ODS_NAMED_ATTRS(string(c, "approximate", approximate)));
}

OdsValue *ods_onnx_cast(OdsCreate *c, const OdsType *element, OdsValue *x)
{
    return apply_typed(c, __func__, &ods_onnx_cast_info, ods_unranked_tensor_type(element),
                       ODS_VALUES(x), ODS_NAMED_ATTRS(named(c, "to", ods_type_attr(element))));
}

/* Products */

OdsValue *ods_onnx_matmul(OdsCreate *c, OdsValue *a, OdsValue *b)
{
    return apply(c, __func__, &ods_onnx_mat_mul_info, ODS_VALUES(a, b));
}

OdsValue *ods_onnx_gemm(OdsCreate *c, OdsValue *a, OdsValue *b, OdsValue *addend)
{
    return apply(c, __func__, &ods_onnx_gemm_info, ODS_VALUES(a, b, addend));
}

OdsValue *ods_onnx_conv(OdsCreate *c, OdsValue *x, OdsValue *weights, OdsValue *bias,
                        OdsOnnxConvOptions options)
{
    const struct {
        const char *name;
        OdsInts values;
    } lists[] = {{"dilations", options.dilations},
                 {"kernel_shape", options.kernel_shape},
                 {"pads", options.pads},
                 {"strides", options.strides}};
    OdsNamedAttr attrs[2 + ODS_COUNT(lists)] = {
        string(c, "auto_pad", options.auto_pad ? options.auto_pad : "NOTSET"),
        integer(c, "group", options.group ? options.group : 1),
    };
    size_t count = 2;
    for (size_t i = 0; i < ODS_COUNT(lists); i++)
        if (lists[i].values.count)
            attrs[count++] = integers(c, lists[i].name, lists[i].values);
    return apply_with(c, __func__, &ods_onnx_conv_info, ODS_VALUES(x, weights, bias),
                      (OdsNamedAttrs){attrs, count});
}

/* Shapes */

static OdsValue *shape_of(OdsCreate *c, const char *who, OdsValue *x, OdsNamedAttrs attrs)
{
    return apply_typed(c, who, &ods_onnx_shape_info, ods_unranked_tensor_type(i64_type(c)),
                       ODS_VALUES(x), attrs);
}

OdsValue *ods_onnx_shape(OdsCreate *c, OdsValue *x)
{
    return shape_of(c, __func__, x, (OdsNamedAttrs){0});
}

OdsValue *ods_onnx_reshape(OdsCreate *c, OdsValue *x, OdsValue *shape)
{
    return apply(c, __func__, &ods_onnx_reshape_info, ODS_VALUES(x, shape));
}

/* A constant, or else x's extents on the axes that stay beside a -1 for those that are joined. */
static OdsValue *joined_shape(OdsCreate *c, const char *who, OdsValue *x, const OdsType *result,
                              bool joins_first)
{
    if (ods_type_has_static_shape(result))
        return ods_onnx_ints(c, ods_type_shape(result));
    int64_t rank = ods_type_rank(ods_value_type(x)), kept = ods_type_rank(result) - 1;
    int64_t start = joins_first ? rank - kept : 0;
    OdsValue *joined = ods_onnx_ints(c, ODS_INTS(-1));
    if (!kept)
        return joined;
    OdsValue *rest = shape_of(
        c, who, x, ODS_NAMED_ATTRS(integer(c, "start", start), integer(c, "end", start + kept)));
    return ods_onnx_concat(c, joins_first ? ODS_VALUES(joined, rest) : ODS_VALUES(rest, joined), 0);
}

OdsValue *ods_onnx_reshape_to_rank(OdsCreate *c, OdsValue *x, int64_t rank, bool joins_first)
{
    const OdsType *type = ods_value_type(x);
    if (!ods_builder_for(c, __func__, ODS_VALUES(x)))
        return NULL;
    if (!ods_type_is(type, ODS_TYPE_RANKED_TENSOR) || rank < 1 || rank > ods_type_rank(type))
        return ods_create_error(c, "%s cannot lower the rank of '%s' to %" PRId64, __func__,
                                ods_type_text(type), rank);
    if (rank == ods_type_rank(type))
        return x;
    OdsInts from = ods_type_shape(type);
    size_t count = (size_t)rank, lost = from.count - count, joined = joins_first ? 0 : count - 1;
    int64_t *to = ods_create_array(c, count, sizeof *to);
    memcpy(to, from.data + (joins_first ? lost : 0), count * sizeof *to);
    to[joined] =
        ods_type_num_elements(ods_type_with_shape(type, (OdsInts){from.data + joined, lost + 1}));
    const OdsType *result = ods_tensor_type((OdsInts){to, count}, ods_type_element(type), NULL);
    return apply_typed(c, __func__, &ods_onnx_reshape_info, result,
                       ODS_VALUES(x, joined_shape(c, __func__, x, result, joins_first)),
                       ODS_NAMED_ATTRS(integer(c, "allowzero", ods_type_has_static_shape(result))));
}

OdsValue *ods_onnx_expand(OdsCreate *c, OdsValue *x, OdsValue *shape)
{
    return apply(c, __func__, &ods_onnx_expand_info, ODS_VALUES(x, shape));
}

OdsValue *ods_onnx_transpose(OdsCreate *c, OdsValue *x, OdsInts permutation)
{
    return apply_with(c, __func__, &ods_onnx_transpose_info, ODS_VALUES(x),
                      ODS_NAMED_ATTRS(integers(c, "perm", permutation)));
}

OdsValue *ods_onnx_concat(OdsCreate *c, OdsValues inputs, int64_t axis)
{
    if (!inputs.count)
        return ods_create_error(c, "%s needs at least one input", __func__);
    return apply_with(c, __func__, &ods_onnx_concat_info, inputs,
                      ODS_NAMED_ATTRS(integer(c, "axis", axis)));
}

/* Reductions and normalizations */

static OdsValue *reduce(OdsCreate *c, const char *who, const OdsOpInfo *info, OdsValues operands,
                        unsigned flags)
{
    OdsNamedAttr keeps = integer(c, "keepdims", !(flags & ODS_REDUCE_DROP_AXES));
    OdsNamedAttr skips =
        integer(c, "noop_with_empty_axes", (flags & ODS_REDUCE_NO_AXES_IS_NOOP) != 0);
    return apply_with(c, who, info, operands, ODS_NAMED_ATTRS(keeps, skips));
}

OdsValue *ods_onnx_reduce_sum(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags)
{
    return reduce(c, __func__, &ods_onnx_reduce_sum_info, ODS_VALUES(x, axes), flags);
}

OdsValue *ods_onnx_reduce_mean(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags)
{
    return reduce(c, __func__, &ods_onnx_reduce_mean_info, ODS_VALUES(x, axes), flags);
}

OdsValue *ods_onnx_reduce_max(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags)
{
    return reduce(c, __func__, &ods_onnx_reduce_max_info, ODS_VALUES(x, axes), flags);
}

OdsValue *ods_onnx_reduce_min(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags)
{
    return reduce(c, __func__, &ods_onnx_reduce_min_info, ODS_VALUES(x, axes), flags);
}

static OdsValue *normalize(OdsCreate *c, const char *who, const OdsOpInfo *info, OdsValues operands,
                           int64_t axis, double epsilon)
{
    OdsNamedAttr small = named(c, "epsilon", ods_float_attr(f32_type(c), epsilon));
    return apply_with(c, who, info, operands, ODS_NAMED_ATTRS(integer(c, "axis", axis), small));
}

OdsValue *ods_onnx_layer_norm(OdsCreate *c, OdsValue *x, OdsValue *scale, OdsValue *bias,
                              int64_t axis, double epsilon)
{
    return normalize(c, __func__, &ods_onnx_layer_normalization_info, ODS_VALUES(x, scale, bias),
                     axis, epsilon);
}

OdsValue *ods_onnx_rms_layer_norm(OdsCreate *c, OdsValue *x, OdsValue *scale, OdsValue *bias,
                                  int64_t axis, double epsilon)
{
    return normalize(c, __func__, &ods_onnx_rms_layer_normalization_info,
                     ODS_VALUES(x, scale, bias), axis, epsilon);
}

/* Quantization */

OdsValue *ods_onnx_dequantize_linear(OdsCreate *c, OdsValue *x, OdsQuantization of_x, int64_t axis)
{
    return apply_like(c, __func__, &ods_onnx_dequantize_linear_info, of_x.scale,
                      ODS_VALUES(x, of_x.scale, of_x.zero_point),
                      ODS_NAMED_ATTRS(integer(c, "axis", axis)));
}

OdsValue *ods_onnx_qlinear_matmul(OdsCreate *c, OdsValue *a, OdsQuantization of_a, OdsValue *b,
                                  OdsQuantization of_b, OdsQuantization of_result)
{
    OdsValues operands = ODS_VALUES(a, of_a.scale, of_a.zero_point, b, of_b.scale, of_b.zero_point,
                                    of_result.scale, of_result.zero_point);
    return apply_like(c, __func__, &ods_onnx_q_linear_mat_mul_info, of_result.zero_point, operands,
                      (OdsNamedAttrs){0});
}
