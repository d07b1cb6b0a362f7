/* --affine-loop-unroll */
#include <inttypes.h>

#include "dialects/affine/compose.h"
#include "dialects/common/regions.h"
#include "passes/affine/transforms.h"
#include "passes/passes.h"

enum { FULLY = -1, MAX_UNROLLED_OPS = 1000000 };

typedef const OdsAffineExpr *Expr;

/* Builds at b one more run of the loop's body, from its first op to `last`, for the index `offset`
 * past the loop's own. `carried` goes in as the values that it starts with and comes out as it
 * yields. */
static void copy_body(OdsBuilder *b, OdsAffineForOp loop, const OdsOp *last, int64_t offset,
                      OdsValue **carried)
{
    OdsMapping *mapping = ods_mapping_create();
    OdsValue *index = ods_affine_for_index(loop);
    if (ods_value_first_use(index)) {
        Expr shifted = ods_affine_with(b->ctx, ODS_AFFINE_ADD, ods_affine_dim(b->ctx, 0), offset);
        const OdsAttr *map = ods_affine_map(b->ctx, 1, 0, (OdsAffineExprs){&shifted, 1});
        ods_mapping_add_value(mapping, index, ods_affine_apply_build(b, map, ODS_VALUES(index)));
    }
    OdsBlock *body = ods_body_of(loop.base);
    OdsValues yielded = ods_yielded_by(body);
    for (size_t i = 0; i < yielded.count; i++)
        ods_mapping_add_value(mapping, ods_affine_for_iter_arg(loop, i), carried[i]);
    for (const OdsOp *op = NULL; op != last;) {
        op = op ? ods_op_next(op) : ods_block_first_op(body);
        ods_insert(b, ods_op_clone(op, mapping));
    }
    for (size_t i = 0; i < yielded.count; i++)
        carried[i] = ods_mapped_value(mapping, yielded.data[i]);
    ods_mapping_destroy(mapping);
}

/* Makes each trip do the work of `factor`, of which the trips must be a multiple. */
static void repeat_body(OdsAffineForOp loop, int64_t factor)
{
    OdsOp *yield = ods_block_last_op(ods_body_of(loop.base));
    const OdsOp *last = ods_op_previous(yield);
    OdsBuilder b = ods_builder_before(yield);
    int64_t step = ods_affine_for_get_step(loop);
    ODS_VEC(OdsValue *) carried = {0};
    ODS_EACH(value, ods_op_operands(yield))
        ODS_PUSH(&carried, *value);
    for (int64_t i = 1; i < factor; i++)
        copy_body(&b, loop, last, i * step, carried.data);
    for (size_t i = 0; i < carried.count; i++)
        ods_op_set_operand(yield, i, carried.data[i]);
    free(carried.data);
    ods_affine_for_set_step(loop, step * factor);
}

static void dissolve_if_once(OdsAffineForOp loop)
{
    uint64_t trips = 0;
    if (ods_constant_trip_count(loop, &trips) && trips == 1)
        ods_dissolve_loop(loop);
}

/* Ends the loop at `middle`, and has a copy after it go on from `resume`. */
static void split_loop(OdsAffineForOp loop, OdsAppliedMap middle, OdsAppliedMap resume)
{
    OdsBuilder b = ods_builder_before(loop.base);
    ods_insert_after(&b, loop.base);
    OdsAffineForOp rest = {ods_insert(&b, ods_op_clone(loop.base, NULL))};
    ods_op_replace_uses(loop.base, ods_op_results(rest.base));
    ods_affine_for_set_inits(rest, ods_op_results(loop.base));
    ods_set_lower_bound(rest, resume);
    ods_set_upper_bound(loop, middle);
    dissolve_if_once(rest);
}

/* Moves the trips past the last multiple of `factor` to a loop of their own. `trips` is 0 if it is
 * unknown. False if the bounds cannot say where that is. */
static bool split_off_rest(OdsAffineForOp loop, int64_t factor, uint64_t trips)
{
    OdsComposer c = {.ctx = ods_op_context(loop.base)};
    OdsAffineExprs lower = ods_composer_import(&c, ods_lower_bound(loop.base));
    OdsAffineExprs upper = ods_composer_import(&c, ods_upper_bound(loop.base));
    int64_t step = ods_affine_for_get_step(loop);

    Expr count = ods_affine_constant(c.ctx, (int64_t)trips);
    if (!trips) {
        Expr span = ods_affine_binary(ODS_AFFINE_ADD, upper.data[0],
                                      ods_affine_with(c.ctx, ODS_AFFINE_MUL, lower.data[0], -1));
        count = ods_affine_with(c.ctx, ODS_AFFINE_CEIL_DIV, span, step);
    }
    Expr rounds = ods_affine_with(c.ctx, ODS_AFFINE_FLOOR_DIV, count, factor);
    Expr middle = ods_composer_simplify(
        &c, ods_affine_binary(ODS_AFFINE_ADD, lower.data[0],
                              ods_affine_with(c.ctx, ODS_AFFINE_MUL, rounds, factor * step)));

    /* Where the loop makes no trip, the middle lies below its lower bound. */
    Expr starts[] = {middle, lower.data[0]};
    OdsAppliedMap end = ods_composer_export(&c, (OdsAffineExprs){&middle, 1});
    OdsAppliedMap resume = ods_composer_export(&c, (OdsAffineExprs){starts, trips ? 1 : 2});
    bool can_split = lower.count == 1 && (trips || upper.count == 1) && end.map && resume.map;
    if (can_split)
        split_loop(loop, end, resume);
    ods_composer_free(&c);
    return can_split;
}

typedef struct {
    uint64_t num_ops;
    bool has_loop;
    const OdsOp *root;
} Census;

static OdsWalkStep count_op(OdsOp *op, void *data)
{
    Census *census = data;
    census->num_ops++;
    census->has_loop = op != census->root && ods_op_is(op, &ods_affine_for_info);
    return census->has_loop ? ODS_WALK_STOP : ODS_WALK_ON;
}

static Census take_census(OdsOp *loop)
{
    Census census = {.root = loop};
    ods_walk(loop, ODS_PRE_ORDER, count_op, &census);
    return census;
}

static bool unroll(OdsAffineForOp loop, int64_t factor)
{
    uint64_t trips = 0;
    bool is_known = ods_constant_trip_count(loop, &trips);
    if (factor == FULLY || trips == 1)
        factor = (int64_t)trips;
    int64_t step = ods_affine_for_get_step(loop), long_step = 0;
    if (!factor || (factor == 1 && trips != 1) || (is_known && trips < (uint64_t)factor) ||
        step <= 0 || __builtin_mul_overflow(step, factor, &long_step))
        return false;
    if ((uint64_t)factor > MAX_UNROLLED_OPS / take_census(loop.base).num_ops && factor > 1) {
        ods_report(ODS_REMARK, ods_op_loc(loop.base),
                   "not unrolled: %" PRId64 " copies would pass the limit of %d ops", factor,
                   MAX_UNROLLED_OPS);
        return false;
    }
    if ((!is_known || trips % (uint64_t)factor) && !split_off_rest(loop, factor, trips))
        return false;
    repeat_body(loop, factor);
    dissolve_if_once(loop);
    return true;
}

bool ods_unroll_fully(OdsAffineForOp loop)
{
    uint64_t trips = 0;
    return ods_constant_trip_count(loop, &trips) && (!trips || unroll(loop, FULLY));
}

typedef ODS_VEC(OdsOp *) Loops;

static OdsWalkStep add_if_innermost(OdsOp *op, void *loops)
{
    if (!ods_op_is(op, &ods_affine_for_info) || take_census(op).has_loop)
        return ODS_WALK_ON;
    ODS_PUSH((Loops *)loops, op);
    return ODS_WALK_SKIP;
}

bool ods_affine_loop_unroll_pass(OdsOp *op, const OdsAffineLoopUnrollPassOptions *options,
                                 OdsAffineLoopUnrollPassStatistics *statistics)
{
    if (options->unroll_factor < 1 && options->unroll_factor != FULLY)
        return ods_error(ods_op_loc(op), "'unroll-factor' must be positive or -1, but is %" PRId64,
                         options->unroll_factor);
    Loops loops = {0};
    ods_walk(op, ODS_PRE_ORDER, add_if_innermost, &loops);
    ODS_EACH(loop, loops)
        statistics->unrolled +=
            *loop != op && unroll((OdsAffineForOp){*loop}, options->unroll_factor);
    free(loops.data);
    return true;
}
