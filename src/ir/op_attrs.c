/* An op's attributes: the inherent ones in slots, the others in one dictionary. */
#include "ir/queries.h"

ptrdiff_t ods_slot_named(const OdsOpInfo *info, const char *name)
{
    for (size_t slot = 0; info && slot < info->num_attrs; slot++)
        if (ods_same_name(info->attrs[slot].name, name))
            return (ptrdiff_t)slot;
    return -1;
}

const OdsAttr *ods_op_attr(const OdsOp *op, const char *name)
{
    ptrdiff_t slot = ods_slot_named(op->kind->info, name);
    if (slot >= 0)
        return op->slots[slot];
    if (op->kind->info && !op->discardable)
        return NULL;
    const OdsAttr *value = op->kind->info ? NULL : ods_dictionary_get(op->slots[0], ods_str(name));
    return value ? value : ods_dictionary_get(op->discardable, ods_str(name));
}

static const OdsAttr *null_if_empty(const OdsAttr *dictionary)
{
    return ods_dictionary_entries(dictionary).count ? dictionary : NULL;
}

void ods_op_set_attr(OdsOp *op, const char *name, const OdsAttr *value)
{
    ptrdiff_t slot = ods_slot_named(op->kind->info, name);
    if (slot >= 0) {
        op->slots[slot] = value;
        return;
    }
    bool is_property = !op->kind->info && ods_dictionary_get(op->slots[0], ods_str(name));
    const OdsAttr **home = is_property ? &op->slots[0] : &op->discardable;
    *home = null_if_empty(ods_dictionary_with(op->kind->ctx, *home, ods_str(name), value));
}

void ods_op_remove_attr(OdsOp *op, const char *name)
{
    ods_op_set_attr(op, name, NULL);
}

const OdsAttr *ods_op_discardable_attrs(const OdsOp *op)
{
    return op->discardable;
}

void ods_op_set_discardable_attrs(OdsOp *op, const OdsAttr *dictionary)
{
    OdsContext *ctx = op->kind->ctx;
    OdsNamedAttrs entries = ods_dictionary_entries(dictionary);
    OdsArenaMark mark = ods_arena_mark(&ctx->scratch);
    OdsNamedAttr *rest = ods_arena_alloc(&ctx->scratch, entries.count * sizeof *rest);
    size_t count = 0;
    ODS_EACH(entry, entries) {
        ptrdiff_t slot = ods_kind_find_attr_slot(op->kind, entry->name);
        if (slot >= 0)
            op->slots[slot] = entry->value;
        else
            rest[count++] = *entry;
    }
    if (count && count < entries.count)
        dictionary = ods_dictionary_attr(ctx, (OdsNamedAttrs){rest, count});
    op->discardable = count ? dictionary : NULL;
    ods_arena_release(&ctx->scratch, mark);
}

const OdsAttr *ods_op_properties(const OdsOp *op)
{
    const OdsOpKind *kind = op->kind;
    if (!kind->info)
        return op->slots[0];
    OdsArenaMark mark = ods_arena_mark(&kind->ctx->scratch);
    OdsNamedAttr *entries = ods_arena_alloc(&kind->ctx->scratch, kind->num_slots * sizeof *entries);
    size_t count = 0;
    for (size_t i = 0; i < kind->num_slots; i++) {
        size_t slot = kind->slots_by_name[i];
        if (op->slots[slot])
            entries[count++] = (OdsNamedAttr){kind->slot_names[slot], op->slots[slot]};
    }
    const OdsAttr *properties =
        count ? ods_dictionary_attr(kind->ctx, (OdsNamedAttrs){entries, count}) : NULL;
    ods_arena_release(&kind->ctx->scratch, mark);
    return properties;
}

const OdsAttr *ods_op_slot(const OdsOp *op, size_t slot)
{
    return op->slots[slot];
}

const OdsAttr *ods_op_slot_or_default(const OdsOp *op, size_t slot)
{
    return op->slots[slot] ? op->slots[slot] : op->kind->slot_defaults[slot];
}

bool ods_op_slot_is_set(const OdsOp *op, size_t slot)
{
    return op->slots[slot] && op->slots[slot] != op->kind->slot_defaults[slot];
}

void ods_op_set_slot(OdsOp *op, size_t slot, const OdsAttr *value)
{
    op->slots[slot] = value;
}
