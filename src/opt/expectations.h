/* --verify-diagnostics: comments such as `// expected-error @+1 {{text}}` say what must be
 * reported, and nothing else may be. Notes are held to that only where the input expects some note.
 */
#ifndef ODS_OPT_EXPECTATIONS_H
#define ODS_OPT_EXPECTATIONS_H

#include "ods/text.h"

typedef struct OdsExpectations OdsExpectations;

/* Takes over ctx's diagnostics. Borrows the input. */
OdsExpectations *ods_expect_diagnostics(OdsContext *ctx, const OdsParseOptions *input);
/* Reports what was missed, and frees the expectations. True if all went as expected. */
bool ods_settle_expectations(OdsExpectations *expectations);

#endif
