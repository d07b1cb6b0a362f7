/* Folding of arith's integer arithmetic, and when its divisions may run early. */
#include "dialects/common/integers.h"
#include "ods/dialects/arith-dialect.h"

typedef enum { TWINS_UNKNOWN, TWINS_CANCEL, TWINS_MERGE } Twins;

/* The laws of x op y. The driver has moved a commutative op's constant to the right. */
typedef struct {
    const OdsOpInfo *info;
    OdsIntegerRule rule;
    OdsLandmark neutral;      /* the y that leaves x */
    OdsLandmark absorbing;    /* the y that is the result */
    Twins twins;              /* what x op x is: zero, or x */
    const OdsOpInfo *inverse; /* (x inverse y) op y is x */
} Laws;

enum { UNSIGNED, SIGNED };

static const Laws all_laws[] = {
    {&ods_arith_addi_info, {ODS_INT_ADD, UNSIGNED}, ODS_ZERO, .inverse = &ods_arith_subi_info},
    {&ods_arith_muli_info, {ODS_INT_MULTIPLY, UNSIGNED}, ODS_ONE, .absorbing = ODS_ZERO},
    {&ods_arith_subi_info,
     {ODS_INT_SUBTRACT, UNSIGNED},
     ODS_ZERO,
     .twins = TWINS_CANCEL,
     .inverse = &ods_arith_addi_info},
    {&ods_arith_xori_info,
     {ODS_INT_XOR, UNSIGNED},
     ODS_ZERO,
     .twins = TWINS_CANCEL,
     .inverse = &ods_arith_xori_info},
    {&ods_arith_andi_info, {ODS_INT_AND, UNSIGNED}, ODS_ALL_ONES, ODS_ZERO, .twins = TWINS_MERGE},
    {&ods_arith_ori_info, {ODS_INT_OR, UNSIGNED}, ODS_ZERO, ODS_ALL_ONES, .twins = TWINS_MERGE},
    {&ods_arith_shli_info, {ODS_INT_SHIFT_LEFT, UNSIGNED}, .neutral = ODS_ZERO},
    {&ods_arith_shrui_info, {ODS_INT_SHIFT_RIGHT, UNSIGNED}, .neutral = ODS_ZERO},
    {&ods_arith_shrsi_info, {ODS_INT_SHIFT_RIGHT, SIGNED}, .neutral = ODS_ZERO},
    {&ods_arith_divui_info, {ODS_INT_DIVIDE, UNSIGNED}, .neutral = ODS_ONE},
    {&ods_arith_divsi_info, {ODS_INT_DIVIDE, SIGNED}, .neutral = ODS_ONE},
    {&ods_arith_ceildivui_info, {ODS_INT_DIVIDE_UP, UNSIGNED}, .neutral = ODS_ONE},
    {&ods_arith_ceildivsi_info, {ODS_INT_DIVIDE_UP, SIGNED}, .neutral = ODS_ONE},
    {&ods_arith_floordivsi_info, {ODS_INT_DIVIDE_DOWN, SIGNED}, .neutral = ODS_ONE},
    {&ods_arith_remui_info, {ODS_INT_REMAINDER, UNSIGNED}, .twins = TWINS_CANCEL},
    {&ods_arith_remsi_info, {ODS_INT_REMAINDER, SIGNED}, .twins = TWINS_CANCEL},
    {&ods_arith_minui_info, {ODS_INT_MIN, UNSIGNED}, ODS_ALL_ONES, ODS_ZERO, .twins = TWINS_MERGE},
    {&ods_arith_maxui_info, {ODS_INT_MAX, UNSIGNED}, ODS_ZERO, ODS_ALL_ONES, .twins = TWINS_MERGE},
    {&ods_arith_minsi_info,
     {ODS_INT_MIN, SIGNED},
     ODS_SIGNED_MAX,
     ODS_SIGNED_MIN,
     .twins = TWINS_MERGE},
    {&ods_arith_maxsi_info,
     {ODS_INT_MAX, SIGNED},
     ODS_SIGNED_MIN,
     ODS_SIGNED_MAX,
     .twins = TWINS_MERGE},
};

static const Laws *laws_of(const OdsOp *op)
{
    const OdsOpInfo *info = ods_op_info(op);
    const Laws *laws = all_laws;
    while (laws->info != info)
        laws++;
    return laws;
}

/* The x of a value that is `x op y`, or `y op x` if the op commutes; otherwise NULL. */
static OdsValue *other_operand(const OdsValue *value, const OdsOpInfo *info, const OdsValue *y)
{
    const OdsOp *op = ods_value_defining_op(value);
    if (!info || !ods_op_is(op, info))
        return NULL;
    OdsValues operands = ods_op_operands(op);
    if (operands.data[1] == y)
        return operands.data[0];
    return operands.data[0] == y && (info->traits & ODS_TRAIT_COMMUTATIVE) ? operands.data[1]
                                                                           : NULL;
}

/* For `inner op y`: what is left if op undoes, or repeats, what y did to inner. */
static OdsValue *simplify_nested(const Laws *laws, OdsValue *inner, const OdsValue *y)
{
    if (laws->twins == TWINS_MERGE)
        return other_operand(inner, laws->info, y) ? inner : NULL;
    if (laws->rule.operation != ODS_INT_DIVIDE)
        return other_operand(inner, laws->inverse, y);
    OdsArithMulIOp product = ods_arith_muli_cast(ods_value_defining_op(inner));
    unsigned no_wrap = laws->rule.is_signed ? ODS_ARITH_INTEGER_OVERFLOW_FLAGS_NSW
                                            : ODS_ARITH_INTEGER_OVERFLOW_FLAGS_NUW;
    bool is_exact = product.base && (ods_arith_muli_get_overflow_flags(product) & no_wrap);
    return is_exact ? other_operand(inner, &ods_arith_muli_info, y) : NULL;
}

bool ods_arith_fold_integers(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    const Laws *laws = laws_of(op);
    const OdsType *type = ods_op_result_type(op, 0);
    const OdsAttr *right = constants.data[1];
    OdsValue *x = ods_op_operand(op, 0), *y = ods_op_operand(op, 1);
    /* Shapes need only be compatible, and then an operand cannot stand for the result. */
    if (ods_value_type(x) != type || ods_value_type(y) != type)
        return false;
    if ((constants.data[0] || right) &&
        ods_fold_to_constant(results,
                             ods_map_elements(constants, type, ods_compute_integer, &laws->rule)))
        return true;
    if (ods_integer_is(right, laws->neutral) || (x == y && laws->twins == TWINS_MERGE))
        return ods_fold_to_value(results, x);
    if (ods_integer_is(right, laws->absorbing))
        return ods_fold_to_value(results, y);
    if ((x == y && laws->twins == TWINS_CANCEL) ||
        (laws->rule.operation == ODS_INT_REMAINDER && ods_integer_is(right, ODS_ONE)))
        return ods_fold_to_constant(results, ods_uniform_integer(type, 0));
    return ods_fold_to_value(results, simplify_nested(laws, x, y)) ||
           ((laws->info->traits & ODS_TRAIT_COMMUTATIVE) &&
            ods_fold_to_value(results, simplify_nested(laws, y, x)));
}

bool ods_arith_fold_extended(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    bool is_sum = ods_op_is(op, &ods_arith_addui_extended_info);
    bool is_signed = ods_op_is(op, &ods_arith_mulsi_extended_info);
    const OdsIntegerRule low = {is_sum ? ODS_INT_ADD : ODS_INT_MULTIPLY, is_signed};
    const OdsIntegerRule high = {is_sum ? ODS_INT_CARRY : ODS_INT_HIGH_PRODUCT, is_signed};
    const OdsType *high_type = ods_op_result_type(op, 1);

    bool by_zero = ods_integer_is(constants.data[1], ODS_ZERO);
    bool by_one = !is_sum && !is_signed && ods_integer_is(constants.data[1], ODS_ONE);
    if (by_zero || by_one)
        return ods_fold_to_constant(&results[1], ods_uniform_integer(high_type, 0)) &&
               ods_fold_to_value(&results[0], ods_op_operand(op, by_zero && !is_sum));
    return ods_fold_to_constant(
               &results[1], ods_map_elements(constants, high_type, ods_compute_integer, &high)) &&
           ods_fold_to_constant(&results[0], ods_map_elements(constants, ods_op_result_type(op, 0),
                                                              ods_compute_integer, &low));
}

static bool cannot_trap(const OdsOp *division)
{
    const OdsAttr *divisor = ods_uniform_number(ods_value_constant(ods_op_operand(division, 1)));
    return divisor && !ods_integer_is(divisor, ODS_ZERO) &&
           !(laws_of(division)->rule.is_signed && ods_integer_is(divisor, ODS_ALL_ONES));
}

#define SPECULATABLE_UNLESS_IT_TRAPS(name, Op)                                                     \
    bool ods_arith_##name##_impl_is_speculatable(Op op)                                            \
    {                                                                                              \
        return cannot_trap(op.base);                                                               \
    }

SPECULATABLE_UNLESS_IT_TRAPS(divui, OdsArithDivUIOp)
SPECULATABLE_UNLESS_IT_TRAPS(divsi, OdsArithDivSIOp)
SPECULATABLE_UNLESS_IT_TRAPS(ceildivui, OdsArithCeilDivUIOp)
SPECULATABLE_UNLESS_IT_TRAPS(ceildivsi, OdsArithCeilDivSIOp)
SPECULATABLE_UNLESS_IT_TRAPS(floordivsi, OdsArithFloorDivSIOp)
SPECULATABLE_UNLESS_IT_TRAPS(remui, OdsArithRemUIOp)
SPECULATABLE_UNLESS_IT_TRAPS(remsi, OdsArithRemSIOp)
