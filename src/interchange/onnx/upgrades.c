/* Nodes whose meaning in the model's opset is not that of the dialect's op. */
#include "interchange/onnx/importer.h"

static const OdsAttr *with(const OdsAttr *attrs, const char *name, const OdsAttr *value)
{
    return ods_dictionary_with(ods_attr_context(value), attrs, ods_str(name), value);
}

static const OdsAttr *si64(OdsOnnxImporter *im, int64_t value)
{
    return ods_integer_attr(ods_integer_type_with_sign(im->b.ctx, 64, ODS_SIGNED), value);
}

static void set_default(OdsOnnxNode *node, const char *name, const OdsAttr *value)
{
    if (!ods_dictionary_get(node->attrs, ods_str(name)))
        node->attrs = with(node->attrs, name, value);
}

/* The result of an op that the model does not hold. NULL, also if an operand is. */
static OdsValue *add(OdsOnnxImporter *im, const OdsOpInfo *info, OdsValues operands,
                     const OdsAttr *attrs)
{
    ODS_EACH(operand, operands)
        if (!*operand)
            return NULL;
    OdsValue **inputs = ods_arena_copy(&im->arena, operands.data, operands.count * sizeof *inputs);
    OdsOp *op = ods_onnx_emit(im, &(OdsOnnxNode){NULL, info, inputs, operands.count, attrs});
    return op ? ods_op_result(op, 0) : NULL;
}

/* A number, a string or a list of them, as a tensor. */
static const OdsAttr *as_dense(OdsOnnxImporter *im, const OdsAttr *value, Onnx__AttributeType kind)
{
    OdsContext *ctx = im->b.ctx;
    const OdsType *element = ods_onnx_string_type_get(ctx);
    if (kind == ONNX__ATTRIBUTE_TYPE__FLOAT || kind == ONNX__ATTRIBUTE_TYPE__FLOATS)
        element = ods_float_type(ctx, ODS_F32);
    if (kind == ONNX__ATTRIBUTE_TYPE__INT || kind == ONNX__ATTRIBUTE_TYPE__INTS)
        element = ods_integer_type(ctx, 64);
    if (kind == ONNX__ATTRIBUTE_TYPE__INT)
        value = ods_i64_attr(ctx, ods_integer_value(value));
    if (!ods_attr_is(value, ODS_ATTR_ARRAY))
        return ods_dense_attr_of(ods_scalar_tensor_type(element), ODS_ATTRS(value));
    OdsAttrs list = ods_array_elements(value);
    return ods_dense_attr_of(ods_tensor_type(ODS_INTS((int64_t)list.count), element, NULL), list);
}

/* Whichever attribute holds the value, it becomes a dense `value`. */
static OdsOp *emit_constant(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    const OdsAttr *value = NULL;
    if (node->proto->n_attribute == 1)
        value = ods_dictionary_entries(node->attrs).data[0].value;
    if (value && !ods_attr_is_dense(value))
        value = as_dense(im, value, node->proto->attribute[0]->type);
    if (!value)
        ODS_ONNX_ERROR(im, "a Constant must have one attribute, which holds its value");
    return ods_value_defining_op(ods_onnx_emit_constant(im, value));
}

/* Softmax and its kin took everything from `axis` on as one dimension. */
static OdsOp *emit_flattened(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    set_default(node, "axis", si64(im, 1));
    OdsValue *input = node->inputs[0];
    int64_t axis = ods_integer_value(ods_dictionary_get(node->attrs, ods_str("axis")));
    bool is_last = axis == -1 || (axis >= 0 && axis == ods_type_rank(ods_value_type(input)) - 1);
    if (is_last || !input)
        return ods_onnx_emit(im, node);
    OdsValue *rows = add(im, &ods_onnx_flatten_info, ODS_VALUES(input), node->attrs);
    OdsValue *flat = add(im, node->info, ODS_VALUES(rows), NULL);
    OdsValue *shape = add(im, &ods_onnx_shape_info, ODS_VALUES(input), NULL);
    return ods_value_defining_op(add(im, &ods_onnx_reshape_info, ODS_VALUES(flat, shape),
                                     with(NULL, "allowzero", si64(im, 1))));
}

/* With no sizes given, the parts were as many as the outputs. */
static OdsOp *emit_split(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    if (!node->inputs[1])
        set_default(node, "num_outputs", si64(im, (int64_t)node->proto->n_output));
    return ods_onnx_emit(im, node);
}

static OdsOp *emit_roi_align(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    set_default(node, "coordinate_transformation_mode", ods_onnx_key(im, "output_half_pixel"));
    return ods_onnx_emit(im, node);
}

/* The op takes its result's type from the zero point, so output_dtype makes one. */
static OdsOp *emit_quantize(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    const Onnx__AttributeProto *dtype = ods_onnx_find_attribute(node->proto, "output_dtype");
    if (!dtype || !dtype->i || !node->inputs[1])
        return ods_onnx_emit(im, node);
    const OdsType *element = ods_onnx_element_type(im, dtype->i);
    const OdsAttr *zero = ods_dense_attr_of(ods_tensor_type(ODS_INTS(1), element, NULL),
                                            ODS_ATTRS(ods_number_attr(element, (OdsWords){0})));
    OdsValue **point = &node->inputs[2];
    if (!zero || (*point && ods_type_element(ods_value_type(*point)) != element)) {
        ODS_ONNX_ERROR(im, "output_dtype must be a type of number, and that of the zero point");
        return NULL;
    }
    if (!*point) {
        OdsValue *shape = add(im, &ods_onnx_shape_info, ODS_VALUES(node->inputs[1]), NULL);
        *point =
            add(im, &ods_onnx_constant_of_shape_info, ODS_VALUES(shape), with(NULL, "value", zero));
    }
    return *point ? ods_onnx_emit(im, node) : NULL;
}

/* Each applies to the opsets before `until`. */
static const struct {
    const OdsOpInfo *info;
    int64_t until;
    OdsOp *(*emit)(OdsOnnxImporter *im, OdsOnnxNode *node);
} upgrades[] = {
    {&ods_onnx_constant_info, INT64_MAX, emit_constant},
    {&ods_onnx_hardmax_info, 13, emit_flattened},
    {&ods_onnx_log_softmax_info, 13, emit_flattened},
    {&ods_onnx_quantize_linear_info, INT64_MAX, emit_quantize},
    {&ods_onnx_roi_align_info, 16, emit_roi_align},
    {&ods_onnx_softmax_info, 13, emit_flattened},
    {&ods_onnx_split_info, 18, emit_split},
};

OdsOp *ods_onnx_emit_upgraded(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    for (size_t i = 0; i < ODS_COUNT(upgrades); i++)
        if (upgrades[i].info == node->info && im->opset < upgrades[i].until)
            return upgrades[i].emit(im, node);
    return ods_onnx_emit(im, node);
}
