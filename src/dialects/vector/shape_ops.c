/* The rules of the ops in VectorShapeOps.td. */
#include <inttypes.h>

#include "dialects/common/lists.h"
#include "dialects/vector/checks.h"

static bool refuse_cast(OdsOp *op, const char *reason)
{
    return ods_op_error(op, "cannot turn '%s' into '%s': %s",
                        ods_type_text(ods_op_operand_type(op, 0)),
                        ods_type_text(ods_op_result_type(op, 0)), reason);
}

static size_t num_scalable_dims(const OdsType *vector)
{
    size_t count = 0;
    ODS_EACH(is_scalable, ods_vector_scalable_dims(vector))
        count += *is_scalable;
    return count;
}

bool ods_vector_shape_cast_verify(OdsVectorShapeCastOp op)
{
    const OdsType *from = ods_value_type(ods_vector_shape_cast_get_source(op));
    const OdsType *to = ods_value_type(ods_vector_shape_cast_get_result(op));
    if (ods_type_num_elements(from) != ods_type_num_elements(to))
        return refuse_cast(op.base, "the number of elements must stay");
    return num_scalable_dims(from) == num_scalable_dims(to) ||
           refuse_cast(op.base, "the number of scalable dimensions must stay");
}

bool ods_vector_bitcast_verify(OdsVectorBitCastOp op)
{
    const OdsType *from = ods_value_type(ods_vector_bitcast_get_source(op));
    const OdsType *to = ods_value_type(ods_vector_bitcast_get_result(op));
    for (int64_t i = 0; i + 1 < ods_type_rank(from); i++)
        if (ods_type_dim(from, i) != ods_type_dim(to, i))
            return refuse_cast(op.base, "only the last dimension may change");
    return ods_row_bits(from) == ods_row_bits(to) ||
           refuse_cast(op.base, "a row must keep its number of bits");
}

bool ods_vector_broadcast_verify(OdsVectorBroadcastOp op)
{
    const OdsType *from = ods_value_type(ods_vector_broadcast_get_source(op));
    if (ods_is_broadcastable(from, ods_value_type(ods_vector_broadcast_get_vector(op))))
        return true;
    return refuse_cast(op.base, ods_is_vector(from)
                                    ? "each dimension of the source must be 1, or match the "
                                      "result's, counting from the last"
                                    : "the source must be a scalar or a vector");
}

bool ods_vector_transpose_verify(OdsVectorTransposeOp op)
{
    const OdsType *from = ods_value_type(ods_vector_transpose_get_vector(op));
    const OdsType *to = ods_value_type(ods_vector_transpose_get_result(op));
    OdsInts order = ods_vector_transpose_get_permutation(op);
    if ((int64_t)order.count != ods_type_rank(from) || !ods_is_permutation(order))
        return ods_op_error(op.base, "needs a permutation that names each dimension of '%s' once",
                            ods_type_text(from));
    bool fits = ods_type_rank(to) == ods_type_rank(from);
    for (size_t i = 0; i < order.count; i++)
        fits &= ods_type_dim(to, (int64_t)i) == ods_type_dim(from, order.data[i]);
    if (fits)
        return true;
    OdsDims dims = {0};
    ODS_EACH(dim, order)
        ods_dims_add_from(&dims, from, *dim);
    return ods_check_result_type(op.base, ods_dims_finish(&dims, ods_type_element(from)));
}

/* A 0-D vector counts as one row. */
static const OdsType *with_rows(const OdsType *vector, int64_t dim, int64_t size)
{
    return ods_type_rank(vector) ? ods_with_dim(vector, dim, size)
                                 : ods_type_with_shape(vector, ODS_INTS(size));
}

static bool infer_one(const OdsType *type, OdsTypes *results)
{
    *results = ods_repeat_type(type, 1);
    return true;
}

bool ods_vector_shuffle_infer_types(OdsVectorShuffleOpAdaptor op, const OdsLoc *loc,
                                    OdsTypes *results)
{
    const OdsType *source = ods_value_type(ods_vector_shuffle_adaptor_get_v1(op));
    size_t length = ods_vector_shuffle_adaptor_get_mask(op).count;
    if (!ods_is_vector(source))
        return ods_error(loc, "cannot shuffle '%s', which is no vector", ods_type_text(source));
    if (!length)
        return ods_error(loc, "the mask of a shuffle cannot be empty");
    return infer_one(with_rows(source, 0, (int64_t)length), results);
}

bool ods_vector_shuffle_verify(OdsVectorShuffleOp op)
{
    const OdsType *first = ods_value_type(ods_vector_shuffle_get_v1(op));
    const OdsType *second = ods_value_type(ods_vector_shuffle_get_v2(op));
    if (ods_type_rank(first) != ods_type_rank(second) ||
        ods_without_first_dims(first, 1) != ods_without_first_dims(second, 1))
        return ods_op_error(op.base,
                            "needs operands that differ only in the size of their first "
                            "dimension, but has '%s' and '%s'",
                            ods_type_text(first), ods_type_text(second));
    uint64_t num_rows = 2;
    if (ods_type_rank(first))
        num_rows = (uint64_t)ods_type_dim(first, 0) + (uint64_t)ods_type_dim(second, 0);
    ODS_EACH(row, ods_vector_shuffle_get_mask(op))
        if (*row != ODS_POISON_INDEX && (*row < 0 || (uint64_t)*row >= num_rows))
            return ods_op_error(op.base, "picks row %" PRId64 ", but its operands have %" PRIu64,
                                *row, num_rows);
    return true;
}

bool ods_vector_interleave_infer_types(OdsVectorInterleaveOpAdaptor op, const OdsLoc *loc,
                                       OdsTypes *results)
{
    const OdsType *half = ods_value_type(ods_vector_interleave_adaptor_get_lhs(op));
    if (!ods_is_vector(half) || ods_last_dim(half) > INT64_MAX / 2)
        return ods_error(loc, "no vector is twice as long as '%s'", ods_type_text(half));
    return infer_one(with_rows(half, ods_type_rank(half) - 1, 2 * ods_last_dim(half)), results);
}

bool ods_vector_deinterleave_infer_types(OdsVectorDeinterleaveOpAdaptor op, const OdsLoc *loc,
                                         OdsTypes *results)
{
    const OdsType *whole = ods_value_type(ods_vector_deinterleave_adaptor_get_source(op));
    if (!ods_is_vector(whole) || ods_last_dim(whole) % 2)
        return ods_error(loc,
                         "deinterleaving needs a vector whose last dimension is even, not '%s'",
                         ods_type_text(whole));
    const OdsType *half = ods_with_dim(whole, ods_type_rank(whole) - 1, ods_last_dim(whole) / 2);
    *results = ods_repeat_type(half, 2);
    return true;
}
