#include <errno.h>

#include "ods/dialects.h"
#include "ods/llvm_ir.h"
#include "ods/ods.h"
#include "support/file.h"
#include "support/flags.h"
#include "support/source.h"

static const char tool[] = "ods-translate";

typedef enum { SUCCESS, BAD_INPUT, BAD_USAGE } Status;
enum { TO_LLVM_IR, OUTPUT, ALLOW_UNREGISTERED, HELP, VERSION };

static const OdsFlag flags[] = {
    [TO_LLVM_IR] = {"mlir-to-llvmir", NULL, "Write a module of the llvm dialect as LLVM IR"},
    [OUTPUT] = {"o", "FILE", "Write to FILE, not to standard output"},
    [ALLOW_UNREGISTERED] = {"allow-unregistered-dialect", NULL,
                            "Accept types and attributes of unknown dialects"},
    [HELP] = {"help", NULL, "Show this text"},
    [VERSION] = {"version", NULL, "Show the version"},
};

typedef struct {
    const char *input, *output;
    bool is_on[ODS_COUNT(flags)];
} Options;

static bool read_options(OdsCommandLine *line, Options *options)
{
    for (OdsWord word; (word = ods_next_word(line)).kind != ODS_WORD_END;) {
        if (word.kind == ODS_WORD_BAD)
            return false;
        if (word.kind == ODS_WORD_FILE && options->input)
            return ods_tool_error(tool, "'%s' is a second input file; give one", word.value);
        if (word.kind == ODS_WORD_FILE)
            options->input = word.value;
        else if (word.flag == OUTPUT)
            options->output = word.value;
        else
            options->is_on[word.flag] = word.is_on;
    }
    return options->is_on[TO_LLVM_IR] || options->is_on[HELP] || options->is_on[VERSION] ||
           ods_tool_error(tool, "name a translation: --mlir-to-llvmir");
}

static bool write_module(OdsOp *module, const char *path)
{
    OdsOutput output;
    if (ods_output_open(&output, path)) {
        if (!ods_write_llvm_ir(module, output.stream)) {
            ods_output_discard(&output);
            return false;
        }
        if (ods_output_commit(&output))
            return true;
    }
    return ods_tool_error(tool, "cannot write '%s': %s", path, strerror(errno));
}

static bool translate(const Options *options, const char *name, OdsStr text)
{
    OdsContext *ctx = ods_context_create();
    ods_context_allow_unregistered(ctx, options->is_on[ALLOW_UNREGISTERED]);
    ods_add_source(ctx, name, text);
    OdsParseOptions input = {.name = name, .text = text, .first_line = 1};
    OdsOp *module = ods_add_shipped_dialects(ctx) ? ods_parse_module_with(ctx, &input) : NULL;
    bool ok = module && write_module(module, options->output);
    ods_context_destroy(ctx);
    return ok;
}

static bool run(const Options *options)
{
    const char *path = options->input ? options->input : "-";
    OdsBuffer input = {0};
    bool ok = ods_read_file(path, &input)
                  ? translate(options, strcmp(path, "-") ? path : "<stdin>",
                              ods_without_byte_order_mark(ods_buffer_view(&input)))
                  : ods_tool_error(tool, "cannot read '%s': %s", path, strerror(errno));
    ods_buffer_free(&input);
    return ok;
}

int main(int argc, char **argv)
{
    OdsCommandLine line = {tool, flags, ODS_COUNT(flags), argv + 1, argv + argc, false};
    Options options = {.output = "-"};
    if (!read_options(&line, &options))
        return BAD_USAGE;
    if (options.is_on[HELP]) {
        printf("Usage: %s --mlir-to-llvmir [OPTION]... [FILE]\n\n", tool);
        ods_list_flags(&line, stdout);
    } else if (options.is_on[VERSION]) {
        printf("%s %s\n", tool, PACKAGE_VERSION);
    } else if (!run(&options)) {
        return BAD_INPUT;
    }
    return SUCCESS;
}
