#include "dialects/affine/compose.h"

typedef const OdsAffineExpr *Expr;

/* Composing along a chain can double an expression at each step, so it stops at this many nodes. */
enum { MAX_COMPOSED_SIZE = 64 };

void ods_composer_free(OdsComposer *c)
{
    ods_map_free(&c->dims.exprs);
    ods_map_free(&c->symbols.exprs);
    ods_arena_free(&c->arena);
}

static Expr input_at(OdsContext *ctx, bool is_symbol, size_t position)
{
    return (is_symbol ? ods_affine_symbol : ods_affine_dim)(ctx, (unsigned)position);
}

static Expr input_for(OdsComposer *c, OdsValue *value, bool is_symbol)
{
    const OdsAttr *constant = ods_value_constant(value);
    if (ods_attr_is(constant, ODS_ATTR_INTEGER))
        return ods_affine_constant(c->ctx, ods_integer_value(constant));
    __typeof__(c->dims) *inputs = is_symbol ? &c->symbols : &c->dims;
    Expr expr = ods_map_get(&inputs->exprs, value);
    if (!expr) {
        expr = input_at(c->ctx, is_symbol, inputs->values.count);
        ods_map_put(&inputs->exprs, value, expr);
        ODS_ARENA_PUSH(&c->arena, &inputs->values, value);
    }
    return expr;
}

Expr ods_composer_dim(OdsComposer *c, OdsValue *value)
{
    return input_for(c, value, false);
}

/* `inputs` stand for the dimensions, and then the symbols. */
static OdsAffineExprs substitute(OdsComposer *c, OdsAffineExprs exprs, const Expr *inputs,
                                 size_t num_dims, size_t num_symbols)
{
    Expr *results = ODS_NEW_ARRAY(&c->arena, Expr, exprs.count);
    for (size_t i = 0; i < exprs.count; i++)
        results[i] = ods_affine_replace(exprs.data[i], (OdsAffineExprs){inputs, num_dims},
                                        (OdsAffineExprs){inputs + num_dims, num_symbols});
    return (OdsAffineExprs){results, exprs.count};
}

static OdsAffineExprs apply_to(OdsComposer *c, const OdsAttr *map, const Expr *inputs)
{
    return substitute(c, ods_map_results(map), inputs, ods_map_num_dims(map),
                      ods_map_num_symbols(map));
}

/* Operands from `num_dims` on become symbols. */
static OdsAffineExprs import(OdsComposer *c, OdsAppliedMap applied, size_t num_dims)
{
    Expr *inputs = ODS_NEW_ARRAY(&c->arena, Expr, applied.operands.count);
    for (size_t i = 0; i < applied.operands.count; i++)
        inputs[i] = input_for(c, applied.operands.data[i], i >= num_dims);
    return apply_to(c, applied.map, inputs);
}

OdsAffineExprs ods_composer_import(OdsComposer *c, OdsAppliedMap applied)
{
    return import(c, applied, ods_map_num_dims(applied.map));
}

OdsAffineExprs ods_composer_import_as_dims(OdsComposer *c, OdsAppliedMap applied)
{
    return import(c, applied, applied.operands.count);
}

static size_t size_of(Expr expr)
{
    Expr lhs = ods_affine_lhs(expr);
    return lhs ? 1 + size_of(lhs) + size_of(ods_affine_rhs(expr)) : 1;
}

static Expr gathered(const OdsComposer *c, Expr expr)
{
    return ods_affine_simplify(expr, (unsigned)c->dims.values.count,
                               (unsigned)c->symbols.values.count);
}

Expr ods_composer_simplify(const OdsComposer *c, Expr expr)
{
    Expr simple = gathered(c, expr);
    return simple && size_of(simple) < size_of(expr) ? simple : expr;
}

bool ods_composer_difference(const OdsComposer *c, Expr a, Expr b, int64_t *difference)
{
    Expr negated = ods_affine_with(c->ctx, ODS_AFFINE_MUL, b, -1);
    Expr expr = gathered(c, ods_affine_binary(ODS_AFFINE_ADD, a, negated));
    *difference = ods_affine_value(expr);
    return ods_affine_kind(expr) == ODS_AFFINE_CONSTANT;
}

/* Puts each input that expr uses at its place in `inputs`. */
static void mark_inputs(Expr expr, Expr *inputs, size_t num_dims)
{
    OdsAffineKind kind = ods_affine_kind(expr);
    if (kind == ODS_AFFINE_DIM || kind == ODS_AFFINE_SYMBOL) {
        inputs[(kind == ODS_AFFINE_SYMBOL ? num_dims : 0) + (size_t)ods_affine_value(expr)] = expr;
    } else if (ods_affine_lhs(expr)) {
        mark_inputs(ods_affine_lhs(expr), inputs, num_dims);
        mark_inputs(ods_affine_rhs(expr), inputs, num_dims);
    }
}

OdsAppliedMap ods_composer_export(OdsComposer *c, OdsAffineExprs results)
{
    size_t num_dims = c->dims.values.count, total = num_dims + c->symbols.values.count;
    Expr *inputs = ODS_NEW_ARRAY(&c->arena, Expr, total);
    ODS_EACH(result, results)
        mark_inputs(*result, inputs, num_dims);

    OdsValue **operands = ODS_NEW_ARRAY(&c->arena, OdsValue *, total);
    unsigned used[2] = {0}; /* dimensions and symbols */
    for (size_t i = 0; i < total; i++) {
        bool is_symbol = i >= num_dims;
        if (!inputs[i])
            continue;
        operands[used[0] + used[1]] =
            is_symbol ? c->symbols.values.data[i - num_dims] : c->dims.values.data[i];
        inputs[i] = input_at(c->ctx, is_symbol, used[is_symbol]++);
    }
    results = substitute(c, results, inputs, num_dims, total - num_dims);
    return (OdsAppliedMap){ods_affine_map(c->ctx, used[0], used[1], results),
                           {operands, used[0] + used[1]}};
}

static bool is_small(const OdsAttr *map)
{
    ODS_EACH(result, ods_map_results(map))
        if (size_of(*result) > MAX_COMPOSED_SIZE)
            return false;
    return true;
}

static bool are_symbols(OdsValues values, const OdsOp *user)
{
    ODS_EACH(value, values)
        if (!ods_affine_is_valid_symbol(*value, user))
            return false;
    return true;
}

/* The expression behind an operand that affine.apply gives; NULL if there is none to take. */
static Expr look_through(OdsComposer *c, OdsValue *operand, bool is_symbol, const OdsOp *user)
{
    const OdsOp *op = ods_value_defining_op(operand);
    if (!ods_op_is(op, &ods_affine_apply_info) || op == user)
        return NULL;
    OdsAppliedMap inner = ods_own_map(op);
    if (!is_small(inner.map) || (is_symbol && !are_symbols(inner.operands, user)))
        return NULL;
    return import(c, inner, is_symbol ? 0 : ods_map_num_dims(inner.map)).data[0];
}

/* Other rewrites may put a loop's index where affine.apply had a symbol. */
static bool has_become_dim(OdsValue *symbol, const OdsAttr *map, const OdsOp *user)
{
    return ods_op_is(user, &ods_affine_apply_info) && !ods_affine_is_valid_symbol(symbol, user) &&
           ods_affine_is_valid_dim(symbol, user) &&
           ods_affine_is_pure(ods_map_results(map).data[0]);
}

static bool same_applied(OdsAppliedMap a, OdsAppliedMap b)
{
    return a.map == b.map && ODS_SAME_BYTES(a.operands, b.operands);
}

bool ods_compose(OdsComposer *c, OdsAppliedMap *applied, const OdsOp *user)
{
    const OdsAttr *map = applied->map;
    bool may_grow = is_small(map);
    Expr *inputs = ODS_NEW_ARRAY(&c->arena, Expr, applied->operands.count);
    for (size_t i = 0; i < applied->operands.count; i++) {
        OdsValue *operand = applied->operands.data[i];
        bool is_symbol = i >= ods_map_num_dims(map) && !has_become_dim(operand, map, user);
        inputs[i] = may_grow ? look_through(c, operand, is_symbol, user) : NULL;
        if (!inputs[i])
            inputs[i] = input_for(c, operand, is_symbol);
    }
    OdsAffineExprs composed = apply_to(c, map, inputs);
    Expr *results = ODS_NEW_ARRAY(&c->arena, Expr, composed.count);
    for (size_t i = 0; i < composed.count; i++)
        results[i] = ods_composer_simplify(c, composed.data[i]);

    OdsAppliedMap simple = ods_composer_export(c, (OdsAffineExprs){results, composed.count});
    if (simple.map && ods_attr_is(map, ODS_ATTR_INTEGER_SET))
        simple.map =
            ods_integer_set(c->ctx, ods_map_num_dims(simple.map), ods_map_num_symbols(simple.map),
                            ods_map_results(simple.map), ods_integer_set_equalities(map));
    if (!simple.map || same_applied(simple, *applied))
        return false;
    *applied = simple;
    return true;
}
