/* The canonical forms of scf's ops. */
#include "dialects/common/index_lists.h"
#include "dialects/common/regions.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/scf-dialect.h"
#include "ods/rewrite.h"

typedef enum { UNKNOWN_TRIPS, NO_TRIP, ONE_TRIP, SOME_TRIPS } Trips;

/* A constant of at most 64 bits, shifted so that unsigned comparison orders it. */
static bool ordinal(const OdsValue *value, bool is_unsigned, uint64_t *number)
{
    const OdsAttr *constant = ods_value_constant(value);
    *number = is_unsigned ? ods_unsigned_value(constant)
                          : (uint64_t)ods_integer_value(constant) ^ (UINT64_C(1) << 63);
    return ods_attr_is(constant, ODS_ATTR_INTEGER) && ods_type_width(ods_value_type(value)) <= 64;
}

static Trips count_trips(OdsValue *lower, OdsValue *upper, OdsValue *step, bool is_unsigned)
{
    uint64_t from = 0, to = 0, by = 0, zero = is_unsigned ? 0 : UINT64_C(1) << 63;
    if (lower == upper)
        return NO_TRIP;
    if (!ordinal(lower, is_unsigned, &from) || !ordinal(upper, is_unsigned, &to))
        return UNKNOWN_TRIPS;
    if (to <= from)
        return NO_TRIP;
    return ordinal(step, is_unsigned, &by) && by > zero && to - from <= by - zero ? ONE_TRIP
                                                                                  : SOME_TRIPS;
}

bool ods_scf_for_canonicalize(OdsRewriter *rewriter, OdsScfForOp op)
{
    OdsValue *lower = ods_scf_for_get_lower_bound(op);
    Trips trips = count_trips(lower, ods_scf_for_get_upper_bound(op), ods_scf_for_get_step(op),
                              ods_scf_for_get_unsigned_cmp(op));
    if (trips == NO_TRIP)
        return ods_replace_with(op.base, ods_scf_for_get_init_args(op));
    if (trips == ONE_TRIP)
        return ods_replace_with_one_trip(op.base, lower);
    return ods_simplify_carried(op.base, ODS_SCF_FOR_OPERAND_INIT_ARGS, trips == SOME_TRIPS) ||
           ods_no_match(rewriter, "it may repeat, and needs all that it carries");
}

bool ods_scf_parallel_canonicalize(OdsRewriter *rewriter, OdsScfParallelOp op)
{
    OdsValues lower = ods_scf_parallel_get_lower_bound(op);
    bool runs_once = true;
    for (size_t i = 0; i < lower.count; i++) {
        Trips trips = count_trips(lower.data[i], ods_scf_parallel_get_upper_bound(op).data[i],
                                  ods_scf_parallel_get_step(op).data[i], false);
        if (trips == NO_TRIP)
            return ods_replace_with(op.base, ods_scf_parallel_get_init_vals(op));
        runs_once &= trips == ONE_TRIP;
    }
    if (!runs_once || ods_op_results(op.base).count)
        return ods_no_match(rewriter, "it may repeat, or has reductions");
    return ods_replace_with_body(op.base, ods_body_of(op.base), lower);
}

bool ods_scf_forall_canonicalize(OdsRewriter *rewriter, OdsScfForallOp op)
{
    OdsInts lower = ods_scf_forall_get_static_lower_bound(op);
    OdsInts upper = ods_scf_forall_get_static_upper_bound(op);
    for (size_t i = 0; i < lower.count; i++)
        if (upper.data[i] != ODS_DYNAMIC && upper.data[i] <= lower.data[i])
            return ods_replace_with(op.base, ods_scf_forall_get_outputs(op));

    bool changed = false;
    for (size_t part = 0; part <= ODS_SCF_FORALL_OPERAND_DYNAMIC_STEP; part++)
        changed |= ods_absorb_constant_operands(op.base, part, part, INT64_MIN + 1);
    return changed || ods_no_match(rewriter, "no bound or step is a constant operand");
}

/* Drops what the test passes to neither the body nor a user. */
static bool drop_unused_passed_values(OdsOp *loop, OdsOp *condition)
{
    OdsValues results = ods_op_results(loop);
    OdsBlock *body = ods_region_entry(ods_op_region(loop, 1));
    bool *kept = ods_alloc(results.count + 1, sizeof *kept), keeps_all = true;
    for (size_t i = 0; i < results.count; i++) {
        kept[i] = ods_value_first_use(results.data[i]) ||
                  ods_value_first_use(ods_block_argument(body, i));
        keeps_all &= kept[i];
    }
    if (!keeps_all) {
        ods_keep_operands(condition, 1, kept);
        ods_keep_arguments(body, 0, kept);
        ods_keep_results(loop, kept);
    }
    free(kept);
    return !keeps_all;
}

bool ods_scf_while_canonicalize(OdsRewriter *rewriter, OdsScfWhileOp op)
{
    OdsBlock *test = ods_body_of(op.base);
    OdsScfConditionOp condition = ods_scf_condition_cast(ods_block_last_op(test));
    const OdsAttr *goes_on = ods_value_constant(ods_scf_condition_get_condition(condition));
    if (ods_attr_is_bool(goes_on) && !ods_bool_value(goes_on)) {
        ods_splice_body(ods_rewriter_builder(rewriter), test, ods_scf_while_get_inits(op));
        return ods_replace_with(op.base, ods_scf_condition_get_args(condition));
    }
    return drop_unused_passed_values(op.base, condition.base) ||
           ods_no_match(rewriter, "it may repeat, and needs all that it passes on");
}

/* A result that only chooses between two numbers from outside becomes an arith.select. */
static bool select_results(OdsBuilder *b, OdsScfIfOp op)
{
    bool changed = false;
    for (size_t i = 0; i < ods_op_results(op.base).count; i++) {
        OdsValue *result = ods_op_result(op.base, i);
        OdsValue *yes = ods_yielded_by(ods_body_of(op.base)).data[i];
        OdsValue *no = ods_yielded_by(ods_region_entry(ods_scf_if_get_else_region(op))).data[i];
        if (ods_type_is_shaped(ods_value_type(result)) || ods_is_defined_in(yes, op.base) ||
            ods_is_defined_in(no, op.base))
            continue;
        ods_replace_uses(result, ods_arith_select_build(b, ods_scf_if_get_condition(op), yes, no));
        changed = true;
    }
    return changed;
}

bool ods_scf_if_canonicalize(OdsRewriter *rewriter, OdsScfIfOp op)
{
    const OdsAttr *condition = ods_value_constant(ods_scf_if_get_condition(op));
    if (ods_attr_is_bool(condition)) {
        OdsRegion *taken = ods_op_region(op.base, ods_bool_value(condition) ? 0 : 1);
        return ods_replace_with_body(op.base, ods_region_entry(taken), (OdsValues){0});
    }
    return ods_simplify_branches(op.base) || ods_drop_empty_else(op.base) ||
           select_results(ods_rewriter_builder(rewriter), op) ||
           ods_no_match(rewriter, "its condition is unknown, and its results are needed");
}

bool ods_scf_index_switch_canonicalize(OdsRewriter *rewriter, OdsScfIndexSwitchOp op)
{
    const OdsAttr *index = ods_value_constant(ods_scf_index_switch_get_arg(op));
    OdsInts cases = ods_scf_index_switch_get_cases(op);
    if (cases.count && !ods_attr_is(index, ODS_ATTR_INTEGER))
        return ods_simplify_branches(op.base) ||
               ods_no_match(rewriter, "its index is unknown, and its results are needed");
    OdsRegion *taken = ods_scf_index_switch_get_default_region(op);
    for (size_t i = 0; i < cases.count; i++)
        if (cases.data[i] == ods_integer_value(index))
            taken = ods_scf_index_switch_get_case_regions(op).data[i];
    return ods_replace_with_body(op.base, ods_region_entry(taken), (OdsValues){0});
}

bool ods_scf_execute_region_canonicalize(OdsRewriter *rewriter, OdsScfExecuteRegionOp op)
{
    OdsBlock *body = ods_body_of(op.base);
    if (ods_scf_execute_region_get_no_inline(op))
        return ods_no_match(rewriter, "it is marked no_inline");
    if (ods_block_next(body) || !ods_op_is(ods_block_last_op(body), &ods_scf_yield_info))
        return ods_no_match(rewriter, "it is not one block that yields");
    return ods_replace_with_body(op.base, body, (OdsValues){0});
}
