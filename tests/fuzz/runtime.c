/* Fuzz targets for libods and the shipped dialects. */
#include <stdlib.h>

#include "interchange/onnx/onnx.h"
#include "ods/dialects.h"
#include "ods/pass.h"
#include "support/file.h"
#include "targets.h"

static const char file_name[] = "fuzz.mlir";

static void report(void *stream, const OdsDiagnostic *diagnostic)
{
    ods_write_diagnostic(stream, diagnostic);
}

static OdsContext *new_context(FILE *diagnostics)
{
    OdsContext *ctx = ods_context_create();
    ods_set_diagnostic_handler(ctx, (OdsDiagnosticHandler){report, diagnostics});
    ods_context_allow_unregistered(ctx, true);
    ods_add_shipped_passes(ctx);
    if (!ods_add_shipped_dialects(ctx))
        abort();
    return ctx;
}

static OdsOp *parse(OdsContext *ctx, OdsStr text)
{
    ods_add_source(ctx, file_name, text);
    return ods_parse_module(ctx, file_name, text.data, text.size);
}

/* Aborts unless `text` is valid, and prints as `expected` if that is given. */
static void check_reading(const char *text, const char *expected, FILE *sink)
{
    OdsContext *ctx = new_context(sink);
    OdsOp *module = parse(ctx, ods_str(text));
    char *printed = module ? ods_op_text(module, ODS_PRINT_VERIFIED) : NULL;
    if (!printed || (expected && strcmp(printed, expected) != 0)) {
        fprintf(stderr, "round trip: this text\n%s", text);
        if (printed)
            fprintf(stderr, "should print as\n%sbut prints as\n%s", expected, printed);
        else
            parse(new_context(stderr), ods_str(text));
        abort();
    }
    free(printed);
    ods_context_destroy(ctx);
}

/* Each reading simplifies an affine expression a step further, here as in MLIR. */
static bool has_unsettled_expression(OdsContext *ctx, const char *text)
{
    for (const char *end; (text = strstr(text, "affine_")) && (end = strstr(text, ")>")); text++) {
        char *spelling = strndup(text, (size_t)(end - text) + strlen(")>"));
        const OdsAttr *attr = ods_attr_from_text(ctx, spelling);
        bool is_unsettled = attr && strcmp(ods_attr_text(attr), spelling) != 0;
        free(spelling);
        if (is_unsettled)
            return true;
    }
    return false;
}

/* Both forms must read back to the same custom text. */
static void check_round_trip(OdsOp *module, FILE *sink)
{
    char *custom = ods_op_text(module, ODS_PRINT_VERIFIED);
    char *generic = ods_op_text(module, ODS_PRINT_GENERIC | ODS_PRINT_LOCATIONS);
    const char *expected =
        has_unsettled_expression(ods_op_context(module), generic) ? NULL : custom;
    check_reading(custom, expected, sink);
    check_reading(generic, expected, sink);
    free(custom);
    free(generic);
}

void fuzz_mlir(OdsStr input, FILE *sink)
{
    OdsContext *ctx = new_context(sink);
    OdsOp *module = parse(ctx, input);
    if (module)
        check_round_trip(module, sink);
    ods_context_destroy(ctx);
}

/* NULL if the text is refused. */
static OdsPipeline *read_pipeline(OdsContext *ctx, OdsStr text)
{
    static const char anchor[] = "builtin.module";
    char *passes = strndup(text.data, text.size);
    OdsPipeline *pipeline = ods_pipeline_create(ctx);
    bool is_read = strncmp(passes, anchor, strlen(anchor)) == 0
                       ? ods_pipeline_add_anchored(pipeline, passes)
                       : ods_pipeline_add(pipeline, passes);
    free(passes);
    if (is_read)
        return pipeline;
    ods_pipeline_destroy(pipeline);
    return NULL;
}

static void run_on_file(OdsContext *ctx, OdsPipeline *pipeline, const char *path, FILE *sink)
{
    OdsBuffer text = {0};
    OdsOp *module = ods_read_file(path, &text) ? parse(ctx, ods_buffer_view(&text)) : NULL;
    if (!module)
        abort();
    if (ods_pipeline_run(pipeline, module, NULL))
        ods_op_print(module, sink, ODS_PRINT_VERIFIED);
    ods_op_erase(module);
    ods_remove_source(ctx, file_name);
    ods_buffer_free(&text);
}

/* On several modules, since a pass that refuses one hides the passes after it. */
void fuzz_pipeline(OdsStr input, FILE *sink)
{
#define INPUT(name) ODS_DATADIR "/tests/fuzz/inputs/" name ".mlir"
    static const char *const modules[] = {INPUT("loops"), INPUT("tensors"), INPUT("buffers"),
                                          INPUT("graph")};
    OdsContext *ctx = new_context(sink);
    OdsPipeline *pipeline = read_pipeline(ctx, input);
    for (size_t i = 0; pipeline && i < ODS_COUNT(modules); i++)
        run_on_file(ctx, pipeline, modules[i], sink);
    ods_pipeline_destroy(pipeline);
    ods_context_destroy(ctx);
}

/* A line with a pipeline, then the module to run it on. */
void fuzz_passes(OdsStr input, FILE *sink)
{
    const char *newline = memchr(input.data, '\n', input.size);
    if (!newline)
        return;
    size_t size = (size_t)(newline - input.data);
    OdsContext *ctx = new_context(sink);
    OdsPipeline *pipeline = read_pipeline(ctx, (OdsStr){input.data, size});
    OdsOp *module = pipeline ? parse(ctx, (OdsStr){newline, input.size - size}) : NULL;
    if (module && ods_pipeline_run(pipeline, module, NULL))
        ods_op_print(module, sink, ODS_PRINT_VERIFIED);
    ods_pipeline_destroy(pipeline);
    ods_context_destroy(ctx);
}

void fuzz_onnx(OdsStr input, FILE *sink)
{
    OdsContext *ctx = new_context(sink);
    OdsOp *module = ods_onnx_import_bytes(ctx, input);
    if (module && ods_run_passes(module, "shape-inference"))
        check_round_trip(module, sink);
    ods_context_destroy(ctx);
}
