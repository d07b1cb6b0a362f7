#include "support/set.h"

#include "support/memory.h"

static void place(OdsSet *set, uint32_t hash, void *item)
{
    size_t mask = set->capacity - 1, slot = hash & mask;
    while (set->hashes[slot])
        slot = (slot + 1) & mask;
    set->hashes[slot] = hash;
    set->items[slot] = item;
}

static void grow(OdsSet *set)
{
    OdsSet old = *set;
    set->capacity = old.capacity ? 2 * old.capacity : 32;
    set->items = ods_alloc(set->capacity, sizeof *set->items);
    set->hashes = ods_alloc_zeroed(set->capacity, sizeof *set->hashes);
    for (size_t slot = 0; slot < old.capacity; slot++)
        if (old.hashes[slot])
            place(set, old.hashes[slot], old.items[slot]);
    ods_set_free(&old);
}

void ods_set_add(OdsSet *set, uint64_t hash, void *item)
{
    if (4 * ++set->count > 3 * set->capacity)
        grow(set);
    place(set, ods_set_stored_hash(hash), item);
}

void ods_set_free(OdsSet *set)
{
    free(set->items);
    free(set->hashes);
    *set = (OdsSet){0};
}
