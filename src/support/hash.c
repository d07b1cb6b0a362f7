#include "support/hash.h"

/* Inlined here alone, so that nothing needs libxxhash at run time. */
#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t ods_hash_bytes(const void *data, size_t size)
{
    return XXH3_64bits(data, size);
}
