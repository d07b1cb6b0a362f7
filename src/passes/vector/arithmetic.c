/* Unrolling products, reductions and scans. */
#include <math.h>

#include "dialects/common/integers.h"
#include "dialects/common/lists.h"
#include "dialects/vector/contraction.h"
#include "dialects/vector/origins.h"
#include "passes/vector/unrolling.h"

/* Combining kinds */

typedef OdsValue *Binary(OdsBuilder *b, OdsValue *lhs, OdsValue *rhs);

/* With each, the element that changes nothing. */
static const struct {
    Binary *on_integers;
    OdsLandmark neutral_integer;
    Binary *on_floats;
    double neutral_float;
} kinds[] = {
    [ODS_VECTOR_COMBINING_KIND_ADD] = {ods_arith_addi_build, ODS_ZERO, ods_arith_addf_build, -0.0},
    [ODS_VECTOR_COMBINING_KIND_MUL] = {ods_arith_muli_build, ODS_ONE, ods_arith_mulf_build, 1},
    [ODS_VECTOR_COMBINING_KIND_MINUI] = {ods_arith_minui_build, ODS_ALL_ONES, NULL, 0},
    [ODS_VECTOR_COMBINING_KIND_MINSI] = {ods_arith_minsi_build, ODS_SIGNED_MAX, NULL, 0},
    [ODS_VECTOR_COMBINING_KIND_MAXUI] = {ods_arith_maxui_build, ODS_ZERO, NULL, 0},
    [ODS_VECTOR_COMBINING_KIND_MAXSI] = {ods_arith_maxsi_build, ODS_SIGNED_MIN, NULL, 0},
    [ODS_VECTOR_COMBINING_KIND_AND] = {ods_arith_andi_build, ODS_ALL_ONES, NULL, 0},
    [ODS_VECTOR_COMBINING_KIND_OR] = {ods_arith_ori_build, ODS_ZERO, NULL, 0},
    [ODS_VECTOR_COMBINING_KIND_XOR] = {ods_arith_xori_build, ODS_ZERO, NULL, 0},
    [ODS_VECTOR_COMBINING_KIND_MINNUMF] = {NULL, ODS_ZERO, ods_arith_minnumf_build, NAN},
    [ODS_VECTOR_COMBINING_KIND_MAXNUMF] = {NULL, ODS_ZERO, ods_arith_maxnumf_build, NAN},
    [ODS_VECTOR_COMBINING_KIND_MINIMUMF] = {NULL, ODS_ZERO, ods_arith_minimumf_build, INFINITY},
    [ODS_VECTOR_COMBINING_KIND_MAXIMUMF] = {NULL, ODS_ZERO, ods_arith_maximumf_build, -INFINITY},
};

static const OdsType *element_of(const OdsValue *value)
{
    return ods_type_element_or_self(ods_value_type(value));
}

static bool is_float(const OdsValue *value)
{
    return ods_type_is(element_of(value), ODS_TYPE_FLOAT);
}

/* NULL unless arith has an op for it. */
static Binary *combiner(OdsVectorCombiningKind kind, const OdsValue *value)
{
    const OdsType *element = element_of(value);
    if (ods_type_is(element, ODS_TYPE_INDEX) || ods_type_is_signless(element, ODS_ANY_WIDTH))
        return kinds[kind].on_integers;
    return is_float(value) ? kinds[kind].on_floats : NULL;
}

static bool refuse_elements(OdsUnrolling *u)
{
    return ods_no_match(u->rw, "arith has no op to combine such elements in that way");
}

/* `acc` and `mask` may be NULL. */
static OdsValue *reduce_row(OdsUnrolling *u, OdsVectorCombiningKind kind, OdsValue *row,
                            OdsValue *acc, OdsValue *mask)
{
    const OdsType *element = element_of(row);
    if (mask) {
        const OdsAttr *number = is_float(row)
                                    ? ods_float_attr(element, kinds[kind].neutral_float)
                                    : ods_landmark_integer(element, kinds[kind].neutral_integer);
        const OdsAttr *neutral = ods_uniform_constant(ods_value_type(row), number);
        row = ods_choose(u, mask, row, ods_arith_constant_build(u->b, neutral));
    }
    return ods_vector_reduction_build(u->b, element, kind, row, acc);
}

static bool unroll_masked_reduction(OdsUnrolling *u)
{
    OdsVectorReductionOp op = ods_vector_reduction_cast(u->op);
    OdsVectorCombiningKind kind = ods_vector_reduction_get_kind(op);
    OdsValue *row = ods_vector_reduction_get_vector(op);
    if (!u->mask)
        return ods_no_match(u->rw, "it has no mask");
    if (!combiner(kind, row))
        return refuse_elements(u);
    /* Fast-math flags are dropped: they may rule out the neutral element. */
    return ods_finish_unrolling(
        u, reduce_row(u, kind, row, ods_vector_reduction_get_acc(op), u->mask));
}

/* Reductions of many dimensions, and of products */

typedef struct {
    OdsVectorCombiningKind kind;
    const OdsType *space;           /* has a dimension for each loop */
    OdsSpread terms, factors, mask; /* the last two may be absent */
    OdsInts reduced;
    OdsValue *acc;
} Reduction;

static OdsValue *convert_elements(OdsUnrolling *u, OdsValue *row, const OdsValue *like)
{
    const OdsType *from = element_of(row), *to = element_of(like);
    const OdsType *type = ods_type_with_element(ods_value_type(row), to);
    bool widens = ods_type_width(to) > ods_type_width(from);
    if (!row || from == to)
        return row;
    if (is_float(row))
        return widens ? ods_arith_extf_build(u->b, type, row)
                      : ods_arith_truncf_build(u->b, type, row);
    if (is_float(like))
        return ods_arith_sitofp_build(u->b, type, row);
    if (ods_type_is(from, ODS_TYPE_INDEX) || ods_type_is(to, ODS_TYPE_INDEX))
        return ods_arith_index_cast_build(u->b, type, row);
    return widens ? ods_arith_extsi_build(u->b, type, row)
                  : ods_arith_trunci_build(u->b, type, row);
}

static OdsValue *multiply(OdsUnrolling *u, OdsValue *a, OdsValue *b)
{
    return b ? combiner(ODS_VECTOR_COMBINING_KIND_MUL, a)(u->b, a, b) : a;
}

/* Takes one row into `acc`, which is a row too, or a scalar if the last dimension is reduced. */
static OdsValue *accumulate(OdsUnrolling *u, const Reduction *r, int64_t row, OdsValue *acc)
{
    OdsValue *terms = convert_elements(u, ods_spread_row(u, r->terms, r->space, row), acc);
    OdsValue *factors = convert_elements(u, ods_spread_row(u, r->factors, r->space, row), acc);
    OdsValue *mask = ods_spread_row(u, r->mask, r->space, row);
    if (!ods_is_vector(ods_value_type(acc)))
        return reduce_row(u, r->kind, multiply(u, terms, factors), acc, mask);
    bool is_fused = factors && is_float(acc) && r->kind == ODS_VECTOR_COMBINING_KIND_ADD;
    OdsValue *combined = is_fused ? ods_vector_fma_build(u->b, terms, factors, acc)
                                  : combiner(r->kind, acc)(u->b, acc, multiply(u, terms, factors));
    return ods_choose(u, mask, combined, acc);
}

static OdsValue *reduce(OdsUnrolling *u, const Reduction *r)
{
    const OdsType *type = r->space;
    int64_t *kept = ODS_NEW_ARRAY(&u->arena, int64_t, ods_type_rank(type));
    OdsValue *acc = r->acc;
    for (int64_t row = 0; row < ods_num_rows(type); row++) {
        OdsInts position = ods_row_position(u, type, row), place = {kept, 0};
        for (size_t dim = 0; dim < position.count; dim++)
            if (!ods_ints_contain(r->reduced, (int64_t)dim))
                kept[place.count++] = position.data[dim];
        acc = ods_with_part(u, acc, place, accumulate(u, r, row, ods_part_at(u, acc, place)));
    }
    return acc;
}

static bool unroll_multi_reduction(OdsUnrolling *u)
{
    OdsVectorMultiDimReductionOp op = ods_vector_multi_reduction_cast(u->op);
    OdsValue *source = ods_vector_multi_reduction_get_source(op);
    Reduction r = {.kind = ods_vector_multi_reduction_get_kind(op),
                   .space = ods_value_type(source),
                   .terms = {source, NULL},
                   .mask = {u->mask, NULL},
                   .reduced = ods_vector_multi_reduction_get_reduction_dims(op),
                   .acc = ods_vector_multi_reduction_get_acc(op)};
    return combiner(r.kind, r.acc) ? ods_finish_unrolling(u, reduce(u, &r)) : refuse_elements(u);
}

static bool unroll_outerproduct(OdsUnrolling *u)
{
    OdsVectorOuterProductOp op = ods_vector_outerproduct_cast(u->op);
    OdsValue *lhs = ods_vector_outerproduct_get_lhs(op), *rhs = ods_vector_outerproduct_get_rhs(op);
    const OdsType *type = ods_op_result_type(u->op, 0);
    Reduction r = {.kind = ods_vector_outerproduct_get_kind(op),
                   .space = type,
                   .terms = {lhs, (const int64_t[]){0, -1}},
                   .factors = {rhs, (const int64_t[]){-1, 0}},
                   .mask = {u->mask, NULL},
                   .acc = ods_vector_outerproduct_get_acc(op)};
    if (!combiner(r.kind, lhs))
        return refuse_elements(u);
    if (r.acc)
        return ods_finish_unrolling(u, reduce(u, &r));
    OdsValue *result = ods_blank_rows(u, type);
    for (int64_t row = 0; row < ods_num_rows(type); row++) {
        OdsValue *terms = ods_spread_row(u, r.terms, type, row);
        OdsValue *products = multiply(u, terms, ods_spread_row(u, r.factors, type, row));
        result = ods_with_row(u, result, row, products);
    }
    return ods_finish_unrolling(u, result);
}

/* The loops that the accumulator lacks come first, so that each row of products meets one of its
 * rows. Returns how many those are. */
static size_t order_loops(OdsVectorContractionOp op, size_t num_loops, int64_t *loops)
{
    size_t num_reduced = num_loops - ods_type_rank(ods_op_result_type(op.base, 0)), count = 0;
    for (size_t loop = 0; loop < num_loops; loop++) {
        int64_t dim = ods_contract_dim_of_loop(op, ODS_CONTRACT_ACC, loop);
        loops[dim < 0 ? count++ : num_reduced + (size_t)dim] = (int64_t)loop;
    }
    return num_reduced;
}

static OdsSpread spread_factor(OdsUnrolling *u, OdsContractSide side, const OdsType *space,
                               const int64_t *loops)
{
    int64_t *dims = ODS_NEW_ARRAY(&u->arena, int64_t, ods_type_rank(space));
    for (int64_t i = 0; i < ods_type_rank(space); i++)
        dims[i] = ods_contract_dim_of_loop(ods_vector_contract_cast(u->op), side, (size_t)loops[i]);
    return ods_spread(u, ods_op_operand(u->op, side), space, dims);
}

static bool unroll_contract(OdsUnrolling *u)
{
    OdsVectorContractionOp op = ods_vector_contract_cast(u->op);
    const OdsType *nest = ods_vector_maskable_op_get_expected_mask_type(u->op);
    size_t num_loops = (size_t)ods_type_rank(nest);
    int64_t *loops = ODS_NEW_ARRAY(&u->arena, int64_t, num_loops);
    int64_t *reduced = ODS_NEW_ARRAY(&u->arena, int64_t, num_loops);
    Reduction r = {.kind = ods_vector_contract_get_kind(op),
                   .reduced = {reduced, order_loops(op, num_loops, loops)},
                   .acc = ods_vector_contract_get_acc(op)};
    OdsDims dims = {0};
    for (size_t i = 0; i < num_loops; i++) {
        reduced[i] = (int64_t)i;
        ods_dims_add_from(&dims, nest, loops[i]);
    }
    const OdsType *space = ods_dims_finish(&dims, ods_type_element(nest));
    const char *obstacle = ods_unrolling_obstacle(space);
    if (obstacle)
        return ods_no_match(u->rw, obstacle);
    if (!combiner(r.kind, r.acc) || (is_float(ods_vector_contract_get_lhs(op)) && !is_float(r.acc)))
        return refuse_elements(u);
    r.space = space;
    r.terms = spread_factor(u, ODS_CONTRACT_LHS, space, loops);
    r.factors = spread_factor(u, ODS_CONTRACT_RHS, space, loops);
    r.mask = ods_spread(u, u->mask, space, loops);
    return ods_finish_unrolling(u, reduce(u, &r));
}

static OdsValues elements_of(OdsUnrolling *u, OdsValue *vector)
{
    return ods_vector_to_elements_get_elements(ods_vector_to_elements_build(u->b, vector));
}

static bool unroll_scan(OdsUnrolling *u)
{
    OdsVectorScanOp op = ods_vector_scan_cast(u->op);
    OdsValue *source = ods_vector_scan_get_source(op),
             *start = ods_vector_scan_get_initial_value(op);
    const OdsType *type = ods_value_type(source);
    Binary *combine = combiner(ods_vector_scan_get_kind(op), source);
    if (!combine || element_of(source) != element_of(start))
        return refuse_elements(u);
    if (ods_vector_is_scalable(type) || ods_vector_is_scalable(ods_value_type(start)))
        return ods_no_match(u->rw, "its vectors are scalable");

    int64_t dim = (int64_t)ods_vector_scan_get_reduction_dim(op);
    size_t length = (size_t)ods_type_dim(type, dim), stride = (size_t)ods_dim_stride(type, dim);
    bool is_inclusive = ods_vector_scan_get_inclusive(op);
    OdsValues terms = elements_of(u, source), starts = elements_of(u, start);
    OdsValue **totals = ODS_NEW_ARRAY(&u->arena, OdsValue *, terms.count);
    OdsValue **lasts = ODS_NEW_ARRAY(&u->arena, OdsValue *, starts.count);
    for (size_t i = 0; i < terms.count; i++) {
        size_t line = i / (length * stride) * stride + i % stride;
        if (!lasts[line])
            totals[i] = is_inclusive ? terms.data[i] : starts.data[line];
        else
            totals[i] = combine(u->b, lasts[line], terms.data[is_inclusive ? i : i - stride]);
        lasts[line] = totals[i];
    }
    OdsValue *all = ods_vector_from_elements_build(u->b, type, (OdsValues){totals, terms.count});
    OdsValue *last = ods_vector_from_elements_build(u->b, ods_value_type(start),
                                                    (OdsValues){lasts, starts.count});
    return ods_replace_op(u->rw, u->root, ODS_VALUES(all, last));
}

static const OdsUnrollRule rules[] = {
    {&ods_vector_contract_info, unroll_contract},
    {&ods_vector_multi_reduction_info, unroll_multi_reduction},
    {&ods_vector_outerproduct_info, unroll_outerproduct},
    {&ods_vector_reduction_info, unroll_masked_reduction},
    {&ods_vector_scan_info, unroll_scan},
};
const OdsUnrollRules ods_arithmetic_unrollings = {rules, ODS_COUNT(rules)};
