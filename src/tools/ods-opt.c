#include "ods/dialects.h"
#include "ods/opt.h"

static bool set_up(OdsContext *ctx)
{
    ods_add_shipped_passes(ctx);
    return ods_add_shipped_dialects(ctx);
}

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, set_up);
}
