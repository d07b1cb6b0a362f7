/* Values, and expressions that are not yet values. Both are immutable and hash-consed. */
#ifndef ODS_TABLEGEN_VALUES_H
#define ODS_TABLEGEN_VALUES_H

#include "tablegen/operators.h"
#include "tablegen/types.h"

typedef struct TdName TdName;
typedef struct TdVariable TdVariable;

/* What a value waits for. A substitution skips, unseen, whatever does not wait for it. */
enum {
    TD_NEEDS_RETRY = 1,     /* no variable, yet unfolded, as a !cast to a def that is yet to come */
    TD_NEEDS_RECORD = 2,    /* a field, or the name, of the finished record */
    TD_NEEDS_ARGUMENT = 4,  /* a template argument of a class */
    TD_NEEDS_EXPANSION = 8, /* an argument of a multiclass, or the variable of a `foreach` */
    TD_NEEDS_ITEM = 16      /* a variable of !foreach and its like, shifted by their nesting */
};

typedef union {
    int64_t integer;
    const TdRecord *record;
    TdName *name;
    const TdType *type;
    TdVariable *variable;
    TdSpan literal; /* where a string was first written, if anywhere */
} TdPayload;

struct TdValue {
    uint8_t kind; /* TdKind */
    uint8_t op;   /* TdOperator, or for a string whether it is a code block */
    uint16_t depth;
    uint32_t needs; /* 0 once resolved */
    uint32_t count; /* of items, or of a string's bytes, which stand in their place */
    uint32_t size;  /* roughly the bytes it would print as; sharing hides this from memory use */
    const TdType *type;
    TdPayload as;
    const TdValue *items[]; /* bits have the least significant first */
};

/* A dag's items are these two, its arguments, and then their names. An absent name is `?`. */
enum { TD_DAG_OPERATOR, TD_DAG_NAME, TD_DAG_ARGS };

/* A value before it is uniqued. */
typedef struct {
    TdKind kind;
    TdOperator op;
    const TdType *type;
    TdPayload as;
    const TdValue *const *items;
    size_t count;
} TdTerm;

/* The mutable part of a value that needs something. It lies just before the value. */
typedef struct {
    const TdValue *memo; /* what the substitution numbered `stamp` made of it */
    uint32_t stamp;
    uint32_t instance; /* for a class use that has been instantiated, 1 + the def's index */
    TdSpan site;       /* where it was first written */
} TdWork;

struct TdVariable {
    TdName *name;
    const TdName *owner; /* the class or multiclass, if it is a template argument */
    TdSpan span;
    uint32_t index; /* among the bindings of its resolver */
    bool is_optional;
    const TdValue *value;         /* the expression that refers to it */
    const TdValue *default_value; /* NULL if there is none */
    const TdValue *binding;       /* while its multiclass or `foreach` is being expanded */
};

static inline TdWork *td_work(const TdValue *value)
{
    return (TdWork *)value - 1;
}

static inline OdsStr td_str(const TdValue *string)
{
    return (OdsStr){(const char *)string->items, string->count};
}

static inline bool td_is_code(const TdValue *string)
{
    return string->op;
}

static inline bool td_is_op(const TdValue *value, TdOperator op)
{
    return value->kind == TD_UNRESOLVED && value->op == op;
}

static inline size_t td_dag_size(const TdValue *dag)
{
    return (dag->count - TD_DAG_ARGS) / 2;
}

static inline const TdValue *const *td_dag_names(const TdValue *dag)
{
    return dag->items + TD_DAG_ARGS + td_dag_size(dag);
}

static inline TdTerm td_term_of(const TdValue *value)
{
    return (TdTerm){value->kind, value->op, value->type, value->as, value->items, value->count};
}

/* ---- values.c ---- */

void td_init_values(TdRecords *td);
/* Uniques a term as it stands; td_apply folds it first. */
const TdValue *td_make(TdRecords *td, const TdTerm *term);
const TdValue *td_int(TdRecords *td, int64_t integer);
const TdValue *td_string(TdRecords *td, OdsStr text, bool is_code);
const TdValue *td_name_string(TdRecords *td, TdName *name);
const TdValue *td_bits(TdRecords *td, const TdValue *const *bits, size_t width);
const TdValue *td_list(TdRecords *td, const TdType *element, const TdValue *const *items,
                       size_t count);
const TdValue *td_dag(TdRecords *td, const TdValue *const *items, size_t count);
const TdValue *td_def_value(TdRecords *td, const TdRecord *def, const TdType *type);
TdVariable *td_new_variable(TdRecords *td, TdName *name, const TdType *type, uint32_t needs);

/* Scratch room for the items of a list or dag; fails past the limit on their length. */
const TdValue **td_new_items(TdRecords *td, uint64_t count);
const TdValue **td_copy_items(TdRecords *td, const TdValue *value);
void td_check_string_size(TdRecords *td, size_t size);

/* ---- convert.c ---- */

bool td_known_bits(const TdValue *value, int64_t *integer);

/* Reads an int, a bit, or bits that are all known. */
static inline bool td_known_int(const TdValue *value, int64_t *integer)
{
    *integer = value->as.integer;
    return value->kind == TD_INT || value->kind == TD_BIT ||
           (value->kind == TD_BITS && td_known_bits(value, integer));
}

const TdValue *td_bit_of(TdRecords *td, const TdValue *value, size_t index);
/* NULL unless the value can be given that type right now. */
const TdValue *td_convert(TdRecords *td, const TdValue *value, const TdType *type);
/* As td_convert, but what may convert once it is resolved is wrapped in a !cast. */
const TdValue *td_coerce(TdRecords *td, const TdValue *value, const TdType *type);
/* As td_coerce, in the form that a field holds: bits are spelt out one by one. */
const TdValue *td_coerce_for_field(TdRecords *td, const TdValue *value, const TdType *type);

/* ---- print.c ---- */

void td_write_value(OdsBuffer *out, const TdValue *value);
void td_write_record(OdsBuffer *out, const TdRecord *record);
/* A copy on the heap, for the caller to free. */
const TdRecord **td_sorted_by_name(TdRecordList records);
/* Cut short, for a message. */
const char *td_brief(TdRecords *td, const TdValue *value);

#endif
