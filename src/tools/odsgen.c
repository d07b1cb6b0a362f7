/* odsgen: evaluates a .td file and writes its records. */
#include <errno.h>

#include "support/file.h"
#include "support/vec.h"
#include "tablegen/records.h"

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

typedef struct {
    ODS_VEC(const char *) include_dirs, macros;
    const char *input, *output;
    void (*write)(const TdRecords *, FILE *); /* NULL for -check */
} Command;

/* The value of a one-letter option: joined to it, or the next argument. */
static const char *value_of(const char *option, char ***rest)
{
    if (option[1])
        return option + 1 + (option[1] == '=');
    return (*rest)[1] ? *++*rest : NULL;
}

static bool parse_option(Command *command, OdsArena *arena, char ***rest)
{
    const char *option = **rest + 1 + ((**rest)[1] == '-'), *value;
    if (strcmp(option, "check") == 0)
        command->write = NULL;
    else if (strcmp(option, "print-records") == 0)
        command->write = td_print_records;
    else if (strcmp(option, "dump-json") == 0)
        command->write = td_dump_json;
    else if (!*option || !strchr("IDo", *option) || !(value = value_of(option, rest)))
        return false;
    else if (*option == 'I')
        ODS_ARENA_PUSH(arena, &command->include_dirs, value);
    else if (*option == 'D')
        ODS_ARENA_PUSH(arena, &command->macros, value);
    else
        command->output = value;
    return true;
}

static int write_output(const Command *command, const TdRecords *records)
{
    OdsOutput output;
    if (ods_output_open(&output, command->output)) {
        command->write(records, output.stream);
        if (ods_output_commit(&output))
            return EXIT_SUCCESS;
    }
    fprintf(stderr, "odsgen: error: cannot write '%s': %s\n", command->output, strerror(errno));
    return EXIT_BAD_INPUT;
}

static int run(const Command *command)
{
    TdOptions options = {.include_dirs = {command->include_dirs.data, command->include_dirs.count},
                         .macros = {command->macros.data, command->macros.count}};
    TdRecords *records = td_load(command->input ? command->input : "-", &options);
    int status = td_error_count(records) ? EXIT_BAD_INPUT : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS && command->write)
        status = write_output(command, records);
    td_free(records);
    return status;
}

int main(int argc, char **argv)
{
    OdsArena arena = {0};
    Command command = {.output = "-", .write = td_print_records};
    int status = EXIT_SUCCESS;
    for (char **rest = argv + 1; rest < argv + argc && status == EXIT_SUCCESS; rest++) {
        bool is_option = (*rest)[0] == '-' && (*rest)[1];
        if (is_option ? !parse_option(&command, &arena, &rest) : command.input != NULL) {
            fprintf(stderr, "odsgen: error: cannot use the argument '%s'\n", *rest);
            status = EXIT_BAD_USAGE;
        } else if (!is_option) {
            command.input = *rest;
        }
    }
    if (status == EXIT_SUCCESS)
        status = run(&command);
    ods_arena_free(&arena);
    return status;
}
