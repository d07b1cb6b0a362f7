/* Gives statements their meaning: looks up names, checks types, and makes records. */
#ifndef ODS_TABLEGEN_PROGRAM_H
#define ODS_TABLEGEN_PROGRAM_H

#include "tablegen/record.h"
#include "tablegen/syntax.h"

/* A defvar, a template argument or an iteration variable that is in scope. */
struct TdLocal {
    TdName *name;
    const TdValue *value;
    unsigned scope;
    TdLocal *shadowed, *earlier;
};

typedef struct TdStep TdStep;
typedef struct {
    TdStep *first, *last;
} TdSteps;

typedef ODS_SLICE(TdLet) TdLets;
typedef ODS_SLICE(TdParent) TdParents;

/* A checked statement inside a multiclass, a `foreach` or an `if`, waiting to be expanded. */
struct TdStep {
    enum { TD_STEP_DEF, TD_STEP_DEFM, TD_STEP_FOREACH, TD_STEP_IF, TD_STEP_CHECK } kind;
    TdStep *next;
    TdSpan span;
    const TdValue *value; /* the name (NULL for an anonymous def), the list or the condition */
    union {
        const TdRecord *prototype;
        TdCheck check;
        struct {
            const TdOrigin *origin;
            TdParents multiclasses, classes;
            TdLets lets;
        } defm;
        struct {
            TdVariable *variable;
            TdSteps body, otherwise;
        } block;
    };
};

struct TdMulticlass {
    TdName *name;
    TdTemplate template;
    TdSteps steps;
};

typedef struct TdDefset TdDefset;
struct TdDefset {
    const TdName *name;
    const TdType *element;
    ODS_VEC(const TdValue *) defs;
    TdDefset *outer;
};

/* Where in the program a statement stands. Leaving a construct restores this. */
typedef struct {
    TdLocal *locals;
    unsigned scope;       /* 0 outside all */
    unsigned field_scope; /* the record's fields hide the locals of this scope and those outside */
    unsigned nesting, iterator_nesting;
    TdRecord *record;
    TdMulticlass *multiclass;
    TdSteps *steps; /* NULL where statements take effect at once */
    TdDefset *defset;
    size_t let_count;
} TdContext;

typedef struct {
    TdRecords *td;
    TdContext here;
    ODS_VEC(TdLet) lets; /* the first here.let_count are in force */
} TdProgram;

/* ---- scope.c ---- */

/* Opens a scope, and returns what td_leave needs to close it. */
TdContext td_enter(TdProgram *program);
void td_leave(TdProgram *program, const TdContext *outer);
/* Fails if the innermost scope already has that name. */
void td_bind(TdProgram *program, TdName *name, const TdValue *value, TdSpan span);
/* A local or a field, or NULL. */
const TdValue *td_find_local(TdProgram *program, TdName *name);
_Noreturn void td_fail_unknown_value(TdProgram *program, const TdName *name, TdSpan span);
const TdRecord *td_require_class(TdProgram *program, const TdName *name, TdSpan span);
const TdMulticlass *td_require_multiclass(TdProgram *program, const TdName *name, TdSpan span);
const TdType *td_type_of_syntax(TdProgram *program, const TdSyntax *syntax);
/* Counts one more level of nesting; the caller takes it off again. */
void td_nest(TdProgram *program, TdSpan span);

/* ---- expression.c ---- */

/* `expected` may be NULL, and only serves to give empty lists a type. */
const TdValue *td_evaluate(TdProgram *program, const TdSyntax *syntax, const TdType *expected);
/* An identifier that is no local stands for its own text, as in the name of a def. */
const TdValue *td_evaluate_name(TdProgram *program, const TdSyntax *syntax);
/* The items of a TD_OP_INSTANCE, in scratch memory; the extra one is NULL if it is not needed. */
const TdValue **td_evaluate_arguments(TdProgram *program, const TdSyntax *use,
                                      const TdTemplate *template);
/* The numbers in a list of constant ranges, in scratch memory. */
OdsInts td_evaluate_ranges(TdProgram *program, const TdSyntax *ranges);

/* ---- bang.c ---- */

const TdValue *td_evaluate_bang(TdProgram *program, const TdSyntax *syntax, const TdType *expected);

/* ---- definition.c ---- */

void td_run_class(TdProgram *program, const TdSyntax *syntax);
void td_run_def(TdProgram *program, const TdSyntax *syntax);
void td_run_multiclass(TdProgram *program, const TdSyntax *syntax);
void td_run_defm(TdProgram *program, const TdSyntax *syntax);

/* ---- statement.c ---- */

/* Runs each statement or body item, going on after those that fail. False if any did. */
bool td_run(TdProgram *program, const TdSyntax *first);

/* ---- expand.c ---- */

/* Expands the step now, or queues it in the enclosing construct. */
void td_take_step(TdProgram *program, TdStep step);
/* td_define, and enrols the def in the enclosing defsets. */
void td_publish(TdProgram *program, TdRecord *def);

#endif
