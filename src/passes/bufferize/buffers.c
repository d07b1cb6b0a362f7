#include "passes/bufferize/buffers.h"

#include "dialects/common/extents.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/loops.h"

static const OdsType *memref_like(const OdsType *shaped, const OdsAttr *layout,
                                  const OdsAttr *memory_space)
{
    const OdsType *element = ods_type_element(shaped);
    return ods_type_has_rank(shaped)
               ? ods_memref_type(ods_type_shape(shaped), element, layout, memory_space)
               : ods_unranked_memref_type(element, memory_space);
}

const OdsType *ods_dense_memref(const OdsType *shaped, const OdsAttr *memory_space)
{
    return memref_like(shaped, NULL, memory_space);
}

const OdsType *ods_any_layout_memref(const OdsType *shaped, const OdsAttr *memory_space)
{
    size_t rank = ods_type_shape(shaped).count;
    int64_t *strides = ods_alloc(rank + 1, sizeof *strides);
    for (size_t dim = 0; dim < rank; dim++)
        strides[dim] = ODS_DYNAMIC;
    const OdsAttr *layout =
        ods_strided_layout_attr(ods_type_context(shaped), (OdsInts){strides, rank}, ODS_DYNAMIC);
    free(strides);
    return memref_like(shaped, layout, memory_space);
}

const OdsType *ods_recast_memref(const OdsType *memref, const OdsType *shaped)
{
    const OdsAttr *space = ods_memref_memory_space(memref);
    return ods_type_has_rank(memref) ? memref_like(shaped, ods_memref_layout(memref), space)
                                     : ods_any_layout_memref(shaped, space);
}

static bool extent_fits(int64_t from, int64_t to)
{
    return to == ODS_DYNAMIC || from == to;
}

bool ods_layout_fits(const OdsType *from, const OdsType *to)
{
    if (ods_memref_memory_space(from) != ods_memref_memory_space(to))
        return false;
    if (!ods_type_has_rank(from) || !ods_type_has_rank(to) ||
        ods_memref_layout(from) == ods_memref_layout(to))
        return true;
    if (!ods_memref_strided_layout(from) || !ods_memref_strided_layout(to))
        return false;
    /* Here an unknown stride is not just any: it follows from the sizes. */
    if (!ods_memref_layout(to) && !ods_memref_is_contiguous(from))
        return false;
    for (int64_t dim = 0; dim < ods_type_rank(to); dim++)
        if (!extent_fits(ods_memref_strides(from).data[dim], ods_memref_strides(to).data[dim]))
            return false;
    return extent_fits(ods_memref_offset(from), ods_memref_offset(to));
}

OdsIndexEntry ods_buffer_size(OdsBuilder *b, OdsValue *buffer, size_t dim)
{
    OdsInts shape = ods_type_shape(ods_value_type(buffer));
    OdsMemrefAllocOp alloc = ods_memref_alloc_cast(ods_value_defining_op(buffer));
    if (shape.data[dim] != ODS_DYNAMIC)
        return ods_known_index(shape.data[dim]);
    if (alloc.base)
        return ods_index_at((OdsIndexList){shape, ods_memref_alloc_get_dynamic_sizes(alloc)}, dim);
    return (OdsIndexEntry){ODS_DYNAMIC,
                           ods_memref_dim_build(b, buffer, ods_index_constant(b, (int64_t)dim))};
}

OdsValue *ods_allocate(OdsBufferBuilder *bb, const OdsType *type, OdsValues sizes)
{
    return ods_memref_alloc_build_attrs(&bb->b, type, sizes, (OdsValues){0}, bb->alignment);
}

OdsValues ods_sizes_like(OdsBufferBuilder *bb, const OdsType *type, OdsValue *buffer)
{
    OdsInts shape = ods_type_shape(type);
    OdsValue **sizes = ODS_NEW_ARRAY(bb->arena, OdsValue *, shape.count);
    size_t count = 0;
    for (size_t dim = 0; dim < shape.count; dim++)
        if (shape.data[dim] == ODS_DYNAMIC)
            sizes[count++] = ods_index_as_value(&bb->b, ods_buffer_size(&bb->b, buffer, dim));
    return (OdsValues){sizes, count};
}

static OdsValue *allocate_dense(OdsBufferBuilder *bb, OdsValue *like, const OdsAttr *memory_space)
{
    const OdsType *type = ods_dense_memref(ods_value_type(like), memory_space);
    return ods_allocate(bb, type, ods_sizes_like(bb, type, like));
}

OdsValue *ods_allocate_like(OdsBufferBuilder *bb, OdsValue *buffer)
{
    return allocate_dense(bb, buffer, ods_memref_memory_space(ods_value_type(buffer)));
}

OdsValue *ods_cast_buffer(OdsBuilder *b, OdsValue *buffer, const OdsType *type)
{
    return ods_value_type(buffer) == type ? buffer : ods_memref_cast_build(b, type, buffer);
}

static bool can_lay_out(const OdsType *type)
{
    if (!ods_memref_strided_layout(type))
        return !ods_map_num_symbols(ods_memref_layout(type));
    ODS_EACH(stride, ods_memref_strides(type))
        if (*stride != ODS_DYNAMIC && *stride <= 0)
            return false;
    return ods_memref_offset(type) == ODS_DYNAMIC || ods_memref_offset(type) >= 0;
}

/* Views a flat buffer in the type's layout. An unknown stride steps over all that the others span.
 */
static OdsValue *allocate_strided(OdsBufferBuilder *bb, const OdsType *type, OdsValue *like)
{
    OdsBuilder *b = &bb->b;
    OdsInts strides = ods_memref_strides(type);
    int64_t offset = ods_memref_offset(type);
    size_t num_unknown = ods_count_dynamic(strides), next = num_unknown;
    OdsValue **unknown = ODS_NEW_ARRAY(bb->arena, OdsValue *, num_unknown);
    OdsValue *span = ods_index_constant(b, 1 + (offset == ODS_DYNAMIC ? 0 : offset));
    for (size_t dim = 0; dim < strides.count; dim++) {
        if (strides.data[dim] == ODS_DYNAMIC)
            continue;
        OdsValue *size = ods_index_as_value(b, ods_buffer_size(b, like, dim));
        OdsValue *reach = ods_arith_muli_build(b, size, ods_index_constant(b, strides.data[dim]));
        span = ods_arith_addi_build(b, span, reach);
    }
    for (size_t dim = strides.count; dim-- > 0;) {
        if (strides.data[dim] != ODS_DYNAMIC)
            continue;
        unknown[--next] = span;
        span = ods_arith_muli_build(b, span, ods_index_as_value(b, ods_buffer_size(b, like, dim)));
    }
    const OdsType *flat = ods_type_with_shape(type, ODS_INTS(ODS_DYNAMIC));
    OdsValue *memory = ods_allocate(bb, flat, ODS_VALUES(span));
    OdsValue *start = offset == ODS_DYNAMIC ? ods_index_constant(b, 0) : NULL;
    return ods_memref_reinterpret_cast_build(
        b, type, memory, (OdsValues){&start, start != NULL}, ods_sizes_like(bb, type, like),
        (OdsValues){unknown, num_unknown}, ODS_INTS(offset), ods_type_shape(type), strides);
}

/* A flat buffer, seen in the shape of one whose rank is known only at run time. */
static OdsValue *allocate_unranked(OdsBufferBuilder *bb, OdsValue *like, const OdsAttr *space)
{
    OdsBuilder *b = &bb->b;
    const OdsType *element = ods_type_element(ods_value_type(like));
    OdsValue *rank = ods_memref_rank_build(b, like);
    OdsValue *shape = ods_memref_alloca_build(
        b, ods_memref_type(ODS_INTS(ODS_DYNAMIC), ods_index_type(b->ctx), NULL, NULL),
        ODS_VALUES(rank), (OdsValues){0});

    OdsValue *zero = ods_index_constant(b, 0), *one = ods_index_constant(b, 1);
    OdsScfForOp dims = ods_scf_for_begin(b, zero, rank, one, ODS_VALUES(one));
    OdsValue *size = ods_memref_dim_build(b, like, ods_scf_for_index(dims));
    ods_memref_store_build(b, size, shape, ODS_VALUES(ods_scf_for_index(dims)));
    ods_scf_for_end(b, dims,
                    ODS_VALUES(ods_arith_muli_build(b, ods_scf_for_iter_arg(dims, 0), size)));

    OdsValue *flat = ods_allocate(bb, ods_memref_type(ODS_INTS(ODS_DYNAMIC), element, NULL, space),
                                  ods_op_results(dims.base));
    return ods_memref_reshape_build(b, ods_unranked_memref_type(element, space), flat, shape);
}

OdsValue *ods_with_known_rank(OdsValue *buffer)
{
    OdsOp *maker = ods_value_defining_op(buffer);
    bool is_forgotten =
        !ods_type_has_rank(ods_value_type(buffer)) && ods_op_is(maker, &ods_memref_cast_info);
    return is_forgotten ? ods_op_operand(maker, 0) : buffer;
}

/* Of this type, or of one that can be cast to it. */
static OdsValue *allocate_for_copy(OdsBufferBuilder *bb, OdsValue *like, const OdsType *type)
{
    const OdsType *from = ods_value_type(like);
    const OdsAttr *space = ods_memref_memory_space(type);
    if (!ods_type_has_rank(from))
        return allocate_unranked(bb, like, space);
    if (ods_layout_fits(ods_dense_memref(from, space), type))
        return allocate_dense(bb, like, space);
    if (!can_lay_out(type)) {
        ods_error(bb->b.loc,
                  "a copy is needed here, but no '%s' can be allocated: its layout has symbols, or "
                  "does not step forwards",
                  ods_type_text(type));
        return NULL;
    }
    return ods_memref_strided_layout(type) ? allocate_strided(bb, type, like)
                                           : ods_allocate(bb, type, ods_sizes_like(bb, type, like));
}

OdsValue *ods_copy_buffer(OdsBufferBuilder *bb, OdsValue *buffer, const OdsType *type)
{
    buffer = ods_with_known_rank(buffer);
    if (!ods_type_has_rank(ods_value_type(buffer)) && ods_type_has_rank(type))
        buffer = ods_cast_buffer(&bb->b, buffer, ods_recast_memref(ods_value_type(buffer), type));
    OdsValue *copy = allocate_for_copy(bb, buffer, type);
    if (!copy)
        return NULL;
    ods_memref_copy_build(&bb->b, buffer, copy);
    return ods_cast_buffer(&bb->b, copy, type);
}

OdsValue *ods_conform_buffer(OdsBufferBuilder *bb, OdsValue *buffer, const OdsType *type)
{
    return ods_layout_fits(ods_value_type(buffer), type) ? ods_cast_buffer(&bb->b, buffer, type)
                                                         : ods_copy_buffer(bb, buffer, type);
}

OdsValue *ods_buffer_window(OdsBufferBuilder *bb, OdsValue *buffer, const OdsIndexEntry *offsets,
                            const OdsIndexEntry *sizes)
{
    size_t rank = ods_type_shape(ods_value_type(buffer)).count;
    OdsSlice slice =
        ods_dense_slice(bb->arena, (OdsIndices){offsets, rank}, (OdsIndices){sizes, rank});
    return ods_buffer_slice(&bb->b, buffer, slice, NULL);
}

OdsValue *ods_buffer_slice(OdsBuilder *b, OdsValue *buffer, OdsSlice slice, const bool *dropped)
{
    const OdsType *type = ods_sliced_memref(ods_value_type(buffer), slice, dropped);
    return ods_memref_subview_build(b, type, buffer, ODS_SLICE_ARGUMENTS(slice));
}
