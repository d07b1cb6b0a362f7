/* Classes and defs as the evaluator builds them. */
#ifndef ODS_TABLEGEN_RECORD_H
#define ODS_TABLEGEN_RECORD_H

#include "tablegen/state.h"

typedef struct {
    TdName *name;
    const TdType *type;
    bool may_stay_unresolved; /* declared with `field` */
} TdField;

/* The fields and superclasses of a record: all but its values. Records with the same parents share
 * one shape until they declare a field of their own. */
struct TdShape {
    TdField *fields;
    uint32_t *slots; /* a hash table of 1 + field index, twice as large as `fields` */
    uint32_t count, capacity;
    const TdRecord *owner; /* the one record that may add fields in place */
    TdRecordList superclasses;
    uint64_t superclass_filter; /* each one's td_class_bit */
    const TdType *type;         /* of a def that has this shape */
};

/* The template arguments of a class or a multiclass. */
typedef struct {
    ODS_VEC(TdVariable *) parameters;
    TdVariable *name_variable; /* NAME */
} TdTemplate;

struct TdClass {
    TdTemplate template;
    const TdType *type;
    TdRecordList defs; /* found on first need, after loading */
};

/* A `let` or a declaration, kept to say where a field got its value. */
typedef struct TdAssignment TdAssignment;
struct TdAssignment {
    const TdName *field;
    TdSpan span;
    TdMentionRange mentions;
    const TdAssignment *earlier;
};

/* An `assert`, or without a condition a `dump`. */
typedef struct TdCheck TdCheck;
struct TdCheck {
    const TdValue *condition, *message;
    TdSpan span;
    const TdCheck *earlier;
};

struct TdRecord {
    TdRecords *td;
    TdName *name;
    const TdShape *shape;
    const TdValue **values; /* one for each field of the shape */
    const TdAssignment *assignments;
    const TdCheck *checks;
    const TdOrigin *origin;
    const TdValue *value; /* of a def */
    TdClass *class;       /* NULL unless it is one */
    uint32_t index;       /* among the defs, or among the classes */
    bool is_anonymous;
};

/* A class or a multiclass with its arguments, NULL standing for a default. */
typedef struct {
    const TdRecord *class;
    const TdMulticlass *multiclass;
    const TdValue **arguments;
    TdSpan span;
} TdParent;

/* A `let`, with its value worked out. */
typedef struct {
    TdName *field;
    OdsInts bits; /* as written; none if the whole field is set */
    const TdValue *value;
    TdSpan span;
    TdMentionRange mentions;
} TdLet;

/* A TD_OP_INSTANCE has an item for each parameter, NULL for a default. Naming an argument makes it
 * another def, so then one more item counts the arguments that have no name. */
static inline size_t td_positional_count(const TdValue *use)
{
    size_t count = use->as.record->class->template.parameters.count;
    return use->count > count ? (size_t)use->items[count]->as.integer : count;
}

enum { TD_NO_FIELD = -1 };

/* ---- shape.c ---- */

static inline ptrdiff_t td_field_index(const TdShape *shape, const TdName *name)
{
    if (!shape->count)
        return TD_NO_FIELD;
    uint32_t mask = 2 * shape->capacity - 1;
    for (uint32_t at = name->hash & mask; shape->slots[at]; at = (at + 1) & mask) {
        /* The table may be shared with a shape that has grown since. */
        uint32_t index = shape->slots[at] - 1;
        if (shape->fields[index].name == name && index < shape->count)
            return index;
    }
    return TD_NO_FIELD;
}

static inline uint64_t td_class_bit(const TdRecord *class)
{
    return UINT64_C(1) << (class->index & 63);
}

static inline bool td_derives(const TdRecord *record, const TdRecord *class)
{
    const TdShape *shape = record->shape;
    if (shape->superclass_filter & td_class_bit(class))
        for (size_t i = 0; i < shape->superclasses.count; i++)
            if (shape->superclasses.data[i] == class)
                return true;
    return false;
}

/* What becomes of a shape when a class is added to its parents. */
typedef struct {
    const TdShape *before, *after;
    const TdRecord *class;
    const TdShape *class_shape; /* which changes while the class is being defined */
    uint32_t count;
    uint32_t places[]; /* of each of the class's `count` fields in `after` */
} TdDerivation;

const TdDerivation *td_derive_shape(TdRecords *td, const TdShape *shape, const TdRecord *class);
/* Adds a field, whose value the caller sets, and returns its index. */
size_t td_add_field(TdRecords *td, TdRecord *record, TdField field);
/* Fails with a suggestion from the shapes of `records`. */
_Noreturn void td_fail_no_field(TdRecords *td, TdSpan span, const char *holder,
                                TdRecordList records, const TdName *field);

/* ---- unresolved.c ---- */

/* Fails, saying why that field of a def has no value. */
_Noreturn void td_fail_unresolved(TdRecords *td, const TdRecord *def, size_t index);

/* ---- record.c ---- */

TdRecord *td_new_record(TdRecords *td, TdName *name);
TdName *td_anonymous_name(TdRecords *td);
/* Gives the record the parent's fields and checks, with `name` for the parent's NAME. */
void td_inherit(TdRecords *td, TdRecord *record, const TdParent *parent, const TdValue *name);
void td_declare_field(TdRecords *td, TdRecord *record, TdField field, TdSpan span);
/* Fails if there is none. */
size_t td_require_field(TdRecords *td, const TdRecord *record, const TdName *name, TdSpan span);
void td_assign(TdRecords *td, TdRecord *record, const TdLet *let);
/* Stores what a substitution made of a field's value. */
void td_update_field(TdRecords *td, TdRecord *record, size_t index, const TdValue *value);
void td_add_check(TdRecords *td, TdRecord *record, TdCheck check);
/* Its values must be resolved as far as they can be. */
void td_run_check(TdRecords *td, const TdCheck *check);
/* Resolves a def that a statement made, checks it, and adds it to the defs. */
void td_define(TdRecords *td, TdRecord *def);
/* The anonymous def for a TD_OP_INSTANCE without variables, made on first use. */
const TdValue *td_instantiate(TdRecords *td, const TdValue *use);

#endif
