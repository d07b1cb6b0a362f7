#include "hello-passes.h"
#include "ods/dialects.h"
#include "passes/passes.h"

void ods_add_shipped_passes(OdsContext *ctx)
{
    add_shipped_passes(ctx);
    add_hello_passes(ctx);
}
