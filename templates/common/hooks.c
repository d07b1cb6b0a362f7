/* What sample.td asks for and cannot say itself. To see what is still to be written:
 * odsgen -gen-hooks sample.td -name=sample -missing-from hooks.c lower.c */
#include "sample-dialect.h"
#include "sample-passes.h"
#include "sample-patterns.inc"

bool sample_fixed_type_verify(const OdsLoc *loc, const SampleFixedTypeParams *params)
{
    if (params->bits > 31)
        return ods_error(loc, "at most 31 bits fit after the point");
    return true;
}

void sample_add_canonicalizations(OdsPatternSet *patterns)
{
    add_sample_patterns(patterns);
}

#ifdef ODS_PLUGIN
/* ods-opt calls this once it has added the dialect. */
bool ods_plugin_set_up(OdsContext *ctx)
{
    add_sample_passes(ctx);
    return true;
}
#endif
