/* One-shot bufferization plans a function and then rewrites it.
 *
 *   steps.c      numbers the ops, and finds the rule for each
 *   analysis.c   goes through them once, and decides which operands need a buffer of their own
 *   conflicts.c  tells it whether a write would destroy something that is still to be read
 *   rewrite.c    carries out the plan, with the rules of tensor_ops.c and control.c
 *   pass.c       orders the functions, callees first, and gives them their signatures */
#ifndef ODS_PASSES_BUFFERIZE_PLAN_H
#define ODS_PASSES_BUFFERIZE_PLAN_H

#include "passes/bufferize/flow.h"
#include "passes/passes.h"
#include "support/map.h"

#define ODS_NO_OPERAND SIZE_MAX

/* What an op does with tensors, which is all that the analysis knows of it. */
typedef enum {
    ODS_ROLE_NONE,         /* it has nothing to do with them */
    ODS_ROLE_OPAQUE,       /* it keeps them: it may hold on to its operands, and owns its results */
    ODS_ROLE_ASKS_SHAPE,   /* it reads no element */
    ODS_ROLE_READS,        /* it reads its operands, and any results are new */
    ODS_ROLE_ALLOCATES,    /* the same, but with nothing to read its result is undefined */
    ODS_ROLE_CONSTANT,     /* its result must not be written */
    ODS_ROLE_VIEW,         /* its result is some of its first operand's memory */
    ODS_ROLE_UPDATES,      /* each result is a destination, written to */
    ODS_ROLE_INSERTS,      /* it copies its first operand into a slice of its second */
    ODS_ROLE_MATERIALIZES, /* it copies its first operand over its second, which stays in place */
    ODS_ROLE_SELECTS,      /* its result is one of its operands */
    ODS_ROLE_TO_TENSOR,
    ODS_ROLE_TO_BUFFER, /* the memory is out of our hands from here on */
    ODS_ROLE_CHOICE,    /* its results are what one of its regions yields */
    ODS_ROLE_LOOP,      /* it carries tensors from region to region */
    ODS_ROLE_FORALL,
    ODS_ROLE_YIELDS, /* the terminator of a choice or a loop */
    ODS_ROLE_JUMPS,  /* it passes its operands to blocks */
    ODS_ROLE_CALLS,
    ODS_ROLE_RETURNS,
} OdsTensorRole;

typedef struct OdsPlanStep OdsPlanStep;
typedef struct OdsTensor OdsTensor;
typedef struct OdsBufferizer OdsBufferizer;
typedef struct OdsFunctionPlan OdsFunctionPlan;

typedef struct {
    const OdsOpInfo *op; /* NULL in a rule that is found through an interface */
    OdsTensorRole role;
    /* Both find memrefs as the op's operands, and may be NULL. The first is called before the ops
     * in the regions are rewritten, the second after. False after reporting an error. */
    bool (*enter)(OdsBufferizer *z, OdsPlanStep *step);
    bool (*rewrite)(OdsBufferizer *z, OdsPlanStep *step);
} OdsTensorRule;

typedef enum { ODS_IN_PLACE, ODS_ON_COPY, ODS_ON_NEW_BUFFER } OdsPlacement;

typedef struct {
    const OdsType *type; /* as it was; NULL if it is no tensor */
    OdsPlacement placement;
    OdsTensor *tensor; /* what the op then works on */
} OdsOperandPlan;

/* An argument or a result of a loop. */
typedef struct {
    OdsValue *value;
    size_t init; /* the operand whose buffer it always is, or ODS_NO_OPERAND */
} OdsCarried;

/* An op. Steps are numbered in the order of the text, but with blocks after their dominators. */
struct OdsPlanStep {
    OdsOp *op;
    OdsPlanStep *parent;
    size_t start, end; /* its number, and that of the last op inside it */
    const OdsTensorRule *rule;
    OdsOperandPlan *operands;
    OdsRegionEdges edges; /* valid until the rewriting begins */
    bool runs_once;       /* none of its regions repeats, and at most one of them runs */
    bool is_redundant;    /* it would copy a buffer onto itself */
    ODS_VEC(OdsCarried) carried;
    OdsFunctionPlan *callee;
};

/* What callers know of a function. A result is an argument's buffer, or else a new one that shares
 * no memory with anything. */
struct OdsFunctionPlan {
    OdsOp *op;
    ODS_VEC(OdsPlanStep *) steps;
    bool converts_signature;
    enum { ODS_UNPLANNED, ODS_PLANNING, ODS_PLANNED } progress;
    bool is_assumed;          /* by a recursive call, so what follows stays as it is at first */
    bool *writes;             /* for each argument */
    size_t *returned;         /* for each result, that argument, or ODS_NO_OPERAND */
    OdsTypes inputs, results; /* with memrefs */
};

typedef struct {
    const OdsOneShotBufferizePassOptions *options;
    OdsOneShotBufferizePassStatistics *statistics;
    OdsArena arena;
    OdsSymbols *symbols;
    OdsMap functions; /* op -> OdsFunctionPlan */
    OdsMap steps;     /* op -> OdsPlanStep, until the rewriting begins */
} OdsBufferPlan;

/* Each of these returns false after reporting an error. */
bool ods_list_steps(OdsBufferPlan *plan, OdsFunctionPlan *function);
bool ods_place_tensors(OdsBufferPlan *plan, OdsFunctionPlan *function);
/* For an op that is in no function. */
bool ods_check_stray_op(const OdsBufferPlan *plan, OdsOp *op);

static inline bool ods_is_tensor(const OdsValue *value)
{
    return ods_type_is_tensor(ods_value_type(value));
}

/* The operands that an op with ODS_ROLE_UPDATES writes. */
OdsValues ods_destinations(OdsOp *op);

#endif
