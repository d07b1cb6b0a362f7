/* Affine expressions. Each is built in the form that MLIR gives it, since that form is its text. */
#include "ir/affine_exprs.h"

#include "ir/uniquer.h"

typedef const OdsAffineExpr *Expr;

static bool expr_matches(const void *item, const void *key)
{
    Expr a = item, b = key;
    return a->kind == b->kind && a->lhs == b->lhs && a->rhs == b->rhs && a->value == b->value;
}

static bool is_constant(Expr expr)
{
    return expr->kind == ODS_AFFINE_CONSTANT;
}

/* Whether expr is `something kind constant`. */
static bool has_constant(Expr expr, OdsAffineKind kind)
{
    return expr->kind == kind && is_constant(expr->rhs);
}

static bool is_multiple(Expr expr, int64_t factor)
{
    return expr->divisor % ods_magnitude(factor) == 0;
}

static uint64_t known_divisor(OdsAffineKind kind, Expr lhs, Expr rhs)
{
    if (kind == ODS_AFFINE_ADD || kind == ODS_AFFINE_MOD)
        return ods_gcd(lhs->divisor, rhs->divisor);
    if (kind == ODS_AFFINE_MUL)
        return ods_magnitude((int64_t)(lhs->divisor * rhs->divisor));
    bool is_exact = is_constant(rhs) && rhs->value && is_multiple(lhs, rhs->value);
    return is_exact ? lhs->divisor / rhs->divisor : 1;
}

/* Works out what follows from an expression's kind and parts. */
static void describe(OdsAffineExpr *expr)
{
    Expr lhs = expr->lhs, rhs = expr->rhs;
    if (!lhs) {
        expr->is_symbolic = expr->kind != ODS_AFFINE_DIM;
        expr->is_pure = true;
        expr->divisor = is_constant(expr) ? ods_magnitude(expr->value) : 1;
        expr->num_dims = expr->kind == ODS_AFFINE_DIM ? expr->value + 1 : 0;
        expr->num_symbols = expr->kind == ODS_AFFINE_SYMBOL ? expr->value + 1 : 0;
        return;
    }
    expr->is_symbolic = lhs->is_symbolic && rhs->is_symbolic;
    expr->is_pure =
        lhs->is_pure && rhs->is_pure && (expr->kind == ODS_AFFINE_ADD || is_constant(rhs));
    expr->divisor = known_divisor(expr->kind, lhs, rhs);
    expr->num_dims = ODS_MAX(lhs->num_dims, rhs->num_dims);
    expr->num_symbols = ODS_MAX(lhs->num_symbols, rhs->num_symbols);
}

static Expr unique_expr(const OdsAffineExpr *key)
{
    OdsContext *ctx = key->ctx;
    uint64_t hash = ods_hash_pointer(ods_hash_pointer((uint64_t)key->value, key->lhs), key->rhs);
    hash = ods_hash_word(hash, key->kind);
    OdsAffineExpr *expr = ods_set_find(&ctx->storage->exprs, hash, expr_matches, key);
    if (!expr) {
        expr = ods_arena_copy(&ctx->arena, key, sizeof *key);
        describe(expr);
        ods_set_add(&ctx->storage->exprs, hash, expr);
    }
    return expr;
}

static Expr leaf(OdsContext *ctx, OdsAffineKind kind, int64_t value)
{
    return unique_expr(&(OdsAffineExpr){.ctx = ctx, .kind = kind, .depth = 1, .value = value});
}

static Expr as_written(OdsAffineKind kind, Expr lhs, Expr rhs)
{
    _Static_assert(ODS_MAX_AFFINE_DEPTH == 4000, "the message names the limit");
    unsigned depth = ODS_MAX(lhs->depth, rhs->depth) + 1;
    if (depth > ODS_MAX_AFFINE_DEPTH)
        return ods_refuse(lhs->ctx, "an affine expression is deeper than the limit of 4000 levels");
    return unique_expr(
        &(OdsAffineExpr){.ctx = lhs->ctx, .kind = kind, .depth = depth, .lhs = lhs, .rhs = rhs});
}

Expr ods_affine_constant(OdsContext *ctx, int64_t value)
{
    return ctx ? leaf(ctx, ODS_AFFINE_CONSTANT, value) : NULL;
}

static Expr variable(OdsContext *ctx, OdsAffineKind kind, Expr *cache, unsigned position)
{
    if (position >= ODS_CACHED_POSITIONS)
        return leaf(ctx, kind, position);
    if (!cache[position])
        cache[position] = leaf(ctx, kind, position);
    return cache[position];
}

Expr ods_affine_dim(OdsContext *ctx, unsigned position)
{
    return ctx ? variable(ctx, ODS_AFFINE_DIM, ctx->storage->dims, position) : NULL;
}

Expr ods_affine_symbol(OdsContext *ctx, unsigned position)
{
    return ctx ? variable(ctx, ODS_AFFINE_SYMBOL, ctx->storage->symbols, position) : NULL;
}

/* In a sum or a product, dimensions go before symbols, those before constants, and two variables of
 * one kind by their position. */
static bool goes_before(Expr a, Expr b)
{
    if (is_constant(a) || is_constant(b))
        return !is_constant(a);
    if (a->is_symbolic != b->is_symbolic)
        return b->is_symbolic;
    return !a->lhs && !b->lhs && a->value < b->value;
}

/* Constants that meet across a variable wrap around, as in MLIR and as index arithmetic does. */

static int64_t wrapped_sum(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

static int64_t wrapped_product(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

/* A term as base * factor. */
typedef struct {
    Expr base;
    int64_t factor;
} Term;

static Term as_term(Expr expr)
{
    return has_constant(expr, ODS_AFFINE_MUL) ? (Term){expr->lhs, expr->rhs->value}
                                              : (Term){expr, 1};
}

/* The q for which `term` is -(x floordiv q) * q, and so turns x into x mod q; or NULL. */
static Expr modulus_of(Expr x, Expr term)
{
    if (!has_constant(term, ODS_AFFINE_MUL))
        return NULL;
    int64_t factor = term->rhs->value;
    bool is_negated = factor == -1 && term->lhs->kind == ODS_AFFINE_MUL;
    Expr quotient = is_negated ? term->lhs->lhs : term->lhs;
    if (quotient->kind != ODS_AFFINE_FLOOR_DIV || quotient->lhs != x)
        return NULL;
    Expr q = quotient->rhs;
    if (is_negated)
        return q == term->lhs->rhs ? q : NULL;
    return is_constant(q) && q->value > 0 && factor == -q->value ? q : NULL;
}

static Expr add(Expr lhs, Expr rhs)
{
    if (is_constant(rhs) && rhs->value == 0)
        return lhs;
    bool ends_in_constant = has_constant(lhs, ODS_AFFINE_ADD);
    if (ends_in_constant && is_constant(rhs))
        return ods_affine_with_constant(ODS_AFFINE_ADD, lhs->lhs,
                                        wrapped_sum(lhs->rhs->value, rhs->value));
    Term a = as_term(lhs), b = as_term(rhs);
    if (a.base == b.base)
        return ods_affine_with_constant(ODS_AFFINE_MUL, a.base, wrapped_sum(a.factor, b.factor));
    if (ends_in_constant)
        return ods_affine_binary(ODS_AFFINE_ADD, ods_affine_binary(ODS_AFFINE_ADD, lhs->lhs, rhs),
                                 lhs->rhs);
    Expr modulus = modulus_of(lhs, rhs);
    if (modulus)
        return ods_affine_binary(ODS_AFFINE_MOD, lhs, modulus);
    /* A multiple of a quotient may also combine with the last term of a sum. */
    if (lhs->kind == ODS_AFFINE_ADD && rhs->kind == ODS_AFFINE_MUL &&
        rhs->lhs->kind == ODS_AFFINE_FLOOR_DIV) {
        Expr tail = ods_affine_binary(ODS_AFFINE_ADD, lhs->rhs, rhs);
        if (tail != as_written(ODS_AFFINE_ADD, lhs->rhs, rhs))
            return ods_affine_binary(ODS_AFFINE_ADD, lhs->lhs, tail);
    }
    return as_written(ODS_AFFINE_ADD, lhs, rhs);
}

static Expr multiply(Expr lhs, Expr rhs)
{
    if (is_constant(rhs) && (rhs->value == 0 || rhs->value == 1))
        return rhs->value ? lhs : rhs;
    if (!rhs->is_symbolic || !has_constant(lhs, ODS_AFFINE_MUL))
        return as_written(ODS_AFFINE_MUL, lhs, rhs);
    if (!is_constant(rhs))
        return ods_affine_binary(ODS_AFFINE_MUL, ods_affine_binary(ODS_AFFINE_MUL, lhs->lhs, rhs),
                                 lhs->rhs);
    return ods_affine_with_constant(ODS_AFFINE_MUL, lhs->lhs,
                                    wrapped_product(lhs->rhs->value, rhs->value));
}

/* False if the result is undefined or does not fit. */
static bool fold(OdsAffineKind kind, int64_t a, int64_t b, int64_t *result)
{
    if (kind == ODS_AFFINE_ADD)
        return !__builtin_add_overflow(a, b, result);
    if (kind == ODS_AFFINE_MUL)
        return !__builtin_mul_overflow(a, b, result);
    if (b == 0 || (b < 0 && kind == ODS_AFFINE_MOD) || (a == INT64_MIN && b == -1))
        return false;
    int64_t rest = a % b;
    bool is_negative = (rest < 0) != (b < 0);
    if (kind == ODS_AFFINE_MOD)
        *result = rest < 0 ? rest + b : rest;
    else if (kind == ODS_AFFINE_FLOOR_DIV)
        *result = a / b - (rest && is_negative);
    else
        *result = a / b + (rest && !is_negative);
    return true;
}

static Expr divide(OdsAffineKind kind, Expr lhs, Expr rhs)
{
    int64_t divisor = is_constant(rhs) ? rhs->value : 0, factor;
    if (divisor == 0)
        return as_written(kind, lhs, rhs);
    if (divisor == 1)
        return lhs;
    if (has_constant(lhs, ODS_AFFINE_MUL) && is_multiple(lhs->rhs, divisor) &&
        fold(kind, lhs->rhs->value, divisor, &factor))
        return ods_affine_with_constant(ODS_AFFINE_MUL, lhs->lhs, factor);
    if (kind == ODS_AFFINE_FLOOR_DIV && lhs->kind == ODS_AFFINE_ADD &&
        (is_multiple(lhs->lhs, divisor) || is_multiple(lhs->rhs, divisor)))
        return ods_affine_binary(ODS_AFFINE_ADD, ods_affine_binary(kind, lhs->lhs, rhs),
                                 ods_affine_binary(kind, lhs->rhs, rhs));
    return as_written(kind, lhs, rhs);
}

static Expr modulo(Expr lhs, Expr rhs)
{
    int64_t modulus = is_constant(rhs) ? rhs->value : 0;
    if (modulus < 1)
        return as_written(ODS_AFFINE_MOD, lhs, rhs);
    if (is_multiple(lhs, modulus))
        return ods_affine_constant(lhs->ctx, 0);
    if (lhs->kind == ODS_AFFINE_ADD && is_multiple(lhs->lhs, modulus))
        return ods_affine_binary(ODS_AFFINE_MOD, lhs->rhs, rhs);
    bool is_remainder = has_constant(lhs, ODS_AFFINE_MOD) && lhs->rhs->value > 0;
    if ((lhs->kind == ODS_AFFINE_ADD || is_remainder) && is_multiple(lhs->rhs, modulus))
        return ods_affine_binary(ODS_AFFINE_MOD, lhs->lhs, rhs);
    return as_written(ODS_AFFINE_MOD, lhs, rhs);
}

Expr ods_affine_binary(OdsAffineKind kind, Expr lhs, Expr rhs)
{
    if (!lhs || !rhs || kind < ODS_AFFINE_ADD || kind > ODS_AFFINE_CEIL_DIV)
        return NULL;
    if (is_constant(lhs) && is_constant(rhs)) {
        int64_t value;
        return fold(kind, lhs->value, rhs->value, &value) ? ods_affine_constant(lhs->ctx, value)
                                                          : as_written(kind, lhs, rhs);
    }
    if (kind == ODS_AFFINE_ADD)
        return goes_before(rhs, lhs) ? add(rhs, lhs) : add(lhs, rhs);
    if (kind == ODS_AFFINE_MUL)
        return goes_before(rhs, lhs) ? multiply(rhs, lhs) : multiply(lhs, rhs);
    return kind == ODS_AFFINE_MOD ? modulo(lhs, rhs) : divide(kind, lhs, rhs);
}

OdsAffineKind ods_affine_kind(Expr expr)
{
    return expr ? expr->kind : ODS_AFFINE_NULL;
}

Expr ods_affine_lhs(Expr expr)
{
    return expr ? expr->lhs : NULL;
}

Expr ods_affine_rhs(Expr expr)
{
    return expr ? expr->rhs : NULL;
}

int64_t ods_affine_value(Expr expr)
{
    return expr ? expr->value : 0;
}

bool ods_affine_uses_dim(Expr expr, unsigned position)
{
    if (!expr || expr->is_symbolic)
        return false;
    if (expr->kind == ODS_AFFINE_DIM)
        return expr->value == position;
    return ods_affine_uses_dim(expr->lhs, position) || ods_affine_uses_dim(expr->rhs, position);
}

bool ods_affine_is_symbolic(Expr expr)
{
    return expr && expr->is_symbolic;
}

bool ods_affine_is_pure(Expr expr)
{
    return expr && expr->is_pure;
}

Expr ods_affine_replace(Expr expr, OdsAffineExprs dims, OdsAffineExprs symbols)
{
    if (!expr || is_constant(expr))
        return expr;
    if (!expr->lhs) {
        OdsAffineExprs list = expr->kind == ODS_AFFINE_DIM ? dims : symbols;
        return (size_t)expr->value < list.count ? list.data[expr->value] : expr;
    }
    Expr lhs = ods_affine_replace(expr->lhs, dims, symbols);
    Expr rhs = ods_affine_replace(expr->rhs, dims, symbols);
    return lhs == expr->lhs && rhs == expr->rhs ? expr : ods_affine_binary(expr->kind, lhs, rhs);
}
