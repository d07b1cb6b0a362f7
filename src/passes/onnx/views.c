/* Operators that leave the elements where they are. No buffer is written twice, so it can be
 * shared. */
#include "passes/onnx/sweep.h"

static void lower_view(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsOnnxArray operand = ods_onnx_operand(l, 0);
    OdsIndexes dims = ods_onnx_result_dims(l, 0);
    ods_onnx_require_same(l, ods_index_product(c, dims), ods_index_product(c, operand.dims),
                          "the new shape holds another number of elements");
    l->results[0] = ods_memref_reshape_to(c, operand.memref, dims);
}

static void lower_reshape(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    const OdsIndex *zero = ods_index(c, 0), *negatives = zero;
    OdsIndexes wanted = ods_onnx_list(l, 1);
    ODS_EACH(size, wanted)
        negatives = ods_index_add(c, negatives, ods_index_clamp(c, *size, ods_index(c, -2), zero));
    ods_onnx_require(l, ods_index_ge(c, negatives, ods_index(c, -1)),
                     "one size may be -1, and no other negative");
    ods_onnx_require_sizes(l, ods_onnx_result_dims(l, 0));
    lower_view(l);
}

static void lower_squeeze(const OdsOnnxLowering *l)
{
    ods_onnx_require_axes(l, 1, ods_onnx_operand(l, 0).dims.count);
    lower_view(l);
}

static void lower_unsqueeze(const OdsOnnxLowering *l)
{
    ods_onnx_require_axes(l, 1, ods_onnx_result_dims(l, 0).count);
    lower_view(l);
}

const OdsOnnxRule ods_onnx_view_rules[] = {
    {.info = &ods_onnx_flatten_info, .lower = lower_view},
    {.info = &ods_onnx_identity_info, .lower = lower_view},
    {.info = &ods_onnx_reshape_info, .lower = lower_reshape},
    {.info = &ods_onnx_squeeze_info, .lower = lower_squeeze},
    {.info = &ods_onnx_unsqueeze_info, .lower = lower_unsqueeze},
    {0},
};
