#include "ods/builders/krnl.h"

#include <inttypes.h>

#include "builders/accesses.h"
#include "builders/regions.h"
#include "ods/krnl.h"

/* Memory */

OdsValue *ods_krnl_load(OdsCreate *c, OdsValue *memref, OdsCell cell)
{
    OdsValues indices;
    if (!ods_cell_values(c, __func__, memref, cell, &indices))
        return NULL;
    return ods_krnl_load_build(ods_create_builder(c), memref, indices);
}

void ods_krnl_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell)
{
    OdsValues indices;
    if (ods_is_element_for(c, __func__, value, memref) &&
        ods_cell_values(c, __func__, memref, cell, &indices))
        ods_krnl_store_build(ods_create_builder(c), value, memref, indices);
}

OdsValue *ods_krnl_linear_offset(OdsCreate *c, OdsValue *memref, OdsCell cell)
{
    OdsValues indices;
    if (!ods_cell_values(c, __func__, memref, cell, &indices))
        return NULL;
    OdsBuilder *b = ods_create_builder(c);
    const OdsAttr *map = ods_identity_map(b->ctx, (unsigned)indices.count);
    return ods_verified(c, ods_krnl_get_linear_offset_index_build(b, memref, indices, map));
}

OdsValue *ods_krnl_vector_type_cast(OdsCreate *c, OdsValue *memref, int64_t lanes)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(memref));
    const OdsType *type = ods_value_type(memref);
    int64_t last = -1;
    if (!b || !ods_is_lane_count(c, __func__, lanes) || !ods_is_ranked_memref(c, __func__, type) ||
        !ods_has_axis(c, __func__, type, &last))
        return NULL;
    OdsInts shape = ods_type_shape(type);
    const OdsType *vector = ods_vector_type(ODS_INTS(lanes), ods_type_element(type), (OdsBools){0});
    if (!vector || (shape.data[last] != ODS_DYNAMIC && shape.data[last] % lanes))
        return ods_create_error(c, "%s cannot split the rows of '%s' into vectors of %" PRId64,
                                __func__, ods_type_text(type), lanes);
    int64_t *extents = ods_create_array(c, shape.count, sizeof *extents);
    memcpy(extents, shape.data, shape.count * sizeof *extents);
    if (extents[last] != ODS_DYNAMIC)
        extents[last] /= lanes;
    const OdsType *result = ods_memref_type((OdsInts){extents, shape.count}, vector, NULL,
                                            ods_memref_memory_space(type));
    return ods_verified(c, ods_krnl_vector_type_cast_build(b, result, memref));
}

/* Schedules */

static OdsValues results_of(OdsCreate *c, OdsOp *op, size_t count)
{
    return ods_verified_op(c, op) ? ods_op_results(op) : ods_null_values(c, count);
}

OdsValues ods_krnl_define_loops(OdsCreate *c, size_t count)
{
    OdsBuilder *b = ods_builder_for(c, __func__, (OdsValues){0});
    if (!b)
        return ods_null_values(c, count);
    OdsTypes types = ods_repeat_type(ods_krnl_loop_type_get(b->ctx), count);
    return results_of(c, ods_krnl_define_loops_build(b, types).base, count);
}

OdsBlockedLoop ods_krnl_block(OdsCreate *c, OdsValue *loop, int64_t size)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(loop));
    OdsValues parts = results_of(c, b ? ods_krnl_block_build(b, loop, size).base : NULL, 2);
    return (OdsBlockedLoop){parts.data[0], parts.data[1]};
}

void ods_krnl_permute(OdsCreate *c, OdsValues loops, OdsInts depths)
{
    OdsBuilder *b = ods_builder_for(c, __func__, loops);
    if (!b)
        return;
    const OdsAttr *map = ods_array_attr_of_ints(ods_integer_type(b->ctx, 64), depths);
    ods_verified_op(c, ods_krnl_permute_build(b, loops, map).base);
}

void ods_krnl_unroll(OdsCreate *c, OdsValue *loop)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(loop));
    if (b)
        ods_verified_op(c, ods_krnl_unroll_build(b, loop).base);
}

void ods_krnl_parallel(OdsCreate *c, OdsValues loops)
{
    OdsBuilder *b = ods_builder_for(c, __func__, loops);
    if (b)
        ods_verified_op(c, ods_krnl_parallel_build(b, loops, NULL).base);
}

static OdsValues induction_values(OdsCreate *c, const char *who, OdsValues scheduled)
{
    OdsBuilder *b = ods_builder_for(c, who, scheduled);
    if (!b)
        return ods_null_values(c, scheduled.count);
    OdsTypes types = ods_repeat_type(ods_index_type(b->ctx), scheduled.count);
    return results_of(c, ods_krnl_get_induction_var_value_build(b, types, scheduled).base,
                      scheduled.count);
}

OdsIndexes ods_krnl_indexes(OdsCreate *c, OdsValues scheduled)
{
    return ods_indexes_of(c, induction_values(c, __func__, scheduled));
}

/* Iterating */

static void add_iterate(OdsCreate *c, OdsNest *nest, OdsValues defined, OdsValues scheduled,
                        const OdsAffineBounds *bounds)
{
    OdsKrnlRange *ranges = ods_create_array(c, defined.count, sizeof *ranges);
    for (size_t i = 0; i < defined.count; i++)
        ranges[i] = (OdsKrnlRange){defined.data[i], bounds[i].lower, bounds[i].upper};
    ods_nest_add(nest, ods_krnl_iterate_begin(ods_create_builder(c), scheduled,
                                              (OdsKrnlRanges){ranges, defined.count}, nest->carried)
                           .base);
}

static bool are_loops(OdsCreate *c, const char *who, OdsValues values)
{
    if (!ods_are_given(c, who, values))
        return false;
    ODS_EACH(value, values)
        if (!ods_krnl_loop_type_is(ods_value_type(*value)))
            return ods_wrong_type(c, who, "loops", ods_value_type(*value));
    return true;
}

/* NULL after a report. */
static const OdsAffineBounds *bounds_for_schedule(OdsCreate *c, const OdsNest *nest)
{
    ODS_EACH(range, nest->ranges)
        if (range->step != 1 || range->is_parallel)
            return ods_create_error(c,
                                    "%s takes steps from ods_krnl_block and parallelism from "
                                    "ods_krnl_parallel, not from a range",
                                    nest->who);
    const OdsAffineBounds *bounds = ods_affine_bounds(c, nest->ranges);
    return bounds ? bounds
                  : ods_create_error(c,
                                     "%s needs affine bounds; inside ods_krnl_region, any index "
                                     "from outside is one",
                                     nest->who);
}

static OdsIndexes iterate(OdsCreate *c, const char *who, OdsValues defined, OdsValues scheduled,
                          OdsRanges ranges, OdsValues *carried)
{
    OdsNest nest;
    const OdsAffineBounds *bounds = NULL;
    if (ods_nest_begin(c, who, ranges, carried, &nest) && are_loops(c, who, defined) &&
        are_loops(c, who, scheduled) &&
        ods_has_count(c, who, "ranges", defined.count, ranges.count))
        bounds = bounds_for_schedule(c, &nest);
    if (bounds)
        add_iterate(c, &nest, defined, scheduled, bounds);
    return ods_nest_open(c, &nest, carried);
}

OdsIndexes ods_krnl_iterate(OdsCreate *c, OdsValues defined, OdsValues scheduled, OdsRanges ranges)
{
    return iterate(c, __func__, defined, scheduled, ranges, NULL);
}

OdsIndexes ods_krnl_iterate_carrying(OdsCreate *c, OdsValues defined, OdsValues scheduled,
                                     OdsRanges ranges, OdsValues *carried)
{
    return iterate(c, __func__, defined, scheduled, ranges, carried);
}

/* A krnl loop has no step, but the loop over its blocks does. */
static void nest_in_krnl(OdsCreate *c, OdsNest *nest)
{
    const OdsAffineBounds *bounds = ods_affine_bounds(c, nest->ranges);
    if (!bounds) {
        ods_nest_in_scf(c, nest);
        return;
    }
    OdsValues defined = ods_krnl_define_loops(c, nest->ranges.count);
    OdsValue **loops = ods_create_array(c, defined.count, sizeof(OdsValue *));
    for (size_t i = 0; i < defined.count; i++) {
        OdsRange range = nest->ranges.data[i];
        loops[i] = range.step == 1 ? defined.data[i]
                                   : ods_krnl_block(c, defined.data[i], range.step).outer;
        if (range.is_parallel)
            ods_krnl_parallel(c, ODS_VALUES(loops[i]));
    }
    add_iterate(c, nest, defined, (OdsValues){loops, defined.count}, bounds);
    for (size_t i = 0; i < defined.count; i++)
        if (loops[i] != defined.data[i])
            nest->indices[i] = induction_values(c, nest->who, ODS_VALUES(loops[i])).data[0];
}

const OdsIndex *ods_krnl_loop(OdsCreate *c, OdsRange range)
{
    return ods_open_loops(c, __func__, nest_in_krnl, ODS_RANGES(range), NULL).data[0];
}

OdsIndexes ods_krnl_loops(OdsCreate *c, OdsRanges ranges)
{
    return ods_open_loops(c, __func__, nest_in_krnl, ranges, NULL);
}

OdsIndexes ods_krnl_loops_carrying(OdsCreate *c, OdsRanges ranges, OdsValues *carried)
{
    return ods_open_loops(c, __func__, nest_in_krnl, ranges, carried);
}

OdsSimd ods_krnl_simd(OdsCreate *c, OdsRange range, int64_t lanes)
{
    static const OdsSimdDialect dialect = {nest_in_krnl, ods_krnl_load, ods_krnl_store};
    return ods_plan_simd(c, __func__, &dialect, range, lanes);
}

static OdsValues close_region(OdsCreate *c, OdsOpenRegion *open, OdsValues yielded)
{
    ods_has_count(c, "ods_end_with", "values for a krnl.region", 0, yielded.count);
    ods_insert_after(ods_create_builder(c), open->op);
    return ods_null_values(c, yielded.count);
}

void ods_krnl_region(OdsCreate *c)
{
    OdsBuilder *b = ods_builder_for(c, __func__, (OdsValues){0});
    OdsOp *region = b ? ods_krnl_region_build(b).base : NULL;
    if (region)
        ods_build_block(b, ods_op_region(region, 0), (OdsTypes){0});
    ods_create_open(c, (OdsOpenRegion){.op = region, .close = close_region});
}
