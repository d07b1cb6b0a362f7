/* Memory for the parts of the IR. It comes from an arena of its own, and when freed waits for the
 * next request of its size, so making an op costs a few instructions and a context dies at once. */
#ifndef ODS_IR_POOL_H
#define ODS_IR_POOL_H

#include "ir/context.h"

/* Sizes up to this many words have a class each; larger ones are rounded up to a power of two. */
enum { ODS_POOL_EXACT_WORDS = 64 };

static inline size_t ods_pool_class(size_t *size)
{
    size_t words = (*size + 7) / 8;
    if (words <= ODS_POOL_EXACT_WORDS) {
        *size = words * 8;
        return words;
    }
    unsigned power = 64 - (unsigned)__builtin_clzll(words - 1);
    *size = (size_t)8 << power;
    return ODS_POOL_EXACT_WORDS + power;
}

/* Uninitialised. size > 0. */
static inline void *ods_pool_alloc(OdsContext *ctx, size_t size)
{
    void **waiting = &ctx->pool[ods_pool_class(&size)];
    void *memory = *waiting;
    if (!memory)
        return ods_arena_alloc(&ctx->parts, size);
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    memcpy(waiting, memory, sizeof memory);
    return memory;
}

/* `size` is what was asked for. */
static inline void ods_pool_free(OdsContext *ctx, void *memory, size_t size)
{
    void **waiting = &ctx->pool[ods_pool_class(&size)];
    memcpy(memory, waiting, sizeof memory);
    *waiting = memory;
    ASAN_POISON_MEMORY_REGION(memory, size);
}

#endif
