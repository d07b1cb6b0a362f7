/* --affine-loop-tile: loops over the tiles go around the nest, which then covers one tile. */
#include <inttypes.h>

#include "dialects/affine/compose.h"
#include "dialects/common/regions.h"
#include "passes/affine/dependence.h"
#include "passes/passes.h"

typedef const OdsAffineExpr *Expr;
typedef ODS_VEC(OdsAffineForOp) Loops;

static int64_t tile_size(const OdsAffineLoopTilePassOptions *options, size_t depth)
{
    return depth < options->tile_sizes.count ? options->tile_sizes.data[depth] : options->tile_size;
}

static bool can_join_nest(OdsAffineForOp loop, const OdsOp *outermost, int64_t size)
{
    int64_t length = 0;
    if (!loop.base || ods_op_results(loop.base).count || ods_affine_for_get_step(loop) <= 0 ||
        __builtin_mul_overflow(ods_affine_for_get_step(loop), size, &length))
        return false;
    ODS_EACH(operand, ods_op_operands(loop.base))
        if (ods_is_defined_in(*operand, outermost))
            return false;
    return true;
}

/* The caller frees the data. */
static Loops find_nest(OdsOp *outermost, const OdsAffineLoopTilePassOptions *options)
{
    Loops nest = {0};
    OdsAffineForOp loop = {outermost};
    while (can_join_nest(loop, outermost, tile_size(options, nest.count))) {
        ODS_PUSH(&nest, loop);
        OdsBlock *body = ods_body_of(loop.base);
        OdsOp *first = ods_block_first_op(body);
        loop = ods_affine_for_cast(ods_op_next(first) == ods_block_last_op(body) ? first : NULL);
    }
    return nest;
}

/* Narrows the loop to the `size` trips from `start`. */
static void confine(OdsAffineForOp loop, OdsValue *start, int64_t size)
{
    OdsComposer c = {.ctx = ods_op_context(loop.base)};
    ODS_VEC(Expr) ends = {0};
    ODS_ARENA_PUSH(&c.arena, &ends,
                   ods_affine_with(c.ctx, ODS_AFFINE_ADD, ods_composer_dim(&c, start),
                                   size * ods_affine_for_get_step(loop)));
    uint64_t trips = 0;
    if (!ods_constant_trip_count(loop, &trips) || trips % (uint64_t)size)
        ODS_EACH(end, ods_composer_import(&c, ods_upper_bound(loop.base)))
            ODS_ARENA_PUSH(&c.arena, &ends, *end);
    ods_set_lower_bound(loop, (OdsAppliedMap){ods_identity_map(c.ctx, 1), ODS_VALUES(start)});
    ods_set_upper_bound(loop, ods_composer_export(&c, (OdsAffineExprs){ends.data, ends.count}));
    ods_composer_free(&c);
}

static void tile(OdsLoopNest nest, const OdsAffineLoopTilePassOptions *options)
{
    OdsOp *outermost = nest.data[0].base;
    for (size_t i = 0; i < nest.count; i++) {
        OdsAffineForOp loop = nest.data[i];
        OdsBuilder b = ods_builder_before(outermost);
        int64_t size = tile_size(options, i);
        OdsAffineForOp tiles =
            ods_affine_for_begin(&b, ods_lower_bound(loop.base), ods_upper_bound(loop.base),
                                 size * ods_affine_for_get_step(loop), (OdsValues){0});
        ods_op_move(outermost, b.block, NULL);
        ods_affine_for_end(&b, tiles, (OdsValues){0});
        confine(loop, ods_affine_for_index(tiles), size);
    }
}

static void explain(const OdsOp *loop, OdsObstacle obstacle)
{
    ods_report(ODS_REMARK, ods_op_loc(loop), "not tiled: %s", obstacle.reason);
    if (obstacle.op)
        ods_note(ods_op_loc(obstacle.op), "see this '%s'", ods_op_name(obstacle.op).data);
    if (obstacle.other)
        ods_note(ods_op_loc(obstacle.other), "and this '%s'", ods_op_name(obstacle.other).data);
}

static bool try_tiling(OdsOp *outermost, const OdsAffineLoopTilePassOptions *options)
{
    Loops loops = find_nest(outermost, options);
    OdsLoopNest nest = {loops.data, loops.count};
    OdsObstacle obstacle = ods_find_obstacle_to_permuting(nest);
    if (!nest.count)
        obstacle.reason = ods_op_results(outermost).count ? "the loop carries values"
                                                          : "the loop's step is out of range";
    if (obstacle.reason)
        explain(outermost, obstacle);
    else
        tile(nest, options);
    free(loops.data);
    return !obstacle.reason;
}

static OdsWalkStep add_if_loop(OdsOp *op, void *loops)
{
    if (!ods_op_is(op, &ods_affine_for_info))
        return ODS_WALK_ON;
    ODS_PUSH((Loops *)loops, (OdsAffineForOp){op});
    return ODS_WALK_SKIP;
}

bool ods_affine_loop_tile_pass(OdsOp *op, const OdsAffineLoopTilePassOptions *options,
                               OdsAffineLoopTilePassStatistics *statistics)
{
    for (size_t i = 0; i <= options->tile_sizes.count; i++)
        if (tile_size(options, i) <= 0)
            return ods_error(ods_op_loc(op), "a tile size must be positive, but is %" PRId64,
                             tile_size(options, i));
    Loops loops = {0};
    ods_walk(op, ODS_PRE_ORDER, add_if_loop, &loops);
    ODS_EACH(loop, loops)
        statistics->tiled += loop->base != op && try_tiling(loop->base, options);
    free(loops.data);
    return true;
}
