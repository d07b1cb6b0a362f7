#include "dialects/memref/layouts.h"

#include "dialects/common/extents.h"
#include "dialects/common/reassociation.h"
#include "dialects/common/scalars.h"
#include "ods/ods.h"

bool ods_memref_has_identity_layout(const OdsType *type)
{
    const OdsAttr *layout = ods_memref_layout(type);
    return !layout || (ods_ints_equal(ods_layout_strides(layout), ODS_INTS(1)) &&
                       ods_layout_offset(layout) == 0);
}

bool ods_memref_is_contiguous(const OdsType *type)
{
    if (!ods_memref_layout(type))
        return true;
    OdsInts shape = ods_type_shape(type), strides = ods_memref_strides(type);
    int64_t inner = 1;
    for (size_t i = shape.count; i-- > 0;) {
        if (shape.data[i] != 1 && (inner == ODS_DYNAMIC || strides.data[i] != inner))
            return false;
        inner = ods_extent_product(inner, shape.data[i]);
    }
    return true;
}

bool ods_has_unit_last_stride(const OdsType *memref)
{
    if (!ods_memref_layout(memref))
        return true;
    const OdsAttr *layout = ods_memref_strided_layout(memref);
    OdsInts strides = ods_layout_strides(layout);
    return layout && (!strides.count || strides.data[strides.count - 1] == 1);
}

bool ods_rows_lie_as_vectors(const OdsType *memref)
{
    return ods_fills_its_bytes(ods_scalar_bits(ods_type_element(memref))) &&
           ods_has_unit_last_stride(memref);
}

static const OdsType *dense_memref_like(const OdsType *like, OdsInts shape)
{
    return ods_memref_type(shape, ods_type_element(like), NULL, ods_memref_memory_space(like));
}

const OdsType *ods_strided_memref_like(const OdsType *like, OdsInts shape, OdsInts strides,
                                       int64_t offset)
{
    return ods_memref_type(shape, ods_type_element(like),
                           ods_strided_layout_attr(ods_type_context(like), strides, offset),
                           ods_memref_memory_space(like));
}

const OdsType *ods_sliced_memref(const OdsType *source, OdsSlice slice, const bool *dropped)
{
    OdsArena arena = {0};
    OdsInts from = ods_memref_strides(source);
    int64_t *shape = ODS_NEW_ARRAY(&arena, int64_t, from.count);
    int64_t *strides = ODS_NEW_ARRAY(&arena, int64_t, from.count);
    int64_t offset = ods_memref_offset(source);
    size_t rank = 0;
    for (size_t i = 0; i < from.count; i++) {
        int64_t skipped = ods_extent_product(slice.offsets.numbers.data[i], from.data[i]);
        offset = ods_extent_sum(offset, skipped);
        if (dropped && dropped[i])
            continue;
        shape[rank] = slice.sizes.numbers.data[i];
        strides[rank++] = ods_extent_product(slice.strides.numbers.data[i], from.data[i]);
    }
    const OdsType *type =
        ods_strided_memref_like(source, (OdsInts){shape, rank}, (OdsInts){strides, rank}, offset);
    ods_arena_free(&arena);
    return type;
}

bool ods_is_reduced_memref(const OdsType *full, const OdsType *reduced, bool *dropped)
{
    OdsInts shape = ods_type_shape(full), strides = ods_memref_strides(full);
    OdsInts kept_shape = ods_type_shape(reduced), kept_strides = ods_memref_strides(reduced);
    size_t kept = 0;
    for (size_t i = 0; i < shape.count; i++) {
        bool is_kept = kept < kept_shape.count && shape.data[i] == kept_shape.data[kept] &&
                       strides.data[i] == kept_strides.data[kept];
        if (!is_kept && shape.data[i] != 1)
            return false;
        if (dropped)
            dropped[i] = !is_kept;
        kept += is_kept;
    }
    return kept == kept_shape.count && ods_memref_offset(full) == ods_memref_offset(reduced);
}

const bool *ods_subview_dropped_dims(OdsArena *arena, OdsOp *subview)
{
    const OdsType *source = ods_op_operand_type(subview, 0);
    bool *dropped = ODS_NEW_ARRAY(arena, bool, ods_type_shape(source).count);
    ods_is_reduced_memref(ods_sliced_memref(source, ods_slice_of(subview), NULL),
                          ods_op_result_type(subview, 0), dropped);
    return dropped;
}

const OdsType *ods_transposed_memref(const OdsType *source, const OdsAttr *permutation)
{
    OdsArena arena = {0};
    OdsInts from = ods_memref_strides(source);
    size_t rank = from.count;
    int64_t *shape = ODS_NEW_ARRAY(&arena, int64_t, rank);
    int64_t *strides = ODS_NEW_ARRAY(&arena, int64_t, rank);
    for (size_t i = 0; i < rank; i++) {
        int64_t dim = ods_affine_value(ods_map_results(permutation).data[i]);
        shape[i] = ods_type_dim(source, dim);
        strides[i] = from.data[dim];
    }
    const OdsType *type = ods_strided_memref_like(
        source, (OdsInts){shape, rank}, (OdsInts){strides, rank}, ods_memref_offset(source));
    ods_arena_free(&arena);
    return type;
}

const OdsType *ods_expanded_memref(const OdsType *source, const OdsAttr *reassociation,
                                   OdsInts shape)
{
    if (ods_memref_has_identity_layout(source))
        return dense_memref_like(source, shape);

    OdsArena arena = {0};
    OdsInts from = ods_memref_strides(source);
    int64_t *strides = ODS_NEW_ARRAY(&arena, int64_t, shape.count);
    for (size_t i = 0; i < shape.count; i++)
        strides[i] = 1;
    for (size_t i = 0; i < from.count; i++) {
        OdsDimGroup group = ods_dim_group(reassociation, i);
        int64_t stride = from.data[i];
        for (size_t dim = group.end; dim-- > group.first;) {
            strides[dim] = stride;
            stride = ods_extent_product(stride, shape.data[dim]);
        }
    }
    const OdsType *type = ods_strided_memref_like(source, shape, (OdsInts){strides, shape.count},
                                                  ods_memref_offset(source));
    ods_arena_free(&arena);
    return type;
}

/* That of the innermost dimension whose size is not 1. An unknown size may be 1. */
static int64_t group_stride(OdsInts shape, OdsInts strides, OdsDimGroup group)
{
    if (group.first == group.end)
        return 1;
    size_t dim = group.end - 1;
    while (dim > group.first && shape.data[dim] == 1)
        dim--;
    return dim == group.first || shape.data[dim] != ODS_DYNAMIC ? strides.data[dim] : ODS_DYNAMIC;
}

static bool may_be_evenly_spaced(OdsInts shape, OdsInts strides, OdsDimGroup group)
{
    int64_t stride = group_stride(shape, strides, group);
    for (size_t dim = group.end; dim-- > group.first + 1;) {
        stride = ods_extent_product(stride, shape.data[dim]);
        if (shape.data[dim - 1] != 1 && !ods_extents_agree(stride, strides.data[dim - 1]))
            return false;
    }
    return true;
}

const OdsType *ods_collapsed_memref(const OdsType *source, const OdsAttr *reassociation)
{
    OdsArena arena = {0};
    OdsInts from_shape = ods_type_shape(source), from_strides = ods_memref_strides(source);
    size_t rank = ods_array_elements(reassociation).count;
    int64_t *shape = ODS_NEW_ARRAY(&arena, int64_t, rank);
    int64_t *strides = ODS_NEW_ARRAY(&arena, int64_t, rank);
    bool is_even = true;
    for (size_t i = 0; i < rank; i++) {
        OdsDimGroup group = ods_dim_group(reassociation, i);
        shape[i] = ods_group_size(from_shape, group);
        strides[i] = group_stride(from_shape, from_strides, group);
        is_even &= may_be_evenly_spaced(from_shape, from_strides, group);
    }
    const OdsType *type = NULL;
    if (ods_memref_has_identity_layout(source))
        type = dense_memref_like(source, (OdsInts){shape, rank});
    else if (is_even)
        type = ods_strided_memref_like(source, (OdsInts){shape, rank}, (OdsInts){strides, rank},
                                       ods_memref_offset(source));
    ods_arena_free(&arena);
    return type;
}
