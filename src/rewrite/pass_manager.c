#include <inttypes.h>
#include <time.h>

#include "ir/queries.h"
#include "rewrite/pipeline.h"

void ods_context_add_pass(OdsContext *ctx, const OdsPassInfo *pass)
{
    ODS_EACH(known, ctx->passes) {
        int order = strcmp(pass->name, (*known)->name);
        if (order > 0)
            continue;
        /* It takes this place, and passes the one that had it along. */
        const OdsPassInfo *displaced = *known;
        *known = pass;
        if (order == 0)
            return;
        pass = displaced;
    }
    ODS_PUSH(&ctx->passes, pass);
}

OdsPasses ods_context_passes(const OdsContext *ctx)
{
    return (OdsPasses){ctx->passes.data, ctx->passes.count};
}

OdsPipeline *ods_pipeline_create(OdsContext *ctx)
{
    OdsPipeline *pipeline = ods_alloc_zeroed(1, sizeof *pipeline);
    pipeline->ctx = ctx;
    return pipeline;
}

void ods_pipeline_destroy(OdsPipeline *pipeline)
{
    if (pipeline)
        ods_arena_free(&pipeline->arena);
    free(pipeline);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void dump(const OdsRunOptions *run, const char *when, const OdsStep *step, OdsOp *op)
{
    fprintf(run->log, "// -----// IR Dump %s %s //----- //\n", when, step->pass->name);
    ods_op_print(op, run->log, run->print_flags | (op->block ? ODS_PRINT_LOCAL_SCOPE : 0));
    fputc('\n', run->log);
}

static bool run_once(const OdsRunOptions *run, OdsStep *step, OdsOp *op)
{
    if (run->flags & ODS_RUN_PRINT_BEFORE)
        dump(run, "Before", step, op);
    double start = now();
    bool ok = step->pass->run(op, step->options, step->statistics);
    step->seconds += now() - start;
    if (ok && (run->flags & ODS_RUN_VERIFY_EACH) && !ods_verify(op))
        ok = ods_note(op->loc, "the pass '%s' left this invalid", step->pass->name);
    if (run->flags & ODS_RUN_PRINT_AFTER)
        dump(run, "After", step, op);
    return ok;
}

typedef struct {
    const OdsRunOptions *run;
    OdsStep *step;
} Search;

static OdsWalkStep run_if_fitting(OdsOp *op, void *data)
{
    const Search *search = data;
    const OdsPassInfo *pass = search->step->pass;
    if ((pass->op_name && !ods_op_is_named(op, pass->op_name)) ||
        (pass->interface_name && !ods_op_implements(op, pass->interface_name)))
        return ODS_WALK_ON;
    return run_once(search->run, search->step, op) ? ODS_WALK_SKIP : ODS_WALK_STOP;
}

static bool run_steps(const OdsRunOptions *run, OdsSteps steps, OdsOp *op);

static bool run_inside(const OdsRunOptions *run, const OdsStep *nest, const OdsOp *parent)
{
    ODS_EACH(region, ods_op_regions(parent)) {
        ODS_EACH_BLOCK(block, *region) {
            ODS_EACH_OP(op, block) {
                bool fits = nest->op_name ? ods_op_is_named(op, nest->op_name)
                                          : ods_op_has_trait(op, ODS_TRAIT_ISOLATED_FROM_ABOVE);
                if (fits && !run_steps(run, nest->nested, op))
                    return false;
            }
        }
    }
    return true;
}

static bool run_step(const OdsRunOptions *run, OdsStep *step, OdsOp *op)
{
    if (step->pass)
        return ods_walk(op, ODS_PRE_ORDER, run_if_fitting, &(Search){run, step});
    if (!step->is_anchor)
        return run_inside(run, step, op);
    if (step->op_name && !ods_op_is_named(op, step->op_name))
        return ods_op_error(op, "cannot take a pipeline for '%s'", step->op_name);
    return run_steps(run, step->nested, op);
}

static bool run_steps(const OdsRunOptions *run, OdsSteps steps, OdsOp *op)
{
    ODS_EACH(step, steps)
        if (!run_step(run, *step, op))
            return false;
    return true;
}

/* Also clears the figures for the next run. */
static void report(const OdsRunOptions *run, OdsSteps steps)
{
    ODS_EACH(each, steps) {
        OdsStep *step = *each;
        report(run, step->nested);
        if (!step->pass)
            continue;
        if (run->flags & ODS_RUN_TIMING)
            fprintf(run->log, "%10" PRIu64 " us  %s\n", (uint64_t)(step->seconds * 1e6),
                    step->pass->name);
        step->seconds = 0;
        for (size_t i = 0; i < step->pass->num_statistics; i++) {
            if (run->flags & ODS_RUN_STATISTICS)
                fprintf(run->log, "%10" PRIu64 "     %s: %s\n", step->statistics[i],
                        step->pass->name, step->pass->statistics[i]);
            step->statistics[i] = 0;
        }
    }
}

bool ods_pipeline_run(OdsPipeline *pipeline, OdsOp *op, const OdsRunOptions *options)
{
    const OdsRunOptions *outer = pipeline->ctx->running;
    options = options ? options : outer;
    OdsRunOptions run = options ? *options : (OdsRunOptions){.flags = ODS_RUN_VERIFY_EACH};
    run.log = run.log ? run.log : stderr;
    pipeline->ctx->running = &run;
    bool ok = run_steps(&run, pipeline->steps, op);
    pipeline->ctx->running = outer;
    report(&run, pipeline->steps);
    return ok;
}

bool ods_run_passes(OdsOp *op, const char *text)
{
    OdsPipeline *pipeline = ods_pipeline_create(op->kind->ctx);
    bool ok = ods_pipeline_add(pipeline, text) && ods_pipeline_run(pipeline, op, NULL);
    ods_pipeline_destroy(pipeline);
    return ok;
}
