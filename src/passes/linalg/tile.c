/* --linalg-tile: the op moves into loops over its tiles, and works on slices of its operands. */
#include <inttypes.h>

#include "dialects/affine/compose.h"
#include "ods/dialects/tensor-dialect.h"
#include "passes/linalg/structured.h"

typedef const OdsAffineExpr *Expr;
typedef ODS_VEC(size_t) Loops;

/* One round of tiling. The arrays have an entry for each of the op's loops. */
typedef struct {
    const OdsStructured *s;
    const int64_t *steps;
    Loops loops; /* those that are tiled, outermost first */
    OdsIndexEntry *extents, *starts, *sizes;
    OdsValues outputs; /* as they are inside the new loops */
    OdsSlice *slices;  /* of each operand; of no dimensions if it is taken whole */
} Tiling;

/* The tile */

static OdsIndexEntry size_of_tile(const Tiling *t, size_t loop)
{
    OdsContext *ctx = t->s->b->ctx;
    OdsIndexEntry extent = t->extents[loop];
    if (!extent.value && extent.number % t->steps[loop] == 0)
        return ods_known_index(t->steps[loop]);
    Expr left = ods_affine_binary(ODS_AFFINE_ADD, ods_affine_dim(ctx, 0),
                                  ods_affine_with(ctx, ODS_AFFINE_MUL, ods_affine_dim(ctx, 1), -1));
    Expr limits[] = {ods_affine_constant(ctx, t->steps[loop]), left};
    return ods_evaluate_least(t->s->b, (OdsAffineExprs){limits, 2},
                              ODS_INDICES(extent, t->starts[loop]));
}

static bool uses_tiled_loop(const Tiling *t, Expr subscript)
{
    ODS_EACH(loop, t->loops)
        if (ods_affine_uses_dim(subscript, (unsigned)*loop))
            return true;
    return false;
}

/* The subscript with each loop's index d replaced by d * factor + addend. */
static Expr with_loops_moved(const OdsStructured *s, Expr subscript, int64_t factor, int64_t addend)
{
    OdsContext *ctx = s->b->ctx;
    Expr *dims = ODS_NEW_ARRAY(s->arena, Expr, s->num_loops);
    for (size_t i = 0; i < s->num_loops; i++) {
        Expr scaled =
            ods_affine_with(ctx, ODS_AFFINE_MUL, ods_affine_dim(ctx, (unsigned)i), factor);
        dims[i] = ods_affine_with(ctx, ODS_AFFINE_ADD, scaled, addend);
    }
    return ods_affine_replace(subscript, (OdsAffineExprs){dims, s->num_loops}, (OdsAffineExprs){0});
}

/* The op keeps its maps, so a subscript's constant term lies inside the slice, not in its offset.
 */
static OdsSlice slice_for(const Tiling *t, size_t operand)
{
    const OdsStructured *s = t->s;
    OdsContext *ctx = s->b->ctx;
    OdsAffineExprs subscripts = ods_map_results(s->maps.data[operand]);
    size_t rank = subscripts.count;
    OdsIndexEntry *offsets = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, 2 * rank),
                  *sizes = offsets + rank;
    for (size_t dim = 0; dim < rank; dim++) {
        Expr subscript = subscripts.data[dim];
        if (!uses_tiled_loop(t, subscript)) {
            sizes[dim] = ods_size_of_dim(s->b, s->operands.data[operand], (int64_t)dim);
            continue;
        }
        Expr origin =
            ods_affine_with(ctx, ODS_AFFINE_MUL, with_loops_moved(s, subscript, 0, 0), -1);
        Expr end = ods_affine_with(ctx, ODS_AFFINE_ADD, with_loops_moved(s, subscript, 1, -1), 1);
        offsets[dim] = ods_evaluate(s->b, ods_affine_binary(ODS_AFFINE_ADD, subscript, origin),
                                    (OdsIndices){t->starts, s->num_loops});
        sizes[dim] = ods_evaluate(s->b, end, (OdsIndices){t->sizes, s->num_loops});
    }
    return ods_dense_slice(s->arena, (OdsIndices){offsets, rank}, (OdsIndices){sizes, rank});
}

static bool needs_slice(const Tiling *t, size_t operand)
{
    ODS_EACH(subscript, ods_map_results(t->s->maps.data[operand]))
        if (uses_tiled_loop(t, *subscript))
            return true;
    return t->s->on_tensors && operand >= t->s->num_inputs;
}

/* linalg.index now counts from the tile's start. */
static void shift_indices(const Tiling *t)
{
    ODS_EACH_OP(op, t->s->body) {
        OdsLinalgIndexOp index = ods_linalg_index_cast(op);
        OdsValue *start = index.base ? t->starts[ods_linalg_index_get_dim(index)].value : NULL;
        if (!start)
            continue;
        OdsBuilder b = ods_builder_before(op);
        OdsValue *inside = ods_op_result(ods_insert(&b, ods_op_clone(op, NULL)), 0);
        ods_replace_with(op, ODS_VALUES(ods_arith_addi_build(&b, inside, start)));
    }
}

/* The output that an input is, element for element, or 0. Sharing that output's tile leaves the
 * whole tensor unread, so it needs no copy. */
static size_t twin_of(const OdsStructured *s, size_t input)
{
    for (size_t i = s->num_inputs; s->on_tensors && i < s->operands.count; i++)
        if (s->operands.data[i] == s->operands.data[input] &&
            s->maps.data[i] == s->maps.data[input] && ods_map_is_permutation(s->maps.data[i]))
            return i;
    return 0;
}

/* Moves the op to the builder's place in the new loops. `outermost` takes over its results. */
static void confine(Tiling *t, const OdsOp *outermost)
{
    const OdsStructured *s = t->s;
    ods_op_replace_uses(s->op, ods_op_results(outermost));
    ODS_EACH(loop, t->loops)
        t->sizes[*loop] = size_of_tile(t, *loop);
    size_t *twins = ODS_NEW_ARRAY(s->arena, size_t, s->operands.count);
    for (size_t i = 0; i < s->operands.count; i++) {
        twins[i] = i < s->num_inputs ? twin_of(s, i) : 0;
        if (twins[i] || !needs_slice(t, i))
            continue;
        bool is_carried = s->on_tensors && i >= s->num_inputs;
        OdsValue *whole = is_carried ? t->outputs.data[i - s->num_inputs] : s->operands.data[i];
        t->slices[i] = slice_for(t, i);
        ods_op_set_operand(s->op, i, ods_take_slice(s->b, whole, t->slices[i]));
    }
    for (size_t i = 0; i < s->num_inputs; i++)
        if (twins[i])
            ods_op_set_operand(s->op, i, ods_op_operand(s->op, twins[i]));
    for (size_t i = 0; i < ods_op_results(s->op).count; i++)
        ods_value_set_type(ods_op_result(s->op, i), ods_value_type(s->outputs.data[i]));
    ods_op_move(s->op, s->b->block, NULL);
    shift_indices(t);
}

/* The loops */

static void build_sequential(Tiling *t)
{
    const OdsStructured *s = t->s;
    OdsScfForOp *nest = ODS_NEW_ARRAY(s->arena, OdsScfForOp, t->loops.count);
    for (size_t i = 0; i < t->loops.count; i++) {
        size_t loop = t->loops.data[i];
        OdsValue *zero = ods_index_constant(s->b, 0),
                 *end = ods_index_as_value(s->b, t->extents[loop]);
        nest[i] = ods_scf_for_begin(s->b, zero, end, ods_index_constant(s->b, t->steps[loop]),
                                    t->outputs);
        t->starts[loop] = ods_unknown_index(ods_scf_for_index(nest[i]));
        t->outputs = ods_drop_values(ods_body_arguments(nest[i].base), 1);
    }
    confine(t, nest[0].base);
    OdsValue **updated = ODS_NEW_ARRAY(s->arena, OdsValue *, t->outputs.count);
    for (size_t i = 0; i < t->outputs.count; i++)
        updated[i] =
            ods_tensor_insert_slice_build(s->b, ods_op_result(s->op, i), t->outputs.data[i],
                                          ODS_SLICE_ARGUMENTS(t->slices[s->num_inputs + i]));
    OdsValues results = {updated, t->outputs.count};
    for (size_t i = t->loops.count; i-- > 0; results = ods_op_results(nest[i].base))
        ods_scf_for_end(s->b, nest[i], results);
}

static void enter_parallel(Tiling *t, const OdsOp *loop)
{
    OdsValues arguments = ods_body_arguments(loop);
    for (size_t i = 0; i < t->loops.count; i++)
        t->starts[t->loops.data[i]] = ods_unknown_index(arguments.data[i]);
    t->outputs = ods_drop_values(arguments, t->loops.count);
    confine(t, loop);
}

static void build_parallel(Tiling *t)
{
    OdsBuilder *b = t->s->b;
    size_t count = t->loops.count;
    OdsValue **zeros = ODS_NEW_ARRAY(t->s->arena, OdsValue *, 3 * count);
    OdsValue **ends = zeros + count, **steps = ends + count;
    for (size_t i = 0; i < count; i++) {
        zeros[i] = i ? zeros[0] : ods_index_constant(b, 0);
        ends[i] = ods_index_as_value(b, t->extents[t->loops.data[i]]);
        steps[i] = ods_index_constant(b, t->steps[t->loops.data[i]]);
    }
    OdsScfParallelOp loop =
        ods_scf_parallel_begin(b, (OdsValues){zeros, count}, (OdsValues){ends, count},
                               (OdsValues){steps, count}, (OdsValues){0});
    enter_parallel(t, loop.base);
    ods_scf_parallel_end(b, loop, (OdsValues){0}, NULL, NULL);
}

static void build_forall(Tiling *t)
{
    const OdsStructured *s = t->s;
    size_t count = t->loops.count;
    int64_t *zeros = ODS_NEW_ARRAY(s->arena, int64_t, 3 * count);
    int64_t *ends = zeros + count, *steps = ends + count;
    ODS_VEC(OdsValue *) unknown = {0};
    for (size_t i = 0; i < count; i++) {
        OdsIndexEntry extent = t->extents[t->loops.data[i]];
        ends[i] = extent.number;
        steps[i] = t->steps[t->loops.data[i]];
        if (extent.value)
            ODS_ARENA_PUSH(s->arena, &unknown, extent.value);
    }
    OdsOp *loop = ods_scf_forall_build(s->b, ods_types_of(t->outputs), (OdsValues){0},
                                       (OdsValues){unknown.data, unknown.count}, (OdsValues){0},
                                       (OdsInts){zeros, count}, (OdsInts){ends, count},
                                       (OdsInts){steps, count}, t->outputs)
                      .base;
    ods_begin_body(s->b, loop, ods_repeat_type(ods_index_type(s->b->ctx), count), t->outputs);
    enter_parallel(t, loop);
    ods_build_block(s->b, ods_op_region(ods_scf_forall_in_parallel_build(s->b).base, 0),
                    (OdsTypes){0});
    for (size_t i = 0; i < t->outputs.count; i++)
        ods_tensor_parallel_insert_slice_build(s->b, ods_op_result(s->op, i), t->outputs.data[i],
                                               ODS_SLICE_ARGUMENTS(t->slices[s->num_inputs + i]));
}

static void tile_loops(const OdsStructured *s, Loops loops, const int64_t *steps,
                       void (*build)(Tiling *t))
{
    if (!loops.count)
        return;
    Tiling t = {.s = s,
                .steps = steps,
                .loops = loops,
                .extents = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, s->num_loops),
                .starts = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, s->num_loops),
                .sizes = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, s->num_loops),
                .outputs = s->on_tensors ? s->outputs : (OdsValues){0},
                .slices = ODS_NEW_ARRAY(s->arena, OdsSlice, s->operands.count)};
    ods_insert_before(s->b, s->op);
    for (size_t i = 0; i < s->num_loops; i++)
        t.extents[i] = t.sizes[i] = ods_build_extent(s, i);
    build(&t);
}

/* Choosing */

/* Why no slice can be taken along the loop; NULL if one can. */
static const char *obstacle_along(const OdsStructured *s, size_t loop)
{
    for (size_t i = 0; i < s->maps.count; i++) {
        const OdsType *type = ods_value_type(s->operands.data[i]);
        ODS_EACH(subscript, ods_map_results(s->maps.data[i])) {
            if (!ods_affine_uses_dim(*subscript, (unsigned)loop))
                continue;
            if (!ods_is_rising(*subscript))
                return "a subscript is not a sum of loops with positive factors";
            if (!s->on_tensors && !ods_memref_strided_layout(type))
                return "a memref has no strides";
        }
    }
    return NULL;
}

static bool is_tiled(const OdsStructured *s, size_t loop, OdsInts sizes)
{
    if (loop >= s->num_loops || loop >= sizes.count || !sizes.data[loop])
        return false;
    int64_t extent = ods_static_extent(s, loop);
    if (extent != ODS_DYNAMIC && extent <= sizes.data[loop])
        return false;
    const char *obstacle = obstacle_along(s, loop);
    if (obstacle)
        ods_report(ODS_REMARK, ods_op_loc(s->op), "loop %zu is not tiled: %s", loop, obstacle);
    return !obstacle;
}

static size_t tile(const OdsStructured *s, const void *data)
{
    const OdsLinalgTilePassOptions *options = data;
    Loops order = {0}, parallel = {0}, sequential = {0};
    ODS_EACH(loop, options->interchange)
        ODS_ARENA_PUSH(s->arena, &order, (size_t)*loop);
    for (size_t loop = 0; loop < s->num_loops; loop++) {
        if (ods_static_extent(s, loop) == 0)
            return 0;
        if (!ods_ints_contain(options->interchange, (int64_t)loop))
            ODS_ARENA_PUSH(s->arena, &order, loop);
    }
    ODS_EACH(loop, order) {
        bool is_parallel = options->parallel && !ods_linalg_is_reduction(s->op, *loop);
        if (is_tiled(s, *loop, options->tile_sizes))
            ODS_ARENA_PUSH(s->arena, is_parallel ? &parallel : &sequential, *loop);
    }
    tile_loops(s, parallel, options->tile_sizes.data,
               s->on_tensors ? build_forall : build_parallel);
    tile_loops(s, sequential, options->tile_sizes.data, build_sequential);
    return parallel.count || sequential.count;
}

bool ods_linalg_tile_pass(OdsOp *op, const OdsLinalgTilePassOptions *options,
                          OdsLinalgTilePassStatistics *statistics)
{
    const OdsLoc *loc = ods_op_loc(op);
    if (!options->tile_sizes.count)
        return ods_error(loc, "--linalg-tile needs sizes, as in 'tile-sizes=32,32'");
    ODS_EACH(size, options->tile_sizes)
        if (*size < 0 || *size > INT32_MAX)
            return ods_error(loc, "a tile size must be from 0 to %d, but is %" PRId64, INT32_MAX,
                             *size);
    OdsInts order = options->interchange;
    for (size_t i = 0; i < order.count; i++)
        if (order.data[i] < 0 || ods_ints_contain((OdsInts){order.data, i}, order.data[i]))
            return ods_error(loc, "'interchange' must name different loops, but has %" PRId64 "%s",
                             order.data[i], order.data[i] < 0 ? "" : " twice");
    return ods_rewrite_structured(op, options->ops, tile, options, &statistics->tiled);
}
