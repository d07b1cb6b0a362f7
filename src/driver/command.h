/* odsgen's command line. */
#ifndef ODS_DRIVER_COMMAND_H
#define ODS_DRIVER_COMMAND_H

#include "driver/actions.h"

enum { ODS_EXIT_BAD_INPUT = 1, ODS_EXIT_BAD_USAGE = 2 };

/* Borrows the words that it was read from. */
typedef struct {
    const OdsAction *action; /* NULL once --help or --version has been answered */
    const char *input, *output, *depfile, *name; /* the last two may be NULL */
    ODS_VEC(const char *) include_dirs, macros, written_files;
    OdsSelection selection;
    regex_t include_ops, exclude_ops;
    bool writes_if_changed, lists_omissions, shows_hook_stats;
} OdsCommand;

/* Fills a zeroed command, which is to be freed either way. False after reporting bad usage. */
bool ods_read_command(OdsCommand *command, int argc, char **argv);
void ods_free_command(OdsCommand *command);

/* Returns the exit status. */
int ods_run_command(const OdsCommand *command, const char *bundled_dir);

#endif
