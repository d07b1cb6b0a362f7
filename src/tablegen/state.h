/* Everything that one load owns, and how the evaluator gives up on a statement. */
#ifndef ODS_TABLEGEN_STATE_H
#define ODS_TABLEGEN_STATE_H

#include <setjmp.h>

#include "support/set.h"
#include "support/source.h"
#include "support/suggest.h"
#include "tablegen/limits.h"
#include "tablegen/values.h"

typedef struct TdShape TdShape;
typedef struct TdClass TdClass;
typedef struct TdMulticlass TdMulticlass;
typedef struct TdLocal TdLocal;

/* An interned identifier. It carries all that it stands for, so that a lookup is a load. */
struct TdName {
    const TdValue *global; /* a def, a defset, or a defvar outside any scope */
    TdLocal *local;        /* the innermost */
    TdRecord *class;
    TdMulticlass *multiclass;
    const TdType *alias;
    const TdValue *string; /* see td_name_string */
    uint32_t hash, size;
    uint8_t op; /* TdOperator, if it is one's name after the `!` */
    bool is_macro;
    bool is_broken; /* its definition was refused, so a use deserves no error of its own */
    char text[];
};

typedef struct {
    OdsSource source;                /* the text is on the heap, and two NULs follow it */
    const char *skip_from, *skip_to; /* the last region left out, so that a guard is scanned once */
} TdFile;

/* One reading of a file. Each has a range of span offsets to itself. */
typedef struct {
    TdFile *file;
    uint32_t start;
    TdSpan included_at;
    bool is_library;
} TdInclusion;

/* A place where a value, a class or the name of a dag argument is written. Values are shared and so
 * have no place of their own; places.c searches these instead. */
typedef struct {
    const void *subject;
    TdSpan span;
} TdMention;

typedef struct {
    uint32_t first, end;
} TdMentionRange;

typedef enum { TD_IN_DEF, TD_IN_CLASS, TD_IN_CLASS_USE, TD_IN_DEFM } TdOriginKind;

/* A link in a chain of instantiations. */
typedef struct TdOrigin TdOrigin;
struct TdOrigin {
    TdOriginKind kind;
    TdSpan span;
    TdMentionRange mentions;
    const TdName *name;
    const TdRecord *record;
    const TdOrigin *outer;
};

/* What the evaluator is in the middle of. A failure restores it. */
typedef struct {
    TdSpan site;
    const TdOrigin *origin;
    const TdRecord *record;
    bool is_final;     /* the record is complete, so what is missing now stays missing */
    bool is_undecided; /* in a branch that may not be taken: instantiate nothing, refuse nothing */
    unsigned depth, instantiation_depth;
    jmp_buf *on_failure;
} TdActivity;

enum { TD_SMALL_INTS = 256, TD_NAME_CACHE_SIZE = 1024, TD_TYPE_CACHE_SIZE = 1024 };

struct TdRecords {
    TdActivity now;
    OdsArena arena;
    OdsArena scratch; /* released as a stack */
    OdsBuffer text;   /* for one string at a time */
    OdsSet names, values, types, derivations;
    uint32_t stamps;
    size_t memory_used, iterations, work, anonymous_count;

    const TdType *unset_type, *bit_type, *int_type, *string_type, *dag_type, *any_record_type;
    const TdValue *unset, *self_name, *bit[2], *small_ints[TD_SMALL_INTS];
    const TdShape *empty_shape;
    struct {
        const TdType *a, *b, *common;
    } common_types[TD_TYPE_CACHE_SIZE];
    const TdName *recent_names[TD_NAME_CACHE_SIZE]; /* by the address of a caller's text */

    ODS_VEC(TdName *) all_names;
    ODS_VEC(const TdRecord *) defs, classes;
    ODS_VEC(TdMention) mentions;
    ODS_VEC(TdInclusion) inclusions;
    ODS_VEC(TdFile *) files;
    ODS_VEC(const char *) paths;

    FILE *diagnostics;
    size_t error_count;
    ODS_VEC(const TdName *) broken_prefixes; /* of the defs that refused statements would make */
    bool has_stopped;
};

/* ---- state.c ---- */

TdRecords *td_new_state(FILE *diagnostics);
TdName *td_intern(TdRecords *td, OdsStr text);
/* NULL if the text was never interned. */
TdName *td_find_name(const TdRecords *td, OdsStr text);

static inline OdsStr td_name_str(const TdName *name)
{
    return (OdsStr){name->text, name->size};
}

/* The order of llvm-tblgen's lists of defs, in which "r2" comes before "r10". */
int td_compare_names(const TdName *a, const TdName *b);

/* NULL unless a def has that name. */
const TdRecord *td_def_named(const TdName *name);

/* Lasting memory, uninitialised and counted against the limit. */
static inline void *td_alloc(TdRecords *td, size_t size)
{
    td->memory_used += size;
    return ods_arena_alloc(&td->arena, size);
}

/* Counts iterations, and fails once they or the memory used pass their limits. */
void td_spend(TdRecords *td, size_t iterations);

/* The latest mentions, as far as they lie inside `span`. */
TdMentionRange td_mentions_within(const TdRecords *td, TdSpan span);

/* Runs `action` and returns true, unless it fails. */
bool td_attempt(TdRecords *td, void (*action)(void *), void *context);
/* Fails the innermost attempt, for a reason that has been reported. */
_Noreturn void td_abandon(TdRecords *td);

/* ---- report.c ---- */

OdsStr td_source_text(const TdRecords *td, TdSpan span);
/* The innermost link that is not in a library file, or NULL. */
const TdOrigin *td_users_origin(const TdRecords *td, const TdOrigin *origin);

/* An error at `span`, or at the user's line that led there, with the chain of instantiations. */
ODS_PRINTF(3, 4) void td_complain(TdRecords *td, TdSpan span, const char *format, ...);
/* td_complain, then td_abandon. */
ODS_PRINTF(3, 4) _Noreturn void td_fail(TdRecords *td, TdSpan span, const char *format, ...);
/* Fails at the current site, unless its branch is undecided: then it returns NULL. */
ODS_PRINTF(2, 3) const TdValue *td_refuse(TdRecords *td, const char *format, ...);
/* Fails at the current site and ends the load. */
_Noreturn void td_exceed(TdRecords *td, const char *quantity, long limit);

/* Counts one more level of evaluation; the caller takes it off again. */
static inline void td_descend(TdRecords *td)
{
    if (++td->now.depth > TD_MAX_EVALUATION_DEPTH)
        td_exceed(td, "the depth of evaluation", TD_MAX_EVALUATION_DEPTH);
}

/* One unit is an item, or eight bytes of a string, that is built or searched. This bounds the time
 * of programs that take no new memory. */
static inline void td_count_work(TdRecords *td, size_t units)
{
    td->work += units;
    if (td->work > TD_MAX_WORK)
        td_exceed(td, "the number of evaluation steps", TD_MAX_WORK);
}

/* Ends the load if there have been too many errors. */
void td_check_error_limit(TdRecords *td);

/* "; did you mean 'x'?", or "". */
const char *td_hint(TdRecords *td, const OdsSuggestion *suggestion);
/* Offers every name that `fits`. */
OdsSuggestion td_suggest_name(const TdRecords *td, OdsStr written, bool (*fits)(const TdName *));
/* Whether an earlier error explains why nothing has this name. */
bool td_is_casualty(const TdRecords *td, OdsStr name);

#endif
