/* Affine maps and integer sets. */
#include "ir/uniquer.h"

typedef const OdsAffineExpr *Expr;

/* A set's constraints are followed by their flags. */
typedef struct {
    unsigned num_dims, num_symbols;
    size_t count;
    Expr exprs[];
} Map;

static const Map *as_map_or_set(const OdsAttr *attr)
{
    const Map *map = ods_attr_payload(attr, ODS_ATTR_AFFINE_MAP);
    return map ? map : ods_attr_payload(attr, ODS_ATTR_INTEGER_SET);
}

static const OdsAttr *unique_map(OdsContext *ctx, OdsAttrKind kind, const Map *head,
                                 OdsAffineExprs exprs, OdsBools flags)
{
    if (!ctx)
        return NULL;
    ODS_EACH(expr, exprs) {
        if (!*expr)
            return NULL;
        if ((*expr)->num_dims > head->num_dims || (*expr)->num_symbols > head->num_symbols)
            return ods_refuse(ctx, "an affine expression uses a variable that is not declared");
    }
    OdsKey key = {.kind = kind,
                  .parts = {ODS_BYTES_OF(*head), ODS_SLICE_BYTES(exprs), ODS_SLICE_BYTES(flags)}};
    return ods_unique_attr(ctx, &key);
}

const OdsAttr *ods_affine_map(OdsContext *ctx, unsigned num_dims, unsigned num_symbols,
                              OdsAffineExprs results)
{
    return unique_map(ctx, ODS_ATTR_AFFINE_MAP, &(Map){num_dims, num_symbols, results.count},
                      results, (OdsBools){0});
}

const OdsAttr *ods_identity_map(OdsContext *ctx, unsigned num_dims)
{
    return ods_minor_identity_map(ctx, num_dims, num_dims);
}

const OdsAttr *ods_minor_identity_map(OdsContext *ctx, unsigned num_dims, unsigned num_results)
{
    if (!ctx || num_results > num_dims)
        return NULL;
    OdsArena *scratch = &ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    Expr *results = ODS_NEW_ARRAY(scratch, Expr, num_results);
    for (unsigned i = 0; i < num_results; i++)
        results[i] = ods_affine_dim(ctx, num_dims - num_results + i);
    const OdsAttr *map = ods_affine_map(ctx, num_dims, 0, (OdsAffineExprs){results, num_results});
    ods_arena_release(scratch, mark);
    return map;
}

const OdsAttr *ods_constant_map(OdsContext *ctx, int64_t value)
{
    Expr result = ods_affine_constant(ctx, value);
    return ods_affine_map(ctx, 0, 0, (OdsAffineExprs){&result, 1});
}

const OdsAttr *ods_integer_set(OdsContext *ctx, unsigned num_dims, unsigned num_symbols,
                               OdsAffineExprs constraints, OdsBools is_equality)
{
    if (constraints.count != is_equality.count)
        return NULL;
    /* MLIR's text has no set without a constraint: it becomes 0 == 0. */
    static const bool equality = true;
    Expr zero = ods_affine_constant(ctx, 0);
    if (!constraints.count) {
        constraints = (OdsAffineExprs){&zero, 1};
        is_equality = (OdsBools){&equality, 1};
    }
    return unique_map(ctx, ODS_ATTR_INTEGER_SET, &(Map){num_dims, num_symbols, constraints.count},
                      constraints, is_equality);
}

OdsBools ods_integer_set_equalities(const OdsAttr *set)
{
    const Map *map = ods_attr_payload(set, ODS_ATTR_INTEGER_SET);
    return map ? (OdsBools){(const bool *)(map->exprs + map->count), map->count} : (OdsBools){0};
}

unsigned ods_map_num_dims(const OdsAttr *map)
{
    return as_map_or_set(map) ? as_map_or_set(map)->num_dims : 0;
}

unsigned ods_map_num_symbols(const OdsAttr *map)
{
    return as_map_or_set(map) ? as_map_or_set(map)->num_symbols : 0;
}

OdsAffineExprs ods_map_results(const OdsAttr *map)
{
    const Map *stored = as_map_or_set(map);
    return stored ? (OdsAffineExprs){stored->exprs, stored->count} : (OdsAffineExprs){0};
}

/* Whether the results are the last dimensions, in order. */
static bool keeps_last_dims(const Map *map)
{
    if (!map || map->count > map->num_dims)
        return false;
    size_t first = map->num_dims - map->count;
    for (size_t i = 0; i < map->count; i++)
        if (map->exprs[i]->kind != ODS_AFFINE_DIM || (size_t)map->exprs[i]->value != first + i)
            return false;
    return true;
}

bool ods_map_is_identity(const OdsAttr *map)
{
    const Map *stored = ods_attr_payload(map, ODS_ATTR_AFFINE_MAP);
    return keeps_last_dims(stored) && stored->count == stored->num_dims;
}

bool ods_map_is_minor_identity(const OdsAttr *map)
{
    const Map *stored = ods_attr_payload(map, ODS_ATTR_AFFINE_MAP);
    return keeps_last_dims(stored) && stored->num_symbols == 0;
}

bool ods_map_is_permutation(const OdsAttr *map)
{
    return ods_map_is_projected_permutation(map, false) &&
           ods_map_results(map).count == ods_map_num_dims(map);
}

bool ods_map_is_projected_permutation(const OdsAttr *map, bool allow_zeros)
{
    const Map *stored = ods_attr_payload(map, ODS_ATTR_AFFINE_MAP);
    if (!stored || stored->num_symbols || stored->count > stored->num_dims)
        return false;
    OdsArena *scratch = &map->node.ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    bool *seen = ODS_NEW_ARRAY(scratch, bool, stored->num_dims), holds = true;
    for (size_t i = 0; holds && i < stored->count; i++) {
        Expr result = stored->exprs[i];
        if (result->kind == ODS_AFFINE_DIM) {
            holds = !seen[result->value];
            seen[result->value] = true;
        } else {
            holds = allow_zeros && result->kind == ODS_AFFINE_CONSTANT && result->value == 0;
        }
    }
    ods_arena_release(scratch, mark);
    return holds;
}

static OdsAffineExprs replace_all(OdsArena *arena, const Map *map, OdsAffineExprs dims,
                                  OdsAffineExprs symbols)
{
    Expr *results = ODS_NEW_ARRAY(arena, Expr, map->count);
    for (size_t i = 0; i < map->count; i++)
        results[i] = ods_affine_replace(map->exprs[i], dims, symbols);
    return (OdsAffineExprs){results, map->count};
}

const OdsAttr *ods_map_compose(const OdsAttr *outer, const OdsAttr *inner)
{
    const Map *f = ods_attr_payload(outer, ODS_ATTR_AFFINE_MAP);
    const Map *g = ods_attr_payload(inner, ODS_ATTR_AFFINE_MAP);
    if (!f || !g || f->num_dims != g->count)
        return NULL;
    OdsContext *ctx = outer->node.ctx;
    OdsArena *scratch = &ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    Expr *moved = ODS_NEW_ARRAY(scratch, Expr, g->num_symbols);
    for (unsigned i = 0; i < g->num_symbols; i++)
        moved[i] = ods_affine_symbol(ctx, f->num_symbols + i);
    OdsAffineExprs none = {0};
    OdsAffineExprs inputs = replace_all(scratch, g, none, (OdsAffineExprs){moved, g->num_symbols});
    const OdsAttr *composed = ods_affine_map(ctx, g->num_dims, f->num_symbols + g->num_symbols,
                                             replace_all(scratch, f, inputs, none));
    ods_arena_release(scratch, mark);
    return composed;
}

const OdsAttr *ods_map_inverse_permutation(const OdsAttr *map)
{
    const Map *stored = ods_attr_payload(map, ODS_ATTR_AFFINE_MAP);
    if (!stored || stored->num_symbols)
        return NULL;
    OdsContext *ctx = map->node.ctx;
    OdsArena *scratch = &ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    Expr *sources = ODS_NEW_ARRAY(scratch, Expr, stored->num_dims);
    for (size_t i = stored->count; i-- > 0;) /* backwards, so that a dimension's first use wins */
        if (stored->exprs[i]->kind == ODS_AFFINE_DIM)
            sources[stored->exprs[i]->value] = ods_affine_dim(ctx, i);
    const OdsAttr *inverse =
        ods_affine_map(ctx, stored->count, 0, (OdsAffineExprs){sources, stored->num_dims});
    ods_arena_release(scratch, mark);
    return inverse;
}
