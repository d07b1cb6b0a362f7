#include "support/arena.h"

#include <stdio.h>

/* The largest leaves room for its header and malloc's, so that it ends with a page. */
enum { FIRST_CHUNK_SIZE = 4 << 10, LARGEST_CHUNK_SIZE = (256 << 10) - 64 };

struct OdsArenaChunk {
    OdsArenaChunk *older;
    size_t size;
    char bytes[];
};

static OdsArenaChunk *new_chunk(const OdsArena *arena, size_t size)
{
    size_t usual = FIRST_CHUNK_SIZE;
    if (arena->chunk)
        usual = ODS_MIN(2 * arena->chunk->size, LARGEST_CHUNK_SIZE);
    size = ODS_MAX(size, usual);
    OdsArenaChunk *chunk = ods_alloc(1, sizeof *chunk + size);
    if (size == usual)
        ods_will_fill(chunk->bytes, size);
    chunk->size = size;
    return chunk;
}

void ods_arena_grow(OdsArena *arena, size_t size)
{
    OdsArenaChunk *chunk = arena->spare;
    if (chunk && chunk->size >= size)
        arena->spare = NULL;
    else
        chunk = new_chunk(arena, size);
    ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size);
    chunk->older = arena->chunk;
    arena->chunk = chunk;
    arena->next = chunk->bytes;
    arena->room = chunk->size;
}

void ods_arena_shrink(OdsArena *arena, const OdsArenaChunk *kept)
{
    while (arena->chunk != kept) {
        free(arena->spare);
        arena->spare = arena->chunk;
        arena->chunk = arena->chunk->older;
        ASAN_POISON_MEMORY_REGION(arena->spare->bytes, arena->spare->size);
    }
}

void ods_arena_free(OdsArena *arena)
{
    ods_arena_release(arena, (OdsArenaMark){0});
    free(arena->spare);
    arena->spare = NULL;
}

char *ods_arena_text(OdsArena *arena, OdsStr text)
{
    char *copy = ods_arena_alloc(arena, text.size + 1);
    if (text.size)
        memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return copy;
}

char *ods_arena_vformat(OdsArena *arena, const char *format, va_list args)
{
    char usual[256];
    va_list again;
    va_copy(again, args);
    size_t size = (size_t)vsnprintf(usual, sizeof usual, format, args) + 1;
    char *text = ods_arena_alloc(arena, size);
    if (size <= sizeof usual)
        memcpy(text, usual, size);
    else
        vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *ods_arena_format(OdsArena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = ods_arena_vformat(arena, format, args);
    va_end(args);
    return text;
}
