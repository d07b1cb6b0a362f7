#include "ir/context.h"

#include "ir/uniquer.h"
#include "ods/dialects/builtin-dialect.h"

OdsContext *ods_context_create(void)
{
    OdsContext *ctx = ods_alloc_zeroed(1, sizeof *ctx);
    /* Or every release of the scratch would give up its first chunk. */
    ods_arena_grow(&ctx->scratch, 0);
    ods_storage_create(ctx);
    ods_context_add_dialect(ctx, &ods_builtin_dialect);
    return ctx;
}

void ods_context_destroy(OdsContext *ctx)
{
    if (!ctx)
        return;
    ODS_EACH(source, ctx->sources)
        ods_source_free(source);
    free(ctx->sources.data);
    free(ctx->dialects.data);
    free(ctx->attachments.data);
    free(ctx->passes.data);
    ods_map_free(&ctx->kinds);
    ods_storage_destroy(ctx);
    ods_arena_free(&ctx->scratch);
    ods_arena_free(&ctx->parts);
    ods_arena_free(&ctx->arena);
    free(ctx);
}

void ods_context_allow_unregistered(OdsContext *ctx, bool allow)
{
    ctx->allow_unregistered = allow;
}

bool ods_context_allows_unregistered(const OdsContext *ctx)
{
    return ctx->allow_unregistered;
}

void ods_forget_resources(OdsContext *ctx)
{
    ods_map_free(&ctx->storage->resources);
}
