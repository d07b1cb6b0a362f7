/* Operators that work on each element by itself. */
#include <math.h>

#include "passes/onnx/formulas.h"
#include "passes/onnx/sweep.h"

typedef OdsValue *Unary(OdsCreate *c, OdsValue *x);
typedef OdsValue *Binary(OdsCreate *c, OdsValue *x, OdsValue *y);

/* Formulas */

static OdsValue *identity(OdsCreate *c, OdsValue *x)
{
    (void)c;
    return x;
}

static OdsValue *relu(OdsCreate *c, OdsValue *x)
{
    return ods_onnx_at_least(c, x, ods_onnx_like(c, x, 0));
}

static OdsValue *sign(OdsCreate *c, OdsValue *x)
{
    OdsValue *zero = ods_onnx_like(c, x, 0), *one = ods_onnx_like(c, x, 1);
    OdsValue *unless_positive =
        ods_math_select(c, ods_math_lt(c, x, zero), ods_math_neg(c, one), x);
    return ods_math_select(c, ods_math_gt(c, x, zero), one, unless_positive);
}

static OdsValue *reciprocal(OdsCreate *c, OdsValue *x)
{
    return ods_math_div(c, ods_onnx_like(c, x, 1), x);
}

static OdsValue *sigmoid(OdsCreate *c, OdsValue *x)
{
    return reciprocal(c, ods_onnx_plus(c, ods_onnx_exp(c, ods_math_neg(c, x)), 1));
}

/* x/2 * (1 + erf(x / sqrt(2))) */
static OdsValue *exact_gelu(OdsCreate *c, OdsValue *x)
{
    OdsValue *gate = ods_onnx_plus(c, ods_onnx_erf(c, ods_onnx_times(c, x, M_SQRT1_2)), 1);
    return ods_math_mul(c, ods_onnx_times(c, x, 0.5), gate);
}

/* x/2 * (1 + tanh(sqrt(2/pi) * (x + 0.044715 x^3))) */
static OdsValue *tanh_gelu(OdsCreate *c, OdsValue *x)
{
    OdsValue *cube = ods_math_mul(c, ods_math_mul(c, x, x), x);
    OdsValue *cubic = ods_math_add(c, x, ods_onnx_times(c, cube, 0.044715));
    OdsValue *gate =
        ods_onnx_plus(c, ods_onnx_tanh(c, ods_onnx_times(c, cubic, M_2_SQRTPI * M_SQRT1_2)), 1);
    return ods_math_mul(c, ods_onnx_times(c, x, 0.5), gate);
}

static bool is_float(const OdsValue *x)
{
    return ods_type_is(ods_type_element_or_self(ods_value_type(x)), ODS_TYPE_FLOAT);
}

/* Processors trap on an integer over 0, and on the least one over -1. Multiplying by those divisors
 * instead gives what NumPy does. */
static OdsValue *divide(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    if (is_float(x))
        return ods_math_div(c, x, y);
    OdsValue *one = ods_onnx_like(c, y, 1);
    OdsValue *may_trap = ods_math_eq(c, y, ods_onnx_like(c, y, 0));
    if (!ods_type_is_unsigned(ods_type_element_or_self(ods_value_type(y)), ODS_ANY_WIDTH))
        may_trap = ods_math_or(c, may_trap, ods_math_eq(c, y, ods_onnx_like(c, y, -1)));
    OdsValue *quotient = ods_math_div(c, x, ods_math_select(c, may_trap, one, y));
    return ods_math_select(c, may_trap, ods_math_mul(c, x, y), quotient);
}

/* The exponent may be of any type. An integer is raised in f64 or i64, to hold both. */
static OdsValue *power(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    OdsContext *ctx = ods_create_context(c);
    const OdsType *type = is_float(x)   ? ods_type_element_or_self(ods_value_type(x))
                          : is_float(y) ? ods_float_type(ctx, ODS_F64)
                                        : ods_integer_type(ctx, 64);
    x = ods_math_cast(c, type, x);
    return ods_math_pow(c, x, ods_math_cast(c, type, y));
}

/* Lowerings */

static OdsOnnxSweep map_operands(const OdsOnnxLowering *l)
{
    return ods_onnx_map(l, ods_onnx_result(l, 0), ods_onnx_operands(l));
}

static void apply(const OdsOnnxLowering *l, Unary *formula)
{
    for (OdsOnnxSweep s = map_operands(l); ods_onnx_next(&s);)
        s.y = formula(l->c, s.x[0]);
}

static void lower_unary(const OdsOnnxLowering *l)
{
    apply(l, *(Unary *const *)l->data);
}

/* Min, Max and Sum take any number of operands. */
static void lower_binary(const OdsOnnxLowering *l)
{
    Binary *formula = *(Binary *const *)l->data;
    for (OdsOnnxSweep s = map_operands(l); ods_onnx_next(&s);) {
        s.y = s.x[0];
        for (size_t i = 1; i < l->operands.count; i++)
            s.y = formula(l->c, s.y, s.x[i]);
    }
}

static void lower_gelu(const OdsOnnxLowering *l)
{
    OdsStr how = ods_onnx_gelu_get_approximate(ods_onnx_gelu_cast(l->op));
    apply(l, ods_str_is(how, "tanh") ? tanh_gelu : exact_gelu);
}

static void lower_leaky_relu(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    double alpha = ods_onnx_leaky_relu_get_alpha(ods_onnx_leaky_relu_cast(l->op));
    for (OdsOnnxSweep s = map_operands(l); ods_onnx_next(&s);) {
        OdsValue *x = s.x[0], *is_negative = ods_math_lt(c, x, ods_onnx_like(c, x, 0));
        s.y = ods_math_select(c, is_negative, ods_onnx_times(c, x, alpha), x);
    }
}

static void lower_where(const OdsOnnxLowering *l)
{
    for (OdsOnnxSweep s = map_operands(l); ods_onnx_next(&s);)
        s.y = ods_math_select(l->c, s.x[0], s.x[1], s.x[2]);
}

static void lower_clip(const OdsOnnxLowering *l)
{
    OdsOnnxArray low = ods_onnx_scalar_operand(l, 1), high = ods_onnx_scalar_operand(l, 2);
    OdsOnnxArray x = ods_onnx_operand(l, 0), y = ods_onnx_result(l, 0);
    for (OdsOnnxSweep s = ods_onnx_map(l, y, ODS_ARRAYS(x, low, high)); ods_onnx_next(&s);) {
        s.y = low.memref ? ods_onnx_at_least(l->c, s.x[0], s.x[1]) : s.x[0];
        s.y = high.memref ? ods_onnx_at_most(l->c, s.y, s.x[2]) : s.y;
    }
}

static void lower_expand(const OdsOnnxLowering *l)
{
    OdsOnnxArray result = ods_onnx_result(l, 0);
    OdsIndexes wanted = ods_onnx_list(l, 1);
    for (size_t i = 0; i < wanted.count; i++)
        ods_onnx_require_broadcast(l, wanted.data[i],
                                   result.dims.data[result.dims.count - wanted.count + i]);
    ods_onnx_assign(l, result, ods_onnx_operand(l, 0));
}

/* clang-format off */
#define UNARY(op, formula) {&ods_onnx_##op##_info, lower_unary, &(Unary *const){formula}}
#define BINARY(op, formula) {&ods_onnx_##op##_info, lower_binary, &(Binary *const){formula}}
/* clang-format on */

const OdsOnnxRule ods_onnx_elementwise_rules[] = {
    UNARY(abs, ods_math_abs),
    UNARY(cast, identity), /* the sweep converts what it stores */
    UNARY(ceil, ods_math_ceil),
    UNARY(cos, ods_math_cos),
    UNARY(erf, ods_onnx_erf),
    UNARY(exp, ods_onnx_exp),
    UNARY(floor, ods_math_floor),
    UNARY(log, ods_math_log),
    UNARY(neg, ods_math_neg),
    UNARY(not, ods_math_not),
    UNARY(reciprocal, reciprocal),
    UNARY(relu, relu),
    UNARY(round, ods_math_round_even),
    UNARY(sigmoid, sigmoid),
    UNARY(sign, sign),
    UNARY(sin, ods_math_sin),
    UNARY(sqrt, ods_math_sqrt),
    UNARY(tanh, ods_onnx_tanh),

    BINARY(add, ods_math_add),
    BINARY(and, ods_math_and),
    BINARY(div, divide),
    BINARY(equal, ods_math_eq),
    BINARY(greater, ods_math_gt),
    BINARY(greater_or_equal, ods_math_ge),
    BINARY(less, ods_math_lt),
    BINARY(less_or_equal, ods_math_le),
    BINARY(max, ods_math_max),
    BINARY(min, ods_math_min),
    BINARY(mul, ods_math_mul),
    BINARY(or, ods_math_or),
    BINARY(pow, power),
    BINARY(sub, ods_math_sub),
    BINARY(sum, ods_math_add),
    BINARY(xor, ods_math_xor),

    {.info = &ods_onnx_clip_info, .lower = lower_clip},
    {.info = &ods_onnx_expand_info, .lower = lower_expand},
    {.info = &ods_onnx_gelu_info, .lower = lower_gelu},
    {.info = &ods_onnx_leaky_relu_info, .lower = lower_leaky_relu},
    {.info = &ods_onnx_where_info, .lower = lower_where},
    {0},
};
