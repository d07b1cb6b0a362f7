/* The command line of ods-opt. */
#ifndef ODS_OPT_OPTIONS_H
#define ODS_OPT_OPTIONS_H

#include "support/vec.h"

typedef struct {
    const char *tool, *input, *output;
    ODS_VEC(const char *) plugins; /* the caller frees its data */
    unsigned print_flags;
    bool allow_unregistered, split_input, verify_diagnostics;
    bool show_dialects;
    bool is_answered; /* by --help or --version */
} OdsOptOptions;

/* False after reporting bad usage. */
bool ods_read_opt_options(int argc, char **argv, OdsOptOptions *options);

#endif
