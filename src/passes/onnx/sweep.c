#include "passes/onnx/sweep.h"

/* Arrays */

OdsOnnxArray ods_onnx_operand(const OdsOnnxLowering *l, size_t index)
{
    OdsValue *memref = l->operands.data[index];
    return ods_value_is_none(memref) ? (OdsOnnxArray){0}
                                     : (OdsOnnxArray){memref, ods_index_of_shape(l->c, memref)};
}

OdsOnnxArrays ods_onnx_operands(const OdsOnnxLowering *l)
{
    OdsOnnxArray *arrays = ods_create_array(l->c, l->operands.count, sizeof *arrays);
    for (size_t i = 0; i < l->operands.count; i++)
        arrays[i] = ods_onnx_operand(l, i);
    return (OdsOnnxArrays){arrays, l->operands.count};
}

OdsOnnxArray ods_onnx_scalar_operand(const OdsOnnxLowering *l, size_t index)
{
    OdsOnnxArray operand = ods_onnx_operand(l, index);
    ods_onnx_require_same(l, ods_index_product(l->c, operand.dims), ods_index(l->c, 1),
                          "an operand that must have one element has not");
    return (OdsOnnxArray){.memref = operand.memref};
}

OdsOnnxArray ods_onnx_along(OdsCreate *c, OdsOnnxArray list, size_t axis, size_t rank)
{
    size_t count = axis < rank ? rank - axis : 1;
    const OdsIndex **dims = ods_create_array(c, count, sizeof(OdsIndex *));
    for (size_t i = 0; i < count; i++)
        dims[i] = i ? ods_index(c, 1) : ods_index_product(c, list.dims);
    return (OdsOnnxArray){list.memref, {dims, count}};
}

OdsOnnxArray ods_onnx_result(const OdsOnnxLowering *l, size_t index)
{
    return (OdsOnnxArray){ods_onnx_allocate_result(l, index), ods_onnx_result_dims(l, index)};
}

static const OdsType *working_type_of(OdsCreate *c, const OdsValue *memref)
{
    return ods_onnx_working_type(c, ods_onnx_element_of(memref));
}

OdsOnnxArray ods_onnx_temporary(const OdsOnnxLowering *l, OdsIndexes dims)
{
    const OdsType *element = working_type_of(l->c, l->operands.data[0]);
    return (OdsOnnxArray){ods_onnx_allocate(l->c, element, dims), dims};
}

/* Planning the loops */

/* How an array covers an axis of the sweep. */
typedef enum { WHOLE, REPEATED, EITHER /* its size is known only at run time */ } Spread;

typedef struct {
    OdsOnnxArray array;
    const OdsIndex **sizes; /* along each loop */
    Spread *spreads;
    OdsValue *view;     /* the memref with those sizes */
    OdsIndexes row;     /* where the innermost loop runs in that: all but the last index */
    OdsValue *repeated; /* the row's only element, if it has just one */
} Track;

typedef struct OdsOnnxSweepPlan {
    const OdsOnnxLowering *l;
    Track *output, *inputs, *end; /* in one list */
    const OdsIndex **extents;     /* of the loops */
    size_t depth;
    bool is_reduction, is_in_body;
    OdsCombiner combiner;
    OdsSimd simd;
} Plan;

/* Axes are matched from the last, which is 1 back. */
static const OdsIndex *size_from_back(OdsCreate *c, OdsIndexes dims, size_t back)
{
    return back <= dims.count ? dims.data[dims.count - back] : ods_index(c, 1);
}

static Spread find_spread(const OdsOnnxLowering *l, const OdsIndex *size, const OdsIndex *extent)
{
    OdsCreate *c = l->c;
    const OdsIndex *is_one = ods_index_eq(c, size, ods_index(c, 1));
    ods_onnx_require_broadcast(l, size, extent);
    if (ods_index_is_same(size, extent) || ods_index_is(is_one, false))
        return WHOLE;
    return ods_index_is(is_one, true) ? REPEATED : EITHER;
}

/* An axis joins the loop before it if every array lies alike along both. */
static void add_axis(Plan *plan, const OdsIndex *extent, size_t back)
{
    OdsCreate *c = plan->l->c;
    size_t next = plan->depth;
    bool joins = next > 0;
    for (Track *track = plan->output; track < plan->end; track++) {
        const OdsIndex *size = size_from_back(c, track->array.dims, back);
        Spread spread = track->spreads[next] = find_spread(plan->l, size, extent);
        track->sizes[next] = size;
        joins = joins && spread != EITHER && spread == track->spreads[next - 1];
    }
    if (ods_index_is(extent, 1))
        return;
    if (!joins) {
        plan->extents[plan->depth++] = extent;
        return;
    }
    plan->extents[next - 1] = ods_index_mul(c, plan->extents[next - 1], extent);
    for (Track *track = plan->output; track < plan->end; track++)
        track->sizes[next - 1] = ods_index_mul(c, track->sizes[next - 1], track->sizes[next]);
}

static Track new_track(OdsCreate *c, OdsOnnxArray array, size_t most_loops)
{
    return (Track){array, .sizes = ods_create_array(c, most_loops, sizeof(OdsIndex *)),
                   .spreads = ods_create_array(c, most_loops, sizeof(Spread))};
}

static Plan *plan_loops(const OdsOnnxLowering *l, OdsIndexes dims, OdsOnnxArray output,
                        OdsOnnxArrays inputs)
{
    OdsCreate *c = l->c;
    Plan *plan = ods_create_array(c, 1, sizeof *plan);
    Track *tracks = ods_create_array(c, 1 + inputs.count, sizeof *tracks);
    *plan = (Plan){l, tracks, tracks + 1, tracks + 1 + inputs.count,
                   .extents = ods_create_array(c, dims.count + 1, sizeof(OdsIndex *))};
    *plan->output = new_track(c, output, dims.count + 1);
    for (size_t i = 0; i < inputs.count; i++)
        plan->inputs[i] = new_track(c, inputs.data[i], dims.count + 1);
    for (size_t axis = 0; axis < dims.count; axis++)
        add_axis(plan, dims.data[axis], dims.count - axis);
    if (!plan->depth) { /* one element makes one row */
        add_axis(plan, ods_index(c, 1), 1);
        plan->extents[plan->depth++] = ods_index(c, 1);
    }
    return plan;
}

static Spread spread_in_row(const Plan *plan, const Track *track)
{
    return track->spreads[plan->depth - 1];
}

/* A vector of each array must fit a register. Bools go one by one, so their vectors stay short.
 * Where it is not known whether a row falls on one total or on many, there are no vectors. */
static int64_t count_lanes(const Plan *plan)
{
    OdsCreate *c = plan->l->c;
    const OdsType *widest = ods_integer_type(ods_create_context(c), 8);
    for (Track *track = plan->output; track < plan->end; track++) {
        const OdsType *type = working_type_of(c, track->view);
        if (ods_type_is_integer(type, 1))
            type = ods_integer_type(ods_create_context(c), 32);
        if (ods_type_width(type) > ods_type_width(widest))
            widest = type;
    }
    return spread_in_row(plan, plan->output) == EITHER ? 1 : ods_vector_lanes(c, widest);
}

/* The first loops, as long as their steps write different elements. */
static size_t count_parallel_loops(const Plan *plan)
{
    const OdsIndex *steps = ods_index_product(plan->l->c, (OdsIndexes){plan->extents, plan->depth});
    size_t count = 0;
    if (ods_onnx_wants_threads(plan->l, steps))
        while (count < plan->depth && plan->output->spreads[count] == WHOLE)
            count++;
    return count;
}

/* Building them */

static const OdsIndex *position_along(const Plan *plan, const Track *track, size_t loop,
                                      const OdsIndex *index)
{
    OdsCreate *c = plan->l->c;
    if (track->spreads[loop] == WHOLE)
        return index;
    const OdsIndex *is_one = ods_index_eq(c, track->sizes[loop], ods_index(c, 1));
    return ods_index_select(c, is_one, ods_index(c, 0), index);
}

static OdsCell cell_in_row(const Plan *plan, const Track *track, const OdsIndex *index)
{
    return ods_cell(ods_indexes_join(plan->l->c, track->row, ODS_INDEXES(index)));
}

static void find_row(const Plan *plan, Track *track, OdsIndexes at)
{
    OdsCreate *c = plan->l->c;
    const OdsIndex **row = ods_create_array(c, at.count, sizeof(OdsIndex *));
    for (size_t loop = 0; loop < at.count; loop++)
        row[loop] = position_along(plan, track, loop, at.data[loop]);
    track->row = (OdsIndexes){row, at.count};
    if (track->view && spread_in_row(plan, track) == REPEATED)
        track->repeated = ods_krnl_load(c, track->view, cell_in_row(plan, track, ods_index(c, 0)));
}

static OdsOnnxSweep open_loops(Plan *plan)
{
    OdsCreate *c = plan->l->c;
    for (Track *track = plan->output; track < plan->end; track++)
        if (track->array.memref)
            track->view = ods_memref_reshape_to(c, track->array.memref,
                                                (OdsIndexes){track->sizes, plan->depth});
    size_t outer = plan->depth - 1, num_parallel = count_parallel_loops(plan);
    OdsIndexes at = ods_onnx_loops(c, (OdsIndexes){plan->extents, outer},
                                   num_parallel < outer ? num_parallel : outer);
    for (Track *track = plan->output; track < plan->end; track++)
        find_row(plan, track, at);
    OdsRange row = ods_up_to(c, plan->extents[outer]);
    row.is_parallel = num_parallel && !outer;
    plan->simd = ods_krnl_simd(c, row, count_lanes(plan));
    size_t num_inputs = (size_t)(plan->end - plan->inputs);
    return (OdsOnnxSweep){ods_create_array(c, num_inputs, sizeof(OdsValue *)), .plan = plan};
}

/* The test is the same for every step, so LLVM takes it out of the loop. */
static OdsValue *load_either(Plan *plan, const Track *track)
{
    OdsCreate *c = plan->l->c;
    const OdsType *element = ods_onnx_element_of(track->view);
    const OdsType *vector = ods_vector_type(ODS_INTS(plan->simd.lanes), element, (OdsBools){0});
    const OdsIndex *is_one = ods_index_eq(c, track->sizes[plan->depth - 1], ods_index(c, 1));
    ods_scf_if_yielding(c, ods_index_value(c, is_one), ODS_TYPES(vector));
    OdsValue *only = ods_krnl_load(c, track->view, cell_in_row(plan, track, ods_index(c, 0)));
    ods_else_with(c, ODS_VALUES(ods_vector_broadcast(c, vector, only)));
    OdsCell cell = cell_in_row(plan, track, plan->simd.index);
    return ods_end_with(c, ODS_VALUES(ods_simd_load(&plan->simd, track->view, cell))).data[0];
}

static OdsCell current_cell(const Plan *plan, const Track *track)
{
    return cell_in_row(plan, track, position_along(plan, track, plan->depth - 1, plan->simd.index));
}

static OdsValue *load(Plan *plan, const Track *track)
{
    OdsValue *x = track->repeated;
    if (spread_in_row(plan, track) == EITHER && plan->simd.lanes > 1)
        x = load_either(plan, track);
    else if (!x)
        x = ods_simd_load(&plan->simd, track->view, current_cell(plan, track));
    return ods_math_cast(plan->l->c, working_type_of(plan->l->c, track->view), x);
}

/* A row that falls on one total keeps it in registers until the row ends. */
static void store(Plan *plan, OdsValue *y)
{
    OdsCreate *c = plan->l->c;
    const Track *output = plan->output;
    y = ods_math_cast(c, ods_onnx_element_of(output->view), y);
    if (output->repeated) {
        plan->simd.total = ods_combine(c, plan->combiner, plan->simd.total, y);
        return;
    }
    if (plan->is_reduction)
        y = ods_combine(c, plan->combiner, load(plan, output), y);
    ods_simd_store(&plan->simd, y, output->view, current_cell(plan, output));
}

static void close_loops(Plan *plan)
{
    OdsCreate *c = plan->l->c;
    const Track *output = plan->output;
    if (output->repeated)
        ods_krnl_store(c, ods_combine(c, plan->combiner, output->repeated, plan->simd.total),
                       output->view, cell_in_row(plan, output, ods_index(c, 0)));
    ods_end(c);
}

bool ods_onnx_next(OdsOnnxSweep *sweep)
{
    Plan *plan = sweep->plan;
    if (plan->is_in_body)
        store(plan, sweep->y);
    plan->is_in_body = ods_simd_next(&plan->simd);
    if (!plan->is_in_body) {
        close_loops(plan);
        return false;
    }
    for (Track *input = plan->inputs; input < plan->end; input++)
        sweep->x[input - plan->inputs] = input->view ? load(plan, input) : NULL;
    return true;
}

/* The ways in */

OdsOnnxSweep ods_onnx_map(const OdsOnnxLowering *l, OdsOnnxArray output, OdsOnnxArrays inputs)
{
    return open_loops(plan_loops(l, output.dims, output, inputs));
}

static OdsValue *neutral_for(OdsCreate *c, OdsCombiner combiner, const OdsType *type)
{
    if (combiner == ODS_COMBINE_ADD)
        return ods_math_constant(c, type, 0);
    return (combiner == ODS_COMBINE_MAX ? ods_math_negative_inf : ods_math_positive_inf)(c, type);
}

OdsOnnxSweep ods_onnx_reduce(const OdsOnnxLowering *l, OdsCombiner combiner, OdsOnnxArray totals,
                             OdsOnnxArrays inputs)
{
    OdsValue *neutral = neutral_for(l->c, combiner, ods_onnx_element_of(totals.memref));
    ods_onnx_fill(l->c, totals.memref, neutral);
    Plan *plan = plan_loops(l, inputs.data[0].dims, totals, inputs);
    plan->is_reduction = true;
    plan->combiner = combiner;
    OdsOnnxSweep sweep = open_loops(plan);
    if (plan->output->repeated)
        ods_simd_reduce(&plan->simd, combiner, neutral);
    return sweep;
}

void ods_onnx_assign(const OdsOnnxLowering *l, OdsOnnxArray output, OdsOnnxArray input)
{
    for (OdsOnnxSweep s = ods_onnx_map(l, output, ODS_ARRAYS(input)); ods_onnx_next(&s);)
        s.y = s.x[0];
}

OdsOnnxArray ods_onnx_totals(const OdsOnnxLowering *l, OdsCombiner combiner, OdsOnnxArray input,
                             OdsIndexes kept_dims)
{
    OdsOnnxArray totals = ods_onnx_temporary(l, kept_dims);
    for (OdsOnnxSweep s = ods_onnx_reduce(l, combiner, totals, ODS_ARRAYS(input));
         ods_onnx_next(&s);)
        s.y = s.x[0];
    return totals;
}

void ods_onnx_average(const OdsOnnxLowering *l, OdsOnnxArray means, OdsOnnxArray totals,
                      OdsOnnxArray input)
{
    OdsCreate *c = l->c;
    const OdsType *type = ods_onnx_element_of(totals.memref);
    const OdsIndex *one = ods_index(c, 1);
    const OdsIndex *count =
        ods_index_floor_div(c, ods_index_product(c, input.dims),
                            ods_index_max(c, ods_index_product(c, totals.dims), one));
    if (!ods_type_is(type, ODS_TYPE_FLOAT)) /* the mean of no floats is NaN, and of no integers 0 */
        count = ods_index_max(c, count, one);
    OdsValue *divisor = ods_math_cast(c, type, ods_index_value(c, count));
    for (OdsOnnxSweep s = ods_onnx_map(l, means, ODS_ARRAYS(totals)); ods_onnx_next(&s);)
        s.y = ods_math_div(c, s.x[0], divisor);
}
