/* Lists a function's ops and blocks, and finds what its memrefs refer to and where they are used.
 */
#include "ods/dialects/bufferization-dialect.h"
#include "ods/dialects/memref-dialect.h"
#include "ods/ods.h"
#include "passes/bufferize/deallocate.h"

/* Structured control flow settles in one. Stopping early costs only some run-time checks. */
enum { MAX_SWEEPS = 16 };

static bool is_memref(const OdsValue *value)
{
    return ods_type_is_base_memref(ods_value_type(value));
}

OdsAliasFamily *ods_alias_family(const OdsBase *base)
{
    OdsAliasFamily *family = base->family;
    for (; family->merged_into; family = family->merged_into)
        if (family->merged_into->merged_into)
            family->merged_into = family->merged_into->merged_into;
    return family;
}

static void relate(const OdsBase *a, const OdsBase *b)
{
    OdsAliasFamily *kept = ods_alias_family(a), *other = ods_alias_family(b);
    if (kept == other)
        return;
    other->merged_into = kept;
    kept->has_heap |= other->has_heap;
    kept->is_manual |= other->is_manual;
    kept->shifted_by = kept->shifted_by ? kept->shifted_by : other->shifted_by;
}

/* Made on first sight, so a memref from outside the function has one too. */
static OdsBase *base_of(OdsLifetimes *l, OdsValue *value)
{
    void **slot = ods_map_slot(&l->bases, value);
    if (!*slot) {
        OdsBase *base = ODS_NEW(&l->arena, OdsBase);
        *base = (OdsBase){
            .value = value, .family = ODS_NEW(&l->arena, OdsAliasFamily), .seen_as = base};
        *slot = base;
    }
    return *slot;
}

OdsBase *ods_tracked_base(const OdsLifetimes *l, const OdsValue *value)
{
    const OdsBase *base = is_memref(value) ? ods_map_get(&l->bases, value) : NULL;
    return base && ods_alias_family(base)->has_heap && !ods_alias_family(base)->is_manual
               ? base->seen_as
               : NULL;
}

OdsBase *ods_own_base(const OdsLifetimes *l, const OdsValue *value)
{
    OdsBase *base = ods_tracked_base(l, value);
    return base && base->value == value ? base : NULL;
}

/* One op at a time */

static OdsValue *viewed_by(OdsOp *op, const OdsValue *result)
{
    if (ods_op_is(op, &ods_memref_transpose_info) ||
        ods_op_is(op, &ods_memref_distinct_objects_info))
        return ods_op_operand(op, ods_value_index(result));
    bool is_view = ods_view_like_op_is(op) && ods_view_like_op_get_view_dest(op) == result &&
                   is_memref(ods_view_like_op_get_view_source(op));
    return is_view ? ods_view_like_op_get_view_source(op) : NULL;
}

static void note_result(OdsLifetimes *l, OdsOp *op, OdsValue *result)
{
    OdsValue *source = viewed_by(op, result);
    if (source) {
        OdsBase *base = base_of(l, source);
        ods_map_put(&l->bases, result, base);
        if (ods_op_is(op, &ods_memref_view_info))
            ods_alias_family(base)->shifted_by = op;
        return;
    }
    OdsBase *base = base_of(l, result);
    base->is_new = ods_op_is(op, &ods_memref_alloc_info) || ods_call_op_is(op);
    ods_alias_family(base)->has_heap |= base->is_new;
    ods_alias_family(base)->is_manual |=
        ods_op_attr(op, "bufferization.manual_deallocation") != NULL;
    if (base->is_new || ods_region_branch_op_is(op))
        return;
    ODS_EACH(operand, ods_op_operands(op))
        if (is_memref(*operand))
            relate(base_of(l, *operand), base);
}

static void leave_alone(OdsLifetimes *l, OdsValue *value)
{
    if (is_memref(value))
        ods_alias_family(base_of(l, value))->is_manual = true;
}

static void note_free(void *l, const OdsEffect *effect)
{
    if (effect->kind == ODS_FREE)
        leave_alone(l, effect->value);
}

static void note_escapes(OdsLifetimes *l, OdsOp *op)
{
    if (!ods_op_regions(op).count)
        ods_op_visit_effects(op, (OdsEffectVisitor){note_free, l});
    bool is_stored = ods_type_is_base_memref(ods_type_element(ods_op_operand_type(op, 1)));
    if (is_stored || ods_op_is(op, &ods_bufferization_to_tensor_info))
        leave_alone(l, ods_op_operand(op, 0));
    if (ods_op_is(op, &ods_bufferization_dealloc_info))
        ODS_EACH(freed, ods_bufferization_dealloc_get_memrefs((OdsBufferizationDeallocOp){op}))
            leave_alone(l, *freed);
}

static void note_passing(OdsLifetimes *l, OdsValues passed, OdsValues inputs)
{
    for (size_t i = 0; i < inputs.count; i++) {
        if (!is_memref(inputs.data[i]) || !is_memref(passed.data[i]))
            continue;
        OdsBase *input = base_of(l, inputs.data[i]);
        if (!input->incoming.count)
            ODS_ARENA_PUSH(&l->arena, &l->joins, input);
        ODS_ARENA_PUSH(&l->arena, &input->incoming, passed.data[i]);
        relate(base_of(l, passed.data[i]), input);
    }
}

static OdsSite *list_op(OdsLifetimes *l, OdsSite *parent, OdsOp *op);

static void list_block(OdsLifetimes *l, OdsSite *owner, OdsBlock *block)
{
    OdsBlockSite *scope = ODS_NEW(&l->arena, OdsBlockSite);
    *scope = (OdsBlockSite){.block = block, .owner = owner};
    ODS_ARENA_PUSH(&l->arena, &owner->scopes, scope);
    ods_map_put(&l->scopes, block, scope);
    ODS_EACH_OP(op, block)
        if (!ods_function_op_is(op))
            ODS_ARENA_PUSH(&l->arena, &scope->sites, list_op(l, owner, op));
}

static OdsSite *list_op(OdsLifetimes *l, OdsSite *parent, OdsOp *op)
{
    OdsSite *site = ODS_NEW(&l->arena, OdsSite);
    *site = (OdsSite){.op = op, .parent = parent, .number = l->sites.count};
    ODS_ARENA_PUSH(&l->arena, &l->sites, site);
    ODS_EACH(region, ods_op_regions(op))
        ODS_EACH(block, ods_prune_blocks(&l->arena, *region))
            list_block(l, site, *block);

    site->edges = ods_region_edges(&l->arena, op);
    ODS_EACH(edge, site->edges)
        note_passing(l, edge->passed, edge->inputs);
    for (size_t i = 0; ods_branch_op_is(op) && i < ods_op_successors(op).count; i++)
        note_passing(l, ods_branch_op_get_successor_operands(op, i),
                     ods_block_arguments(ods_op_successor(op, i)));
    ODS_EACH(result, ods_op_results(op))
        if (is_memref(*result))
            note_result(l, op, *result);
    note_escapes(l, op);
    return site;
}

/* Joins that always get the same buffer */

static OdsBase *resolved(OdsBase *base)
{
    for (; base->same_as; base = base->same_as)
        if (base->same_as->same_as)
            base->same_as = base->same_as->same_as;
    return base;
}

static OdsBase *only_source(OdsLifetimes *l, OdsBase *join)
{
    OdsBase *only = NULL;
    ODS_EACH(value, join->incoming) {
        OdsBase *source = resolved(base_of(l, *value));
        if (source != join && only && source != only)
            return NULL;
        only = source == join ? only : source;
    }
    return only;
}

static bool is_in_scope(const OdsValue *value, const OdsValue *where)
{
    const OdsRegion *home = ods_block_region(ods_value_block(value));
    const OdsRegion *region = ods_block_region(ods_value_block(where));
    while (region && region != home)
        region = ods_block_region(ods_op_block(ods_region_parent(region)));
    return region != NULL;
}

static void see_through_joins(OdsLifetimes *l)
{
    bool changed = true;
    for (int sweep = 0; changed && sweep < MAX_SWEEPS; sweep++) {
        changed = false;
        ODS_EACH(join, l->joins) {
            if (!(*join)->same_as) {
                (*join)->same_as = only_source(l, *join);
                changed |= (*join)->same_as != NULL;
            }
        }
    }
    ODS_EACH(join, l->joins)
        if (is_in_scope(resolved(*join)->value, (*join)->value))
            (*join)->seen_as = resolved(*join);
}

/* Uses */

static OdsBlockSite *scope_of(const OdsLifetimes *l, const OdsOp *op)
{
    return ods_map_get(&l->scopes, ods_op_block(op));
}

static void capture(OdsLifetimes *l, OdsSite *site, OdsBase *base)
{
    if (!site->captured.count || ODS_LAST(&site->captured) != base)
        ODS_ARENA_PUSH(&l->arena, &site->captured, base);
}

/* An address can be used anywhere, so its buffer stays until the blocks around are left. */
static bool takes_address(const OdsOp *op)
{
    return ods_op_is(op, &ods_memref_extract_aligned_pointer_as_index_info) ||
           ods_op_is_named(op, "builtin.unrealized_conversion_cast");
}

static void note_use(OdsLifetimes *l, OdsSite *user, OdsBase *base)
{
    const OdsBlock *home = ods_value_block(base->value);
    for (OdsSite *site = user; site->parent; site = site->parent) {
        OdsBlockSite *scope = scope_of(l, site->op);
        if (site != user)
            capture(l, site, base);
        if (takes_address(user->op))
            capture(l, ODS_LAST(&scope->sites), base);
        if (ods_block_region(scope->block) != ods_block_region(home))
            continue;
        if (scope->block != home)
            ODS_ARENA_PUSH(&l->arena, &base->wanted_in, scope);
        return;
    }
}

/* The base lives in each block on a way from its definition to a use. */
static void spread_liveness(OdsLifetimes *l, OdsBase *base)
{
    while (base->wanted_in.count) {
        OdsBlockSite *scope = ODS_POP(&base->wanted_in);
        if (scope->block == ods_value_block(base->value) ||
            (scope->live_in.count && ODS_LAST(&scope->live_in)->base == base))
            continue;
        OdsHolder *holder = ODS_NEW(&l->arena, OdsHolder);
        holder->base = base;
        ODS_ARENA_PUSH(&l->arena, &scope->live_in, holder);
        for (OdsUse *use = ods_block_first_use(scope->block); use; use = ods_use_next(use))
            ODS_ARENA_PUSH(&l->arena, &base->wanted_in, scope_of(l, ods_use_op(use)));
    }
}

void ods_find_aliases(OdsLifetimes *l, OdsOp *function)
{
    list_op(l, NULL, function);
    see_through_joins(l);
    ODS_VEC(OdsBase *) travellers = {0};
    ODS_EACH(site, l->sites) {
        ODS_EACH(operand, ods_op_operands((*site)->op)) {
            OdsBase *base = ods_tracked_base(l, *operand);
            if (!base)
                continue;
            note_use(l, *site, base);
            if (base->wanted_in.count)
                ODS_ARENA_PUSH(&l->arena, &travellers, base);
        }
    }
    ODS_EACH(base, travellers)
        spread_liveness(l, *base);
}
