/* Two trips that touch one element, at least once to write it, must keep their order. They do under
 * every permutation unless one is earlier along one loop and later along another. So this test
 * works out, from the subscripts, how far apart two such trips lie along each loop. */
#include "passes/affine/dependence.h"

#include "dialects/affine/compose.h"
#include "dialects/common/regions.h"

typedef const OdsAffineExpr *Expr;

/* Each pair is tested, so their number is bounded. */
#define MAX_ACCESSES 500
#define TEXT_OF(number) #number
#define TOO_MANY(limit) "it has more accesses than the limit of " TEXT_OF(limit)

enum { NO_LOOP = -1, UNKNOWN_LOOP = -2 };

/* factor * (the index of `loop`) + something that is the same throughout the nest. */
typedef struct {
    Expr expr;
    ptrdiff_t loop;
    int64_t factor;
} Subscript;

typedef struct {
    OdsOp *op;
    OdsValue *memref;
    const void *object; /* what the memref is a view of; NULL if it could be anything */
    bool writes;
    ODS_VEC(Subscript) subscripts; /* none if they are not affine */
} Access;

typedef struct {
    OdsLoopNest nest;
    OdsComposer composer;
    ODS_VEC(Access) accesses;
    OdsOp *current;
    OdsObstacle obstacle;
    int64_t *distances; /* one for each loop; ODS_DYNAMIC where it is unknown */
} Analysis;

static void note_allocation(void *value, const OdsEffect *effect)
{
    if (effect->kind == ODS_ALLOCATE && effect->value == *(OdsValue **)value)
        *(OdsValue **)value = NULL;
}

static bool is_fresh(OdsValue *memref)
{
    OdsOp *op = ods_value_defining_op(memref);
    if (op)
        ods_op_visit_effects(op, (OdsEffectVisitor){note_allocation, (void *)&memref});
    return !memref;
}

/* Views may form a cycle in a graph region or in dead code. */
enum { MAX_VIEWS = 1000 };

static const void *object_behind(OdsValue *memref)
{
    for (int i = 0; i < MAX_VIEWS && ods_view_like_op_is(ods_value_defining_op(memref)); i++)
        memref = ods_view_like_op_get_view_source(ods_value_defining_op(memref));
    const OdsOp *op = ods_value_defining_op(memref);
    if (ods_op_is_named(op, "memref.get_global"))
        return ods_op_attr(op, "name");
    const OdsBlock *block = ods_value_block(memref);
    bool is_parameter =
        !op && !ods_block_previous(block) && ods_callable_op_is(ods_block_parent(block));
    return is_parameter || is_fresh(memref) ? memref : NULL;
}

static ptrdiff_t loop_of(const Analysis *a, const OdsValue *index)
{
    for (size_t i = 0; i < a->nest.count; i++)
        if (ods_affine_for_index(a->nest.data[i]) == index)
            return (ptrdiff_t)i;
    return UNKNOWN_LOOP;
}

/* What a map of one result gains whenever this dimension grows by 1; 0 if that varies. */
static int64_t slope(Analysis *a, const OdsAttr *map, size_t dim)
{
    OdsContext *ctx = a->composer.ctx;
    Expr *dims = ODS_NEW_ARRAY(&a->composer.arena, Expr, dim + 1);
    for (size_t i = 0; i <= dim; i++)
        dims[i] = ods_affine_with(ctx, ODS_AFFINE_ADD, ods_affine_dim(ctx, (unsigned)i), i == dim);
    Expr expr = ods_map_results(map).data[0];
    Expr next = ods_affine_replace(expr, (OdsAffineExprs){dims, dim + 1}, (OdsAffineExprs){0});
    int64_t gain = 0;
    return ods_composer_difference(&a->composer, next, expr, &gain) ? gain : 0;
}

static Subscript classify(Analysis *a, Expr expr)
{
    Subscript subscript = {expr, NO_LOOP, 0};
    OdsAppliedMap alone = ods_composer_export(&a->composer, (OdsAffineExprs){&expr, 1});
    for (size_t i = 0; i < alone.operands.count; i++) {
        if (!ods_is_defined_in(alone.operands.data[i], a->nest.data[0].base))
            continue;
        if (subscript.loop != NO_LOOP || i >= ods_map_num_dims(alone.map))
            return (Subscript){expr, UNKNOWN_LOOP, 0};
        subscript.loop = loop_of(a, alone.operands.data[i]);
        subscript.factor = slope(a, alone.map, i);
    }
    if (!alone.map || (subscript.loop != NO_LOOP && !subscript.factor))
        subscript.loop = UNKNOWN_LOOP;
    return subscript;
}

/* How deep a chain of affine.apply is followed. */
enum { MAX_COMPOSITIONS = 32 };

static void read_subscripts(Analysis *a, Access *access)
{
    OdsAccess places[ODS_MAX_ACCESSES];
    if (!ods_op_is(access->op, &ods_affine_load_info) &&
        !ods_op_is(access->op, &ods_affine_store_info))
        return;
    ods_affine_accesses(access->op, places);
    OdsComposer scratch = {.ctx = a->composer.ctx};
    for (int i = 0; i < MAX_COMPOSITIONS; i++)
        if (!ods_compose(&scratch, &places->subscripts, access->op))
            break;
    ODS_EACH(expr, ods_composer_import(&a->composer, places->subscripts))
        ODS_ARENA_PUSH(&a->composer.arena, &access->subscripts, classify(a, *expr));
    ods_composer_free(&scratch);
}

static void add_access(void *data, const OdsEffect *effect)
{
    Analysis *a = data;
    if (!effect->value || (effect->kind != ODS_READ && effect->kind != ODS_WRITE)) {
        a->obstacle =
            (OdsObstacle){"an op does more than read or write a memref", a->current, NULL};
    } else if (a->accesses.count == MAX_ACCESSES) {
        a->obstacle = (OdsObstacle){TOO_MANY(MAX_ACCESSES), a->current, NULL};
    } else {
        Access access = {a->current,
                         effect->value,
                         object_behind(effect->value),
                         effect->kind == ODS_WRITE,
                         {0}};
        read_subscripts(a, &access);
        ODS_ARENA_PUSH(&a->composer.arena, &a->accesses, access);
    }
}

static OdsWalkStep gather_accesses(OdsOp *op, void *data)
{
    Analysis *a = data;
    if (ods_op_has_trait(op, ODS_TRAIT_RECURSIVE_EFFECTS) &&
        !ods_op_has_trait(op, ODS_TRAIT_KNOWN_EFFECTS))
        return ODS_WALK_ON;
    a->current = op;
    if (!ods_op_visit_effects(op, (OdsEffectVisitor){add_access, a}))
        a->obstacle = (OdsObstacle){"the effects of an op are unknown", op, NULL};
    return a->obstacle.reason ? ODS_WALK_STOP : ODS_WALK_SKIP;
}

/* Notes what it takes for two subscripts to be equal. False if they never are. */
static bool can_meet(Analysis *a, Subscript first, Subscript second)
{
    int64_t gap = 0;
    if (first.loop == UNKNOWN_LOOP || first.loop != second.loop ||
        !ods_composer_difference(&a->composer, first.expr, second.expr, &gap) || gap == INT64_MIN)
        return true;
    if (first.loop == NO_LOOP)
        return gap == 0;
    int64_t distance = gap / first.factor, *known = &a->distances[first.loop];
    if (gap % first.factor || distance % ods_affine_for_get_step(a->nest.data[first.loop]) ||
        (*known != ODS_DYNAMIC && *known != distance))
        return false;
    *known = distance;
    return true;
}

static bool may_be_reordered(Analysis *a, const Access *first, const Access *second)
{
    if ((!first->writes && !second->writes) ||
        (first->object && second->object && first->object != second->object))
        return false;
    for (size_t i = 0; i < a->nest.count; i++)
        a->distances[i] = ODS_DYNAMIC;
    size_t count = ODS_MIN(first->subscripts.count, second->subscripts.count);
    for (size_t i = 0; first->memref == second->memref && i < count; i++)
        if (!can_meet(a, first->subscripts.data[i], second->subscripts.data[i]))
            return false;

    size_t forward = 0, backward = 0, unknown = 0;
    for (size_t i = 0; i < a->nest.count; i++) {
        unknown += a->distances[i] == ODS_DYNAMIC;
        forward += a->distances[i] > 0;
        backward += a->distances[i] < 0 && a->distances[i] != ODS_DYNAMIC;
    }
    return unknown + (forward > 0) + (backward > 0) > 1;
}

static void test_pairs(Analysis *a)
{
    a->distances = ODS_NEW_ARRAY(&a->composer.arena, int64_t, a->nest.count);
    const Access *accesses = a->accesses.data;
    for (size_t i = 0; i < a->accesses.count && !a->obstacle.reason; i++)
        for (size_t j = i; j < a->accesses.count && !a->obstacle.reason; j++)
            if (may_be_reordered(a, &accesses[i], &accesses[j]))
                a->obstacle = (OdsObstacle){"accesses to one element might change their order",
                                            accesses[i].op, i == j ? NULL : accesses[j].op};
}

OdsObstacle ods_find_obstacle_to_permuting(OdsLoopNest nest)
{
    if (nest.count < 2)
        return (OdsObstacle){0};
    OdsOp *innermost = nest.data[nest.count - 1].base;
    Analysis a = {.nest = nest, .composer.ctx = ods_op_context(innermost)};
    ods_walk(innermost, ODS_PRE_ORDER, gather_accesses, &a);
    test_pairs(&a);
    ods_composer_free(&a.composer);
    return a.obstacle;
}
