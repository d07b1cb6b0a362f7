#include <stdio.h>
#include <stdlib.h>

#include "ods/dialects.h"
#include "ods/memory.h"
#include "ods/opt.h"

void ods_on_out_of_memory(void)
{
    fputs("ods-opt: error: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

static bool set_up(OdsContext *ctx)
{
    ods_add_shipped_passes(ctx);
    return ods_add_shipped_dialects(ctx);
}

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, set_up);
}
