/* ods-opt, with the sample dialect and its passes built in. */
#include <ods/dialects.h>
#include <ods/opt.h>

#include "sample-dialect.h"
#include "sample-passes.h"

static bool set_up(OdsContext *ctx)
{
    ods_add_shipped_passes(ctx);
    add_sample_passes(ctx);
    return ods_add_shipped_dialects(ctx) && ods_context_add_dialect(ctx, &sample_dialect);
}

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, set_up);
}
