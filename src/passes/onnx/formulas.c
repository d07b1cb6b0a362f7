#include "passes/onnx/formulas.h"

#include <math.h>

OdsValue *ods_onnx_like(OdsCreate *c, const OdsValue *x, double value)
{
    return ods_math_constant(c, ods_value_type(x), value);
}

OdsValue *ods_onnx_plus(OdsCreate *c, OdsValue *x, double term)
{
    return ods_math_add(c, x, ods_onnx_like(c, x, term));
}

OdsValue *ods_onnx_times(OdsCreate *c, OdsValue *x, double factor)
{
    return ods_math_mul(c, x, ods_onnx_like(c, x, factor));
}

OdsValue *ods_onnx_at_least(OdsCreate *c, OdsValue *x, OdsValue *low)
{
    return ods_math_select(c, ods_math_lt(c, x, low), low, x);
}

OdsValue *ods_onnx_at_most(OdsCreate *c, OdsValue *x, OdsValue *high)
{
    return ods_math_select(c, ods_math_gt(c, x, high), high, x);
}

/* Approximations */

enum { F32_FRACTION_BITS = 23, F32_EXPONENT_BIAS = 127 };

static bool is_f32(const OdsValue *x)
{
    return ods_type_float_format(ods_type_element_or_self(ods_value_type(x))) == ODS_F32;
}

static OdsValue *clamp(OdsCreate *c, OdsValue *x, double low, double high)
{
    x = ods_onnx_at_least(c, x, ods_onnx_like(c, x, low));
    return ods_onnx_at_most(c, x, ods_onnx_like(c, x, high));
}

/* The constant term comes first. */
static OdsValue *polynomial(OdsCreate *c, OdsValue *x, const double *coefficients, size_t count)
{
    OdsValue *sum = ods_onnx_like(c, x, coefficients[--count]);
    while (count--)
        sum = ods_onnx_plus(c, ods_math_mul(c, sum, x), coefficients[count]);
    return sum;
}

/* e^x as 2^exponent * (1 + excess) */
typedef struct {
    OdsValue *exponent, *excess;
} Power;

/* With x = n ln 2 + r, r is so small that a few terms of Taylor's series give e^r - 1. */
static Power split_power(OdsCreate *c, OdsValue *x)
{
    static const double taylor[] = {1, 1. / 2, 1. / 6, 1. / 24, 1. / 120, 1. / 720, 1. / 5040};
    const double rounder = 0x1.8p23; /* added to a number, it leaves that rounded in its low bits */
    const double short_ln2 = 0x0.B17p0; /* so short that its multiples are exact */
    const OdsType *i32 = ods_integer_type(ods_create_context(c), 32);

    OdsValue *shifted = ods_onnx_plus(c, ods_onnx_times(c, x, M_LOG2E), rounder);
    OdsValue *n = ods_onnx_plus(c, shifted, -rounder);
    OdsValue *r = ods_math_sub(c, x, ods_onnx_times(c, n, short_ln2));
    r = ods_math_sub(c, r, ods_onnx_times(c, n, M_LN2 - short_ln2));
    OdsValue *excess = ods_math_mul(c, r, polynomial(c, r, taylor, ODS_COUNT(taylor)));
    OdsValue *origin = ods_math_bitcast(c, i32, ods_onnx_like(c, x, rounder));
    return (Power){ods_math_sub(c, ods_math_bitcast(c, i32, shifted), origin), excess};
}

static OdsValue *two_to_the(OdsCreate *c, OdsValue *exponent)
{
    OdsValue *field = ods_onnx_plus(c, exponent, F32_EXPONENT_BIAS);
    OdsValue *bits = ods_math_shl(c, field, ods_onnx_like(c, field, F32_FRACTION_BITS));
    return ods_math_bitcast(c, ods_float_type(ods_create_context(c), ODS_F32), bits);
}

/* Beyond the clamp it is 0 or infinite. Near there, only half the exponent fits an f32. */
OdsValue *ods_onnx_exp(OdsCreate *c, OdsValue *x)
{
    if (!is_f32(x))
        return ods_math_exp(c, x);
    Power power = split_power(c, clamp(c, x, -104, 89));
    OdsValue *half = ods_math_shr(c, power.exponent, ods_onnx_like(c, power.exponent, 1));
    OdsValue *y = ods_onnx_plus(c, power.excess, 1);
    y = ods_math_mul(c, y, two_to_the(c, half));
    return ods_math_mul(c, y, two_to_the(c, ods_math_sub(c, power.exponent, half)));
}

/* m / (m + 2), where m = e^2x - 1 is found without cancelling digits near 0. */
OdsValue *ods_onnx_tanh(OdsCreate *c, OdsValue *x)
{
    if (!is_f32(x))
        return ods_math_tanh(c, x);
    Power power = split_power(c, ods_onnx_times(c, clamp(c, x, -10, 10), 2));
    OdsValue *scale = two_to_the(c, power.exponent);
    OdsValue *m = ods_math_mul(c, scale, power.excess);
    m = ods_math_add(c, m, ods_onnx_plus(c, scale, -1));
    return ods_math_copysign(c, ods_math_div(c, m, ods_onnx_plus(c, m, 2)), x);
}

/* tanh(x * P(x^2)), with the P of degree 6 whose greatest relative error up to 4 is least. */
OdsValue *ods_onnx_erf(OdsCreate *c, OdsValue *x)
{
    static const double fit[] = {1.12837927,    0.102769056,    -1.91830619e-4, -6.19784804e-4,
                                 8.76373775e-5, -5.66848315e-6, 1.41852623e-7};
    if (!is_f32(x))
        return ods_math_erf(c, x);
    x = clamp(c, x, -4, 4);
    OdsValue *p = polynomial(c, ods_math_mul(c, x, x), fit, ODS_COUNT(fit));
    return ods_onnx_tanh(c, ods_math_mul(c, x, p));
}
