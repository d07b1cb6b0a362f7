/* What the files that read a pattern share. Only a pattern's first error is reported; reading goes
 * on after it with placeholders, so that no value is ever without text. */
#ifndef ODS_MODEL_PATTERN_READER_H
#define ODS_MODEL_PATTERN_READER_H

#include "model/pattern.h"
#include "model/snippet/translator.h"

#define PLACEHOLDER ((SnipValue){"NULL", &ods_null_type})

/* What a $name, or a dag of a result, stands for. */
typedef struct {
    SnipValue value;    /* for an op: its one result, all its results, or itself if it has none */
    const OdsOpDef *op; /* with `variable`, if it is an op */
    const char *variable;
    size_t count; /* of groups of results, or of the values that native code returns */
} PatternTerm;

/* An argument of a dag. A nested dag's name may be written inside it or after it. */
typedef struct {
    const TdValue *value;
    const char *name;    /* NULL if it has none */
    const TdRecord *def; /* itself, or its operator if it is a dag; may be NULL */
    bool is_dag;
} PatternArg;

typedef struct {
    OdsModel *model;
    OdsMap ops, dialects; /* read so far, by record */

    /* The pattern being read. */
    const TdRecord *record;
    OdsPatternDef *pattern;
    OdsSteps *steps;                /* its `match` or its `rewrite` */
    OdsMap terms, variables, infos; /* by name, by name, and by op */
    CTexts names;                   /* those of `terms` */
    CTexts locations;               /* of the source's ops */
    const char *location;           /* what the builder's is now */
    unsigned depth, size;
    bool has_failed;
} PatternReader;

/* pattern.c */

/* Reports at `span`, or at the pattern if that is zeroed, and returns a placeholder. */
ODS_PRINTF(3, 4)
SnipValue ods_pattern_error(PatternReader *r, TdSpan span, const char *format, ...);
PatternArg ods_pattern_arg(const TdValue *dag, size_t index);
PatternArg ods_pattern_dag(const TdValue *dag);
bool ods_is_directive(PatternArg arg, const char *name);
TdSpan ods_arg_span(const PatternReader *r, PatternArg arg);
const char *ods_describe_arg(const PatternReader *r, PatternArg arg); /* with its quotes */
/* False after an error. Otherwise the caller lowers r->depth once it has read the dag. */
bool ods_enter_dag(PatternReader *r);
/* NULL after an error. */
const OdsOpDef *ods_pattern_op(PatternReader *r, PatternArg dag);
/* Whether `count` arguments suit the op: attributes that it can do without may be left off. */
bool ods_check_arg_count(PatternReader *r, const OdsOpDef *op, size_t count);
/* The op's descriptor. That of another dialect than the root's is looked up while matching. */
const char *ods_op_descriptor(PatternReader *r, const OdsOpDef *op);
const char *ods_describe_part(PatternReader *r, const OdsOpDef *op, const OdsPart *part);

/* pattern_names.c */

void ods_add_pattern_step(PatternReader *r, OdsStep step);
/* A variable that the pattern does not have yet. */
const char *ods_pattern_variable(PatternReader *r, const char *wish);
/* Adds a step of one of the first two kinds, and returns its variable. */
SnipValue ods_keep_value(PatternReader *r, OdsStepKind kind, const char *wish, SnipValue value);
void ods_require(PatternReader *r, const char *condition, const char *reason);

PatternTerm ods_op_term(PatternReader *r, const OdsOpDef *op, const char *variable);
/* `name` without a suffix such as __1, whose number goes to *index; that is SIZE_MAX without one.
 */
const char *ods_split_name(PatternReader *r, const char *name, size_t *index);
/* What the suffix of `name` picks from the term; all of it if there is none. */
PatternTerm ods_pick(PatternReader *r, PatternTerm term, const char *name);
/* In the source, a second binding requires equality. NULL and "_" bind nothing. */
void ods_bind(PatternReader *r, const char *name, PatternTerm term);
PatternTerm ods_look_up(PatternReader *r, const char *name);

/* pattern_code.c */

/* The condition of a Constraint. `self` may have NULL text. */
const char *ods_pattern_condition(PatternReader *r, const TdRecord *constraint, SnipValue self,
                                  SnipValues arguments);
/* The text of a NativeCodeCall, or a string, as a value. `wanted` may be NULL. */
SnipValue ods_native_value(PatternReader *r, PatternArg call, SnipValue self, SnipValues arguments,
                           const OdsCType *wanted);
/* The attribute of a ConstantAttr. */
SnipValue ods_constant_attr(PatternReader *r, PatternArg constant);

/* pattern_source.c and pattern_results.c */

void ods_read_source(PatternReader *r);
void ods_read_results(PatternReader *r);

#endif
