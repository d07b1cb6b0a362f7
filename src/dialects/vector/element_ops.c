/* The rules of the ops in VectorElementOps.td. */
#include <inttypes.h>

#include "dialects/vector/checks.h"

/* extract and insert */

static bool check_position(OdsOp *op, OdsInts position, OdsValues operands, const OdsType *vector)
{
    if ((int64_t)position.count > ods_type_rank(vector))
        return ods_op_error(op, "has %zu indices, more than '%s' has dimensions", position.count,
                            ods_type_text(vector));
    size_t num_dynamic = 0;
    for (size_t i = 0; i < position.count; i++) {
        int64_t index = position.data[i];
        if (index == ODS_DYNAMIC)
            num_dynamic++;
        else if (index < ODS_POISON_INDEX || index >= ods_type_dim(vector, (int64_t)i))
            return ods_op_error(op, "has index %" PRId64 ", outside dimension %zu of '%s'", index,
                                i, ods_type_text(vector));
    }
    return num_dynamic == operands.count ||
           ods_op_error(op, "has a position with %zu dynamic indices, but %zu operands for them",
                        num_dynamic, operands.count);
}

bool ods_vector_extract_infer_types(OdsVectorExtractOpAdaptor op, const OdsLoc *loc,
                                    OdsTypes *results)
{
    const OdsType *source = ods_value_type(ods_vector_extract_adaptor_get_source(op));
    if (!ods_is_vector(source))
        return ods_error(loc, "cannot extract from '%s', which is no vector",
                         ods_type_text(source));
    size_t num_indices = ods_vector_extract_adaptor_get_static_position(op).count;
    *results = ods_repeat_type(ods_without_first_dims(source, num_indices), 1);
    return true;
}

static bool holds_only(const OdsType *vector, const OdsType *element)
{
    return ods_is_vector(vector) && ods_type_element(vector) == element &&
           ods_ints_equal(ods_type_shape(vector), ODS_INTS(1));
}

/* An element and a vector of one element may stand for each other. */
bool ods_vector_extract_is_compatible_return_types(OdsTypes inferred, OdsTypes actual)
{
    const OdsType *a = ODS_AT(inferred, 0), *b = ODS_AT(actual, 0);
    return a == b || holds_only(a, b) || holds_only(b, a);
}

bool ods_vector_extract_verify(OdsVectorExtractOp op)
{
    return check_position(op.base, ods_vector_extract_get_static_position(op),
                          ods_vector_extract_get_dynamic_position(op),
                          ods_value_type(ods_vector_extract_get_source(op)));
}

bool ods_vector_insert_verify(OdsVectorInsertOp op)
{
    const OdsType *part = ods_value_type(ods_vector_insert_get_value_to_store(op));
    const OdsType *dest = ods_value_type(ods_vector_insert_get_dest(op));
    OdsInts position = ods_vector_insert_get_static_position(op);
    if (!check_position(op.base, position, ods_vector_insert_get_dynamic_position(op), dest))
        return false;
    /* Like MLIR, this compares the ranks and not the sizes. */
    int64_t rank = ods_type_rank(dest) - (int64_t)position.count;
    return (ods_is_vector(part) ? rank && ods_type_rank(part) == rank : !rank) ||
           ods_op_error(op.base, "needs '%s' to put at this position, but has '%s'",
                        ods_type_text(ods_without_first_dims(dest, position.count)),
                        ods_type_text(part));
}

/* Strided slices */

static bool check_unit_strides(OdsOp *op, OdsInts strides)
{
    ODS_EACH(stride, strides)
        if (*stride != 1)
            return ods_op_error(op, "has stride %" PRId64 ", but every stride must be 1", *stride);
    return true;
}

static bool check_run(OdsOp *op, const OdsType *vector, int64_t dim, int64_t offset, int64_t size)
{
    return (offset >= 0 && size >= 1 && size <= ods_type_dim(vector, dim) - offset) ||
           ods_op_error(op,
                        "has a slice of size %" PRId64 " at offset %" PRId64
                        ", which does not fit dimension %" PRId64 " of '%s'",
                        size, offset, dim, ods_type_text(vector));
}

static bool check_whole_if_scalable(OdsOp *op, const OdsType *vector, int64_t dim, int64_t size)
{
    return !ods_dim_is_scalable(vector, dim) || size == ods_type_dim(vector, dim) ||
           ods_op_error(op, "cannot cut dimension %" PRId64 " of '%s', which is scalable", dim,
                        ods_type_text(vector));
}

bool ods_vector_extract_strided_slice_verify(OdsVectorExtractStridedSliceOp op)
{
    const OdsType *source = ods_value_type(ods_vector_extract_strided_slice_get_source(op));
    OdsInts offsets = ods_vector_extract_strided_slice_get_offsets(op);
    OdsInts sizes = ods_vector_extract_strided_slice_get_sizes(op);
    OdsInts strides = ods_vector_extract_strided_slice_get_strides(op);
    if (sizes.count != offsets.count || strides.count != offsets.count)
        return ods_op_error(
            op.base, "needs equally many offsets, sizes and strides, but has %zu, %zu and %zu",
            offsets.count, sizes.count, strides.count);
    int64_t rank = ods_type_rank(source), num_cut = (int64_t)offsets.count;
    if (num_cut > rank)
        return ods_op_error(op.base, "has %zu offsets, more than '%s' has dimensions",
                            offsets.count, ods_type_text(source));
    for (int64_t i = 0; i < num_cut; i++)
        if (!check_run(op.base, source, i, offsets.data[i], sizes.data[i]) ||
            !check_whole_if_scalable(op.base, source, i, sizes.data[i]))
            return false;

    OdsDims dims = {0};
    for (int64_t i = 0; i < rank; i++)
        ods_dims_add(&dims, i < num_cut ? sizes.data[i] : ods_type_dim(source, i),
                     ods_dim_is_scalable(source, i));
    return ods_check_result_type(op.base, ods_dims_finish(&dims, ods_type_element(source))) &&
           check_unit_strides(op.base, strides);
}

bool ods_vector_insert_strided_slice_verify(OdsVectorInsertStridedSliceOp op)
{
    const OdsType *slice = ods_value_type(ods_vector_insert_strided_slice_get_value_to_store(op));
    const OdsType *dest = ods_value_type(ods_vector_insert_strided_slice_get_dest(op));
    OdsInts offsets = ods_vector_insert_strided_slice_get_offsets(op);
    OdsInts strides = ods_vector_insert_strided_slice_get_strides(op);
    if (!ods_check_one_per_dim(op.base, "offsets", offsets.count, dest) ||
        !ods_check_one_per_dim(op.base, "strides", strides.count, slice))
        return false;
    int64_t lead = ods_type_rank(dest) - ods_type_rank(slice);
    if (lead < 0)
        return ods_op_error(op.base, "cannot put '%s' into '%s', which has fewer dimensions",
                            ods_type_text(slice), ods_type_text(dest));
    for (int64_t i = 0; i < ods_type_rank(dest); i++) {
        int64_t size = i < lead ? 1 : ods_type_dim(slice, i - lead);
        if (!check_run(op.base, dest, i, offsets.data[i], size))
            return false;
        if (i < lead)
            continue;
        if (ods_dim_is_scalable(slice, i - lead) != ods_dim_is_scalable(dest, i))
            return ods_op_error(op.base, "needs '%s' to be scalable exactly where '%s' is",
                                ods_type_text(slice), ods_type_text(dest));
        if (!check_whole_if_scalable(op.base, dest, i, size))
            return false;
    }
    return check_unit_strides(op.base, strides);
}

/* The rest */

static bool check_aligned_run(OdsOp *op, uint64_t position, const OdsValue *run)
{
    uint64_t length = (uint64_t)ods_last_dim(ods_value_type(run));
    return position % length == 0 ||
           ods_op_error(op, "needs a position that is a multiple of %" PRIu64 ", but has %" PRId64,
                        length, (int64_t)position);
}

bool ods_vector_scalable_extract_verify(OdsVectorScalableExtractOp op)
{
    return check_aligned_run(op.base, ods_vector_scalable_extract_get_pos(op),
                             ods_vector_scalable_extract_get_result(op));
}

bool ods_vector_scalable_insert_verify(OdsVectorScalableInsertOp op)
{
    return check_aligned_run(op.base, ods_vector_scalable_insert_get_pos(op),
                             ods_vector_scalable_insert_get_value_to_store(op));
}

/* A few bytes of text could otherwise ask for more results than memory holds. */
#define MAX_SEPARATE_ELEMENTS (1 << 20)

bool ods_vector_to_elements_infer_types(OdsVectorToElementsOpAdaptor op, const OdsLoc *loc,
                                        OdsTypes *results)
{
    const OdsType *source = ods_value_type(ods_vector_to_elements_adaptor_get_source(op));
    if (!ods_is_vector(source))
        return ods_error(loc, "cannot take apart '%s', which is no vector", ods_type_text(source));
    int64_t count = ods_type_num_elements(source);
    if (count == ODS_DYNAMIC || count > MAX_SEPARATE_ELEMENTS)
        return ods_error(loc, "cannot take apart '%s': the limit is %d elements",
                         ods_type_text(source), MAX_SEPARATE_ELEMENTS);
    *results = ods_repeat_type(ods_type_element(source), (size_t)count);
    return true;
}
