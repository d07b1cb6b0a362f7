/* The affine builder, but for its loads and stores. */
#include "ods/builders/affine.h"

#include "builders/regions.h"
#include "dialects/affine/maps.h"

static OdsOp *begin_parallel(OdsCreate *c, OdsAffineBounds bounds, int64_t step)
{
    int64_t lowers = (int64_t)ods_map_results(bounds.lower.map).count;
    int64_t uppers = (int64_t)ods_map_results(bounds.upper.map).count;
    return ods_affine_parallel_begin(
        ods_create_builder(c), (OdsGroupedBounds){bounds.lower, {&lowers, 1}},
        (OdsGroupedBounds){bounds.upper, {&uppers, 1}}, ODS_INTS(step));
}

static void nest_in_affine(OdsCreate *c, OdsNest *nest)
{
    const OdsAffineBounds *bounds = ods_affine_bounds(c, nest->ranges);
    if (!bounds) {
        ods_nest_in_scf(c, nest);
        return;
    }
    ODS_EACH(range, nest->ranges) {
        OdsAffineBounds own = *bounds++;
        if (range->is_parallel)
            ods_nest_add(nest, begin_parallel(c, own, range->step));
        else
            ods_nest_add(nest, ods_affine_for_begin(ods_create_builder(c), own.lower, own.upper,
                                                    range->step, nest->carried)
                                   .base);
    }
}

const OdsIndex *ods_affine_loop(OdsCreate *c, OdsRange range)
{
    return ods_open_loops(c, __func__, nest_in_affine, ODS_RANGES(range), NULL).data[0];
}

OdsIndexes ods_affine_loops(OdsCreate *c, OdsRanges ranges)
{
    return ods_open_loops(c, __func__, nest_in_affine, ranges, NULL);
}

OdsIndexes ods_affine_loops_carrying(OdsCreate *c, OdsRanges ranges, OdsValues *carried)
{
    return ods_open_loops(c, __func__, nest_in_affine, ranges, carried);
}

OdsSimd ods_affine_simd(OdsCreate *c, OdsRange range, int64_t lanes)
{
    static const OdsSimdDialect dialect = {nest_in_affine, ods_affine_load, ods_affine_store};
    return ods_plan_simd(c, __func__, &dialect, range, lanes);
}

static OdsOp *begin_scf_if(OdsCreate *c, const char *who, OdsIndexes non_negative, OdsTypes results)
{
    const OdsIndex *least = non_negative.data[0];
    for (size_t i = 1; i < non_negative.count; i++)
        least = ods_index_min(c, least, non_negative.data[i]);
    OdsValue *condition = ods_index_value(c, ods_index_ge(c, least, ods_index(c, 0)));
    if (!ods_is_given(c, who, condition))
        return NULL;
    return ods_scf_if_begin(ods_create_builder(c), results, condition).base;
}

static OdsOp *begin_if(OdsCreate *c, const char *who, OdsIndexes non_negative, OdsTypes results)
{
    OdsBuilder *b = ods_builder_for(c, who, (OdsValues){0});
    if (!b || !ods_are_types_given(c, who, results))
        return NULL;
    ODS_EACH(index, non_negative)
        if (!ods_is_integer_index(c, who, *index))
            return NULL;
    const OdsIndex *always = ods_index(c, 0);
    if (!non_negative.count)
        non_negative = (OdsIndexes){&always, 1};
    OdsValues operands;
    const OdsAttr *map = ods_index_map(c, non_negative, &operands);
    if (!map)
        return begin_scf_if(c, who, non_negative, results);
    OdsBools is_equality = {ods_create_array(c, non_negative.count, sizeof(bool)),
                            non_negative.count};
    const OdsAttr *set = ods_integer_set(b->ctx, ods_map_num_dims(map), ods_map_num_symbols(map),
                                         ods_map_results(map), is_equality);
    return ods_affine_if_begin(b, results, (OdsAppliedMap){set, operands}).base;
}

void ods_affine_if(OdsCreate *c, OdsIndexes non_negative)
{
    ods_open_branch(c, begin_if(c, __func__, non_negative, (OdsTypes){0}));
}

void ods_affine_if_yielding(OdsCreate *c, OdsIndexes non_negative, OdsTypes results)
{
    ods_open_branch(c, begin_if(c, __func__, non_negative, results));
}

OdsValue *ods_affine_apply(OdsCreate *c, const OdsAttr *map, OdsValues operands)
{
    OdsBuilder *b = ods_is_given(c, __func__, map) ? ods_builder_for(c, __func__, operands) : NULL;
    return b ? ods_verified(c, ods_affine_apply_build(b, map, operands)) : NULL;
}
