#include "passes/onnx/lowering.h"

/* Waking threads costs about as much as this many steps. */
enum { LEAST_PARALLEL_STEPS = 1 << 15 };

OdsValue *ods_onnx_allocate(OdsCreate *c, const OdsType *element, OdsIndexes dims)
{
    const OdsType *type = ods_memref_type_over(c, element, dims);
    return ods_memref_aligned_alloc(c, type, dims, ODS_ONNX_ALIGNMENT);
}

static bool are_same(OdsIndexes a, OdsIndexes b)
{
    size_t same = 0;
    while (same < a.count && ods_index_is_same(a.data[same], ODS_AT(b, same)))
        same++;
    return same == a.count && same == b.count;
}

OdsValue *ods_onnx_allocate_result(const OdsOnnxLowering *l, size_t index)
{
    const OdsOnnxResult *result = &l->shapes->results.data[index];
    for (size_t axis = 0; axis < result->dims.count; axis++)
        if (ods_index_kind(result->found_dims.data[axis]) != ODS_INDEX_UNKNOWN)
            ods_onnx_require_same(l, result->found_dims.data[axis], result->dims.data[axis],
                                  "the operands do not give the size that the result declares");
    if (!are_same(result->dims, ods_index_of_shape(l->c, l->operands.data[0])))
        ods_onnx_require_sizes(l, result->dims);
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

OdsIndexes ods_onnx_list(const OdsOnnxLowering *l, size_t operand)
{
    OdsValue *list = ODS_AT(l->operands, operand);
    return ods_type_has_static_shape(ods_value_type(list)) ? ods_index_of_elements(l->c, list)
                                                           : (OdsIndexes){0};
}

OdsIndexes ods_onnx_result_dims(const OdsOnnxLowering *l, size_t index)
{
    return l->shapes->results.data[index].dims;
}

bool ods_onnx_has_result(const OdsOnnxLowering *l, size_t index)
{
    return index < l->shapes->results.count && l->shapes->results.data[index].element;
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

OdsIndexes ods_onnx_loops(OdsCreate *c, OdsIndexes dims, size_t num_parallel)
{
    if (!dims.count) {
        ods_scope(c);
        return dims;
    }
    OdsRange *ranges = ods_create_array(c, dims.count, sizeof *ranges);
    for (size_t i = 0; i < dims.count; i++) {
        ranges[i] = ods_up_to(c, dims.data[i]);
        ranges[i].is_parallel = i < num_parallel;
    }
    return (num_parallel > 1 ? ods_scf_loops : ods_krnl_loops)(c, (OdsRanges){ranges, dims.count});
}

OdsOnnxSlabs ods_onnx_slabs(OdsCreate *c, OdsIndexes dims, size_t axis)
{
    return (OdsOnnxSlabs){ods_index_product(c, ods_indexes_between(dims, 0, axis)),
                          ODS_AT(dims, axis),
                          ods_index_product(c, ods_indexes_between(dims, axis + 1, dims.count))};
}

OdsValue *ods_onnx_view_slabs(OdsCreate *c, OdsValue *memref, OdsOnnxSlabs slabs)
{
    return ods_memref_reshape_to(c, memref, ODS_INDEXES(slabs.outer, slabs.length, slabs.inner));
}
