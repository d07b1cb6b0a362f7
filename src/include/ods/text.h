/* MLIR's text, in and out. */
#ifndef ODS_TEXT_H
#define ODS_TEXT_H

#include <stdio.h>

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* Returns a verified module, which is the caller's until ods_op_erase or the context's end; or NULL
 * after reporting why. Ops that stand outside a module are put in one. Borrows text for the call;
 * `name` is the file's name in locations. */
OdsOp *ods_parse_module(OdsContext *ctx, const char *name, const char *text, size_t size);

typedef struct {
    const char *name;
    OdsStr text;
    unsigned first_line; /* of text in its file, whose source the caller has added; 0: it is all */
    bool skip_verifier;
} OdsParseOptions;

OdsOp *ods_parse_module_with(OdsContext *ctx, const OdsParseOptions *options);

/* The text must hold nothing else. NULL after reporting why. */
const OdsType *ods_type_from_text(OdsContext *ctx, const char *text);
const OdsAttr *ods_attr_from_text(OdsContext *ctx, const char *text);

typedef enum {
    ODS_PRINT_GENERIC = 1 << 0,
    ODS_PRINT_LOCATIONS = 1 << 1,
    ODS_PRINT_LOCAL_SCOPE = 1 << 2, /* no aliases; values are numbered from the nearest scope */
    ODS_PRINT_VERIFIED = 1 << 3,    /* else it is verified first, and printed generic if invalid */
} OdsPrintFlag;

/* Ends with a newline. `flags` are OdsPrintFlags. The caller checks the stream for errors. */
void ods_op_print(OdsOp *op, FILE *stream, unsigned flags);
/* The same as a string, which the caller frees. */
char *ods_op_text(OdsOp *op, unsigned flags);

/* For messages. The text lives as long as the context; NULL gives "<null>". */
const char *ods_type_text(const OdsType *type);
const char *ods_attr_text(const OdsAttr *attr);
const char *ods_types_text(OdsTypes types); /* "(i32, f32)" */

ODS_END_DECLS

#endif
