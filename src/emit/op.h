/* What the files that write ops share. */
#ifndef ODS_EMIT_OP_H
#define ODS_EMIT_OP_H

#include "emit/out.h"
#include "model/op.h"

/* The header has the getters and setters, but only declares those that the source defines. */
void ods_emit_accessor_decls(OdsOut *out, const OdsOpDef *op);
void ods_emit_adaptor_decls(OdsOut *out, const OdsOpDef *op);
void ods_emit_accessor_defs(OdsOut *out, const OdsOpDef *op);

void ods_emit_builder_defs(OdsOut *out, const OdsOpDef *op);

/* The name of the runtime's test if the condition only calls it with `argument`; otherwise NULL. */
const char *ods_called_function(OdsOut *out, const char *condition, const char *argument);

/* Shares the functions of the descriptor, and sets their names; NULL for those it lacks. */
void ods_emit_op_functions(OdsOut *out, const OdsOpDef *op,
                           const char *names[static ODS_NUM_OP_HOOKS]);

#endif
