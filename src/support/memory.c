#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include "support/memory.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "ods/memory.h"

/* Found by the linker, so that there is no variable for a program to set or threads to share. */
#pragma weak ods_on_out_of_memory

void ods_out_of_memory(void)
{
    if (ods_on_out_of_memory)
        ods_on_out_of_memory();
    fputs("ods: error: out of memory\n", stderr);
    abort();
}

static void *checked(void *memory)
{
    if (!memory)
        ods_out_of_memory();
    return memory;
}

size_t ods_array_size(size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        ods_out_of_memory();
    return bytes;
}

void *ods_alloc(size_t count, size_t size)
{
    size_t bytes = ods_array_size(count, size);
    return checked(malloc(bytes ? bytes : 1));
}

void *ods_alloc_zeroed(size_t count, size_t size)
{
    size_t bytes = ods_array_size(count, size);
    return checked(calloc(bytes ? bytes : 1, 1));
}

void *ods_realloc(void *memory, size_t count, size_t size)
{
    size_t bytes = ods_array_size(count, size);
    return checked(realloc(memory, bytes ? bytes : 1));
}

void ods_will_fill(void *memory, size_t size)
{
#ifdef MADV_POPULATE_WRITE
    enum { LEAST_PAGES = 32 };
    size_t page = (size_t)sysconf(_SC_PAGESIZE), skipped = -(uintptr_t)memory % page;
    if (size >= LEAST_PAGES * page)
        (void)madvise((char *)memory + skipped, (size - skipped) / page * page,
                      MADV_POPULATE_WRITE);
#else
    (void)memory, (void)size;
#endif
}
