/* The command line of ods-opt. */
#ifndef ODS_OPT_OPTIONS_H
#define ODS_OPT_OPTIONS_H

#include "ods/pass.h"

typedef struct {
    const char *tool, *input, *output;
    OdsPipeline *pipeline; /* the caller destroys it */
    OdsRunOptions run;
    bool has_passes, split_input, verify_diagnostics, show_dialects;
    bool is_answered; /* by --help or --version */
} OdsOptOptions;

typedef enum { ODS_OPT_SUCCESS, ODS_OPT_BAD_INPUT, ODS_OPT_BAD_USAGE } OdsOptStatus;

/* Loads the plugins into ctx first, since their passes are flags too. Reports what is wrong. */
OdsOptStatus ods_read_opt_options(OdsContext *ctx, int argc, char **argv, OdsOptOptions *options);

#endif
