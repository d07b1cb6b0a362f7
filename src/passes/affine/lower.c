/* --lower-affine: maps become arith, control flow scf, and accesses memref or vector ops. */
#include <math.h>

#include "dialects/affine/maps.h"
#include "dialects/common/index_lists.h"
#include "dialects/common/regions.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/memref-dialect.h"
#include "ods/dialects/vector-dialect.h"
#include "passes/affine/transforms.h"
#include "passes/passes.h"
#include "support/vec.h"

typedef const OdsAffineExpr *Expr;
typedef OdsValue *Binary(OdsBuilder *b, OdsValue *lhs, OdsValue *rhs);

typedef struct {
    OdsBuilder b; /* just before the op */
    OdsArena arena;
    OdsOp *root;
} Lowering;

/* arith rounds towards zero; as the divisor is positive, the remainder's sign tells the error. */
static OdsValue *divide(OdsBuilder *b, OdsAffineKind kind, OdsValue *lhs, OdsValue *rhs)
{
    bool rounds_up = kind == ODS_AFFINE_CEIL_DIV;
    OdsValue *remainder = ods_arith_remsi_build(b, lhs, rhs);
    OdsValue *is_off = ods_arith_cmpi_build(
        b, rounds_up ? ODS_ARITH_CMP_I_PREDICATE_SGT : ODS_ARITH_CMP_I_PREDICATE_SLT, remainder,
        ods_index_constant(b, 0));
    OdsValue *rough = kind == ODS_AFFINE_MOD ? remainder : ods_arith_divsi_build(b, lhs, rhs);
    OdsValue *correction = kind == ODS_AFFINE_MOD ? rhs : ods_index_constant(b, rounds_up ? 1 : -1);
    return ods_arith_select_build(b, is_off, ods_arith_addi_build(b, rough, correction), rough);
}

static OdsValue *expand(OdsBuilder *b, Expr expr, OdsAppliedMap applied)
{
    OdsAffineKind kind = ods_affine_kind(expr);
    if (kind == ODS_AFFINE_CONSTANT)
        return ods_index_constant(b, ods_affine_value(expr));
    if (kind == ODS_AFFINE_DIM)
        return applied.operands.data[ods_affine_value(expr)];
    if (kind == ODS_AFFINE_SYMBOL)
        return ods_applied_symbols(applied).data[ods_affine_value(expr)];
    OdsValue *lhs = expand(b, ods_affine_lhs(expr), applied);
    OdsValue *rhs = expand(b, ods_affine_rhs(expr), applied);
    if (kind == ODS_AFFINE_ADD)
        return ods_arith_addi_build(b, lhs, rhs);
    return kind == ODS_AFFINE_MUL ? ods_arith_muli_build(b, lhs, rhs) : divide(b, kind, lhs, rhs);
}

static OdsValues expand_all(Lowering *l, OdsAppliedMap applied)
{
    OdsAffineExprs results = ods_map_results(applied.map);
    OdsValue **values = ODS_NEW_ARRAY(&l->arena, OdsValue *, results.count);
    for (size_t i = 0; i < results.count; i++)
        values[i] = expand(&l->b, results.data[i], applied);
    return (OdsValues){values, results.count};
}

/* There must be at least one value. */
static OdsValue *join_all(OdsBuilder *b, Binary *join, OdsValues values)
{
    OdsValue *joined = values.data[0];
    for (size_t i = 1; i < values.count; i++)
        joined = join(b, joined, values.data[i]);
    return joined;
}

static OdsValue *least_of(Lowering *l, OdsAppliedMap applied)
{
    return join_all(&l->b, ods_arith_minsi_build, expand_all(l, applied));
}

static OdsValue *greatest_of(Lowering *l, OdsAppliedMap applied)
{
    return join_all(&l->b, ods_arith_maxsi_build, expand_all(l, applied));
}

/* Indices */

static bool lower_min_or_apply(Lowering *l, OdsOp *op)
{
    return ods_replace_with(op, ODS_VALUES(least_of(l, ods_own_map(op))));
}

static bool lower_max(Lowering *l, OdsOp *op)
{
    return ods_replace_with(op, ODS_VALUES(greatest_of(l, ods_own_map(op))));
}

/* The size of each digit; that of the first, which takes no part, is NULL. */
static OdsValue **digit_sizes(Lowering *l, OdsIndexList basis, size_t num_digits)
{
    OdsValue **sizes = ODS_NEW_ARRAY(&l->arena, OdsValue *, num_digits);
    if (num_digits && basis.numbers.count == num_digits)
        ods_next_index(&basis);
    for (size_t i = 1; i < num_digits; i++)
        sizes[i] = ods_index_as_value(&l->b, ods_next_index(&basis));
    return sizes;
}

static bool lower_delinearize(Lowering *l, OdsOp *op)
{
    OdsAffineDelinearizeIndexOp split = {op};
    size_t count = ods_op_results(op).count;
    OdsIndexList basis = {ods_affine_delinearize_index_get_static_basis(split),
                          ods_affine_delinearize_index_get_dynamic_basis(split)};
    OdsValue **sizes = digit_sizes(l, basis, count);
    OdsValue *rest = ods_affine_delinearize_index_get_linear_index(split);
    OdsValue **digits = ODS_NEW_ARRAY(&l->arena, OdsValue *, count + 1);
    for (size_t i = count; i-- > 1;) {
        digits[i] = divide(&l->b, ODS_AFFINE_MOD, rest, sizes[i]);
        rest = divide(&l->b, ODS_AFFINE_FLOOR_DIV, rest, sizes[i]);
    }
    digits[0] = rest;
    return ods_replace_with(op, (OdsValues){digits, count});
}

static bool lower_linearize(Lowering *l, OdsOp *op)
{
    OdsAffineLinearizeIndexOp join = {op};
    OdsValues digits = ods_affine_linearize_index_get_multi_index(join);
    OdsIndexList basis = {ods_affine_linearize_index_get_static_basis(join),
                          ods_affine_linearize_index_get_dynamic_basis(join)};
    OdsValue **sizes = digit_sizes(l, basis, digits.count);
    OdsValue *sum = digits.count ? digits.data[0] : ods_index_constant(&l->b, 0);
    for (size_t i = 1; i < digits.count; i++)
        sum =
            ods_arith_addi_build(&l->b, ods_arith_muli_build(&l->b, sum, sizes[i]), digits.data[i]);
    return ods_replace_with(op, ODS_VALUES(sum));
}

/* Accesses */

static OdsOp *build_dma_start(Lowering *l, const OdsOp *op, const OdsAccess *accesses)
{
    OdsAccess tag = accesses[ODS_MAX_ACCESSES - 1];
    OdsValues counts =
        ods_drop_values(ods_op_operands(op), tag.position + 1 + tag.subscripts.operands.count);
    ODS_VEC(OdsValue *) operands = {0};
    for (size_t i = 0; i < ODS_MAX_ACCESSES; i++) {
        if (i == ODS_MAX_ACCESSES - 1)
            ODS_ARENA_PUSH(&l->arena, &operands, counts.data[0]);
        ODS_ARENA_PUSH(&l->arena, &operands, accesses[i].memref);
        ODS_EACH(index, expand_all(l, accesses[i].subscripts))
            ODS_ARENA_PUSH(&l->arena, &operands, *index);
    }
    ODS_EACH(stride, ods_drop_values(counts, 1))
        ODS_ARENA_PUSH(&l->arena, &operands, *stride);
    return ods_memref_dma_start_build(&l->b, (OdsValues){operands.data, operands.count}).base;
}

static OdsOp *build_access(Lowering *l, OdsOp *op, OdsAccess access)
{
    OdsBuilder *b = &l->b;
    OdsValues indices = expand_all(l, access.subscripts), operands = ods_op_operands(op);
    OdsAffinePrefetchOp hint = ods_affine_prefetch_cast(op);
    if (ods_op_is(op, &ods_affine_load_info))
        return ods_value_defining_op(ods_memref_load_build(b, access.memref, indices));
    if (ods_op_is(op, &ods_affine_store_info))
        return ods_memref_store_build(b, operands.data[0], access.memref, indices).base;
    if (ods_op_is(op, &ods_affine_vector_load_info))
        return ods_value_defining_op(
            ods_vector_load_build(b, ods_op_result_type(op, 0), access.memref, indices));
    if (ods_op_is(op, &ods_affine_vector_store_info))
        return ods_vector_store_build(b, operands.data[0], access.memref, indices).base;
    if (hint.base)
        return ods_memref_prefetch_build(b, access.memref, indices,
                                         ods_affine_prefetch_get_is_write(hint),
                                         ods_affine_prefetch_get_locality_hint(hint),
                                         ods_affine_prefetch_get_is_data_cache(hint))
            .base;
    return ods_memref_dma_wait_build(b, access.memref, indices, operands.data[operands.count - 1])
        .base;
}

static bool lower_access(Lowering *l, OdsOp *op)
{
    OdsAccess accesses[ODS_MAX_ACCESSES];
    const OdsOp *lowered = ods_affine_accesses(op, accesses) == 1
                               ? build_access(l, op, accesses[0])
                               : build_dma_start(l, op, accesses);
    return lowered && ods_replace_with(op, ods_op_results(lowered));
}

/* Control flow */

/* Moves op's regions, their terminators changed, to the op that replaces it. */
static bool hand_over(OdsOp *op, OdsOp *replacement)
{
    for (size_t i = 0; i < ods_op_regions(op).count; i++) {
        OdsOp *yield = ods_block_last_op(ods_region_entry(ods_op_region(op, i)));
        if (!yield)
            continue;
        OdsBuilder b = ods_builder_before(yield);
        ods_scf_yield_build(&b, ods_op_operands(yield));
        ods_op_erase(yield);
        ods_region_take_blocks(ods_op_region(replacement, i), ods_op_region(op, i));
    }
    return ods_replace_with(op, ods_op_results(replacement));
}

static bool lower_for(Lowering *l, OdsOp *op)
{
    OdsAffineForOp loop = {op};
    OdsValue *lower = greatest_of(l, ods_lower_bound(op));
    OdsValue *upper = least_of(l, ods_upper_bound(op));
    OdsValue *step = ods_index_constant(&l->b, ods_affine_for_get_step(loop));
    OdsValues inits = ods_affine_for_get_inits(loop);
    return hand_over(op,
                     ods_scf_for_build(&l->b, ods_types_of(inits), lower, upper, step, inits).base);
}

static bool lower_if(Lowering *l, OdsOp *op)
{
    OdsAppliedMap set = ods_own_map(op);
    OdsValues constraints = expand_all(l, set);
    OdsValue *zero = ods_index_constant(&l->b, 0), *all = NULL;
    for (size_t i = 0; i < constraints.count; i++) {
        OdsArithCmpIPredicate relation = ods_integer_set_equalities(set.map).data[i]
                                             ? ODS_ARITH_CMP_I_PREDICATE_EQ
                                             : ODS_ARITH_CMP_I_PREDICATE_SGE;
        OdsValue *holds = ods_arith_cmpi_build(&l->b, relation, constraints.data[i], zero);
        all = all ? ods_arith_andi_build(&l->b, all, holds) : holds;
    }
    if (!all)
        all = ods_arith_constant_build(&l->b, ods_bool_attr(l->b.ctx, true));
    return hand_over(op, ods_scf_if_build(&l->b, ods_types_of(ods_op_results(op)), all).base);
}

typedef struct {
    OdsArithAtomicRMWKind kind;
    Binary *join;
    double identity;
} Reduction;

/* NULL if arith cannot do it: its integers have no sign, and "assign" has no identity. */
static const Reduction *find_reduction(const OdsAttr *kind, const OdsType *type)
{
    static const Reduction reductions[] = {
        {ODS_ARITH_ATOMIC_RMW_KIND_ADDF, ods_arith_addf_build, 0},
        {ODS_ARITH_ATOMIC_RMW_KIND_MULF, ods_arith_mulf_build, 1},
        {ODS_ARITH_ATOMIC_RMW_KIND_MAXIMUMF, ods_arith_maximumf_build, -INFINITY},
        {ODS_ARITH_ATOMIC_RMW_KIND_MINIMUMF, ods_arith_minimumf_build, INFINITY},
        {ODS_ARITH_ATOMIC_RMW_KIND_ADDI, ods_arith_addi_build, 0},
        {ODS_ARITH_ATOMIC_RMW_KIND_MULI, ods_arith_muli_build, 1},
        {ODS_ARITH_ATOMIC_RMW_KIND_ANDI, ods_arith_andi_build, -1},
        {ODS_ARITH_ATOMIC_RMW_KIND_ORI, ods_arith_ori_build, 0},
    };
    if (ods_type_is(type, ODS_TYPE_FLOAT) || ods_type_is_signless(type, ODS_ANY_WIDTH))
        for (size_t i = 0; i < ODS_COUNT(reductions); i++)
            if (reductions[i].kind == ods_unsigned_value(kind))
                return &reductions[i];
    return NULL;
}

/* One bound for each index; a loop without indices gets the bound `lone`, to run once. */
static OdsValues expand_groups(Lowering *l, OdsAppliedMap bounds, const OdsAttr *groups,
                               Binary *join, int64_t lone)
{
    ODS_VEC(OdsValue *) joined = {0};
    for (OdsValues rest = expand_all(l, bounds); rest.count;) {
        size_t size = (size_t)ods_dense_int(groups, joined.count);
        ODS_ARENA_PUSH(&l->arena, &joined, join_all(&l->b, join, ods_take_values(rest, size)));
        rest = ods_drop_values(rest, size);
    }
    if (!joined.count)
        ODS_ARENA_PUSH(&l->arena, &joined, ods_index_constant(&l->b, lone));
    return (OdsValues){joined.data, joined.count};
}

static OdsScfParallelOp begin_parallel(Lowering *l, OdsAffineParallelOp op, OdsValues inits)
{
    OdsValues lower =
        expand_groups(l, ods_lower_bound(op.base), ods_affine_parallel_get_lower_bounds_groups(op),
                      ods_arith_maxsi_build, 0);
    OdsValues upper =
        expand_groups(l, ods_upper_bound(op.base), ods_affine_parallel_get_upper_bounds_groups(op),
                      ods_arith_minsi_build, 1);
    OdsInts sizes = ods_affine_parallel_get_steps(op);
    OdsValue **steps = ODS_NEW_ARRAY(&l->arena, OdsValue *, lower.count);
    for (size_t i = 0; i < lower.count; i++)
        steps[i] = ods_index_constant(&l->b, sizes.count ? sizes.data[i] : 1);
    return ods_scf_parallel_begin(&l->b, lower, upper, (OdsValues){steps, lower.count}, inits);
}

static OdsValue *join_reduced(OdsBuilder *b, size_t index, OdsValue *left, OdsValue *right,
                              void *kinds)
{
    const OdsAttr *kind = ((const OdsAttrs *)kinds)->data[index];
    return find_reduction(kind, ods_value_type(left))->join(b, left, right);
}

static bool lower_parallel(Lowering *l, OdsOp *op)
{
    OdsAffineParallelOp source = {op};
    OdsAttrs kinds = ods_array_elements(ods_affine_parallel_get_reductions_attr(source));
    OdsValue **inits = ODS_NEW_ARRAY(&l->arena, OdsValue *, kinds.count);
    for (size_t i = 0; i < kinds.count; i++) {
        const OdsType *type = ods_op_result_type(op, i);
        const Reduction *reduction = find_reduction(kinds.data[i], type);
        if (!reduction)
            return ods_op_error(
                op, "cannot be lowered: arith has no reduction \"%s\" of '%s'",
                ods_arith_atomic_rmw_kind_to_string(ods_unsigned_value(kinds.data[i])),
                ods_type_text(type));
        inits[i] = ods_arith_constant_build(
            &l->b, ods_type_is(type, ODS_TYPE_FLOAT)
                       ? ods_float_attr(type, reduction->identity)
                       : ods_integer_attr(type, (int64_t)reduction->identity));
    }
    OdsScfParallelOp loop = begin_parallel(l, source, (OdsValues){inits, kinds.count});
    ods_splice_body(&l->b, ods_body_of(op),
                    ods_take_values(ods_scf_parallel_indices(loop), ods_body_arguments(op).count));
    ods_scf_parallel_end(&l->b, loop, ods_yielded_by(ods_body_of(op)), join_reduced, &kinds);
    return ods_replace_with(op, ods_op_results(loop.base));
}

static OdsWalkStep lower(OdsOp *op, void *data)
{
    static const struct {
        const OdsOpInfo *info;
        bool (*lower)(Lowering *l, OdsOp *op);
    } lowerings[] = {
        {&ods_affine_load_info, lower_access},
        {&ods_affine_store_info, lower_access},
        {&ods_affine_vector_load_info, lower_access},
        {&ods_affine_vector_store_info, lower_access},
        {&ods_affine_prefetch_info, lower_access},
        {&ods_affine_dma_start_info, lower_access},
        {&ods_affine_dma_wait_info, lower_access},
        {&ods_affine_apply_info, lower_min_or_apply},
        {&ods_affine_min_info, lower_min_or_apply},
        {&ods_affine_max_info, lower_max},
        {&ods_affine_delinearize_index_info, lower_delinearize},
        {&ods_affine_linearize_index_info, lower_linearize},
        {&ods_affine_for_info, lower_for},
        {&ods_affine_if_info, lower_if},
        {&ods_affine_parallel_info, lower_parallel},
    };
    Lowering *l = data;
    const OdsOpInfo *info = op == l->root ? NULL : ods_op_info(op);
    for (size_t i = 0; i < ODS_COUNT(lowerings); i++) {
        if (info != lowerings[i].info)
            continue;
        OdsArenaMark mark = ods_arena_mark(&l->arena);
        l->b = ods_builder_before(op);
        bool ok = lowerings[i].lower(l, op);
        ods_arena_release(&l->arena, mark);
        return ok ? ODS_WALK_ON : ODS_WALK_STOP;
    }
    return ODS_WALK_ON;
}

static bool are_valid(const OdsOp *op, OdsValues operands, size_t num_dims)
{
    for (size_t i = 0; i < operands.count; i++)
        if (!(i < num_dims ? ods_affine_is_valid_dim : ods_affine_is_valid_symbol)(operands.data[i],
                                                                                   op))
            return false;
    return true;
}

static bool is_valid_use(const OdsOp *op, OdsAppliedMap applied)
{
    return are_valid(op, applied.operands, ods_map_num_dims(applied.map));
}

static bool has_valid_operands(OdsOp *op)
{
    if (ods_op_is(op, &ods_affine_for_info) || ods_op_is(op, &ods_affine_parallel_info))
        return is_valid_use(op, ods_lower_bound(op)) && is_valid_use(op, ods_upper_bound(op));
    if (ods_op_is(op, &ods_affine_if_info))
        return is_valid_use(op, ods_own_map(op));
    if (ods_op_is(op, &ods_affine_apply_info)) {
        ODS_EACH(symbol, ods_applied_symbols(ods_own_map(op)))
            if (!ods_affine_is_valid_symbol(*symbol, op) && ods_affine_is_valid_dim(*symbol, op))
                return false;
        return true;
    }
    OdsAccess accesses[ODS_MAX_ACCESSES];
    for (size_t i = ods_affine_accesses(op, accesses); i--;)
        if (!are_valid(op, accesses[i].subscripts.operands, SIZE_MAX))
            return false;
    return true;
}

static OdsWalkStep lower_if_invalid(OdsOp *op, void *data)
{
    const Lowering *l = data;
    if (op == l->root || has_valid_operands(op))
        return ODS_WALK_ON;
    bool has_body = ods_op_regions(op).count;
    const OdsOp *next = ods_op_next(op);
    const OdsBlock *block = ods_op_block(op);
    if (lower(op, data) == ODS_WALK_STOP)
        return ODS_WALK_STOP;
    OdsOp *replacement = next ? ods_op_previous(next) : ods_block_last_op(block);
    return !has_body || ods_walk(replacement, ODS_PRE_ORDER, lower_if_invalid, data)
               ? ODS_WALK_SKIP
               : ODS_WALK_STOP;
}

static bool walk(OdsOp *root, OdsWalkOrder order, OdsWalkStep (*visit)(OdsOp *op, void *data))
{
    Lowering l = {.root = root};
    bool ok = ods_walk(root, order, visit, &l);
    ods_arena_free(&l.arena);
    return ok;
}

bool ods_lower_invalid_affine(OdsOp *root)
{
    return walk(root, ODS_PRE_ORDER, lower_if_invalid);
}

bool ods_lower_affine_pass(OdsOp *op)
{
    return walk(op, ODS_POST_ORDER, lower);
}
