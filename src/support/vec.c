#include "support/vec.h"

void *ods_vec_grow(OdsArena *arena, void *data, size_t *capacity, size_t element_size)
{
    size_t used = *capacity * element_size;
    *capacity = *capacity ? 2 * *capacity : 4;
    if (!arena)
        return ods_realloc(data, *capacity, element_size);
    void *grown = ods_arena_alloc(arena, ods_array_size(*capacity, element_size));
    return used ? memcpy(grown, data, used) : grown;
}
