/* my-opt is ods-opt, with all its flags, and with our dialect and passes added. */
#include <ods/dialects.h>
#include <ods/opt.h>

#include "my-dialect.h"
#include "my-passes.h"

static bool set_up(OdsContext *ctx)
{
    ods_add_shipped_passes(ctx);
    add_my_passes(ctx);
    return ods_add_shipped_dialects(ctx) && ods_context_add_dialect(ctx, &my_dialect);
}

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, set_up);
}
