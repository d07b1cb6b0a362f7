/* Parses affine expressions, maps and sets. Their variables are either declared in front of them or
 * are SSA values, which become dimensions and symbols as they are met. */
#include "ir/affine_exprs.h"
#include "text/parser.h"

typedef const OdsAffineExpr *Expr;

typedef struct {
    OdsValueName name;
    Expr variable;
} Binding;

enum { FEW_BINDINGS = 12 };

typedef struct {
    OdsParser *p;
    Binding few[FEW_BINDINGS]; /* the first ones, searched in turn */
    OdsSet more;
    size_t num_bindings;
    unsigned depth;
    /* The operands so far; NULL where variables are declared instead. */
    OdsValueNames *dims, *symbols;
    size_t num_old_dims, num_old_symbols; /* those that earlier expressions left */
} Scope;

static bool same_name(const OdsValueName *a, const OdsValueName *b)
{
    return a->number == b->number && ods_str_equal(a->name, b->name);
}

static bool binding_matches(const void *binding, const void *name)
{
    return same_name(&((const Binding *)binding)->name, name);
}

static uint64_t hash_name(const OdsValueName *name)
{
    return ods_hash_word(ods_hash_bytes(name->name.data, name->name.size), name->number);
}

static Expr look_up(const Scope *scope, const OdsValueName *name)
{
    for (size_t i = 0; i < ODS_MIN(scope->num_bindings, FEW_BINDINGS); i++)
        if (same_name(&scope->few[i].name, name))
            return scope->few[i].variable;
    if (!scope->more.count)
        return NULL;
    const Binding *binding = ods_set_find(&scope->more, hash_name(name), binding_matches, name);
    return binding ? binding->variable : NULL;
}

static Expr bind_name(Scope *scope, OdsValueName name, bool is_symbol, size_t position)
{
    OdsContext *ctx = scope->p->ctx;
    Binding binding = {name, is_symbol ? ods_affine_symbol(ctx, position)
                                       : ods_affine_dim(ctx, position)};
    if (scope->num_bindings < FEW_BINDINGS)
        scope->few[scope->num_bindings] = binding;
    else
        ods_set_add(&scope->more, hash_name(&name),
                    ods_arena_copy(&scope->p->scratch, &binding, sizeof binding));
    scope->num_bindings++;
    return binding.variable;
}

/* The functions that return an expression return NULL after reporting an error. */

static Expr parse_sum(Scope *scope);

static Expr combine(Scope *scope, OdsPlace place, OdsAffineKind kind, Expr lhs, Expr rhs)
{
    Expr expr = ods_affine_binary(kind, lhs, rhs);
    if (!expr && lhs && rhs)
        ods_parser_error(scope->p, place, "%s", ods_refusal(scope->p->ctx));
    return expr;
}

static Expr negated(Scope *scope, OdsPlace place, Expr expr)
{
    return combine(scope, place, ODS_AFFINE_MUL, expr, ods_affine_constant(scope->p->ctx, -1));
}

static Expr parse_declared_variable(Scope *scope)
{
    OdsParser *p = scope->p;
    OdsValueName name = {p->token.text, 0, ods_place(p)};
    if (!ods_accept_token(p, ODS_TOKEN_KEYWORD)) {
        ods_expected(p, "an affine expression");
        return NULL;
    }
    Expr variable = look_up(scope, &name);
    if (!variable)
        ods_parser_error(p, name.place, "'%.*s' is not declared as a dimension or a symbol",
                         ODS_FMT(name.name));
    return variable;
}

/* %value or symbol(%value). As in MLIR, a value stays what it first was. */
static Expr parse_value_variable(Scope *scope)
{
    OdsParser *p = scope->p;
    bool is_symbol = ods_accept(p, "symbol");
    if (!is_symbol && !ods_at_token(p, ODS_TOKEN_VALUE)) {
        ods_expected(p, "an affine expression of values, such as %i + symbol(%n)");
        return NULL;
    }
    OdsValueNames parsed = {0};
    if ((is_symbol && !ods_expect_char(p, '(')) || !ods_parse_operand(p, &parsed) ||
        (is_symbol && !ods_expect_char(p, ')')))
        return NULL;
    OdsValueName name = parsed.data[0];
    Expr variable = look_up(scope, &name);
    if (variable)
        return variable;

    OdsValueNames *operands = is_symbol ? scope->symbols : scope->dims;
    for (size_t i = 0; i < (is_symbol ? scope->num_old_symbols : scope->num_old_dims); i++)
        if (same_name(&operands->data[i], &name))
            return bind_name(scope, name, is_symbol, i);
    ODS_APPEND(p, operands, name);
    return bind_name(scope, name, is_symbol, operands->count - 1);
}

/* The least constant can be written only with its sign. */
static Expr parse_constant(OdsParser *p, bool negative)
{
    uint64_t value;
    if (!ods_integer_token_value(p->token.text, &value) || value > (uint64_t)INT64_MAX + negative) {
        ods_parser_error(p, ods_place(p), "an affine constant must fit in 64 signed bits");
        return NULL;
    }
    ods_advance(p);
    return ods_affine_constant(p->ctx, (int64_t)(negative ? -value : value));
}

static Expr parse_parenthesized(Scope *scope)
{
    OdsParser *p = scope->p;
    if (scope->depth == ODS_MAX_AFFINE_DEPTH) {
        ods_parser_error(p, ods_place(p),
                         "an affine expression is deeper than the limit of %d levels",
                         ODS_MAX_AFFINE_DEPTH);
        return NULL;
    }
    ods_advance(p);
    scope->depth++;
    Expr expr = parse_sum(scope);
    scope->depth--;
    return expr && ods_expect_char(p, ')') ? expr : NULL;
}

/* factor: '-'* (integer | variable | '(' sum ')') */
static Expr parse_factor(Scope *scope)
{
    OdsParser *p = scope->p;
    OdsPlace place = ods_place(p);
    size_t signs = 0;
    while (ods_accept_token(p, '-'))
        signs++;
    Expr expr;
    if (ods_at_token(p, ODS_TOKEN_INTEGER)) {
        expr = parse_constant(p, signs > 0);
        signs -= signs > 0;
    } else if (ods_at_token(p, '(')) {
        expr = parse_parenthesized(scope);
    } else {
        expr = scope->dims ? parse_value_variable(scope) : parse_declared_variable(scope);
    }
    for (; signs && expr; signs--)
        expr = negated(scope, place, expr);
    return expr;
}

static OdsAffineKind accept_product_operator(OdsParser *p)
{
    if (ods_accept_token(p, '*'))
        return ODS_AFFINE_MUL;
    if (!ods_at_token(p, ODS_TOKEN_KEYWORD))
        return ODS_AFFINE_NULL;
    if (ods_accept(p, "floordiv"))
        return ODS_AFFINE_FLOOR_DIV;
    if (ods_accept(p, "ceildiv"))
        return ODS_AFFINE_CEIL_DIV;
    return ods_accept(p, "mod") ? ODS_AFFINE_MOD : ODS_AFFINE_NULL;
}

/* product: factor (('*' | 'floordiv' | 'ceildiv' | 'mod') factor)* */
static Expr parse_product(Scope *scope)
{
    OdsParser *p = scope->p;
    Expr lhs = parse_factor(scope);
    while (lhs) {
        OdsPlace place = ods_place(p);
        OdsAffineKind kind = accept_product_operator(p);
        if (kind == ODS_AFFINE_NULL)
            break;
        Expr rhs = parse_factor(scope);
        if (rhs && !rhs->is_symbolic && (kind != ODS_AFFINE_MUL || !lhs->is_symbolic)) {
            ods_parser_error(p, place, "this is not affine: %s",
                             kind == ODS_AFFINE_MUL ? "both factors use a dimension"
                                                    : "the divisor uses a dimension");
            return NULL;
        }
        lhs = combine(scope, place, kind, lhs, rhs);
    }
    return lhs;
}

/* sum: product (('+' | '-') product)* */
static Expr parse_sum(Scope *scope)
{
    OdsParser *p = scope->p;
    Expr lhs = parse_product(scope);
    while (lhs && (ods_at_token(p, '+') || ods_at_token(p, '-'))) {
        OdsPlace place = ods_place(p);
        bool subtracts = ods_at_token(p, '-');
        ods_advance(p);
        Expr rhs = parse_product(scope);
        lhs = combine(scope, place, ODS_AFFINE_ADD, lhs,
                      subtracts ? negated(scope, place, rhs) : rhs);
    }
    return lhs;
}

static bool parse_sums(Scope *scope, const char *open, const char *close, OdsAffineExprs *sums)
{
    OdsParser *p = scope->p;
    if (!ods_expect(p, open))
        return false;
    if (ods_accept(p, close))
        return true;
    do {
        Expr sum = parse_sum(scope);
        if (!sum)
            return false;
        ODS_APPEND(p, sums, sum);
    } while (ods_accept_token(p, ','));
    return ods_expect(p, close);
}

/* What follows the opening bracket. */
static bool parse_names(Scope *scope, bool are_symbols, unsigned *count)
{
    OdsParser *p = scope->p;
    char close = are_symbols ? ']' : ')';
    if (ods_accept_token(p, close))
        return true;
    do {
        OdsValueName name = {p->token.text, 0, ods_place(p)};
        if (!ods_accept_token(p, ODS_TOKEN_KEYWORD))
            return ods_expected(p,
                                are_symbols ? "the name of a symbol" : "the name of a dimension");
        if (look_up(scope, &name))
            return ods_parser_error(p, name.place, "'%.*s' is declared twice", ODS_FMT(name.name));
        bind_name(scope, name, are_symbols, (*count)++);
    } while (ods_accept_token(p, ','));
    return ods_expect_char(p, close);
}

/* (d0, d1)[s0] */
static bool parse_declarations(Scope *scope, unsigned *num_dims, unsigned *num_symbols)
{
    return ods_expect_char(scope->p, '(') && parse_names(scope, false, num_dims) &&
           (!ods_accept_token(scope->p, '[') || parse_names(scope, true, num_symbols));
}

bool ods_parse_affine_map(OdsParser *p, const OdsAttr **map)
{
    Scope scope = {.p = p};
    unsigned num_dims = 0, num_symbols = 0;
    OdsAffineExprs results = {0};
    bool ok = parse_declarations(&scope, &num_dims, &num_symbols) && ods_expect(p, "->") &&
              parse_sums(&scope, "(", ")", &results);
    ods_set_free(&scope.more);
    if (ok)
        *map = ods_affine_map(p->ctx, num_dims, num_symbols, results);
    return ok;
}

/* sum ('>=' | '<=' | '==') sum, as what is then compared with zero. */
static Expr parse_constraint(Scope *scope, bool *is_equality)
{
    OdsParser *p = scope->p;
    Expr lhs = parse_sum(scope);
    if (!lhs)
        return NULL;
    OdsPlace place = ods_place(p);
    int relation = p->token.kind;
    if ((relation != '>' && relation != '<' && relation != '=') || !ods_accept_token(p, relation) ||
        !ods_accept_token(p, '=')) {
        ods_parser_error(p, place, "expected '>=', '<=' or '==' in an affine constraint");
        return NULL;
    }
    Expr rhs = parse_sum(scope);
    if (!rhs)
        return NULL;
    *is_equality = relation == '=';
    Expr greater = relation == '<' ? rhs : lhs, lesser = relation == '<' ? lhs : rhs;
    return combine(scope, place, ODS_AFFINE_ADD, greater, negated(scope, place, lesser));
}

static bool parse_constraints(Scope *scope, OdsAffineExprs *constraints, OdsBools *equalities)
{
    OdsParser *p = scope->p;
    if (!ods_expect_char(p, '('))
        return false;
    if (ods_accept_token(p, ')'))
        return true;
    do {
        bool is_equality = false;
        Expr constraint = parse_constraint(scope, &is_equality);
        if (!constraint)
            return false;
        ODS_APPEND(p, constraints, constraint);
        ODS_APPEND(p, equalities, is_equality);
    } while (ods_accept_token(p, ','));
    return ods_expect_char(p, ')');
}

bool ods_parse_integer_set(OdsParser *p, const OdsAttr **set)
{
    Scope scope = {.p = p};
    unsigned num_dims = 0, num_symbols = 0;
    OdsAffineExprs constraints = {0};
    OdsBools equalities = {0};
    bool ok = parse_declarations(&scope, &num_dims, &num_symbols) && ods_expect_char(p, ':') &&
              parse_constraints(&scope, &constraints, &equalities);
    ods_set_free(&scope.more);
    if (ok)
        *set = ods_integer_set(p->ctx, num_dims, num_symbols, constraints, equalities);
    return ok;
}

bool ods_parse_affine_subscripts(OdsParser *p, const char *open, const char *close,
                                 const OdsAttr **map, OdsValueNames *operands)
{
    OdsValueNames dims = {0}, symbols = {0};
    Scope scope = {.p = p, .dims = &dims, .symbols = &symbols};
    OdsAffineExprs results = {0};
    bool ok = parse_sums(&scope, open, close, &results);
    ods_set_free(&scope.more);
    if (!ok)
        return false;
    *map = ods_affine_map(p->ctx, dims.count, symbols.count, results);
    ODS_EACH(dim, dims)
        ODS_APPEND(p, operands, *dim);
    ODS_EACH(symbol, symbols)
        ODS_APPEND(p, operands, *symbol);
    return true;
}

bool ods_parse_affine_expr(OdsParser *p, OdsValueNames *dims, OdsValueNames *symbols, Expr *expr)
{
    Scope scope = {.p = p,
                   .dims = dims,
                   .symbols = symbols,
                   .num_old_dims = dims->count,
                   .num_old_symbols = symbols->count};
    *expr = parse_sum(&scope);
    ods_set_free(&scope.more);
    return *expr != NULL;
}
