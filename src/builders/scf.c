#include "ods/builders/scf.h"

#include "builders/regions.h"
#include "ods/builders/memref.h"

typedef enum { LOWER, UPPER, STEP, PARTS } Part;

static bool build_parts(OdsCreate *c, const OdsNest *nest, Part part, OdsValues *values)
{
    const OdsIndex **indexes = ods_create_array(c, nest->ranges.count, sizeof(const OdsIndex *));
    for (size_t i = 0; i < nest->ranges.count; i++) {
        OdsRange range = nest->ranges.data[i];
        const OdsIndex *parts[PARTS] = {range.lower, range.upper, ods_index(c, range.step)};
        indexes[i] = parts[part];
    }
    return ods_build_indexes(c, nest->who, (OdsIndexes){indexes, nest->ranges.count}, values);
}

void ods_nest_in_scf(OdsCreate *c, OdsNest *nest)
{
    OdsBuilder *b = ods_create_builder(c);
    OdsValues parts[PARTS];
    for (Part part = 0; part < PARTS; part++)
        if (!build_parts(c, nest, part, &parts[part]))
            return;
    while (nest->depth < nest->ranges.count) {
        size_t at = nest->depth, count = 0;
        while (at + count < nest->ranges.count && nest->ranges.data[at + count].is_parallel)
            count++;
        OdsValues lower = {parts[LOWER].data + at, count}, upper = {parts[UPPER].data + at, count};
        OdsValues steps = {parts[STEP].data + at, count};
        if (count)
            ods_nest_add(nest, ods_scf_parallel_begin(b, lower, upper, steps, (OdsValues){0}).base);
        else
            ods_nest_add(
                nest,
                ods_scf_for_begin(b, *lower.data, *upper.data, *steps.data, nest->carried).base);
    }
}

const OdsIndex *ods_scf_loop(OdsCreate *c, OdsRange range)
{
    return ods_open_loops(c, __func__, ods_nest_in_scf, ODS_RANGES(range), NULL).data[0];
}

OdsIndexes ods_scf_loops(OdsCreate *c, OdsRanges ranges)
{
    return ods_open_loops(c, __func__, ods_nest_in_scf, ranges, NULL);
}

OdsIndexes ods_scf_loops_carrying(OdsCreate *c, OdsRanges ranges, OdsValues *carried)
{
    return ods_open_loops(c, __func__, ods_nest_in_scf, ranges, carried);
}

OdsSimd ods_scf_simd(OdsCreate *c, OdsRange range, int64_t lanes)
{
    static const OdsSimdDialect dialect = {ods_nest_in_scf, ods_memref_load, ods_memref_store};
    return ods_plan_simd(c, __func__, &dialect, range, lanes);
}

static OdsOp *begin_if(OdsCreate *c, const char *who, OdsValue *condition, OdsTypes results)
{
    OdsBuilder *b = ods_builder_for(c, who, ODS_VALUES(condition));
    if (!b || !ods_are_types_given(c, who, results))
        return NULL;
    if (!ods_type_is_signless(ods_value_type(condition), 1))
        return ods_wrong_type(c, who, "a condition of i1", ods_value_type(condition));
    return ods_scf_if_begin(b, results, condition).base;
}

void ods_scf_if(OdsCreate *c, OdsValue *condition)
{
    ods_open_branch(c, begin_if(c, __func__, condition, (OdsTypes){0}));
}

void ods_scf_if_yielding(OdsCreate *c, OdsValue *condition, OdsTypes results)
{
    ods_open_branch(c, begin_if(c, __func__, condition, results));
}
