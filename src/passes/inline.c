#include "dialects/common/regions.h"
#include "ods/dialects/cf-dialect.h"
#include "ods/functions.h"
#include "passes/passes.h"
#include "support/map.h"
#include "support/vec.h"

/* Bounds the recursion. In a longer chain of calls, one call in this many stays. */
enum { DEEPEST_CHAIN = 200 };

typedef struct {
    bool is_finished; /* its own calls have been dealt with, and the rest is known */
    bool is_recursive, has_unknown_ops, has_affine_ops;
    int64_t num_ops;
} Callee;

typedef struct {
    OdsOp *root;
    const OdsInlinePassOptions *options;
    OdsInlinePassStatistics *statistics;
    OdsSymbols *symbols;
    OdsMap callees;
    OdsArena arena;
    unsigned depth;
} Inliner;

typedef ODS_VEC(OdsOp *) Ops;

static OdsWalkStep find_call(OdsOp *op, void *calls)
{
    if (ods_call_op_is(op))
        ODS_PUSH((Ops *)calls, op);
    return ods_callable_op_is(op) ? ODS_WALK_SKIP : ODS_WALK_ON;
}

static OdsWalkStep survey(OdsOp *op, void *data)
{
    Callee *callee = data;
    callee->num_ops++;
    callee->has_unknown_ops |= !ods_op_info(op);
    callee->has_affine_ops |= strncmp(ods_op_name(op).data, "affine.", strlen("affine.")) == 0;
    return ODS_WALK_ON;
}

static bool signatures_agree(OdsOp *call, OdsOp *callable, const OdsRegion *body)
{
    OdsValues arguments = ods_block_arguments(ods_region_entry(body));
    for (size_t i = 0; i < arguments.count; i++)
        if (ods_dictionary_get(ods_argument_attrs(callable, i), ods_str("llvm.byval")))
            return false;
    return ods_are_types_of(ods_types_of(arguments), ods_call_op_get_arg_operands(call)) &&
           ods_are_types_of(ods_callable_op_get_result_types(callable), ods_op_results(call));
}

static bool is_straight(const OdsRegion *body)
{
    return ods_region_num_blocks(body) == 1 &&
           ods_op_has_trait(ods_block_last_op(ods_region_entry(body)), ODS_TRAIT_RETURN_LIKE);
}

static bool may_inline(const Inliner *inliner, OdsOp *call, OdsOp *callable, const Callee *callee)
{
    const OdsRegion *body = ods_callable_op_get_callable_region(callable);
    const OdsOp *host = ods_op_parent(call);
    if (!ods_region_entry(body) || !callee->is_finished || callee->is_recursive ||
        callee->has_unknown_ops || callee->num_ops > inliner->options->max_ops ||
        ods_op_attr(call, "no_inline") || ods_op_attr(callable, "no_inline") ||
        ods_op_has_trait(call, ODS_TRAIT_TERMINATOR) ||
        ods_nearest_symbol_table(call) != ods_nearest_symbol_table(callable))
        return false;
    bool takes_blocks = ods_callable_op_is(host) && !ods_op_has_trait(host, ODS_TRAIT_SINGLE_BLOCK);
    return (takes_blocks || is_straight(body)) &&
           (!callee->has_affine_ops || ods_op_has_trait(host, ODS_TRAIT_AFFINE_SCOPE)) &&
           signatures_agree(call, callable, body);
}

static OdsWalkStep add_call_site(OdsOp *op, void *call)
{
    const OdsLoc *loc = ods_call_site_loc(ods_op_loc(op), ods_op_loc(call));
    if (loc)
        ods_op_set_loc(op, loc);
    return ODS_WALK_ON;
}

/* Replaces the call by the copy, whose returns become branches to what followed it. */
static void connect_blocks(OdsOp *call, OdsBlock *entry)
{
    OdsBuilder b = ods_builder(ods_op_context(call));
    b.loc = ods_op_loc(call);
    OdsBlock *head = ods_op_block(call), *rest = ods_block_split(call);
    ODS_EACH(result, ods_op_results(call))
        ods_replace_uses(*result, ods_block_add_argument(rest, ods_value_type(*result), b.loc));
    ods_insert_at_end(&b, head);
    ods_cf_br_build(&b, ods_call_op_get_arg_operands(call), entry);
    ODS_EACH_LINKED(OdsBlock, block, entry, ods_block_next)
    {
        ods_block_move(block, ods_block_region(rest), rest);
        OdsOp *last = ods_block_last_op(block);
        if (ods_op_has_trait(last, ODS_TRAIT_RETURN_LIKE)) {
            ods_insert_before(&b, last);
            ods_cf_br_build(&b, ods_op_operands(last), rest);
            ods_op_erase(last);
        }
    }
    ods_op_erase(call);
}

static void inline_call(OdsOp *call, const OdsRegion *body)
{
    OdsOp *holder =
        ods_op_create(&(OdsOpState){ods_str("inline.copy"), ods_op_loc(call), .num_regions = 1});
    OdsRegion *copy = ods_op_region(holder, 0);
    ods_region_clone_into(body, copy, NULL);
    ods_walk(holder, ODS_PRE_ORDER, add_call_site, call);
    if (is_straight(copy))
        ods_replace_with_body(call, ods_region_entry(copy), ods_call_op_get_arg_operands(call));
    else
        connect_blocks(call, ods_region_entry(copy));
    ods_op_erase(holder);
}

static Callee *finish(Inliner *inliner, OdsOp *callable);

static void visit_call(Inliner *inliner, OdsOp *call)
{
    OdsOp *callable = ods_resolve_callee(inliner->symbols, call);
    if (!ods_op_contains(inliner->root, callable) || !ods_symbol_name(callable))
        return;
    Callee *callee = finish(inliner, callable);
    if (callee && !callee->is_finished)
        callee->is_recursive = true;
    if (callee && may_inline(inliner, call, callable, callee)) {
        inline_call(call, ods_callable_op_get_callable_region(callable));
        inliner->statistics->inlined++;
    }
}

/* Inlines the callable's own calls, unless that has begun already. NULL if the chain is too long.
 */
static Callee *finish(Inliner *inliner, OdsOp *callable)
{
    Callee *callee = ods_map_get(&inliner->callees, callable);
    if (callee || inliner->depth == DEEPEST_CHAIN)
        return callee;
    callee = ODS_NEW(&inliner->arena, Callee);
    ods_map_put(&inliner->callees, callable, callee);
    Ops calls = {0};
    ODS_EACH_BLOCK(block, ods_callable_op_get_callable_region(callable))
        ODS_EACH_OP(op, block)
            ods_walk(op, ODS_PRE_ORDER, find_call, &calls);
    inliner->depth++;
    /* Backwards, so that splitting a block at each call moves every op once. */
    while (calls.count)
        visit_call(inliner, ODS_POP(&calls));
    inliner->depth--;
    free(calls.data);
    ods_walk(callable, ODS_PRE_ORDER, survey, callee);
    callee->is_finished = true;
    return callee;
}

static OdsWalkStep visit_callable(OdsOp *op, void *inliner)
{
    if (ods_callable_op_is(op))
        finish(inliner, op);
    return ODS_WALK_ON;
}

static bool is_defined_callable(const OdsOp *op)
{
    return ods_callable_op_is(op) && ods_region_entry(ods_op_region(op, 0));
}

bool ods_inline_pass(OdsOp *op, const OdsInlinePassOptions *options,
                     OdsInlinePassStatistics *statistics)
{
    Inliner inliner = {op, options, statistics, .symbols = ods_symbols_create()};
    ods_walk(op, ODS_PRE_ORDER, visit_callable, &inliner);
    ods_symbols_destroy(inliner.symbols);
    ods_map_free(&inliner.callees);
    ods_arena_free(&inliner.arena);
    bool settled = ods_canonicalize_pass(op);
    ods_erase_dead_symbols(op, is_defined_callable);
    return settled;
}
