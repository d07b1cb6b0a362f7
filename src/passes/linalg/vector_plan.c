#include "passes/linalg/vector_plan.h"

#include "dialects/affine/compose.h"
#include "dialects/common/scalars.h"
#include "dialects/memref/layouts.h"
#include "ods/effects.h"

typedef const OdsAffineExpr *Expr;

/* Each lane of a scattered operand takes its own load, so such vectors are kept short. */
enum { MOST_SCATTERED_LANES = 16 };

/* Operands */

static bool rises_by_one(const OdsStructured *s, Expr subscript, size_t loop)
{
    OdsContext *ctx = s->b->ctx;
    Expr *dims = ODS_NEW_ARRAY(s->arena, Expr, s->num_loops);
    for (size_t i = 0; i < s->num_loops; i++)
        dims[i] = ods_affine_constant(ctx, 0);
    OdsAffineExprs point = {dims, s->num_loops};
    Expr first = ods_affine_replace(subscript, point, (OdsAffineExprs){0});
    dims[loop] = ods_affine_constant(ctx, 1);
    Expr second = ods_affine_replace(subscript, point, (OdsAffineExprs){0});
    return ods_is_rising(subscript) && second == ods_affine_with(ctx, ODS_AFFINE_ADD, first, 1);
}

OdsSpacing ods_spacing_along(const OdsStructured *s, size_t operand, size_t loop)
{
    OdsAffineExprs subscripts = ods_map_results(s->maps.data[operand]);
    size_t dim = 0;
    while (dim < subscripts.count && !ods_affine_uses_dim(subscripts.data[dim], (unsigned)loop))
        dim++;
    if (dim == subscripts.count)
        return ODS_REPEATED;
    bool is_adjacent =
        dim + 1 == subscripts.count && rises_by_one(s, subscripts.data[dim], loop) &&
        (s->on_tensors || ods_has_unit_last_stride(ods_value_type(s->operands.data[operand])));
    return is_adjacent ? ODS_ADJACENT : ODS_SCATTERED;
}

/* Whether each step of the parallel loops has an element of the output to itself. */
static bool is_indexed_by_parallel_loops(const OdsStructured *s, size_t operand)
{
    for (size_t loop = 0; loop < s->num_loops; loop++)
        if (ods_linalg_is_reduction(s->op, loop) !=
            (ods_spacing_along(s, operand, loop) == ODS_REPEATED))
            return false;
    return ods_map_is_projected_permutation(s->maps.data[operand], true);
}

/* The body */

static bool has_one_use(const OdsValue *value)
{
    return ods_value_first_use(value) && !ods_use_next(ods_value_first_use(value));
}

const OdsReducer *ods_reducer_of(const OdsStructured *s, size_t output)
{
    static const OdsReducer reducers[] = {
        {&ods_arith_addf_info, ODS_VECTOR_COMBINING_KIND_ADD, ODS_FROM_ZERO},
        {&ods_arith_addi_info, ODS_VECTOR_COMBINING_KIND_ADD, ODS_FROM_ZERO},
        {&ods_arith_xori_info, ODS_VECTOR_COMBINING_KIND_XOR, ODS_FROM_ZERO},
        {&ods_arith_mulf_info, ODS_VECTOR_COMBINING_KIND_MUL, ODS_FROM_ONE},
        {&ods_arith_muli_info, ODS_VECTOR_COMBINING_KIND_MUL, ODS_FROM_ONE},
        {&ods_arith_andi_info, ODS_VECTOR_COMBINING_KIND_AND, ODS_IDEMPOTENT},
        {&ods_arith_ori_info, ODS_VECTOR_COMBINING_KIND_OR, ODS_IDEMPOTENT},
        {&ods_arith_minsi_info, ODS_VECTOR_COMBINING_KIND_MINSI, ODS_IDEMPOTENT},
        {&ods_arith_minui_info, ODS_VECTOR_COMBINING_KIND_MINUI, ODS_IDEMPOTENT},
        {&ods_arith_maxsi_info, ODS_VECTOR_COMBINING_KIND_MAXSI, ODS_IDEMPOTENT},
        {&ods_arith_maxui_info, ODS_VECTOR_COMBINING_KIND_MAXUI, ODS_IDEMPOTENT},
        {&ods_arith_minnumf_info, ODS_VECTOR_COMBINING_KIND_MINNUMF, ODS_IDEMPOTENT},
        {&ods_arith_maxnumf_info, ODS_VECTOR_COMBINING_KIND_MAXNUMF, ODS_IDEMPOTENT},
        {&ods_arith_minimumf_info, ODS_VECTOR_COMBINING_KIND_MINIMUMF, ODS_IDEMPOTENT},
        {&ods_arith_maximumf_info, ODS_VECTOR_COMBINING_KIND_MAXIMUMF, ODS_IDEMPOTENT},
    };
    const OdsValue *old = ods_block_argument(s->body, s->num_inputs + output);
    const OdsValue *joined = ods_yielded_by(s->body).data[output];
    const OdsOp *op = ods_value_defining_op(joined);
    if (!has_one_use(old) || !has_one_use(joined) || ods_use_op(ods_value_first_use(old)) != op)
        return NULL;
    for (size_t i = 0; i < ODS_COUNT(reducers); i++)
        if (ods_op_is(op, reducers[i].info))
            return &reducers[i];
    return NULL;
}

/* Whether they can all be elements of vectors. Raises *widest to their bits. */
static bool are_numbers(OdsValues values, uint64_t *widest)
{
    ODS_EACH(value, values) {
        const OdsType *type = ods_value_type(*value);
        if (!ods_scalar_bits(type))
            return false;
        *widest = ODS_MAX(*widest, ods_scalar_bits(type));
    }
    return true;
}

static bool is_the_same_at_each_step(const OdsStructured *s, const OdsOp *op)
{
    ODS_EACH(operand, ods_op_operands(op))
        if (ods_value_block(*operand) == s->body)
            return false;
    return true;
}

static const char *obstacle_in_body(const OdsStructured *s, uint64_t *widest)
{
    static const char not_numbers[] = "it computes with something other than numbers";
    if (!are_numbers(ods_block_arguments(s->body), widest))
        return not_numbers;
    for (OdsOp *op = ods_block_first_op(s->body); ods_op_next(op); op = ods_op_next(op)) {
        if (ods_op_regions(op).count || !ods_op_is_effect_free(op))
            return "an op in its body has regions or effects";
        bool is_mappable = ods_op_implements(op, "Vectorizable");
        if (!is_mappable && !is_the_same_at_each_step(s, op))
            return "an op in its body has no form for vectors";
        if (!are_numbers(ods_op_results(op), widest) ||
            (is_mappable && !are_numbers(ods_op_operands(op), widest)))
            return not_numbers;
    }
    return NULL;
}

/* The loops */

static bool has_reduction(const OdsStructured *s)
{
    for (size_t loop = 0; loop < s->num_loops; loop++)
        if (ods_linalg_is_reduction(s->op, loop))
            return true;
    return false;
}

/* Of the operands that the innermost loop touches, which a reduction's outputs are not. */
static size_t count_scattered(const OdsStructured *s, size_t loop)
{
    size_t count = 0, touched = has_reduction(s) ? s->num_inputs : s->operands.count;
    for (size_t i = 0; i < touched; i++)
        count += ods_spacing_along(s, i, loop) == ODS_SCATTERED;
    return count;
}

static int64_t at_most_extent(const OdsStructured *s, size_t loop, int64_t steps)
{
    int64_t extent = ods_static_extent(s, loop);
    return extent == ODS_DYNAMIC ? steps : ODS_MIN(steps, extent);
}

static bool can_run_in_lanes(const OdsStructured *s, size_t loop)
{
    for (size_t i = 0; ods_linalg_is_reduction(s->op, loop) && i < s->outputs.count; i++)
        if (!ods_reducer_of(s, i))
            return false;
    return at_most_extent(s, loop, 2) == 2;
}

/* Roughly the instructions for each element, with vectors of a typical length. */
static double cost_of_lanes(const OdsStructured *s, size_t loop)
{
    double step = ods_linalg_is_reduction(s->op, loop) ? 3 : 2;
    return step / (double)at_most_extent(s, loop, 8) + (double)count_scattered(s, loop);
}

/* Of equally good loops, the one that the output's last dimension follows, or else the innermost.
 */
static size_t choose_lane_loop(const OdsStructured *s)
{
    size_t best = ODS_NO_LOOP;
    double least = 0;
    for (size_t loop = 0; loop < s->num_loops; loop++) {
        if (!can_run_in_lanes(s, loop))
            continue;
        double cost = cost_of_lanes(s, loop);
        if (best == ODS_NO_LOOP || cost < least ||
            (cost == least && ods_spacing_along(s, s->num_inputs, best) != ODS_ADJACENT)) {
            best = loop;
            least = cost;
        }
    }
    return best;
}

/* Rows give a reduction independent accumulators that share loads, and let scattered loads share
 * cache lines. Other ops gain nothing from them. */
static size_t choose_row_loop(const OdsStructured *s, size_t lane_loop)
{
    if (!has_reduction(s) && !count_scattered(s, lane_loop))
        return ODS_NO_LOOP;
    for (size_t loop = s->num_loops; loop-- > 0;)
        if (loop != lane_loop && !ods_linalg_is_reduction(s->op, loop) &&
            at_most_extent(s, loop, 2) == 2)
            return loop;
    return ODS_NO_LOOP;
}

const char *ods_plan_vectors(const OdsStructured *s, const OdsLinalgVectorizePassOptions *options,
                             OdsVectorPlan *plan)
{
    if (!s->outputs.count)
        return "it has no output";
    for (size_t i = s->num_inputs; i < s->operands.count; i++)
        if (!is_indexed_by_parallel_loops(s, i))
            return "an output's subscripts are not just the parallel loops";
    uint64_t widest = 8;
    const char *obstacle = obstacle_in_body(s, &widest);
    if (obstacle)
        return obstacle;
    plan->lane_loop = choose_lane_loop(s);
    if (plan->lane_loop == ODS_NO_LOOP)
        return "it has no loop whose steps can run side by side";

    int64_t lanes = ODS_MAX(options->row_bytes * 8 / (int64_t)widest, 1);
    if (count_scattered(s, plan->lane_loop))
        lanes = ODS_MIN(lanes, MOST_SCATTERED_LANES);
    plan->lanes = at_most_extent(s, plan->lane_loop, lanes);
    plan->row_loop = choose_row_loop(s, plan->lane_loop);
    plan->rows =
        plan->row_loop == ODS_NO_LOOP ? 1 : at_most_extent(s, plan->row_loop, options->rows);
    return NULL;
}
