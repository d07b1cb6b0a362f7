#include "dialects/memref/casts.h"

#include "ods/dialects/memref-dialect.h"
#include "ods/interfaces.h"

static bool knows_no_more(OdsInts these, OdsInts than)
{
    for (size_t i = 0; i < these.count; i++)
        if (these.data[i] != ODS_DYNAMIC && than.data[i] == ODS_DYNAMIC)
            return false;
    return true;
}

static bool only_forgets(const OdsType *from, const OdsType *to)
{
    if (!ods_type_has_rank(from) || !knows_no_more(ods_type_shape(to), ods_type_shape(from)))
        return false;
    if (!ods_type_has_rank(to) || ods_memref_layout(from) == ods_memref_layout(to))
        return true;
    /* To have no layout is to be dense, which unknown strides cannot say. */
    if (!ods_memref_layout(to) && !ods_type_has_static_shape(from))
        return false;
    const OdsAttr *before = ods_memref_strided_layout(from), *after = ods_memref_strided_layout(to);
    return knows_no_more(ods_layout_strides(after), ods_layout_strides(before)) &&
           knows_no_more(ODS_INTS(ods_layout_offset(after)), ODS_INTS(ods_layout_offset(before)));
}

OdsValue *ods_uncast_memref(OdsValue *value)
{
    OdsMemrefCastOp cast = ods_memref_cast_cast(ods_value_defining_op(value));
    if (!cast.base)
        return value;
    OdsValue *source = ods_memref_cast_get_source(cast);
    return only_forgets(ods_value_type(source), ods_value_type(value)) ? source : value;
}

bool ods_fold_memref_casts(OdsOp *op, size_t first)
{
    bool changed = false;
    for (size_t i = first; i < ods_op_operands(op).count; i++) {
        OdsValue *operand = ods_op_operand(op, i), *source = ods_uncast_memref(operand);
        if (source != operand) {
            ods_op_set_operand(op, i, source);
            changed = true;
        }
    }
    return changed;
}

bool ods_can_cast_memref(const OdsType *from, const OdsType *to)
{
    return from == to || ods_memref_cast_impl_are_cast_compatible(ODS_TYPES(from), ODS_TYPES(to));
}

bool ods_replace_with_memref(OdsRewriter *rw, OdsOp *op, OdsValue *value)
{
    const OdsType *type = ods_op_result_type(op, 0);
    if (ods_value_type(value) != type)
        value = ods_memref_cast_build(ods_rewriter_builder(rw), type, value);
    return ods_replace_op(rw, op, ODS_VALUES(value));
}

bool ods_memref_fold_casts(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants, (void)results;
    return ods_fold_memref_casts(op, 0);
}

/* cast(x : T to T) -> x; cast(cast(x)) -> x or cast(x) */
bool ods_memref_fold_cast_chain(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    const OdsType *type = ods_op_result_type(op, 0);
    OdsValue *source = ods_op_operand(op, 0);
    OdsOp *inner = ods_value_defining_op(source);
    bool is_chain = ods_value_type(source) != type && ods_op_is(inner, ods_op_info(op));
    if (is_chain)
        source = ods_op_operand(inner, 0);
    if (ods_value_type(source) == type) {
        results->value = source;
        return true;
    }
    if (!is_chain ||
        !ods_cast_op_are_cast_compatible(op, ODS_TYPES(ods_value_type(source)), ODS_TYPES(type)))
        return false;
    ods_op_set_operand(op, 0, source);
    return true;
}
