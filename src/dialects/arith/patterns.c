/* What the patterns of ArithPatterns.td compute. */
#include "dialects/common/integers.h"
#include "ods/dialects/arith-dialect.h"

/* The prefix tells odsgen that this is declared already, and is no hook. */
static const OdsAttr *ods_compute(OdsIntegerOperation operation, const OdsAttr *a, const OdsAttr *b)
{
    return ods_map_elements(ODS_ATTRS(a, b), ods_attr_type(a), ods_compute_integer,
                            &(OdsIntegerRule){.operation = operation});
}

#include "arith-patterns.inc"

void ods_arith_add_canonicalizations(OdsPatternSet *patterns)
{
    add_arith_patterns(patterns);
}
