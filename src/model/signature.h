/* The arguments of an interface method, or of a type's or an attribute's builder. */
#ifndef ODS_MODEL_SIGNATURE_H
#define ODS_MODEL_SIGNATURE_H

#include "model/snippet.h"

typedef struct {
    const char *name, *c_name;
    const OdsCType *type;
} OdsArgDef;
typedef ODS_SLICE(OdsArgDef) OdsArgDefs;

/* Reads a dag of type strings or CArgs. False if a type has no counterpart in C, or after reporting
 * an argument that is neither; `owner` is for that message: "method 'weigh'". */
bool ods_read_args(OdsModel *model, const TdRecord *record, const char *field, const char *owner,
                   OdsArgDefs *args);

/* The parameters of a prototype, and the arguments of a call that hands them on. `first` goes
 * ahead of them, and may be NULL. */
const char *ods_declare_args(OdsModel *model, const char *first, OdsArgDefs args);
const char *ods_pass_args(OdsModel *model, const char *first, OdsArgDefs args);

/* What a snippet knows: `others`, and each argument by its name. */
OdsBindings ods_bind_args(OdsModel *model, OdsArgDefs args, OdsBindings others);

/* Translated statements as a function's body: indented, with a newline after the last. */
OdsCode ods_as_block(OdsModel *model, OdsCode statements);

#endif
