/* Folding of the math dialect. */
#include "dialects/common/floats.h"
#include "dialects/common/integers.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/math-dialect.h"

OdsOp *ods_math_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    return ods_arith_materialize_constant(b, value, type);
}

/* Each op is computed by the function that its lowering calls, so folding changes no result:
 * floats of up to 32 bits go through the `float` one. */
typedef struct {
    const OdsOpInfo *info;
    double (*unary)(double);
    float (*unary_narrow)(float);
    double (*binary)(double, double);
    float (*binary_narrow)(float, float);
} Function;

#define UNARY(op, name)                                                                            \
    {                                                                                              \
        &ods_math_##op##_info, name, name##f, NULL, NULL                                           \
    }
#define BINARY(op, name)                                                                           \
    {                                                                                              \
        &ods_math_##op##_info, NULL, NULL, name, name##f                                           \
    }

static const Function functions[] = {
    UNARY(absf, fabs),
    UNARY(sqrt, sqrt),
    UNARY(cbrt, cbrt),
    UNARY(exp, exp),
    UNARY(exp2, exp2),
    UNARY(expm1, expm1),
    UNARY(log, log),
    UNARY(log2, log2),
    UNARY(log10, log10),
    UNARY(log1p, log1p),
    UNARY(erf, erf),
    UNARY(erfc, erfc),
    UNARY(sin, sin),
    UNARY(cos, cos),
    UNARY(tan, tan),
    UNARY(asin, asin),
    UNARY(acos, acos),
    UNARY(atan, atan),
    UNARY(sinh, sinh),
    UNARY(cosh, cosh),
    UNARY(tanh, tanh),
    UNARY(asinh, asinh),
    UNARY(acosh, acosh),
    UNARY(atanh, atanh),
    UNARY(floor, floor),
    UNARY(ceil, ceil),
    UNARY(trunc, trunc),
    UNARY(round, round),
    UNARY(roundeven, nearbyint),
    BINARY(powf, pow),
    BINARY(atan2, atan2),
    BINARY(copysign, copysign),
};

static const OdsAttr *call(const void *data, const OdsAttr *const *operands, const OdsType *type)
{
    const Function *f = data;
    double x = ods_float_value(operands[0]), y = ods_float_value(operands[1]), result = 0;
    if (ods_type_float_format(type) == ODS_F64)
        result = f->unary ? f->unary(x) : f->binary(x, y);
    else
        result = f->unary ? f->unary_narrow((float)x) : f->binary_narrow((float)x, (float)y);
    /* Which NaN a function gives depends on the machine that runs it. */
    return isnan(result) ? NULL : ods_rounded_float(type, result);
}

bool ods_math_fold_function(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    const Function *function = functions;
    while (!ods_op_is(op, function->info))
        function++;
    const OdsType *type = ods_op_result_type(op, 0);
    return ods_fits_double(type) &&
           ods_fold_to_constant(results, ods_map_elements(constants, type, call, function));
}

static const OdsAttr *classify(const void *data, const OdsAttr *const *operands,
                               const OdsType *type)
{
    const OdsOpInfo *info = data;
    double x = 0;
    if (!ods_uniform_double(operands[0], &x))
        return NULL;
    if (info == &ods_math_isnan_info)
        return ods_integer_attr(type, isnan(x) != 0);
    if (info == &ods_math_isinf_info)
        return ods_integer_attr(type, isinf(x) != 0);
    if (info == &ods_math_isfinite_info)
        return ods_integer_attr(type, isfinite(x) != 0);
    const OdsAttr *least = ods_least_normal(ods_attr_type(operands[0]));
    return least ? ods_integer_attr(type, isfinite(x) && fabs(x) >= ods_float_value(least)) : NULL;
}

bool ods_math_fold_class(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    return ods_fold_to_constant(
        results, ods_map_elements(constants, ods_op_result_type(op, 0), classify, ods_op_info(op)));
}

static const struct {
    const OdsOpInfo *info;
    OdsIntegerRule rule;
} integer_functions[] = {
    {&ods_math_absi_info, {ODS_INT_ABS, .is_signed = true}},
    {&ods_math_ipowi_info, {ODS_INT_POWER, .is_signed = true}},
    {&ods_math_ctpop_info, {ODS_INT_COUNT_ONES, .is_signed = false}},
    {&ods_math_ctlz_info, {ODS_INT_LEADING_ZEROS, .is_signed = false}},
    {&ods_math_cttz_info, {ODS_INT_TRAILING_ZEROS, .is_signed = false}},
};

bool ods_math_fold_integers(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    size_t i = 0;
    while (!ods_op_is(op, integer_functions[i].info))
        i++;
    return ods_fold_to_constant(results,
                                ods_map_elements(constants, ods_op_result_type(op, 0),
                                                 ods_compute_integer, &integer_functions[i].rule));
}
