#ifndef ODS_SUPPORT_HASH_H
#define ODS_SUPPORT_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t ods_hash_bytes(const void *data, size_t size);

/* Folds one word into a running hash, which may start from any value. */
static inline uint64_t ods_hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}

static inline uint64_t ods_hash_pointer(uint64_t hash, const void *pointer)
{
    return ods_hash_word(hash, (uintptr_t)pointer);
}

#endif
