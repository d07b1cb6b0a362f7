#include "builders/regions.h"

#include <inttypes.h>

#include "dialects/common/structured.h"
#include "ods/dialects/krnl-dialect.h"

/* Ranges */

OdsRange ods_up_to(OdsCreate *c, const OdsIndex *upper)
{
    return (OdsRange){.lower = ods_index(c, 0), .upper = upper};
}

OdsRanges ods_ranges_over(OdsCreate *c, OdsIndexes extents)
{
    OdsRange *ranges = ods_create_array(c, extents.count, sizeof *ranges);
    for (size_t i = 0; i < extents.count; i++)
        ranges[i] = ods_up_to(c, extents.data[i]);
    return (OdsRanges){ranges, extents.count};
}

OdsRange ods_in_parallel(OdsRange range)
{
    range.is_parallel = true;
    return range;
}

const OdsAffineBounds *ods_affine_bounds(OdsCreate *c, OdsRanges ranges)
{
    /* One more, so that no ranges have a list too. */
    OdsAffineBounds *all = ods_create_array(c, ranges.count + 1, sizeof *all), *bounds = all;
    ODS_EACH(range, ranges) {
        bounds->lower.map = ods_index_lower_bound(c, range->lower, &bounds->lower.operands);
        bounds->upper.map = ods_index_upper_bound(c, range->upper, &bounds->upper.operands);
        if (!bounds->lower.map || !bounds->upper.map)
            return NULL;
        bounds++;
    }
    return all;
}

/* Ending a body */

static const OdsOpInfo *terminator_of(const OdsOp *op)
{
    if (ods_op_is(op, &ods_scf_parallel_info))
        return &ods_scf_reduce_info;
    if (ods_op_is(op, &ods_scf_for_info) || ods_op_is(op, &ods_scf_if_info))
        return &ods_scf_yield_info;
    return ods_op_is(op, &ods_krnl_iterate_info) ? &ods_krnl_yield_info : &ods_affine_yield_info;
}

static bool fits_results(OdsCreate *c, const char *who, const OdsOp *op, OdsValues yielded)
{
    OdsTypes results = ods_types_of(ods_op_results(op));
    return ods_are_given(c, who, yielded) &&
           (ods_are_types_of(results, yielded) ||
            ods_create_error(c, "%s needs to yield %s to '%s', but has %s", who,
                             ods_types_text(results), ods_op_name(op).data,
                             ods_types_text(ods_types_of(yielded))));
}

/* Gives the op's results, and leaves the builder after it. */
static OdsValues end_body(OdsCreate *c, const char *who, OdsOp *op, OdsValues yielded)
{
    OdsBuilder *b = ods_create_builder(c);
    if (!fits_results(c, who, op, yielded)) {
        ods_insert_after(b, op);
        size_t count = ods_op_results(op).count;
        return ods_null_values(c, count > yielded.count ? count : yielded.count);
    }
    ods_end_body(b, op, terminator_of(op), yielded);
    return ods_op_results(op);
}

/* Loops */

static bool is_range(OdsCreate *c, const char *who, OdsRange range, bool carries)
{
    if (!ods_is_integer_index(c, who, range.lower) || !ods_is_integer_index(c, who, range.upper))
        return false;
    if (range.step < 0)
        return ods_create_error(c, "%s needs a positive step, but has %" PRId64, who, range.step);
    return !(carries && range.is_parallel) ||
           ods_create_error(c, "%s cannot carry values through a parallel loop", who);
}

bool ods_nest_begin(OdsCreate *c, const char *who, OdsRanges ranges, const OdsValues *carried,
                    OdsNest *nest)
{
    OdsRange *checked = ods_create_array(c, ranges.count, sizeof *checked);
    *nest = (OdsNest){.who = who,
                      .ranges = {checked, ranges.count},
                      .carried = carried ? *carried : (OdsValues){0},
                      .indices = ods_create_array(c, ranges.count, sizeof(OdsValue *))};
    for (size_t i = 0; i < ranges.count; i++) {
        if (!is_range(c, who, ranges.data[i], nest->carried.count))
            return false;
        checked[i] = ranges.data[i];
        checked[i].step += !checked[i].step;
    }
    return ods_builder_for(c, who, nest->carried);
}

void ods_nest_add(OdsNest *nest, OdsOp *loop)
{
    OdsValues arguments = ods_body_arguments(loop);
    size_t num_indices = arguments.count - nest->carried.count;
    for (size_t i = 0; i < num_indices; i++)
        nest->indices[nest->depth++] = arguments.data[i];
    nest->carried = ods_drop_values(arguments, num_indices);
    nest->outermost = nest->outermost ? nest->outermost : loop;
    nest->innermost = loop;
}

static OdsValues close_nest(OdsCreate *c, OdsOpenRegion *open, OdsValues yielded)
{
    for (OdsOp *loop = open->data;; loop = ods_op_parent(loop)) {
        yielded = end_body(c, "ods_end_with", loop, yielded);
        if (loop == open->op)
            return yielded;
    }
}

OdsIndexes ods_nest_open(OdsCreate *c, const OdsNest *nest, OdsValues *carried)
{
    ods_create_open(
        c, (OdsOpenRegion){.op = nest->outermost, .close = close_nest, .data = nest->innermost});
    if (carried)
        *carried = nest->outermost ? nest->carried : ods_null_values(c, carried->count);
    return ods_indexes_of(c, (OdsValues){nest->indices, nest->ranges.count});
}

OdsIndexes ods_open_loops(OdsCreate *c, const char *who, OdsNester *nester, OdsRanges ranges,
                          OdsValues *carried)
{
    OdsRange once = ods_up_to(c, ods_index(c, 1));
    OdsNest nest;
    if (ods_nest_begin(c, who, ranges.count ? ranges : (OdsRanges){&once, 1}, carried, &nest))
        nester(c, &nest);
    return (OdsIndexes){ods_nest_open(c, &nest, carried).data, ranges.count};
}

/* Conditionals */

static void enter_else(OdsCreate *c, OdsOpenRegion *open, OdsValues yielded)
{
    end_body(c, "ods_else_with", open->op, yielded);
    ods_build_block(ods_create_builder(c), ods_op_region(open->op, 1), (OdsTypes){0});
}

static OdsValues close_branch(OdsCreate *c, OdsOpenRegion *open, OdsValues yielded)
{
    OdsValues results = end_body(c, "ods_end_with", open->op, yielded);
    if (!ods_op_results(open->op).count || !open->enter_else)
        return results;
    ods_create_error(c, "'%s' has results, so it needs an ods_else_with",
                     ods_op_name(open->op).data);
    return ods_null_values(c, results.count);
}

void ods_open_branch(OdsCreate *c, OdsOp *conditional)
{
    ods_create_open(c, (OdsOpenRegion){conditional, enter_else, close_branch, NULL});
}
