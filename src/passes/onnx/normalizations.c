/* Operators that scale elements by statistics of their neighbours. Each takes the greatest element
 * or the mean away first, so that nothing overflows and no digits cancel. */
#include "passes/onnx/formulas.h"
#include "passes/onnx/sweep.h"

/* Softmax and LogSoftmax */

static OdsOnnxArray find_peaks(const OdsOnnxLowering *l)
{
    return ods_onnx_totals(l, ODS_COMBINE_MAX, ods_onnx_operand(l, 0), l->shapes->kept_dims);
}

static void lower_softmax(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsOnnxArray x = ods_onnx_operand(l, 0), y = ods_onnx_result(l, 0), peaks = find_peaks(l);
    bool is_wide = ods_onnx_element_of(y.memref) == ods_onnx_element_of(peaks.memref);
    OdsOnnxArray powers = is_wide ? y : ods_onnx_temporary(l, y.dims);
    for (OdsOnnxSweep s = ods_onnx_map(l, powers, ODS_ARRAYS(x, peaks)); ods_onnx_next(&s);)
        s.y = ods_onnx_exp(c, ods_math_sub(c, s.x[0], s.x[1]));
    OdsOnnxArray sums = ods_onnx_totals(l, ODS_COMBINE_ADD, powers, peaks.dims);
    for (OdsOnnxSweep s = ods_onnx_map(l, y, ODS_ARRAYS(powers, sums)); ods_onnx_next(&s);)
        s.y = ods_math_div(c, s.x[0], s.x[1]);
}

static void lower_log_softmax(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsOnnxArray x = ods_onnx_operand(l, 0), y = ods_onnx_result(l, 0), peaks = find_peaks(l);
    OdsOnnxArray sums = ods_onnx_temporary(l, peaks.dims);
    for (OdsOnnxSweep s = ods_onnx_reduce(l, ODS_COMBINE_ADD, sums, ODS_ARRAYS(x, peaks));
         ods_onnx_next(&s);)
        s.y = ods_onnx_exp(c, ods_math_sub(c, s.x[0], s.x[1]));
    for (OdsOnnxSweep s = ods_onnx_map(l, sums, ODS_ARRAYS(sums)); ods_onnx_next(&s);)
        s.y = ods_math_log(c, s.x[0]);
    for (OdsOnnxSweep s = ods_onnx_map(l, y, ODS_ARRAYS(x, peaks, sums)); ods_onnx_next(&s);)
        s.y = ods_math_sub(c, ods_math_sub(c, s.x[0], s.x[1]), s.x[2]);
}

/* Standardizing. A mean, a scale or a bias may be left out. */

enum { DATA, SCALE, BIAS, MEAN, VARIANCE };

static OdsValue *centered(OdsCreate *c, OdsValue *x, OdsValue *mean)
{
    return mean ? ods_math_sub(c, x, mean) : x;
}

static OdsOnnxArray find_mean(const OdsOnnxLowering *l, OdsIndexes kept_dims)
{
    OdsOnnxArray x = ods_onnx_operand(l, DATA);
    OdsOnnxArray sums = ods_onnx_totals(l, ODS_COMBINE_ADD, x, kept_dims);
    ods_onnx_average(l, sums, sums, x);
    return sums;
}

static OdsOnnxArray find_variance(const OdsOnnxLowering *l, OdsIndexes kept_dims, OdsOnnxArray mean)
{
    OdsOnnxArray x = ods_onnx_operand(l, DATA), sums = ods_onnx_temporary(l, kept_dims);
    for (OdsOnnxSweep s = ods_onnx_reduce(l, ODS_COMBINE_ADD, sums, ODS_ARRAYS(x, mean));
         ods_onnx_next(&s);) {
        OdsValue *deviation = centered(l->c, s.x[0], s.x[1]);
        s.y = ods_math_mul(l->c, deviation, deviation);
    }
    ods_onnx_average(l, sums, sums, x);
    return sums;
}

/* BatchNormalization's parameters need not be of its data's type. */
static OdsValue *in_working_type(const OdsOnnxLowering *l, OdsValue *x)
{
    const OdsType *type = ods_onnx_working_type(l->c, ods_onnx_element_of(l->operands.data[DATA]));
    return x ? ods_math_cast(l->c, type, x) : NULL;
}

/* scale / sqrt(variance + epsilon) */
static OdsOnnxArray find_factors(const OdsOnnxLowering *l, OdsOnnxArray variance,
                                 OdsOnnxArray scale, double epsilon)
{
    OdsCreate *c = l->c;
    OdsOnnxArray factors = ods_onnx_temporary(l, variance.dims);
    for (OdsOnnxSweep s = ods_onnx_map(l, factors, ODS_ARRAYS(variance, scale));
         ods_onnx_next(&s);) {
        OdsValue *v = in_working_type(l, s.x[0]);
        OdsValue *deviation = ods_math_sqrt(c, ods_onnx_plus(c, v, epsilon));
        s.y = ods_math_div(c, s.x[1] ? in_working_type(l, s.x[1]) : ods_onnx_like(c, v, 1),
                           deviation);
    }
    return factors;
}

typedef struct {
    OdsOnnxArray mean, factors, scale, bias;
} Standard;

/* (x - mean) * factors * scale + bias */
static void standardize(const OdsOnnxLowering *l, Standard by)
{
    OdsCreate *c = l->c;
    OdsOnnxArrays inputs =
        ODS_ARRAYS(ods_onnx_operand(l, DATA), by.mean, by.factors, by.scale, by.bias);
    for (OdsOnnxSweep s = ods_onnx_map(l, ods_onnx_result(l, 0), inputs); ods_onnx_next(&s);) {
        s.y = ods_math_mul(c, centered(c, s.x[0], in_working_type(l, s.x[1])), s.x[2]);
        if (s.x[3])
            s.y = ods_math_mul(c, s.y, s.x[3]);
        if (s.x[4])
            s.y = ods_math_add(c, s.y, in_working_type(l, s.x[4]));
    }
}

/* LayerNormalization and RMSLayerNormalization */

static void give_if_wanted(const OdsOnnxLowering *l, size_t result, OdsOnnxArray statistic)
{
    if (ods_onnx_has_result(l, result))
        ods_onnx_assign(l, ods_onnx_result(l, result), statistic);
}

/* Gives the reciprocals of the standard deviations. */
static OdsOnnxArray normalize_layers(const OdsOnnxLowering *l, OdsOnnxArray mean, double epsilon)
{
    OdsOnnxArray variance = find_variance(l, l->shapes->kept_dims, mean);
    OdsOnnxArray factors = find_factors(l, variance, (OdsOnnxArray){0}, epsilon);
    standardize(l,
                (Standard){mean, factors, ods_onnx_operand(l, SCALE), ods_onnx_operand(l, BIAS)});
    return factors;
}

static void lower_layer_norm(const OdsOnnxLowering *l)
{
    OdsOnnxLayerNormalizationOp op = {l->op};
    OdsOnnxArray mean = find_mean(l, l->shapes->kept_dims);
    give_if_wanted(l, 1, mean);
    give_if_wanted(l, 2, normalize_layers(l, mean, ods_onnx_layer_normalization_get_epsilon(op)));
}

static void lower_rms_layer_norm(const OdsOnnxLowering *l)
{
    OdsOnnxRMSLayerNormalizationOp op = {l->op};
    double epsilon = ods_onnx_rms_layer_normalization_get_epsilon(op);
    give_if_wanted(l, 1, normalize_layers(l, (OdsOnnxArray){0}, epsilon));
}

/* BatchNormalization */

static OdsOnnxArray per_channel(const OdsOnnxLowering *l, size_t index)
{
    OdsIndexes dims = ods_onnx_operand(l, DATA).dims;
    const OdsIndex *channels = dims.count > 1 ? dims.data[1] : ods_index(l->c, 1);
    OdsOnnxArray list = ods_onnx_operand(l, index);
    ods_onnx_require_same(l, list.dims.data[0], channels,
                          "a parameter has not one number for each channel");
    list.dims = ODS_INDEXES(channels);
    return ods_onnx_along(l->c, list, 1, dims.count);
}

static void normalize_channels(const OdsOnnxLowering *l, OdsOnnxArray mean, OdsOnnxArray variance,
                               double epsilon)
{
    OdsOnnxArray factors = find_factors(l, variance, per_channel(l, SCALE), epsilon);
    standardize(l, (Standard){mean, factors, .bias = per_channel(l, BIAS)});
}

static void lower_inference_batch_norm(const OdsOnnxLowering *l)
{
    OdsOnnxBatchNormalizationInferenceModeOp op = {l->op};
    OdsOnnxArray mean = per_channel(l, MEAN), variance = per_channel(l, VARIANCE);
    normalize_channels(l, mean, variance,
                       ods_onnx_batch_normalization_inference_mode_get_epsilon(op));
}

/* old * momentum + current * (1 - momentum) */
static void give_running(const OdsOnnxLowering *l, size_t result, OdsOnnxArray old,
                         OdsOnnxArray current)
{
    OdsCreate *c = l->c;
    if (!ods_onnx_has_result(l, result))
        return;
    double momentum =
        ods_onnx_batch_normalization_get_momentum((OdsOnnxBatchNormalizationOp){l->op});
    OdsOnnxArray running = ods_onnx_result(l, result);
    ods_onnx_require_same(l, running.dims.data[0], old.dims.data[0],
                          "a result has not one number for each channel");
    running.dims = old.dims;
    for (OdsOnnxSweep s = ods_onnx_map(l, running, ODS_ARRAYS(old, current)); ods_onnx_next(&s);) {
        OdsValue *kept = ods_onnx_times(c, in_working_type(l, s.x[0]), momentum);
        s.y = ods_math_add(c, kept, ods_onnx_times(c, in_working_type(l, s.x[1]), 1 - momentum));
    }
}

static void lower_batch_norm(const OdsOnnxLowering *l)
{
    OdsOnnxBatchNormalizationOp op = {l->op};
    OdsOnnxArray old_mean = per_channel(l, MEAN), old_variance = per_channel(l, VARIANCE);
    OdsOnnxArray mean = old_mean, variance = old_variance;
    if (ods_onnx_batch_normalization_get_training_mode(op)) {
        mean = find_mean(l, old_mean.dims);
        variance = find_variance(l, old_mean.dims, mean);
    }
    normalize_channels(l, mean, variance, ods_onnx_batch_normalization_get_epsilon(op));
    give_running(l, 1, old_mean, mean);
    give_running(l, 2, old_variance, variance);
}

/* LRN */

/* The channels around one: an even number has one more after it than before. */
static OdsRange neighbours_of(OdsCreate *c, const OdsIndex *channel, const OdsIndex *channels,
                              int64_t size)
{
    return (OdsRange){
        .lower = ods_index_max(c, ods_index_plus(c, channel, -((size - 1) / 2)), ods_index(c, 0)),
        .upper = ods_index_min(c, ods_index_plus(c, channel, size / 2 + 1), channels)};
}

/* The sum of the squares of input[sample, channel, simd's lanes] over some channels. */
static OdsValue *sum_squares(const OdsOnnxLowering *l, OdsSimd *simd, OdsValue *input,
                             const OdsIndex *sample, OdsRange channels, OdsValue *zero)
{
    OdsCreate *c = l->c;
    OdsValues sum = ODS_VALUES(zero);
    const OdsIndex *channel = ods_krnl_loops_carrying(c, ODS_RANGES(channels), &sum).data[0];
    OdsValue *x =
        in_working_type(l, ods_simd_load(simd, input, ODS_CELL(sample, channel, simd->index)));
    return ods_end_with(c, ODS_VALUES(ods_math_add(c, sum.data[0], ods_math_mul(c, x, x)))).data[0];
}

/* x / (bias + alpha / size * squares) ^ beta */
static OdsValue *damp(OdsCreate *c, OdsOnnxLRNOp op, OdsValue *x, OdsValue *squares)
{
    double weight = ods_onnx_lrn_get_alpha(op) / (double)ods_onnx_lrn_get_size(op);
    OdsValue *base =
        ods_onnx_plus(c, ods_onnx_times(c, squares, weight), ods_onnx_lrn_get_bias(op));
    return ods_math_div(c, x,
                        ods_math_pow(c, base, ods_onnx_like(c, x, ods_onnx_lrn_get_beta(op))));
}

static void lower_lrn(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsOnnxLRNOp op = {l->op};
    OdsOnnxArray operand = ods_onnx_operand(l, DATA);
    OdsOnnxSlabs slabs = ods_onnx_slabs(c, operand.dims, 1);
    OdsValue *input = ods_onnx_view_slabs(c, operand.memref, slabs);
    OdsValue *output = ods_onnx_view_slabs(c, ods_onnx_allocate_result(l, 0), slabs);
    const OdsType *element = ods_onnx_element_of(output);

    bool is_parallel = ods_onnx_wants_threads(l, ods_index_product(c, operand.dims));
    OdsIndexes at = ods_onnx_loops(c, ODS_INDEXES(slabs.outer, slabs.length), is_parallel ? 2 : 0);
    OdsRange neighbours = neighbours_of(c, at.data[1], slabs.length, ods_onnx_lrn_get_size(op));
    int64_t lanes = ods_vector_lanes(c, ods_onnx_working_type(c, element));
    for (OdsSimd simd = ods_krnl_simd(c, ods_up_to(c, slabs.inner), lanes); ods_simd_next(&simd);) {
        OdsCell here = ODS_CELL(at.data[0], at.data[1], simd.index);
        OdsValue *x = in_working_type(l, ods_simd_load(&simd, input, here));
        OdsValue *squares =
            sum_squares(l, &simd, input, at.data[0], neighbours, ods_onnx_like(c, x, 0));
        ods_simd_store(&simd, ods_math_cast(c, element, damp(c, op, x, squares)), output, here);
    }
    ods_end(c);
}

const OdsOnnxRule ods_onnx_normalization_rules[] = {
    {.info = &ods_onnx_batch_normalization_info, .lower = lower_batch_norm},
    {.info = &ods_onnx_batch_normalization_inference_mode_info,
     .lower = lower_inference_batch_norm},
    {.info = &ods_onnx_layer_normalization_info, .lower = lower_layer_norm},
    {.info = &ods_onnx_log_softmax_info, .lower = lower_log_softmax},
    {.info = &ods_onnx_lrn_info, .lower = lower_lrn},
    {.info = &ods_onnx_rms_layer_normalization_info, .lower = lower_rms_layer_norm},
    {.info = &ods_onnx_softmax_info, .lower = lower_softmax},
    {0},
};
