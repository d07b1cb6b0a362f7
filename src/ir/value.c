#include "ir/uses.h"

OdsBlock *ods_value_block(const OdsValue *value)
{
    return value && value->is_argument ? value->owner : ods_op_block(ods_value_defining_op(value));
}

size_t ods_value_index(const OdsValue *value)
{
    return value ? value->index : 0;
}

const OdsLoc *ods_value_loc(const OdsValue *value)
{
    if (!value)
        return NULL;
    return value->is_argument ? ((const OdsBlockArgument *)value)->loc
                              : ((const OdsOp *)value->owner)->loc;
}

void ods_value_set_type(OdsValue *value, const OdsType *type)
{
    value->type = type;
}

void ods_argument_set_loc(OdsValue *argument, const OdsLoc *loc)
{
    if (argument->is_argument)
        ((OdsBlockArgument *)argument)->loc = loc;
}

OdsTypes ods_types_of(OdsValues values)
{
    OdsContext *ctx = ods_type_context(ods_value_type(ods_first_value(values)));
    if (!ctx)
        return (OdsTypes){0};
    OdsArenaMark mark = ods_arena_mark(&ctx->scratch);
    const OdsType **types = ods_arena_alloc(&ctx->scratch, values.count * sizeof *types);
    for (size_t i = 0; i < values.count; i++)
        types[i] = ods_value_type(values.data[i]);
    OdsTypes kept = ods_keep_types(ctx, (OdsTypes){types, values.count});
    ods_arena_release(&ctx->scratch, mark);
    return kept;
}

bool ods_are_types_of(OdsTypes types, OdsValues values)
{
    for (size_t i = 0; i < types.count && i < values.count; i++)
        if (types.data[i] != ods_value_type(values.data[i]))
            return false;
    return types.count == values.count;
}

bool ods_values_equal(OdsValues a, OdsValues b)
{
    return a.count == b.count && (!a.count || !memcmp(a.data, b.data, a.count * sizeof *a.data));
}

const OdsAttr *ods_value_constant(const OdsValue *value)
{
    const OdsOp *op = ods_value_defining_op(value);
    if (!ods_op_has_trait(op, ODS_TRAIT_CONSTANT_LIKE))
        return NULL;
    for (size_t slot = 0; slot < op->kind->num_slots; slot++)
        if (op->slots[slot])
            return op->slots[slot];
    return NULL;
}

OdsUse *ods_block_first_use(const OdsBlock *block)
{
    return block ? block->first_use : NULL;
}

size_t ods_use_index(const OdsUse *use)
{
    size_t operand = ((uintptr_t)use - (uintptr_t)ods_operand_uses(use->op)) / sizeof *use;
    return operand < use->op->num_operands ? operand : (size_t)(use - ods_successor_uses(use->op));
}

void ods_replace_uses(OdsValue *from, OdsValue *to)
{
    while (from != to && from->first_use)
        ods_op_set_operand(from->first_use->op, ods_use_index(from->first_use), to);
}
