/* ods-opt as a function, so that a tool with other dialects is a main of one line. */
#ifndef ODS_OPT_H
#define ODS_OPT_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* `set_up`, which may be NULL, adds dialects and passes, or reports and returns false.
 * Returns the exit status: 0, 1 for bad input, or 2 for bad usage. It acts for the whole process:
 * it ignores SIGPIPE and SIGXFSZ, and sets the functions that GMP allocates with. */
int ods_opt_main(int argc, char **argv, bool (*set_up)(OdsContext *ctx));

ODS_END_DECLS

#endif
