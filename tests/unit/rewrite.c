#include "harness.h"

#include <stdlib.h>

static void assert_prints(OdsOp *module, const char *part)
{
    ck_assert_msg(ods_verify(module), "%s", reported());
    char *text = ods_op_text(module, 0);
    assert_contains(text, part);
    free(text);
}

static OdsOp *remake(OdsRewriter *rw, OdsOp *op, OdsValues operands, OdsTypes results)
{
    OdsOpState state = {ods_str(ods_pattern_data(rw)), ods_op_loc(op), operands,
                        .results = results};
    return ods_insert(ods_rewriter_builder(rw), ods_op_create(&state));
}

/* To the name in the pattern's data. */
static bool rename_op(OdsRewriter *rw, OdsOp *op)
{
    OdsOp *renamed = remake(rw, op, ods_op_operands(op), ods_types_of(ods_op_results(op)));
    return ods_replace_op(rw, op, ods_op_results(renamed));
}

static bool decline(OdsRewriter *rw, OdsOp *op)
{
    return ods_no_match(rw, ods_op_has_uses(op) ? "it is in use" : "it is idle");
}

static bool forget_results(OdsRewriter *rw, OdsOp *op)
{
    return ods_replace_op(rw, op, (OdsValues){0});
}

static bool rewrite_with(OdsOp *module, const OdsPattern *array, size_t count)
{
    OdsPatternSet *patterns = ods_patterns_create();
    ods_add_patterns(patterns, array, count);
    bool ok = ods_rewrite_greedily(module, patterns);
    ods_patterns_destroy(patterns);
    return ok;
}

static const char two_ops[] = "%v = \"old.a\"() : () -> i8\n\"old.b\"(%v) : (i8) -> ()";

TEST(the_best_pattern_goes_first_and_new_ops_are_rewritten_too)
{
    static const OdsPattern patterns[] = {
        {.root_name = "old.a", .rewrite = rename_op, .data = "t.worse"},
        {.root_name = "old.a", .rewrite = rename_op, .data = "t.better", .benefit = 1},
        {.rewrite = decline, .benefit = 2},
        {.root_name = "t.better", .rewrite = rename_op, .data = "t.best"},
    };
    OdsOp *module = parse(two_ops);
    ck_assert(rewrite_with(module, patterns, ODS_COUNT(patterns)));
    assert_prints(module, "%0 = \"t.best\"() : () -> i8\n  \"old.b\"(%0)");
}

static bool erase_then_build(OdsRewriter *rw, OdsOp *op)
{
    OdsOpState state = {.name = ods_str("t.heir"), .loc = ods_op_loc(op)};
    ods_op_erase(op);
    return ods_insert(ods_rewriter_builder(rw), ods_op_create(&state));
}

TEST(the_builder_keeps_its_place_when_the_root_is_erased)
{
    OdsOp *module = parse("\"t.a\"() : () -> ()\n\"old.b\"() : () -> ()\n\"t.c\"() : () -> ()");
    ck_assert(
        rewrite_with(module, &(OdsPattern){.root_name = "old.b", .rewrite = erase_then_build}, 1));
    assert_prints(module, "\"t.a\"() : () -> ()\n  \"t.heir\"() : () -> ()\n  \"t.c\"()");
}

TEST(a_pattern_that_never_settles_is_named)
{
    OdsPattern spin = {.name = "spin", .root_name = "old.a", .rewrite = rename_op, .data = "old.a"};
    ck_assert(!rewrite_with(parse(two_ops), &spin, 1));
    assert_contains(reported(), "after the limit of 100");
    assert_contains(reported(), "'spin' still applies to 'old.a'");
}

TEST(a_missing_replacement_fails_the_driver)
{
    OdsPattern careless = {.root_name = "old.a", .rewrite = forget_results};
    ck_assert(!rewrite_with(parse(two_ops), &careless, 1));
    assert_contains(reported(), "'old.a' op was not given a replacement");
}

TEST(a_trace_gives_the_reason)
{
    char *trace;
    size_t size;
    FILE *stream = open_memstream(&trace, &size);
    ods_trace_rewrites(ctx, ODS_TRACE_GREEDY, stream);
    ck_assert(rewrite_with(parse(two_ops), &(OdsPattern){.name = "shy", .rewrite = decline}, 1));
    fclose(stream);
    assert_contains(trace, "'old.a' at loc(\"test.mlir\":1:6): shy: no match: it is in use");
    free(trace);
}

static const OdsType *widen(OdsRewriter *rw, const OdsType *type)
{
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return NULL;
    return ods_type_is_integer(type, 8) ? ods_conversion_data(rw) : type;
}

static bool convert_op(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    OdsTypes results;
    if (!ods_convert_types(rw, ods_types_of(ods_op_results(op)), &results))
        return ods_no_match(rw, "a result has no new type");
    return ods_replace_op(rw, op, ods_op_results(remake(rw, op, adaptor->operands, results)));
}

static bool convert_arguments(OdsRewriter *rw, OdsOp *op)
{
    return ods_convert_block_signature(rw, ods_region_entry(ods_op_region(op, 0)));
}

static bool convert(OdsOp *module, OdsTarget target, bool is_full)
{
    static const OdsPattern patterns[] = {
        {.root_name = "old.a", .convert = convert_op, .data = "new.a"},
        {.root_name = "old.b", .convert = convert_op, .data = "new.b"},
        {.root_name = "t.holder", .rewrite = convert_arguments},
    };
    OdsConversion conversion = {.target = target,
                                .is_full = is_full,
                                .patterns = ods_patterns_create(),
                                .convert_type = widen,
                                .data = (void *)ods_integer_type(ctx, 32)};
    ODS_ADD_PATTERNS(conversion.patterns, patterns);
    bool ok = ods_convert(module, &conversion);
    ods_patterns_destroy(conversion.patterns);
    return ok;
}

static const OdsTargetRule new_is_legal = {.name = "new", .legality = ODS_LEGAL};
static const OdsTargetRule old_b_stays = {.name = "old.b", .legality = ODS_LEGAL};

TEST(a_whole_conversion_leaves_no_cast_even_where_a_use_comes_first)
{
    OdsOp *module = parse("\"old.b\"(%v) : (i8) -> ()\n%v = \"old.a\"() : () -> i8");
    ck_assert(convert(module, ODS_TARGET(new_is_legal), true));
    assert_prints(module, "{\n  \"new.b\"(%0) : (i32) -> ()\n  %0 = \"new.a\"() : () -> i32\n}");
}

TEST(a_cast_joins_new_and_old_in_a_partial_conversion_alone)
{
    OdsOp *module = parse(two_ops);
    ck_assert(convert(module, ODS_TARGET(new_is_legal, old_b_stays), false));
    assert_prints(module, "unrealized_conversion_cast %0 : i32 to i8");
    ck_assert(!convert(parse(two_ops), ODS_TARGET(new_is_legal, old_b_stays), true));
    assert_contains(reported(), "left to be converted from (i32) to (i8)");
}

TEST(block_arguments_change_type_under_a_dynamic_rule)
{
    OdsOp *module = parse("\"t.holder\"() ({ ^b(%x: i8): \"old.b\"(%x) : (i8) -> () }) : () -> ()");
    OdsTargetRule by_types = {.name = "t.holder", .is_legal = ods_has_converted_types};
    ck_assert(convert(module, ODS_TARGET(new_is_legal, by_types), true));
    assert_prints(module, "(%arg0: i32):\n    \"new.b\"(%arg0)");
}

TEST(an_illegal_op_that_stays_is_named_with_the_reason)
{
    OdsTarget target = ODS_TARGET(new_is_legal, {.name = "old", .legality = ODS_ILLEGAL});
    ck_assert(convert(parse("\"t.unnamed\"() : () -> ()"), target, false));
    ck_assert(!convert(parse("\"t.unnamed\"() : () -> ()"), target, true));
    assert_contains(reported(), "'t.unnamed' op could not be converted: no pattern");
    ck_assert(!convert(parse("%f = \"old.a\"() : () -> f32"), target, false));
    assert_contains(reported(), "'old.a' op could not be converted: a result has no new type");
    ck_assert(
        !convert(parse("%f = \"t.f\"() : () -> f32\n\"old.b\"(%f) : (f32) -> ()"), target, false));
    assert_contains(reported(), "the type 'f32' has no new form");
}
