#include "ir/groups.h"

#include "ir/uniquer.h"

/* Sizes may be unverified, so a group that is not wholly there is empty. */
static OdsValues slice(OdsValues values, size_t start, size_t size)
{
    if (!values.data || start > values.count || size > values.count - start)
        return (OdsValues){0};
    return (OdsValues){values.data + start, size};
}

/* Kept with the context, so that a visit to each of many parts is not quadratic. */
static const size_t *starts_of_parts(const OdsAttr *sizes, OdsInt32s parts)
{
    OdsContext *ctx = sizes->node.ctx;
    void **kept = ods_map_slot(&ctx->storage->part_starts, sizes);
    if (!*kept) {
        size_t *starts = *kept = ODS_NEW_ARRAY(&ctx->arena, size_t, parts.count);
        for (size_t i = 1; i < parts.count; i++)
            starts[i] = starts[i - 1] + (uint32_t)parts.data[i - 1];
    }
    return *kept;
}

static size_t start_of_part(const OdsAttr *sizes, OdsInt32s parts, size_t part)
{
    enum { FEW_PARTS = 32 };
    if (part > FEW_PARTS)
        return starts_of_parts(sizes, parts)[part];
    size_t start = 0;
    for (size_t i = 0; i < part; i++)
        start += (uint32_t)parts.data[i];
    return start;
}

OdsValues ods_values_part(OdsValues values, const OdsAttr *sizes, size_t part)
{
    OdsInt32s parts = ods_i32_array_values(sizes);
    if (part >= parts.count)
        return (OdsValues){0};
    return slice(values, start_of_part(sizes, parts, part), (uint32_t)parts.data[part]);
}

static inline OdsValues find_group(const OdsGroups *groups, OdsValues values, size_t group)
{
    if (groups->is_segmented)
        return ods_values_part(values, groups->sizes, group);
    if (!groups->variable)
        return slice(values, group, 1);
    size_t variable_size = ods_variable_group_size(groups, values.count), start = 0;
    for (size_t i = 0; i < group; i++)
        start += groups->specs[i].arity == ODS_SINGLE ? 1 : variable_size;
    return slice(values, start, groups->specs[group].arity == ODS_SINGLE ? 1 : variable_size);
}

static size_t size_of_group(const void *groups, size_t index)
{
    OdsValues group;
    memcpy(&group, (const OdsValues *)groups + index, sizeof group);
    return group.count;
}

const OdsAttr *ods_segment_sizes_of(OdsContext *ctx, const void *groups, size_t count)
{
    OdsArenaMark mark = ods_arena_mark(&ctx->scratch);
    int32_t *sizes = ODS_NEW_ARRAY(&ctx->scratch, int32_t, count);
    for (size_t i = 0; groups && i < count; i++)
        sizes[i] = (int32_t)size_of_group(groups, i);
    const OdsAttr *attr = ods_i32_array_attr(ctx, (OdsInt32s){sizes, count});
    ods_arena_release(&ctx->scratch, mark);
    return attr;
}

bool ods_check_equal_groups(const OdsLoc *loc, const OdsOpInfo *info, bool of_results,
                            const void *groups)
{
    const OdsValueSpec *specs = of_results ? info->results : info->operands, *first = NULL;
    size_t count = of_results ? info->num_results : info->num_operands, size = 0;
    if (!groups ||
        (info->traits & (of_results ? ODS_TRAIT_RESULT_SEGMENTS : ODS_TRAIT_OPERAND_SEGMENTS)))
        return true;
    for (size_t i = 0; i < count; i++) {
        if (specs[i].arity == ODS_SINGLE)
            continue;
        size_t own_size = size_of_group(groups, i);
        if (first && own_size != size)
            return ods_error(loc, "'%s' op needs as many of '%s' as of '%s', but has %zu and %zu",
                             info->name, specs[i].name, first->name, own_size, size);
        first = &specs[i];
        size = own_size;
    }
    return true;
}

OdsValues ods_op_operand_group(const OdsOp *op, size_t group)
{
    OdsGroups groups = ods_operand_groups(op);
    return find_group(&groups, ods_op_operands(op), group);
}

OdsValues ods_op_result_group(const OdsOp *op, size_t group)
{
    OdsGroups groups = ods_result_groups(op);
    return find_group(&groups, ods_op_results(op), group);
}

void ods_op_set_operand_group(OdsOp *op, size_t group, OdsValues values)
{
    OdsGroups groups = ods_operand_groups(op);
    OdsValues old = find_group(&groups, ods_op_operands(op), group);
    if (!old.data)
        return;
    ods_op_splice_operands(op, (size_t)(old.data - op->operands), old.count, values);
    if (!groups.is_segmented)
        return;

    OdsContext *ctx = op->kind->ctx;
    OdsInt32s sizes = ods_i32_array_values(groups.sizes);
    OdsArenaMark mark = ods_arena_mark(&ctx->scratch);
    int32_t *changed = ods_arena_copy(&ctx->scratch, sizes.data, sizes.count * sizeof *changed);
    changed[group] = (int32_t)values.count;
    op->slots[ods_operand_segments_slot(op->kind->info)] =
        ods_i32_array_attr(ctx, (OdsInt32s){changed, sizes.count});
    ods_arena_release(&ctx->scratch, mark);
}

OdsRegions ods_op_regions_from(const OdsOp *op, size_t first)
{
    first = ODS_MIN(first, op->num_regions);
    return (OdsRegions){ods_region_list(op) + first, op->num_regions - first};
}

OdsBlocks ods_op_successors_from(const OdsOp *op, size_t first)
{
    first = ODS_MIN(first, op->num_successors);
    return (OdsBlocks){ods_successor_list(op) + first, op->num_successors - first};
}

OdsAdaptor ods_op_adaptor(const OdsOp *op, OdsValues operands)
{
    return (OdsAdaptor){op->kind->ctx, op->kind->info,  operands,
                        op->slots,     op->discardable, ods_op_regions(op)};
}

const OdsAttr *ods_adaptor_slot(const OdsAdaptor *adaptor, size_t slot)
{
    if (adaptor->slots && adaptor->slots[slot])
        return adaptor->slots[slot];
    return ods_dictionary_get(adaptor->attrs, ods_str(adaptor->info->attrs[slot].name));
}

const OdsAttr *ods_adaptor_slot_or_default(const OdsAdaptor *adaptor, size_t slot)
{
    const OdsAttr *value = ods_adaptor_slot(adaptor, slot);
    return value ? value : ods_op_kind_of(adaptor->ctx, adaptor->info)->slot_defaults[slot];
}

OdsGroups ods_adaptor_groups(const OdsAdaptor *adaptor)
{
    const OdsOpInfo *info = adaptor->info;
    bool is_segmented = info->traits & ODS_TRAIT_OPERAND_SEGMENTS;
    return (OdsGroups){info->operands, info->num_operands,
                       ods_op_kind_of(adaptor->ctx, info)->variable_operands, is_segmented,
                       is_segmented ? ods_adaptor_slot(adaptor, ods_operand_segments_slot(info))
                                    : NULL};
}

OdsValues ods_adaptor_operand_group(const OdsAdaptor *adaptor, size_t group)
{
    OdsGroups groups = ods_adaptor_groups(adaptor);
    return find_group(&groups, adaptor->operands, group);
}
