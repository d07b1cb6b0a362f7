#include "passes/onnx/lowering.h"

/* Waking threads costs about as much as this many steps. */
enum { LEAST_PARALLEL_STEPS = 1 << 15 };

OdsValue *ods_onnx_allocate(OdsCreate *c, const OdsType *element, OdsIndexes dims)
{
    const OdsType *type = ods_memref_type_over(c, element, dims);
    return ods_memref_aligned_alloc(c, type, dims, ODS_ONNX_ALIGNMENT);
}

OdsValue *ods_onnx_allocate_result(const OdsOnnxLowering *l, size_t index)
{
    const OdsOnnxResult *result = &l->shapes->results.data[index];
    return l->results[index] = ods_onnx_allocate(l->c, result->element, result->dims);
}

void ods_onnx_fill(OdsCreate *c, OdsValue *memref, OdsValue *value)
{
    const OdsIndex *count = ods_index_product(c, ods_index_of_shape(c, memref));
    OdsValue *flat = ods_memref_reshape_to(c, memref, ODS_INDEXES(count));
    int64_t lanes = ods_vector_lanes(c, ods_value_type(value));
    for (OdsSimd simd = ods_krnl_simd(c, ods_up_to(c, count), lanes); ods_simd_next(&simd);)
        ods_simd_store(&simd, value, flat, ODS_CELL(simd.index));
}

const OdsType *ods_onnx_element_of(const OdsValue *memref)
{
    return ods_type_element(ods_value_type(memref));
}

const OdsType *ods_onnx_working_type(OdsCreate *c, const OdsType *element)
{
    bool is_narrow = ods_type_is(element, ODS_TYPE_FLOAT) && ods_type_width(element) < 32;
    return is_narrow ? ods_float_type(ods_create_context(c), ODS_F32) : element;
}

bool ods_onnx_wants_threads(const OdsOnnxLowering *l, const OdsIndex *steps)
{
    int64_t count;
    return l->is_parallel &&
           (!ods_index_is_literal(steps, &count) || count >= LEAST_PARALLEL_STEPS);
}

OdsIndexes ods_onnx_join(OdsCreate *c, OdsIndexes front, OdsIndexes back)
{
    size_t count = front.count + back.count;
    const OdsIndex **all = ods_create_array(c, count, sizeof(OdsIndex *));
    for (size_t i = 0; i < count; i++)
        all[i] = i < front.count ? front.data[i] : back.data[i - front.count];
    return (OdsIndexes){all, count};
}

OdsIndexes ods_onnx_part(OdsIndexes list, size_t start, size_t end)
{
    bool is_there = start < end && end <= list.count; /* a builder that fails gives an empty list */
    return is_there ? (OdsIndexes){list.data + start, end - start} : (OdsIndexes){0};
}
