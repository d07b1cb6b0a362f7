/* krnl.iterate becomes a nest of affine loops, as its schedule says. */
#include "passes/affine/transforms.h"
#include "passes/krnl/lowering.h"

/* Indices */

/* The loop may be the NULL of a failed search. */
static OdsValue *running_index(OdsLoop *loop, const OdsOp *user)
{
    if (!loop)
        return NULL;
    if (!loop->state.index) {
        ods_op_error(user, "uses the index of a loop that is not running here");
        ods_note(ods_value_loc(loop->name), "the loop is defined here");
    }
    loop->state.was_read = true;
    return loop->state.index;
}

bool ods_resolve_krnl_indices(OdsKrnlLowering *l, OdsOp *op)
{
    for (size_t i = 0; i < ods_op_operands(op).count; i++) {
        OdsLoop *loop = ods_map_get(&l->named_loops, ods_op_operand(op, i));
        if (!loop)
            continue;
        if (!running_index(loop, op))
            return false;
        ods_op_set_operand(op, i, loop->state.index);
    }
    return true;
}

bool ods_lower_krnl_induction_vars(OdsKrnlLowering *l, OdsEmitter *e)
{
    OdsValues names = ods_op_operands(e->op);
    for (size_t i = 0; i < names.count; i++) {
        OdsValue *index =
            running_index(ods_schedule_find(&l->schedule, names.data[i], e->op), e->op);
        if (!index)
            return false;
        ods_replace_uses(ods_op_result(e->op, i), index);
    }
    return true;
}

int64_t ods_krnl_divisor(const OdsKrnlLowering *l, const OdsValue *index)
{
    const OdsAttr *constant = ods_value_constant(index);
    const int64_t *divisor = ods_map_get(&l->divisors, index);
    if (ods_attr_is(constant, ODS_ATTR_INTEGER))
        return ods_integer_value(constant);
    return divisor ? *divisor : 1;
}

/* Unrolling */

/* The nearest upper bound that lies a constant distance on; NULL if there is none. */
static OdsExpr furthest_end(OdsEmitter *e, OdsLoopBounds bounds)
{
    OdsExpr end = NULL;
    int64_t shortest = INT64_MAX;
    ODS_EACH(upper, bounds.upper) {
        int64_t length = 0;
        if (bounds.lower.count == 1 &&
            ods_composer_difference(&e->c, *upper, bounds.lower.data[0], &length) &&
            length <= shortest) {
            end = *upper;
            shortest = length;
        }
    }
    return end;
}

/* Has a copy of the loop run where it stops short of `end`, and the loop itself elsewhere. */
static void set_short_runs_apart(OdsEmitter *e, OdsAffineForOp loop, OdsLoopBounds bounds,
                                 OdsExpr end)
{
    ODS_VEC(OdsExpr) others = {0};
    ODS_EACH(upper, bounds.upper)
        if (*upper != end)
            ODS_ARENA_PUSH(&e->c.arena, &others, *upper);
    OdsValues results = ods_op_results(loop.base);
    ods_insert_before(e->b, loop.base);
    OdsAffineIfOp choice = ods_emit_if_within(e, end, (OdsAffineExprs){others.data, others.count},
                                              ods_types_of(results));
    ods_op_replace_uses(loop.base, ods_op_results(choice.base));
    ods_op_move(loop.base, e->b->block, NULL);
    ods_affine_if_else(e->b, choice, results);
    ods_affine_if_end(e->b, choice,
                      ods_op_results(ods_insert(e->b, ods_op_clone(loop.base, NULL))));
    ods_set_upper_bound(loop, ods_composer_export(&e->c, ODS_EXPRS(end)));
}

static bool unroll(OdsEmitter *e, OdsAffineForOp loop, OdsLoopBounds bounds)
{
    uint64_t trips = 0;
    if (!ods_constant_trip_count(loop, &trips)) {
        OdsExpr end = furthest_end(e, bounds);
        if (!end)
            return ods_op_error(e->op, "cannot unroll a loop whose length has no constant limit");
        set_short_runs_apart(e, loop, bounds, end);
    }
    return ods_unroll_fully(loop) || ods_op_error(e->op, "cannot unroll so long a loop");
}

/* Nests */

/* An affine loop that has been begun. A parallel one may stand for several krnl loops. */
typedef struct {
    OdsOp *op;
    OdsValues indices;
    OdsLoopBounds *bounds; /* for each index */
    bool is_unrolled;
} Level;

/* How many loops from the first can share an affine.parallel; none if that one is sequential. */
static size_t count_parallel(OdsLoop *const *loops, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!ods_loop_is_parallel(loops[i]) || ods_loop_is_unrolled(loops[i]))
            return i;
        for (size_t before = 0; before < i; before++)
            if (ods_loop_root(loops[before]) == ods_loop_root(loops[i]))
                return i;
    }
    return count;
}

static OdsGroupedBounds join_bounds(OdsEmitter *e, const OdsLoopBounds *bounds, size_t count,
                                    bool is_upper)
{
    ODS_VEC(OdsExpr) all = {0};
    int64_t *sizes = ODS_NEW_ARRAY(&e->c.arena, int64_t, count);
    for (size_t i = 0; i < count; i++) {
        ODS_EACH(expr, is_upper ? bounds[i].upper : bounds[i].lower) {
            ODS_ARENA_PUSH(&e->c.arena, &all, *expr);
            sizes[i]++;
        }
    }
    return (OdsGroupedBounds){ods_composer_export(&e->c, (OdsAffineExprs){all.data, all.count}),
                              {sizes, count}};
}

static OdsOp *begin_parallel(OdsEmitter *e, const OdsLoopBounds *bounds, size_t count)
{
    OdsGroupedBounds lower = join_bounds(e, bounds, count, false);
    OdsGroupedBounds upper = join_bounds(e, bounds, count, true);
    int64_t *steps = ODS_NEW_ARRAY(&e->c.arena, int64_t, count);
    for (size_t i = 0; i < count; i++)
        steps[i] = bounds[i].step;
    return ods_affine_parallel_begin(e->b, lower, upper, (OdsInts){steps, count});
}

/* Begins the next of the loops that l->nest holds before `end`. */
static bool begin_level(OdsKrnlLowering *l, OdsEmitter *e, size_t end, OdsValues *carried,
                        Level *level)
{
    OdsLoop **loops = l->nest + l->depth;
    size_t num_parallel = count_parallel(loops, end - l->depth), count = ODS_MAX(num_parallel, 1);
    if (num_parallel && carried->count)
        return ods_op_error(e->op, "cannot carry values through a parallel loop");
    OdsLoopBounds *bounds = ODS_NEW_ARRAY(&e->c.arena, OdsLoopBounds, count);
    for (size_t i = 0; i < count; i++)
        if (!ods_loop_bounds(e, loops[i], &bounds[i]))
            return false;

    OdsOp *op = num_parallel
                    ? begin_parallel(e, bounds, count)
                    : ods_emit_for(e, bounds->lower, bounds->upper, bounds->step, *carried).base;
    *level = (Level){op, ods_take_values(ods_body_arguments(op), count), bounds,
                     ods_loop_is_unrolled(loops[0])};
    *carried = ods_drop_values(ods_body_arguments(op), count);
    for (size_t i = 0; i < count; i++) {
        int64_t *divisor = ODS_NEW(&e->c.arena, int64_t);
        *divisor = ods_common_divisor(bounds[i].start_divisor, bounds[i].step);
        ods_map_put(&l->divisors, level->indices.data[i], divisor);
        ods_schedule_enter(&l->schedule, loops[i], level->indices.data[i]);
    }
    l->depth += count;
    return true;
}

/* Returns the loop's results. */
static OdsValues end_level(OdsKrnlLowering *l, OdsEmitter *e, Level level, OdsValues yielded)
{
    ODS_EACH(index, level.indices)
        ods_map_remove(&l->divisors, *index);
    l->depth -= level.indices.count;
    ods_end_body(e->b, level.op, &ods_affine_yield_info, yielded);
    return ods_op_results(level.op);
}

static bool bind_ranges(OdsKrnlLowering *l, OdsKrnlIterateOp op)
{
    for (OdsKrnlRangeCursor at = {0}; ods_krnl_iterate_next_range(op, &at);) {
        OdsLoop *loop = ods_schedule_find(&l->schedule, at.range.loop, op.base);
        if (!loop || !ods_schedule_bind(&l->schedule, loop, at.range, op.base))
            return false;
        ods_map_put(&l->named_loops, ods_krnl_iterate_indices(op).data[at.count - 1], loop);
    }
    return true;
}

/* Puts the op's loops in l->nest, after those that are running, in the order that they will have.
 */
static bool plan_nest(OdsKrnlLowering *l, OdsKrnlIterateOp op)
{
    size_t end = l->depth;
    ODS_EACH(name, ods_krnl_iterate_loops(op)) {
        if (end == ODS_KRNL_MAX_DEPTH)
            return ods_op_error(op.base, "nests loops deeper than the limit of %d",
                                ODS_KRNL_MAX_DEPTH);
        l->nest[end] = ods_schedule_find(&l->schedule, *name, op.base);
        if (!l->nest[end++])
            return false;
    }
    return ods_schedule_order(l->nest, l->depth, end, op.base);
}

/* Lowers the body, and moves all of it but the terminator to the builder. */
static bool take_body(OdsKrnlLowering *l, OdsEmitter *e, OdsValues carried)
{
    OdsKrnlIterateOp op = {e->op};
    for (size_t i = 0; i < carried.count; i++)
        ods_replace_uses(ods_krnl_iterate_iter_args(op).data[i], carried.data[i]);
    if (!ods_lower_krnl_block(l, ods_body_of(op.base)))
        return false;
    ods_splice_body(e->b, ods_body_of(op.base), (OdsValues){0});
    ODS_EACH(index, ods_krnl_iterate_indices(op))
        ods_map_remove(&l->named_loops, *index);
    return true;
}

bool ods_lower_krnl_iterate(OdsKrnlLowering *l, OdsEmitter *e)
{
    OdsKrnlIterateOp op = {e->op};
    size_t history = l->schedule.history.count, num_loops = ods_krnl_iterate_loops(op).count;
    if (!bind_ranges(l, op) || !plan_nest(l, op))
        return false;

    Level *levels = ODS_NEW_ARRAY(&e->c.arena, Level, num_loops);
    size_t num_levels = 0;
    OdsValues carried = ods_krnl_iterate_inits(op);
    for (size_t end = l->depth + num_loops; l->depth < end;)
        if (!begin_level(l, e, end, &carried, &levels[num_levels++]))
            return false;
    if (!take_body(l, e, carried))
        return false;
    carried = ods_yielded_by(ods_body_of(op.base));
    for (size_t i = num_levels; i--;)
        carried = end_level(l, e, levels[i], carried);
    ods_op_replace_uses(op.base, carried);
    ods_schedule_undo(&l->schedule, history);

    for (size_t i = num_levels; i--;)
        if (levels[i].is_unrolled && !unroll(e, (OdsAffineForOp){levels[i].op}, *levels[i].bounds))
            return false;
    return true;
}
