#include "passes/krnl/schedule.h"

void ods_schedule_free(OdsSchedule *s)
{
    ods_map_free(&s->loops);
    ods_arena_free(&s->arena);
}

static bool refuse(const OdsOp *op, const OdsValue *loop, const char *what)
{
    ods_op_error(op, "%s", what);
    return ods_note(ods_value_loc(loop), "the loop is defined here");
}

static OdsLoop *add_loop(OdsSchedule *s, OdsLoop loop)
{
    OdsLoop *kept = ods_arena_copy(&s->arena, &loop, sizeof loop);
    ods_map_put(&s->loops, loop.name, kept);
    return kept;
}

static OdsLoop *find(OdsSchedule *s, OdsValue *name, const OdsOp *user, unsigned num_splits)
{
    OdsLoop *loop = ods_map_get(&s->loops, name);
    OdsOp *origin = ods_value_defining_op(name);
    if (num_splits + (loop ? loop->num_splits : 0) > ODS_KRNL_MAX_DEPTH) {
        ods_op_error(user, "uses a loop that is blocked more often than the limit of %d",
                     ODS_KRNL_MAX_DEPTH);
        return NULL;
    }
    if (loop)
        return loop;
    if (ods_krnl_define_loops_cast(origin).base)
        return add_loop(s, (OdsLoop){.name = name});
    OdsKrnlBlockOp split = ods_krnl_block_cast(origin);
    if (!split.base) {
        refuse(user, name, "uses a loop that comes from neither krnl.define_loops nor krnl.block");
        return NULL;
    }
    OdsLoop *whole = find(s, ods_krnl_block_get_loop(split), user, num_splits + 1);
    if (!whole)
        return NULL;
    OdsLoop part = {.name = ods_krnl_block_get_loop_block(split),
                    .whole = whole,
                    .tile_size = (int64_t)ods_krnl_block_get_tile_size(split),
                    .num_splits = whole->num_splits + 1};
    part.tiles = add_loop(s, part);
    part.name = ods_krnl_block_get_loop_local(split);
    add_loop(s, part);
    return ods_map_get(&s->loops, name);
}

OdsLoop *ods_schedule_find(OdsSchedule *s, OdsValue *name, const OdsOp *user)
{
    return find(s, name, user, 0);
}

bool ods_schedule_record(OdsSchedule *s, OdsOp *op)
{
    OdsValues names = ods_op_operand_group(op, 0);
    OdsKrnlPermuteOp permute = ods_krnl_permute_cast(op);
    OdsInts depths = {0};
    if (permute.base) {
        depths = ods_array_ints(ods_krnl_permute_get_map_attr(permute));
        s->num_permutations++;
    }
    for (size_t i = 0; i < names.count; i++) {
        OdsLoop *loop = ods_schedule_find(s, names.data[i], op);
        if (!loop)
            return false;
        loop->is_unrolled |= ods_op_is(op, &ods_krnl_unroll_info);
        loop->is_parallel |= ods_op_is(op, &ods_krnl_parallel_info);
        if (i < depths.count)
            ODS_ARENA_PUSH(&s->arena, &loop->places, {s->num_permutations, depths.data[i]});
    }
    return true;
}

bool ods_loop_is_unrolled(const OdsLoop *loop)
{
    return loop && (loop->is_unrolled || ods_loop_is_unrolled(loop->whole));
}

bool ods_loop_is_parallel(const OdsLoop *loop)
{
    return loop && (loop->is_parallel || (!loop->tiles && ods_loop_is_parallel(loop->whole)));
}

const OdsLoop *ods_loop_root(const OdsLoop *loop)
{
    return loop->whole ? ods_loop_root(loop->whole) : loop;
}

/* Order */

enum { UNPLACED = -1 };

/* A part that the permutation does not name goes where its whole does. */
static int64_t depth_in(const OdsLoop *loop, size_t permutation)
{
    for (; loop; loop = loop->whole)
        ODS_EACH(place, loop->places)
            if (place->permutation == permutation)
                return place->depth;
    return UNPLACED;
}

/* The first after `previous` that places one of the loops; 0 if there is none. */
static size_t next_permutation(OdsLoop *const *loops, size_t count, size_t previous)
{
    size_t next = 0;
    for (size_t i = 0; i < count; i++)
        for (const OdsLoop *loop = loops[i]; loop; loop = loop->whole)
            ODS_EACH(place, loop->places)
                if (place->permutation > previous && (!next || place->permutation < next))
                    next = place->permutation;
    return next;
}

/* A stable sort of the loops that it places, among the positions that they hold. */
static void permute(OdsLoop **loops, size_t count, size_t permutation)
{
    for (size_t i = 1; i < count; i++) {
        int64_t depth = depth_in(loops[i], permutation);
        for (size_t at = i, before = i; depth != UNPLACED && before--;) {
            OdsLoop *other = loops[before];
            if (depth_in(other, permutation) > depth) {
                loops[before] = loops[at];
                loops[at] = other;
                at = before;
            }
        }
    }
}

bool ods_schedule_order(OdsLoop **nest, size_t first, size_t count, const OdsOp *op)
{
    for (size_t p = 0; (p = next_permutation(nest + first, count - first, p));) {
        permute(nest + first, count - first, p);
        int64_t reached = UNPLACED;
        for (size_t i = 0; i < first; i++)
            reached = ODS_MAX(reached, depth_in(nest[i], p));
        for (size_t i = first; i < count; i++)
            if (depth_in(nest[i], p) != UNPLACED && depth_in(nest[i], p) < reached)
                return refuse(op, nest[i]->name,
                              "runs a loop that is permuted out of the krnl.iterate around it");
    }
    return true;
}

/* State */

static OdsLoopState *change(OdsSchedule *s, OdsLoop *loop)
{
    ODS_ARENA_PUSH(&s->arena, &s->history, {loop, loop->state});
    return &loop->state;
}

bool ods_schedule_bind(OdsSchedule *s, OdsLoop *loop, OdsKrnlRange range, const OdsOp *op)
{
    if (loop->whole)
        return refuse(op, loop->name, "gives bounds to a part of a blocked loop");
    if (loop->state.range.loop)
        return refuse(op, loop->name, "gives bounds to a loop that already has some");
    change(s, loop)->range = range;
    return true;
}

void ods_schedule_enter(OdsSchedule *s, OdsLoop *loop, OdsValue *index)
{
    for (bool is_whole = true; loop; loop = loop->whole) {
        OdsLoopState *state = change(s, loop);
        state->index = index;
        state->is_whole = is_whole;
        is_whole = is_whole && loop->tiles;
    }
}

void ods_schedule_undo(OdsSchedule *s, size_t count)
{
    for (; s->history.count > count; s->history.count--)
        ODS_LAST(&s->history).loop->state = ODS_LAST(&s->history).state;
}

/* Bounds */

int64_t ods_common_divisor(int64_t a, int64_t b)
{
    if (a == INT64_MIN || b == INT64_MIN)
        return 1;
    while (b) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a < 0 ? -a : a;
}

static OdsLoopBounds bounds_of_range(OdsEmitter *e, OdsKrnlRange range)
{
    OdsAffineExprs lower = ods_emit_import(e, range.lower), upper = ods_emit_import(e, range.upper);
    bool is_number = lower.count == 1 && ods_affine_kind(lower.data[0]) == ODS_AFFINE_CONSTANT;
    int64_t *divisors = ODS_NEW_ARRAY(&e->c.arena, int64_t, upper.count);
    for (size_t i = 0; i < upper.count; i++)
        if (lower.count > 1 ||
            !ods_composer_difference(&e->c, upper.data[i], lower.data[0], &divisors[i]))
            divisors[i] = 1;
    return (OdsLoopBounds){lower, upper, 1, is_number ? ods_affine_value(lower.data[0]) : 1,
                           divisors};
}

/* An upper bound that lies a whole number of tiles on cuts no tile short, and is left out. */
static OdsLoopBounds bounds_of_tile(OdsEmitter *e, OdsLoopBounds whole, OdsValue *start,
                                    int64_t length)
{
    OdsExpr *lower = ods_emit_exprs_of(e, ODS_VALUES(start));
    OdsExpr *upper = ODS_NEW_ARRAY(&e->c.arena, OdsExpr, whole.upper.count + 1);
    int64_t *divisors = ODS_NEW_ARRAY(&e->c.arena, int64_t, whole.upper.count + 1);
    upper[0] = ods_expr_plus(e, *lower, length);
    divisors[0] = length;
    size_t count = 1;
    for (size_t i = 0; i < whole.upper.count; i++) {
        if (whole.length_divisors[i] % length) {
            upper[count] = whole.upper.data[i];
            divisors[count++] = ods_common_divisor(whole.length_divisors[i], length);
        }
    }
    return (OdsLoopBounds){{lower, 1},
                           {upper, count},
                           whole.step,
                           ods_common_divisor(whole.start_divisor, length),
                           divisors};
}

static bool find_bounds(OdsEmitter *e, const OdsLoop *loop, OdsLoopBounds *bounds)
{
    if (!loop->whole) {
        if (!loop->state.range.loop)
            return refuse(e->op, loop->name, "runs a loop that has been given no bounds");
        *bounds = bounds_of_range(e, loop->state.range);
        return true;
    }
    int64_t length = 0;
    if (!find_bounds(e, loop->whole, bounds))
        return false;
    if (__builtin_mul_overflow(bounds->step, loop->tile_size, &length))
        return refuse(e->op, loop->name, "runs a loop whose tiles are too long for an index");
    if (!loop->tiles)
        bounds->step = length;
    else if (loop->tiles->state.is_whole)
        *bounds = bounds_of_tile(e, *bounds, loop->tiles->state.index, length);
    else
        return refuse(e->op, loop->name, "runs the inner part of a blocked loop outside the outer");
    return true;
}

bool ods_loop_bounds(OdsEmitter *e, const OdsLoop *loop, OdsLoopBounds *bounds)
{
    /* The outer part of a loop starts that loop too. */
    for (const OdsLoop *started = loop; started; started = started->tiles ? NULL : started->whole)
        if (started->state.index)
            return refuse(e->op, started->name, "runs a loop that is already running");
    /* Otherwise one name would mean two indices, and merging or hoisting its uses would mix them.
     */
    for (const OdsLoop *whole = loop->whole; whole; whole = whole->whole)
        if (whole->state.was_read)
            return refuse(e->op, whole->name,
                          "runs a part of a loop whose index is used outside it");
    return find_bounds(e, loop, bounds);
}
