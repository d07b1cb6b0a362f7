/* A bump allocator: everything in it is freed at once. A zeroed OdsArena is ready for use. */
#ifndef ODS_SUPPORT_ARENA_H
#define ODS_SUPPORT_ARENA_H

#include <stdarg.h>

#include "ods/base.h"
#include "support/memory.h"

#ifdef __has_feature /* clang's way to say what gcc says with the macro */
#define ODS_HAS_FEATURE(name) __has_feature(name)
#else
#define ODS_HAS_FEATURE(name) 0
#endif

#if defined(__SANITIZE_ADDRESS__) || ODS_HAS_FEATURE(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define ODS_ARENA_GAP 8 /* stays poisoned, so that an overrun is caught */
#else
#define ODS_ARENA_GAP 0
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
#endif

typedef struct OdsArenaChunk OdsArenaChunk;

typedef struct {
    char *next;
    size_t room;
    OdsArenaChunk *chunk;
    OdsArenaChunk *spare; /* kept by ods_arena_release, so that a loop does not thrash malloc */
} OdsArena;

/* Starts a chunk that has room for `size` bytes. */
void ods_arena_grow(OdsArena *arena, size_t size);

/* Uninitialised, 8-aligned, never NULL. */
static inline void *ods_arena_alloc(OdsArena *arena, size_t size)
{
    size_t padded = (size + ODS_ARENA_GAP + 7) & ~(size_t)7;
    if (__builtin_expect(padded >= arena->room, 0))
        ods_arena_grow(arena, padded);
    void *memory = arena->next;
    arena->next += padded;
    arena->room -= padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

static inline void *ods_arena_zeroed(OdsArena *arena, size_t size)
{
    return memset(ods_arena_alloc(arena, size), 0, size);
}

static inline void *ods_arena_copy(OdsArena *arena, const void *data, size_t size)
{
    void *memory = ods_arena_alloc(arena, size);
    return size ? memcpy(memory, data, size) : memory;
}

/* Zeroed objects. */
#define ODS_NEW(arena, T) ((T *)ods_arena_zeroed(arena, sizeof(T)))
#define ODS_NEW_ARRAY(arena, T, n) ((T *)ods_arena_zeroed(arena, ods_array_size(n, sizeof(T))))

/* These three add a final NUL. */
char *ods_arena_text(OdsArena *arena, OdsStr text);
ODS_PRINTF(2, 3) char *ods_arena_format(OdsArena *arena, const char *format, ...);
ODS_PRINTF(2, 0) char *ods_arena_vformat(OdsArena *arena, const char *format, va_list args);

/* A point to go back to: releasing it frees all that was allocated since. */
typedef struct {
    char *next;
    size_t room;
    OdsArenaChunk *chunk;
} OdsArenaMark;

static inline OdsArenaMark ods_arena_mark(const OdsArena *arena)
{
    return (OdsArenaMark){arena->next, arena->room, arena->chunk};
}

/* Gives up the chunks that came after `kept`. */
void ods_arena_shrink(OdsArena *arena, const OdsArenaChunk *kept);

static inline void ods_arena_release(OdsArena *arena, OdsArenaMark mark)
{
    if (arena->chunk != mark.chunk)
        ods_arena_shrink(arena, mark.chunk);
    arena->next = mark.next;
    arena->room = mark.room;
    ASAN_POISON_MEMORY_REGION(arena->next, arena->room);
}

void ods_arena_free(OdsArena *arena);

#endif
