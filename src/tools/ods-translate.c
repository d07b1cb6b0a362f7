#include <errno.h>

#include "interchange/onnx/onnx.h"
#include "ods/dialects.h"
#include "ods/llvm_ir.h"
#include "ods/memory.h"
#include "ods/ods.h"
#include "support/file.h"
#include "support/flags.h"
#include "support/process.h"
#include "support/source.h"
#include "text/gmp_memory.h"

static const char tool[] = "ods-translate";

typedef enum { SUCCESS, BAD_INPUT, BAD_USAGE } Status;
enum { TO_LLVM_IR, IMPORT_ONNX, OUTPUT, ALLOW_UNREGISTERED, LOCATIONS, HELP, VERSION };

static const OdsFlag flags[] = {
    [TO_LLVM_IR] = {"mlir-to-llvmir", NULL, "Write a module of the llvm dialect as LLVM IR"},
    [IMPORT_ONNX] = {"import-onnx", NULL, "Write an ONNX model as a module of the onnx dialect"},
    [OUTPUT] = {"o", "FILE", "Write to FILE, not to standard output"},
    [ALLOW_UNREGISTERED] = {"allow-unregistered-dialect", NULL,
                            "Accept types and attributes of unknown dialects"},
    [LOCATIONS] = {"mlir-print-debuginfo", NULL, "Show the node that each imported op came from"},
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
    return options->is_on[TO_LLVM_IR] != options->is_on[IMPORT_ONNX] || options->is_on[HELP] ||
           options->is_on[VERSION] ||
           ods_tool_error(tool, "name one translation: --mlir-to-llvmir or --import-onnx");
}

static bool write_module(const Options *options, OdsOp *module)
{
    OdsOutput output;
    if (ods_output_open(&output, options->output)) {
        if (options->is_on[IMPORT_ONNX]) {
            ods_op_print(module, output.stream,
                         ODS_PRINT_VERIFIED |
                             (options->is_on[LOCATIONS] ? ODS_PRINT_LOCATIONS : 0));
        } else if (!ods_write_llvm_ir(module, output.stream)) {
            ods_output_discard(&output);
            return false;
        }
        if (ods_output_commit(&output))
            return true;
    }
    return ods_cannot_write(tool, options->output);
}

/* Diagnostics quote `text`, so it must outlive the module. */
static OdsOp *read_mlir(OdsContext *ctx, const char *path, OdsBuffer *text)
{
    if (!ods_read_file(path, text)) {
        ods_tool_error(tool, "cannot read '%s': %s", path, strerror(errno));
        return NULL;
    }
    OdsParseOptions input = {.name = strcmp(path, "-") ? path : "<stdin>",
                             .text = ods_without_byte_order_mark(ods_buffer_view(text)),
                             .first_line = 1};
    ods_add_source(ctx, input.name, input.text);
    return ods_parse_module_with(ctx, &input);
}

static OdsOp *read_onnx(OdsContext *ctx, const char *path)
{
    ods_set_diagnostic_handler(ctx, ods_onnx_diagnostics(path));
    return ods_onnx_import(ctx, path, NULL);
}

static bool run(const Options *options)
{
    const char *path = options->input ? options->input : "-";
    OdsBuffer text = {0};
    OdsOp *module = NULL;
    OdsContext *ctx = ods_context_create();
    ods_context_allow_unregistered(ctx, options->is_on[ALLOW_UNREGISTERED]);
    if (ods_add_shipped_dialects(ctx))
        module = options->is_on[IMPORT_ONNX] ? read_onnx(ctx, path) : read_mlir(ctx, path, &text);
    bool ok = module && write_module(options, module);
    ods_context_destroy(ctx);
    ods_buffer_free(&text);
    return ok;
}

void ods_on_out_of_memory(void)
{
    ods_tool_error(tool, "out of memory");
    _Exit(BAD_INPUT);
}

int main(int argc, char **argv)
{
    ods_ignore_write_signals();
    ods_check_gmp_allocations();
    OdsCommandLine line = {tool, flags, ODS_COUNT(flags), argv + 1, argv + argc, false};
    Options options = {.output = "-"};
    if (!read_options(&line, &options))
        return BAD_USAGE;
    if (options.is_on[HELP]) {
        printf("Usage: %s --mlir-to-llvmir|--import-onnx [OPTION]... [FILE]\n\n", tool);
        ods_list_flags(&line, stdout);
        printf("\nExample:\n  ods-opt --lower-to-llvm in.mlir | %s --mlir-to-llvmir | lli\n", tool);
    } else if (options.is_on[VERSION]) {
        printf("%s (odsgen) %s\n", tool, PACKAGE_VERSION);
    } else if (!run(&options)) {
        return BAD_INPUT;
    }
    return ods_flush_standard_output(tool) ? SUCCESS : BAD_INPUT;
}
