/* Unrolling the ops that make vectors and move their elements. */
#include "dialects/vector/origins.h"
#include "ods/dialects/ub-dialect.h"
#include "passes/vector/unrolling.h"

/* Ops with an origin rule */

typedef struct {
    size_t operand;
    int64_t row;
} RowName;

typedef enum { COPIED, REPEATED, SHUFFLED, PIECED } Making;

/* How to make one row of a result. */
typedef struct {
    Making making;
    RowName sources[2];
    size_t num_sources; /* up to 3, for any more than fit */
} Plan;

typedef struct {
    OdsUnrolling *u;
    OdsOriginRule *rule;
    const OdsType *row_type;
    OdsValue **rows[2]; /* those of each operand that have been extracted */
} Moving;

static const OdsType *operand_type(const Moving *m, size_t operand)
{
    return ods_op_operand_type(m->u->op, operand);
}

/* Gives the row that an element comes from, and its lane there. */
static RowName origin_of(const Moving *m, int64_t row, int64_t lane, int64_t *source_lane)
{
    OdsElementOrigin origin = m->rule(m->u->op, row * ods_last_dim(m->row_type) + lane);
    int64_t length = ods_last_dim(operand_type(m, origin.operand));
    *source_lane = origin.index % length;
    return (RowName){origin.operand, origin.index / length};
}

static bool is_same_row(RowName a, RowName b)
{
    return a.operand == b.operand && a.row == b.row;
}

static void note_source(Plan *plan, RowName source)
{
    for (size_t i = 0; i < ODS_MIN(plan->num_sources, 2); i++)
        if (is_same_row(plan->sources[i], source))
            return;
    if (plan->num_sources < 2)
        plan->sources[plan->num_sources] = source;
    plan->num_sources = ODS_MIN(plan->num_sources + 1, 3);
}

static Plan plan_row(const Moving *m, int64_t row)
{
    Plan plan = {.making = PIECED};
    bool keeps_lanes = true, has_one_lane = true;
    for (int64_t lane = 0, first = 0, from; lane < ods_last_dim(m->row_type); lane++) {
        note_source(&plan, origin_of(m, row, lane, &from));
        first = lane ? first : from;
        keeps_lanes &= from == lane;
        has_one_lane &= from == first;
    }
    const OdsType *source = ods_row_type(operand_type(m, plan.sources[0].operand));
    if (plan.num_sources == 1 && keeps_lanes && source == m->row_type)
        plan.making = COPIED;
    else if (plan.num_sources == 1 && has_one_lane && !ods_vector_is_scalable(source))
        plan.making = REPEATED;
    else if (plan.num_sources <= 2 && ods_type_rank(source))
        plan.making = SHUFFLED;
    return plan;
}

static OdsValue *source_row(Moving *m, RowName name)
{
    OdsValue *operand = ods_op_operand(m->u->op, name.operand), ***rows = &m->rows[name.operand];
    if (!*rows)
        *rows = ODS_NEW_ARRAY(&m->u->arena, OdsValue *, ods_num_rows(ods_value_type(operand)));
    if (!(*rows)[name.row])
        (*rows)[name.row] = ods_row_at(m->u, operand, name.row);
    return (*rows)[name.row];
}

static OdsValue *source_element(Moving *m, int64_t row, int64_t lane)
{
    OdsValue *source = source_row(m, origin_of(m, row, lane, &lane));
    return ods_element_at(m->u, source, lane);
}

static OdsValue *shuffle_row(Moving *m, int64_t row, const Plan *plan)
{
    OdsValue *first = source_row(m, plan->sources[0]);
    OdsValue *second = source_row(m, plan->sources[plan->num_sources - 1]);
    int64_t length = ods_last_dim(m->row_type);
    int64_t *lanes = ODS_NEW_ARRAY(&m->u->arena, int64_t, length);
    for (int64_t i = 0; i < length; i++)
        if (!is_same_row(origin_of(m, row, i, &lanes[i]), plan->sources[0]))
            lanes[i] += ods_last_dim(ods_value_type(first));
    return ods_vector_shuffle_build(m->u->b, first, second, (OdsInts){lanes, (size_t)length});
}

static OdsValue *make_row(Moving *m, int64_t row)
{
    Plan plan = plan_row(m, row);
    if (plan.making == COPIED)
        return source_row(m, plan.sources[0]);
    if (plan.making == REPEATED)
        return ods_splat(m->u, m->row_type, source_element(m, row, 0));
    if (plan.making == SHUFFLED)
        return shuffle_row(m, row, &plan);
    OdsValue *made = ods_ub_poison_build(m->u->b, m->row_type);
    for (int64_t lane = 0; lane < ods_last_dim(m->row_type); lane++)
        made = ods_with_element(m->u, made, lane, source_element(m, row, lane));
    return made;
}

static bool move_elements(OdsUnrolling *u)
{
    const OdsType *type = ods_op_result_type(u->op, 0);
    Moving m = {.u = u, .rule = ods_origin_rule(u->op), .row_type = ods_row_type(type)};
    int64_t num_rows = ods_num_rows(type), num_results = (int64_t)ods_op_results(u->op).count;
    if (ods_vector_is_scalable(type))
        for (int64_t row = 0; row < num_results * num_rows; row++)
            if (plan_row(&m, row).making > REPEATED)
                return ods_no_match(u->rw, "it moves elements within scalable rows");
    OdsValue *results[2];
    for (int64_t i = 0; i < num_results; i++) {
        results[i] = ods_blank_rows(u, type);
        for (int64_t row = 0; row < num_rows; row++)
            results[i] = ods_with_row(u, results[i], row, make_row(&m, i * num_rows + row));
    }
    return ods_replace_op(u->rw, u->root, (OdsValues){results, (size_t)num_results});
}

static bool unroll_shuffle(OdsUnrolling *u)
{
    if (ods_type_rank(ods_op_result_type(u->op, 0)) == 1)
        return ods_no_match(u->rw, "it is one row");
    return move_elements(u);
}

static bool unroll_broadcast(OdsUnrolling *u)
{
    OdsValue *source = ods_op_operand(u->op, 0);
    const OdsType *type = ods_op_result_type(u->op, 0);
    if (ods_is_vector(ods_value_type(source)))
        return move_elements(u);
    if (ods_type_rank(type) <= 1)
        return ods_no_match(u->rw, "it is one row");
    OdsValue *row = ods_splat(u, ods_row_type(type), source), *result = ods_blank_rows(u, type);
    for (int64_t i = 0; i < ods_num_rows(type); i++)
        result = ods_with_row(u, result, i, row);
    return ods_finish_unrolling(u, result);
}

/* extract and insert: a dynamic choice among rows becomes a chain of selects. */

static bool unroll_dynamic_row(OdsUnrolling *u)
{
    size_t first_index = ods_vector_insert_cast(u->op).base ? 2 : 1;
    const OdsType *type = ods_op_operand_type(u->op, first_index - 1);
    OdsInts position = ods_i64_array_values(ods_op_attr(u->op, "static_position"));
    size_t dim = 0;
    while (dim < position.count && position.data[dim] != ODS_DYNAMIC)
        dim++;
    if (dim == position.count || (int64_t)dim + 1 == ods_type_rank(type))
        return ods_no_match(u->rw, "its row is known");

    int64_t *fixed = ods_arena_copy(&u->arena, position.data, position.count * sizeof *fixed);
    OdsValue *index = ods_op_operand(u->op, first_index), *result = NULL;
    for (fixed[dim] = 0; fixed[dim] < ods_type_dim(type, (int64_t)dim); fixed[dim]++) {
        OdsOp *copy = ods_op_clone(u->op, NULL);
        ods_op_splice_operands(copy, first_index, 1, (OdsValues){0});
        ods_op_set_attr(copy, "static_position",
                        ods_i64_array_attr(u->b->ctx, (OdsInts){fixed, position.count}));
        OdsValue *candidate = ods_op_result(ods_insert(u->b, copy), 0), *is_it = NULL;
        if (result)
            is_it = ods_arith_cmpi_build(u->b, ODS_ARITH_CMP_I_PREDICATE_EQ, index,
                                         ods_index_constant(u->b, fixed[dim]));
        result = ods_choose(u, is_it, candidate, result);
    }
    return ods_finish_unrolling(u, result);
}

/* from_elements and to_elements */

static bool unroll_from_elements(OdsUnrolling *u)
{
    const OdsType *type = ods_op_result_type(u->op, 0);
    OdsValue *result = ods_blank_rows(u, type);
    OdsValue *const *element = ods_op_operands(u->op).data;
    for (int64_t i = 0; i < ods_num_rows(type); i++) {
        OdsValue *row = ods_ub_poison_build(u->b, ods_row_type(type));
        for (int64_t lane = 0; lane < ods_last_dim(type); lane++)
            row = ods_with_element(u, row, lane, *element++);
        result = ods_with_row(u, result, i, row);
    }
    return ods_finish_unrolling(u, result);
}

static bool unroll_to_elements(OdsUnrolling *u)
{
    OdsValue *source = ods_op_operand(u->op, 0);
    const OdsType *type = ods_value_type(source);
    OdsValue **elements = ODS_NEW_ARRAY(&u->arena, OdsValue *, ods_op_results(u->op).count);
    size_t count = 0;
    for (int64_t i = 0; i < ods_num_rows(type); i++) {
        OdsValue *row = ods_row_at(u, source, i);
        for (int64_t lane = 0; lane < ods_last_dim(type); lane++)
            elements[count++] = ods_element_at(u, row, lane);
    }
    return ods_replace_op(u->rw, u->root, (OdsValues){elements, count});
}

/* Masks */

static OdsValue *is_below(OdsUnrolling *u, OdsValue *a, OdsValue *b)
{
    return ods_arith_cmpi_build(u->b, ODS_ARITH_CMP_I_PREDICATE_SLT, a, b);
}

static OdsValue *build_mask(OdsUnrolling *u, const OdsType *type, OdsValues sizes)
{
    const OdsType *lanes = ods_type_with_element(ods_row_type(type), ods_index_type(u->b->ctx));
    OdsValue *length = sizes.data[sizes.count - 1];
    if (!ods_type_rank(type))
        return ods_splat(u, type, is_below(u, ods_index_constant(u->b, 0), length));
    OdsValue *steps = ods_vector_step_build(u->b, lanes);
    OdsValue *on = is_below(u, steps, ods_splat(u, lanes, length));
    if (ods_type_rank(type) == 1)
        return on;
    OdsValue *off = ods_arith_constant_build(u->b, ods_uniform_integer(ods_row_type(type), 0));
    OdsValue *result = ods_blank_rows(u, type);
    for (int64_t row = 0; row < ods_num_rows(type); row++) {
        OdsInts position = ods_row_position(u, type, row);
        OdsValue *is_inside = NULL;
        for (size_t dim = 0; dim < position.count; dim++)
            is_inside = ods_both(
                u, is_inside,
                is_below(u, ods_index_constant(u->b, position.data[dim]), sizes.data[dim]));
        result = ods_with_part(u, result, position, ods_choose(u, is_inside, on, off));
    }
    return result;
}

static bool unroll_create_mask(OdsUnrolling *u)
{
    return ods_finish_unrolling(
        u, build_mask(u, ods_op_result_type(u->op, 0), ods_op_operands(u->op)));
}

static bool unroll_constant_mask(OdsUnrolling *u)
{
    const OdsType *type = ods_op_result_type(u->op, 0);
    OdsInts sizes =
        ods_vector_constant_mask_get_mask_dim_sizes(ods_vector_constant_mask_cast(u->op));
    OdsValue **values = ODS_NEW_ARRAY(&u->arena, OdsValue *, sizes.count);
    for (size_t dim = 0; dim < sizes.count; dim++) {
        bool is_endless = sizes.data[dim] && ods_dim_is_scalable(type, (int64_t)dim);
        values[dim] = ods_index_constant(u->b, is_endless ? INT64_MAX : sizes.data[dim]);
    }
    return ods_finish_unrolling(u, build_mask(u, type, (OdsValues){values, sizes.count}));
}

/* A vector.mask that holds nothing but its yield. */
static bool unroll_empty_mask(OdsUnrolling *u)
{
    if (!u->mask)
        return ods_no_match(u->rw, "it ends no vector.mask");
    return ods_vector_mask_canonicalize(u->rw, ods_vector_mask_cast(u->root));
}

static const OdsUnrollRule rules[] = {
    {&ods_vector_broadcast_info, unroll_broadcast},
    {&ods_vector_constant_mask_info, unroll_constant_mask},
    {&ods_vector_create_mask_info, unroll_create_mask},
    {&ods_vector_deinterleave_info, move_elements},
    {&ods_vector_extract_info, unroll_dynamic_row},
    {&ods_vector_extract_strided_slice_info, move_elements},
    {&ods_vector_from_elements_info, unroll_from_elements},
    {&ods_vector_insert_info, unroll_dynamic_row},
    {&ods_vector_insert_strided_slice_info, move_elements},
    {&ods_vector_interleave_info, move_elements},
    {&ods_vector_shape_cast_info, move_elements},
    {&ods_vector_shuffle_info, unroll_shuffle},
    {&ods_vector_to_elements_info, unroll_to_elements},
    {&ods_vector_transpose_info, move_elements},
    {&ods_vector_yield_info, unroll_empty_mask},
};
const OdsUnrollRules ods_shape_unrollings = {rules, ODS_COUNT(rules)};
