/* Lowers allocations and globals. */
#include "dialects/memref/layouts.h"
#include "passes/to_llvm/memref.h"

static bool needs_dense_layout(OdsLowering *l, const OdsType *memref)
{
    return ods_memref_has_identity_layout(memref) ||
           ods_no_match(l->rw, "only a memref without a layout can be given memory");
}

/* The result's view, but for its pointers. */
static OdsView dense_view(OdsLowering *l, OdsValues dynamic_sizes)
{
    OdsInts shape = ods_type_shape(l->result);
    OdsView view = {.rank = shape.count,
                    .sizes = ODS_NEW_ARRAY(&l->arena, OdsIndexEntry, shape.count),
                    .strides = ODS_NEW_ARRAY(&l->arena, OdsIndexEntry, shape.count)};
    ods_spread_index_list((OdsIndexList){shape, dynamic_sizes}, view.sizes);
    ods_view_make_dense(l->b, &view);
    return view;
}

/* 0 if malloc's own is enough, as it is for all but vectors. */
static OdsIndexEntry heap_alignment(OdsLowering *l)
{
    const OdsAttr *asked = ods_op_attr(l->op, "alignment");
    const OdsType *element = ods_type_element(l->result);
    if (asked || !ods_type_is(element, ODS_TYPE_VECTOR))
        return (OdsIndexEntry){ods_integer_value(asked), NULL};
    return ods_llvm_as_index(ods_llvm_size_of(l->b, ods_convert_type(l->rw, element)));
}

static OdsValue *round_up(OdsLowering *l, OdsValue *pointer, OdsIndexEntry alignment)
{
    OdsBuilder *b = l->b;
    OdsValue *unit = ods_llvm_index_value(b, alignment);
    OdsValue *past = ods_llvm_urem_build(b, ods_llvm_ptrtoint_build(b, l->i64, pointer), unit);
    OdsValue *padding = ods_llvm_urem_build(b, ods_llvm_sub_build(b, unit, past), unit);
    return ods_llvm_offset(b, pointer, ods_integer_type(b->ctx, 8), padding);
}

static OdsView allocate(OdsLowering *l, OdsValues dynamic_sizes)
{
    OdsView view = dense_view(l, dynamic_sizes);
    OdsIndexEntry bytes = ods_bytes_of_elements(l, l->result, view.sizes, view.rank);
    OdsIndexEntry alignment = heap_alignment(l);
    OdsValue *size = ods_llvm_index_value(l->b, ods_llvm_index_sum(l->b, bytes, alignment));
    OdsValue *memory =
        ods_llvm_call_library(l->rw, "malloc", ods_llvm_ptr(l->b->ctx), ODS_VALUES(size));
    view.allocated = ods_in_address_space(l->b, memory, ods_llvm_pointer_into(l->result));
    view.aligned = alignment.number ? round_up(l, view.allocated, alignment) : view.allocated;
    return view;
}

static void release(OdsLowering *l, OdsDescriptor memref)
{
    OdsValue *memory =
        ods_in_address_space(l->b, ods_descriptor_allocated(l->b, memref), ods_llvm_ptr(l->b->ctx));
    ods_llvm_call_library(l->rw, "free", NULL, ODS_VALUES(memory));
}

static bool lower_alloc(OdsLowering *l)
{
    if (!needs_dense_layout(l, l->result))
        return false;
    OdsView view = allocate(l, ods_lowered_group(l, 0));
    return ods_lower_to_view(l, &view);
}

static bool lower_realloc(OdsLowering *l)
{
    OdsBuilder *b = l->b;
    OdsDescriptor old = ods_memref_operand(l, 0);
    OdsView view = allocate(l, ods_lowered_group(l, 1));
    OdsValue *old_size = ods_llvm_index_value(b, ods_descriptor_size(b, old, 0));
    OdsIndexEntry kept = ods_llvm_as_index(
        ods_llvm_intr_umin_build(b, old_size, ods_llvm_index_value(b, view.sizes[0])));
    OdsValue *bytes = ods_llvm_index_value(b, ods_bytes_of_elements(l, l->result, &kept, 1));
    ods_llvm_intr_memcpy_build(b, view.aligned, ods_descriptor_aligned(b, old), bytes, false);
    release(l, old);
    return ods_lower_to_view(l, &view);
}

static bool lower_dealloc(OdsLowering *l)
{
    release(l, ods_memref_operand(l, 0));
    return ods_lower_to_nothing(l);
}

static bool lower_alloca(OdsLowering *l)
{
    if (!needs_dense_layout(l, l->result))
        return false;
    OdsView view = dense_view(l, ods_lowered_group(l, 0));
    OdsIndexEntry count = {1, NULL};
    if (view.rank)
        count = ods_llvm_index_product(l->b, view.sizes[0], view.strides[0]);
    const OdsType *element = ods_convert_type(l->rw, ods_type_element(l->result));
    view.allocated = view.aligned = ods_llvm_alloca_build_attrs(
        l->b, ods_llvm_pointer_into(l->result), ods_llvm_index_value(l->b, count),
        ods_op_attr(l->op, "alignment"), ods_type_attr(element), NULL);
    return ods_lower_to_view(l, &view);
}

static bool lower_alloca_scope(OdsLowering *l)
{
    OdsBlock *body = ods_region_entry(ods_op_region(l->op, 0));
    OdsOp *terminator = ods_block_last_op(body);
    OdsValue *top = ods_llvm_intr_stacksave_build(l->b, ods_llvm_ptr(l->b->ctx));
    ods_inline_block(l->rw, body, (OdsValues){0}, ods_op_block(l->op), l->op);
    ods_llvm_intr_stackrestore_build(l->b, top);
    ods_replace_op(l->rw, l->op, ods_op_operands(terminator));
    ods_op_erase(terminator);
    return true;
}

static const OdsType *nested_arrays(OdsRewriter *rw, const OdsType *memref)
{
    const OdsType *type = ods_convert_type(rw, ods_type_element(memref));
    OdsInts shape = ods_type_shape(memref);
    for (size_t i = shape.count; i-- > 0;)
        type = ods_llvm_array_type_get(ods_type_context(memref), type, (uint64_t)shape.data[i]);
    return type;
}

/* NULL if the global has none. */
static const OdsAttr *initial_elements(OdsMemrefGlobalOp global)
{
    const OdsAttr *value = ods_memref_global_get_initial_value_attr(global);
    if (ods_attr_is_dense(value) && ods_type_rank(ods_attr_type(value)) == 0)
        return ods_dense_element(value, 0);
    return ods_attr_is_elements(value) ? value : NULL;
}

/* Large arrays are written as a string of their bytes, which LLVM reads many times faster than a
 * list of numbers. NULL for the rest, and for what is not simply stored. */
static const OdsAttr *as_bytes(OdsLowering *l, const OdsAttr *elements)
{
    enum { FEWEST_ELEMENTS = 4096, MOST_SPLAT_ELEMENTS = 1 << 27 };
    const OdsType *type = ods_attr_type(elements);
    size_t size = ods_type_width(ods_convert_type(l->rw, ods_type_element(type))) / 8;
    int64_t count = ods_type_num_elements(type);
    OdsStr data = ods_attr_is(elements, ODS_ATTR_DENSE_RESOURCE)
                      ? ods_get_resource(l->b->ctx, ods_dense_resource_key(elements)).data
                      : ods_dense_data(elements);
    if (count < FEWEST_ELEMENTS || !size || size > sizeof(uint64_t) || (size & (size - 1)))
        return NULL;
    if (data.size / size == (size_t)count && data.size % size == 0)
        return ods_string_attr(l->b->ctx, data);
    if (!ods_dense_is_splat(elements) || data.size != size || count > MOST_SPLAT_ELEMENTS ||
        memcmp(data.data, &(uint64_t){0}, size) == 0)
        return NULL;
    char *all = ods_arena_alloc(&l->arena, (size_t)count * size);
    for (size_t i = 0; i < (size_t)count; i++)
        memcpy(all + i * size, data.data, size);
    return ods_string_attr(l->b->ctx, (OdsStr){all, (size_t)count * size});
}

static bool lower_global(OdsLowering *l)
{
    OdsMemrefGlobalOp global = {l->op};
    const OdsType *memref = ods_memref_global_get_type(global);
    if (!ods_convert_type(l->rw, memref))
        return ods_no_match(l->rw, "its type has no counterpart in LLVM");
    if (!needs_dense_layout(l, memref))
        return false;

    const OdsType *type = nested_arrays(l->rw, memref);
    const OdsAttr *elements = initial_elements(global);
    const OdsAttr *alignment = ods_memref_global_get_alignment_attr(global);
    const OdsAttr *bytes = as_bytes(l, elements);
    if (bytes) {
        enum { CACHE_LINE = 64 };
        elements = bytes;
        type = ods_llvm_array_type_get(l->b->ctx, ods_integer_type(l->b->ctx, 8),
                                       ods_string_value(bytes).size);
        alignment = ods_i64_attr(l->b->ctx, ODS_MAX(ods_integer_value(alignment), CACHE_LINE));
    }
    bool is_public = ods_symbol_visibility(l->op) == ODS_PUBLIC;
    OdsBuilder detached = {.ctx = l->b->ctx, .loc = l->b->loc};
    OdsLlvmGlobalOp lowered =
        ods_llvm_mlir_global_build(&detached, type, ods_memref_global_get_sym_name(global));
    ods_llvm_mlir_global_set_value_attr(lowered, elements);
    ods_llvm_mlir_global_set_constant(lowered, ods_memref_global_get_constant(global));
    ods_llvm_mlir_global_set_alignment_attr(lowered, alignment);
    ods_llvm_mlir_global_set_addr_space(lowered,
                                        ods_unsigned_value(ods_memref_memory_space(memref)));
    ods_llvm_mlir_global_set_linkage(lowered, is_public ? ODS_LLVM_LINKAGE_EXTERNAL
                                                        : ODS_LLVM_LINKAGE_PRIVATE);
    if (!elements && (!is_public || ods_memref_global_get_initial_value_attr(global))) {
        ods_build_block(&detached, ods_op_region(lowered.base, 0), (OdsTypes){0});
        ods_llvm_return_build(&detached, ods_llvm_mlir_undef_build(&detached, type));
    }
    ods_llvm_replace_symbol(l->rw, l->op, lowered.base);
    return true;
}

static bool lower_get_global(OdsLowering *l)
{
    if (!needs_dense_layout(l, l->result))
        return false;
    OdsView view = dense_view(l, (OdsValues){0});
    view.allocated = view.aligned = ods_llvm_mlir_addressof_build(
        l->b, ods_llvm_pointer_into(l->result),
        ods_memref_get_global_get_name((OdsMemrefGetGlobalOp){l->op}));
    return ods_lower_to_view(l, &view);
}

static const OdsMemrefRule rules[] = {
    {&ods_memref_alloc_info, lower_alloc},
    {&ods_memref_realloc_info, lower_realloc},
    {&ods_memref_dealloc_info, lower_dealloc},
    {&ods_memref_alloca_info, lower_alloca},
    {&ods_memref_alloca_scope_info, lower_alloca_scope},
    {&ods_memref_global_info, lower_global},
    {&ods_memref_get_global_info, lower_get_global},
};
const OdsMemrefRules ods_memref_storage_rules = {rules, ODS_COUNT(rules)};
