/* Counts a program's buffers. The linker's --wrap=malloc sends its calls of malloc here. */
#include <stdio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chose the names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void __real_free(void *memory), __wrap_free(void *memory);

static long num_live;

void *__wrap_malloc(size_t size)
{
    num_live++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    num_live++;
    return __real_calloc(count, size);
}

void __wrap_free(void *memory)
{
    num_live--;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier) */

__attribute__((destructor)) static void report(void)
{
    printf("%ld buffers are left\n", num_live);
}
