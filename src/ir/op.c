/* The life of an op, and its operands, results, regions and successors. */
#include "ir/pool.h"
#include "ir/uses.h"

enum { OPERAND_SIZE = sizeof(OdsValue *) + sizeof(OdsUse) };

static OdsOp *allocate(const OdsFlatOp *flat, size_t num_regions)
{
    size_t size = sizeof(OdsOp) + flat->kind->num_slots * sizeof(OdsAttr *) +
                  flat->results.count * (sizeof(OdsValue *) + sizeof(OdsValue)) +
                  num_regions * (sizeof(OdsRegion *) + sizeof(OdsRegion)) +
                  flat->successors.count * (sizeof(OdsBlock *) + sizeof(OdsUse)) +
                  flat->operands.count * OPERAND_SIZE;
    OdsOp *op = ods_pool_alloc(flat->kind->ctx, size);
    /* Field by field: gcc would clear a whole struct first, with a slow string instruction. */
    op->previous = op->next = NULL;
    op->block = NULL;
    op->kind = flat->kind;
    op->loc = flat->loc;
    op->discardable = NULL;
    op->operands = (OdsValue **)((char *)op + size - flat->operands.count * OPERAND_SIZE);
    op->num_operands = op->operand_capacity = (uint32_t)flat->operands.count;
    op->num_results = (uint32_t)flat->results.count;
    op->num_regions = (uint32_t)num_regions;
    op->num_successors = (uint32_t)flat->successors.count;
    op->order = op->work = 0;
    op->size = (uint32_t)((size + 7) / 8);
    op->has_moved_operands = false;
    return op;
}

static void fill_slots(OdsOp *op, const OdsFlatOp *flat)
{
    const OdsOpKind *kind = op->kind;
    for (size_t slot = 0; slot < kind->num_slots; slot++)
        op->slots[slot] =
            flat->slots && flat->slots[slot] ? flat->slots[slot] : kind->initial_slots[slot];
    if (flat->discardable)
        ods_op_set_discardable_attrs(op, flat->discardable);
}

OdsOp *ods_op_create_flat(const OdsFlatOp *flat)
{
    OdsOp *op = allocate(flat, ODS_MAX(flat->num_regions, flat->regions.count));
    fill_slots(op, flat);

    OdsValue **result_list = ods_result_list(op);
    OdsValue *results = (OdsValue *)(ods_successor_list(op) + op->num_successors);
    for (uint32_t i = 0; i < op->num_results; i++) {
        results[i] = (OdsValue){.type = flat->results.data[i], .owner = op, .index = i};
        result_list[i] = &results[i];
    }
    OdsRegion *regions = (OdsRegion *)(results + op->num_results);
    for (size_t i = 0; i < op->num_regions; i++) {
        regions[i] = (OdsRegion){.op = op};
        ods_region_list(op)[i] = &regions[i];
        if (ODS_AT(flat->regions, i))
            ods_region_take_blocks(&regions[i], flat->regions.data[i]);
    }
    for (size_t i = 0; i < op->num_successors; i++)
        ods_link_successor(op, i, flat->successors.data[i]);
    for (size_t i = 0; i < op->num_operands; i++)
        ods_link_operand(op, i, flat->operands.data[i]);
    return op;
}

OdsOp *ods_op_create(const OdsOpState *state)
{
    OdsOp *op = ods_op_create_flat(&(OdsFlatOp){
        .kind = ods_op_kind_named(ods_attr_context(state->loc), state->name),
        .loc = state->loc,
        .operands = state->operands,
        .results = state->results,
        .discardable = state->attrs,
        .num_regions = state->num_regions,
        .successors = state->successors,
    });
    if (!op->kind->info) {
        op->slots[0] = state->properties;
        return op;
    }
    ODS_EACH(entry, ods_dictionary_entries(state->properties))
        ods_op_set_attr(op, ods_string_value(entry->name).data, entry->value);
    return op;
}

static void free_operands(OdsOp *op)
{
    if (op->has_moved_operands)
        ods_pool_free(op->kind->ctx, op->operands, (size_t)op->operand_capacity * OPERAND_SIZE);
}

/* Whatever still uses a dying value is left with NULL, so a region can die in any order. */
void ods_op_erase(OdsOp *op)
{
    OdsContext *ctx = op->kind->ctx;
    OdsOp *next = op->next;
    if (ctx->observer && ods_op_parent(op))
        ctx->observer->shrunk(ctx->observer, ods_op_parent(op));
    ods_op_detach(op);
    for (size_t i = 0; i < op->num_operands; i++)
        ods_op_set_operand(op, i, NULL);
    for (size_t i = 0; i < op->num_successors; i++)
        ods_use_unlink(&ods_successor_uses(op)[i]);
    for (size_t i = 0; i < op->num_regions; i++)
        ods_region_clear(ods_region_list(op)[i]);
    for (size_t i = 0; i < op->num_results; i++)
        ods_replace_uses(ods_result_list(op)[i], NULL);
    if (ctx->observer)
        ctx->observer->erased(ctx->observer, op, next);
    free_operands(op);
    ods_pool_free(ctx, op, (size_t)op->size * 8);
}

OdsStr ods_op_name(const OdsOp *op)
{
    return op->kind->text;
}

const OdsLoc *ods_op_loc(const OdsOp *op)
{
    return op->loc;
}

void ods_op_set_loc(OdsOp *op, const OdsLoc *loc)
{
    op->loc = loc;
}

bool ods_op_is(const OdsOp *op, const OdsOpInfo *info)
{
    return op && info && op->kind->info == info;
}

bool ods_op_is_named(const OdsOp *op, const char *name)
{
    return op && ods_str_is(op->kind->text, name);
}

static const OdsInterface *find_interface(const OdsOp *op, const char *name)
{
    if (!op)
        return NULL;
    const OdsOpKind *kind = op->kind;
    return ods_find_interface(kind->ctx, ODS_OWNER_OP, kind->text.data,
                              kind->info ? kind->info->interfaces : NULL, name);
}

const void *ods_op_interface(const OdsOp *op, const char *name)
{
    const OdsInterface *interface = find_interface(op, name);
    return interface ? interface->methods : NULL;
}

bool ods_op_implements(const OdsOp *op, const char *name)
{
    return find_interface(op, name) != NULL;
}

const OdsType *ods_op_operand_type(const OdsOp *op, size_t index)
{
    return ods_value_type(ods_op_operand(op, index));
}

const OdsType *ods_op_result_type(const OdsOp *op, size_t index)
{
    return ods_value_type(ods_op_result(op, index));
}

OdsBlock *ods_op_successor(const OdsOp *op, size_t index)
{
    return index < op->num_successors ? ods_successor_list(op)[index] : NULL;
}

void ods_op_set_operand(OdsOp *op, size_t index, OdsValue *value)
{
    ods_unlink_operand(op, index);
    ods_link_operand(op, index, value);
    ods_touch(op->kind->ctx, op);
}

void ods_op_set_successor(OdsOp *op, size_t index, OdsBlock *block)
{
    ods_use_unlink(&ods_successor_uses(op)[index]);
    ods_link_successor(op, index, block);
    ods_touch(op->kind->ctx, op);
}

void ods_op_splice_operands(OdsOp *op, size_t start, size_t count, OdsValues values)
{
    OdsContext *ctx = op->kind->ctx;
    size_t total = op->num_operands - count + values.count;
    /* What precedes `start` is left alone unless it must move, so appending is amortised O(1). */
    size_t first = total > op->operand_capacity ? 0 : start;

    OdsArenaMark mark = ods_arena_mark(&ctx->scratch);
    OdsValue **moved = ods_arena_alloc(&ctx->scratch, (total - first) * sizeof *moved);
    for (size_t i = first; i < total; i++)
        moved[i - first] = i < start                  ? op->operands[i]
                           : i < start + values.count ? values.data[i - start]
                                                      : op->operands[i - values.count + count];
    for (size_t i = first; i < op->num_operands; i++)
        ods_unlink_operand(op, i);
    if (total > op->operand_capacity) {
        size_t capacity = ODS_MAX(total, 2 * (size_t)op->operand_capacity);
        OdsValue **operands = ods_pool_alloc(ctx, capacity * OPERAND_SIZE);
        free_operands(op);
        op->operands = operands;
        op->operand_capacity = (uint32_t)capacity;
        op->has_moved_operands = true;
    }
    op->num_operands = (uint32_t)total;
    for (size_t i = first; i < total; i++)
        ods_link_operand(op, i, moved[i - first]);
    ods_arena_release(&ctx->scratch, mark);
    ods_touch(ctx, op);
}

bool ods_op_has_uses(const OdsOp *op)
{
    ODS_EACH(result, ods_op_results(op))
        if ((*result)->first_use)
            return true;
    return false;
}

void ods_op_replace_uses(OdsOp *op, OdsValues replacements)
{
    for (size_t i = 0; i < op->num_results && i < replacements.count; i++)
        ods_replace_uses(ods_result_list(op)[i], replacements.data[i]);
}
