/* Completes a parsed op with what its syntax implies. */
#include "ir/groups.h"
#include "text/parser.h"

bool ods_imply_unit(OdsParser *p, const OdsAttr **attr)
{
    *attr = ods_unit_attr(p->ctx);
    return true;
}

bool ods_imply_no_parts(OdsParser *p, const OdsAttr **sizes)
{
    if (!*sizes)
        *sizes = ods_i32_array_attr(p->ctx, (OdsInt32s){0});
    return true;
}

static bool repeat_type(OdsParser *p, const OdsParsedOp *op, const OdsValueSpec *spec,
                        const OdsType *type, size_t count, OdsTypes *types)
{
    if (count && !type)
        return ods_error(op->loc, "'%s' op cannot derive the type of '%s' from the types given",
                         op->info->name, spec->name ? spec->name : "");
    const OdsType **copies = ods_arena_alloc(&p->scratch, count * sizeof *copies);
    for (size_t i = 0; i < count; i++)
        copies[i] = type;
    *types = (OdsTypes){copies, count};
    return true;
}

bool ods_imply_operand_type(OdsParser *p, OdsParsedOp *op, size_t group, const OdsType *type)
{
    return repeat_type(p, op, &op->info->operands[group], type, op->operands[group].count,
                       &op->operand_types[group]);
}

bool ods_imply_result_type(OdsParser *p, OdsParsedOp *op, size_t group, const OdsType *type)
{
    return repeat_type(p, op, &op->info->results[group], type, 1, &op->result_types[group]);
}

/* Where each group starts in a list of `total`, and where the last one ends; NULL after reporting
 * that there cannot be so many. */
static const size_t *find_bounds(OdsParser *p, const OdsParsedOp *op, OdsGroups groups,
                                 size_t total, const char *what)
{
    for (size_t i = 0; i < groups.count; i++)
        groups.variable += groups.specs[i].arity != ODS_SINGLE;
    OdsInt32s sizes = ods_i32_array_values(groups.sizes);
    size_t *bounds = ODS_NEW_ARRAY(&p->scratch, size_t, groups.count + 1);
    for (size_t i = 0; i < groups.count; i++) {
        size_t size =
            groups.specs[i].arity == ODS_SINGLE ? 1 : ods_variable_group_size(&groups, total);
        if (sizes.count == groups.count && sizes.data[i] >= 0)
            size = (size_t)sizes.data[i];
        bounds[i + 1] = bounds[i] + size;
    }
    if (groups.is_segmented && sizes.count != groups.count)
        ods_error(op->loc, "'%s' op needs a segment size for each group of its %s", op->info->name,
                  what);
    else if (bounds[groups.count] != total)
        ods_error(op->loc, "'%s' op cannot have %zu %s", op->info->name, total, what);
    else
        return bounds;
    return NULL;
}

static bool split_operands(OdsParser *p, OdsParsedOp *op, OdsGroups groups)
{
    OdsValueNames all = op->all_operands;
    if (!all.count)
        return true;
    const size_t *bounds = find_bounds(p, op, groups, all.count, "operands");
    for (size_t i = 0; bounds && i < groups.count; i++)
        op->operands[i] = (OdsValueNames){all.data + bounds[i], bounds[i + 1] - bounds[i]};
    op->all_operands = (OdsValueNames){0};
    return bounds;
}

/* The operands have told the groups apart by now. */
static void split_operand_types(OdsParsedOp *op)
{
    OdsTypes all = op->all_operand_types;
    size_t total = 0;
    for (size_t i = 0; i < op->info->num_operands; i++)
        total += op->operands[i].count;
    if (all.count != total || !total)
        return; /* a mismatch is reported when the op is built */
    for (size_t i = 0, start = 0; i < op->info->num_operands; start += op->operands[i++].count)
        op->operand_types[i] = (OdsTypes){all.data + start, op->operands[i].count};
    op->all_operand_types = (OdsTypes){0};
}

static bool split_result_types(OdsParser *p, OdsParsedOp *op, OdsGroups groups)
{
    OdsTypes all = op->all_result_types;
    if (!all.count)
        return true;
    const size_t *bounds = find_bounds(p, op, groups, all.count, "results");
    for (size_t i = 0; bounds && i < groups.count; i++)
        op->result_types[i] = (OdsTypes){all.data + bounds[i], bounds[i + 1] - bounds[i]};
    op->all_result_types = (OdsTypes){0};
    return bounds;
}

bool ods_split_groups(OdsParser *p, OdsParsedOp *op)
{
    const OdsOpInfo *info = op->info;
    OdsGroups operands = {.specs = info->operands, .count = info->num_operands};
    OdsGroups results = {.specs = info->results, .count = info->num_results};
    operands.is_segmented = info->traits & ODS_TRAIT_OPERAND_SEGMENTS;
    results.is_segmented = info->traits & ODS_TRAIT_RESULT_SEGMENTS;
    if (operands.is_segmented)
        operands.sizes = op->attrs[ods_operand_segments_slot(info)];
    if (results.is_segmented)
        results.sizes = op->attrs[ods_result_segments_slot(info)];
    if (!split_operands(p, op, operands))
        return false;
    split_operand_types(op);
    return split_result_types(p, op, results);
}

bool ods_join_regions(OdsParser *p, OdsParsedOp *op, const OdsRegions *parts)
{
    for (size_t i = 0; i < op->info->num_regions; i++) {
        if (!parts[i].count && op->info->regions[i].arity != ODS_VARIADIC)
            ods_parser_add_region(p, &op->regions);
        ODS_EACH(region, parts[i])
            ODS_APPEND(p, &op->regions, *region);
    }
    return true;
}

bool ods_join_successors(OdsParser *p, OdsParsedOp *op, const OdsBlocks *parts)
{
    for (size_t i = 0; i < op->info->num_successors; i++)
        ODS_EACH(block, parts[i])
            ODS_APPEND(p, &op->successors, *block);
    return true;
}
