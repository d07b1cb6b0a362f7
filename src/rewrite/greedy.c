#include "ir/dominators.h"
#include "rewrite/rewriter.h"

/* The one op that stands for a constant in a region. */
typedef struct {
    const OdsRegion *region;
    const OdsOpKind *kind;
    const OdsAttr *value;
    const OdsType *type;
    OdsOp *op; /* NULL once erased */
} Constant;

static bool same_constant(const void *item, const void *key)
{
    return memcmp(item, key, offsetof(Constant, op)) == 0;
}

/* A constant may rise through every op that is known to let values in. */
static OdsRegion *home_of_constants(const OdsRewriter *rw, const OdsOp *op)
{
    OdsRegion *region = op->block->region;
    while (region->op != rw->root && region->op->kind->info &&
           !(region->op->kind->traits & ODS_TRAIT_ISOLATED_FROM_ABOVE))
        region = region->op->block->region;
    return region;
}

static Constant *find_constant(OdsRewriter *rw, OdsSet *constants, const Constant *key)
{
    uint64_t hash = ods_hash_pointer(ods_hash_pointer(0, key->region), key->value);
    Constant *constant = ods_set_find(constants, hash, same_constant, key);
    if (!constant) {
        constant = ods_arena_copy(&rw->arena, key, sizeof *key);
        ods_set_add(constants, hash, constant);
    }
    return constant;
}

static bool is_at_top(const OdsRewriter *rw, const OdsOp *op, const OdsBlock *entry)
{
    return op->block == entry &&
           (!op->previous || ods_map_get(&rw->constant_entries, op->previous));
}

/* False if op is no plain constant, or is already where it belongs. */
static bool gather_constant(OdsRewriter *rw, OdsSet *constants, OdsOp *op)
{
    OdsValue *result = op->num_results == 1 ? ods_result_list(op)[0] : NULL;
    Constant key = {NULL, op->kind, ods_value_constant(result), ods_value_type(result), NULL};
    if (!key.value || op->num_operands || op->discardable)
        return false;
    key.region = home_of_constants(rw, op);
    OdsBlock *entry = key.region->first;
    Constant *constant = find_constant(rw, constants, &key);
    OdsOp *known = constant->op;
    if (known == op && op->block == entry)
        return false;
    if (known && known->block == entry) {
        /* A pattern may have put something that uses op ahead of the known one. */
        if (op->block == entry && rw->num_changes)
            ods_op_move(known, entry, entry->first);
        return ods_replace_op(rw, op, ods_op_results(known));
    }
    if (!is_at_top(rw, op, entry))
        ods_op_move(op, entry, entry->first);
    constant->op = op;
    ods_map_put(&rw->constant_entries, op, &constant->op);
    return false;
}

static OdsWalkStep erase_unreachable_blocks(OdsOp *op, void *data)
{
    OdsRewriter *rw = data;
    ODS_EACH(region, ods_op_regions(op)) {
        if ((*region)->num_blocks < 2)
            continue;
        OdsArenaMark mark = ods_arena_mark(&rw->arena);
        ods_dominator_tree(&rw->arena, *region);
        ods_arena_release(&rw->arena, mark);
        ODS_EACH_BLOCK(block, *region)
            if (!block->number)
                ods_block_erase(block);
    }
    return ODS_WALK_ON;
}

/* Only a graph region has such an op, or code that this sweep has just cut off. Patterns that look
 * through an operand would never get to the end of it. */
static bool uses_itself(const OdsOp *op)
{
    for (size_t i = 0; i < op->num_operands; i++)
        if (ods_value_defining_op(op->operands[i]) == op)
            return true;
    return false;
}

static void simplify(OdsRewriter *rw, OdsSet *constants, OdsOp *op, bool tries_patterns)
{
    if (ods_op_is_dead(op)) {
        ods_op_erase(op);
        return;
    }
    bool is_constant = op->kind->traits & ODS_TRAIT_CONSTANT_LIKE;
    if (uses_itself(op) || (is_constant ? gather_constant(rw, constants, op) : ods_try_fold(rw)))
        return;
    if (tries_patterns)
        ods_try_patterns(rw, NULL);
}

/* Once a branch may have lost a target, the blocks of a loop that it cut off can merge, and their
 * values then form a cycle that a pattern would follow for ever. So from there on only branches get
 * patterns, and the other ops wait for the next sweep, which starts by erasing such blocks. */
static void sweep(OdsRewriter *rw, OdsSet *constants)
{
    ods_walk(rw->root, ODS_PRE_ORDER, erase_unreachable_blocks, rw);
    ods_queue_all(rw);
    bool may_have_cut = false;
    for (OdsOp *op; (op = ods_next_op(rw));) {
        size_t num_targets = op->num_successors, before = rw->num_changes;
        simplify(rw, constants, op, num_targets || !may_have_cut);
        may_have_cut |= num_targets > 1 && rw->num_changes != before;
    }
}

/* The worklist holds the neighbours of a change, but a pattern may look further than that; so the
 * sweeps go on until one changes nothing. */
bool ods_rewrite_greedily(OdsOp *root, OdsPatternSet *patterns)
{
    OdsRewriter rw;
    OdsSet constants = {0};
    ods_rewriter_start(&rw, root, patterns, ODS_TRACE_GREEDY);
    size_t before;
    do {
        before = rw.num_changes;
        sweep(&rw, &constants);
    } while (rw.num_changes != before && !rw.failed);
    ods_set_free(&constants);
    ods_rewriter_finish(&rw);
    return !rw.failed;
}
