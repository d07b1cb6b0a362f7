#include "harness.h"

#include <stdlib.h>

#include "support/buffer.h"

typedef const OdsAffineExpr *Expr;

static const OdsAttr *map(const char *text)
{
    OdsBuffer whole = {0};
    ods_buffer_format(&whole, "affine_map<%s>", text);
    const OdsAttr *parsed = ods_attr_from_text(ctx, ods_buffer_view(&whole).data);
    ods_buffer_free(&whole);
    ck_assert_msg(parsed, "refused: %s", reported());
    return parsed;
}

#define assert_map(attr, text) ck_assert_str_eq(ods_attr_text(attr), "affine_map<" text ">")

static int64_t apply(OdsAffineKind kind, int64_t a, int64_t b)
{
    if (kind == ODS_AFFINE_ADD || kind == ODS_AFFINE_MUL)
        return kind == ODS_AFFINE_ADD ? a + b : a * b;
    int64_t rest = (a % b + b) % b;
    return kind == ODS_AFFINE_MOD ? rest : (a - rest) / b + (kind == ODS_AFFINE_CEIL_DIV && rest);
}

/* An expression of two dimensions and a symbol, and its value where those three are `at`. */
static Expr random_expr(int depth, const int64_t *at, int64_t *value)
{
    if (depth == 0 || random_below(6) == 0) {
        unsigned which = random_below(4);
        *value = which < 3 ? at[which] : (int64_t)random_below(13) - 6;
        return which < 2    ? ods_affine_dim(ctx, which)
               : which == 2 ? ods_affine_symbol(ctx, 0)
                            : ods_affine_constant(ctx, *value);
    }
    OdsAffineKind kind = random_below(3) ? ODS_AFFINE_ADD + random_below(5) : ODS_AFFINE_ADD;
    int64_t a,
        b = kind == ODS_AFFINE_MUL ? (int64_t)random_below(13) - 6 : 1 + (int64_t)random_below(6);
    Expr lhs = random_expr(depth - 1, at, &a);
    Expr rhs =
        kind == ODS_AFFINE_ADD ? random_expr(depth - 1, at, &b) : ods_affine_constant(ctx, b);
    *value = apply(kind, a, b);
    return ods_affine_binary(kind, lhs, rhs);
}

TEST(simplifying_keeps_the_value)
{
    for (int round = 0; round < 20000; round++) {
        int64_t at[3], value;
        Expr constants[3];
        for (size_t i = 0; i < 3; i++) {
            at[i] = (int64_t)random_below(41) - 20;
            constants[i] = ods_affine_constant(ctx, at[i]);
        }
        Expr expr = random_expr(5, at, &value), expected = ods_affine_constant(ctx, value);
        OdsAffineExprs dims = {constants, 2}, symbols = {constants + 2, 1};
        if (ods_affine_replace(expr, dims, symbols) != expected ||
            ods_affine_replace(ods_affine_simplify(expr, 2, 1), dims, symbols) != expected)
            ck_abort_msg("%s changed its value",
                         ods_attr_text(ods_affine_map(ctx, 2, 1, (OdsAffineExprs){&expr, 1})));
    }
}

static const OdsAttr *simplified(const char *text)
{
    const OdsAttr *parsed = map(text);
    unsigned dims = ods_map_num_dims(parsed), symbols = ods_map_num_symbols(parsed);
    Expr expr = ods_affine_simplify(ods_map_results(parsed).data[0], dims, symbols);
    return ods_affine_map(ctx, dims, symbols, (OdsAffineExprs){&expr, 1});
}

TEST(like_terms_are_gathered)
{
    assert_map(simplified("(i, j) -> (j + i * 2 - j + 3 + i)"), "(d0, d1) -> (d0 * 3 + 3)");
    assert_map(simplified("(i)[n] -> ((n + i) * 2 - n)"), "(d0)[s0] -> (d0 * 2 + s0)");
    assert_map(simplified("(i) -> ((i * 4 + 2) ceildiv 6)"), "(d0) -> ((d0 * 2 + 1) ceildiv 3)");
    assert_map(simplified("(i) -> (i mod 5 + (i floordiv 5) * 5)"), "(d0) -> (d0)");
    assert_map(simplified("(i) -> (i mod 5)"), "(d0) -> (d0 mod 5)");
    assert_map(simplified("(i) -> ((i + 2) * 9223372036854775807)"),
               "(d0) -> ((d0 + 2) * 9223372036854775807)");
}

TEST(expressions_know_their_variables)
{
    OdsAffineExprs results = ods_map_results(map("(i, j)[n] -> (j * n, n mod 2)"));
    Expr product = results.data[0], rest = results.data[1];
    ck_assert(ods_affine_uses_dim(product, 1) && !ods_affine_uses_dim(product, 0));
    ck_assert(!ods_affine_is_pure(product) && !ods_affine_is_symbolic(product));
    ck_assert(ods_affine_is_pure(rest) && ods_affine_is_symbolic(rest));
    ck_assert_ptr_null(ods_affine_map(ctx, 1, 1, results));
    ck_assert_ptr_null(ods_affine_map(ctx, 2, 0, results));
}

TEST(maps_are_classified)
{
    const OdsAttr *swap = map("(i, j) -> (j, i)"), *padded = map("(i, j) -> (0, i)");
    ck_assert(ods_map_is_identity(map("(i, j) -> (i, j)")) && !ods_map_is_identity(swap));
    ck_assert(ods_map_is_minor_identity(map("(i, j) -> (j)")) && !ods_map_is_minor_identity(swap));
    ck_assert(ods_map_is_permutation(swap) && !ods_map_is_permutation(map("(i, j) -> (i, i)")));
    ck_assert(ods_map_is_projected_permutation(padded, true));
    ck_assert(!ods_map_is_projected_permutation(padded, false));
    ck_assert(!ods_map_is_identity(NULL) && !ods_map_is_permutation(NULL));
}

TEST(maps_compose_and_invert)
{
    assert_map(ods_map_compose(map("(i, j)[n] -> (i * n + j)"), map("(k)[m] -> (k, m)")),
               "(d0)[s0, s1] -> (d0 * s0 + s1)");
    ck_assert_ptr_null(ods_map_compose(map("(i, j) -> (i)"), map("(k) -> (k)")));
    assert_map(ods_map_inverse_permutation(map("(i, j) -> (j, 7, i, j)")),
               "(d0, d1, d2, d3) -> (d2, d0)");
    ck_assert_ptr_null(ods_map_inverse_permutation(map("(i, j) -> (j)")));
}

TEST(the_deepest_expression_reads_back)
{
    Expr deepest = NULL, next = ods_affine_dim(ctx, 0);
    int depth = 0;
    for (; next; depth++) {
        deepest = next;
        next = ods_affine_binary(ODS_AFFINE_CEIL_DIV, deepest, ods_affine_constant(ctx, 2));
    }
    ck_assert_int_eq(depth, 4000);
    const OdsAttr *deep = ods_affine_map(ctx, 1, 0, (OdsAffineExprs){&deepest, 1});
    ck_assert_ptr_eq(ods_attr_from_text(ctx, ods_attr_text(deep)), deep);
}

static void assert_too_deep(const char *repeated)
{
    OdsBuffer text = {0};
    ods_buffer_text(&text, "affine_map<(i, j) -> (");
    for (int i = 0; i < 100000; i++)
        ods_buffer_text(&text, repeated);
    ck_assert_ptr_null(ods_attr_from_text(ctx, ods_buffer_view(&text).data));
    ods_buffer_free(&text);
    assert_contains(reported(), "limit of 4000");
}

TEST(deep_parentheses_are_refused)
{
    assert_too_deep("(");
}

TEST(long_sums_are_refused)
{
    assert_too_deep("i + j + ");
}

/* a.at [%i + 1, symbol(%n)] */
static bool parse_at(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr *subscripts;
    if (!ods_parse_affine_subscripts(p, "[", "]", &subscripts, &op->operands[0]))
        return false;
    op->operand_types[0] = ods_repeat_type(ods_index_type(ctx), op->operands[0].count);
    op->discardable = ods_dictionary_with(ctx, NULL, ods_str("map"), subscripts);
    return true;
}

static void print_at(OdsPrinter *p, OdsOp *op)
{
    ods_print(p, " [");
    ods_print_affine_subscripts(p, ods_op_attr(op, "map"), ods_op_operands(op));
    ods_print(p, "]");
}

static const OdsOpInfo at_info = {
    .name = "a.at",
    .num_operands = 1,
    .operands = &(const OdsValueSpec){.name = "indices", .arity = ODS_VARIADIC},
    .parse = parse_at,
    .print = print_at,
};

TEST(values_become_dimensions_and_symbols_once_each)
{
    static const OdsOpInfo *const ops[] = {&at_info};
    static const OdsDialectInfo dialect = {ODS_ABI_VERSION, "a", ops, .num_ops = 1};
    ods_context_add_dialect(ctx, &dialect);
    OdsOp *module = parse("%v:3 = \"t.source\"() : () -> (index, index, index)\n"
                          "a.at [symbol(%v#0) + %v#2 * 2, %v#1 - %v#0, symbol(%v#2), 5]");
    char *custom = ods_op_text(module, 0);
    char *generic = ods_op_text(module, ODS_PRINT_GENERIC | ODS_PRINT_LOCAL_SCOPE);
    assert_contains(custom, "a.at [%0#2 * 2 + symbol(%0#0), %0#1 - symbol(%0#0), %0#2, 5]");
    assert_contains(
        generic,
        "(%0#2, %0#1, %0#0) {map = affine_map<(d0, d1)[s0] -> (d0 * 2 + s0, d1 - s0, d0, 5)>}");
    free(custom);
    free(generic);
}
