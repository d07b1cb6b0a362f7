/* Any node becomes its op by the op's descriptor. */
#include "interchange/onnx/importer.h"

/* Attributes */

static const OdsAttr *float_array(OdsOnnxImporter *im, const Onnx__AttributeProto *proto)
{
    double *values = ODS_NEW_ARRAY(&im->arena, double, proto->n_floats);
    for (size_t i = 0; i < proto->n_floats; i++)
        values[i] = proto->floats[i];
    return ods_array_attr_of_floats(ods_float_type(im->b.ctx, ODS_F32),
                                    (OdsDoubles){values, proto->n_floats});
}

static const OdsAttr *string_array(OdsOnnxImporter *im, const Onnx__AttributeProto *proto)
{
    OdsStr *values = ODS_NEW_ARRAY(&im->arena, OdsStr, proto->n_strings);
    for (size_t i = 0; i < proto->n_strings; i++)
        values[i] = ods_onnx_bytes(proto->strings[i]);
    return ods_array_attr_of_strings(im->b.ctx, (OdsStrs){values, proto->n_strings});
}

static const OdsAttr *type_attr(OdsOnnxImporter *im, const char *name, const OdsType *type)
{
    if (!type)
        ODS_ONNX_ERROR(im, "attribute '%s' names no known type", name);
    return ods_type_attr(type);
}

static const OdsAttr *attribute_value(OdsOnnxImporter *im, const Onnx__AttributeProto *proto)
{
    OdsContext *ctx = im->b.ctx;
    switch (proto->type) {
    case ONNX__ATTRIBUTE_TYPE__FLOAT:
        return ods_float_attr(ods_float_type(ctx, ODS_F32), proto->f);
    case ONNX__ATTRIBUTE_TYPE__INT:
        return ods_integer_attr(ods_integer_type_with_sign(ctx, 64, ODS_SIGNED), proto->i);
    case ONNX__ATTRIBUTE_TYPE__STRING:
        return ods_string_attr(ctx, ods_onnx_bytes(proto->s));
    case ONNX__ATTRIBUTE_TYPE__FLOATS:
        return float_array(im, proto);
    case ONNX__ATTRIBUTE_TYPE__INTS:
        return ods_array_attr_of_ints(ods_integer_type(ctx, 64),
                                      (OdsInts){proto->ints, proto->n_ints});
    case ONNX__ATTRIBUTE_TYPE__STRINGS:
        return string_array(im, proto);
    case ONNX__ATTRIBUTE_TYPE__TENSOR:
        return ods_onnx_dense(im, proto->t);
    case ONNX__ATTRIBUTE_TYPE__SPARSE_TENSOR:
        return ods_onnx_dense_from_sparse(im, proto->sparse_tensor);
    case ONNX__ATTRIBUTE_TYPE__TYPE_PROTO:
        return type_attr(im, proto->name, ods_onnx_type(im, proto->tp));
    default:
        ODS_ONNX_ERROR(im, "attribute '%s' cannot be of kind %d", proto->name, proto->type);
        return NULL;
    }
}

static bool fill_slot(OdsOnnxImporter *im, OdsOnnxNode *node, const Onnx__AttributeProto *proto)
{
    const OdsAttr *value = node->info == &ods_onnx_cast_info && strcmp(proto->name, "to") == 0
                               ? type_attr(im, proto->name, ods_onnx_element_type(im, proto->i))
                               : attribute_value(im, proto);
    node->attrs = ods_dictionary_with(im->b.ctx, node->attrs, ods_str(proto->name), value);
    return value != NULL;
}

/* Integers make a list, and a float makes a scalar like the data. NULL for other kinds. */
static const OdsAttr *as_tensor(OdsContext *ctx, const Onnx__AttributeProto *proto, OdsValue *data)
{
    if (proto->type == ONNX__ATTRIBUTE_TYPE__FLOAT)
        return ods_dense_floats_attr(ods_scalar_tensor_type(ods_type_element(ods_value_type(data))),
                                     ODS_DOUBLES(proto->f));
    bool is_list = proto->type == ONNX__ATTRIBUTE_TYPE__INTS;
    if (!is_list && proto->type != ONNX__ATTRIBUTE_TYPE__INT)
        return NULL;
    OdsInts values = is_list ? (OdsInts){proto->ints, proto->n_ints} : (OdsInts){&proto->i, 1};
    return ods_dense_ints_attr(
        ods_tensor_type(ODS_INTS((int64_t)values.count), ods_integer_type(ctx, 64), NULL), values);
}

static bool fill_operand(OdsOnnxImporter *im, OdsOnnxNode *node, size_t operand,
                         const Onnx__AttributeProto *proto)
{
    if (node->inputs[operand])
        return ODS_ONNX_ERROR(im, "'%s' is given both as an attribute and as an input",
                              proto->name);
    const OdsAttr *elements = as_tensor(im->b.ctx, proto, node->inputs[0]);
    node->inputs[operand] = ods_onnx_emit_constant(im, elements);
    return elements || ODS_ONNX_ERROR(im, "attribute '%s' has the wrong type", proto->name);
}

static bool read_attributes(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    for (size_t i = 0; i < node->proto->n_attribute; i++) {
        const Onnx__AttributeProto *proto = node->proto->attribute[i];
        OdsOnnxPlace place = ods_onnx_attribute_place(node->info, proto->name);
        if (place.kind == ODS_ONNX_SLOT && !fill_slot(im, node, proto))
            return false;
        if (place.kind == ODS_ONNX_OPERAND && !fill_operand(im, node, place.index, proto))
            return false;
    }
    return true;
}

/* Operands and results */

/* Only the last group is ever variadic. */
static bool is_variadic(const OdsValueSpec *groups, size_t count)
{
    return count && groups[count - 1].arity == ODS_VARIADIC;
}

static bool read_inputs(OdsOnnxImporter *im, OdsOnnxNode *node)
{
    const OdsOpInfo *info = node->info;
    const Onnx__NodeProto *proto = node->proto;
    size_t fixed = info->num_operands - is_variadic(info->operands, info->num_operands);
    node->num_inputs = ODS_MAX(proto->n_input, fixed);
    node->inputs = ODS_NEW_ARRAY(&im->arena, OdsValue *, node->num_inputs);
    for (size_t i = 0; i < proto->n_input; i++) {
        if (!*proto->input[i])
            continue;
        node->inputs[i] = ods_onnx_look_up(im, proto->input[i]);
        if (!node->inputs[i])
            return false;
    }
    return true;
}

static OdsValue *no_value(OdsOnnxImporter *im)
{
    if (!im->scope->none)
        im->scope->none = ods_onnx_no_value_build_attrs(&im->b, ods_unit_attr(im->b.ctx));
    return im->scope->none;
}

static bool fill_regions(OdsOnnxImporter *im, const OdsOnnxNode *node, OdsOp *op)
{
    for (size_t i = 0; i < node->info->num_regions; i++) {
        const char *name = node->info->regions[i].name;
        const Onnx__AttributeProto *attribute = ods_onnx_find_attribute(node->proto, name);
        if (!attribute || !attribute->g)
            return ODS_ONNX_ERROR(im, "the subgraph '%s' is missing", name);
        if (!ods_onnx_import_subgraph(im, attribute->g, ods_op_region(op, i)))
            return false;
    }
    return true;
}

static const OdsType *declared_type(OdsOnnxImporter *im, const Onnx__NodeProto *proto, size_t i)
{
    if (!proto || i >= proto->n_output)
        return NULL;
    return ods_onnx_type(im, ods_map_get(&im->scope->declared, ods_onnx_key(im, proto->output[i])));
}

/* An optional result that nothing reads keeps the type none. */
static bool type_results(OdsOnnxImporter *im, const OdsOnnxNode *node, OdsOp *op)
{
    OdsValues results = ods_op_results(op);
    for (size_t i = 0; i < results.count; i++) {
        const OdsValueSpec *spec = &node->info->results[ODS_MIN(i, node->info->num_results - 1)];
        if (spec->constraint->holds(ods_none_type(im->b.ctx)) &&
            !ods_onnx_output_is_read(im, node->proto, i))
            continue;
        const OdsType *type = ods_onnx_result_type(im, op, i, declared_type(im, node->proto, i));
        if (!type)
            return ODS_ONNX_ERROR(im, "the type of output %zu is unknown, or not allowed", i);
        ods_value_set_type(results.data[i], type);
    }
    return true;
}

OdsOp *ods_onnx_emit(OdsOnnxImporter *im, const OdsOnnxNode *node)
{
    const OdsOpInfo *info = node->info;
    for (size_t i = 0; i < node->num_inputs; i++)
        if (!node->inputs[i])
            node->inputs[i] = no_value(im);
    size_t num_results =
        is_variadic(info->results, info->num_results) ? node->proto->n_output : info->num_results;
    OdsOpState state = {.name = ods_str(info->name),
                        .loc = im->b.loc,
                        .operands = {node->inputs, node->num_inputs},
                        .results = ods_repeat_type(ods_none_type(im->b.ctx), num_results),
                        .attrs = node->attrs,
                        .num_regions = info->num_regions};
    OdsOp *op = ods_insert(&im->b, ods_op_create(&state));
    return fill_regions(im, node, op) && type_results(im, node, op) ? op : NULL;
}

OdsValue *ods_onnx_emit_constant(OdsOnnxImporter *im, const OdsAttr *elements)
{
    if (!elements)
        return NULL;
    OdsValue *constant = ods_onnx_constant_build(&im->b, ods_attr_type(elements));
    ods_op_set_attr(ods_value_defining_op(constant), "value", elements);
    return constant;
}

static bool define_outputs(OdsOnnxImporter *im, const Onnx__NodeProto *proto, OdsOp *op)
{
    for (size_t i = 0; i < proto->n_output; i++) {
        OdsValue *result = ods_op_result(op, i);
        if (!result && ods_onnx_output_is_read(im, proto, i))
            return ODS_ONNX_ERROR(im, "%s has no output %zu to call '%s'", proto->op_type, i,
                                  proto->output[i]);
        if (result && *proto->output[i] && !ods_onnx_define(im, proto->output[i], result))
            return false;
    }
    return true;
}

bool ods_onnx_import_node(OdsOnnxImporter *im, const Onnx__NodeProto *proto)
{
    OdsOnnxNode node = {.proto = proto, .info = ods_onnx_choose_op(im, proto)};
    if (!read_inputs(im, &node) || !read_attributes(im, &node))
        return false;
    OdsOp *op = ods_onnx_emit_upgraded(im, &node);
    return op && define_outputs(im, proto, op);
}
