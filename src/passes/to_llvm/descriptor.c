#include "passes/to_llvm/descriptor.h"

#include "dialects/common/extents.h"
#include "dialects/memref/layouts.h"

OdsIndexEntry ods_llvm_as_index(OdsValue *value)
{
    int64_t number = ods_constant_index(value);
    return (OdsIndexEntry){number, number == ODS_DYNAMIC ? value : NULL};
}

OdsValue *ods_llvm_index_value(OdsBuilder *b, OdsIndexEntry index)
{
    return index.value ? index.value : ods_llvm_index(b, index.number);
}

OdsIndexEntry ods_llvm_index_sum(OdsBuilder *b, OdsIndexEntry x, OdsIndexEntry y)
{
    if (x.number == 0 || y.number == 0)
        return x.number == 0 ? y : x;
    OdsIndexEntry sum = {ods_extent_sum(x.number, y.number), NULL};
    if (sum.number == ODS_DYNAMIC) {
        OdsValue *lhs = ods_llvm_index_value(b, x);
        sum.value = ods_llvm_add_build(b, lhs, ods_llvm_index_value(b, y));
    }
    return sum;
}

OdsIndexEntry ods_llvm_index_product(OdsBuilder *b, OdsIndexEntry x, OdsIndexEntry y)
{
    if (x.number == 1 || y.number == 1)
        return x.number == 1 ? y : x;
    OdsIndexEntry product = {ods_extent_product(x.number, y.number), NULL};
    if (product.number == ODS_DYNAMIC) {
        OdsValue *lhs = ods_llvm_index_value(b, x);
        product.value = ods_llvm_mul_build(b, lhs, ods_llvm_index_value(b, y));
    }
    return product;
}

OdsValue *ods_llvm_advance(OdsBuilder *b, OdsValue *address, const OdsType *element,
                           OdsIndexEntry count)
{
    if (count.number == 0)
        return address;
    return ods_llvm_offset(b, address, element, ods_llvm_index_value(b, count));
}

OdsValue *ods_unranked_rank(OdsBuilder *b, OdsDescriptor unranked)
{
    return ods_llvm_extract(b, unranked.value, ODS_INTS(ODS_LLVM_RANK));
}

OdsValue *ods_unranked_address(OdsBuilder *b, OdsDescriptor unranked)
{
    return ods_llvm_extract(b, unranked.value, ODS_INTS(ODS_LLVM_RANKED));
}

/* The fields up to the offset follow nothing but pointers. */
static OdsValue *field_address(OdsBuilder *b, OdsDescriptor unranked, int64_t field)
{
    return ods_llvm_advance(b, ods_unranked_address(b, unranked),
                            ods_llvm_pointer_into(unranked.type), ods_known_index(field));
}

OdsValue *ods_unranked_sizes(OdsBuilder *b, OdsDescriptor unranked)
{
    return ods_llvm_advance(b, field_address(b, unranked, ODS_LLVM_OFFSET), ods_llvm_i64(b->ctx),
                            ods_known_index(1));
}

OdsDescriptor ods_unranked_pack(OdsRewriter *rw, const OdsType *type, OdsValue *rank,
                                OdsValue *address)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsType *converted = ods_convert_type(rw, type);
    return (OdsDescriptor){type, ods_llvm_aggregate(b, converted, ODS_VALUES(rank, address))};
}

static OdsValue *read_pointer(OdsBuilder *b, OdsDescriptor memref, int64_t field)
{
    if (ods_type_has_rank(memref.type))
        return ods_llvm_extract(b, memref.value, ODS_INTS(field));
    return ods_llvm_load_build(b, ods_llvm_pointer_into(memref.type),
                               field_address(b, memref, field));
}

OdsValue *ods_descriptor_allocated(OdsBuilder *b, OdsDescriptor memref)
{
    return read_pointer(b, memref, ODS_LLVM_ALLOCATED);
}

OdsValue *ods_descriptor_aligned(OdsBuilder *b, OdsDescriptor memref)
{
    return read_pointer(b, memref, ODS_LLVM_ALIGNED);
}

static OdsIndexEntry read_index(OdsBuilder *b, OdsDescriptor ranked, int64_t known,
                                OdsInts position)
{
    return (OdsIndexEntry){known, known == ODS_DYNAMIC ? ods_llvm_extract(b, ranked.value, position)
                                                       : NULL};
}

OdsIndexEntry ods_descriptor_offset(OdsBuilder *b, OdsDescriptor memref)
{
    if (ods_type_has_rank(memref.type))
        return read_index(b, memref, ods_memref_offset(memref.type), ODS_INTS(ODS_LLVM_OFFSET));
    return ods_llvm_as_index(
        ods_llvm_load_build(b, ods_llvm_i64(b->ctx), field_address(b, memref, ODS_LLVM_OFFSET)));
}

OdsIndexEntry ods_descriptor_size(OdsBuilder *b, OdsDescriptor ranked, size_t dim)
{
    return read_index(b, ranked, ods_type_shape(ranked.type).data[dim],
                      ODS_INTS(ODS_LLVM_SIZES, (int64_t)dim));
}

OdsIndexEntry ods_descriptor_stride(OdsBuilder *b, OdsDescriptor ranked, size_t dim)
{
    return read_index(b, ranked, ods_memref_strides(ranked.type).data[dim],
                      ODS_INTS(ODS_LLVM_STRIDES, (int64_t)dim));
}

OdsValue *ods_llvm_element_address(OdsRewriter *rw, const OdsType *memref, OdsValue *descriptor,
                                   OdsValues indices)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsDescriptor ranked = {memref, descriptor};
    OdsValue *aligned = ods_descriptor_aligned(b, ranked);
    OdsIndexEntry distance = ods_descriptor_offset(b, ranked);
    OdsInts strides = ods_memref_strides(memref);
    for (size_t i = 0; i < indices.count; i++) {
        OdsIndexEntry stride =
            read_index(b, ranked, strides.data[i], ODS_INTS(ODS_LLVM_STRIDES, (int64_t)i));
        OdsIndexEntry step = ods_llvm_index_product(b, ods_llvm_as_index(indices.data[i]), stride);
        distance = ods_llvm_index_sum(b, distance, step);
    }
    return ods_llvm_advance(b, aligned, ods_convert_type(rw, ods_type_element(memref)), distance);
}

OdsView ods_view_of_buffer(OdsBuilder *b, OdsArena *arena, OdsDescriptor memref, size_t rank)
{
    OdsView view = {.rank = rank,
                    .sizes = ODS_NEW_ARRAY(arena, OdsIndexEntry, rank),
                    .strides = ODS_NEW_ARRAY(arena, OdsIndexEntry, rank)};
    view.allocated = ods_descriptor_allocated(b, memref);
    view.aligned = ods_descriptor_aligned(b, memref);
    return view;
}

OdsView ods_view_unpack(OdsBuilder *b, OdsArena *arena, OdsDescriptor ranked)
{
    OdsView view = ods_view_of_buffer(b, arena, ranked, ods_type_shape(ranked.type).count);
    view.offset = ods_descriptor_offset(b, ranked);
    for (size_t i = 0; i < view.rank; i++) {
        view.sizes[i] = ods_descriptor_size(b, ranked, i);
        view.strides[i] = ods_descriptor_stride(b, ranked, i);
    }
    return view;
}

void ods_view_make_dense(OdsBuilder *b, OdsView *view)
{
    for (size_t i = view->rank; i-- > 0;)
        view->strides[i] = i + 1 == view->rank ? ods_known_index(1)
                                               : ods_llvm_index_product(b, view->strides[i + 1],
                                                                        view->sizes[i + 1]);
}

/* The descriptor never contradicts the type, even on the stride of a dimension of size 1. */
static OdsValue *write_index(OdsBuilder *b, OdsValue *descriptor, int64_t known,
                             OdsIndexEntry index, OdsInts position)
{
    OdsValue *value =
        ods_llvm_index_value(b, known == ODS_DYNAMIC ? index : ods_known_index(known));
    return ods_llvm_insert(b, descriptor, value, position);
}

OdsValue *ods_view_pack(OdsRewriter *rw, const OdsType *memref, const OdsView *view)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsInts shape = ods_type_shape(memref), strides = ods_memref_strides(memref);
    OdsValue *value = ods_llvm_aggregate(b, ods_convert_type(rw, memref),
                                         ODS_VALUES(view->allocated, view->aligned));
    value =
        write_index(b, value, ods_memref_offset(memref), view->offset, ODS_INTS(ODS_LLVM_OFFSET));
    for (size_t i = 0; i < shape.count; i++) {
        value = write_index(b, value, shape.data[i], view->sizes[i],
                            ODS_INTS(ODS_LLVM_SIZES, (int64_t)i));
        value = write_index(b, value, strides.data[i], view->strides[i],
                            ODS_INTS(ODS_LLVM_STRIDES, (int64_t)i));
    }
    return value;
}

OdsDescriptor ods_view_pack_unranked(OdsRewriter *rw, const OdsType *memref, const OdsView *view,
                                     OdsValue *rank)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsIndexEntry lists = ods_llvm_index_product(b, ods_llvm_as_index(rank), ods_known_index(2));
    OdsIndexEntry words = ods_llvm_index_sum(b, lists, ods_known_index(ODS_LLVM_SIZES));
    OdsValue *address = ods_llvm_alloca_build(b, ods_llvm_ptr(b->ctx),
                                              ods_llvm_index_value(b, words), ods_llvm_i64(b->ctx));
    OdsDescriptor unranked = ods_unranked_pack(rw, memref, rank, address);
    ods_llvm_store_build(b, view->allocated, address);
    ods_llvm_store_build(b, view->aligned, field_address(b, unranked, ODS_LLVM_ALIGNED));
    OdsValue *offset = ods_llvm_index_value(b, view->offset);
    ods_llvm_store_build(b, offset, field_address(b, unranked, ODS_LLVM_OFFSET));
    return unranked;
}
