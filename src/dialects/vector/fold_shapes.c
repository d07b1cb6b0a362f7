/* Folding the ops in VectorShapeOps.td. */
#include "dialects/vector/folding.h"

/* op(op(x))  ->  op(x), in place */
static bool skip_inner(OdsOp *op)
{
    OdsValue *source = ods_chained_operand(op);
    if (source)
        ods_op_set_operand(op, 0, source);
    return source != NULL;
}

bool ods_vector_shape_cast_fold(OdsVectorShapeCastOp op, OdsAttrs constants, OdsFolded *results)
{
    return ods_fold_to_value(results, ods_unchanged_operand(op.base)) ||
           ods_fold_to_constant(
               results, ods_rearrange_constant(op.base, constants, ods_origin_rule(op.base))) ||
           skip_inner(op.base);
}

/* Zero alone has the same bits in every type and byte order. */
static const OdsAttr *reinterpret_zero(const OdsAttr *constant, const OdsType *type)
{
    const OdsAttr *number = ods_uniform_number(constant);
    ODS_EACH(word, ods_number_bits(number))
        if (*word)
            return NULL;
    const OdsAttr *zero = number ? ods_number_attr(ods_type_element(type), (OdsWords){0}) : NULL;
    return ods_uniform_constant(type, zero);
}

bool ods_vector_bitcast_fold(OdsVectorBitCastOp op, OdsAttrs constants, OdsFolded *results)
{
    return ods_fold_to_value(results, ods_unchanged_operand(op.base)) ||
           ods_fold_to_constant(
               results, reinterpret_zero(constants.data[0], ods_op_result_type(op.base, 0))) ||
           skip_inner(op.base);
}

bool ods_vector_broadcast_fold(OdsVectorBroadcastOp op, OdsAttrs constants, OdsFolded *results)
{
    return ods_fold_to_value(results, ods_unchanged_operand(op.base)) ||
           ods_fold_to_constant(
               results, ods_rearrange_constant(op.base, constants, ods_origin_rule(op.base))) ||
           skip_inner(op.base);
}

/* transpose */

static bool counts_up(OdsInts ints, int64_t first)
{
    ODS_EACH(each, ints)
        if (*each != first++)
            return false;
    return true;
}

static bool compose_transposes(OdsVectorTransposeOp op)
{
    if (!ods_chained_operand(op.base))
        return false;
    OdsOp *inner = ods_value_defining_op(ods_vector_transpose_get_vector(op));
    OdsInts first = ods_vector_transpose_get_permutation(ods_vector_transpose_cast(inner));
    OdsInts second = ods_vector_transpose_get_permutation(op);
    int64_t *both = ods_alloc(second.count, sizeof *both);
    for (size_t i = 0; i < second.count; i++)
        both[i] = first.data[second.data[i]];
    ods_vector_transpose_set_permutation(op, (OdsInts){both, second.count});
    free(both);
    return skip_inner(op.base);
}

bool ods_vector_transpose_fold(OdsVectorTransposeOp op, OdsAttrs constants, OdsFolded *results)
{
    if (counts_up(ods_vector_transpose_get_permutation(op), 0))
        return ods_fold_to_value(results, ods_unchanged_operand(op.base));
    return ods_fold_to_constant(
               results, ods_rearrange_constant(op.base, constants, ods_origin_rule(op.base))) ||
           compose_transposes(op);
}

/* shuffle */

bool ods_vector_shuffle_fold(OdsVectorShuffleOp op, OdsAttrs constants, OdsFolded *results)
{
    OdsInts mask = ods_vector_shuffle_get_mask(op);
    for (size_t i = 0; i < 2; i++) {
        OdsValue *operand = ods_op_operand(op.base, i);
        if (ods_value_type(operand) == ods_op_result_type(op.base, 0) &&
            counts_up(mask, i ? ods_shuffle_split(op) : 0))
            return ods_fold_to_value(results, operand);
    }
    return (constants.data[0] || constants.data[1]) &&
           ods_fold_to_constant(results,
                                ods_pick_elements(op.base, constants, ods_origin_rule(op.base)));
}

/* deinterleave(interleave(a, b))  ->  a, b */
bool ods_vector_deinterleave_fold(OdsVectorDeinterleaveOp op, OdsAttrs constants,
                                  OdsFolded *results)
{
    (void)constants;
    OdsVectorInterleaveOp both =
        ods_vector_interleave_cast(ods_value_defining_op(ods_vector_deinterleave_get_source(op)));
    return both.base && ods_fold_to_value(&results[0], ods_vector_interleave_get_lhs(both)) &&
           ods_fold_to_value(&results[1], ods_vector_interleave_get_rhs(both));
}

bool ods_vector_shape_cast_canonicalize(OdsRewriter *rw, OdsVectorShapeCastOp op)
{
    return ods_rebroadcast_scalar(rw, op.base);
}

bool ods_vector_transpose_canonicalize(OdsRewriter *rw, OdsVectorTransposeOp op)
{
    return ods_rebroadcast_scalar(rw, op.base);
}
