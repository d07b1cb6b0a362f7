/* The helper of each operator, and its element types. */
#include "dialects/onnx/shapes/shaper.h"
#include "ods/dialects/onnx-dialect.h"

#define FIRST 1U
#define FIRST_AND_THIRD 5U
#define ALL (~0U)
#define ALL_BUT_FIRST (~1U)

static const OdsShapeRule rules[] = {
    {&ods_onnx_abs_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_ceil_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_clip_v6_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_cos_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_erf_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_exp_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_floor_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_leaky_relu_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_log_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_neg_info, ods_infer_arithmetic, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_not_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reciprocal_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_relu_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_round_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_sigmoid_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_sign_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_sin_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_sqrt_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_tanh_info, ods_infer_unary, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_add_info, ods_infer_arithmetic, ALL, ODS_GIVES_SAME},
    {&ods_onnx_and_info, ods_infer_broadcast, ALL, ODS_GIVES_SAME},
    {&ods_onnx_div_info, ods_infer_arithmetic, ALL, ODS_GIVES_SAME},
    {&ods_onnx_max_info, ods_infer_broadcast, ALL, ODS_GIVES_SAME},
    {&ods_onnx_min_info, ods_infer_broadcast, ALL, ODS_GIVES_SAME},
    {&ods_onnx_mul_info, ods_infer_arithmetic, ALL, ODS_GIVES_SAME},
    {&ods_onnx_or_info, ods_infer_broadcast, ALL, ODS_GIVES_SAME},
    {&ods_onnx_sub_info, ods_infer_arithmetic, ALL, ODS_GIVES_SAME},
    {&ods_onnx_sum_info, ods_infer_broadcast, ALL, ODS_GIVES_SAME},
    {&ods_onnx_xor_info, ods_infer_broadcast, ALL, ODS_GIVES_SAME},
    {&ods_onnx_equal_info, ods_infer_broadcast, ALL, ODS_GIVES_I1},
    {&ods_onnx_greater_info, ods_infer_broadcast, ALL, ODS_GIVES_I1},
    {&ods_onnx_greater_or_equal_info, ods_infer_broadcast, ALL, ODS_GIVES_I1},
    {&ods_onnx_less_info, ods_infer_broadcast, ALL, ODS_GIVES_I1},
    {&ods_onnx_less_or_equal_info, ods_infer_broadcast, ALL, ODS_GIVES_I1},
    {&ods_onnx_pow_info, ods_infer_broadcast, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_where_info, ods_infer_broadcast, ALL_BUT_FIRST, ODS_GIVES_SAME},
    {&ods_onnx_clip_info, ods_infer_clip, ALL, ODS_GIVES_SAME},
    {&ods_onnx_clip_v11_info, ods_infer_clip, ALL, ODS_GIVES_SAME},
    {&ods_onnx_clip_v12_info, ods_infer_clip, ALL, ODS_GIVES_SAME},
    {&ods_onnx_cast_info, ods_infer_cast, FIRST, ODS_GIVES_OTHER},
    {&ods_onnx_dropout_info, ods_infer_dropout, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_gelu_info, ods_infer_gelu, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_identity_info, ods_infer_identity, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_quantize_linear_info, ods_infer_quantize, FIRST, ODS_GIVES_OTHER},
    {&ods_onnx_dequantize_linear_info, ods_infer_dequantize, FIRST_AND_THIRD, ODS_GIVES_OTHER},

    {&ods_onnx_mat_mul_info, ods_infer_matmul, ALL, ODS_GIVES_SAME},
    {&ods_onnx_gemm_info, ods_infer_gemm, ALL, ODS_GIVES_SAME},
    {&ods_onnx_q_linear_mat_mul_info, ods_infer_qlinear_matmul, FIRST_AND_THIRD, ODS_GIVES_OTHER},
    {&ods_onnx_conv_info, ods_infer_conv, ALL, ODS_GIVES_SAME},
    {&ods_onnx_average_pool_info, ods_infer_pool, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_max_pool_info, ods_infer_pool, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_max_pool_single_out_info, ods_infer_pool, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_lrn_info, ods_infer_lrn, FIRST, ODS_GIVES_SAME},

    {&ods_onnx_reduce_max_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_max_v13_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_max_v18_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_mean_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_mean_v13_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_min_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_min_v13_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_min_v18_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_sum_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_reduce_sum_v11_info, ods_infer_reduce, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_arg_max_info, ods_infer_arg_max, FIRST, ODS_GIVES_I64},
    {&ods_onnx_global_average_pool_info, ods_infer_global_pool, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_log_softmax_info, ods_infer_softmax, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_softmax_info, ods_infer_softmax, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_softmax_v11_info, ods_infer_softmax_v11, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_layer_normalization_info, ods_infer_layer_norm, ALL, ODS_GIVES_SAME},
    {&ods_onnx_rms_layer_normalization_info, ods_infer_layer_norm, ALL, ODS_GIVES_SAME},
    {&ods_onnx_batch_normalization_info, ods_infer_batch_norm, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_batch_normalization_inference_mode_info, ods_infer_batch_norm, FIRST,
     ODS_GIVES_SAME},

    {&ods_onnx_reshape_info, ods_infer_reshape, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_flatten_info, ods_infer_flatten, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_expand_info, ods_infer_expand, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_transpose_info, ods_infer_transpose, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_slice_info, ods_infer_slice, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_gather_info, ods_infer_gather, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_squeeze_info, ods_infer_squeeze, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_squeeze_v11_info, ods_infer_squeeze, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_unsqueeze_info, ods_infer_unsqueeze, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_unsqueeze_v11_info, ods_infer_unsqueeze, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_concat_info, ods_infer_concat, ALL, ODS_GIVES_SAME},
    {&ods_onnx_split_info, ods_infer_split, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_split_v11_info, ods_infer_split, FIRST, ODS_GIVES_SAME},
    {&ods_onnx_split_v13_info, ods_infer_split, FIRST, ODS_GIVES_SAME},

    {&ods_onnx_constant_info, ods_infer_constant, FIRST, ODS_GIVES_OTHER},
    {&ods_onnx_constant_of_shape_info, ods_infer_constant_of_shape, FIRST, ODS_GIVES_OTHER},
    {&ods_onnx_shape_info, ods_infer_shape, FIRST, ODS_GIVES_I64},
    {&ods_onnx_size_info, ods_infer_size, FIRST, ODS_GIVES_I64},
    {&ods_onnx_dim_info, ods_infer_dim, FIRST, ODS_GIVES_I64},
};

const OdsShapeRule *ods_find_shape_rule(const OdsOp *op)
{
    const OdsOpInfo *info = ods_op_info(op);
    for (size_t i = 0; i < ODS_COUNT(rules); i++)
        if (rules[i].info == info)
            return &rules[i];
    return NULL;
}

bool ods_onnx_has_shape_helper(const OdsOp *op)
{
    return ods_find_shape_rule(op);
}
