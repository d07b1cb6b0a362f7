/* A grow-only hash set of pointers, for uniquing. The caller hashes and compares, so a lookup needs
 * no finished object. A zeroed set is empty. */
#ifndef ODS_SUPPORT_SET_H
#define ODS_SUPPORT_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    void **items;
    uint32_t *hashes; /* 0 marks a free slot, so a miss touches only this array */
    size_t count, capacity;
} OdsSet;

typedef bool OdsSetMatch(const void *item, const void *key);

static inline uint32_t ods_set_stored_hash(uint64_t hash)
{
    return (uint32_t)hash | UINT32_C(1) << 31;
}

/* Inline, so that a constant `match` is inlined too. Returns NULL if no item matches. */
static inline void *ods_set_find(const OdsSet *set, uint64_t hash, OdsSetMatch *match,
                                 const void *key)
{
    if (!set->count)
        return NULL;
    uint32_t stored = ods_set_stored_hash(hash);
    size_t mask = set->capacity - 1;
    __builtin_prefetch(&set->items[stored & mask]); /* so that the two loads wait together */
    for (size_t slot = stored & mask; set->hashes[slot]; slot = (slot + 1) & mask)
        if (set->hashes[slot] == stored && match(set->items[slot], key))
            return set->items[slot];
    return NULL;
}

/* The item must not be in the set yet. */
void ods_set_add(OdsSet *set, uint64_t hash, void *item);
void ods_set_free(OdsSet *set);

#endif
