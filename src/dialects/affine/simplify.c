/* The folds and canonical forms of affine's ops. */
#include "dialects/affine/compose.h"
#include "dialects/common/index_lists.h"
#include "dialects/common/regions.h"
#include "dialects/memref/casts.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/rewrite.h"

typedef const OdsAffineExpr *Expr;

OdsOp *ods_affine_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    return ods_arith_materialize_constant(b, value, type);
}

static bool is_constant(Expr expr)
{
    return ods_affine_kind(expr) == ODS_AFFINE_CONSTANT;
}

/* Of the results of a minimum or a maximum, drops those that repeat and the constants that lose. */
static bool drop_losers(OdsComposer *c, OdsAppliedMap *applied, bool is_min)
{
    OdsAffineExprs results = ods_map_results(applied->map);
    Expr best = NULL;
    ODS_EACH(result, results)
        if (is_constant(*result) &&
            (!best || (ods_affine_value(*result) < ods_affine_value(best)) == is_min))
            best = *result;

    OdsMap seen = {0};
    ODS_VEC(Expr) left = {0};
    ODS_EACH(result, results) {
        if ((is_constant(*result) && *result != best) || ods_map_get(&seen, *result))
            continue;
        ods_map_put(&seen, *result, *result);
        ODS_ARENA_PUSH(&c->arena, &left, *result);
    }
    ods_map_free(&seen);
    applied->map =
        ods_affine_map(c->ctx, ods_map_num_dims(applied->map), ods_map_num_symbols(applied->map),
                       (OdsAffineExprs){left.data, left.count});
    return left.count < results.count;
}

/* Maps, and the ops that compute indices */

/* Whether the map just gives a constant or one of its operands. */
static bool fold_trivial_map(OdsContext *ctx, OdsAppliedMap applied, OdsFolded *folded)
{
    OdsAffineExprs results = ods_map_results(applied.map);
    if (results.count != 1 || ods_affine_lhs(results.data[0]))
        return false;
    int64_t value = ods_affine_value(results.data[0]);
    if (is_constant(results.data[0]))
        folded->constant = ods_index_attr(ctx, value);
    else if (ods_affine_kind(results.data[0]) == ODS_AFFINE_DIM)
        folded->value = applied.operands.data[value];
    else
        folded->value = ods_applied_symbols(applied).data[value];
    return true;
}

static bool simplify_own_map(OdsOp *op)
{
    OdsComposer c = {.ctx = ods_op_context(op)};
    OdsAppliedMap applied = ods_own_map(op);
    bool is_min = ods_op_is(op, &ods_affine_min_info);
    bool changed = ods_compose(&c, &applied, op);
    if (is_min || ods_op_is(op, &ods_affine_max_info))
        changed = changed || drop_losers(&c, &applied, is_min);
    if (changed)
        ods_op_set_slot(op, 0, applied.map);
    if (changed && applied.operands.data != ods_op_operands(op).data)
        ods_op_set_operand_group(op, 0, applied.operands);
    ods_composer_free(&c);
    return changed;
}

bool ods_affine_fold_map_op(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    bool changed = simplify_own_map(op);
    return fold_trivial_map(ods_op_context(op), ods_own_map(op), results) || changed;
}

/* The size of a digit other than the first. */
static int64_t digit_size(OdsInts basis, size_t num_digits, size_t digit)
{
    return basis.data[basis.count - (num_digits - digit)];
}

static bool are_known(OdsInts basis, size_t num_digits)
{
    for (size_t i = 1; i < num_digits; i++)
        if (digit_size(basis, num_digits, i) == ODS_DYNAMIC)
            return false;
    return num_digits > 0;
}

bool ods_affine_delinearize_index_fold(OdsAffineDelinearizeIndexOp op, OdsAttrs constants,
                                       OdsFolded *results)
{
    size_t count = ods_op_results(op.base).count;
    OdsInts basis = ods_affine_delinearize_index_get_static_basis(op);
    if (count == 1) {
        results->value = ods_affine_delinearize_index_get_linear_index(op);
        return true;
    }
    if (!ods_attr_is(constants.data[0], ODS_ATTR_INTEGER) || !are_known(basis, count))
        return ods_absorb_constant_operands(op.base, 1, 0, 1);
    int64_t rest = ods_integer_value(constants.data[0]);
    for (size_t i = count - 1; i > 0; i--) {
        int64_t size = digit_size(basis, count, i), digit = rest % size;
        results[i].constant =
            ods_index_attr(ods_op_context(op.base), digit + (digit < 0 ? size : 0));
        rest = rest / size - (digit < 0);
    }
    results[0].constant = ods_index_attr(ods_op_context(op.base), rest);
    return true;
}

bool ods_affine_linearize_index_fold(OdsAffineLinearizeIndexOp op, OdsAttrs constants,
                                     OdsFolded *results)
{
    OdsValues digits = ods_affine_linearize_index_get_multi_index(op);
    OdsInts basis = ods_affine_linearize_index_get_static_basis(op);
    if (digits.count == 1) {
        results->value = digits.data[0];
        return true;
    }
    bool is_known = are_known(basis, digits.count);
    uint64_t sum = 0;
    for (size_t i = 0; is_known && i < digits.count; i++) {
        is_known = ods_attr_is(constants.data[i], ODS_ATTR_INTEGER);
        sum *= i ? (uint64_t)digit_size(basis, digits.count, i) : 0;
        sum += ods_unsigned_value(constants.data[i]);
    }
    if (!is_known)
        return ods_absorb_constant_operands(op.base, 1, 0, 1);
    results->constant = ods_index_attr(ods_op_context(op.base), (int64_t)sum);
    return true;
}

static bool simplify_access(OdsOp *op, OdsAccess access)
{
    OdsComposer c = {.ctx = ods_op_context(op)};
    size_t count = access.subscripts.operands.count;
    bool changed = ods_compose(&c, &access.subscripts, op);
    if (changed) {
        ods_op_set_attr(op, access.map_name, access.subscripts.map);
        ods_op_splice_operands(op, access.position + 1, count, access.subscripts.operands);
    }
    ods_composer_free(&c);
    return changed;
}

bool ods_affine_fold_accesses(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    (void)results;
    OdsAccess accesses[ODS_MAX_ACCESSES] = {0};
    size_t count = ods_affine_accesses(op, accesses);
    for (size_t i = 0; i < count; i++)
        if (simplify_access(op, accesses[i]))
            return true;
    return ods_fold_memref_casts(op, accesses[0].position);
}

/* Control flow */

void ods_set_lower_bound(OdsAffineForOp loop, OdsAppliedMap bound)
{
    ods_affine_for_set_lower_bound_map(loop, bound.map);
    ods_affine_for_set_lower_bound_operands(loop, bound.operands);
}

void ods_set_upper_bound(OdsAffineForOp loop, OdsAppliedMap bound)
{
    ods_affine_for_set_upper_bound_map(loop, bound.map);
    ods_affine_for_set_upper_bound_operands(loop, bound.operands);
}

bool ods_constant_trip_count(OdsAffineForOp loop, uint64_t *count)
{
    OdsComposer c = {.ctx = ods_op_context(loop.base)};
    OdsAffineExprs lower = ods_composer_import(&c, ods_lower_bound(loop.base));
    OdsAffineExprs upper = ods_composer_import(&c, ods_upper_bound(loop.base));
    int64_t step = ods_affine_for_get_step(loop), span = INT64_MAX;
    bool is_known = lower.count == 1 && step > 0;
    for (size_t i = 0; is_known && i < upper.count; i++) {
        int64_t distance = 0;
        is_known = ods_composer_difference(&c, upper.data[i], lower.data[0], &distance);
        span = ODS_MIN(span, distance);
    }
    ods_composer_free(&c);
    *count = is_known && span > 0 ? (uint64_t)((span - 1) / step + 1) : 0;
    return is_known;
}

void ods_dissolve_loop(OdsAffineForOp loop)
{
    OdsBuilder b = ods_builder_before(loop.base);
    OdsAppliedMap lower = ods_lower_bound(loop.base);
    OdsValue *index = ods_affine_for_index(loop);
    if (ods_value_first_use(index))
        index = ods_affine_apply_build(&b, lower.map, lower.operands);
    ods_replace_with_one_trip(loop.base, index);
}

/* The lower bound has the first group and slot, and the upper bound the second. */
static bool simplify_bound(OdsOp *loop, bool is_upper)
{
    OdsComposer c = {.ctx = ods_op_context(loop)};
    OdsAppliedMap bound = is_upper ? ods_upper_bound(loop) : ods_lower_bound(loop);
    bool changed = ods_compose(&c, &bound, loop);
    if (changed)
        ods_op_set_operand_group(loop, is_upper, bound.operands);
    changed |= drop_losers(&c, &bound, is_upper);
    if (changed)
        ods_op_set_slot(loop, is_upper, bound.map);
    ods_composer_free(&c);
    return changed;
}

bool ods_affine_for_canonicalize(OdsRewriter *rewriter, OdsAffineForOp op)
{
    if (simplify_bound(op.base, false) || simplify_bound(op.base, true))
        return true;
    uint64_t trips = 0;
    if (ods_constant_trip_count(op, &trips) && trips == 0)
        return ods_replace_with(op.base, ods_affine_for_get_inits(op));
    if (trips == 1) {
        ods_dissolve_loop(op);
        return true;
    }
    return ods_simplify_carried(op.base, ODS_AFFINE_FOR_OPERAND_INITS, trips > 0) ||
           ods_no_match(rewriter, "it may repeat, and needs all that it carries");
}

static bool simplify_parallel_bounds(OdsOp *loop, bool is_upper)
{
    OdsComposer c = {.ctx = ods_op_context(loop)};
    OdsAppliedMap bounds = is_upper ? ods_upper_bound(loop) : ods_lower_bound(loop);
    size_t count = bounds.operands.count;
    bool changed = ods_compose(&c, &bounds, loop);
    if (changed) {
        ods_op_splice_operands(loop, is_upper ? ods_op_operands(loop).count - count : 0, count,
                               bounds.operands);
        ods_op_set_slot(loop,
                        is_upper ? ODS_AFFINE_PARALLEL_ATTR_UPPER_BOUNDS_MAP
                                 : ODS_AFFINE_PARALLEL_ATTR_LOWER_BOUNDS_MAP,
                        bounds.map);
    }
    ods_composer_free(&c);
    return changed;
}

bool ods_affine_parallel_canonicalize(OdsRewriter *rewriter, OdsAffineParallelOp op)
{
    return simplify_parallel_bounds(op.base, false) || simplify_parallel_bounds(op.base, true) ||
           ods_no_match(rewriter, "its bounds are as simple as they can be");
}

/* The region that is sure to run; NULL if that depends on the operands. */
static OdsRegion *taken_region(OdsAffineIfOp op)
{
    const OdsAttr *set = ods_affine_if_get_condition(op);
    OdsAffineExprs constraints = ods_map_results(set);
    OdsRegion *taken = ods_affine_if_get_then_region(op);
    for (size_t i = 0; i < constraints.count; i++) {
        int64_t value = ods_affine_value(constraints.data[i]);
        if (!is_constant(constraints.data[i]))
            taken = NULL;
        else if (ods_integer_set_equalities(set).data[i] ? value != 0 : value < 0)
            return ods_affine_if_get_else_region(op);
    }
    return taken;
}

bool ods_affine_if_canonicalize(OdsRewriter *rewriter, OdsAffineIfOp op)
{
    const OdsRegion *taken = taken_region(op);
    if (taken)
        return ods_replace_with_body(op.base, ods_region_entry(taken), (OdsValues){0});
    return simplify_own_map(op.base) || ods_simplify_branches(op.base) ||
           ods_drop_empty_else(op.base) ||
           ods_no_match(rewriter, "its condition is unknown, and its results are needed");
}
