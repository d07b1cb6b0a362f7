/* Where a value may be used: inside its region, under its definition, and not through an op that
 * is isolated from above. */
#include "ir/dominators.h"
#include "ir/verifier.h"

/* One of the regions around the op being checked. */
typedef struct Scope {
    const struct Scope *outer;
    const OdsRegion *region;
    const OdsDominated *tree; /* NULL if it has one block */
    bool is_graph;
    const OdsOp *op; /* the op being checked, or the one in this region that holds it */
} Scope;

static bool dominates(const Scope *scope, const OdsValue *value, const OdsBlock *home)
{
    if (home != scope->op->block)
        return ods_dominates(scope->tree, home, scope->op->block);
    if (value->is_argument || scope->is_graph)
        return true;
    return ods_op_is_before(value->owner, scope->op);
}

static bool is_reachable(const Scope *scope)
{
    return !scope->tree || scope->op->block->number;
}

static bool verify_operand(const Scope *innermost, const OdsOp *root, size_t index)
{
    const OdsOp *op = innermost->op;
    const OdsValue *value = op->operands[index];
    const OdsBlock *home = value->is_argument ? value->owner : ((OdsOp *)value->owner)->block;
    const OdsRegion *home_region = home ? home->region : NULL;
    const Scope *scope = innermost;
    for (; scope && scope->region != home_region; scope = scope->outer) {
        const OdsOp *holder = scope->region->op;
        if ((holder->kind->traits & ODS_TRAIT_ISOLATED_FROM_ABOVE) &&
            !ods_op_contains(holder, ods_block_parent(home))) {
            ods_op_error(op, "operand #%zu is defined outside '%s', which is isolated from above",
                         index, holder->kind->text.data);
            return ods_note(ods_value_loc(value), "the operand is defined here");
        }
    }
    /* What lies outside the root is not being checked. */
    if (scope ? !is_reachable(innermost) || dominates(scope, value, home)
              : root->block && home && !ods_op_contains(root, ods_block_parent(home)))
        return true;
    ods_op_error(op, "operand #%zu is not dominated by its definition", index);
    return ods_note(ods_value_loc(value), "the operand is defined here");
}

static bool verify_regions(OdsArena *arena, const OdsOp *root, const OdsOp *op, const Scope *outer);

static bool verify_ops(OdsArena *arena, const OdsOp *root, Scope *scope)
{
    for (const OdsBlock *block = scope->region->first; block; block = block->next) {
        for (scope->op = block->first; scope->op; scope->op = scope->op->next) {
            ods_prefetch_after(scope->op);
            for (size_t i = 0; i < scope->op->num_operands; i++)
                if (!verify_operand(scope, root, i))
                    return false;
            if (scope->op->num_regions &&
                !(scope->op->kind->traits & ODS_TRAIT_ISOLATED_FROM_ABOVE) &&
                !verify_regions(arena, root, scope->op, scope))
                return false;
        }
    }
    return true;
}

static bool verify_regions(OdsArena *arena, const OdsOp *root, const OdsOp *op, const Scope *outer)
{
    bool is_valid = true;
    for (size_t i = 0; is_valid && i < op->num_regions; i++) {
        OdsArenaMark mark = ods_arena_mark(arena);
        Scope scope = {.outer = outer, .region = ods_region_list(op)[i]};
        if (scope.region->num_blocks > 1)
            scope.tree = ods_dominator_tree(arena, scope.region);
        else
            scope.is_graph = !op->kind->info || (op->kind->traits & ODS_TRAIT_GRAPH_REGIONS);
        is_valid = verify_ops(arena, root, &scope);
        ods_arena_release(arena, mark);
    }
    return is_valid;
}

bool ods_verify_visibility(OdsOp *root)
{
    return verify_regions(&root->kind->ctx->scratch, root, root, NULL);
}
