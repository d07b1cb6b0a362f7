/* Lowers memref.copy to memcpy or to loops, so that programs need no support library. */
#include "dialects/memref/layouts.h"
#include "passes/to_llvm/memref.h"

enum { SOURCE, TARGET, NUM_SIDES };

static const OdsType *element_type(const OdsLowering *l)
{
    return ods_convert_type(l->rw, ods_type_element(ods_memref_operand(l, SOURCE).type));
}

static void copy_element(OdsLowering *l, OdsValue *const *addresses)
{
    OdsValue *element = ods_llvm_load_build(l->b, element_type(l), addresses[SOURCE]);
    ods_llvm_store_build(l->b, element, addresses[TARGET]);
}

static OdsValue *first_element(OdsLowering *l, OdsDescriptor memref)
{
    OdsValue *aligned = ods_descriptor_aligned(l->b, memref);
    return ods_llvm_advance(l->b, aligned, element_type(l), ods_descriptor_offset(l->b, memref));
}

static bool copy_contiguous(OdsLowering *l, const OdsDescriptor *sides)
{
    size_t rank = ods_type_shape(sides[SOURCE].type).count;
    OdsIndexEntry *sizes = ODS_NEW_ARRAY(&l->arena, OdsIndexEntry, rank);
    for (size_t i = 0; i < rank; i++)
        sizes[i] = ods_descriptor_size(l->b, sides[SOURCE], i);
    OdsValue *bytes =
        ods_llvm_index_value(l->b, ods_bytes_of_elements(l, sides[SOURCE].type, sizes, rank));
    OdsValue *from = first_element(l, sides[SOURCE]);
    ods_llvm_intr_memcpy_build(l->b, first_element(l, sides[TARGET]), from, bytes, false);
    return ods_lower_to_nothing(l);
}

static void step(OdsLowering *l, OdsValue **address, OdsValue *index, OdsIndexEntry stride)
{
    OdsIndexEntry distance = ods_llvm_index_product(l->b, ods_llvm_as_index(index), stride);
    *address = ods_llvm_advance(l->b, *address, element_type(l), distance);
}

static OdsIndexEntry stride_of(OdsLowering *l, OdsDescriptor memref, size_t rank, size_t dim)
{
    if (ods_type_has_rank(memref.type))
        return ods_descriptor_stride(l->b, memref, dim);
    OdsValue *words = ods_unranked_sizes(l->b, memref);
    return ods_llvm_as_index(ods_load_word(l, words, ods_llvm_index(l->b, (int64_t)(rank + dim))));
}

/* A loop for each dimension of `ranked`, which is one of the sides. */
static bool copy_nested(OdsLowering *l, const OdsDescriptor *sides, OdsDescriptor ranked)
{
    size_t rank = ods_type_shape(ranked.type).count;
    OdsCountedLoop *loops = ODS_NEW_ARRAY(&l->arena, OdsCountedLoop, rank);
    OdsValue *addresses[NUM_SIDES];
    for (size_t side = 0; side < NUM_SIDES; side++)
        addresses[side] = first_element(l, sides[side]);
    for (size_t dim = 0; dim < rank; dim++) {
        OdsValue *size = ods_llvm_index_value(l->b, ods_descriptor_size(l->b, ranked, dim));
        loops[dim] = ods_begin_counted_loop(l, size, (OdsValues){0});
        for (size_t side = 0; side < NUM_SIDES; side++)
            step(l, &addresses[side], loops[dim].index, stride_of(l, sides[side], rank, dim));
    }
    copy_element(l, addresses);
    for (size_t dim = rank; dim-- > 0;)
        ods_end_counted_loop(l, loops[dim], (OdsValues){0});
    return ods_lower_to_nothing(l);
}

static OdsValue *count_elements(OdsLowering *l, OdsValue *sizes, OdsValue *rank)
{
    OdsCountedLoop dims = ods_begin_counted_loop(l, rank, ODS_VALUES(ods_llvm_index(l->b, 1)));
    OdsValue *count = dims.carried.data[0];
    OdsValue *more = ods_llvm_mul_build(l->b, count, ods_load_word(l, sizes, dims.index));
    ods_end_counted_loop(l, dims, ODS_VALUES(more));
    return count;
}

/* With no rank to nest loops by, each element's number is divided up into its indices. */
static bool copy_unranked(OdsLowering *l, const OdsDescriptor *sides)
{
    OdsBuilder *b = l->b;
    OdsValue *rank = ods_unranked_rank(b, sides[SOURCE]);
    OdsValue *words[NUM_SIDES], *addresses[NUM_SIDES];
    for (size_t side = 0; side < NUM_SIDES; side++) {
        words[side] = ods_unranked_sizes(b, sides[side]);
        addresses[side] = first_element(l, sides[side]);
    }
    OdsCountedLoop elements =
        ods_begin_counted_loop(l, count_elements(l, words[SOURCE], rank), (OdsValues){0});
    OdsCountedLoop dims = ods_begin_counted_loop(
        l, rank, ODS_VALUES(addresses[SOURCE], addresses[TARGET], elements.index));

    OdsValue *number = dims.carried.data[NUM_SIDES];
    OdsValue *size = ods_load_word(l, words[SOURCE], dims.index);
    OdsValue *index = ods_llvm_urem_build(b, number, size);
    OdsValue *stride_at = ods_llvm_add_build(b, rank, dims.index);
    for (size_t side = 0; side < NUM_SIDES; side++) {
        addresses[side] = dims.carried.data[side];
        step(l, &addresses[side], index,
             ods_llvm_as_index(ods_load_word(l, words[side], stride_at)));
    }
    ods_end_counted_loop(
        l, dims,
        ODS_VALUES(addresses[SOURCE], addresses[TARGET], ods_llvm_udiv_build(b, number, size)));

    copy_element(l, dims.carried.data);
    ods_end_counted_loop(l, elements, (OdsValues){0});
    return ods_lower_to_nothing(l);
}

static bool is_contiguous(OdsDescriptor memref)
{
    return ods_type_has_rank(memref.type) && ods_memref_is_contiguous(memref.type);
}

bool ods_lower_memref_copy(OdsLowering *l)
{
    OdsDescriptor sides[NUM_SIDES] = {ods_memref_operand(l, SOURCE), ods_memref_operand(l, TARGET)};
    if (is_contiguous(sides[SOURCE]) && is_contiguous(sides[TARGET]))
        return copy_contiguous(l, sides);
    if (!ods_may_branch(l))
        return false;
    for (size_t side = 0; side < NUM_SIDES; side++)
        if (ods_type_has_rank(sides[side].type))
            return copy_nested(l, sides, sides[side]);
    return copy_unranked(l, sides);
}
