/* odsgen's command line. */
#ifndef ODS_DRIVER_COMMAND_H
#define ODS_DRIVER_COMMAND_H

#include "driver/actions.h"
#include "driver/installation.h"

enum { ODS_EXIT_BAD_INPUT = 1, ODS_EXIT_BAD_USAGE = 2 };

/* Borrows the words that it was read from. */
typedef struct {
    bool is_answered; /* it was --help or --version */
    const OdsAction *action;
    const char *new_dialect, *build_system;      /* the first stands in the place of an action */
    const char *input, *output, *depfile, *name; /* all but the first may be NULL */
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
