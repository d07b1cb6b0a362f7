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

/* The two branches of a group, of which only one is printed, by a parameter of each. */
typedef struct {
    const char *both_are_set; /* a condition over `params` and `ctx` */
    const char *first, *second;
} OdsRivalry;
typedef ODS_VEC(OdsRivalry) OdsRivalries;

OdsRivalries ods_def_rivalries(OdsOut *out, const OdsDef *def);

#endif
