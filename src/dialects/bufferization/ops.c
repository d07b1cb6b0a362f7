/* What BufferizationOps.td cannot say. */
#include "dialects/common/index_lists.h"
#include "ods/dialects/bufferization-dialect.h"

bool ods_bufferization_alloc_tensor_verify(OdsBufferizationAllocTensorOp op)
{
    OdsValues sizes = ods_bufferization_alloc_tensor_get_dynamic_sizes(op);
    if (ods_bufferization_alloc_tensor_get_copy(op))
        return !sizes.count || ods_op_error(op.base, "takes sizes or a tensor to copy, not both");
    return ods_verify_dynamic_sizes(
        op.base, ods_value_type(ods_bufferization_alloc_tensor_get_result(op)), sizes);
}

static bool refuse_shapes(OdsOp *op, const OdsType *a, const OdsType *b)
{
    return ods_op_error(op, "needs one shape in '%s' and '%s'", ods_type_text(a), ods_type_text(b));
}

bool ods_bufferization_verify_same_shape(OdsOp *op)
{
    const OdsType *from = ods_op_operand_type(op, 0);
    const OdsType *to = ods_op_result_type(op, 0);
    return (ods_type_has_rank(from) == ods_type_has_rank(to) &&
            ods_ints_equal(ods_type_shape(from), ods_type_shape(to))) ||
           refuse_shapes(op, from, to);
}

bool ods_bufferization_materialize_in_destination_verify(
    OdsBufferizationMaterializeInDestinationOp op)
{
    const OdsType *source =
        ods_value_type(ods_bufferization_materialize_in_destination_get_source(op));
    const OdsType *dest = ods_value_type(ods_bufferization_materialize_in_destination_get_dest(op));
    bool is_writable = ods_bufferization_materialize_in_destination_get_writable(op);
    if (ods_type_is_base_memref(dest)) {
        if (!is_writable)
            return ods_op_error(op.base, "writes to a memref, so it must be marked 'writable'");
    } else if (is_writable || ods_bufferization_materialize_in_destination_get_restrict(op)) {
        return ods_op_error(op.base, "takes 'restrict' and 'writable' only with a memref");
    }
    return (ods_type_has_rank(source) == ods_type_has_rank(dest) &&
            ods_shapes_compatible(source, dest)) ||
           refuse_shapes(op.base, source, dest);
}

void ods_bufferization_materialize_in_destination_visit_effects(
    OdsBufferizationMaterializeInDestinationOp op, OdsEffectVisitor visitor)
{
    OdsValue *dest = ods_bufferization_materialize_in_destination_get_dest(op);
    if (ods_type_is_base_memref(ods_value_type(dest)))
        visitor.visit(visitor.data, &(OdsEffect){.kind = ODS_WRITE, .value = dest});
}

bool ods_bufferization_dealloc_infer_types(OdsBufferizationDeallocOpAdaptor inputs,
                                           const OdsLoc *loc, OdsTypes *results)
{
    (void)loc;
    *results = ods_repeat_type(ods_integer_type(inputs.base.ctx, 1),
                               ods_bufferization_dealloc_adaptor_get_retained(inputs).count);
    return true;
}

bool ods_bufferization_dealloc_verify(OdsBufferizationDeallocOp op)
{
    size_t memrefs = ods_bufferization_dealloc_get_memrefs(op).count;
    size_t conditions = ods_bufferization_dealloc_get_conditions(op).count;
    return memrefs == conditions ||
           ods_op_error(op.base, "needs a condition for each memref: %zu, not %zu", memrefs,
                        conditions);
}

/* Folds op to what `inner` was given, if that has the right type. */
static bool undo(const OdsOp *op, const OdsOp *inner, OdsFolded *result)
{
    OdsValue *origin = ods_op_operand(inner, 0);
    if (ods_value_type(origin) == ods_op_result_type(op, 0))
        result->value = origin;
    return result->value;
}

/* An op in between could write to the buffer. */
bool ods_bufferization_to_tensor_fold(OdsBufferizationToTensorOp op, OdsAttrs constants,
                                      OdsFolded *results)
{
    (void)constants;
    OdsOp *inner = ods_value_defining_op(ods_bufferization_to_tensor_get_buffer(op));
    return ods_bufferization_to_buffer_cast(inner).base && ods_op_next(inner) == op.base &&
           undo(op.base, inner, results);
}

bool ods_bufferization_to_buffer_fold(OdsBufferizationToBufferOp op, OdsAttrs constants,
                                      OdsFolded *results)
{
    (void)constants;
    OdsOp *inner = ods_value_defining_op(ods_bufferization_to_buffer_get_tensor(op));
    return ods_bufferization_to_tensor_cast(inner).base && undo(op.base, inner, results);
}
