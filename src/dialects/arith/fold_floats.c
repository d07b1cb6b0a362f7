/* Folding of arith's floating-point arithmetic. */
#include "dialects/common/floats.h"
#include "ods/dialects/arith-dialect.h"

static double add(double x, double y)
{
    return x + y;
}

static double subtract(double x, double y)
{
    return x - y;
}

static double multiply(double x, double y)
{
    return x * y;
}

static double divide(double x, double y)
{
    return x / y;
}

static bool is_below(double x, double y)
{
    return x < y || (x == y && signbit(x));
}

static double maximum(double x, double y)
{
    return isunordered(x, y) ? x + y : is_below(x, y) ? y : x;
}

static double minimum(double x, double y)
{
    return isunordered(x, y) ? x + y : is_below(x, y) ? x : y;
}

static double maximum_number(double x, double y)
{
    return isnan(x) || is_below(x, y) ? y : x;
}

static double minimum_number(double x, double y)
{
    return isnan(x) || is_below(y, x) ? y : x;
}

typedef struct {
    const OdsOpInfo *info;
    double (*compute)(double x, double y);
    double neutral;     /* the y for which x op y is x */
    bool is_idempotent; /* x op x is x */
} Laws;

static const Laws all_laws[] = {
    {&ods_arith_addf_info, add, -0.0, false},
    {&ods_arith_subf_info, subtract, 0.0, false},
    {&ods_arith_mulf_info, multiply, 1.0, false},
    {&ods_arith_divf_info, divide, 1.0, false},
    {&ods_arith_maximumf_info, maximum, -INFINITY, true},
    {&ods_arith_minimumf_info, minimum, INFINITY, true},
    {&ods_arith_maxnumf_info, maximum_number, NAN, true},
    {&ods_arith_minnumf_info, minimum_number, NAN, true},
    {&ods_arith_remf_info, fmod, 0.0, false}, /* which has no neutral value */
};

static const OdsAttr *compute(const void *data, const OdsAttr *const *operands, const OdsType *type)
{
    const Laws *laws = data;
    double x = ods_float_value(operands[0]), y = ods_float_value(operands[1]);
    double result = laws->compute(x, y);
    /* Which NaN comes out is the machine's choice, so it is made here. */
    if (isnan(result) && isunordered(x, y))
        return operands[isnan(x) ? 0 : 1];
    return ods_rounded_float(type, isnan(result) ? NAN : result);
}

static bool is_neutral(const Laws *laws, double y)
{
    if (isnan(laws->neutral))
        return isnan(y);
    return laws->compute != fmod && y == laws->neutral && !signbit(y) == !signbit(laws->neutral);
}

static bool zero_absorbs(OdsOp *op)
{
    const unsigned needed = ODS_ARITH_FAST_MATH_FLAGS_NNAN | ODS_ARITH_FAST_MATH_FLAGS_NSZ;
    OdsArithMulFOp product = ods_arith_mulf_cast(op);
    return product.base && (ods_arith_mulf_get_fastmath(product) & needed) == needed;
}

bool ods_arith_fold_floats(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    const Laws *laws = all_laws;
    while (!ods_op_is(op, laws->info))
        laws++;
    const OdsType *type = ods_op_result_type(op, 0);
    OdsValue *x = ods_op_operand(op, 0), *y = ods_op_operand(op, 1);
    double right = 0;
    bool is_known = ods_uniform_double(constants.data[1], &right);
    if ((x == y && laws->is_idempotent) || (is_known && is_neutral(laws, right)))
        return ods_fold_to_value(results, x);
    if (is_known && right == 0 && zero_absorbs(op))
        return ods_fold_to_value(results, y);
    return ods_fits_double(type) &&
           ods_fold_to_constant(results, ods_map_elements(constants, type, compute, laws));
}

static const OdsAttr *negate(const void *data, const OdsAttr *const *operands, const OdsType *type)
{
    (void)data;
    double x = ods_float_value(operands[0]);
    /* A signalling NaN would come back quiet. */
    return isnan(x) ? NULL : ods_rounded_float(type, -x);
}

bool ods_arith_negf_fold(OdsArithNegFOp op, OdsAttrs constants, OdsFolded *results)
{
    const OdsType *type = ods_op_result_type(op.base, 0);
    return ods_fits_double(type) &&
           ods_fold_to_constant(results, ods_map_elements(constants, type, negate, NULL));
}
