/* Short sequences of llvm ops that many patterns need. */
#include "passes/to_llvm/to_llvm.h"

OdsValue *ods_llvm_int(OdsBuilder *b, const OdsType *type, int64_t value)
{
    return ods_llvm_mlir_constant_build(b, type,
                                        ods_type_is(type, ODS_TYPE_VECTOR)
                                            ? ods_dense_ints_attr(type, ODS_INTS(value))
                                            : ods_integer_attr(type, value));
}

OdsValue *ods_llvm_index(OdsBuilder *b, int64_t value)
{
    return ods_llvm_int(b, ods_llvm_i64(b->ctx), value);
}

OdsValue *ods_llvm_extract(OdsBuilder *b, OdsValue *container, OdsInts position)
{
    if (!position.count)
        return container;
    return ods_llvm_extractvalue_build(b, ods_llvm_type_at(ods_value_type(container), position),
                                       container, position);
}

OdsValue *ods_llvm_insert(OdsBuilder *b, OdsValue *container, OdsValue *value, OdsInts position)
{
    return position.count ? ods_llvm_insertvalue_build(b, container, value, position) : value;
}

OdsValue *ods_llvm_aggregate(OdsBuilder *b, const OdsType *type, OdsValues members)
{
    OdsValue *all = ods_llvm_mlir_poison_build(b, type);
    for (size_t i = 0; i < members.count; i++)
        all = ods_llvm_insert(b, all, members.data[i], ODS_INTS((int64_t)i));
    return all;
}

OdsValue *ods_llvm_offset(OdsBuilder *b, OdsValue *base, const OdsType *element, OdsValue *index)
{
    const OdsType *type = ods_type_with_element(ods_value_type(index), ods_value_type(base));
    return ods_llvm_getelementptr_build(b, type, base, ODS_VALUES(index),
                                        ODS_SLICE_OF(OdsInt32s, int32_t, ODS_LLVM_DYNAMIC_INDEX),
                                        element);
}

/* The address of element 1 of an array at address 0, so that LLVM's data layout decides. */
OdsValue *ods_llvm_size_of(OdsBuilder *b, const OdsType *type)
{
    const OdsType *pointer = ods_llvm_ptr(b->ctx);
    OdsValue *second =
        ods_llvm_getelementptr_build(b, pointer, ods_llvm_mlir_zero_build(b, pointer),
                                     (OdsValues){0}, ODS_SLICE_OF(OdsInt32s, int32_t, 1), type);
    return ods_llvm_ptrtoint_build(b, ods_llvm_i64(b->ctx), second);
}

OdsValue *ods_llvm_spill(OdsBuilder *b, OdsValue *value)
{
    OdsValue *slot =
        ods_llvm_alloca_build(b, ods_llvm_ptr(b->ctx), ods_llvm_index(b, 1), ods_value_type(value));
    ods_llvm_store_build(b, value, slot);
    return slot;
}

OdsValue *ods_llvm_descriptor_size(OdsBuilder *b, OdsValue *rank)
{
    const int64_t word = sizeof(int64_t);
    OdsValue *lists = ods_llvm_mul_build(b, rank, ods_llvm_index(b, 2 * word));
    return ods_llvm_add_build(b, lists, ods_llvm_index(b, ODS_LLVM_SIZES * word));
}
