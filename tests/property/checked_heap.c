/* A malloc and a free for compiled programs, which end them on a leak, a double free or a write out
 * of bounds. New and freed memory is full of junk, so that reading either shows in the output. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIVE = 0x11fe, FREED = 0xdead, JUNK = 0xa5, GUARD_SIZE = 16 };

typedef struct {
    size_t state, size;
} Header;

static size_t num_live;

void *checked_malloc(size_t size);
void checked_free(void *memory);

static void fail(const char *fault)
{
    fflush(stdout);
    fprintf(stderr, "heap: %s\n", fault);
    _Exit(1);
}

void *checked_malloc(size_t size)
{
    Header *header = malloc(sizeof *header + size + GUARD_SIZE);
    if (!header)
        fail("out of memory");
    *header = (Header){LIVE, size};
    num_live++;
    return memset(header + 1, JUNK, size + GUARD_SIZE);
}

/* The memory is never given back, so it is never handed out again either. */
void checked_free(void *memory)
{
    Header *header = (Header *)memory - 1;
    if (header->state != LIVE)
        fail(header->state == FREED ? "a buffer is freed twice" : "what is freed is no buffer");
    for (size_t i = 0; i < GUARD_SIZE; i++)
        if (((unsigned char *)memory)[header->size + i] != JUNK)
            fail("a buffer was overrun");
    header->state = FREED;
    num_live--;
    memset(memory, JUNK, header->size);
}

__attribute__((destructor)) static void check_for_leaks(void)
{
    if (num_live)
        fail("a buffer is never freed");
}
