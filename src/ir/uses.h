/* The intrusive lists of uses. A use of nothing is in no list. */
#ifndef ODS_IR_USES_H
#define ODS_IR_USES_H

#include "ir/queries.h"

static inline void ods_use_link(OdsUse *use, OdsOp *op, OdsUse **list)
{
    *use = (OdsUse){.next = list ? *list : NULL, .back = list, .op = op};
    if (use->next)
        use->next->back = &use->next;
    if (list)
        *list = use;
}

static inline void ods_use_unlink(const OdsUse *use)
{
    if (use->back)
        *use->back = use->next;
    if (use->next)
        use->next->back = use->back;
}

static inline OdsUse *ods_successor_uses(const OdsOp *op)
{
    OdsValue *results = (OdsValue *)(ods_successor_list(op) + op->num_successors);
    return (OdsUse *)((OdsRegion *)(results + op->num_results) + op->num_regions);
}

static inline void ods_touch(const OdsContext *ctx, OdsOp *op)
{
    if (ctx->observer && op)
        ctx->observer->touched(ctx->observer, op);
}

static inline void ods_unlink_operand(OdsOp *op, size_t index)
{
    ods_use_unlink(&ods_operand_uses(op)[index]);
    if (op->kind->ctx->observer)
        ods_touch(op->kind->ctx, ods_value_defining_op(op->operands[index]));
}

/* These two fill a place that holds nothing yet. */
static inline void ods_link_operand(OdsOp *op, size_t index, OdsValue *value)
{
    op->operands[index] = value;
    ods_use_link(&ods_operand_uses(op)[index], op, value ? &value->first_use : NULL);
}

static inline void ods_link_successor(OdsOp *op, size_t index, OdsBlock *block)
{
    ods_successor_list(op)[index] = block;
    ods_use_link(&ods_successor_uses(op)[index], op, block ? &block->first_use : NULL);
}

#endif
