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

/* Whether an operand of one element is other than 0. */
static OdsValue *is_set(const OdsOnnxLowering *l, size_t index, bool if_left_out)
{
    OdsCreate *c = l->c;
    const OdsType *i1 = ods_integer_type(ods_create_context(c), 1);
    OdsValue *memref = ods_onnx_scalar_operand(l, index).memref;
    if (!memref)
        return ods_math_integer(c, i1, if_left_out);
    OdsValue *scalar = ods_memref_reshape_to(c, memref, (OdsIndexes){0});
    return ods_math_cast(c, i1, ods_krnl_load(c, scalar, (OdsCell){0}));
}

/* Training is accepted only where it drops nothing. */
static void lower_dropout(const OdsOnnxLowering *l)
{
    enum { RATIO = 1, TRAINING_MODE, MASK = 1 };
    OdsCreate *c = l->c;
    if (!ods_value_is_none(l->operands.data[TRAINING_MODE])) {
        OdsValue *is_training = is_set(l, TRAINING_MODE, false);
        OdsValue *drops = ods_math_and(c, is_training, is_set(l, RATIO, true));
        ods_onnx_require(l, ods_index_of_value(c, ods_math_not(c, drops)),
                         "dropping elements at random is not supported");
    }
    lower_view(l);
    if (ods_onnx_has_result(l, MASK)) {
        OdsValue *mask = ods_onnx_allocate_result(l, MASK);
        ods_onnx_fill(c, mask, ods_math_integer(c, ods_onnx_element_of(mask), 1));
    }
}

const OdsOnnxRule ods_onnx_view_rules[] = {
    {.info = &ods_onnx_dropout_info, .lower = lower_dropout},
    {.info = &ods_onnx_flatten_info, .lower = lower_view},
    {.info = &ods_onnx_identity_info, .lower = lower_view},
    {.info = &ods_onnx_reshape_info, .lower = lower_reshape},
    {.info = &ods_onnx_squeeze_info, .lower = lower_squeeze},
    {.info = &ods_onnx_unsqueeze_info, .lower = lower_unsqueeze},
    {0},
};
