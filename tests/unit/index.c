/* Index expressions, and the scopes of an OdsCreate. */
#include "ods/index.h"

#include <stdlib.h>

#include "folded.h"
#include "ods/builders.h"
#include "ods/dialects.h"

static OdsOp *module;
static OdsBuilder b;

enum { N, M, BYTE, REAL, MEMREF, TENSOR, UNRANKED };

/* In a function whose body starts with `ops`. */
static OdsCreate *begin_after(const char *ops)
{
    char text[1024];
    ck_assert(ods_add_shipped_dialects(ctx));
    snprintf(text, sizeof text,
             "func.func @f(%%n: index, %%m: index, %%byte: ui8, %%real: f32, %%a: memref<?xi64>,"
             "%%t: tensor<?xi32>, %%u: tensor<*xf32>) { %s return }",
             ops);
    module = parse(text);
    b = builder_in_function(module);
    return ods_create_begin(&b, NULL);
}

static OdsValue *argument(size_t index)
{
    return ods_block_argument(builder_in_function(module).block, index);
}

static const OdsIndex *of_argument(OdsCreate *c, size_t index)
{
    return ods_index_of_value(c, argument(index));
}

/* Ends c. The function must hold the parts, in this order. */
#define assert_built(c, ...) assert_parts(c, (const char *[]){__VA_ARGS__, NULL})

static void assert_parts(OdsCreate *c, const char *const *parts)
{
    ck_assert_msg(ods_create_end(c) && ods_verify(module), "%s", reported());
    char *text = ods_op_text(module, ODS_PRINT_LOCAL_SCOPE);
    for (const char *rest = text; *parts; rest = strstr(rest, *parts) + 1, parts++)
        assert_contains(rest, *parts);
    free(text);
}

TEST(like_terms_gather)
{
    OdsCreate *c = begin_after("");
    const OdsIndex *n = of_argument(c, N), *m = of_argument(c, M), *four = ods_index(c, 4);
    const OdsIndex *tiled = ods_index_plus(c, ods_index_times(c, n, 4), 3);
    ck_assert(ods_index_is(ods_index_sub(c, n, n), 0));
    ck_assert(ods_index_is_same(ods_index_sub(c, ods_index_add(c, m, n), m), n));
    ck_assert(ods_index_is_same(ods_index_floor_div(c, tiled, four), n));
    ck_assert(ods_index_is(ods_index_mod(c, tiled, four), 3));
    ck_assert(ods_index_is(ods_index_lt(c, n, ods_index_plus(c, n, 1)), true));
    ck_assert(ods_index_is_same(
        ods_index_clamp(c, n, ods_index_plus(c, n, -1), ods_index_plus(c, n, 2)), n));
    ck_assert(ods_index_is_same(ods_index_product(c, ODS_INDEXES(n, four, m)),
                                ods_index_mul(c, ods_index_times(c, m, 4), n)));
    ck_assert(ods_index_is(
        ods_index_ge(c, ods_index_of_axis(c, argument(MEMREF), -1), ods_index(c, 0)), true));
    ck_assert(!ods_index_is_same(n, m));
    ck_assert(ods_ints_equal(ods_index_extents(c, ODS_INDEXES(four, n)), ODS_INTS(4, ODS_DYNAMIC)));
    assert_built(c, "{\n    return");
}

TEST(kinds_follow_the_rules_of_affine)
{
    OdsCreate *c = begin_after("");
    const OdsIndex *n = of_argument(c, N), *i = ods_krnl_loop(c, ods_up_to(c, n));
    const OdsIndex *j = ods_scf_loop(c, ods_up_to(c, i));
    ck_assert_int_eq(ods_index_kind(NULL), ODS_INDEX_INVALID);
    ck_assert_int_eq(ods_index_kind(ods_index(c, 1)), ODS_INDEX_LITERAL);
    ck_assert_int_eq(ods_index_kind(n), ODS_INDEX_SYMBOL);
    ck_assert_int_eq(ods_index_kind(ods_index_mul(c, n, n)), ODS_INDEX_SYMBOL);
    ck_assert_int_eq(ods_index_kind(i), ODS_INDEX_DIM);
    ck_assert_int_eq(ods_index_kind(ods_index_add(c, i, n)), ODS_INDEX_AFFINE);
    ck_assert_int_eq(ods_index_kind(ods_index_mul(c, i, n)), ODS_INDEX_NON_AFFINE);
    ck_assert_int_eq(ods_index_kind(j), ODS_INDEX_NON_AFFINE);

    OdsValues operands;
    ck_assert_str_eq(
        ods_attr_text(ods_index_map(c, ODS_INDEXES(ods_index_sub(c, n, i), i), &operands)),
        "affine_map<(d0)[s0] -> (-d0 + s0, d0)>");
    ck_assert_ptr_eq(operands.data[1], argument(N));
    ck_assert_ptr_null(ods_index_map(c, ODS_INDEXES(j), &operands));
    ods_end(c);
    ods_end(c);
    assert_built(c, "krnl.iterate", "scf.for");
}

TEST(bounds_take_min_and_max_apart)
{
    OdsCreate *c = begin_after("");
    const OdsIndex *n = of_argument(c, N), *i = ods_affine_loop(c, ods_up_to(c, n));
    const OdsIndex *end = ods_index_min(c, ods_index_plus(c, i, 8), n);
    OdsValues operands;
    ck_assert_str_eq(ods_attr_text(ods_index_upper_bound(c, ods_index_sub(c, end, i), &operands)),
                     "affine_map<(d0)[s0] -> (-d0 + s0, 8)>");
    ck_assert_int_eq(
        ods_map_results(ods_index_lower_bound(c, ods_index_times(c, end, -1), &operands)).count, 2);
    ck_assert_ptr_null(ods_index_lower_bound(c, end, &operands));
    ods_end(c);
    ck_assert(ods_create_end(c));
}

TEST(values_are_built_once_and_outside_the_loops_they_can_leave)
{
    OdsCreate *c = begin_after("");
    const OdsIndex *n = of_argument(c, N), *i = ods_affine_loop(c, ods_up_to(c, n));
    const OdsIndex *area = ods_index_mul(c, n, ods_index_of_axis(c, argument(MEMREF), 0));
    ods_scf_if(c, ods_index_value(c, ods_index_gt(c, n, ods_index(c, 0))));
    OdsValue *inside = ods_index_value(c, area);
    ods_index_values(c, ODS_INDEXES(ods_index_add(c, i, area), ods_index_floor_div(c, area, n)));
    ods_else(c);
    ods_index_value(c, ods_index_floor_div(c, area, n));
    ods_end(c);
    ods_end(c);
    ck_assert_ptr_eq(ods_index_value(c, area), inside);
    assert_built(c, "memref.dim", "arith.muli", "affine.for", "affine.apply", "scf.if",
                 "arith.floordivsi", "else", "arith.floordivsi");
}

TEST(a_value_is_built_again_where_the_old_one_does_not_dominate)
{
    OdsCreate *c = begin_after("\"t.first\"() : () -> ()");
    const OdsIndex *x = ods_index_plus(c, of_argument(c, N), 1);
    OdsValue *late = ods_index_value(c, x);
    ods_insert_at_start(&b, b.block);
    ck_assert_ptr_ne(ods_index_value(c, x), late);
    assert_built(c, "affine.apply", "t.first", "affine.apply");
}

TEST(an_expression_ends_with_its_scope)
{
    OdsCreate *c =
        begin_after("\"t.region\"() ({ ^entry(%i: index): \"t.end\"() : () -> () }) : () -> ()");
    OdsBuilder outside = b;
    ods_insert_at_start(&b, ods_region_entry(ods_op_region(ods_block_first_op(b.block), 0)));
    ods_scope(c);
    const OdsIndex *n = of_argument(c, N),
                   *i = ods_index_of_value(c, ods_block_argument(b.block, 0));
    const OdsIndex *sum = ods_index_add(c, i, n);
    ods_end(c);
    b = outside;
    ck_assert_ptr_nonnull(ods_index_value(c, n));
    ck_assert_ptr_null(ods_index_value(c, sum));
    ck_assert(!ods_create_end(c));
    assert_contains(reported(), "used after the end of its scope");
}

TEST(regions_must_pair_up)
{
    OdsCreate *c = begin_after("");
    ods_scope(c);
    ck_assert(!ods_create_end(c));
    c = ods_create_begin(&b, NULL);
    ods_else(c);
    ods_end(c);
    ck_assert(!ods_create_end(c));
    assert_contains(reported(), "but 1 had none\nods_else needs the first branch of a conditional "
                                "to be open\nods_end needs an open region");
}

TEST(memrefs_and_tensors_are_read_with_their_own_ops)
{
    OdsCreate *c = begin_after("");
    for (size_t i = MEMREF; i <= TENSOR; i++)
        ods_index_value(c, ods_index_mul(c, ods_index_of_element(c, argument(i), 2),
                                         ods_index_of_length(c, argument(i))));
    ods_index_value(c, of_argument(c, BYTE));
    assert_built(c, "krnl.load", "memref.dim", "tensor.extract", "shape.dim", "arith.index_castui");
}

TEST(constants_are_seen_through_casts)
{
    OdsCreate *c =
        begin_after("%0 = onnx.Constant dense<[3, -4]> : tensor<2xi64>\n"
                    "%1 = builtin.unrealized_conversion_cast %0 : tensor<2xi64> to memref<2xi64>\n"
                    "%2 = \"krnl.global\"() {name = \"g\", shape = [2], value = dense<[3, -4]> : "
                    "tensor<2xi32>} : () -> memref<2xi32>\n"
                    "%3 = onnx.Constant {value_ints = [3, -4]} : tensor<2xi64>\n"
                    "%4 = arith.constant dense<[3, -4]> : tensor<2xindex>\n");
    for (OdsOp *op = ods_block_first_op(b.block); op != b.before; op = ods_op_next(op))
        ck_assert(ods_ints_equal(
            ods_index_extents(c, ods_index_of_elements(c, ods_op_result(op, 0))), ODS_INTS(3, -4)));
    const OdsAttr *array = ods_attr_from_text(ctx, "[7]");
    ck_assert(ods_index_is(ods_index_of_attr(c, array, 0, 1), 7));
    ck_assert(ods_index_is(ods_index_of_attr(c, array, 1, 1), 1));
    ck_assert(ods_index_is(ods_index_of_attr(c, NULL, 0, 2), 2));
    OdsIndexes pair = ods_index_of_ints(c, ODS_INTS(5, 6)), twice = ods_indexes_join(c, pair, pair);
    ck_assert(ods_ints_equal(ods_index_extents(c, twice), ODS_INTS(5, 6, 5, 6)));
    OdsIndexes middle = ods_indexes_between(twice, 1, 3);
    ck_assert(ods_ints_equal(ods_index_extents(c, middle), ODS_INTS(6, 5)));
    ck_assert_uint_eq(ods_indexes_between(twice, 3, 5).count, 0);
    assert_built(c, "tensor<2xindex>\n    return");
}

TEST(a_constant_has_the_sign_that_its_cast_gives_it)
{
    OdsCreate *c = begin_after("%0 = arith.constant -56 : i8\n"
                               "%1 = builtin.unrealized_conversion_cast %0 : i8 to ui8\n"
                               "%2 = builtin.unrealized_conversion_cast %1 : ui8 to i8\n"
                               "%3 = arith.index_cast %2 : i8 to index\n");
    OdsOp *op = ods_block_first_op(b.block);
    ODS_EACH(wanted, ODS_INTS(-56, 200, -56, -56)) {
        ck_assert_int_eq(ods_index_extent(ods_index_of_value(c, ods_op_result(op, 0))), *wanted);
        op = ods_op_next(op);
    }
    ck_assert(ods_create_end(c));
}

TEST(analysis_builds_nothing_and_tells_unknowns_apart)
{
    ods_create_end(begin_after(""));
    OdsCreate *c = ods_create_begin(NULL, b.loc);
    const OdsIndex *size = ods_index_of_shape(c, argument(TENSOR)).data[0];
    const OdsIndex *element = ods_index_of_element(c, argument(TENSOR), 1);
    ck_assert_int_eq(ods_index_kind(size), ODS_INDEX_UNKNOWN);
    ck_assert(ods_index_is_same(size, ods_index_of_length(c, argument(TENSOR))));
    ck_assert(
        ods_index_is(ods_index_sub(c, element, ods_index_of_element(c, argument(TENSOR), 1)), 0));
    ck_assert(!ods_index_is_same(element, ods_index_of_element(c, argument(TENSOR), 0)));
    ck_assert(!ods_index_is_same(ods_index_unknown(c), ods_index_unknown(c)));
    ck_assert(ods_create_is_analysis(c) && !ods_create_has_failed(c));
    ck_assert_ptr_null(ods_index_value(c, size));
    ck_assert(!ods_create_end(c));
    assert_contains(reported(), "cannot build an op in analysis mode");
    ck_assert_ptr_eq(ods_block_first_op(b.block), b.before);
}

TEST(floats_fold_or_become_arith)
{
    OdsCreate *c = begin_after("");
    const OdsType *f32 = ods_float_type(ctx, ODS_F32);
    const OdsIndex *two = ods_index_float(c, f32, 2), *real = of_argument(c, REAL);
    const OdsIndex *half = ods_index_div(c, ods_index_to_float(c, ods_index(c, -7), f32), two);
    ck_assert(ods_index_is(ods_index_floor(c, half), -4) &&
              ods_index_is(ods_index_ceil(c, half), -3));
    ck_assert(ods_index_is_same(ods_index_max(c, half, two), two));
    ck_assert(!ods_index_is_literal(ods_index_eq(c, real, real), NULL));
    const OdsIndex *scaled = ods_index_mul(c, ods_index_to_float(c, of_argument(c, N), f32), real);
    ods_index_values(c, ODS_INDEXES(ods_index_floor(c, scaled), ods_index_ne(c, real, two),
                                    ods_index_lt(c, half, two)));
    assert_built(c, "arith.sitofp", "arith.mulf", "math.floor", "arith.fptosi", "arith.cmpf une",
                 "arith.constant true");
}

#define assert_refused(expression, message)                                                        \
    do {                                                                                           \
        ck_assert_ptr_null(expression);                                                            \
        assert_contains(reported(), message);                                                      \
    } while (0)

TEST(misuse_is_reported_once)
{
    OdsCreate *c = begin_after("");
    const OdsIndex *n = of_argument(c, N), *least = ods_index(c, INT64_MIN),
                   *minus_one = ods_index(c, -1);
    ck_assert(ods_index_is(ods_index_mod(c, least, minus_one), 0));
    ck_assert(ods_index_is(ods_index_sub(c, minus_one, least), INT64_MAX));
    ck_assert(ods_index_is(ods_index_ge(c, n, least), true));
    ck_assert_ptr_null(
        ods_index_value(c, ods_index_plus(c, ods_index_floor_div(c, least, minus_one), 1)));
    ck_assert_str_eq(reported(), "an index expression overflows 64 bits\n");
    ck_assert_ptr_null(ods_index_times(c, ods_index_times(c, n, INT64_MAX), 2));
    assert_refused(ods_index_mod(c, n, ods_index(c, 0)), "divides by zero");
    assert_refused(ods_index_add(c, n, of_argument(c, REAL)),
                   "cannot add index expressions of types 'index' and 'f32'");
    assert_refused(ods_index_div(c, n, n), "ods_index_div needs a float");
    assert_refused(ods_index_select(c, n, n, n), "a truth is needed");
    assert_refused(ods_index_value(c, ods_index_unknown(c)), "cannot build an unknown");
    assert_refused(of_argument(c, MEMREF), "of a value of type 'memref<?xi64>'");
    assert_refused(ods_index_of_axis(c, argument(UNRANKED), 0), "known rank");
    assert_refused(ods_index_of_axis(c, argument(TENSOR), 1), "has no axis 1");
    assert_refused(ods_index_of_element(c, argument(TENSOR), -1), "has no element -1");
    ck_assert_int_eq(ods_index_of_elements(c, argument(TENSOR)).count, 0);
    assert_contains(reported(), "needs a static length");
    ck_assert(!ods_create_end(c));
}

TEST(a_long_chain_needs_no_deep_stack)
{
    enum { LENGTH = 30000 };
    OdsCreate *c = begin_after("");
    const OdsIndex *x = of_argument(c, N), *m = of_argument(c, M), *sum = x;
    for (int i = 0; i < LENGTH; i++) {
        x = ods_index_mul(c, x, m);
        sum = ods_index_add(c, sum, x);
    }
    ck_assert_ptr_nonnull(ods_index_value(c, sum));
    ck_assert(ods_create_end(c));
    size_t products = 0;
    ODS_EACH_OP(op, b.block)
        products += ods_op_is_named(op, "arith.muli");
    ck_assert_int_eq(products, LENGTH);
}
