/* The SIMD loop. */
#include <inttypes.h>

#include "builders/accesses.h"
#include "builders/numbers.h"
#include "builders/regions.h"
#include "ods/builders/vector.h"

/* The loops to build. Each one's step is its number of lanes. */
typedef struct OdsSimdPlan {
    OdsCreate *c;
    const char *who;
    const OdsSimdDialect *dialect;
    OdsRange parts[2];
    size_t count, next;
    bool is_open, is_reduction;
    OdsCombiner combiner;
} OdsSimdPlan;

static void add_part(OdsSimdPlan *plan, OdsRange part)
{
    int64_t length;
    if (!ods_index_is_literal(ods_index_sub(plan->c, part.upper, part.lower), &length) ||
        length > 0)
        plan->parts[plan->count++] = part;
}

static void plan_parts(OdsSimdPlan *plan, OdsRange range, int64_t lanes)
{
    OdsCreate *c = plan->c;
    range.step = lanes;
    if (lanes == 1 || range.may_overrun) {
        add_part(plan, range);
        return;
    }
    const OdsIndex *length = ods_index_sub(c, range.upper, range.lower);
    const OdsIndex *vectors = ods_index_floor_div(c, length, ods_index(c, lanes));
    const OdsIndex *split = ods_index_add(c, range.lower, ods_index_times(c, vectors, lanes));
    add_part(plan, (OdsRange){range.lower, split, lanes, .is_parallel = range.is_parallel});
    /* If the range is backwards, the split lies before both its ends. */
    if (!ods_index_is_same(split, range.upper))
        add_part(plan, (OdsRange){ods_index_max(c, range.lower, split), range.upper, .step = 1});
}

OdsSimd ods_plan_simd(OdsCreate *c, const char *who, const OdsSimdDialect *dialect, OdsRange range,
                      int64_t lanes)
{
    OdsSimdPlan *plan = ods_create_array(c, 1, sizeof *plan);
    *plan = (OdsSimdPlan){.c = c, .who = who, .dialect = dialect};
    if (range.step != 0 && range.step != 1)
        ods_create_error(c, "%s needs a step of 1, but has %" PRId64, who, range.step);
    else if (ods_is_integer_index(c, who, range.lower) &&
             ods_is_integer_index(c, who, range.upper) && ods_is_lane_count(c, who, lanes) &&
             ods_builder_for(c, who, (OdsValues){0}))
        plan_parts(plan, range, lanes);
    return (OdsSimd){.plan = plan};
}

static OdsValue *in_all_lanes(OdsSimd *simd, OdsValue *x)
{
    const OdsType *type = ods_value_type(x);
    if (!x || simd->lanes == 1 || ods_type_is(type, ODS_TYPE_VECTOR))
        return x;
    if (!ods_is_numeric(simd->plan->c, simd->plan->who, type))
        return NULL;
    return ods_vector_broadcast(simd->plan->c,
                                ods_vector_type(ODS_INTS(simd->lanes), type, (OdsBools){0}), x);
}

void ods_simd_reduce(OdsSimd *simd, OdsCombiner combiner, OdsValue *neutral)
{
    if (simd->plan->next)
        ods_create_error(simd->plan->c, "%s needs a loop that has not begun", __func__);
    else if (ods_is_given(simd->plan->c, __func__, neutral))
        simd->plan->is_reduction = true;
    simd->plan->combiner = combiner;
    simd->total = neutral;
}

/* The vectors come first, so each of their lanes starts from the neutral value. */
static void open_part(OdsSimd *simd, OdsRange part)
{
    OdsSimdPlan *plan = simd->plan;
    simd->lanes = part.step;
    if (plan->is_reduction)
        simd->total = in_all_lanes(simd, simd->total);
    OdsValues carried = {&simd->total, plan->is_reduction};
    simd->index =
        ods_open_loops(plan->c, plan->who, plan->dialect->nester, ODS_RANGES(part), &carried)
            .data[0];
    simd->total = ODS_AT(carried, 0);
}

static void close_part(OdsSimd *simd)
{
    OdsSimdPlan *plan = simd->plan;
    OdsValues last = ods_end_with(plan->c, (OdsValues){&simd->total, plan->is_reduction});
    simd->total = ODS_AT(last, 0);
    if (plan->is_reduction && simd->lanes > 1)
        simd->total = ods_vector_reduction(plan->c, plan->combiner, simd->total);
}

bool ods_simd_next(OdsSimd *simd)
{
    OdsSimdPlan *plan = simd->plan;
    if (plan->is_open)
        close_part(simd);
    /* A second part would only repeat what was reported of the first. */
    plan->is_open = plan->next < plan->count && !ods_create_has_failed(plan->c);
    if (plan->is_open)
        open_part(simd, plan->parts[plan->next++]);
    return plan->is_open;
}

/* The memref has one element along the loop. */
static OdsValue *load_repeated(OdsSimd *simd, OdsValue *memref, OdsCell cell)
{
    OdsCreate *c = simd->plan->c;
    size_t rank = (size_t)ods_type_rank(ods_value_type(memref));
    const OdsIndex **indexes =
        ods_cell_indexes(c, "ods_simd_load", memref, rank ? cell : (OdsCell){0});
    if (!indexes)
        return NULL;
    if (rank)
        indexes[rank - 1] = ods_index(c, 0);
    return simd->plan->dialect->load(c, memref, ods_cell((OdsIndexes){indexes, rank}));
}

OdsValue *ods_simd_load(OdsSimd *simd, OdsValue *memref, OdsCell cell)
{
    OdsInts shape = ods_type_shape(ods_value_type(memref));
    if (!shape.count || shape.data[shape.count - 1] == 1)
        return in_all_lanes(simd, load_repeated(simd, memref, cell));
    cell.lanes = simd->lanes;
    return (simd->lanes == 1 ? simd->plan->dialect->load : ods_vector_load)(simd->plan->c, memref,
                                                                            cell);
}

void ods_simd_store(OdsSimd *simd, OdsValue *value, OdsValue *memref, OdsCell cell)
{
    OdsCreate *c = simd->plan->c;
    const OdsType *type = ods_value_type(value);
    if (simd->lanes == 1)
        simd->plan->dialect->store(c, value, memref, cell);
    else if (ods_type_is(type, ODS_TYPE_VECTOR) && ods_type_num_elements(type) != simd->lanes)
        ods_wrong_type(c, __func__, "one element for each of the loop's lanes", type);
    else
        ods_vector_store(c, in_all_lanes(simd, value), memref, cell);
}
