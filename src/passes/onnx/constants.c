/* Operators whose values are known when the model is compiled. */
#include "ods/dialects/krnl-dialect.h"
#include "passes/onnx/lowering.h"

OdsValue *ods_onnx_global(OdsCreate *c, const OdsAttr *dense)
{
    const OdsType *i64 = ods_integer_type(ods_create_context(c), 64);
    const OdsType *tensor = ods_attr_type(dense);
    OdsInts shape = ods_type_shape(tensor);
    OdsValue *global = ods_krnl_global_build(
        ods_create_builder(c), ods_memref_type(shape, ods_type_element(tensor), NULL, NULL),
        ods_integer_array_attr(i64, shape), ods_str("constant"));
    if (global) {
        OdsKrnlGlobalOp op = ods_krnl_global_cast(ods_value_defining_op(global));
        ods_krnl_global_set_value(op, dense);
        ods_krnl_global_set_alignment(op, ods_integer_attr(i64, ODS_ONNX_ALIGNMENT));
    }
    return global;
}

static void lower_constant(const OdsOnnxLowering *l)
{
    l->results[0] = ods_onnx_global(l->c, ods_value_constant(ods_op_result(l->op, 0)));
}

const OdsOnnxRule ods_onnx_constant_rules[] = {
    {.info = &ods_onnx_constant_info, .lower = lower_constant},
    {0},
};
