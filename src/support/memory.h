/* Heap allocation that never returns NULL: exhaustion ends the process, as ods/memory.h says. */
#ifndef ODS_SUPPORT_MEMORY_H
#define ODS_SUPPORT_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

__attribute__((malloc, returns_nonnull)) void *ods_alloc(size_t count, size_t size);
__attribute__((malloc, returns_nonnull)) void *ods_alloc_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *ods_realloc(void *memory, size_t count, size_t size);

/* Says that all of this is about to be written. A system may then map it in one step, which takes a
 * third less time than a fault for each page. */
void ods_will_fill(void *memory, size_t size);

/* For an allocation that another library failed to make. */
_Noreturn void ods_out_of_memory(void);

/* count * size, where an overflow counts as exhaustion. */
size_t ods_array_size(size_t count, size_t size);

#define ODS_MIN(a, b) ((a) < (b) ? (a) : (b))
#define ODS_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
