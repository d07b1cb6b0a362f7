/* Ops of the onnx dialect, each with the result types that shape inference gives it. An optional
 * operand that is left out is ods_onnx_none, never NULL. */
#ifndef ODS_BUILDERS_ONNX_H
#define ODS_BUILDERS_ONNX_H

#include "ods/create.h"

ODS_BEGIN_DECLS

/* Any op. Its results have the first operand's element type. */
OdsOp *ods_onnx_create(OdsCreate *c, const OdsOpInfo *info, OdsValues operands,
                       OdsNamedAttrs attrs);
/* The same from result types, which inference then refines: tensor<*xi64>, say, or none. */
OdsOp *ods_onnx_create_typed(OdsCreate *c, const OdsOpInfo *info, OdsTypes results,
                             OdsValues operands, OdsNamedAttrs attrs);

OdsValue *ods_onnx_constant(OdsCreate *c, const OdsAttr *dense);
/* Tensors of rank 1, of i64 and of f32. */
OdsValue *ods_onnx_ints(OdsCreate *c, OdsInts values);
OdsValue *ods_onnx_floats(OdsCreate *c, OdsDoubles values);
/* A tensor of rank 0. */
OdsValue *ods_onnx_scalar(OdsCreate *c, const OdsType *element, double value);
OdsValue *ods_onnx_none(OdsCreate *c);

OdsValue *ods_onnx_add(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_onnx_sub(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_onnx_mul(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_onnx_div(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_onnx_pow(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_onnx_abs(OdsCreate *c, OdsValue *x);
OdsValue *ods_onnx_ceil(OdsCreate *c, OdsValue *x);
OdsValue *ods_onnx_round(OdsCreate *c, OdsValue *x);
OdsValue *ods_onnx_reciprocal(OdsCreate *c, OdsValue *x);
OdsValue *ods_onnx_gelu(OdsCreate *c, OdsValue *x, const char *approximate); /* "none", "tanh" */
OdsValue *ods_onnx_clip(OdsCreate *c, OdsValue *x, OdsValue *low, OdsValue *high);
OdsValue *ods_onnx_cast(OdsCreate *c, const OdsType *element, OdsValue *x);

OdsValue *ods_onnx_matmul(OdsCreate *c, OdsValue *a, OdsValue *b);
OdsValue *ods_onnx_gemm(OdsCreate *c, OdsValue *a, OdsValue *b, OdsValue *addend);

/* What is left zero has the operator's default. */
typedef struct {
    const char *auto_pad;
    int64_t group;
    OdsInts dilations, kernel_shape, pads, strides;
} OdsOnnxConvOptions;

OdsValue *ods_onnx_conv(OdsCreate *c, OdsValue *x, OdsValue *weights, OdsValue *bias,
                        OdsOnnxConvOptions options);

OdsValue *ods_onnx_shape(OdsCreate *c, OdsValue *x);
OdsValue *ods_onnx_reshape(OdsCreate *c, OdsValue *x, OdsValue *shape);
/* Lowers x's rank by joining its first axes, or else its last. */
OdsValue *ods_onnx_reshape_to_rank(OdsCreate *c, OdsValue *x, int64_t rank, bool joins_first);
OdsValue *ods_onnx_expand(OdsCreate *c, OdsValue *x, OdsValue *shape);
OdsValue *ods_onnx_transpose(OdsCreate *c, OdsValue *x, OdsInts permutation);
OdsValue *ods_onnx_concat(OdsCreate *c, OdsValues inputs, int64_t axis);

typedef enum {
    ODS_REDUCE_DROP_AXES = 1 << 0,       /* instead of keeping them, with an extent of 1 */
    ODS_REDUCE_NO_AXES_IS_NOOP = 1 << 1, /* instead of meaning all */
} OdsReduceFlag;

/* `flags` are OdsReduceFlags. */
OdsValue *ods_onnx_reduce_sum(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags);
OdsValue *ods_onnx_reduce_mean(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags);
OdsValue *ods_onnx_reduce_max(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags);
OdsValue *ods_onnx_reduce_min(OdsCreate *c, OdsValue *x, OdsValue *axes, unsigned flags);

OdsValue *ods_onnx_layer_norm(OdsCreate *c, OdsValue *x, OdsValue *scale, OdsValue *bias,
                              int64_t axis, double epsilon);
OdsValue *ods_onnx_rms_layer_norm(OdsCreate *c, OdsValue *x, OdsValue *scale, OdsValue *bias,
                                  int64_t axis, double epsilon);

typedef struct {
    OdsValue *scale, *zero_point;
} OdsQuantization;

OdsValue *ods_onnx_dequantize_linear(OdsCreate *c, OdsValue *x, OdsQuantization of_x, int64_t axis);
OdsValue *ods_onnx_qlinear_matmul(OdsCreate *c, OdsValue *a, OdsQuantization of_a, OdsValue *b,
                                  OdsQuantization of_b, OdsQuantization of_result);

ODS_END_DECLS

#endif
