/* Builders that give a structured op its results and its body. */
#include <stdlib.h>

#include "dialects/linalg/bodies.h"
#include "dialects/linalg/named.h"
#include "dialects/linalg/structure.h"
#include "support/vec.h"

static bool has_null(OdsValues values)
{
    ODS_EACH(value, values)
        if (!*value)
            return true;
    return false;
}

/* Detached, and with an empty region. */
static OdsOp *create(const OdsBuilder *b, const OdsOpInfo *info, OdsValues inputs,
                     OdsValues outputs, const OdsAttr *attrs)
{
    if (has_null(inputs) || has_null(outputs)) {
        ods_error(b->loc, "cannot build '%s': an operand is NULL", info->name);
        return NULL;
    }
    if (info->traits & ODS_TRAIT_OPERAND_SEGMENTS) {
        int32_t sizes[] = {(int32_t)inputs.count, (int32_t)outputs.count};
        attrs = ods_dictionary_with(b->ctx, attrs, ods_str("operandSegmentSizes"),
                                    ods_i32_array_attr(b->ctx, (OdsInt32s){sizes, 2}));
    }
    ODS_VEC(OdsValue *) operands = {0};
    ODS_VEC(const OdsType *) results = {0};
    ODS_EACH(input, inputs)
        ODS_PUSH(&operands, *input);
    ODS_EACH(output, outputs) {
        ODS_PUSH(&operands, *output);
        if (ods_type_is_tensor(ods_value_type(*output)))
            ODS_PUSH(&results, ods_value_type(*output));
    }
    OdsOp *op = ods_op_create(&(OdsOpState){.name = ods_str(info->name),
                                            .loc = b->loc,
                                            .operands = {operands.data, operands.count},
                                            .results = {results.data, results.count},
                                            .attrs = attrs,
                                            .num_regions = 1});
    free(operands.data);
    free(results.data);
    return op;
}

OdsOp *ods_linalg_build_named(OdsBuilder *b, const OdsOpInfo *info, OdsValues inputs,
                              OdsValues outputs, const OdsAttr *attrs)
{
    OdsOp *op = create(b, info, inputs, outputs, ods_linalg_implied_attrs(b->ctx, info, attrs));
    if (!op)
        return NULL;
    OdsBuilder unheard = {.ctx = b->ctx, .loc = b->loc}; /* a failure must leave no trace */
    if (ods_linalg_build_named_body(unheard, ods_op_region(op, 0), info, ods_types_of(inputs),
                                    ods_types_of(outputs), attrs))
        return ods_insert(b, op);
    ods_op_erase(op);
    return NULL;
}

OdsOp *ods_linalg_begin(OdsBuilder *b, const OdsOpInfo *info, OdsValues inputs, OdsValues outputs,
                        const OdsAttr *attrs)
{
    OdsOp *op = create(b, info, inputs, outputs, attrs);
    if (op)
        ods_linalg_open_body(b, ods_op_region(ods_insert(b, op), 0), ods_types_of(inputs),
                             ods_types_of(outputs));
    return op;
}

OdsOp *ods_linalg_begin_generic(OdsBuilder *b, OdsValues inputs, OdsValues outputs, OdsAttrs maps,
                                OdsBools is_reduction)
{
    const OdsAttr *attrs =
        ods_dictionary_with(b->ctx, NULL, ods_str("indexing_maps"), ods_array_attr(b->ctx, maps));
    attrs = ods_dictionary_with(b->ctx, attrs, ods_str("iterator_types"),
                                ods_linalg_iterators(b->ctx, is_reduction));
    return ods_linalg_begin(b, &ods_linalg_generic_info, inputs, outputs, attrs);
}

void ods_linalg_end(OdsBuilder *b, OdsOp *op, OdsValues yielded)
{
    if (!op)
        return;
    ods_insert_at_end(b, ods_linalg_structured_op_get_body(op));
    ods_linalg_yield_build(b, yielded);
    ods_insert_after(b, op);
}

/* The op's only attribute is the list of dimensions. */
static OdsOp *build_rearranging(OdsBuilder *b, const OdsOpInfo *info, OdsValue *input,
                                OdsValue *init, OdsInts dims)
{
    const OdsAttr *attrs = ods_dictionary_with(b->ctx, NULL, ods_str(info->attrs[0].name),
                                               ods_i64_array_attr(b->ctx, dims));
    OdsOp *op = ods_linalg_begin(b, info, ODS_VALUES(input), ODS_VALUES(init), attrs);
    ods_linalg_end(b, op, ODS_VALUES(ods_block_argument(b->block, 0)));
    return op;
}

OdsLinalgTransposeOp ods_linalg_transpose_build_from_input_init_dims(OdsBuilder *b, OdsValue *input,
                                                                     OdsValue *init, OdsInts dims)
{
    return ods_linalg_transpose_cast(
        build_rearranging(b, &ods_linalg_transpose_info, input, init, dims));
}

OdsLinalgBroadcastOp ods_linalg_broadcast_build_from_input_init_dims(OdsBuilder *b, OdsValue *input,
                                                                     OdsValue *init, OdsInts dims)
{
    return ods_linalg_broadcast_cast(
        build_rearranging(b, &ods_linalg_broadcast_info, input, init, dims));
}
