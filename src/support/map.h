/* A hash map from pointers to pointers; key it on an OdsName to look up by text. A zeroed map is
 * empty. It cannot be iterated, which keeps addresses from deciding the order of any output. */
#ifndef ODS_SUPPORT_MAP_H
#define ODS_SUPPORT_MAP_H

#include "support/hash.h"

typedef struct {
    const void *key;
    void *value;
} OdsMapEntry;

typedef struct {
    OdsMapEntry *entries;
    size_t count, capacity;
} OdsMap;

/* Where key is, or the free entry where it would go. The map must have entries. */
static inline OdsMapEntry *ods_map_probe(const OdsMap *map, const void *key)
{
    size_t mask = map->capacity - 1, slot = ods_hash_pointer(0, key) & mask;
    while (map->entries[slot].key && map->entries[slot].key != key)
        slot = (slot + 1) & mask;
    return &map->entries[slot];
}

/* NULL if key is absent. */
static inline void *ods_map_get(const OdsMap *map, const void *key)
{
    return map->count ? ods_map_probe(map, key)->value : NULL;
}

/* The value's place, added as NULL if key is new; valid until the map next changes. key != NULL. */
void **ods_map_slot(OdsMap *map, const void *key);

static inline void ods_map_put(OdsMap *map, const void *key, const void *value)
{
    *ods_map_slot(map, key) = (void *)value;
}

void ods_map_remove(OdsMap *map, const void *key);
void ods_map_free(OdsMap *map);

#endif
