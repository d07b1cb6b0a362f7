#include "ods/opt.h"

#include <dlfcn.h>
#include <errno.h>

#include "ods/ods.h"
#include "opt/expectations.h"
#include "opt/options.h"
#include "support/file.h"
#include "support/flags.h"
#include "support/source.h"

enum { SUCCESS, BAD_INPUT, BAD_USAGE };

static const char separator[] = "// -----";

/* The plugin is never unloaded: the context points into it. */
static bool load_plugin(const OdsOptOptions *options, OdsContext *ctx, const char *path)
{
    /* Without a slash, dlopen would look on the library path and not in this folder. */
    OdsBuffer file = {0};
    ods_buffer_format(&file, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *plugin = dlopen(file.data, RTLD_NOW | RTLD_LOCAL);
    ods_buffer_free(&file);
    if (!plugin)
        return ods_tool_error(options->tool, "cannot load the plugin: %s", dlerror());
    const OdsDialectInfo *const *dialect = dlsym(plugin, "ods_plugin_dialect");
    if (!dialect)
        return ods_tool_error(options->tool, "'%s' holds no dialect; compile it with -DODS_PLUGIN",
                              path);
    return ods_context_add_dialect(ctx, *dialect);
}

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
    bool ok = module != NULL;
    if (module) {
        ods_op_print(module, out, options->print_flags | ODS_PRINT_VERIFIED);
        if (!(options->print_flags & ODS_PRINT_LOCAL_SCOPE))
            fputc('\n', out);
        /* The last one goes with the context, at no cost. */
        if (!is_last)
            ods_op_erase(module);
    }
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
    return ods_tool_error(options->tool, "cannot write '%s': %s", options->output, strerror(errno));
}

static bool run(const OdsOptOptions *options, OdsContext *ctx)
{
    ods_context_allow_unregistered(ctx, options->allow_unregistered);
    ODS_EACH(path, options->plugins)
        if (!load_plugin(options, ctx, *path))
            return false;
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
    OdsOptOptions options;
    int status = ods_read_opt_options(argc, argv, &options) ? SUCCESS : BAD_USAGE;
    if (status == SUCCESS && !options.is_answered) {
        OdsContext *ctx = ods_context_create();
        status = (!set_up || set_up(ctx)) && run(&options, ctx) ? SUCCESS : BAD_INPUT;
        ods_context_destroy(ctx);
    }
    free(options.plugins.data);
    return status;
}
