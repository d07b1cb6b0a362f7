#include "dialects/common/slices.h"

#include <inttypes.h>

#include "dialects/common/extents.h"
#include "ods/interfaces.h"
#include "ods/ods.h"

OdsSlice ods_slice_of(OdsOp *op)
{
    return (OdsSlice){
        {ods_offset_size_and_stride_op_get_static_offsets(op),
         ods_offset_size_and_stride_op_get_offsets(op)},
        {ods_offset_size_and_stride_op_get_static_sizes(op),
         ods_offset_size_and_stride_op_get_sizes(op)},
        {ods_offset_size_and_stride_op_get_static_strides(op),
         ods_offset_size_and_stride_op_get_strides(op)},
    };
}

static bool same_list(OdsIndexList a, OdsIndexList b)
{
    return ods_ints_equal(a.numbers, b.numbers) && ods_values_equal(a.values, b.values);
}

bool ods_slices_equal(OdsSlice a, OdsSlice b)
{
    return same_list(a.offsets, b.offsets) && same_list(a.sizes, b.sizes) &&
           same_list(a.strides, b.strides);
}

bool ods_slice_is_whole(OdsSlice slice, OdsInts shape)
{
    for (size_t i = 0; i < shape.count; i++)
        if (slice.offsets.numbers.data[i] != 0 || slice.strides.numbers.data[i] != 1 ||
            slice.sizes.numbers.data[i] != shape.data[i] || shape.data[i] == ODS_DYNAMIC)
            return false;
    return true;
}

bool ods_slice_absorb_constants(OdsArena *arena, OdsSlice *slice)
{
    bool changed = ods_absorb_constants(arena, &slice->offsets, 0);
    changed |= ods_absorb_constants(arena, &slice->sizes, 0);
    changed |= ods_absorb_constants(arena, &slice->strides, INT64_MIN);
    return changed;
}

/* The larger of the first and the last index that are taken, as far as they are known. */
static int64_t highest_index(OdsSlice slice, size_t dim)
{
    int64_t first = slice.offsets.numbers.data[dim], stride = slice.strides.numbers.data[dim];
    int64_t steps = ods_extent_sum(slice.sizes.numbers.data[dim], -1);
    int64_t last = ods_extent_sum(first, ods_extent_product(steps, stride));
    return ODS_MAX(first, last);
}

/* shape.count if there is none. */
static size_t first_overrun(OdsSlice slice, OdsInts shape)
{
    size_t dim = 0;
    while (dim < shape.count &&
           (shape.data[dim] == ODS_DYNAMIC || highest_index(slice, dim) < shape.data[dim]))
        dim++;
    return dim;
}

bool ods_slice_is_in_bounds(OdsSlice slice, OdsInts shape)
{
    return first_overrun(slice, shape) == shape.count;
}

static bool verify_bounds(OdsOp *op, OdsInts shape)
{
    OdsSlice slice = ods_slice_of(op);
    size_t dim = first_overrun(slice, shape);
    return dim == shape.count ||
           ods_op_error(op, "reaches index %" PRId64 " of dimension %zu, whose size is %" PRId64,
                        highest_index(slice, dim), dim, shape.data[dim]);
}

bool ods_is_rank_reduction(OdsInts sizes, OdsInts reduced, bool *dropped)
{
    size_t kept = 0;
    for (size_t i = 0; i < sizes.count; i++) {
        bool is_kept = kept < reduced.count && sizes.data[i] == reduced.data[kept];
        if (!is_kept && sizes.data[i] != 1)
            return false;
        if (dropped)
            dropped[i] = !is_kept;
        kept += is_kept;
    }
    return kept == reduced.count;
}

bool ods_verify_slice(OdsOp *op, const OdsType *whole, const OdsType *part)
{
    OdsInts sizes = ods_offset_size_and_stride_op_get_static_sizes(op);
    if (ods_type_element(whole) != ods_type_element(part))
        return ods_op_error(op, "needs one element type in '%s' and its slice '%s'",
                            ods_type_text(whole), ods_type_text(part));
    if (!ods_is_rank_reduction(sizes, ods_type_shape(part), NULL))
        return ods_op_error(op, "needs a slice shaped like '%s', less any sizes of 1, but has '%s'",
                            ods_type_text(ods_type_with_shape(whole, sizes)), ods_type_text(part));
    return verify_bounds(op, ods_type_shape(whole));
}

static OdsIndexList list_of(OdsArena *arena, OdsIndices indices)
{
    int64_t *numbers = ODS_NEW_ARRAY(arena, int64_t, indices.count);
    OdsValue **values = ODS_NEW_ARRAY(arena, OdsValue *, indices.count);
    OdsIndexList list = {{numbers, 0}, {values, 0}};
    ODS_EACH(index, indices) {
        numbers[list.numbers.count++] = index->number;
        if (index->value)
            values[list.values.count++] = index->value;
    }
    return list;
}

OdsSlice ods_dense_slice(OdsArena *arena, OdsIndices offsets, OdsIndices sizes)
{
    int64_t *ones = ODS_NEW_ARRAY(arena, int64_t, sizes.count);
    for (size_t i = 0; i < sizes.count; i++)
        ones[i] = 1;
    return (OdsSlice){
        list_of(arena, offsets), list_of(arena, sizes), {.numbers = {ones, sizes.count}}};
}
