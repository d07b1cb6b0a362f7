#include "rewrite/rewriter.h"

/* Patterns that go on past this many changes are taken never to settle. */
enum { SPARE_CHANGES = 100000, CHANGES_PER_OP = 100 };

static bool holds(const OdsWorklist *list, const OdsOp *op)
{
    return op->work < list->count && list->data[op->work] == op;
}

static void add(OdsWorklist *list, OdsOp *op)
{
    op->work = (uint32_t)list->count;
    ODS_PUSH(list, op);
}

static void drop(OdsWorklist *list, const OdsOp *op)
{
    if (holds(list, op))
        list->data[op->work] = NULL;
}

static void queue(OdsObserver *observer, OdsOp *op)
{
    OdsRewriter *rw = (OdsRewriter *)observer;
    if (holds(&rw->worklist, op))
        return;
    drop(&rw->postponed, op);
    add(&rw->worklist, op);
}

/* A look at op may cost as much as all that is in it, which is too much for each op that it loses.
 */
static void postpone(OdsObserver *observer, OdsOp *op)
{
    OdsRewriter *rw = (OdsRewriter *)observer;
    if (!holds(&rw->worklist, op) && !holds(&rw->postponed, op))
        add(&rw->postponed, op);
}

static void forget(OdsObserver *observer, OdsOp *op, OdsOp *next)
{
    OdsRewriter *rw = (OdsRewriter *)observer;
    drop(&rw->worklist, op);
    drop(&rw->postponed, op);
    if (rw->current == op)
        rw->current = NULL;
    if (rw->builder.before == op)
        rw->builder.before = next;
    OdsOp **entry =
        op->kind->traits & ODS_TRAIT_CONSTANT_LIKE ? ods_map_get(&rw->constant_entries, op) : NULL;
    if (entry) {
        ods_map_remove(&rw->constant_entries, op);
        if (*entry == op)
            *entry = NULL;
    }
}

void ods_rewriter_start(OdsRewriter *rw, OdsOp *root, OdsPatternSet *patterns, OdsTraceTopic topic)
{
    OdsContext *ctx = root->kind->ctx;
    *rw = (OdsRewriter){
        .observer = {queue, postpone, forget},
        .root = root,
        .patterns = patterns,
        .trace = ctx->traces[topic],
        .builder = ods_builder(ctx),
    };
    ctx->observer = &rw->observer;
}

void ods_rewriter_finish(OdsRewriter *rw)
{
    rw->builder.ctx->observer = NULL;
    free(rw->worklist.data);
    free(rw->postponed.data);
    ods_map_free(&rw->constant_entries);
    ods_map_free(&rw->converted_types);
    ods_arena_free(&rw->operands);
    ods_arena_free(&rw->arena);
}

static void queue_nested(OdsRewriter *rw, const OdsOp *parent)
{
    for (size_t i = parent->num_regions; i-- > 0;) {
        for (OdsBlock *block = ods_region_list(parent)[i]->last; block; block = block->previous) {
            for (OdsOp *op = block->last; op; op = op->previous) {
                ods_prefetch_ops(op, -1);
                queue_nested(rw, op);
                queue(&rw->observer, op);
            }
        }
    }
}

void ods_queue_all(OdsRewriter *rw)
{
    rw->worklist.count = rw->postponed.count = 0;
    queue_nested(rw, rw->root);
    if (!rw->most_changes)
        rw->most_changes = SPARE_CHANGES + CHANGES_PER_OP * rw->worklist.count;
}

static void place_builder(OdsRewriter *rw)
{
    ods_insert_before(&rw->builder, rw->current);
    rw->builder.loc = rw->current->loc;
}

static bool has_work(OdsRewriter *rw)
{
    if (!rw->worklist.count) {
        OdsWorklist empty = rw->worklist;
        rw->worklist = rw->postponed;
        rw->postponed = empty;
    }
    return rw->worklist.count;
}

OdsOp *ods_next_op(OdsRewriter *rw)
{
    while (has_work(rw) && !rw->failed) {
        rw->current = ODS_POP(&rw->worklist);
        if (rw->current && ods_op_contains(rw->root, ods_op_parent(rw->current))) {
            ods_prefetch_after(rw->current);
            place_builder(rw);
            return rw->current;
        }
    }
    return NULL;
}

void ods_count_change(OdsRewriter *rw, const OdsLoc *loc, const char *op, const char *cause)
{
    if (rw->trace)
        fprintf(rw->trace, "'%s' at %s: %s: applied\n", op, ods_attr_text(loc), cause);
    if (rw->current)
        queue(&rw->observer, rw->current);
    if (++rw->num_changes > rw->most_changes)
        rw->failed = !ods_error(loc,
                                "rewriting does not settle: after the limit of %zu changes, "
                                "'%s' still applies to '%s'",
                                rw->most_changes, cause, op);
}

bool ods_try_patterns(OdsRewriter *rw, const OdsAdaptor *adaptor)
{
    OdsOp *op = rw->current;
    const OdsLoc *loc = op->loc;
    const char *op_name = op->kind->text.data;
    ODS_EACH(pattern, ods_patterns_for(rw->patterns, op)) {
        const char *name = pattern->name ? pattern->name : "an unnamed pattern";
        rw->pattern = pattern;
        rw->reason = "no pattern matches";
        place_builder(rw);
        bool applied = false;
        if (pattern->rewrite)
            applied = pattern->rewrite(rw, op);
        else if (adaptor)
            applied = pattern->convert(rw, op, adaptor);
        else
            rw->reason = "the operands have no converted form";
        if (applied || !rw->current) {
            ods_count_change(rw, loc, op_name, name);
            return true;
        }
        if (rw->trace)
            fprintf(rw->trace, "'%s' at %s: %s: no match: %s\n", op_name, ods_attr_text(loc), name,
                    rw->reason);
    }
    return false;
}

void ods_trace_rewrites(OdsContext *ctx, OdsTraceTopic topic, FILE *stream)
{
    ctx->traces[topic] = stream;
}

OdsBuilder *ods_rewriter_builder(OdsRewriter *rw)
{
    return &rw->builder;
}

const void *ods_pattern_data(const OdsRewriter *rw)
{
    return rw->pattern->data;
}

bool ods_no_match(OdsRewriter *rw, const char *reason)
{
    rw->reason = reason;
    return false;
}

void ods_replace_value(OdsRewriter *rw, OdsValue *from, OdsValue *to)
{
    if (rw->conversion && from->first_use && from->type != to->type)
        to = ods_cast_back(from, to);
    ods_replace_uses(from, to);
}

bool ods_replace_op(OdsRewriter *rw, OdsOp *op, OdsValues replacements)
{
    bool is_whole = replacements.count == op->num_results;
    ODS_EACH(value, replacements)
        is_whole &= *value != NULL;
    if (!is_whole) {
        rw->failed = !ods_op_error(op, "was not given a replacement for each result");
        return true;
    }
    for (size_t i = 0; i < op->num_results; i++)
        ods_replace_value(rw, ods_result_list(op)[i], replacements.data[i]);
    ods_op_erase(op);
    return true;
}

void ods_inline_block(OdsRewriter *rw, OdsBlock *block, OdsValues arguments, OdsBlock *to,
                      OdsOp *before)
{
    for (size_t i = 0; i < block->num_arguments && i < arguments.count; i++)
        ods_replace_value(rw, block->arguments[i], arguments.data[i]);
    ODS_EACH_OP(op, block)
        ods_op_move(op, to, before);
    ods_block_erase(block);
}
