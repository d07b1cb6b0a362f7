/* The rules that rewrite ops on tensors, and what they share. */
#ifndef ODS_PASSES_BUFFERIZE_REWRITE_H
#define ODS_PASSES_BUFFERIZE_REWRITE_H

#include "passes/bufferize/buffers.h"
#include "passes/bufferize/plan.h"

struct OdsBufferizer {
    OdsBufferBuilder bb; /* just before the op, when a rule is called */
    OdsSymbols *symbols;
    OdsFunctionPlan *function;
    bool unknown_is_dense; /* the layout of a tensor that stays one */
    OdsOp *table;          /* the symbol table that `globals` is about */
    OdsMap globals;        /* elements -> the name of the global that has them */
};

typedef ODS_SLICE(OdsTensorRule) OdsTensorRules;
extern const OdsTensorRules ods_tensor_op_rules, ods_region_op_rules;

extern const OdsTensorRule ods_destination_style_rule, ods_elementwise_rule, ods_opaque_rule;
extern const OdsTensorRule ods_select_rule, ods_choice_rule, ods_loop_rule, ods_yield_rule,
    ods_jump_rule;
extern const OdsTensorRule ods_function_rule, ods_call_rule, ods_return_rule;

/* These return false after reporting an error. */

bool ods_rewrite_function(OdsBufferizer *z, OdsFunctionPlan *function);
/* Erases op, whose one result is now that buffer. NULL stands for an error that was reported. */
bool ods_replace_with_buffer(OdsOp *op, OdsValue *buffer);
/* The rule of an op that works on memrefs as it does on tensors. */
bool ods_rewrite_update(OdsBufferizer *z, OdsPlanStep *step);

#endif
