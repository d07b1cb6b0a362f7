#include "ir/groups.h"
#include "ir/queries.h"

OdsBuilder ods_builder(OdsContext *ctx)
{
    return (OdsBuilder){.ctx = ctx, .loc = ods_unknown_loc(ctx)};
}

static void move_to(OdsBuilder *b, OdsBlock *block, OdsOp *before)
{
    b->block = block;
    b->before = before;
}

void ods_insert_at_start(OdsBuilder *b, OdsBlock *block)
{
    move_to(b, block, block->first);
}

void ods_insert_at_end(OdsBuilder *b, OdsBlock *block)
{
    move_to(b, block, NULL);
}

void ods_insert_before(OdsBuilder *b, OdsOp *op)
{
    move_to(b, op->block, op);
}

void ods_insert_after(OdsBuilder *b, OdsOp *op)
{
    move_to(b, op->block, op->next);
}

OdsOp *ods_insert(OdsBuilder *b, OdsOp *op)
{
    if (!b->block)
        return op;
    ods_op_move(op, b->block, b->before);
    if (b->listener && b->listener->op_inserted)
        b->listener->op_inserted(b->listener->data, op);
    return op;
}

OdsBlock *ods_build_block(OdsBuilder *b, OdsRegion *region, OdsTypes arguments)
{
    OdsBlock *block = ods_block_create(b->ctx);
    ODS_EACH(type, arguments)
        ods_block_add_argument(block, *type, b->loc);
    ods_block_move(block, region, NULL);
    ods_insert_at_end(b, block);
    if (b->listener && b->listener->block_inserted)
        b->listener->block_inserted(b->listener->data, block);
    return block;
}

void ods_ensure_terminator(OdsRegion *region, const char *terminator, const OdsLoc *loc)
{
    OdsContext *ctx = ods_attr_context(loc);
    if (!region->last)
        ods_block_move(ods_block_create(ctx), region, NULL);
    if (ods_op_has_trait(region->last->last, ODS_TRAIT_TERMINATOR))
        return;
    const OdsOpKind *kind = ods_op_kind_named(ctx, ods_str(terminator));
    OdsOp *op = ods_op_create_flat(
        &(OdsFlatOp){.kind = kind, .loc = loc, .num_regions = ods_fixed_regions(kind->info)});
    ODS_EACH(inner, ods_op_regions(op))
        ods_block_move(ods_block_create(ctx), *inner, NULL);
    ods_op_move(op, region->last, NULL);
}

bool ods_infer_results(OdsFlatOp *flat)
{
    const OdsOpKind *kind = flat->kind;
    OdsAdaptor inputs = {kind->ctx,   kind->info,        flat->operands,
                         flat->slots, flat->discardable, flat->regions};
    bool inferred = kind->info->infer_types(&inputs, flat->loc, &flat->results);
    for (size_t i = 0; inferred && i < flat->results.count; i++)
        inferred = flat->results.data[i] != NULL;
    return inferred || ods_error(flat->loc,
                                 "'%s' op has result types that cannot be inferred from "
                                 "these operands and attributes",
                                 kind->text.data);
}

/* An OdsValues or an OdsTypes. */
typedef ODS_SLICE(const void *) Group;

/* Joins groups in the scratch arena. `groups` may be NULL. False, after reporting, if one holds
 * NULL. */
static bool join(const OdsFlatOp *flat, const OdsValueSpec *specs, size_t count, const void *groups,
                 void *joined)
{
    OdsContext *ctx = flat->kind->ctx;
    ODS_VEC(const void *) all = {0};
    for (size_t i = 0; groups && i < count; i++) {
        Group group;
        memcpy(&group, (const Group *)groups + i, sizeof group);
        for (size_t j = 0; j < group.count; j++) {
            const void *member;
            memcpy(&member, &group.data[j], sizeof member);
            if (!member)
                return ods_error(flat->loc, "'%s' op cannot be built with NULL for '%s'",
                                 flat->kind->text.data, specs[i].name ? specs[i].name : "");
            ODS_ARENA_PUSH(&ctx->scratch, &all, member);
        }
    }
    memcpy(joined, &(Group){all.data, all.count}, sizeof(Group));
    return true;
}

static bool flatten(const OdsOpParts *parts, OdsFlatOp *flat)
{
    const OdsOpInfo *info = flat->kind->info;
    const OdsAttr **slots =
        ODS_NEW_ARRAY(&flat->kind->ctx->scratch, const OdsAttr *, info->num_attrs);
    for (size_t slot = 0; parts->attrs && slot < info->num_attrs; slot++)
        slots[slot] = parts->attrs[slot];
    flat->slots = slots;

    if (!ods_check_equal_groups(flat->loc, info, false, parts->operands) ||
        !ods_check_equal_groups(flat->loc, info, true, parts->results))
        return false;
    if (info->traits & ODS_TRAIT_OPERAND_SEGMENTS)
        slots[ods_operand_segments_slot(info)] =
            ods_segment_sizes_of(flat->kind->ctx, parts->operands, info->num_operands);
    if (!join(flat, info->operands, info->num_operands, parts->operands, &flat->operands))
        return false;
    if (!parts->results && info->infer_types)
        return ods_infer_results(flat);
    if (info->traits & ODS_TRAIT_RESULT_SEGMENTS)
        slots[ods_result_segments_slot(info)] =
            ods_segment_sizes_of(flat->kind->ctx, parts->results, info->num_results);
    return join(flat, info->results, info->num_results, parts->results, &flat->results);
}

OdsOp *ods_build(OdsBuilder *b, const OdsOpInfo *info, const OdsOpParts *parts)
{
    OdsFlatOp flat = {
        .kind = ods_op_kind_of(b->ctx, info),
        .loc = b->loc,
        .discardable = parts->discardable,
        .regions = parts->regions,
        .num_regions = ODS_MAX(parts->num_regions, ods_fixed_regions(info)),
        .successors = parts->successors,
    };
    OdsArenaMark mark = ods_arena_mark(&b->ctx->scratch);
    OdsOp *op = flatten(parts, &flat) ? ods_op_create_flat(&flat) : NULL;
    ods_arena_release(&b->ctx->scratch, mark);
    return op ? ods_insert(b, op) : NULL;
}
