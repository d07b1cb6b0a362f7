/* --my-fuse-operators: patterns written in Fusion.td. */
#include "my-dialect.h"
#include "my-passes.h"
#include "my-patterns.inc"

bool my_fuse_operators_pass(OdsOp *op)
{
    OdsPatternSet *patterns = ods_patterns_create();
    add_my_patterns(patterns);
    bool settled = ods_rewrite_greedily(op, patterns);
    ods_patterns_destroy(patterns);
    return settled;
}
