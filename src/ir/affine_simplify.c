/* Gathers the like terms of an affine expression, by way of a sum of multiples of atoms. */
#include "ir/affine_exprs.h"

typedef const OdsAffineExpr *Expr;

/* An atom is a variable, or a part that cannot be taken apart, such as a quotient. Its rank orders
 * a sum: dimensions, symbols, then the others as they were first met. */
typedef struct {
    Expr atom;
    uint64_t rank;
    int64_t factor;
} Term;

typedef struct {
    ODS_VEC(Term) terms;
    int64_t constant;
} Sum;

typedef struct {
    OdsContext *ctx;
    OdsMap ranks; /* of the atoms that are not variables */
    bool overflows;
} Simplifier;

static int64_t times(Simplifier *s, int64_t a, int64_t b)
{
    s->overflows |= __builtin_mul_overflow(a, b, &a);
    return a;
}

static int64_t plus(Simplifier *s, int64_t a, int64_t b)
{
    s->overflows |= __builtin_add_overflow(a, b, &a);
    return a;
}

static uint64_t rank_of(Simplifier *s, Expr atom)
{
    if (!atom->lhs)
        return (uint64_t)(atom->kind == ODS_AFFINE_SYMBOL) << 32 | (uint64_t)atom->value;
    void **rank = ods_map_slot(&s->ranks, atom);
    if (!*rank)
        *rank = (void *)(uintptr_t)s->ranks.count;
    return (UINT64_C(2) << 32) + (uintptr_t)*rank;
}

static void add_atom(Simplifier *s, Sum *sum, Expr atom, int64_t factor)
{
    if (!atom)
        s->overflows = true;
    else if (atom->kind == ODS_AFFINE_CONSTANT)
        sum->constant = plus(s, sum->constant, times(s, atom->value, factor));
    else
        ODS_PUSH(&sum->terms, (Term){atom, rank_of(s, atom), factor});
}

static void add_sum(Simplifier *s, Sum *sum, const Sum *other, int64_t factor)
{
    ODS_EACH(term, other->terms)
        add_atom(s, sum, term->atom, times(s, term->factor, factor));
    sum->constant = plus(s, sum->constant, times(s, other->constant, factor));
}

static int compare_terms(const void *left, const void *right)
{
    const Term *a = left, *b = right;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

/* Sorts the terms, merges those of one atom and drops those that cancel. */
static void merge_terms(Simplifier *s, Sum *sum)
{
    Term *terms = sum->terms.data;
    if (sum->terms.count > 1)
        qsort(terms, sum->terms.count, sizeof *terms, compare_terms);
    size_t kept = 0;
    for (size_t i = 0; i < sum->terms.count; i++) {
        Term term = terms[i];
        if (kept && terms[kept - 1].atom == term.atom)
            term.factor = plus(s, term.factor, terms[--kept].factor);
        if (term.factor)
            terms[kept++] = term;
    }
    sum->terms.count = kept;
}

/* The sum as an expression, divided by a positive number that divides each of its factors. */
static Expr rebuild(Simplifier *s, const Sum *sum, int64_t divisor)
{
    Expr expr = ods_affine_constant(s->ctx, 0);
    ODS_EACH(term, sum->terms) {
        Expr part = ods_affine_with_constant(ODS_AFFINE_MUL, term->atom, term->factor / divisor);
        expr = ods_affine_binary(ODS_AFFINE_ADD, expr, part);
    }
    return ods_affine_with_constant(ODS_AFFINE_ADD, expr, sum->constant / divisor);
}

/* Adds (dividend kind divisor) * factor, after cancelling what the two have in common. */
static void add_division(Simplifier *s, Sum *sum, OdsAffineKind kind, const Sum *dividend,
                         int64_t divisor, int64_t factor)
{
    int64_t common = (int64_t)ods_gcd((uint64_t)divisor, ods_magnitude(dividend->constant));
    ODS_EACH(term, dividend->terms)
        common = (int64_t)ods_gcd((uint64_t)common, ods_magnitude(term->factor));
    if (common == divisor) {
        if (kind == ODS_AFFINE_MOD)
            return;
        ODS_EACH(term, dividend->terms)
            add_atom(s, sum, term->atom, times(s, term->factor / divisor, factor));
        sum->constant = plus(s, sum->constant, times(s, dividend->constant / divisor, factor));
        return;
    }
    if (kind == ODS_AFFINE_MOD) {
        /* x mod c is x - (x floordiv c) * c. */
        add_sum(s, sum, dividend, factor);
        factor = times(s, factor, -divisor);
        kind = ODS_AFFINE_FLOOR_DIV;
    }
    Expr quotient = ods_affine_with_constant(kind, rebuild(s, dividend, common), divisor / common);
    add_atom(s, sum, quotient, factor);
}

static Sum flatten(Simplifier *s, Expr expr);

static void add_expr(Simplifier *s, Sum *sum, Expr expr, int64_t factor)
{
    if (!expr->lhs) {
        add_atom(s, sum, expr, factor);
        return;
    }
    if (expr->kind == ODS_AFFINE_ADD) {
        add_expr(s, sum, expr->lhs, factor);
        add_expr(s, sum, expr->rhs, factor);
        return;
    }
    Sum lhs = flatten(s, expr->lhs), rhs = flatten(s, expr->rhs);
    if (!rhs.terms.count && expr->kind == ODS_AFFINE_MUL)
        add_sum(s, sum, &lhs, times(s, factor, rhs.constant));
    else if (!rhs.terms.count && rhs.constant > 0)
        add_division(s, sum, expr->kind, &lhs, rhs.constant, factor);
    else
        add_atom(s, sum, ods_affine_binary(expr->kind, rebuild(s, &lhs, 1), rebuild(s, &rhs, 1)),
                 factor);
    free(lhs.terms.data);
    free(rhs.terms.data);
}

/* The caller frees the terms. */
static Sum flatten(Simplifier *s, Expr expr)
{
    Sum sum = {0};
    add_expr(s, &sum, expr, 1);
    merge_terms(s, &sum);
    return sum;
}

Expr ods_affine_simplify(Expr expr, unsigned num_dims, unsigned num_symbols)
{
    if (!expr || expr->num_dims > num_dims || expr->num_symbols > num_symbols)
        return NULL;
    if (!expr->lhs)
        return expr;
    Simplifier s = {.ctx = expr->ctx};
    Sum sum = flatten(&s, expr);
    Expr simple = rebuild(&s, &sum, 1);
    free(sum.terms.data);
    ods_map_free(&s.ranks);
    return simple && !s.overflows ? simple : expr;
}
