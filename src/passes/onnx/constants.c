/* Operators that read no elements, but for a list of sizes. */
#include <stdio.h>

#include "ods/dialects/krnl-dialect.h"
#include "passes/onnx/sweep.h"

/* A ConstantOfShape of more elements is filled at run time, and so kept out of the library. */
enum { LARGEST_FILLED_GLOBAL = 1 << 27 };

OdsValue *ods_onnx_global(const OdsOnnxLowering *l, const OdsAttr *elements)
{
    const OdsType *i64 = ods_integer_type(ods_create_context(l->c), 64);
    const OdsType *tensor = ods_attr_type(elements);
    OdsInts shape = ods_type_shape(tensor);
    char name[32];
    snprintf(name, sizeof name, "constant_%zu", (*l->num_globals)++);
    OdsValue *global = ods_krnl_global_build(
        ods_create_builder(l->c), ods_memref_type(shape, ods_type_element(tensor), NULL, NULL),
        ods_array_attr_of_ints(i64, shape), ods_str(name));
    if (global) {
        OdsKrnlGlobalOp op = ods_krnl_global_cast(ods_value_defining_op(global));
        ods_krnl_global_set_value(op, elements);
        ods_krnl_global_set_alignment(op, ods_integer_attr(i64, ODS_ONNX_ALIGNMENT));
    }
    return global;
}

static const OdsType *result_tensor(const OdsOnnxLowering *l)
{
    const OdsOnnxResult *result = l->shapes->results.data;
    return ods_tensor_type(ods_index_extents(l->c, result->dims), result->element, NULL);
}

/* The shape helper has seen that the op has just one of its attributes. */
static void lower_constant(const OdsOnnxLowering *l)
{
    const OdsAttr *value = NULL;
    for (size_t slot = 0; !value; slot++)
        value = ods_op_slot(l->op, slot);
    if (ods_attr_is(value, ODS_ATTR_INTEGER))
        value = ods_dense_ints_attr(result_tensor(l), ODS_INTS(ods_integer_value(value)));
    else if (ods_attr_is(value, ODS_ATTR_FLOAT))
        value = ods_dense_attr_of(result_tensor(l), ODS_ATTRS(value));
    else if (ods_attr_is(value, ODS_ATTR_ARRAY))
        value = ods_dense_attr_of(result_tensor(l), ods_array_elements(value));
    l->results[0] = ods_onnx_global(l, value);
}

static const OdsAttr *filled(const OdsOnnxLowering *l, const OdsType *tensor)
{
    const OdsAttr *value = ods_op_attr(l->op, "value");
    const OdsAttr *element =
        value ? ods_dense_element(value, 0) : ods_float_attr(ods_type_element(tensor), 0);
    return ods_dense_attr_of(tensor, ODS_ATTRS(element));
}

static void lower_constant_of_shape(const OdsOnnxLowering *l)
{
    const OdsType *tensor = result_tensor(l);
    int64_t count = ods_type_num_elements(tensor);
    if (count > 0 && count <= LARGEST_FILLED_GLOBAL) {
        l->results[0] = ods_onnx_global(l, filled(l, tensor));
        return;
    }
    OdsValue *scalar = ods_onnx_global(l, filled(l, ods_type_with_shape(tensor, (OdsInts){0})));
    ods_onnx_assign(l, ods_onnx_result(l, 0), (OdsOnnxArray){.memref = scalar});
}

/* As a constant if they are all known, so that the ops that read them fold. */
static void give_sizes(const OdsOnnxLowering *l, OdsIndexes sizes)
{
    OdsCreate *c = l->c;
    size_t known = 0;
    while (known < sizes.count && ods_index_is_literal(sizes.data[known], NULL))
        known++;
    if (known == sizes.count) {
        l->results[0] =
            ods_onnx_global(l, ods_dense_ints_attr(result_tensor(l), ods_index_extents(c, sizes)));
        return;
    }
    OdsValue *list = ods_memref_reshape_to(c, ods_onnx_allocate_result(l, 0),
                                           ODS_INDEXES(ods_index(c, (int64_t)sizes.count)));
    for (size_t i = 0; i < sizes.count; i++) {
        OdsValue *size = ods_index_value(c, sizes.data[i]);
        ods_krnl_store(c, ods_math_cast(c, ods_onnx_element_of(list), size), list,
                       ODS_CELL(ods_index(c, (int64_t)i)));
    }
}

static void lower_shape(const OdsOnnxLowering *l)
{
    size_t start = (size_t)l->shapes->axis;
    size_t count = (size_t)ods_index_extent(ods_onnx_result_dims(l, 0).data[0]);
    give_sizes(l, ods_indexes_between(ods_onnx_operand(l, 0).dims, start, start + count));
}

static void lower_size(const OdsOnnxLowering *l)
{
    give_sizes(l, ODS_INDEXES(ods_index_product(l->c, ods_onnx_operand(l, 0).dims)));
}

const OdsOnnxRule ods_onnx_constant_rules[] = {
    {.info = &ods_onnx_constant_info, .lower = lower_constant},
    {.info = &ods_onnx_constant_of_shape_info, .lower = lower_constant_of_shape},
    {.info = &ods_onnx_shape_info, .lower = lower_shape},
    {.info = &ods_onnx_size_info, .lower = lower_size},
    {0},
};
