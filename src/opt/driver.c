#include "ods/opt.h"

#include <errno.h>

#include "ir/context.h"
#include "opt/expectations.h"
#include "opt/options.h"
#include "support/file.h"
#include "support/flags.h"
#include "support/process.h"
#include "support/source.h"
#include "text/gmp_memory.h"

static const char separator[] = "// -----";

static void show_dialects(const OdsContext *ctx)
{
    const char *before = "Available Dialects: ";
    ODS_EACH(dialect, ods_context_dialects(ctx)) {
        printf("%s%s", before, (*dialect)->name);
        before = ",";
    }
    putchar('\n');
}

static bool process(const OdsOptOptions *options, OdsContext *ctx, const OdsParseOptions *input,
                    bool is_last, FILE *out)
{
    OdsExpectations *expectations =
        options->verify_diagnostics ? ods_expect_diagnostics(ctx, input) : NULL;
    OdsOp *module = ods_parse_module_with(ctx, input);
    bool ok = module && ods_pipeline_run(options->pipeline, module, &options->run);
    if (ok) {
        bool is_verified = !options->has_passes || (options->run.flags & ODS_RUN_VERIFY_EACH);
        ods_op_print(module, out,
                     options->run.print_flags | (is_verified ? ODS_PRINT_VERIFIED : 0));
        if (!(options->run.print_flags & ODS_PRINT_LOCAL_SCOPE))
            fputc('\n', out);
    }
    /* The last one goes with the context, at no cost. */
    if (module && !is_last)
        ods_op_erase(module);
    return expectations ? ods_settle_expectations(expectations) : ok;
}

static bool is_separator(OdsStr line)
{
    size_t size = strlen(separator);
    while (line.size && strchr(" \t\r\n", line.data[line.size - 1]))
        line.size--;
    return line.size >= size && ods_str_is((OdsStr){line.data + line.size - size, size}, separator);
}

/* Takes the first part off `rest`, which has no data once the last is taken. */
static OdsStr take_part(OdsStr *rest, unsigned *lines)
{
    OdsStr part = *rest;
    for (size_t at = 0; at < part.size; ++*lines) {
        const char *newline = memchr(part.data + at, '\n', part.size - at);
        size_t end = newline ? (size_t)(newline - part.data) + 1 : part.size;
        if (is_separator((OdsStr){part.data + at, end - at})) {
            ++*lines;
            *rest = (OdsStr){part.data + end, part.size - end};
            return (OdsStr){part.data, end};
        }
        at = end;
    }
    *rest = (OdsStr){0};
    return part;
}

static bool process_parts(const OdsOptOptions *options, OdsContext *ctx, OdsStr text, FILE *out)
{
    OdsParseOptions input = {.name = strcmp(options->input, "-") ? options->input : "<stdin>"};
    bool ok = true;
    ods_add_source(ctx, input.name, text);
    for (unsigned line = 1; text.data;) {
        input.first_line = line;
        input.text = text;
        if (options->split_input)
            input.text = take_part(&text, &line);
        else
            text.data = NULL;
        ok &= process(options, ctx, &input, !text.data, out);
        ods_forget_resources(ctx);
        if (text.data)
            fprintf(out, "%s\n", separator);
    }
    ods_remove_source(ctx, input.name);
    return ok;
}

static bool write_output(const OdsOptOptions *options, OdsContext *ctx, OdsStr text)
{
    OdsOutput output;
    if (ods_output_open(&output, options->output)) {
        if (!process_parts(options, ctx, text, output.stream)) {
            ods_output_discard(&output);
            return false;
        }
        if (ods_output_commit(&output))
            return true;
    }
    return ods_cannot_write(options->tool, options->output);
}

static bool run(const OdsOptOptions *options, OdsContext *ctx)
{
    if (options->show_dialects) {
        show_dialects(ctx);
        return true;
    }
    OdsBuffer input = {0};
    bool ok = ods_read_file(options->input, &input)
                  ? write_output(options, ctx, ods_without_byte_order_mark(ods_buffer_view(&input)))
                  : ods_tool_error(options->tool, "cannot read '%s': %s", options->input,
                                   strerror(errno));
    ods_buffer_free(&input);
    return ok;
}

int ods_opt_main(int argc, char **argv, bool (*set_up)(OdsContext *ctx))
{
    ods_ignore_write_signals();
    ods_check_gmp_allocations();
    OdsContext *ctx = ods_context_create();
    OdsOptOptions options = {0};
    OdsOptStatus status = ODS_OPT_BAD_INPUT;
    if (!set_up || set_up(ctx))
        status = ods_read_opt_options(ctx, argc, argv, &options);
    if (status == ODS_OPT_SUCCESS && !options.is_answered && !run(&options, ctx))
        status = ODS_OPT_BAD_INPUT;
    if (status == ODS_OPT_SUCCESS && !ods_flush_standard_output(options.tool))
        status = ODS_OPT_BAD_INPUT;
    ods_pipeline_destroy(options.pipeline);
    ods_context_destroy(ctx);
    return (int)status;
}
