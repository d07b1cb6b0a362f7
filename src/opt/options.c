#include "opt/options.h"

#include "ods/ods.h"
#include "opt/plugins.h"
#include "support/arena.h"
#include "support/file.h"
#include "support/flags.h"

enum {
    LOAD_DIALECT_PLUGIN,
    LOAD_PASS_PLUGIN,
    OUTPUT,
    ALLOW_UNREGISTERED,
    PRINT_GENERIC,
    PRINT_DEBUGINFO,
    PRINT_LOCAL_SCOPE,
    SPLIT_INPUT_FILE,
    VERIFY_DIAGNOSTICS,
    PASS_PIPELINE,
    VERIFY_EACH,
    PRINT_BEFORE_ALL,
    PRINT_AFTER_ALL,
    TIMING,
    STATISTICS,
    DEBUG_ONLY,
    DISABLE_THREADING,
    SHOW_DIALECTS,
    HELP,
    VERSION,
    FIRST_PASS /* a flag for each pass follows */
};

static const OdsFlag own_flags[FIRST_PASS] = {
    [LOAD_DIALECT_PLUGIN] = {"load-dialect-plugin", "FILE", "Add a dialect built as a plugin"},
    [LOAD_PASS_PLUGIN] = {"load-pass-plugin", "FILE", "Add the passes of a plugin"},
    [OUTPUT] = {"o", "FILE", "Write here, not to standard output"},
    [ALLOW_UNREGISTERED] = {"allow-unregistered-dialect", NULL, "Keep what is of unknown dialects"},
    [PRINT_GENERIC] = {"mlir-print-op-generic", NULL, "Print every op in generic form"},
    [PRINT_DEBUGINFO] = {"mlir-print-debuginfo", NULL, "Print locations"},
    [PRINT_LOCAL_SCOPE] = {"mlir-print-local-scope", NULL, "Print no aliases"},
    [SPLIT_INPUT_FILE] = {"split-input-file", NULL, "Take each part between `// -----` by itself"},
    [VERIFY_DIAGNOSTICS] = {"verify-diagnostics", NULL,
                            "Hold diagnostics to `expected-*` comments"},
    [PASS_PIPELINE] = {"pass-pipeline", "TEXT", "Run builtin.module(PASS,OP(PASS{OPTION=1}))"},
    [VERIFY_EACH] = {"verify-each", NULL, "Verify after each pass; on unless =false"},
    [PRINT_BEFORE_ALL] = {"mlir-print-ir-before-all", NULL, "Show the IR before each pass"},
    [PRINT_AFTER_ALL] = {"mlir-print-ir-after-all", NULL, "Show the IR after each pass"},
    [TIMING] = {"mlir-timing", NULL, "Show how long each pass took"},
    [STATISTICS] = {"mlir-pass-statistics", NULL, "Show what each pass counted"},
    [DEBUG_ONLY] = {"debug-only", "DRIVER", "Trace greedy-rewriter or dialect-conversion"},
    [DISABLE_THREADING] = {"mlir-disable-threading", NULL, "Accepted; there is one thread anyway"},
    [SHOW_DIALECTS] = {"show-dialects", NULL, "List the dialects"},
    [HELP] = {"help", NULL, "Show this"},
    [VERSION] = {"version", NULL, "Show the version"},
};

typedef struct {
    OdsContext *ctx;
    OdsOptOptions *options;
    OdsCommandLine line;
    OdsArena arena;
} Reader;

static void show_help(const Reader *r)
{
    printf("Usage: %s [OPTION...] [PASS...] [FILE]\n\n"
           "Reads MLIR text from FILE or standard input, verifies it, runs the passes in order\n"
           "and prints the result.\n\nOptions:\n",
           r->line.tool);
    ods_list_flags(&(OdsCommandLine){.flags = own_flags, .num_flags = FIRST_PASS}, stdout);
    printf("\nPasses, as --PASS or --PASS='OPTION=VALUE ...':\n");
    ODS_EACH(pass, ods_context_passes(r->ctx)) {
        printf("  --%-30s %s\n", (*pass)->name, (*pass)->summary ? (*pass)->summary : "");
        for (size_t i = 0; i < (*pass)->num_options; i++) {
            const OdsOptionSpec *option = &(*pass)->options[i];
            printf("      %-28s   %s\n", option->name, option->help ? option->help : "");
        }
    }
    printf("\nExamples:\n"
           "  %1$s --canonicalize --cse in.mlir -o out.mlir\n"
           "  %1$s --load-dialect-plugin=mine.so --mlir-print-op-generic in.mlir\n"
           "  %1$s --lower-to-llvm in.mlir | ods-translate --mlir-to-llvmir | lli\n",
           r->line.tool);
}

static bool set_bit(unsigned *flags, unsigned flag, bool is_on)
{
    *flags = is_on ? *flags | flag : *flags & ~flag;
    return true;
}

static bool start_traces(const Reader *r, const char *topics)
{
    for (size_t size; *topics; topics += size + (topics[size] == ',')) {
        OdsStr topic = {topics, size = strcspn(topics, ",")};
        if (ods_str_is(topic, "greedy-rewriter"))
            ods_trace_rewrites(r->ctx, ODS_TRACE_GREEDY, stderr);
        else if (ods_str_is(topic, "dialect-conversion"))
            ods_trace_rewrites(r->ctx, ODS_TRACE_CONVERSION, stderr);
        else
            return ods_tool_error(r->line.tool,
                                  "--debug-only takes greedy-rewriter or "
                                  "dialect-conversion, not '%.*s'",
                                  ODS_FMT(topic));
    }
    return true;
}

static bool add_pass(Reader *r, OdsWord word)
{
    const char *text = r->line.flags[word.flag].name;
    if (word.value)
        text = ods_arena_format(&r->arena, "%s{%s}", text, word.value);
    r->options->has_passes = true;
    return ods_pipeline_add(r->options->pipeline, text);
}

static bool apply(Reader *r, OdsWord word)
{
    OdsOptOptions *options = r->options;
    switch (word.flag) {
    case LOAD_DIALECT_PLUGIN:
    case LOAD_PASS_PLUGIN:
    case DISABLE_THREADING:
        return true;
    case OUTPUT:
        options->output = word.value;
        return true;
    case ALLOW_UNREGISTERED:
        ods_context_allow_unregistered(r->ctx, word.is_on);
        return true;
    case PRINT_GENERIC:
        return set_bit(&options->run.print_flags, ODS_PRINT_GENERIC, word.is_on);
    case PRINT_DEBUGINFO:
        return set_bit(&options->run.print_flags, ODS_PRINT_LOCATIONS, word.is_on);
    case PRINT_LOCAL_SCOPE:
        return set_bit(&options->run.print_flags, ODS_PRINT_LOCAL_SCOPE, word.is_on);
    case SPLIT_INPUT_FILE:
        options->split_input = word.is_on;
        return true;
    case VERIFY_DIAGNOSTICS:
        options->verify_diagnostics = word.is_on;
        return true;
    case PASS_PIPELINE:
        options->has_passes = true;
        return ods_pipeline_add_anchored(options->pipeline, word.value);
    case VERIFY_EACH:
        return set_bit(&options->run.flags, ODS_RUN_VERIFY_EACH, word.is_on);
    case PRINT_BEFORE_ALL:
        return set_bit(&options->run.flags, ODS_RUN_PRINT_BEFORE, word.is_on);
    case PRINT_AFTER_ALL:
        return set_bit(&options->run.flags, ODS_RUN_PRINT_AFTER, word.is_on);
    case TIMING:
        return set_bit(&options->run.flags, ODS_RUN_TIMING, word.is_on);
    case STATISTICS:
        return set_bit(&options->run.flags, ODS_RUN_STATISTICS, word.is_on);
    case DEBUG_ONLY:
        return start_traces(r, word.value);
    case SHOW_DIALECTS:
        options->show_dialects = word.is_on;
        return true;
    case HELP:
        show_help(r);
        return options->is_answered = true;
    case VERSION:
        printf("%s (odsgen) %s\n", options->tool, PACKAGE_VERSION);
        return options->is_answered = true;
    default:
        return add_pass(r, word);
    }
}

/* These are picked out by themselves, as the other words cannot be judged yet. */
static bool load_plugins(const Reader *r)
{
    for (OdsCommandLine line = r->line; line.next != line.end;) {
        const char *name = *line.next + strspn(*line.next, "-");
        OdsStr flag = {name, name == *line.next ? 0 : strcspn(name, "=")};
        if (!ods_str_is(flag, own_flags[LOAD_DIALECT_PLUGIN].name) &&
            !ods_str_is(flag, own_flags[LOAD_PASS_PLUGIN].name)) {
            line.next++;
            continue;
        }
        OdsWord word = ods_next_word(&line);
        if (word.kind == ODS_WORD_BAD || !ods_load_plugin(r->ctx, line.tool, word.value))
            return false;
    }
    return true;
}

static void add_pass_flags(Reader *r)
{
    OdsPasses passes = ods_context_passes(r->ctx);
    OdsFlag *flags = ODS_NEW_ARRAY(&r->arena, OdsFlag, FIRST_PASS + passes.count);
    r->line.flags = memcpy(flags, own_flags, sizeof own_flags);
    ODS_EACH(pass, passes)
        flags[r->line.num_flags++] = (OdsFlag){(*pass)->name, "[=OPTIONS]", NULL};
}

static bool read_words(Reader *r)
{
    const char *input = NULL;
    for (OdsWord word; (word = ods_next_word(&r->line)).kind != ODS_WORD_END;) {
        if (word.kind == ODS_WORD_BAD || (word.kind == ODS_WORD_FLAG && !apply(r, word)))
            return false;
        if (word.kind == ODS_WORD_FILE && input)
            return ods_tool_error(r->line.tool, "two input files: '%s' and '%s'", input,
                                  word.value);
        if (word.kind == ODS_WORD_FILE)
            r->options->input = input = word.value;
    }
    return true;
}

OdsOptStatus ods_read_opt_options(OdsContext *ctx, int argc, char **argv, OdsOptOptions *options)
{
    *options = (OdsOptOptions){.tool = ods_base_name(argv[0]),
                               .input = "-",
                               .output = "-",
                               .pipeline = ods_pipeline_create(ctx),
                               .run.flags = ODS_RUN_VERIFY_EACH};
    Reader reader = {.ctx = ctx,
                     .options = options,
                     .line = {.tool = options->tool,
                              .flags = own_flags,
                              .num_flags = FIRST_PASS,
                              .next = argv + 1,
                              .end = argv + argc}};
    if (!load_plugins(&reader))
        return ODS_OPT_BAD_INPUT;
    add_pass_flags(&reader);
    bool ok = read_words(&reader);
    ods_arena_free(&reader.arena);
    return ok ? ODS_OPT_SUCCESS : ODS_OPT_BAD_USAGE;
}
