/* The default methods of the runtime's interfaces. An op's own verifier may not have run yet. */
#include "ir/conventions.h"

#include <stdlib.h>

#include "ir/queries.h"

static OdsValues first_values(OdsValues values, size_t count)
{
    values.count = ODS_MIN(values.count, count);
    return values;
}

static OdsValues values_after(OdsValues values, size_t skipped)
{
    return skipped < values.count ? (OdsValues){values.data + skipped, values.count - skipped}
                                  : (OdsValues){0};
}

static bool is_called(const OdsValueSpec *group, OdsStr name)
{
    return group->name && *group->name == *name.data && ods_str_is(name, group->name);
}

OdsValues ods_op_named_operands(const OdsOp *op, const char *names)
{
    const OdsOpInfo *info = ods_op_info(op);
    while (info && *names) {
        OdsStr name = {names, strcspn(names, " ")};
        for (size_t group = 0; group < info->num_operands; group++)
            if (is_called(&info->operands[group], name))
                return ods_op_operand_group(op, group);
        names += name.size + (names[name.size] == ' ');
    }
    return (OdsValues){0};
}

/* Branches */

/* Where the operands of a successor are. */
typedef struct {
    size_t group;
    const char *part_sizes; /* if the successor is one of a variadic, and has ... */
    size_t part;            /* ... this part of the group */
} Passing;

static bool find_passing(const OdsOp *op, size_t index, Passing *passing)
{
    const OdsOpInfo *info = ods_op_info(op);
    if (!info || !ods_op_successor(op, index) || !info->num_successors ||
        info->num_operands < info->num_successors)
        return false;
    size_t declared = ODS_MIN(index, info->num_successors - 1);
    size_t group = info->num_operands - info->num_successors + declared;
    *passing = (Passing){group, info->operands[group].part_sizes, index - declared};
    if (info->successors[declared].arity == ODS_VARIADIC)
        return passing->part_sizes;
    return info->operands[group].arity != ODS_SINGLE;
}

OdsValues ods_conventional_successor_operands(const OdsOp *op, size_t index)
{
    Passing passing;
    if (!find_passing(op, index, &passing))
        return (OdsValues){0};
    OdsValues group = ods_op_operand_group(op, passing.group);
    return passing.part_sizes
               ? ods_values_part(group, ods_op_attr(op, passing.part_sizes), passing.part)
               : group;
}

static void set_part(OdsOp *op, const Passing *passing, OdsValues values)
{
    OdsValues rest = ods_op_operand_group(op, passing->group);
    ODS_VEC(OdsValue *) group = {0};
    ODS_VEC(int32_t) sizes = {0};
    ODS_EACH(size, ods_i32_array_values(ods_op_attr(op, passing->part_sizes))) {
        OdsValues part = sizes.count == passing->part ? values : first_values(rest, (size_t)*size);
        ODS_EACH(value, part)
            ODS_PUSH(&group, *value);
        ODS_PUSH(&sizes, (int32_t)part.count);
        rest = values_after(rest, (size_t)*size);
    }
    ods_op_set_operand_group(op, passing->group, (OdsValues){group.data, group.count});
    ods_op_set_attr(op, passing->part_sizes,
                    ods_i32_array_attr(ods_op_context(op), (OdsInt32s){sizes.data, sizes.count}));
    free(group.data);
    free(sizes.data);
}

void ods_set_conventional_successor_operands(OdsOp *op, size_t index, OdsValues values)
{
    Passing passing;
    if (!find_passing(op, index, &passing))
        return;
    if (passing.part_sizes)
        set_part(op, &passing, values);
    else
        ods_op_set_operand_group(op, passing.group, values);
}

OdsBlock *ods_only_successor(const OdsOp *op)
{
    return ods_op_successors(op).count == 1 ? ods_op_successor(op, 0) : NULL;
}

/* Regions */

OdsRegions ods_conventional_successor_regions(OdsOp *op, const OdsRegion *from)
{
    if (ods_loop_like_op_is(op))
        return ods_loop_like_op_get_loop_regions(op);
    return from ? (OdsRegions){0} : ods_op_regions(op);
}

bool ods_conventional_can_exit(const OdsOp *op, const OdsRegion *from)
{
    if (from || ods_loop_like_op_is(op))
        return true;
    ODS_EACH(region, ods_op_regions(op))
        if (!ods_region_entry(*region))
            return true;
    return false;
}

OdsValues ods_conventional_successor_inputs(OdsOp *op, const OdsRegion *to)
{
    if (!to)
        return ods_op_results(op);
    return ods_loop_like_op_is(op) ? ods_loop_like_op_get_region_iter_args(op)
                                   : ods_block_arguments(ods_region_entry(to));
}

/* Loops */

static OdsValues loop_arguments(OdsOp *op)
{
    OdsRegions regions = ods_loop_like_op_get_loop_regions(op);
    return ods_block_arguments(ods_region_entry(ODS_AT(regions, 0)));
}

OdsValues ods_conventional_induction_vars(OdsOp *op)
{
    OdsValues arguments = loop_arguments(op);
    arguments.count -= ODS_MIN(arguments.count, ods_loop_like_op_get_inits(op).count);
    return arguments;
}

OdsValues ods_conventional_iter_args(OdsOp *op)
{
    return values_after(loop_arguments(op), ods_loop_like_op_get_loop_induction_vars(op).count);
}

OdsValues ods_conventional_yielded_values(OdsOp *op)
{
    OdsRegions regions = ods_loop_like_op_get_loop_regions(op);
    OdsOp *last = ods_block_last_op(ods_region_last_block(ODS_AT(regions, regions.count - 1)));
    return ods_op_has_trait(last, ODS_TRAIT_TERMINATOR) ? ods_op_operands(last) : (OdsValues){0};
}

/* Calls and slices */

OdsValues ods_conventional_call_arguments(OdsOp *op)
{
    return values_after(ods_op_operands(op), ods_call_op_get_callee_symbol(op) ? 0 : 1);
}

OdsRegion *ods_conventional_callable_region(const OdsOp *op)
{
    OdsRegion *region = ods_op_region(op, 0);
    return ods_region_entry(region) ? region : NULL;
}

int64_t ods_conventional_slice_rank(const OdsOp *op)
{
    OdsValue *dest = ods_first_value(ods_op_named_operands(op, "dest"));
    return ods_type_rank(ods_value_type(dest ? dest : ods_op_operand(op, 0)));
}
