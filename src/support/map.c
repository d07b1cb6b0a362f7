#include "support/map.h"

#include "support/memory.h"

static void grow(OdsMap *map)
{
    OdsMap old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : 16;
    map->entries = ods_alloc_zeroed(map->capacity, sizeof *map->entries);
    for (size_t slot = 0; slot < old.capacity; slot++)
        if (old.entries[slot].key)
            *ods_map_probe(map, old.entries[slot].key) = old.entries[slot];
    free(old.entries);
}

void **ods_map_slot(OdsMap *map, const void *key)
{
    if (4 * (map->count + 1) > 3 * map->capacity)
        grow(map);
    OdsMapEntry *entry = ods_map_probe(map, key);
    if (!entry->key) {
        entry->key = key;
        map->count++;
    }
    return &entry->value;
}

void ods_map_remove(OdsMap *map, const void *key)
{
    if (!map->count)
        return;
    OdsMapEntry *entries = map->entries;
    size_t mask = map->capacity - 1, hole = (size_t)(ods_map_probe(map, key) - entries);
    if (!entries[hole].key)
        return;
    /* Later entries of the run move back over the hole, so no tombstone is needed. */
    for (size_t slot = (hole + 1) & mask; entries[slot].key; slot = (slot + 1) & mask) {
        size_t home = ods_hash_pointer(0, entries[slot].key) & mask;
        if (((slot - home) & mask) >= ((slot - hole) & mask)) {
            entries[hole] = entries[slot];
            hole = slot;
        }
    }
    entries[hole] = (OdsMapEntry){0};
    map->count--;
}

void ods_map_free(OdsMap *map)
{
    free(map->entries);
    *map = (OdsMap){0};
}
