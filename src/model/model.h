/* Dialects, ops, types and constraints as read from records. Every ODS error is raised while the
 * model is built, so a model without errors can always be emitted. All of it lives in its arena. */
#ifndef ODS_MODEL_MODEL_H
#define ODS_MODEL_MODEL_H

#include "support/map.h"
#include "support/names.h"
#include "support/vec.h"
#include "tablegen/records.h"

typedef struct OdsOpDef OdsOpDef;               /* model/op.h */
typedef struct OdsDef OdsDef;                   /* model/def.h: a TypeDef or an AttrDef */
typedef struct OdsEnumDef OdsEnumDef;           /* model/enum.h */
typedef struct OdsInterfaceDef OdsInterfaceDef; /* model/interface.h */
typedef struct OdsPassDef OdsPassDef;           /* model/pass.h */
typedef struct OdsPatternDef OdsPatternDef;     /* model/pattern.h */
typedef struct OdsFormat OdsFormat;             /* model/format.h */

/* The parts of a dialect's header and source, in the header's order. */
typedef enum {
    ODS_PIECE_DIALECT,
    ODS_PIECE_ENUMS,
    ODS_PIECE_INTERFACES,
    ODS_PIECE_TYPES,
    ODS_PIECE_ATTRS,
    ODS_PIECE_OPS,
    ODS_PIECE_PATTERNS, /* a file of its own */
    ODS_NUM_PIECES
} OdsPiece;

/* A function that the user writes. The -decls of its piece declare it. */
typedef struct {
    const char *name, *returns, *parameters; /* as C; parameters without the parentheses */
    const char *purpose;                     /* a sentence, for the comment above it */
    const char *original;                    /* the C++ that it stands for, or NULL */
    const char *skeleton;                    /* statements; unused parameters are seen to */
    bool is_public;                          /* a builder, say: a library exports it */
    OdsPiece piece;                          /* set by ods_add_hook */
} OdsHook;

/* A convenience written in C++ that has no counterpart in the output. */
typedef struct {
    const char *what;
    TdSpan span;
} OdsOmission;

typedef struct {
    const TdRecord *record;
    const char *name;
    const char *c_prefix, *c_type_prefix; /* "ods_arith" and "OdsArith" */
    const char *summary, *description;
} OdsDialectDef;

/* A function of the dialect's descriptor, and the hook that supplies it. */
typedef struct {
    const char *member, *hook;
} OdsDialectHook;

typedef struct OdsModel {
    TdRecords *records;
    OdsArena arena;
    OdsArena scratch; /* for the graph of the format being checked */
    OdsNames names;

    const OdsDialectDef *dialect; /* the chosen one; NULL if the input defines none */
    /* What the output defines, in order of definition. */
    ODS_VEC(OdsOpDef *) ops;
    ODS_VEC(OdsDef *) types, attrs;
    ODS_VEC(OdsEnumDef *) enums;
    ODS_VEC(OdsInterfaceDef *) interfaces;
    ODS_VEC(OdsPassDef *) passes;
    ODS_VEC(OdsPatternDef *) patterns;
    ODS_VEC(struct OdsModel *) used_dialects; /* those whose ops the patterns name */
    const char *group_name; /* from -name, for the function that adds them all; may be NULL */
    ODS_VEC(OdsHook *) hooks;
    ODS_VEC(OdsDialectHook) dialect_hooks;
    ODS_VEC(OdsOmission) omissions;

    /* For -gen-hooks alone: see model/skeleton.h. */
    struct OdsModel *pattern_model;
    OdsMap written_functions;
    bool wants_missing_hooks;

    OdsPiece piece; /* being read now */
    /* What has been read from each record, so that none is read twice. */
    OdsMap defs, enum_defs, interface_defs;
    struct OdsSnippetState *snippets;
    OdsMap directives;       /* the hooks of each custom<>, by its name and parameters */
    OdsMap endless_wrappers; /* the records that have been reported as such */
    OdsMap claimed_names, hooks_by_name, dialect_defs;
    TdRecords *runtime_interfaces; /* see model/interface.h */
    const char *bundled_dir;       /* the bundled td/ */
} OdsModel;

/* Any Dialect record, with its names in C. NULL for NULL. */
const OdsDialectDef *ods_dialect_def(OdsModel *model, const TdRecord *record);

bool ods_is_in_main_file(const OdsModel *model, const TdRecord *record);

/* Frees what a model holds, but for its `records`. */
void ods_model_free(OdsModel *model);

/* Text in the model's arena. ODS_JOIN puts strings end to end, and is much the faster. */
ODS_PRINTF(2, 3) const char *ods_text(OdsModel *model, const char *format, ...);
const char *ods_join(OdsModel *model, TdTextList parts);
const char *ods_decimal(OdsModel *model, uint64_t value);
#define ODS_TEXTS(...) ODS_SLICE_OF(TdTextList, const char *, __VA_ARGS__)
#define ODS_JOIN(model, ...) ods_join(model, ODS_TEXTS(__VA_ARGS__))

/* Returns the hook's name. A second hook with one name and one prototype is the first again; with
 * another prototype, or if the name is claimed, it gets a number. */
const char *ods_add_hook(OdsModel *model, OdsHook hook);
void ods_omit(OdsModel *model, TdSpan span, const char *what);

/* Reserves a C identifier for `what` ("operand 'lhs'"), and reports it if another has it. */
const char *ods_claim_name(OdsModel *model, const char *c_name, TdSpan span, const char *what);
/* The same for `prefix` with each ending; only the first clash is reported. */
void ods_claim_family(OdsModel *model, const char *prefix, TdTextList endings, TdSpan span,
                      const char *what);
bool ods_is_claimed(const OdsModel *model, const char *c_name); /* or is a hook's */

/* Warns if `used` has an odsDeprecated field, at the place where `user` names it. */
void ods_warn_if_deprecated(OdsModel *model, const TdRecord *user, const TdRecord *used);

#endif
