/* Blocks, and the place of ops in them. */
#include "ir/pool.h"
#include "ir/uses.h"

/* Room is left between the order numbers of neighbours, so that most insertions renumber nothing.
 * When it runs out the numbers are dropped, and made again by the next question. */
enum { ORDER_STRIDE = 256 };

OdsOp *ods_op_previous(const OdsOp *op)
{
    return op ? op->previous : NULL;
}

bool ods_op_contains(const OdsOp *op, const OdsOp *inner)
{
    while (inner && inner != op)
        inner = ods_op_parent(inner);
    return inner != NULL;
}

static void renumber(OdsBlock *block)
{
    uint32_t count = 1, order = 0;
    for (const OdsOp *op = block->first; op; op = op->next) {
        ods_prefetch_after(op);
        count++;
    }
    uint32_t stride = ODS_MIN(UINT32_MAX / count, ORDER_STRIDE);
    for (OdsOp *op = block->first; op; op = op->next) {
        ods_prefetch_after(op);
        op->order = order += stride;
    }
    block->is_ordered = true;
}

bool ods_op_is_before(const OdsOp *op, const OdsOp *other)
{
    if (!op->block->is_ordered)
        renumber(op->block);
    return op->order < other->order;
}

static void give_order(OdsOp *op)
{
    uint64_t low = op->previous ? op->previous->order : 0;
    uint64_t high = op->next ? op->next->order : ODS_MIN(low + 2 * ORDER_STRIDE, UINT32_MAX);
    op->order = (uint32_t)((low + high) / 2);
    op->block->is_ordered = op->order > low;
}

void ods_op_detach(OdsOp *op)
{
    if (!op->block)
        return;
    *(op->previous ? &op->previous->next : &op->block->first) = op->next;
    *(op->next ? &op->next->previous : &op->block->last) = op->previous;
    op->previous = op->next = NULL;
    op->block = NULL;
}

void ods_op_move(OdsOp *op, OdsBlock *block, OdsOp *before)
{
    if (op == before)
        return;
    ods_op_detach(op);
    op->block = block;
    op->next = before;
    op->previous = before ? before->previous : block->last;
    *(op->previous ? &op->previous->next : &block->first) = op;
    *(before ? &before->previous : &block->last) = op;
    if (block->is_ordered)
        give_order(op);
    ods_touch(block->ctx, op);
}

OdsBlock *ods_block_create(OdsContext *ctx)
{
    OdsBlock *block = ods_pool_alloc(ctx, sizeof *block);
    *block = (OdsBlock){.ctx = ctx, .is_ordered = true};
    return block;
}

static void detach_block(OdsBlock *block)
{
    OdsRegion *region = block->region;
    if (!region)
        return;
    *(block->previous ? &block->previous->next : &region->first) = block->next;
    *(block->next ? &block->next->previous : &region->last) = block->previous;
    region->num_blocks--;
}

void ods_block_move(OdsBlock *block, OdsRegion *region, OdsBlock *before)
{
    if (block == before)
        return;
    detach_block(block);
    block->region = region;
    block->next = before;
    block->previous = before ? before->previous : region->last;
    *(block->previous ? &block->previous->next : &region->first) = block;
    *(before ? &before->previous : &region->last) = block;
    region->num_blocks++;
}

static void free_argument_list(OdsBlock *block)
{
    if (block->arguments)
        ods_pool_free(block->ctx, block->arguments, block->argument_capacity * sizeof(OdsValue *));
}

void ods_block_erase(OdsBlock *block)
{
    detach_block(block);
    while (block->last)
        ods_op_erase(block->last);
    while (block->first_use)
        ods_op_set_successor(block->first_use->op, ods_use_index(block->first_use), NULL);
    while (block->num_arguments)
        ods_block_erase_argument(block, block->num_arguments - 1);
    free_argument_list(block);
    ods_pool_free(block->ctx, block, sizeof *block);
}

OdsBlock *ods_block_split(OdsOp *op)
{
    OdsBlock *block = op->block, *rest = ods_block_create(block->ctx);
    if (block->region)
        ods_block_move(rest, block->region, block->next);
    ODS_EACH_LINKED(OdsOp, moved, op, ods_op_next)
    ods_op_move(moved, rest, NULL);
    return rest;
}

OdsValue *ods_block_add_argument(OdsBlock *block, const OdsType *type, const OdsLoc *loc)
{
    if (block->num_arguments == block->argument_capacity) {
        uint32_t capacity = block->argument_capacity ? 2 * block->argument_capacity : 2;
        OdsValue **grown = ods_pool_alloc(block->ctx, capacity * sizeof *grown);
        for (size_t i = 0; i < block->num_arguments; i++)
            grown[i] = block->arguments[i];
        free_argument_list(block);
        block->arguments = grown;
        block->argument_capacity = capacity;
    }
    OdsBlockArgument *argument = ods_pool_alloc(block->ctx, sizeof *argument);
    *argument = (OdsBlockArgument){
        .value = {.type = type, .owner = block, .index = block->num_arguments, .is_argument = true},
        .loc = loc ? loc : ods_unknown_loc(block->ctx),
    };
    return block->arguments[block->num_arguments++] = &argument->value;
}

void ods_block_erase_argument(OdsBlock *block, size_t index)
{
    ods_replace_uses(block->arguments[index], NULL);
    ods_pool_free(block->ctx, block->arguments[index], sizeof(OdsBlockArgument));
    block->num_arguments--;
    for (size_t i = index; i < block->num_arguments; i++) {
        block->arguments[i] = block->arguments[i + 1];
        block->arguments[i]->index--;
    }
}

OdsBlock *ods_block_previous(const OdsBlock *block)
{
    return block ? block->previous : NULL;
}
