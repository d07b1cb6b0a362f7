/* The patterns are in FuncPatterns.td. */
#include "ods/dialects/func-dialect.h"

#include "func-patterns.inc"

void ods_func_call_indirect_add_canonicalizations(OdsPatternSet *patterns)
{
    add_func_patterns_for(patterns, &ods_func_call_indirect_info);
}
