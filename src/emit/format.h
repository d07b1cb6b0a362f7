/* Parsers and printers from formats. Equal ones are one function. */
#ifndef ODS_EMIT_FORMAT_H
#define ODS_EMIT_FORMAT_H

#include "emit/out.h"

/* The names of two shared functions that fit the owner's descriptor. */
typedef struct {
    const char *parse, *print;
} OdsSyntaxFunctions;

OdsSyntaxFunctions ods_emit_op_syntax(OdsOut *out, const OdsOpDef *op);
OdsSyntaxFunctions ods_emit_def_syntax(OdsOut *out, const OdsDef *def);

#endif
