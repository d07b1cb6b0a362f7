/* Turns index expressions into ops and affine maps. */
#include "builders/index.h"
#include "dialects/affine/maps.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/builtin-dialect.h"
#include "ods/dialects/math-dialect.h"
#include "ods/dialects/memref-dialect.h"
#include "ods/dialects/shape-dialect.h"
#include "support/map.h"
#include "support/vec.h"

typedef ODS_VEC(const OdsIndex *) IndexList;

/* Affine maps */

/* The expressions that a map takes as operands. */
typedef struct {
    IndexList all, dims, symbols;
    OdsMap exprs;
} Inputs;

static bool is_spelt_out(const OdsIndex *x)
{
    return x->weight && x->weight <= ODS_MAX_AFFINE_WEIGHT;
}

static void find_inputs(OdsCreate *c, Inputs *inputs, const OdsIndex *x, bool spell_out)
{
    if (spell_out) {
        ODS_EACH(term, x->operands)
            find_inputs(c, inputs, term->index, is_spelt_out(term->index));
    } else if (x->form != ODS_FORM_LITERAL && !ods_map_get(&inputs->exprs, x)) {
        ods_map_put(&inputs->exprs, x, x);
        ODS_ARENA_PUSH(&c->arena, &inputs->all, x);
    }
}

static void number_input(OdsCreate *c, Inputs *inputs, const OdsIndex *x, bool is_symbol)
{
    IndexList *list = is_symbol ? &inputs->symbols : &inputs->dims;
    ods_map_put(&inputs->exprs, x,
                (is_symbol ? ods_affine_symbol : ods_affine_dim)(c->builder->ctx, list->count));
    ODS_ARENA_PUSH(&c->arena, list, x);
}

static const OdsAffineExpr *affine_expr(OdsContext *ctx, const Inputs *inputs, const OdsIndex *x)
{
    const OdsAffineExpr *expr = ods_map_get(&inputs->exprs, x);
    if (expr)
        return expr;
    if (x->form != ODS_FORM_SUM && x->form != ODS_FORM_LITERAL) {
        OdsAffineKind kind = x->form == ODS_FORM_MOD        ? ODS_AFFINE_MOD
                             : x->form == ODS_FORM_CEIL_DIV ? ODS_AFFINE_CEIL_DIV
                                                            : ODS_AFFINE_FLOOR_DIV;
        return ods_affine_binary(kind, affine_expr(ctx, inputs, ods_index_operand(x, 0)),
                                 affine_expr(ctx, inputs, ods_index_operand(x, 1)));
    }
    expr = ods_affine_constant(ctx, 0);
    ODS_EACH(term, x->operands) {
        const OdsAffineExpr *multiple =
            ods_affine_binary(ODS_AFFINE_MUL, affine_expr(ctx, inputs, term->index),
                              ods_affine_constant(ctx, term->factor));
        expr = ods_affine_binary(ODS_AFFINE_ADD, expr, multiple);
    }
    return ods_affine_binary(ODS_AFFINE_ADD, expr, ods_affine_constant(ctx, x->number));
}

/* The inputs are numbered and built. */
static OdsAppliedMap applied_map(OdsCreate *c, const Inputs *inputs, OdsIndexes list)
{
    OdsContext *ctx = c->builder->ctx;
    const OdsAffineExpr **results = ods_create_array(c, list.count, sizeof *results);
    for (size_t i = 0; i < list.count; i++)
        results[i] = affine_expr(ctx, inputs, list.data[i]);
    OdsValue **operands = ods_create_array(c, inputs->all.count, sizeof *operands);
    size_t count = 0;
    ODS_EACH(dim, inputs->dims)
        operands[count++] = (*dim)->built;
    ODS_EACH(symbol, inputs->symbols)
        operands[count++] = (*symbol)->built;
    return (OdsAppliedMap){ods_affine_map(ctx, inputs->dims.count, inputs->symbols.count,
                                          (OdsAffineExprs){results, list.count}),
                           {operands, count}};
}

/* One op */

static OdsValue *build_apply(OdsCreate *c, OdsBuilder *b, Inputs *inputs, const OdsIndex *x)
{
    ODS_EACH(input, inputs->all)
        number_input(c, inputs, *input, (*input)->role == ODS_AS_SYMBOL);
    OdsAppliedMap applied = applied_map(c, inputs, ODS_INDEXES(x));
    return ods_affine_apply_build(b, applied.map, applied.operands);
}

static OdsValue *build_index_cast(OdsBuilder *b, OdsValue *integer)
{
    const OdsType *type = ods_value_type(integer);
    OdsSignedness sign = ods_type_signedness(type);
    if (sign != ODS_SIGNLESS) {
        OdsTypes signless = ODS_TYPES(ods_integer_type(b->ctx, ods_type_width(type)));
        integer = ods_op_result(
            ods_builtin_unrealized_conversion_cast_build(b, signless, ODS_VALUES(integer)).base, 0);
    }
    return (sign == ODS_UNSIGNED ? ods_arith_index_castui_build
                                 : ods_arith_index_cast_build)(b, ods_index_type(b->ctx), integer);
}

static OdsValue *build_extent(OdsBuilder *b, const OdsIndex *x, OdsValue *axis)
{
    if (ods_type_is_tensor(ods_value_type(x->source)))
        return ods_shape_dim_build(b, x->type, x->source, axis);
    return ods_memref_dim_build(b, x->source, axis);
}

static OdsValue *build_mod(OdsBuilder *b, OdsValue *x, OdsValue *y)
{
    return ods_arith_subi_build(b, x,
                                ods_arith_muli_build(b, ods_arith_floordivsi_build(b, x, y), y));
}

typedef OdsValue *Binary(OdsBuilder *b, OdsValue *x, OdsValue *y);

static const struct {
    Binary *any, *naturals, *floats; /* `naturals` is cheaper where neither side is negative */
} binaries[] = {
    [ODS_FORM_FLOOR_DIV] = {ods_arith_floordivsi_build, ods_arith_divsi_build, NULL},
    [ODS_FORM_CEIL_DIV] = {ods_arith_ceildivsi_build, NULL, NULL},
    [ODS_FORM_MOD] = {build_mod, ods_arith_remsi_build, NULL},
    [ODS_FORM_MUL] = {ods_arith_muli_build, NULL, ods_arith_mulf_build},
    [ODS_FORM_MIN] = {ods_arith_minsi_build, NULL, ods_arith_minimumf_build},
    [ODS_FORM_MAX] = {ods_arith_maxsi_build, NULL, ods_arith_maximumf_build},
    [ODS_FORM_AND] = {ods_arith_andi_build, NULL, NULL},
    [ODS_FORM_OR] = {ods_arith_ori_build, NULL, NULL},
    [ODS_FORM_ADD] = {NULL, NULL, ods_arith_addf_build},
    [ODS_FORM_SUB] = {NULL, NULL, ods_arith_subf_build},
    [ODS_FORM_DIV] = {NULL, NULL, ods_arith_divf_build},
};

static const struct {
    OdsArithCmpIPredicate integers;
    OdsArithCmpFPredicate floats;
} predicates[] = {
    [ODS_FORM_EQ] = {ODS_ARITH_CMP_I_PREDICATE_EQ, ODS_ARITH_CMP_F_PREDICATE_OEQ},
    [ODS_FORM_NE] = {ODS_ARITH_CMP_I_PREDICATE_NE, ODS_ARITH_CMP_F_PREDICATE_UNE},
    [ODS_FORM_LT] = {ODS_ARITH_CMP_I_PREDICATE_SLT, ODS_ARITH_CMP_F_PREDICATE_OLT},
    [ODS_FORM_LE] = {ODS_ARITH_CMP_I_PREDICATE_SLE, ODS_ARITH_CMP_F_PREDICATE_OLE},
};

static OdsValue *build_binary(OdsBuilder *b, OdsIndexForm form, const OdsIndex *x,
                              const OdsIndex *y)
{
    if (form >= ODS_FORM_EQ)
        return ods_index_is_float(x)
                   ? ods_arith_cmpf_build(b, predicates[form].floats, x->built, y->built)
                   : ods_arith_cmpi_build(b, predicates[form].integers, x->built, y->built);
    Binary *build = ods_index_is_float(x) ? binaries[form].floats : binaries[form].any;
    if (binaries[form].naturals && x->range.low >= 0 && y->range.low >= 0)
        build = binaries[form].naturals;
    return build(b, x->built, y->built);
}

static OdsValue *build_op(OdsBuilder *b, const OdsIndex *x, const OdsIndex *const *needs)
{
    const OdsType *i64 = ods_integer_type(b->ctx, 64);
    switch (x->form) {
    case ODS_FORM_LITERAL:
        return ods_arith_constant_build(b, ods_index_is_float(x)
                                               ? ods_float_attr(x->type, ods_index_float_value(x))
                                               : ods_integer_attr(x->type, x->number));
    case ODS_FORM_VALUE:
        return build_index_cast(b, x->source);
    case ODS_FORM_AXIS:
        return build_extent(b, x, needs[0]->built);
    case ODS_FORM_SELECT:
        return ods_arith_select_build(b, needs[0]->built, needs[1]->built, needs[2]->built);
    case ODS_FORM_TO_FLOAT:
        return ods_arith_sitofp_build(b, x->type,
                                      ods_arith_index_cast_build(b, i64, needs[0]->built));
    case ODS_FORM_FLOOR:
    case ODS_FORM_CEIL: {
        OdsValue *whole = (x->form == ODS_FORM_FLOOR ? ods_math_floor_build
                                                     : ods_math_ceil_build)(b, needs[0]->built);
        return build_index_cast(b, ods_arith_fptosi_build(b, i64, whole));
    }
    default:
        return build_binary(b, x->form, needs[0], needs[1]);
    }
}

/* Where ops go */

/* Moves b out of its block, to just before the op around that. False if it cannot. */
static bool step_out(OdsBuilder *b)
{
    OdsOp *parent = ods_block_parent(b->block);
    if (!ods_op_block(parent) || ods_op_has_trait(parent, ODS_TRAIT_ISOLATED_FROM_ABOVE))
        return false;
    ods_insert_before(b, parent);
    return true;
}

/* Whether x has a value that dominates b's place. The caller may have moved b since it was built.
 */
static bool is_built(OdsBuilder b, OdsIndex *x)
{
    if (x->form == ODS_FORM_VALUE && ods_value_type(x->source) == x->type) {
        x->built = x->source;
        return true;
    }
    if (!x->built)
        return false;
    while (b.block != ods_value_block(x->built))
        if (!step_out(&b))
            return false;
    if (b.block && b.before && b.before != x->built_before &&
        !ods_op_is_before(ods_value_defining_op(x->built), b.before))
        return false;
    x->built_before = b.before;
    return true;
}

static bool is_beside(const OdsBuilder *b, const OdsValue *value)
{
    return value && ods_block_region(ods_value_block(value)) == ods_block_region(b->block);
}

/* In x's scope, unless what it needs is defined further in. */
static OdsBuilder place_for(const OdsCreate *c, const OdsIndex *x, IndexList needs)
{
    OdsBuilder b = *c->builder;
    do {
        bool must_stay = b.block == x->scope->block || is_beside(&b, x->source);
        ODS_EACH(need, needs)
            must_stay |= is_beside(&b, (*need)->built);
        if (must_stay)
            return b;
    } while (step_out(&b));
    return *c->builder;
}

/* Builds x if all that it needs is built; otherwise pushes what is not. */
static bool advance(OdsCreate *c, OdsIndex *x, IndexList *pending)
{
    if (x->form == ODS_FORM_UNKNOWN)
        return ods_create_error(c, "cannot build an unknown index expression");
    Inputs inputs = {0};
    if (x->weight)
        find_inputs(c, &inputs, x, true);
    else if (x->form == ODS_FORM_AXIS)
        ODS_ARENA_PUSH(&c->arena, &inputs.all, ods_index(c, x->number));
    else
        ODS_EACH(term, x->operands)
            ODS_ARENA_PUSH(&c->arena, &inputs.all, term->index);

    size_t count = pending->count;
    for (size_t i = inputs.all.count; i--;)
        if (!is_built(*c->builder, (OdsIndex *)inputs.all.data[i]))
            ODS_ARENA_PUSH(&c->arena, pending, inputs.all.data[i]);
    bool is_ready = pending->count == count;
    if (is_ready) {
        OdsBuilder b = place_for(c, x, inputs.all);
        x->built = x->weight ? build_apply(c, &b, &inputs, x) : build_op(&b, x, inputs.all.data);
        x->built_before = b.before;
    }
    ods_map_free(&inputs.exprs);
    return !is_ready || ods_create_checked(c, x->built);
}

OdsValue *ods_index_value(OdsCreate *c, const OdsIndex *x)
{
    if (!ods_index_is_usable(c, x) || !ods_create_builder(c))
        return NULL;
    IndexList pending = {&x, 1, 1};
    while (pending.count) {
        OdsIndex *next = (OdsIndex *)ODS_LAST(&pending);
        if (is_built(*c->builder, next))
            pending.count--;
        else if (!advance(c, next, &pending))
            return NULL;
    }
    return x->built;
}

OdsValues ods_index_values(OdsCreate *c, OdsIndexes list)
{
    OdsValue **values = ods_create_array(c, list.count, sizeof *values);
    for (size_t i = 0; i < list.count; i++)
        values[i] = ods_index_value(c, list.data[i]);
    return (OdsValues){values, list.count};
}

/* Maps for loops and accesses */

static bool number_valid_inputs(OdsCreate *c, Inputs *inputs)
{
    ODS_EACH(input, inputs->all) {
        OdsValue *value = ods_index_value(c, *input);
        bool is_symbol = value && ods_affine_is_symbol_in(value, c->builder->block);
        if (!is_symbol && !(value && ods_affine_is_dim_in(value, c->builder->block)))
            return false;
        number_input(c, inputs, *input, is_symbol);
    }
    return true;
}

const OdsAttr *ods_index_map(OdsCreate *c, OdsIndexes list, OdsValues *operands)
{
    *operands = (OdsValues){0};
    ODS_EACH(x, list) {
        if (!ods_index_is_usable(c, *x))
            return NULL;
        if (!ods_type_is((*x)->type, ODS_TYPE_INDEX))
            return ods_create_error(
                c, "an affine map needs integers, but is given an expression of type '%s'",
                ods_type_text((*x)->type));
    }
    if (!ods_create_builder(c))
        return NULL;
    Inputs inputs = {0};
    ODS_EACH(x, list)
        find_inputs(c, &inputs, *x, is_spelt_out(*x));
    OdsAppliedMap applied = {0};
    if (number_valid_inputs(c, &inputs))
        applied = applied_map(c, &inputs, list);
    ods_map_free(&inputs.exprs);
    *operands = applied.operands;
    return applied.map;
}

enum { MAX_BOUND_RESULTS = 16 };

/* A multiple of a min or a max in x that makes x itself one of the wanted form. */
static OdsIndexTerm find_extreme(const OdsIndex *x, OdsIndexForm form)
{
    if (x->form == form)
        return (OdsIndexTerm){x, 1};
    OdsIndexForm opposite = form == ODS_FORM_MIN ? ODS_FORM_MAX : ODS_FORM_MIN;
    if (x->form == ODS_FORM_SUM && x->operands.count <= ODS_MAX_INDEX_TERMS)
        ODS_EACH(term, x->operands)
            if (term->index->form == (term->factor > 0 ? form : opposite) &&
                term->factor != INT64_MIN)
                return *term;
    return (OdsIndexTerm){0};
}

/* min(a, b) + k is min(a + k, b + k). */
static const OdsAttr *bound_map(OdsCreate *c, const OdsIndex *x, OdsIndexForm form,
                                OdsValues *operands)
{
    const OdsIndex *sides[MAX_BOUND_RESULTS] = {x};
    size_t count = 1;
    bool can_split = x && !x->scope->is_closed && !ods_index_is_float(x);
    for (size_t i = 0; can_split && i < count && count < MAX_BOUND_RESULTS;) {
        OdsIndexTerm extreme = sides[i] ? find_extreme(sides[i], form) : (OdsIndexTerm){0};
        if (!extreme.index) {
            i++;
            continue;
        }
        const OdsIndex *rest = ods_index_add_multiple(c, sides[i], -extreme.factor, extreme.index);
        sides[i] =
            ods_index_add_multiple(c, rest, extreme.factor, ods_index_operand(extreme.index, 0));
        sides[count++] =
            ods_index_add_multiple(c, rest, extreme.factor, ods_index_operand(extreme.index, 1));
    }
    return ods_index_map(c, (OdsIndexes){sides, count}, operands);
}

const OdsAttr *ods_index_lower_bound(OdsCreate *c, const OdsIndex *x, OdsValues *operands)
{
    return bound_map(c, x, ODS_FORM_MAX, operands);
}

const OdsAttr *ods_index_upper_bound(OdsCreate *c, const OdsIndex *x, OdsValues *operands)
{
    return bound_map(c, x, ODS_FORM_MIN, operands);
}
