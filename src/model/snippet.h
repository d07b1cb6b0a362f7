/* Code in a .td file, C++ or C, made into C. */
#ifndef ODS_MODEL_SNIPPET_H
#define ODS_MODEL_SNIPPET_H

#include "model/c_type.h"

/* A static function that translated code calls, such as the loop for an all_of. */
typedef struct OdsHelper {
    const char *name; /* unique across pieces */
    const char *definition;
    ODS_SLICE(const struct OdsHelper *) helpers; /* those that it calls */
} OdsHelper;

typedef struct {
    const char *text; /* NULL if there is no code */
    const OdsCType *type;
    ODS_SLICE(const OdsHelper *) helpers;
    TdSpan span; /* of user code that is passed through, for #line; otherwise zeroed */
} OdsCode;

/* What a name in a snippet means: "$_self", "$0", "$lhs", or a parameter such as "width". */
typedef struct {
    const char *name;
    const char *c;
    const OdsCType *type;
} OdsBinding;
typedef ODS_SLICE(OdsBinding) OdsBindings;

typedef struct {
    const char *text;
    TdSpan span;
    OdsBindings bindings;
    /* A C expression for the context. It is what $_ctxt means, and serves $_builder.getI32Type()
     * unless $_builder is bound. May be NULL. */
    const char *context;
    /* If set, $_op, the op's named parts and their getters are known, over the variable `op`, an
     * OdsOp *. */
    const OdsOpDef *op;
    const OdsCType *wanted; /* the value's or the returned type; NULL for any */
} OdsSnippet;

/* Each gives code with NULL text, and reports nothing, if the snippet cannot be mapped. */
OdsCode ods_translate_expression(OdsModel *model, const OdsSnippet *snippet);
OdsCode ods_translate_body(OdsModel *model, const OdsSnippet *snippet);

/* For a builder whose body ends by forwarding: `build($_builder, $_state, a, b)`, or for a type or
 * attribute `return $_get($_ctxt, a, b)`. */
typedef struct {
    OdsCode before;               /* the statements ahead of the call; may be empty */
    ODS_SLICE(OdsCode) arguments; /* typed, and without the builder, the state or the context */
} OdsForwarding;

bool ods_translate_forwarding(OdsModel *model, const OdsSnippet *snippet, OdsForwarding *call);

/* `code` as a value of another type, as C++ would convert it; NULL text if it would not. */
OdsCode ods_convert_code(OdsModel *model, OdsCode code, const OdsCType *wanted);

/* Frees what model->snippets holds outside the arena. */
void ods_free_snippets(OdsModel *model);

#endif
