/* --linalg-vectorize. The parallel loops step over register tiles. Inside them the outputs are read
 * once, carried through the reduction loops, and written once:
 *
 *     for i by rows, for j by lanes
 *         sums = out[i.., j..]
 *         for k
 *             sums = body(a[i.., k], b[k, j..], sums)
 *         out[i.., j..] = sums
 *
 * A second loop takes what is left of the rows one at a time, and of the lanes under a mask. */
#include <inttypes.h>

#include "dialects/affine/compose.h"
#include "dialects/vector/dims.h"
#include "ods/control_flow.h"
#include "ods/dialects/memref-dialect.h"
#include "ods/dialects/tensor-dialect.h"
#include "ods/dialects/ub-dialect.h"
#include "passes/linalg/vector_plan.h"

enum { MOST_ROW_BYTES = 4096, MOST_ROWS = 64 };

typedef ODS_SLICE(size_t) Loops;

typedef struct {
    const OdsStructured *s;
    OdsBuilder *b;
    OdsVectorPlan plan;
    Loops reductions;
    bool reduces_lanes;
    OdsIndexEntry *extents;
    OdsMapping *values; /* what those of the body are in the current row: vectors or scalars */
    /* The current tile */
    OdsIndexEntry *point; /* of its first lane in the current row */
    OdsIndexEntry first_row;
    size_t rows;
    OdsValue *mask; /* NULL if it has all its lanes */
} Vectorizer;

/* Values */

static OdsValue **new_values(const Vectorizer *v, size_t count)
{
    return ODS_NEW_ARRAY(v->s->arena, OdsValue *, count);
}

static const OdsType *vector_of(const Vectorizer *v, const OdsType *element)
{
    return ods_vector_type(ODS_INTS(v->plan.lanes), element, (OdsBools){0});
}

static OdsValue *as_vector(const Vectorizer *v, OdsValue *value)
{
    const OdsType *type = ods_value_type(value);
    return ods_is_vector(type) ? value
                               : ods_vector_broadcast_build(v->b, vector_of(v, type), value);
}

static OdsValue *number(const Vectorizer *v, const OdsType *type, double value)
{
    return ods_arith_constant_build(v->b, ods_type_is(type, ODS_TYPE_FLOAT)
                                              ? ods_float_attr(type, value)
                                              : ods_integer_attr(type, (int64_t)value));
}

static OdsValue *where_on(const Vectorizer *v, OdsValue *on, OdsValue *off)
{
    return ods_arith_select_build(v->b, v->mask, on, off);
}

static const OdsAffineExpr *dim_plus(const Vectorizer *v, unsigned dim, int64_t addend)
{
    return ods_affine_with(v->b->ctx, ODS_AFFINE_ADD, ods_affine_dim(v->b->ctx, dim), addend);
}

static void go_to_row(Vectorizer *v, size_t row)
{
    if (v->plan.row_loop != ODS_NO_LOOP)
        v->point[v->plan.row_loop] =
            ods_evaluate(v->b, dim_plus(v, 0, (int64_t)row), ODS_INDICES(v->first_row));
}

/* Memory */

/* The lanes that are off read the last element again. */
static OdsValue *gather(Vectorizer *v, size_t operand, OdsValue *source)
{
    size_t loop = v->plan.lane_loop, lanes = (size_t)v->plan.lanes;
    OdsIndexEntry first = v->point[loop];
    OdsValue **elements = new_values(v, lanes);
    for (size_t lane = 0; lane < lanes; lane++) {
        const OdsAffineExpr *limits[] = {dim_plus(v, 0, (int64_t)lane), dim_plus(v, 1, -1)};
        v->point[loop] = ods_evaluate_least(v->b, (OdsAffineExprs){limits, v->mask ? 2 : 1},
                                            ODS_INDICES(first, v->extents[loop]));
        elements[lane] = ods_element_of_operand(v->s, operand, source, v->point);
    }
    v->point[loop] = first;
    return ods_vector_from_elements_build(v->b, vector_of(v, ods_value_type(elements[0])),
                                          (OdsValues){elements, lanes});
}

/* A transfer's map, to the dimension of the operand that the lanes run along. */
static const OdsAttr *lane_map(const Vectorizer *v, size_t operand)
{
    OdsAffineExprs subscripts = ods_map_results(v->s->maps.data[operand]);
    unsigned dim = 0;
    while (!ods_affine_uses_dim(subscripts.data[dim], (unsigned)v->plan.lane_loop))
        dim++;
    const OdsAffineExpr *along = ods_affine_dim(v->b->ctx, dim);
    return ods_affine_map(v->b->ctx, (unsigned)subscripts.count, 0, (OdsAffineExprs){&along, 1});
}

static const OdsAttr *in_bounds(const Vectorizer *v)
{
    const OdsAttr *yes = ods_bool_attr(v->b->ctx, true);
    return ods_array_attr(v->b->ctx, (OdsAttrs){&yes, 1});
}

/* For the lanes that are off. arith has no constants of signed or unsigned types. */
static OdsValue *padding_of(const Vectorizer *v, const OdsType *element)
{
    return ods_type_signedness(element) == ODS_SIGNLESS ? number(v, element, 0)
                                                        : ods_ub_poison_build(v->b, element);
}

/* Gives a scalar if the lanes all see one element. */
static OdsValue *read_row(Vectorizer *v, size_t operand, OdsValue *source)
{
    OdsSpacing spacing = ods_spacing_along(v->s, operand, v->plan.lane_loop);
    if (spacing == ODS_REPEATED)
        return ods_element_of_operand(v->s, operand, source, v->point);
    if (spacing == ODS_SCATTERED && operand < v->s->num_inputs)
        return gather(v, operand, source);
    const OdsType *element = ods_type_element(ods_value_type(source));
    OdsValues subscripts = ods_subscripts_at(v->s, operand, v->point);
    return ods_vector_transfer_read_build(v->b, vector_of(v, element), source, subscripts,
                                          lane_map(v, operand), padding_of(v, element), v->mask,
                                          in_bounds(v));
}

/* Takes a scalar if the lanes are reduced. Gives the updated tensor, or NULL for a memref. */
static OdsValue *write_row(const Vectorizer *v, size_t operand, OdsValue *target, OdsValue *row)
{
    OdsValues subscripts = ods_subscripts_at(v->s, operand, v->point);
    const OdsType *result = v->s->on_tensors ? ods_value_type(target) : NULL;
    if (v->reduces_lanes && result)
        return ods_tensor_insert_build(v->b, row, target, subscripts);
    OdsOp *write =
        v->reduces_lanes
            ? ods_memref_store_build(v->b, row, target, subscripts).base
            : ods_vector_transfer_write_build(v->b, result, row, target, subscripts,
                                              lane_map(v, operand), v->mask, in_bounds(v))
                  .base;
    return ods_op_result(write, 0);
}

/* The body */

static OdsValue *vector_for(const Vectorizer *v, OdsValue *value)
{
    return as_vector(v, ods_mapped_value(v->values, value));
}

static OdsValue *index_along(const Vectorizer *v, size_t loop)
{
    OdsValue *first = ods_index_as_value(v->b, v->point[loop]);
    if (loop != v->plan.lane_loop)
        return first;
    OdsValue *firsts = as_vector(v, first);
    return ods_arith_addi_build(v->b, firsts, ods_vector_step_build(v->b, ods_value_type(firsts)));
}

/* If op is a product whose one use is to be added to an output's element, that sum. */
static OdsOp *sum_fused_with(const Vectorizer *v, const OdsOp *op)
{
    const OdsUse *use = ods_op_is(op, &ods_arith_mulf_info) && ods_op_block(op) == v->s->body
                            ? ods_value_first_use(ods_op_result(op, 0))
                            : NULL;
    if (!use || ods_use_next(use) || !ods_op_is(ods_use_op(use), &ods_arith_addf_info))
        return NULL;
    const OdsValue *other = ods_op_operand(ods_use_op(use), 1 - ods_use_index(use));
    bool is_output = !ods_value_defining_op(other) && ods_value_block(other) == v->s->body &&
                     ods_value_index(other) >= v->s->num_inputs;
    return is_output && v->reductions.count ? ods_use_op(use) : NULL;
}

static bool fuse_sum(const Vectorizer *v, const OdsOp *op)
{
    for (size_t i = 0; i < ods_op_operands(op).count; i++) {
        const OdsOp *product = ods_value_defining_op(ods_op_operand(op, i));
        if (sum_fused_with(v, product) != op)
            continue;
        OdsValue *lhs = vector_for(v, ods_op_operand(product, 0));
        OdsValue *rhs = vector_for(v, ods_op_operand(product, 1));
        ods_mapping_add_value(
            v->values, ods_op_result(op, 0),
            ods_vector_fma_build(v->b, lhs, rhs, vector_for(v, ods_op_operand(op, 1 - i))));
        return true;
    }
    return false;
}

/* An op of scalars alone stays one. One that may trap is given ones in the lanes that are off. */
static void copy_op(const Vectorizer *v, OdsOp *op)
{
    OdsOp *copy = ods_op_clone(op, v->values);
    OdsValues operands = ods_op_operands(copy);
    bool varies = false;
    for (size_t i = 0; i < operands.count; i++)
        varies |= ods_value_type(operands.data[i]) != ods_op_operand_type(op, i);
    for (size_t i = 0; varies && i < operands.count; i++) {
        OdsValue *vector = as_vector(v, operands.data[i]);
        if (v->mask && !ods_op_is_speculatable(op))
            vector = where_on(v, vector, as_vector(v, number(v, ods_op_operand_type(op, i), 1)));
        ods_op_set_operand(copy, i, vector);
    }
    for (size_t i = 0; varies && i < ods_op_results(copy).count; i++)
        ods_value_set_type(ods_op_result(copy, i), vector_of(v, ods_op_result_type(op, i)));
    ods_insert(v->b, copy);
}

static void run_body(const Vectorizer *v)
{
    for (OdsOp *op = ods_block_first_op(v->s->body); ods_op_next(op); op = ods_op_next(op)) {
        OdsLinalgIndexOp index = ods_linalg_index_cast(op);
        if (index.base)
            ods_mapping_add_value(v->values, ods_op_result(op, 0),
                                  index_along(v, ods_linalg_index_get_dim(index)));
        else if (!sum_fused_with(v, op) && !fuse_sum(v, op))
            copy_op(v, op);
    }
}

/* An input that is the same in every row is read with the first. */
static void read_inputs(Vectorizer *v, size_t row)
{
    const OdsStructured *s = v->s;
    for (size_t i = 0; i < s->num_inputs; i++) {
        OdsValue *argument = ods_block_argument(s->body, i);
        if (ods_value_first_use(argument) &&
            (!row || ods_spacing_along(s, i, v->plan.row_loop) != ODS_REPEATED))
            ods_mapping_add_value(v->values, argument, read_row(v, i, s->operands.data[i]));
    }
}

/* One step of the innermost loop. `tile` has each output's vector, row after row. */
static OdsValues update_tile(Vectorizer *v, OdsValues tile)
{
    const OdsStructured *s = v->s;
    OdsValue **updated = new_values(v, tile.count);
    for (size_t row = 0, at = 0; row < v->rows; row++) {
        go_to_row(v, row);
        read_inputs(v, row);
        for (size_t i = 0; i < s->outputs.count; i++)
            if (tile.data[at + i])
                ods_mapping_add_value(v->values, ods_block_argument(s->body, s->num_inputs + i),
                                      tile.data[at + i]);
        run_body(v);
        for (size_t i = 0; i < s->outputs.count; i++, at++) {
            updated[at] = vector_for(v, ods_yielded_by(s->body).data[i]);
            if (v->reduces_lanes && v->mask)
                updated[at] = where_on(v, updated[at], tile.data[at]);
        }
    }
    return (OdsValues){updated, tile.count};
}

/* The loops */

/* Builds what is innermost, and gives the next values of those carried. */
typedef OdsValues Inside(Vectorizer *v, OdsValues carried);
static OdsValues build_nest(Vectorizer *v, Loops loops, OdsValues carried, Inside *inside);

typedef struct {
    OdsIndexEntry from, to;
    int64_t step;
    bool is_masked;
} Range;

static OdsValues build_loop(Vectorizer *v, Loops loops, Range range, OdsValues carried,
                            Inside *inside)
{
    if (range.from.number == range.to.number && range.from.value == range.to.value)
        return carried;
    OdsValue *from = ods_index_as_value(v->b, range.from), *to = ods_index_as_value(v->b, range.to);
    OdsValue *step = ods_index_constant(v->b, range.step), *outer_mask = v->mask;
    if (range.is_masked)
        v->mask = ods_vector_create_mask_build(v->b, vector_of(v, ods_integer_type(v->b->ctx, 1)),
                                               ODS_VALUES(ods_arith_subi_build(v->b, to, from)));
    OdsScfForOp loop = ods_scf_for_begin(v->b, from, to, step, carried);
    v->point[loops.data[0]] = ods_unknown_index(ods_scf_for_index(loop));
    if (loops.data[0] == v->plan.row_loop) {
        v->first_row = v->point[v->plan.row_loop];
        v->rows = (size_t)range.step;
    }
    carried = ods_drop_values(ods_body_arguments(loop.base), 1);
    ods_scf_for_end(v->b, loop,
                    build_nest(v, (Loops){loops.data + 1, loops.count - 1}, carried, inside));
    v->mask = outer_mask;
    return ods_op_results(loop.base);
}

static OdsValues build_nest(Vectorizer *v, Loops loops, OdsValues carried, Inside *inside)
{
    if (!loops.count)
        return inside(v, carried);
    OdsContext *ctx = v->b->ctx;
    size_t loop = loops.data[0];
    bool is_lanes = loop == v->plan.lane_loop;
    int64_t step = is_lanes ? v->plan.lanes : loop == v->plan.row_loop ? v->plan.rows : 1;
    const OdsAffineExpr *tiles =
        ods_affine_with(ctx, ODS_AFFINE_FLOOR_DIV, dim_plus(v, 0, 0), step);
    OdsIndexEntry edge = ods_evaluate(v->b, ods_affine_with(ctx, ODS_AFFINE_MUL, tiles, step),
                                      ODS_INDICES(v->extents[loop]));
    carried = build_loop(v, loops, (Range){ods_known_index(0), edge, step, false}, carried, inside);
    return build_loop(v, loops, (Range){edge, v->extents[loop], is_lanes ? step : 1, is_lanes},
                      carried, inside);
}

/* What each lane of a reduction along the lanes starts from. */
static OdsValue *first_partial(const Vectorizer *v, size_t output, OdsValue *old)
{
    const OdsReducer *reducer = ods_reducer_of(v->s, output);
    if (reducer->start == ODS_IDEMPOTENT)
        return as_vector(v, old);
    return as_vector(v, number(v, ods_value_type(old), reducer->start == ODS_FROM_ONE ? 1 : -0.0));
}

/* Takes and gives the outputs, if they are tensors. */
static OdsValues compute_tile(Vectorizer *v, OdsValues tensors)
{
    const OdsStructured *s = v->s;
    size_t width = s->outputs.count, count = v->rows * width;
    OdsValue **outputs = ods_arena_copy(s->arena, (s->on_tensors ? tensors : s->outputs).data,
                                        width * sizeof *outputs);
    OdsValue **old = new_values(v, count), **initial = new_values(v, count);
    for (size_t at = 0; at < count; at++) {
        size_t i = at % width, operand = s->num_inputs + i;
        if (!v->reductions.count && !ods_value_first_use(ods_block_argument(s->body, operand)))
            continue;
        go_to_row(v, at / width);
        old[at] = read_row(v, operand, outputs[i]);
        initial[at] = v->reduces_lanes ? first_partial(v, i, old[at]) : old[at];
    }
    OdsValues tile = build_nest(v, v->reductions, (OdsValues){initial, count}, update_tile);
    for (size_t at = 0; at < count; at++) {
        size_t i = at % width;
        OdsValue *row = tile.data[at];
        if (v->reduces_lanes)
            row = ods_vector_reduction_build(v->b, ods_value_type(old[at]),
                                             ods_reducer_of(s, i)->kind, row, old[at]);
        go_to_row(v, at / width);
        OdsValue *updated = write_row(v, s->num_inputs + i, outputs[i], row);
        outputs[i] = updated ? updated : outputs[i];
    }
    return (OdsValues){outputs, tensors.count};
}

/* The op's loops of one kind, with those of the register tile innermost. */
static Loops order_loops(const Vectorizer *v, bool are_reductions)
{
    size_t *loops = ODS_NEW_ARRAY(v->s->arena, size_t, v->s->num_loops), count = 0;
    for (size_t loop = 0; loop < v->s->num_loops; loop++)
        if (ods_linalg_is_reduction(v->s->op, loop) == are_reductions && loop != v->plan.row_loop &&
            loop != v->plan.lane_loop)
            loops[count++] = loop;
    if (!are_reductions && v->plan.row_loop != ODS_NO_LOOP)
        loops[count++] = v->plan.row_loop;
    if (are_reductions == v->reduces_lanes)
        loops[count++] = v->plan.lane_loop;
    return (Loops){loops, count};
}

static size_t vectorize(const OdsStructured *s, const void *data)
{
    const OdsLinalgVectorizePassOptions *options = data;
    Vectorizer v = {.s = s, .b = s->b, .rows = 1};
    const char *obstacle = ods_plan_vectors(s, options, &v.plan);
    if (obstacle && options->explain)
        ods_report(ODS_REMARK, ods_op_loc(s->op), "not vectorised: %s", obstacle);
    if (obstacle)
        return 0;
    v.reduces_lanes = ods_linalg_is_reduction(s->op, v.plan.lane_loop);
    v.reductions = order_loops(&v, true);
    v.point = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, s->num_loops);
    v.extents = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, s->num_loops);
    for (size_t i = 0; i < s->num_loops; i++)
        v.extents[i] = ods_build_extent(s, i);
    v.values = ods_mapping_create();
    OdsValues tensors = s->on_tensors ? s->outputs : (OdsValues){0};
    ods_replace_with(s->op, build_nest(&v, order_loops(&v, false), tensors, compute_tile));
    ods_mapping_destroy(v.values);
    return 1;
}

static bool check_option(const OdsOp *op, const char *name, int64_t value, int most)
{
    return (value >= 1 && value <= most) ||
           ods_error(ods_op_loc(op), "'%s' must be from 1 to %d, but is %" PRId64, name, most,
                     value);
}

bool ods_linalg_vectorize_pass(OdsOp *op, const OdsLinalgVectorizePassOptions *options,
                               OdsLinalgVectorizePassStatistics *statistics)
{
    return check_option(op, "row-bytes", options->row_bytes, MOST_ROW_BYTES) &&
           check_option(op, "rows", options->rows, MOST_ROWS) &&
           ods_rewrite_structured(op, options->ops, vectorize, options, &statistics->vectorized);
}
