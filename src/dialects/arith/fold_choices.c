/* Folding of comparisons and of arith.select. */
#include "dialects/common/floats.h"
#include "dialects/common/integers.h"
#include "ods/dialects/arith-dialect.h"

/* A predicate is the set of outcomes for which it holds. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8, SIGNED = 16 };

static const unsigned integer_predicates[] = {
    [ODS_ARITH_CMP_I_PREDICATE_EQ] = EQUAL,
    [ODS_ARITH_CMP_I_PREDICATE_NE] = LESS | GREATER,
    [ODS_ARITH_CMP_I_PREDICATE_SLT] = SIGNED | LESS,
    [ODS_ARITH_CMP_I_PREDICATE_SLE] = SIGNED | LESS | EQUAL,
    [ODS_ARITH_CMP_I_PREDICATE_SGT] = SIGNED | GREATER,
    [ODS_ARITH_CMP_I_PREDICATE_SGE] = SIGNED | GREATER | EQUAL,
    [ODS_ARITH_CMP_I_PREDICATE_ULT] = LESS,
    [ODS_ARITH_CMP_I_PREDICATE_ULE] = LESS | EQUAL,
    [ODS_ARITH_CMP_I_PREDICATE_UGT] = GREATER,
    [ODS_ARITH_CMP_I_PREDICATE_UGE] = GREATER | EQUAL,
};

static const unsigned float_predicates[] = {
    [ODS_ARITH_CMP_F_PREDICATE_ALWAYS_FALSE] = 0,
    [ODS_ARITH_CMP_F_PREDICATE_OEQ] = EQUAL,
    [ODS_ARITH_CMP_F_PREDICATE_OGT] = GREATER,
    [ODS_ARITH_CMP_F_PREDICATE_OGE] = GREATER | EQUAL,
    [ODS_ARITH_CMP_F_PREDICATE_OLT] = LESS,
    [ODS_ARITH_CMP_F_PREDICATE_OLE] = LESS | EQUAL,
    [ODS_ARITH_CMP_F_PREDICATE_ONE] = LESS | GREATER,
    [ODS_ARITH_CMP_F_PREDICATE_ORD] = LESS | EQUAL | GREATER,
    [ODS_ARITH_CMP_F_PREDICATE_UEQ] = UNORDERED | EQUAL,
    [ODS_ARITH_CMP_F_PREDICATE_UGT] = UNORDERED | GREATER,
    [ODS_ARITH_CMP_F_PREDICATE_UGE] = UNORDERED | GREATER | EQUAL,
    [ODS_ARITH_CMP_F_PREDICATE_ULT] = UNORDERED | LESS,
    [ODS_ARITH_CMP_F_PREDICATE_ULE] = UNORDERED | LESS | EQUAL,
    [ODS_ARITH_CMP_F_PREDICATE_UNE] = UNORDERED | LESS | GREATER,
    [ODS_ARITH_CMP_F_PREDICATE_UNO] = UNORDERED,
    [ODS_ARITH_CMP_F_PREDICATE_ALWAYS_TRUE] = UNORDERED | LESS | EQUAL | GREATER,
};

/* The place in a table of a predicate that it has. */
static unsigned find_predicate(const unsigned *predicates, unsigned outcomes)
{
    unsigned index = 0;
    while (predicates[index] != outcomes)
        index++;
    return index;
}

/* Folds if the predicate holds for all the possible outcomes, or for none. */
static bool decide(const OdsOp *op, unsigned predicate, unsigned possible, OdsFolded *results)
{
    unsigned holding = predicate & possible;
    return (!holding || holding == possible) &&
           ods_fold_to_constant(results,
                                ods_uniform_integer(ods_op_result_type(op, 0), holding != 0));
}

static const OdsAttr *compare_integers(const void *data, const OdsAttr *const *operands,
                                       const OdsType *type)
{
    unsigned predicate = *(const unsigned *)data;
    int order = ods_compare_integers(operands[0], operands[1], predicate & SIGNED);
    return ods_integer_attr(type, !!(predicate & (order < 0 ? LESS : order ? GREATER : EQUAL)));
}

/* The b of a value that widens the boolean b. */
static OdsValue *widened_bool(const OdsValue *value, const OdsType *type)
{
    const OdsOp *op = ods_value_defining_op(value);
    bool widens = ods_op_is(op, &ods_arith_extui_info) || ods_op_is(op, &ods_arith_extsi_info);
    return widens && ods_op_operand_type(op, 0) == type ? ods_op_operand(op, 0) : NULL;
}

static bool swap_sides(OdsArithCmpIOp op, unsigned predicate)
{
    OdsValue *lhs = ods_arith_cmpi_get_lhs(op), *rhs = ods_arith_cmpi_get_rhs(op);
    if (!(predicate & LESS) != !(predicate & GREATER))
        predicate ^= LESS | GREATER;
    ods_arith_cmpi_set_predicate(op, find_predicate(integer_predicates, predicate));
    ods_op_set_operand(op.base, 0, rhs);
    ods_op_set_operand(op.base, 1, lhs);
    return true;
}

bool ods_arith_cmpi_fold(OdsArithCmpIOp op, OdsAttrs constants, OdsFolded *results)
{
    unsigned predicate = integer_predicates[ods_arith_cmpi_get_predicate(op)];
    const OdsType *type = ods_op_result_type(op.base, 0);
    const OdsAttr *right = constants.data[1];
    OdsValue *lhs = ods_arith_cmpi_get_lhs(op);
    if (ods_fold_to_constant(results,
                             ods_map_elements(constants, type, compare_integers, &predicate)))
        return true;
    if (lhs == ods_arith_cmpi_get_rhs(op))
        return decide(op.base, predicate, EQUAL, results);
    if (constants.data[0] && !right)
        return swap_sides(op, predicate);

    bool asks_if_set = predicate == (LESS | GREATER) && ods_integer_is(right, ODS_ZERO);
    bool asks_if_true = predicate == EQUAL && ods_integer_is(right, ODS_ONE);
    if ((asks_if_set || asks_if_true) && ods_value_type(lhs) == type)
        return ods_fold_to_value(results, lhs);
    if (asks_if_set)
        return ods_fold_to_value(results, widened_bool(lhs, type));
    if (ods_integer_is(right, predicate & SIGNED ? ODS_SIGNED_MIN : ODS_ZERO))
        return decide(op.base, predicate, GREATER | EQUAL, results);
    return ods_integer_is(right, predicate & SIGNED ? ODS_SIGNED_MAX : ODS_ALL_ONES) &&
           decide(op.base, predicate, LESS | EQUAL, results);
}

static const OdsAttr *compare_floats(const void *data, const OdsAttr *const *operands,
                                     const OdsType *type)
{
    double x = 0, y = 0;
    if (!ods_uniform_double(operands[0], &x) || !ods_uniform_double(operands[1], &y))
        return NULL;
    unsigned outcome = x < y ? LESS : x > y ? GREATER : x == y ? EQUAL : UNORDERED;
    return ods_integer_attr(type, !!(*(const unsigned *)data & outcome));
}

bool ods_arith_cmpf_fold(OdsArithCmpFOp op, OdsAttrs constants, OdsFolded *results)
{
    unsigned predicate = float_predicates[ods_arith_cmpf_get_predicate(op)];
    unsigned possible = UNORDERED | LESS | EQUAL | GREATER;
    double value = 0;
    ODS_EACH(constant, constants)
        if (ods_uniform_double(*constant, &value) && isnan(value))
            possible = UNORDERED;
    return decide(op.base, predicate, possible, results) ||
           ods_fold_to_constant(results, ods_map_elements(constants, ods_op_result_type(op.base, 0),
                                                          compare_floats, &predicate));
}

/* not (a < b)  ->  a >= b */
bool ods_arith_xori_canonicalize(OdsRewriter *rw, OdsArithXOrIOp op)
{
    OdsArithCmpIOp test = ods_arith_cmpi_cast(ods_value_defining_op(ods_arith_xori_get_lhs(op)));
    if (!test.base || !ods_integer_is(ods_value_constant(ods_arith_xori_get_rhs(op)), ODS_ONE))
        return ods_no_match(rw, "it does not negate a comparison");
    unsigned opposite =
        integer_predicates[ods_arith_cmpi_get_predicate(test)] ^ (LESS | EQUAL | GREATER);
    OdsValue *result =
        ods_arith_cmpi_build(ods_rewriter_builder(rw), find_predicate(integer_predicates, opposite),
                             ods_arith_cmpi_get_lhs(test), ods_arith_cmpi_get_rhs(test));
    return ods_replace_op(rw, op.base, ODS_VALUES(result));
}

static const OdsAttr *pick(const void *data, const OdsAttr *const *operands, const OdsType *type)
{
    (void)data;
    (void)type;
    return operands[ods_bool_value(operands[0]) ? 1 : 2];
}

/* A choice between a and b by whether they are equal always gives the same one. */
static OdsValue *chosen_by_equality(const OdsValue *condition, OdsValue *yes, OdsValue *no)
{
    OdsArithCmpIOp test = ods_arith_cmpi_cast(ods_value_defining_op(condition));
    if (!test.base)
        return NULL;
    const OdsValue *lhs = ods_arith_cmpi_get_lhs(test), *rhs = ods_arith_cmpi_get_rhs(test);
    if (!(lhs == yes && rhs == no) && !(lhs == no && rhs == yes))
        return NULL;
    unsigned predicate = integer_predicates[ods_arith_cmpi_get_predicate(test)];
    return predicate == EQUAL ? no : predicate == (LESS | GREATER) ? yes : NULL;
}

bool ods_arith_select_fold(OdsArithSelectOp op, OdsAttrs constants, OdsFolded *results)
{
    OdsValue *condition = ods_arith_select_get_condition(op);
    OdsValue *yes = ods_arith_select_get_true_value(op), *no = ods_arith_select_get_false_value(op);
    const OdsType *type = ods_value_type(yes);
    if (yes == no || ods_integer_is(constants.data[0], ODS_ONE) || ods_is_poison(constants.data[2]))
        return ods_fold_to_value(results, yes);
    if (ods_integer_is(constants.data[0], ODS_ZERO) || ods_is_poison(constants.data[1]))
        return ods_fold_to_value(results, no);
    if (ods_value_type(condition) == type && ods_integer_is(constants.data[1], ODS_ONE) &&
        ods_integer_is(constants.data[2], ODS_ZERO))
        return ods_fold_to_value(results, condition);
    return ods_fold_to_value(results, chosen_by_equality(condition, yes, no)) ||
           ods_fold_to_constant(results, ods_map_elements(constants, type, pick, NULL));
}
