#include "dialects/vector/folding.h"

#include "ods/dialects/arith-dialect.h"

/* Each fold makes a new constant, so a chain of inserts costs the square of this. */
enum { MAX_PICKED_ELEMENTS = 256 };

OdsOp *ods_vector_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    return ods_arith_materialize_constant(b, value, type);
}

static const OdsAttr *number_at(OdsAttrs constants, OdsElementOrigin origin)
{
    const OdsAttr *constant = constants.data[origin.operand];
    if (ods_attr_is(constant, ODS_ATTR_DENSE_ELEMENTS))
        return ods_dense_element(constant, (size_t)origin.index);
    return ods_uniform_number(constant);
}

static bool has_few_elements(const OdsType *type)
{
    return ods_has_countable_elements(type) && ods_type_num_elements(type) <= MAX_PICKED_ELEMENTS;
}

const OdsAttr *ods_pick_elements(OdsOp *op, OdsAttrs constants, OdsOriginRule *rule)
{
    const OdsType *type = ods_op_result_type(op, 0);
    if (!ods_is_vector(type))
        return number_at(constants, rule(op, 0));
    if (!has_few_elements(type))
        return NULL;
    int64_t count = ods_type_num_elements(type);
    const OdsAttr *numbers[MAX_PICKED_ELEMENTS];
    for (int64_t i = 0; i < count; i++) {
        numbers[i] = number_at(constants, rule(op, i));
        if (!numbers[i])
            return NULL;
    }
    return ods_dense_attr_of(type, (OdsAttrs){numbers, (size_t)count});
}

const OdsAttr *ods_rearrange_constant(OdsOp *op, OdsAttrs constants, OdsOriginRule *rule)
{
    const OdsAttr *source = constants.data[0], *number = ods_uniform_number(source);
    if (!source || ods_is_poison(source))
        return source;
    if (number)
        return ods_uniform_constant(ods_op_result_type(op, 0), number);
    bool is_countable = ods_has_countable_elements(ods_attr_type(source));
    return rule && is_countable ? ods_pick_elements(op, constants, rule) : NULL;
}

OdsValue *ods_unchanged_operand(const OdsOp *op)
{
    OdsValue *operand = ods_op_operand(op, 0);
    return ods_value_type(operand) == ods_op_result_type(op, 0) ? operand : NULL;
}

OdsValue *ods_chained_operand(const OdsOp *op)
{
    const OdsOp *inner = ods_value_defining_op(ods_op_operand(op, 0));
    return inner != op && ods_op_is(inner, ods_op_info(op)) ? ods_op_operand(inner, 0) : NULL;
}

OdsValue *ods_broadcast_scalar(const OdsValue *value)
{
    OdsVectorBroadcastOp broadcast = ods_vector_broadcast_cast(ods_value_defining_op(value));
    OdsValue *source = broadcast.base ? ods_vector_broadcast_get_source(broadcast) : NULL;
    return ods_is_vector(ods_value_type(source)) ? NULL : source;
}

bool ods_rebroadcast_scalar(OdsRewriter *rw, OdsOp *op)
{
    OdsValue *scalar = ods_broadcast_scalar(ods_op_operand(op, 0));
    const OdsType *type = ods_op_result_type(op, 0);
    if (!scalar)
        return ods_no_match(rw, "the operand is no broadcast of a scalar");
    if (ods_is_vector(type))
        scalar = ods_vector_broadcast_build(ods_rewriter_builder(rw), type, scalar);
    return ods_replace_op(rw, op, ODS_VALUES(scalar));
}
