/* What an op's descriptor means in one context, worked out when the op is first met. */
#include "ir/known_attrs.h"

static uint32_t count_variable(const OdsValueSpec *groups, size_t count)
{
    uint32_t variable = 0;
    for (size_t i = 0; i < count; i++)
        variable += groups[i].arity != ODS_SINGLE;
    return variable;
}

static int compare_specs(const void *a, const void *b)
{
    return strcmp((*(const OdsAttrSpec *const *)a)->name, (*(const OdsAttrSpec *const *)b)->name);
}

static void order_slots(OdsOpKind *kind)
{
    const OdsAttrSpec **specs = ods_alloc(kind->num_slots, sizeof *specs);
    for (size_t slot = 0; slot < kind->num_slots; slot++)
        specs[slot] = &kind->info->attrs[slot];
    qsort(specs, kind->num_slots, sizeof *specs, compare_specs);
    for (size_t i = 0; i < kind->num_slots; i++)
        kind->slots_by_name[i] = (uint32_t)(specs[i] - kind->info->attrs);
    free(specs);
}

static const OdsAttr *empty_segments(OdsContext *ctx, size_t count)
{
    return ods_i32_array_attr(ctx, (OdsInt32s){ODS_NEW_ARRAY(&ctx->arena, int32_t, count), count});
}

static OdsOpKind *new_kind(OdsContext *ctx, const OdsAttr *name, const OdsOpInfo *info)
{
    OdsOpKind *kind = ODS_NEW(&ctx->arena, OdsOpKind);
    kind->ctx = ctx;
    kind->name = name;
    kind->text = ods_string_value(name);
    kind->info = info;
    kind->num_slots = info ? info->num_attrs : 1;
    kind->slot_names = ODS_NEW_ARRAY(&ctx->arena, const OdsAttr *, kind->num_slots);
    kind->slot_defaults = ODS_NEW_ARRAY(&ctx->arena, const OdsAttr *, kind->num_slots);
    kind->initial_slots = ODS_NEW_ARRAY(&ctx->arena, const OdsAttr *, kind->num_slots);
    kind->slots_by_name = ODS_NEW_ARRAY(&ctx->arena, uint32_t, kind->num_slots);
    for (OdsKnownAttr which = 0; which < ODS_NUM_KNOWN_ATTRS; which++)
        kind->known_slots[which] = (int32_t)ods_slot_named(info, ods_known_attr_name(which));
    if (!info)
        return kind;

    kind->traits = info->traits;
    kind->variable_operands = count_variable(info->operands, info->num_operands);
    kind->variable_results = count_variable(info->results, info->num_results);
    for (size_t slot = 0; slot < kind->num_slots; slot++) {
        const OdsAttrSpec *spec = &info->attrs[slot];
        kind->slot_names[slot] = ods_string_attr(ctx, ods_str(spec->name));
        kind->slot_defaults[slot] = spec->default_value ? spec->default_value(ctx) : NULL;
        if (spec->presence == ODS_ATTR_DEFAULTED)
            kind->initial_slots[slot] = kind->slot_defaults[slot];
    }
    if (info->traits & ODS_TRAIT_OPERAND_SEGMENTS)
        kind->initial_slots[ods_operand_segments_slot(info)] =
            empty_segments(ctx, info->num_operands);
    if (info->traits & ODS_TRAIT_RESULT_SEGMENTS)
        kind->initial_slots[ods_result_segments_slot(info)] =
            empty_segments(ctx, info->num_results);
    order_slots(kind);
    return kind;
}

const OdsOpKind *ods_op_kind_of(OdsContext *ctx, const OdsOpInfo *info)
{
    OdsOpKind *kind = ods_map_get(&ctx->kinds, info);
    if (!kind) {
        kind = new_kind(ctx, ods_string_attr(ctx, ods_str(info->name)), info);
        ods_map_put(&ctx->kinds, info, kind);
    }
    return kind;
}

const OdsOpKind *ods_op_kind_named(OdsContext *ctx, OdsStr name)
{
    const OdsAttr *key = ods_string_attr(ctx, name);
    const OdsOpKind *kind = ods_map_get(&ctx->kinds, key);
    if (!kind) {
        const OdsOpInfo *info = ods_find_op_info(ctx, name);
        kind = info ? ods_op_kind_of(ctx, info) : new_kind(ctx, key, NULL);
        ods_map_put(&ctx->kinds, key, kind);
    }
    return kind;
}

ptrdiff_t ods_kind_find_slot(const OdsOpKind *kind, const OdsAttr *name)
{
    for (size_t slot = 0; slot < kind->num_slots; slot++)
        if (kind->slot_names[slot] == name)
            return (ptrdiff_t)slot;
    return -1;
}

ptrdiff_t ods_kind_find_attr_slot(const OdsOpKind *kind, const OdsAttr *name)
{
    ptrdiff_t slot = kind->info ? ods_kind_find_slot(kind, name) : -1;
    return slot >= 0 && kind->info->attrs[slot].kind >= ODS_SLOT_PROPERTY ? -1 : slot;
}
