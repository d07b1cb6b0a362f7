/* ods-opt in a host that has set a locale with a decimal comma. */
#include <locale.h>

#include "ods/dialects.h"
#include "ods/opt.h"

static bool set_up(OdsContext *ctx)
{
    ods_add_shipped_passes(ctx);
    return ods_add_shipped_dialects(ctx);
}

int main(int argc, char **argv)
{
    if (!setlocale(LC_ALL, "") || *localeconv()->decimal_point != ',')
        return 3;
    return ods_opt_main(argc, argv, set_up);
}
