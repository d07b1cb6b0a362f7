/* Text under construction, on the heap. A zeroed buffer is empty. */
#ifndef ODS_SUPPORT_BUFFER_H
#define ODS_SUPPORT_BUFFER_H

#include <stdarg.h>

#include "ods/base.h"

typedef struct {
    char *data;
    size_t size, capacity;
} OdsBuffer;

void ods_buffer_grow(OdsBuffer *buffer, size_t extra);

/* Returns room for `extra` more bytes and a NUL; the caller adds what it writes to size. */
static inline char *ods_buffer_reserve(OdsBuffer *buffer, size_t extra)
{
    if (__builtin_expect(buffer->capacity - buffer->size <= extra, 0))
        ods_buffer_grow(buffer, extra);
    return buffer->data + buffer->size;
}

static inline void ods_buffer_str(OdsBuffer *buffer, OdsStr str)
{
    if (str.size)
        memcpy(ods_buffer_reserve(buffer, str.size), str.data, str.size);
    buffer->size += str.size;
}

static inline void ods_buffer_text(OdsBuffer *buffer, const char *text)
{
    ods_buffer_str(buffer, ods_str(text));
}

static inline void ods_buffer_char(OdsBuffer *buffer, char c)
{
    *ods_buffer_reserve(buffer, 1) = c;
    buffer->size++;
}

/* The contents, followed by a NUL; valid until the buffer next changes. */
static inline OdsStr ods_buffer_view(OdsBuffer *buffer)
{
    *ods_buffer_reserve(buffer, 0) = '\0';
    return (OdsStr){buffer->data, buffer->size};
}

void ods_buffer_repeat(OdsBuffer *buffer, char c, size_t count);
void ods_buffer_int(OdsBuffer *buffer, int64_t value);
void ods_buffer_uint(OdsBuffer *buffer, uint64_t value);
ODS_PRINTF(2, 3) void ods_buffer_format(OdsBuffer *buffer, const char *format, ...);
ODS_PRINTF(2, 0) void ods_buffer_vformat(OdsBuffer *buffer, const char *format, va_list args);
void ods_buffer_free(OdsBuffer *buffer);

#endif
