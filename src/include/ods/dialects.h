/* The dialects of libods-dialects. Each has its own header, <ods/dialects/NAME-dialect.h>. */
#ifndef ODS_DIALECTS_H
#define ODS_DIALECTS_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* Adds them all, as ods_context_add_dialect adds one. */
bool ods_add_shipped_dialects(OdsContext *ctx);
/* Adds the passes that ods-opt has. They need the dialects. */
void ods_add_shipped_passes(OdsContext *ctx);

ODS_END_DECLS

#endif
