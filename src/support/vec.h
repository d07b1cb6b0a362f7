/* Growable arrays. A zeroed one is empty; ODS_EACH walks it. Each vector lives either on the heap
 * (ODS_PUSH, then free its data) or in an arena (ODS_ARENA_PUSH), never both. */
#ifndef ODS_SUPPORT_VEC_H
#define ODS_SUPPORT_VEC_H

#include "support/arena.h"

#define ODS_VEC(T)                                                                                 \
    struct {                                                                                       \
        T *data;                                                                                   \
        size_t count, capacity;                                                                    \
    }

/* Doubles *capacity and returns the elements' new home: in arena, or on the heap if it is NULL. */
void *ods_vec_grow(OdsArena *arena, void *data, size_t *capacity, size_t element_size);

/* The element is evaluated first, so computing it may itself push onto the vector. */
#define ODS_ARENA_PUSH(arena, vec, ...)                                                            \
    do {                                                                                           \
        __typeof__(*(vec)->data) pushed_ = __VA_ARGS__;                                            \
        if ((vec)->count == (vec)->capacity)                                                       \
            (vec)->data = ods_vec_grow(arena, (vec)->data, &(vec)->capacity, sizeof pushed_);      \
        (vec)->data[(vec)->count++] = pushed_;                                                     \
    } while (0)

#define ODS_PUSH(vec, ...) ODS_ARENA_PUSH(NULL, vec, __VA_ARGS__)
#define ODS_LAST(vec) ((vec)->data[(vec)->count - 1])
#define ODS_POP(vec) ((vec)->data[--(vec)->count])

#endif
