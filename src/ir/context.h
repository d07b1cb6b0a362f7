/* The inside of a context. */
#ifndef ODS_IR_CONTEXT_H
#define ODS_IR_CONTEXT_H

#include "ods/ods.h"
#include "support/map.h"
#include "support/set.h"
#include "support/source.h"
#include "support/vec.h"

/* Marks a definition that is for inlining alone, and the helpers that such a one calls, which C
 * forbids to be static. See queries.h. */
#ifndef ODS_QUERY
#define ODS_QUERY extern inline __attribute__((gnu_inline, always_inline))
#endif

typedef struct OdsStorage OdsStorage; /* the uniqued types, attributes and expressions */
typedef struct OdsMemos OdsMemos;     /* what verifiers have learnt */

typedef enum { ODS_OWNER_OP, ODS_OWNER_TYPE, ODS_OWNER_ATTR } OdsOwnerKind;

typedef struct {
    OdsOwnerKind kind;
    const char *owner;
    OdsInterface interface;
} OdsAttachment;

/* How a rewrite driver learns of changes. `touched` is told of an op that was moved, has another
 * operand, or has lost a use; `shrunk` of one that has lost a nested op. `erased` is told which op
 * followed it, too. */
typedef struct OdsObserver {
    void (*touched)(struct OdsObserver *observer, OdsOp *op);
    void (*shrunk)(struct OdsObserver *observer, OdsOp *op);
    void (*erased)(struct OdsObserver *observer, OdsOp *op, OdsOp *next);
} OdsObserver;

/* Freed ops, blocks and arrays wait here by size; see ir/pool.h. */
enum { ODS_POOL_CLASSES = 128 };

struct OdsContext {
    OdsArena arena;   /* what lives as long as the context */
    OdsArena parts;   /* of the IR, apart from the types and attributes that all of it shares */
    OdsArena scratch; /* for the length of a call: mark it, and release it */
    OdsStorage *storage;
    void *pool[ODS_POOL_CLASSES];

    ODS_VEC(const OdsDialectInfo *) dialects;
    ODS_VEC(OdsAttachment) attachments;
    OdsMap kinds; /* of ops: by OdsOpInfo, and by name as a string attribute */
    bool allow_unregistered;

    ODS_VEC(const OdsPassInfo *) passes;
    const OdsRunOptions *running; /* of the innermost pipeline, while one runs */
    OdsObserver *observer;
    OdsMemos *memos; /* of the innermost ods_verify, while one runs */
    FILE *traces[ODS_TRACE_CONVERSION + 1];

    OdsDiagnosticHandler handler;
    ODS_VEC(OdsSource) sources;
};

/* Sets ctx->storage. */
void ods_storage_create(OdsContext *ctx);
void ods_storage_destroy(OdsContext *ctx);
/* Resources are all that one input can leave in a context for the next to see. */
void ods_forget_resources(OdsContext *ctx);

/* For searching short lists, where most misses differ in their first letter, and most hits are one
 * literal that the linker has merged. */
static inline bool ods_same_name(const char *a, const char *b)
{
    return *a == *b && (a == b || strcmp(a, b) == 0);
}

/* The interface called `name`, declared or attached; NULL if there is none. */
const OdsInterface *ods_find_interface(const OdsContext *ctx, OdsOwnerKind kind, const char *owner,
                                       const OdsInterface *declared, const char *name);

/* The part of a whole name before its first dot; all of it if it has none. */
OdsStr ods_dialect_prefix(OdsStr name);

/* Reports to nobody, for those who want a verdict alone. */
void ods_ignore_diagnostic(void *data, const OdsDiagnostic *diagnostic);

#endif
