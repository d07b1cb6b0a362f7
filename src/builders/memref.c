/* The memref builder's allocations and views. */
#include "ods/builders/memref.h"

#include <inttypes.h>

#include "builders/checks.h"
#include "dialects/memref/layouts.h"
#include "ods/builders/math.h"
#include "ods/dialects/memref-dialect.h"

/* Extents */

/* Splits a list as ops keep it: literals as numbers, and the others as ODS_DYNAMIC and a value. */
static bool split(OdsCreate *c, const char *who, OdsIndexes indexes, OdsIndexList *list)
{
    const OdsIndex **dynamic = ods_create_array(c, indexes.count, sizeof(const OdsIndex *));
    size_t count = 0;
    ODS_EACH(index, indexes)
        if (ods_index_extent(*index) == ODS_DYNAMIC || !*index)
            dynamic[count++] = *index;
    list->numbers = ods_index_extents(c, indexes);
    return ods_build_indexes(c, who, (OdsIndexes){dynamic, count}, &list->values);
}

/* Makes *extents have one for each of the type's axes, if it has one for each `?`. */
static bool complete(OdsCreate *c, const char *who, const OdsType *type, OdsIndexes *extents)
{
    if (!ods_typed_builder_for(c, who, type, (OdsValues){0}) || !ods_is_ranked_memref(c, who, type))
        return false;
    OdsInts shape = ods_type_shape(type);
    bool is_whole = extents->count != (size_t)ods_type_num_dynamic_dims(type);
    if (is_whole && !ods_has_count(c, who, "extents", shape.count, extents->count))
        return false;
    const OdsIndex **all = ods_create_array(c, shape.count, sizeof(const OdsIndex *));
    for (size_t axis = 0, next = 0; axis < shape.count; axis++) {
        int64_t fixed = shape.data[axis], literal;
        const OdsIndex *given =
            is_whole || fixed == ODS_DYNAMIC ? extents->data[next++] : ods_index(c, fixed);
        if (!ods_is_integer_index(c, who, given))
            return false;
        if (ods_index_is_literal(given, &literal) &&
            (literal < 0 || (fixed != ODS_DYNAMIC && literal != fixed)))
            return ods_create_error(c, "%s cannot give axis %zu of '%s' the extent %" PRId64, who,
                                    axis, ods_type_text(type), literal);
        all[axis] = fixed == ODS_DYNAMIC ? given : ods_index(c, fixed);
    }
    *extents = (OdsIndexes){all, shape.count};
    return true;
}

/* Builds the extent of each `?`. */
static bool build_sizes(OdsCreate *c, const char *who, const OdsType *type, OdsIndexes extents,
                        OdsValues *sizes)
{
    if (!complete(c, who, type, &extents))
        return false;
    const OdsIndex **dynamic = ods_create_array(c, extents.count, sizeof(const OdsIndex *));
    size_t count = 0;
    for (size_t axis = 0; axis < extents.count; axis++)
        if (ods_type_shape(type).data[axis] == ODS_DYNAMIC)
            dynamic[count++] = extents.data[axis];
    return ods_build_indexes(c, who, (OdsIndexes){dynamic, count}, sizes);
}

static bool are_extents(OdsCreate *c, const char *who, OdsIndexes extents)
{
    ODS_EACH(extent, extents) {
        int64_t literal;
        if (!ods_is_integer_index(c, who, *extent))
            return false;
        if (ods_index_is_literal(*extent, &literal) && literal < 0)
            return ods_create_error(c, "%s cannot have the extent %" PRId64, who, literal);
    }
    return true;
}

const OdsType *ods_memref_type_over(OdsCreate *c, const OdsType *element, OdsIndexes extents)
{
    if (!ods_is_given(c, __func__, element) || !are_extents(c, __func__, extents))
        return NULL;
    const OdsType *type = ods_memref_type(ods_index_extents(c, extents), element, NULL, NULL);
    return type ? type : ods_wrong_type(c, __func__, "an element that a memref can hold", element);
}

/* Allocation */

typedef OdsValue *Allocator(OdsBuilder *b, const OdsType *type, OdsValues sizes, OdsValues symbols,
                            const OdsAttr *alignment);

static OdsValue *allocate(OdsCreate *c, const char *who, Allocator *build, const OdsType *type,
                          OdsIndexes extents, const OdsAttr *alignment)
{
    OdsValues sizes;
    int64_t bytes = ods_integer_value(alignment);
    if (bytes < 0 || (bytes & (bytes - 1)))
        return ods_create_error(c, "%s needs a power of two as the alignment, but has %" PRId64,
                                who, bytes);
    if (!build_sizes(c, who, type, extents, &sizes))
        return NULL;
    return ods_verified(c, build(ods_create_builder(c), type, sizes, (OdsValues){0}, alignment));
}

static const OdsAttr *aligned_to(OdsCreate *c, int64_t alignment)
{
    return ods_i64_attr(ods_create_context(c), alignment ? alignment : ODS_DEFAULT_ALIGNMENT);
}

OdsValue *ods_memref_alloc(OdsCreate *c, const OdsType *type, OdsIndexes extents)
{
    return allocate(c, __func__, ods_memref_alloc_build_attrs, type, extents, NULL);
}

OdsValue *ods_memref_aligned_alloc(OdsCreate *c, const OdsType *type, OdsIndexes extents,
                                   int64_t alignment)
{
    return allocate(c, __func__, ods_memref_alloc_build_attrs, type, extents,
                    aligned_to(c, alignment));
}

OdsValue *ods_memref_alloca(OdsCreate *c, const OdsType *type, OdsIndexes extents)
{
    return allocate(c, __func__, ods_memref_alloca_build_attrs, type, extents, NULL);
}

OdsValue *ods_memref_aligned_alloca(OdsCreate *c, const OdsType *type, OdsIndexes extents,
                                    int64_t alignment)
{
    return allocate(c, __func__, ods_memref_alloca_build_attrs, type, extents,
                    aligned_to(c, alignment));
}

static bool is_dense(OdsCreate *c, const char *who, const OdsType *type)
{
    return ods_is_ranked_memref(c, who, type) &&
           (ods_memref_has_identity_layout(type) ||
            ods_wrong_type(c, who, "a memref with no layout", type));
}

static OdsValue *dense_view(OdsCreate *c, const char *who, OdsValue *memref, OdsIndexes extents)
{
    const OdsIndex **steps = ods_create_array(c, extents.count, sizeof(const OdsIndex *));
    for (size_t axis = extents.count; axis--;)
        steps[axis] = axis + 1 == extents.count
                          ? ods_index(c, 1)
                          : ods_index_mul(c, steps[axis + 1], extents.data[axis + 1]);
    OdsIndexList sizes, strides;
    if (!are_extents(c, who, extents) || !split(c, who, extents, &sizes) ||
        !split(c, who, (OdsIndexes){steps, extents.count}, &strides))
        return NULL;
    const OdsType *type = ods_type_with_shape(ods_value_type(memref), sizes.numbers);
    return ods_verified(c, ods_memref_reinterpret_cast_build(
                               ods_create_builder(c), type, memref, (OdsValues){0}, sizes.values,
                               strides.values, ODS_INTS(0), sizes.numbers, strides.numbers));
}

OdsValue *ods_memref_simd_alloc(OdsCreate *c, const OdsType *type, OdsIndexes extents,
                                int64_t lanes, int64_t alignment)
{
    if (!complete(c, __func__, type, &extents) || !is_dense(c, __func__, type) ||
        !ods_is_lane_count(c, __func__, lanes))
        return NULL;
    const OdsIndex *padded = ods_index_plus(c, ods_index_product(c, extents), lanes - 1);
    OdsValue *buffer = allocate(c, __func__, ods_memref_alloc_build_attrs,
                                ods_type_with_shape(type, ODS_INTS(ods_index_extent(padded))),
                                ODS_INDEXES(padded), aligned_to(c, alignment));
    return buffer ? ods_memref_cast(c, type, dense_view(c, __func__, buffer, extents)) : NULL;
}

void ods_memref_dealloc(OdsCreate *c, OdsValue *memref)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(memref));
    if (b)
        ods_verified_op(c, ods_memref_dealloc_build(b, memref).base);
}

/* Views */

OdsValue *ods_memref_cast(OdsCreate *c, const OdsType *type, OdsValue *memref)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, type, ODS_VALUES(memref));
    if (b && ods_type_is_base_memref(type) && type == ods_value_type(memref))
        return memref;
    return b ? ods_verified(c, ods_memref_cast_build(b, type, memref)) : NULL;
}

OdsValue *ods_memref_reinterpret_cast(OdsCreate *c, OdsValue *memref, OdsIndexes extents)
{
    if (!ods_builder_for(c, __func__, ODS_VALUES(memref)))
        return NULL;
    if (!ods_type_is_base_memref(ods_value_type(memref)))
        return ods_wrong_type(c, __func__, "a memref", ods_value_type(memref));
    return dense_view(c, __func__, memref, extents);
}

OdsValue *ods_memref_reshape(OdsCreate *c, const OdsType *type, OdsValue *memref, OdsValue *shape)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, type, ODS_VALUES(memref, shape));
    return b ? ods_verified(c, ods_memref_reshape_build(b, type, memref, shape)) : NULL;
}

static OdsValue *reshape(OdsCreate *c, const char *who, OdsValue *memref, OdsIndexes extents)
{
    const OdsType *type = ods_value_type(memref);
    if (!ods_builder_for(c, who, ODS_VALUES(memref)) || !is_dense(c, who, type))
        return NULL;
    int64_t from = ods_type_num_elements(type), to;
    if (from != ODS_DYNAMIC && ods_index_is_literal(ods_index_product(c, extents), &to) &&
        from != to)
        return ods_create_error(c, "%s cannot give '%s' a shape of %" PRId64 " elements", who,
                                ods_type_text(type), to);
    return dense_view(c, who, memref, extents);
}

OdsValue *ods_memref_reshape_to(OdsCreate *c, OdsValue *memref, OdsIndexes extents)
{
    return reshape(c, __func__, memref, extents);
}

static const OdsIndex *product_from(OdsCreate *c, OdsIndexes extents, size_t first)
{
    return ods_index_product(c, (OdsIndexes){extents.data + first, extents.count - first});
}

OdsValue *ods_memref_flatten_last(OdsCreate *c, OdsValue *memref, OdsIndexes *extents, size_t count)
{
    if (!complete(c, __func__, ods_value_type(memref), extents))
        return NULL;
    if (count > extents->count)
        return ods_create_error(c, "%s cannot join %zu axes of '%s'", __func__, count,
                                ods_type_text(ods_value_type(memref)));
    if (count == 1)
        return memref;
    size_t kept = extents->count - count;
    const OdsIndex **flat = ods_create_array(c, kept + 1, sizeof(const OdsIndex *));
    for (size_t axis = 0; axis < kept; axis++)
        flat[axis] = extents->data[axis];
    flat[kept] = product_from(c, *extents, kept);
    *extents = (OdsIndexes){flat, kept + 1};
    return reshape(c, __func__, memref, *extents);
}

OdsValue *ods_memref_flatten_2d(OdsCreate *c, OdsValue *memref, OdsIndexes *extents, int64_t axis)
{
    const OdsType *type = ods_value_type(memref);
    const OdsIndex **flat = ods_create_array(c, 2, sizeof(const OdsIndex *));
    OdsIndexes whole = *extents;
    *extents = (OdsIndexes){flat, 2};
    if (!complete(c, __func__, type, &whole) ||
        (axis != ods_type_rank(type) && !ods_has_axis(c, __func__, type, &axis)))
        return NULL;
    flat[0] = ods_index_product(c, (OdsIndexes){whole.data, (size_t)axis});
    flat[1] = product_from(c, whole, (size_t)axis);
    return reshape(c, __func__, memref, *extents);
}

OdsValue *ods_memref_view(OdsCreate *c, const OdsType *type, OdsIndexes extents, OdsValue *bytes,
                          int64_t byte_offset)
{
    OdsValues sizes;
    if (!ods_is_given(c, __func__, bytes) || !build_sizes(c, __func__, type, extents, &sizes))
        return NULL;
    return ods_verified(c, ods_memref_view_build(ods_create_builder(c), type, bytes,
                                                 ods_math_index(c, byte_offset), sizes));
}

OdsValue *ods_memref_subview(OdsCreate *c, OdsValue *memref, OdsIndexes offsets, OdsIndexes sizes,
                             OdsIndexes strides)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(memref));
    const OdsType *type = ods_value_type(memref);
    if (!b)
        return NULL;
    if (!ods_memref_strided_layout(type))
        return ods_wrong_type(c, __func__, "a ranked and strided memref", type);
    size_t rank = (size_t)ods_type_rank(type);
    OdsSlice slice;
    if (!ods_has_count(c, __func__, "offsets", rank, offsets.count) ||
        !ods_has_count(c, __func__, "sizes", rank, sizes.count) ||
        !ods_has_count(c, __func__, "strides", rank, strides.count) ||
        !are_extents(c, __func__, sizes) || !split(c, __func__, offsets, &slice.offsets) ||
        !split(c, __func__, sizes, &slice.sizes) || !split(c, __func__, strides, &slice.strides))
        return NULL;
    return ods_verified(c, ods_memref_subview_build(b, ods_sliced_memref(type, slice, NULL), memref,
                                                    slice.offsets.values, slice.sizes.values,
                                                    slice.strides.values, slice.offsets.numbers,
                                                    slice.sizes.numbers, slice.strides.numbers));
}

/* Queries */

OdsValue *ods_memref_dim(OdsCreate *c, OdsValue *memref, int64_t axis)
{
    const OdsType *type = ods_value_type(memref);
    if (!ods_builder_for(c, __func__, ODS_VALUES(memref)) ||
        !ods_is_ranked_memref(c, __func__, type) || !ods_has_axis(c, __func__, type, &axis))
        return NULL;
    return ods_index_value(c, ods_index_of_axis(c, memref, axis));
}

OdsValue *ods_memref_dim_at(OdsCreate *c, OdsValue *memref, OdsValue *axis)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(memref, axis));
    return b ? ods_verified(c, ods_memref_dim_build(b, memref, axis)) : NULL;
}

bool ods_value_is_none(const OdsValue *value)
{
    return ods_type_is(ods_value_type(value), ODS_TYPE_NONE);
}
