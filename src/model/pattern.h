/* A declarative rewrite, as the steps of the function that carries it out. Their code is over `rw`,
 * `root`, the variables of earlier steps, and `swaps`, which has a bit for each `either`. */
#ifndef ODS_MODEL_PATTERN_H
#define ODS_MODEL_PATTERN_H

#include "model/op.h"

typedef enum {
    ODS_STEP_LET,     /* variable = code, which has no effect */
    ODS_STEP_CALL,    /* variable = code, which must run; there may be no variable */
    ODS_STEP_REQUIRE, /* declines with `reason` unless code holds */
    ODS_STEP_JOIN,    /* variable = `lists`, end to end */
    ODS_STEP_BUILD,   /* variable = a new `op`, whose descriptor is code */
    ODS_STEP_REPLACE, /* the root, by the values of code */
} OdsStepKind;

typedef ODS_VEC(OdsCode) OdsCodes;

typedef struct {
    OdsStepKind kind;
    const char *variable;
    OdsCode code; /* its type is the variable's, for the first two kinds and a join */
    const char *reason;
    OdsCodes lists;

    const OdsOpDef *op;
    /* One for each part, of the type that a builder takes; NULL text leaves it empty. There are no
     * `results` if they are inferred. */
    OdsCodes operands, attrs, results;
} OdsStep;

typedef ODS_VEC(OdsStep) OdsSteps;

struct OdsPatternDef {
    const char *name, *c_name;
    const OdsOpDef *root;
    int benefit;
    unsigned num_eithers;
    OdsSteps match, rewrite;
};

/* Reads every Pattern into model->patterns. */
void ods_read_patterns(OdsModel *model);

#endif
