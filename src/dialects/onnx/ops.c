/* Constants, onnx.Return and the layout attribute. */
#include "ods/dialects/onnx-dialect.h"

static const char *slot_for_elements(const OdsAttr *elements)
{
    return ods_attr_is(elements, ODS_ATTR_SPARSE_ELEMENTS) ? "sparse_value" : "value";
}

/* `dense<1> : tensor<i8>`, or in full: `{value_int = 1 : si64} : tensor<i64>`. */
bool ods_onnx_constant_parse(OdsParser *p, OdsParsedOp *op)
{
    if (ods_at(p, "{") || ods_at(p, ":"))
        return ods_parse_attr_dict(p, op) && ods_expect(p, ":") &&
               ods_parse_one_type(p, op->result_types);

    OdsPlace place = ods_parser_place(p);
    const OdsAttr *elements;
    if (!ods_parse_attr(p, NULL, &elements))
        return false;
    if (!ods_attr_is_elements(elements))
        return ods_parser_error(p, place, "'onnx.Constant' takes a tensor's elements, not %s",
                                ods_attr_text(elements));
    for (size_t slot = 0; slot < op->info->num_attrs; slot++)
        if (strcmp(op->info->attrs[slot].name, slot_for_elements(elements)) == 0)
            op->attrs[slot] = elements;
    ODS_APPEND(p, op->result_types, ods_attr_type(elements));
    return true;
}

/* The elements, if they say all there is to say about the op. */
static const OdsAttr *sole_elements(OdsOp *op)
{
    const OdsAttr *elements = ods_value_constant(ods_op_result(op, 0));
    bool suffice =
        ods_attr_is_elements(elements) && ods_attr_type(elements) == ods_op_result_type(op, 0) &&
        ods_op_attr(op, slot_for_elements(elements)) == elements &&
        ods_dictionary_entries(ods_op_properties(op)).count == 1 && !ods_op_discardable_attrs(op);
    return suffice ? elements : NULL;
}

void ods_onnx_constant_print(OdsPrinter *p, OdsOnnxConstantOp op)
{
    const OdsAttr *elements = sole_elements(op.base);
    if (elements) {
        ods_print(p, " ");
        ods_print_attr(p, elements);
        return;
    }
    ods_print_attr_dict(p, op.base, 0, (OdsInts){0});
    ods_print(p, " : ");
    ods_print_type(p, ods_op_result_type(op.base, 0));
}

OdsOp *ods_onnx_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    if (ods_type_is(type, ODS_TYPE_NONE))
        return ods_value_defining_op(ods_onnx_no_value_build_attrs(b, ods_unit_attr(b->ctx)));
    if (!ods_attr_is_elements(value))
        return NULL;
    OdsOp *op = ods_build(b, &ods_onnx_constant_info, &(OdsOpParts){.results = &ODS_TYPES(type)});
    if (op)
        ods_op_set_attr(op, slot_for_elements(value), value);
    return op;
}

static const OdsType *contents(const OdsType *type)
{
    return ods_onnx_seq_type_is(type) ? ods_onnx_seq_type_get_element(type)
                                      : ods_onnx_opt_type_get_element(type);
}

static bool may_be_same_type(const OdsType *a, const OdsType *b)
{
    while (contents(a) && ods_type_info(a) == ods_type_info(b)) {
        a = contents(a);
        b = contents(b);
    }
    return a == b || (ods_type_is_tensor(a) && ods_type_is_tensor(b) &&
                      ods_type_element(a) == ods_type_element(b) && ods_shapes_compatible(a, b));
}

bool ods_onnx_return_verify(OdsOnnxReturnOp op)
{
    OdsTypes wanted = ods_function_results(ods_signature_of(ods_op_parent(op.base)));
    OdsTypes returned = ods_types_of(ods_onnx_return_get_operands(op));
    bool fits = returned.count == wanted.count;
    for (size_t i = 0; fits && i < wanted.count; i++)
        fits = may_be_same_type(returned.data[i], wanted.data[i]);
    return fits || ods_op_error(op.base, "returns %s, but its function must return %s",
                                ods_types_text(returned), ods_types_text(wanted));
}

bool ods_onnx_layout_attr_verify(const OdsLoc *loc, const OdsOnnxLayoutAttrParams *params)
{
    OdsStr name = params->data_layout;
    return ods_str_is(name, "NCHW4C") || ods_str_is(name, "KCMN4C4K") ||
           ods_str_is(name, "STANDARD") ||
           ods_error(loc, "'%.*s' is not a layout: write NCHW4C, KCMN4C4K or STANDARD",
                     ODS_FMT(name));
}
