/* GMP aborts when an allocation fails, unless it is given other functions. Those serve the whole
 * process, so only a `main` may give them. */
#ifndef ODS_TEXT_GMP_MEMORY_H
#define ODS_TEXT_GMP_MEMORY_H

#include <gmp.h>

#include "support/memory.h"

static inline void *ods_gmp_alloc(size_t size)
{
    return ods_alloc(size, 1);
}

static inline void *ods_gmp_realloc(void *memory, size_t old_size, size_t size)
{
    (void)old_size;
    return ods_realloc(memory, size, 1);
}

static inline void ods_check_gmp_allocations(void)
{
    mp_set_memory_functions(ods_gmp_alloc, ods_gmp_realloc, NULL);
}

#endif
