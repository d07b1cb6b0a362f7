#include "opt/options.h"

#include "ods/text.h"
#include "support/flags.h"

enum {
    OUTPUT,
    ALLOW_UNREGISTERED,
    LOAD_DIALECT_PLUGIN,
    PRINT_GENERIC,
    PRINT_DEBUGINFO,
    PRINT_LOCAL_SCOPE,
    SPLIT_INPUT_FILE,
    VERIFY_DIAGNOSTICS,
    DISABLE_THREADING,
    SHOW_DIALECTS,
    HELP,
    VERSION,
};

static const OdsFlag flags[] = {
    [OUTPUT] = {"o", "FILE", "Write here, not to standard output"},
    [ALLOW_UNREGISTERED] = {"allow-unregistered-dialect", NULL, "Keep what is of unknown dialects"},
    [LOAD_DIALECT_PLUGIN] = {"load-dialect-plugin", "FILE", "Add a dialect built as a plugin"},
    [PRINT_GENERIC] = {"mlir-print-op-generic", NULL, "Print every op in generic form"},
    [PRINT_DEBUGINFO] = {"mlir-print-debuginfo", NULL, "Print locations"},
    [PRINT_LOCAL_SCOPE] = {"mlir-print-local-scope", NULL, "Print no aliases"},
    [SPLIT_INPUT_FILE] = {"split-input-file", NULL, "Take each part between `// -----` by itself"},
    [VERIFY_DIAGNOSTICS] = {"verify-diagnostics", NULL,
                            "Hold diagnostics to `expected-*` comments"},
    [DISABLE_THREADING] = {"mlir-disable-threading", NULL, "Accepted; there is one thread anyway"},
    [SHOW_DIALECTS] = {"show-dialects", NULL, "List the dialects"},
    [HELP] = {"help", NULL, "Show this"},
    [VERSION] = {"version", NULL, "Show the version"},
};

static void show_help(const OdsCommandLine *line)
{
    printf("usage: %s [OPTION...] [FILE]\n\n"
           "Reads MLIR text from FILE or standard input, verifies it and prints it.\n\n",
           line->tool);
    ods_list_flags(line, stdout);
}

static void set_print_flag(OdsOptOptions *options, OdsPrintFlag flag, bool is_on)
{
    options->print_flags = (options->print_flags & ~(unsigned)flag) | (is_on ? flag : 0);
}

static void apply(const OdsCommandLine *line, OdsWord word, OdsOptOptions *options)
{
    switch (word.flag) {
    case OUTPUT:
        options->output = word.value;
        break;
    case ALLOW_UNREGISTERED:
        options->allow_unregistered = word.is_on;
        break;
    case LOAD_DIALECT_PLUGIN:
        ODS_PUSH(&options->plugins, word.value);
        break;
    case PRINT_GENERIC:
        set_print_flag(options, ODS_PRINT_GENERIC, word.is_on);
        break;
    case PRINT_DEBUGINFO:
        set_print_flag(options, ODS_PRINT_LOCATIONS, word.is_on);
        break;
    case PRINT_LOCAL_SCOPE:
        set_print_flag(options, ODS_PRINT_LOCAL_SCOPE, word.is_on);
        break;
    case SPLIT_INPUT_FILE:
        options->split_input = word.is_on;
        break;
    case VERIFY_DIAGNOSTICS:
        options->verify_diagnostics = word.is_on;
        break;
    case SHOW_DIALECTS:
        options->show_dialects = word.is_on;
        break;
    case HELP:
        show_help(line);
        options->is_answered = true;
        break;
    case VERSION:
        printf("%s (odsgen) %s\n", line->tool, PACKAGE_VERSION);
        options->is_answered = true;
        break;
    default:
        break;
    }
}

bool ods_read_opt_options(int argc, char **argv, OdsOptOptions *options)
{
    const char *slash = strrchr(argv[0], '/');
    *options = (OdsOptOptions){.tool = slash ? slash + 1 : argv[0], .output = "-"};
    OdsCommandLine line = {options->tool, flags, ODS_COUNT(flags), argv + 1, argv + argc, false};
    for (;;) {
        OdsWord word = ods_next_word(&line);
        if (word.kind == ODS_WORD_FLAG) {
            apply(&line, word, options);
        } else if (word.kind == ODS_WORD_FILE && !options->input) {
            options->input = word.value;
        } else if (word.kind == ODS_WORD_FILE) {
            return ods_tool_error(options->tool, "two input files: '%s' and '%s'", options->input,
                                  word.value);
        } else {
            options->input = options->input ? options->input : "-";
            return word.kind == ODS_WORD_END;
        }
    }
}
