#include "driver/command.h"

#include "model/cpp_class.h"
#include "support/flags.h"

static const char tool[] = "odsgen";

enum {
    INCLUDE_DIR,
    MACRO,
    OUTPUT,
    DEPFILE,
    WRITE_IF_CHANGED,
    DIALECT,
    TYPEDEFS_DIALECT,
    ATTRDEFS_DIALECT,
    INCLUDE_OPS,
    EXCLUDE_OPS,
    NAME,
    MISSING_FROM,
    LIST_OMITTED,
    HOOK_STATS,
    NEW_DIALECT,
    BUILD_SYSTEM,
    HELP,
    VERSION,
    FIRST_ACTION /* a flag for each action follows */
};

static const OdsFlag options[FIRST_ACTION] = {
    [INCLUDE_DIR] = {"I", "DIR", "Look for includes here, before the bundled library"},
    [MACRO] = {"D", "NAME", "Define a macro"},
    [OUTPUT] = {"o", "FILE", "Write here, not to standard output"},
    [DEPFILE] = {"d", "FILE", "Write a make rule that lists the files read"},
    [WRITE_IF_CHANGED] = {"write-if-changed", NULL, "Leave an output alone if it would not change"},
    [DIALECT] = {"dialect", "NAME", "Choose among several dialects"},
    [TYPEDEFS_DIALECT] = {"typedefs-dialect", "NAME", "The same as -dialect"},
    [ATTRDEFS_DIALECT] = {"attrdefs-dialect", "NAME", "The same as -dialect"},
    [INCLUDE_OPS] = {"op-include-regex", "REGEX",
                     "Keep only the ops whose dialect.name has a match"},
    [EXCLUDE_OPS] = {"op-exclude-regex", "REGEX", "Drop the ops whose dialect.name has a match"},
    [NAME] = {"name", "NAME", "Name the function that adds them all: add_NAME_passes"},
    [MISSING_FROM] = {"missing-from", "FILE.c",
                      "With -gen-hooks, only those that these files lack"},
    [LIST_OMITTED] = {"list-omitted", NULL, "List the C++ conveniences that are left out"},
    [HOOK_STATS] = {"hook-stats", NULL, "Count the ops whose constraints need no hook"},
    [NEW_DIALECT] = {"new-dialect", "NAME",
                     "Start a project, in the folder given by -o or in NAME"},
    [BUILD_SYSTEM] = {"build", "SYSTEM", "For that: make (the default), automake, cmake or meson"},
    [HELP] = {"help", NULL, "Show this"},
    [VERSION] = {"version", NULL, "Show the version"},
};

static bool compile_regex(regex_t *regex, const regex_t **selected, const char *pattern)
{
    if (*selected)
        regfree(regex);
    *selected = NULL;
    if (!*pattern)
        return true;
    int error = ods_regex_compile(regex, pattern);
    if (error) {
        char reason[128];
        regerror(error, regex, reason, sizeof reason);
        return ods_tool_error(tool, "'%s' is not a regular expression: %s", pattern, reason);
    }
    *selected = regex;
    return true;
}

static bool set_once(const char **setting, const char *value, const char *what)
{
    if (*setting && strcmp(*setting, value) != 0)
        return ods_tool_error(tool, "two %s are given, '%s' and '%s'; keep one", what, *setting,
                              value);
    *setting = value;
    return true;
}

static bool choose_action(OdsCommand *command, const OdsAction *action)
{
    if (command->action && command->action != action)
        return ods_tool_error(tool,
                              "-%s and -%s are two backends; run odsgen once for each, or use "
                              "-gen-dialect for the whole dialect",
                              command->action->flag, action->flag);
    command->action = action;
    return true;
}

static bool apply_flag(OdsCommand *command, OdsWord word)
{
    switch (word.flag) {
    case INCLUDE_DIR:
        ODS_PUSH(&command->include_dirs, word.value);
        return true;
    case MACRO:
        ODS_PUSH(&command->macros, word.value);
        return true;
    case OUTPUT:
        return set_once(&command->output, word.value, "outputs");
    case DEPFILE:
        return set_once(&command->depfile, word.value, "dependency files");
    case WRITE_IF_CHANGED:
        command->writes_if_changed = word.is_on;
        return true;
    case DIALECT:
    case TYPEDEFS_DIALECT:
    case ATTRDEFS_DIALECT:
        return set_once(&command->selection.dialect, word.value, "dialects");
    case INCLUDE_OPS:
        return compile_regex(&command->include_ops, &command->selection.include_ops, word.value);
    case EXCLUDE_OPS:
        return compile_regex(&command->exclude_ops, &command->selection.exclude_ops, word.value);
    case NAME:
        return set_once(&command->name, word.value, "names");
    case MISSING_FROM:
        ODS_PUSH(&command->written_files, word.value);
        return true;
    case LIST_OMITTED:
        command->lists_omissions = word.is_on;
        return true;
    case HOOK_STATS:
        command->shows_hook_stats = word.is_on;
        return true;
    case NEW_DIALECT:
        return set_once(&command->new_dialect, word.value, "new dialects");
    case BUILD_SYSTEM:
        return set_once(&command->build_system, word.value, "build systems");
    default:
        return !word.is_on || choose_action(command, &ods_actions().data[word.flag - FIRST_ACTION]);
    }
}

static void show_help(const OdsCommandLine *line)
{
    printf("Usage: odsgen [BACKEND] [OPTION...] [FILE.td]\n"
           "       odsgen -new-dialect NAME [-o DIR] [-build=SYSTEM]\n"
           "Turns a dialect's TableGen description into C. Without a file, reads standard input.\n"
           "\nBackends:\n");
    ods_list_flags(&(OdsCommandLine){.flags = line->flags + FIRST_ACTION,
                                     .num_flags = line->num_flags - FIRST_ACTION},
                   stdout);
    printf("\nOptions:\n");
    ods_list_flags(&(OdsCommandLine){.flags = line->flags, .num_flags = FIRST_ACTION}, stdout);
    printf("\nExamples:\n"
           "  odsgen -new-dialect calc -build=cmake   Start a project that builds and runs\n"
           "  odsgen -check calc.td                   Look for mistakes\n"
           "  odsgen -gen-dialect calc.td -o build    Write build/calc-dialect.h and .c\n"
           "  odsgen -gen-hooks calc.td               Show the functions that you must write\n"
           "  odsgen -gen-dialect-doc calc.td         Show the dialect's reference\n");
}

static const OdsAction *default_action(const OdsCommand *command)
{
    if (command->lists_omissions || command->shows_hook_stats)
        ODS_EACH(action, ods_actions())
            if (action->product == ODS_WRITES_NOTHING)
                return action;
    return &ods_actions().data[0];
}

static bool check_new_dialect(const OdsCommand *command)
{
    if (command->action || command->input || command->depfile)
        return ods_tool_error(tool, "-new-dialect takes a name, -o and -build, and nothing else");
    return !command->output || strcmp(command->output, "-") != 0 ||
           ods_tool_error(tool, "-new-dialect writes several files; give -o a folder");
}

static bool complete(OdsCommand *command)
{
    if (command->new_dialect)
        return check_new_dialect(command);
    if (command->build_system)
        return ods_tool_error(tool, "-build goes with -new-dialect");
    if (!command->action)
        command->action = default_action(command);
    if (!command->input)
        command->input = "-";
    if (command->written_files.count && command->action->product != ODS_WRITES_SKELETON)
        return ods_tool_error(tool, "-missing-from goes with -gen-hooks");
    command->selection.need = command->action->need;
    bool to_stdout = command->output && strcmp(command->output, "-") == 0;
    if (command->action->product == ODS_WRITES_DIALECT)
        return !to_stdout ||
               ods_tool_error(tool, "-gen-dialect writes two files; give -o a folder");
    if (command->depfile && (!command->output || to_stdout))
        return ods_tool_error(tool, "-d needs -o, to name the rule's target");
    return true;
}

/* A shell's pattern after -missing-from gives several C files. */
static bool add_file(OdsCommand *command, const char *path)
{
    if (!command->written_files.count || !ods_has_suffix(path, ".c"))
        return set_once(&command->input, path, "input files");
    ODS_PUSH(&command->written_files, path);
    return true;
}

static bool read_words(OdsCommand *command, OdsCommandLine *line)
{
    for (OdsWord word; (word = ods_next_word(line)).kind != ODS_WORD_END;) {
        if (word.kind == ODS_WORD_BAD)
            return false;
        if (word.kind == ODS_WORD_FLAG && (word.flag == HELP || word.flag == VERSION)) {
            if (word.flag == HELP)
                show_help(line);
            else
                printf("odsgen " PACKAGE_VERSION "\n");
            return command->is_answered = true;
        }
        if (word.kind == ODS_WORD_FILE ? !add_file(command, word.value)
                                       : !apply_flag(command, word))
            return false;
    }
    return complete(command);
}

bool ods_read_command(OdsCommand *command, int argc, char **argv)
{
    OdsActions actions = ods_actions();
    OdsFlag *flags = ods_alloc(FIRST_ACTION + actions.count, sizeof *flags);
    memcpy(flags, options, sizeof options);
    for (size_t i = 0; i < actions.count; i++)
        flags[FIRST_ACTION + i] = (OdsFlag){actions.data[i].flag, NULL, actions.data[i].help};
    OdsCommandLine line = {tool,        flags, FIRST_ACTION + actions.count, argv + (argc > 0),
                           argv + argc, false};
    bool is_valid = read_words(command, &line);
    free(flags);
    return is_valid;
}

void ods_free_command(OdsCommand *command)
{
    free(command->include_dirs.data);
    free(command->macros.data);
    free(command->written_files.data);
    if (command->selection.include_ops)
        regfree(&command->include_ops);
    if (command->selection.exclude_ops)
        regfree(&command->exclude_ops);
}
