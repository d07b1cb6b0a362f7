#include "passes/passes.h"

bool ods_canonicalize_pass(OdsOp *op)
{
    OdsPatternSet *patterns = ods_patterns_create();
    ods_add_canonicalizations(patterns, ods_op_context(op));
    bool settled = ods_rewrite_greedily(op, patterns);
    ods_patterns_destroy(patterns);
    return settled;
}

bool ods_reconcile_unrealized_casts_pass(OdsOp *op)
{
    ods_reconcile_casts(op);
    return true;
}
