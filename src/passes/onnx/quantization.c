/* QuantizeLinear and DequantizeLinear. Both calculate in f32. */
#include "passes/onnx/sweep.h"

enum { DATA, SCALE, ZERO_POINT };

/* One number for all elements, or one for each place along the axis. */
static OdsOnnxArray parameter(const OdsOnnxLowering *l, size_t index)
{
    size_t rank = ods_onnx_result_dims(l, 0).count;
    return rank ? ods_onnx_along(l->c, ods_onnx_operand(l, index), (size_t)l->shapes->axis, rank)
                : ods_onnx_scalar_operand(l, index);
}

static OdsOnnxSweep map_with_parameters(const OdsOnnxLowering *l)
{
    OdsOnnxArray scale = parameter(l, SCALE), zero_point = parameter(l, ZERO_POINT);
    OdsOnnxArray data = ods_onnx_operand(l, DATA);
    return ods_onnx_map(l, ods_onnx_result(l, 0), ODS_ARRAYS(data, scale, zero_point));
}

static OdsValue *as_f32(OdsCreate *c, OdsValue *x)
{
    return ods_math_cast(c, ods_float_type(ods_create_context(c), ODS_F32), x);
}

/* A NaN, which no integer stands for, becomes the least. */
static OdsValue *saturate(OdsCreate *c, OdsValue *x, const OdsType *integer)
{
    OdsValue *low = as_f32(c, ods_math_lowest(c, integer));
    OdsValue *high = as_f32(c, ods_math_highest(c, integer));
    x = ods_math_select(c, ods_math_gt(c, x, low), x, low);
    return ods_math_select(c, ods_math_lt(c, x, high), x, high);
}

static void lower_quantize(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    for (OdsOnnxSweep s = map_with_parameters(l); ods_onnx_next(&s);) {
        OdsValue *x = as_f32(c, s.x[DATA]);
        x = ods_math_round_even(c, ods_math_div(c, x, as_f32(c, s.x[SCALE])));
        if (s.x[ZERO_POINT])
            x = ods_math_add(c, x, as_f32(c, s.x[ZERO_POINT]));
        s.y = saturate(c, x, l->shapes->results.data[0].element);
    }
}

static void lower_dequantize(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    for (OdsOnnxSweep s = map_with_parameters(l); ods_onnx_next(&s);) {
        OdsValue *x = as_f32(c, s.x[DATA]);
        if (s.x[ZERO_POINT])
            x = ods_math_sub(c, x, as_f32(c, s.x[ZERO_POINT]));
        s.y = ods_math_mul(c, x, s.x[SCALE]);
    }
}

const OdsOnnxRule ods_onnx_quantization_rules[] = {
    {.info = &ods_onnx_dequantize_linear_info, .lower = lower_dequantize},
    {.info = &ods_onnx_quantize_linear_info, .lower = lower_quantize},
    {0},
};
