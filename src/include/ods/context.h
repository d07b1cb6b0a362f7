/* A context owns types, attributes and the memory of ops, and knows which dialects exist. */
#ifndef ODS_CONTEXT_H
#define ODS_CONTEXT_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* The caller owns it. It knows the builtin dialect alone. */
OdsContext *ods_context_create(void);
/* Frees everything made in the context, ops included. */
void ods_context_destroy(OdsContext *ctx);

/* Borrows the descriptor for the context's life, and takes the place of a dialect of the same name.
 * Add dialects before making IR. False, with a diagnostic, if it was generated for another ABI. */
bool ods_context_add_dialect(OdsContext *ctx, const OdsDialectInfo *dialect);

/* Whether ops, types and attributes of unknown dialects are kept instead of refused. */
void ods_context_allow_unregistered(OdsContext *ctx, bool allow);
bool ods_context_allows_unregistered(const OdsContext *ctx);

/* Sorted by name; valid until a dialect is added. */
typedef ODS_SLICE(const OdsDialectInfo *) OdsDialects;
OdsDialects ods_context_dialects(const OdsContext *ctx);

/* NULL if there is none. The last three take a whole name, such as "arith.fastmath". */
const OdsDialectInfo *ods_find_dialect(const OdsContext *ctx, OdsStr name);
const OdsOpInfo *ods_find_op_info(const OdsContext *ctx, OdsStr name);
const OdsTypeInfo *ods_find_type_info(const OdsContext *ctx, OdsStr name);
const OdsAttrInfo *ods_find_attr_info(const OdsContext *ctx, OdsStr name);

/* Gives the op, type or attribute with the whole name `owner` an interface that its own dialect did
 * not declare. Borrows all three for the context's life. */
void ods_attach_op_interface(OdsContext *ctx, const char *owner, const char *interface,
                             const void *methods);
void ods_attach_type_interface(OdsContext *ctx, const char *owner, const char *interface,
                               const void *methods);
void ods_attach_attr_interface(OdsContext *ctx, const char *owner, const char *interface,
                               const void *methods);

ODS_END_DECLS

#endif
