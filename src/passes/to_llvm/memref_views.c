/* Lowers the ops that only read descriptors and make new ones. */
#include "dialects/common/reassociation.h"
#include "dialects/memref/layouts.h"
#include "passes/to_llvm/memref.h"

static OdsDescriptor source_of(const OdsLowering *l)
{
    return ods_memref_operand(l, 0);
}

/* The source's buffer, to be given the result's sizes and strides. */
static OdsView begin_view(OdsLowering *l)
{
    return ods_view_of_buffer(l->b, &l->arena, source_of(l), ods_type_shape(l->result).count);
}

/* Queries */

static bool lower_rank(OdsLowering *l)
{
    OdsDescriptor memref = source_of(l);
    return ods_lower_to(l, ods_type_has_rank(memref.type)
                               ? ods_llvm_index(l->b, ods_type_rank(memref.type))
                               : ods_unranked_rank(l->b, memref));
}

static OdsValue *equals(OdsBuilder *b, OdsValue *value, int64_t number)
{
    return ods_llvm_icmp_build(b, ODS_LLVM_INT_PREDICATE_EQ, value, ods_llvm_index(b, number));
}

static bool lower_dim(OdsLowering *l)
{
    OdsBuilder *b = l->b;
    OdsDescriptor memref = source_of(l);
    OdsValue *dim = l->inputs->operands.data[1];
    if (!ods_type_has_rank(memref.type))
        return ods_lower_to(l, ods_load_word(l, ods_unranked_sizes(b, memref), dim));

    int64_t known = ods_constant_index(dim), rank = ods_type_rank(memref.type);
    if (known >= 0 && known < rank)
        return ods_lower_to(l, ods_llvm_index_value(b, ods_descriptor_size(b, memref, known)));
    OdsValue *size = ods_llvm_index_value(b, ods_descriptor_size(b, memref, 0));
    for (int64_t i = 1; i < rank; i++) {
        OdsValue *candidate = ods_llvm_index_value(b, ods_descriptor_size(b, memref, i));
        size = ods_llvm_select_build(b, equals(b, dim, i), candidate, size);
    }
    return ods_lower_to(l, size);
}

static bool lower_extract_aligned_pointer(OdsLowering *l)
{
    OdsValue *aligned = ods_descriptor_aligned(l->b, source_of(l));
    return ods_lower_to(l, ods_llvm_ptrtoint_build(l->b, l->i64, aligned));
}

static bool lower_extract_strided_metadata(OdsLowering *l)
{
    OdsView view = ods_view_unpack(l->b, &l->arena, source_of(l));
    size_t count = 0;
    OdsValue **parts = ODS_NEW_ARRAY(&l->arena, OdsValue *, ods_op_results(l->op).count);
    parts[count++] = ods_view_pack(l->rw, l->result, &view);
    parts[count++] = ods_llvm_index_value(l->b, view.offset);
    for (size_t i = 0; i < view.rank; i++)
        parts[count++] = ods_llvm_index_value(l->b, view.sizes[i]);
    for (size_t i = 0; i < view.rank; i++)
        parts[count++] = ods_llvm_index_value(l->b, view.strides[i]);
    return ods_replace_op(l->rw, l->op, (OdsValues){parts, count});
}

static bool lower_distinct_objects(OdsLowering *l)
{
    return ods_replace_op(l->rw, l->op, l->inputs->operands);
}

/* Casts */

static bool lower_cast(OdsLowering *l)
{
    OdsDescriptor source = source_of(l);
    if (!ods_type_has_rank(source.type))
        return ods_lower_to(l, ods_llvm_load_build(l->b, ods_convert_type(l->rw, l->result),
                                                   ods_unranked_address(l->b, source)));
    if (ods_type_has_rank(l->result))
        return ods_lower_to(l, source.value);
    OdsValue *address = ods_llvm_spill(l->b, source.value);
    OdsValue *rank = ods_llvm_index(l->b, ods_type_rank(source.type));
    return ods_lower_to(l, ods_unranked_pack(l->rw, l->result, rank, address).value);
}

static bool lower_memory_space_cast(OdsLowering *l)
{
    OdsBuilder *b = l->b;
    OdsDescriptor source = source_of(l);
    bool is_ranked = ods_type_has_rank(source.type);
    OdsView view = is_ranked ? ods_view_unpack(b, &l->arena, source) : begin_view(l);
    const OdsType *pointer = ods_llvm_pointer_into(l->result);
    view.allocated = ods_in_address_space(b, view.allocated, pointer);
    view.aligned = ods_in_address_space(b, view.aligned, pointer);
    if (is_ranked)
        return ods_lower_to_view(l, &view);

    OdsValue *rank = ods_unranked_rank(b, source);
    view.offset = ods_descriptor_offset(b, source);
    OdsDescriptor result = ods_view_pack_unranked(l->rw, l->result, &view, rank);
    OdsValue *bytes = ods_llvm_mul_build(b, rank, ods_llvm_index(b, 2 * sizeof(int64_t)));
    OdsValue *from = ods_unranked_sizes(b, source);
    ods_llvm_intr_memcpy_build(b, ods_unranked_sizes(b, result), from, bytes, false);
    return ods_lower_to(l, result.value);
}

/* Slices */

static OdsSlice lowered_slice(const OdsLowering *l)
{
    OdsSlice slice = ods_slice_of(l->op);
    slice.offsets.values = ods_lowered_group(l, 1);
    slice.sizes.values = ods_lowered_group(l, 2);
    slice.strides.values = ods_lowered_group(l, 3);
    return slice;
}

static bool lower_reinterpret_cast(OdsLowering *l)
{
    OdsSlice slice = lowered_slice(l);
    OdsView view = begin_view(l);
    ods_spread_index_list(slice.offsets, &view.offset);
    ods_spread_index_list(slice.sizes, view.sizes);
    ods_spread_index_list(slice.strides, view.strides);
    return ods_lower_to_view(l, &view);
}

static bool lower_subview(OdsLowering *l)
{
    OdsBuilder *b = l->b;
    OdsSlice slice = lowered_slice(l);
    const bool *dropped = ods_subview_dropped_dims(&l->arena, l->op);
    OdsView view = begin_view(l);
    view.offset = ods_descriptor_offset(b, source_of(l));
    for (size_t dim = 0, kept = 0; slice.sizes.numbers.count; dim++) {
        OdsIndexEntry stride = ods_descriptor_stride(b, source_of(l), dim);
        OdsIndexEntry skipped = ods_llvm_index_product(b, ods_next_index(&slice.offsets), stride);
        OdsIndexEntry size = ods_next_index(&slice.sizes), step = ods_next_index(&slice.strides);
        view.offset = ods_llvm_index_sum(b, view.offset, skipped);
        if (dropped[dim])
            continue;
        view.sizes[kept] = size;
        view.strides[kept++] = ods_llvm_index_product(b, step, stride);
    }
    return ods_lower_to_view(l, &view);
}

/* Other shapes */

static bool lower_transpose(OdsLowering *l)
{
    OdsAffineExprs dims =
        ods_map_results(ods_memref_transpose_get_permutation_attr((OdsMemrefTransposeOp){l->op}));
    OdsView view = begin_view(l);
    view.offset = ods_descriptor_offset(l->b, source_of(l));
    for (size_t i = 0; i < view.rank; i++) {
        size_t dim = (size_t)ods_affine_value(dims.data[i]);
        view.sizes[i] = ods_descriptor_size(l->b, source_of(l), dim);
        view.strides[i] = ods_descriptor_stride(l->b, source_of(l), dim);
    }
    return ods_lower_to_view(l, &view);
}

static bool lower_expand_shape(OdsLowering *l)
{
    OdsMemrefExpandShapeOp op = {l->op};
    const OdsAttr *groups = ods_memref_expand_shape_get_reassociation_attr(op);
    OdsView view = begin_view(l);
    view.offset = ods_descriptor_offset(l->b, source_of(l));
    ods_spread_index_list((OdsIndexList){ods_memref_expand_shape_get_static_output_shape(op),
                                         ods_lowered_group(l, 1)},
                          view.sizes);
    for (size_t i = 0; i < ods_array_elements(groups).count; i++) {
        OdsDimGroup group = ods_dim_group(groups, i);
        for (size_t dim = group.end; dim-- > group.first;)
            view.strides[dim] =
                dim + 1 == group.end
                    ? ods_descriptor_stride(l->b, source_of(l), i)
                    : ods_llvm_index_product(l->b, view.strides[dim + 1], view.sizes[dim + 1]);
    }
    return ods_lower_to_view(l, &view);
}

/* That of the innermost dimension whose size is not 1; the others' strides may be anything. */
static OdsIndexEntry group_stride(OdsBuilder *b, const OdsView *source, OdsDimGroup group)
{
    OdsIndexEntry stride = {1, NULL};
    for (size_t dim = group.first; dim < group.end; dim++) {
        OdsIndexEntry size = source->sizes[dim];
        if (dim == group.first || (!size.value && size.number != 1)) {
            stride = source->strides[dim];
        } else if (size.value) {
            OdsValue *outer = ods_llvm_index_value(b, stride);
            OdsValue *inner = ods_llvm_index_value(b, source->strides[dim]);
            stride =
                ods_llvm_as_index(ods_llvm_select_build(b, equals(b, size.value, 1), outer, inner));
        }
    }
    return stride;
}

static bool lower_collapse_shape(OdsLowering *l)
{
    const OdsAttr *groups =
        ods_memref_collapse_shape_get_reassociation_attr((OdsMemrefCollapseShapeOp){l->op});
    OdsView source = ods_view_unpack(l->b, &l->arena, source_of(l)), view = source;
    view.rank = ods_type_shape(l->result).count;
    view.sizes = ODS_NEW_ARRAY(&l->arena, OdsIndexEntry, view.rank);
    view.strides = ODS_NEW_ARRAY(&l->arena, OdsIndexEntry, view.rank);
    bool is_dense = ods_memref_has_identity_layout(l->result);
    for (size_t i = 0; i < view.rank; i++) {
        OdsDimGroup group = ods_dim_group(groups, i);
        view.sizes[i] = ods_known_index(1);
        for (size_t dim = group.first; dim < group.end; dim++)
            view.sizes[i] = ods_llvm_index_product(l->b, view.sizes[i], source.sizes[dim]);
        if (!is_dense)
            view.strides[i] = group_stride(l->b, &source, group);
    }
    if (is_dense)
        ods_view_make_dense(l->b, &view);
    return ods_lower_to_view(l, &view);
}

static bool lower_view(OdsLowering *l)
{
    OdsView view = begin_view(l);
    view.aligned = ods_llvm_advance(l->b, view.aligned, ods_integer_type(l->b->ctx, 8),
                                    ods_llvm_as_index(l->inputs->operands.data[1]));
    ods_spread_index_list((OdsIndexList){ods_type_shape(l->result), ods_lowered_group(l, 2)},
                          view.sizes);
    ods_view_make_dense(l->b, &view);
    return ods_lower_to_view(l, &view);
}

static OdsValue *load_new_size(OdsLowering *l, OdsValue *dim)
{
    OdsDescriptor shape = ods_memref_operand(l, 1);
    const OdsType *type = ods_convert_type(l->rw, ods_type_element(shape.type));
    OdsValue *size = ods_llvm_load_build(
        l->b, type, ods_llvm_element_address(l->rw, shape.type, shape.value, ODS_VALUES(dim)));
    if (type == l->i64)
        return size;
    return ods_type_width(type) < 64 ? ods_llvm_zext_build(l->b, l->i64, size)
                                     : ods_llvm_trunc_build(l->b, l->i64, size);
}

static bool reshape_to_unranked(OdsLowering *l)
{
    OdsBuilder *b = l->b;
    OdsView view = begin_view(l);
    view.offset = ods_descriptor_offset(b, source_of(l));
    OdsValue *rank = ods_llvm_index_value(b, ods_descriptor_size(b, ods_memref_operand(l, 1), 0));
    OdsDescriptor result = ods_view_pack_unranked(l->rw, l->result, &view, rank);
    OdsValue *sizes = ods_unranked_sizes(b, result);
    OdsValue *strides = ods_llvm_offset(b, sizes, l->i64, rank);
    OdsValue *one = ods_llvm_index(b, 1), *last = ods_llvm_sub_build(b, rank, one);

    OdsCountedLoop loop = ods_begin_counted_loop(l, rank, ODS_VALUES(one));
    OdsValue *dim = ods_llvm_sub_build(b, last, loop.index), *stride = loop.carried.data[0];
    OdsValue *size = load_new_size(l, dim);
    ods_llvm_store_build(b, size, ods_llvm_offset(b, sizes, l->i64, dim));
    ods_llvm_store_build(b, stride, ods_llvm_offset(b, strides, l->i64, dim));
    ods_end_counted_loop(l, loop, ODS_VALUES(ods_llvm_mul_build(b, stride, size)));
    return ods_lower_to(l, result.value);
}

static bool lower_reshape(OdsLowering *l)
{
    if (!ods_type_has_rank(l->result))
        return ods_may_branch(l) && reshape_to_unranked(l);
    OdsView view = begin_view(l);
    for (size_t i = 0; i < view.rank; i++) {
        view.sizes[i].number = ods_type_shape(l->result).data[i];
        if (view.sizes[i].number == ODS_DYNAMIC)
            view.sizes[i].value = load_new_size(l, ods_llvm_index(l->b, (int64_t)i));
    }
    ods_view_make_dense(l->b, &view);
    return ods_lower_to_view(l, &view);
}

static const OdsMemrefRule rules[] = {
    {&ods_memref_rank_info, lower_rank},
    {&ods_memref_dim_info, lower_dim},
    {&ods_memref_extract_aligned_pointer_as_index_info, lower_extract_aligned_pointer},
    {&ods_memref_extract_strided_metadata_info, lower_extract_strided_metadata},
    {&ods_memref_distinct_objects_info, lower_distinct_objects},
    {&ods_memref_cast_info, lower_cast},
    {&ods_memref_memory_space_cast_info, lower_memory_space_cast},
    {&ods_memref_reinterpret_cast_info, lower_reinterpret_cast},
    {&ods_memref_subview_info, lower_subview},
    {&ods_memref_transpose_info, lower_transpose},
    {&ods_memref_expand_shape_info, lower_expand_shape},
    {&ods_memref_collapse_shape_info, lower_collapse_shape},
    {&ods_memref_view_info, lower_view},
    {&ods_memref_reshape_info, lower_reshape},
};
const OdsMemrefRules ods_memref_view_rules = {rules, ODS_COUNT(rules)};
