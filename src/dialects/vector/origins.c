#include "dialects/vector/origins.h"

#include "dialects/common/elementwise.h"
#include "dialects/vector/checks.h"

int64_t ods_dim_stride(const OdsType *vector, int64_t dim)
{
    int64_t stride = 1;
    for (int64_t i = dim + 1; i < ods_type_rank(vector); i++)
        stride *= ods_type_dim(vector, i);
    return stride;
}

int64_t ods_index_along(const OdsType *vector, int64_t dim, int64_t element)
{
    return element / ods_dim_stride(vector, dim) % ods_type_dim(vector, dim);
}

static const OdsType *source_type(const OdsOp *op)
{
    return ods_op_operand_type(op, 0);
}

static OdsElementOrigin same_element(OdsOp *op, int64_t index)
{
    (void)op;
    return (OdsElementOrigin){0, index};
}

static OdsElementOrigin repeated_element(OdsOp *op, int64_t index)
{
    const OdsType *from = source_type(op), *to = ods_op_result_type(op, 0);
    int64_t lead = ods_type_rank(to) - ods_type_rank(from), origin = 0;
    for (int64_t dim = 0; dim < ods_type_rank(from); dim++)
        if (ods_type_dim(from, dim) != 1)
            origin += ods_index_along(to, lead + dim, index) * ods_dim_stride(from, dim);
    return (OdsElementOrigin){0, origin};
}

static OdsElementOrigin transposed_element(OdsOp *op, int64_t index)
{
    OdsInts order = ods_vector_transpose_get_permutation(ods_vector_transpose_cast(op));
    const OdsType *from = source_type(op), *to = ods_op_result_type(op, 0);
    int64_t origin = 0;
    for (int64_t dim = 0; dim < ods_type_rank(from); dim++)
        origin += ods_index_along(to, dim, index) * ods_dim_stride(from, order.data[dim]);
    return (OdsElementOrigin){0, origin};
}

int64_t ods_shuffle_split(OdsVectorShuffleOp op)
{
    const OdsType *first = ods_value_type(ods_vector_shuffle_get_v1(op));
    return ods_type_rank(first) ? ods_type_dim(first, 0) : 1;
}

static OdsElementOrigin shuffled_element(OdsOp *op, int64_t index)
{
    OdsVectorShuffleOp shuffle = ods_vector_shuffle_cast(op);
    int64_t row_size = ods_dim_stride(ods_op_result_type(op, 0), 0),
            split = ods_shuffle_split(shuffle);
    int64_t row = ods_vector_shuffle_get_mask(shuffle).data[index / row_size];
    if (row == ODS_POISON_INDEX) /* any row will do */
        row = 0;
    bool is_second = row >= split;
    return (OdsElementOrigin){is_second,
                              (is_second ? row - split : row) * row_size + index % row_size};
}

static OdsElementOrigin sliced_element(OdsOp *op, int64_t index)
{
    OdsInts offsets =
        ods_vector_extract_strided_slice_get_offsets(ods_vector_extract_strided_slice_cast(op));
    const OdsType *from = source_type(op), *to = ods_op_result_type(op, 0);
    int64_t origin = 0;
    for (int64_t dim = 0; dim < ods_type_rank(from); dim++)
        origin +=
            (ODS_AT(offsets, dim) + ods_index_along(to, dim, index)) * ods_dim_stride(from, dim);
    return (OdsElementOrigin){0, origin};
}

static OdsElementOrigin patched_element(OdsOp *op, int64_t index)
{
    OdsInts offsets =
        ods_vector_insert_strided_slice_get_offsets(ods_vector_insert_strided_slice_cast(op));
    const OdsType *slice = ods_op_operand_type(op, 0), *dest = ods_op_result_type(op, 0);
    int64_t lead = ods_type_rank(dest) - ods_type_rank(slice), origin = 0;
    for (int64_t dim = 0; dim < ods_type_rank(dest); dim++) {
        int64_t size = dim < lead ? 1 : ods_type_dim(slice, dim - lead);
        int64_t inside = ods_index_along(dest, dim, index) - offsets.data[dim];
        if (inside < 0 || inside >= size)
            return (OdsElementOrigin){1, index};
        origin = origin * size + inside;
    }
    return (OdsElementOrigin){0, origin};
}

static OdsElementOrigin interleaved_element(OdsOp *op, int64_t index)
{
    (void)op;
    return (OdsElementOrigin){(size_t)(index % 2), index / 2};
}

static OdsElementOrigin deinterleaved_element(OdsOp *op, int64_t index)
{
    int64_t half = ods_type_num_elements(ods_op_result_type(op, 0));
    return (OdsElementOrigin){0, index % half * 2 + index / half};
}

OdsOriginRule *ods_origin_rule(const OdsOp *op)
{
    static const struct {
        const OdsOpInfo *info;
        OdsOriginRule *rule;
    } rules[] = {
        {&ods_vector_broadcast_info, repeated_element},
        {&ods_vector_shape_cast_info, same_element},
        {&ods_vector_transpose_info, transposed_element},
        {&ods_vector_shuffle_info, shuffled_element},
        {&ods_vector_extract_strided_slice_info, sliced_element},
        {&ods_vector_insert_strided_slice_info, patched_element},
        {&ods_vector_interleave_info, interleaved_element},
        {&ods_vector_deinterleave_info, deinterleaved_element},
    };
    for (size_t i = 0; i < ODS_COUNT(rules); i++)
        if (ods_op_is(op, rules[i].info))
            return rules[i].rule;
    return NULL;
}
