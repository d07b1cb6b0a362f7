#include "harness.h"

#include <stdlib.h>

#include "support/buffer.h"

typedef struct {
    OdsStr label;
    OdsInts sizes;
    bool spoil;
} Options;

/* Says what it was given, as a remark. */
static bool tell(OdsOp *op, const void *data, uint64_t *statistics)
{
    const Options *options = data;
    ods_report(ODS_REMARK, ods_op_loc(op), "%.*s %s %s", ODS_FMT(options->label),
               ods_op_name(op).data, ods_attr_text(ods_i64_array_attr(ctx, options->sizes)));
    if (options->spoil)
        ods_op_set_attr(op, "sym_name", ods_unit_attr(ctx));
    statistics[0]++;
    return true;
}

static const OdsOptionSpec specs[] = {
    {"label", ODS_OPTION_STRING, offsetof(Options, label), "plain", NULL},
    {"sizes", ODS_OPTION_INTS, offsetof(Options, sizes), NULL, NULL},
    {"spoil", ODS_OPTION_BOOL, offsetof(Options, spoil), NULL, NULL},
};
static const char *const statistics[] = {"ops told of"};

#define TELLING                                                                                    \
    .options = specs, .num_options = 3, .options_size = sizeof(Options), .statistics = statistics, \
    .num_statistics = 1, .run = tell

static OdsOp *set_up(void)
{
    static const OdsPassInfo passes[] = {
        {.name = "tell", TELLING},
        {.name = "leaves", .op_name = "t.leaf", TELLING},
        {.name = "twice", .pipeline = "tell{label=one}, tell{label=two}"},
        {.name = "ring", .pipeline = "ring"},
    };
    for (size_t i = 0; i < ODS_COUNT(passes); i++)
        ods_context_add_pass(ctx, &passes[i]);
    return parse("\"t.leaf\"() : () -> ()\nmodule { \"t.leaf\"() : () -> () }");
}

TEST(passes_are_listed_by_name)
{
    set_up();
    OdsPasses passes = ods_context_passes(ctx);
    ck_assert_uint_eq(passes.count, 4);
    for (size_t i = 1; i < passes.count; i++)
        ck_assert_str_lt(passes.data[i - 1]->name, passes.data[i]->name);
}

TEST(steps_run_in_order_on_the_ops_they_name)
{
    ck_assert(ods_run_passes(set_up(), "twice, t.leaf(tell{label='a b' sizes={4, -8}}), leaves"));
    ck_assert_str_eq(reported(), "one builtin.module array<i64>\n"
                                 "two builtin.module array<i64>\n"
                                 "a b t.leaf array<i64: 4, -8>\n"
                                 "plain t.leaf array<i64>\n"
                                 "plain t.leaf array<i64>\n");
}

TEST(bad_pipelines_are_refused_before_anything_runs)
{
    static const char *const cases[][2] = {
        {"tell, tlel", "unknown pass 'tlel'; did you mean 'tell'?"},
        {"tell{size=1}", "unknown option 'size'; did you mean 'sizes'?"},
        {"tell{sizes=1,x}", "'sizes' takes a list of integers"},
        {"tell{label='open}", "lacks its closing '"},
        {"tell{", "expected an option or '}'"},
        {"any(tell", "expected ',' or ')'"},
        {"ring", "deeper than the limit of 100"},
    };
    OdsOp *module = set_up();
    for (size_t i = 0; i < ODS_COUNT(cases); i++) {
        ck_assert(!ods_run_passes(module, cases[i][0]));
        assert_contains(reported(), cases[i][1]);
    }
    ck_assert_ptr_null(strstr(reported(), "builtin.module"));
}

TEST(a_pipeline_that_is_too_long_is_refused)
{
    OdsBuffer text = {0};
    for (int i = 0; i < 100000; i++)
        ods_buffer_text(&text, "tell,");
    ods_buffer_text(&text, "tell");
    ck_assert(!ods_run_passes(set_up(), ods_buffer_view(&text).data));
    assert_contains(reported(), "longer than the limit of 100000 steps");
    ods_buffer_free(&text);
}

TEST(a_pass_that_spoils_the_ir_is_named)
{
    ck_assert(!ods_run_passes(set_up(), "tell{spoil}, tell{label=late}"));
    assert_contains(reported(), "the pass 'tell' left this invalid");
    ck_assert_ptr_null(strstr(reported(), "late"));
}

TEST(an_anchored_pipeline_checks_its_op_and_logs_what_is_asked)
{
    OdsOp *module = set_up();
    OdsPipeline *pipeline = ods_pipeline_create(ctx);
    ck_assert(!ods_pipeline_add_anchored(pipeline, "leaves"));
    ck_assert(ods_pipeline_add_anchored(pipeline, "builtin.module(leaves)"));

    char *log;
    size_t size;
    OdsRunOptions options = {.flags = ODS_RUN_STATISTICS | ODS_RUN_PRINT_AFTER | ODS_RUN_TIMING,
                             .log = open_memstream(&log, &size)};
    ck_assert(ods_pipeline_run(pipeline, module, &options));
    fclose(options.log);
    assert_contains(log, "IR Dump After leaves //----- //\n\"t.leaf\"()");
    assert_contains(log, " us  leaves\n");
    assert_contains(log, " 2     leaves: ops told of");
    free(log);

    OdsOp *leaf = ods_block_first_op(ods_region_entry(ods_op_region(module, 0)));
    ck_assert(!ods_pipeline_run(pipeline, leaf, NULL));
    assert_contains(reported(), "cannot take a pipeline for 'builtin.module'");
    ods_pipeline_destroy(pipeline);
}
