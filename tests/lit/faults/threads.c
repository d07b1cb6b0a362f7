/* Two threads, each with contexts of its own, do the same work at once and get the same text.
 * .ci/run also runs this under ThreadSanitizer. */
// RUN: %cc %cflags -pthread %s %libs -o %t
// RUN: %t "$(cat %S/Inputs/numbers.mlir %source/examples/hello/print.mlir)" | FileCheck %s
// CHECK: define { i256, fp128 } @mix(
// CHECK: define i32 @main(
// CHECK: bad.mlir:1:{{[0-9]+}}: error:
#include <pthread.h>
#include <stdlib.h>

#include "ods/dialects.h"
#include "ods/llvm_ir.h"
#include "ods/ods.h"

typedef struct {
    const char *source;
    pthread_t thread;
    FILE *out;
    bool has_failed;
} Job;

static void write_diagnostic(void *out, const OdsDiagnostic *diagnostic)
{
    ods_write_diagnostic(out, diagnostic);
}

static bool compile(OdsContext *ctx, const Job *job)
{
    OdsOp *module = ods_parse_module(ctx, "in.mlir", job->source, strlen(job->source));
    if (!module || !ods_run_passes(module, "inline,cse,convert-hello-to-affine,canonicalize"))
        return false;
    ods_op_print(module, job->out, ODS_PRINT_LOCATIONS);
    const char *bad = "%0 = arith.constnat 1";
    return ods_run_passes(module, "lower-hello") && ods_write_llvm_ir(module, job->out) &&
           !ods_parse_module(ctx, "bad.mlir", bad, strlen(bad));
}

static void *work(void *data)
{
    Job *job = data;
    for (int round = 0; round < 4; round++) {
        OdsContext *ctx = ods_context_create();
        ods_set_diagnostic_handler(ctx, (OdsDiagnosticHandler){write_diagnostic, job->out});
        ods_add_shipped_passes(ctx);
        job->has_failed |= !ods_add_shipped_dialects(ctx) || !compile(ctx, job);
        ods_context_destroy(ctx);
    }
    rewind(job->out);
    return NULL;
}

int main(int argc, char **argv)
{
    Job jobs[2];
    for (size_t i = 0; i < ODS_COUNT(jobs); i++) {
        jobs[i] = (Job){.source = argv[argc - 1], .out = tmpfile()};
        if (!jobs[i].out || pthread_create(&jobs[i].thread, NULL, work, &jobs[i]) != 0)
            abort();
    }
    for (size_t i = 0; i < ODS_COUNT(jobs); i++)
        pthread_join(jobs[i].thread, NULL);
    int c;
    while ((c = getc(jobs[0].out)) != EOF && c == getc(jobs[1].out))
        putchar(c);
    return c != EOF || getc(jobs[1].out) != EOF || jobs[0].has_failed || jobs[1].has_failed;
}
