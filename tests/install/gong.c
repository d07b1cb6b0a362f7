/* ods-opt with the dialect of Gong.td, which is generated only as the test runs. */
#include <ods/context.h>
#include <ods/dialects.h>
#include <ods/opt.h>

extern const OdsDialectInfo gong_dialect;

static bool set_up(OdsContext *ctx)
{
    return ods_add_shipped_dialects(ctx) && ods_context_add_dialect(ctx, &gong_dialect);
}

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, set_up);
}
