#include "ods/dialects.h"

#include "ods/context.h"

/* The build writes the list from the dialects' make fragments. */
#define SHIPPED(descriptor) extern const OdsDialectInfo descriptor;
#include "shipped-dialects.inc"
#undef SHIPPED

static const OdsDialectInfo *const shipped[] = {
#define SHIPPED(descriptor) &(descriptor),
#include "shipped-dialects.inc"
};

bool ods_add_shipped_dialects(OdsContext *ctx)
{
    for (size_t i = 0; i < ODS_COUNT(shipped); i++)
        if (!ods_context_add_dialect(ctx, shipped[i]))
            return false;
    return true;
}
