#include "support/buffer.h"

#include <stdio.h>

#include "support/memory.h"

void ods_buffer_grow(OdsBuffer *buffer, size_t extra)
{
    buffer->capacity = ODS_MAX(2 * buffer->capacity, buffer->size + extra + 64);
    buffer->data = ods_realloc(buffer->data, buffer->capacity, 1);
}

void ods_buffer_repeat(OdsBuffer *buffer, char c, size_t count)
{
    memset(ods_buffer_reserve(buffer, count), c, count);
    buffer->size += count;
}

void ods_buffer_uint(OdsBuffer *buffer, uint64_t value)
{
    if (value < 10) {
        ods_buffer_char(buffer, (char)('0' + value));
        return;
    }
    size_t digits = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        digits++;
    char *start = ods_buffer_reserve(buffer, digits);
    for (char *digit = start + digits; digit != start; value /= 10)
        *--digit = (char)('0' + value % 10);
    buffer->size += digits;
}

void ods_buffer_int(OdsBuffer *buffer, int64_t value)
{
    if (value < 0)
        ods_buffer_char(buffer, '-');
    ods_buffer_uint(buffer, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void ods_buffer_vformat(OdsBuffer *buffer, const char *format, va_list args)
{
    va_list again;
    va_copy(again, args);
    char *end = ods_buffer_reserve(buffer, 0);
    size_t room = buffer->capacity - buffer->size;
    size_t size = (size_t)vsnprintf(end, room, format, args);
    if (size >= room)
        vsnprintf(ods_buffer_reserve(buffer, size), size + 1, format, again);
    buffer->size += size;
    va_end(again);
}

void ods_buffer_format(OdsBuffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    ods_buffer_vformat(buffer, format, args);
    va_end(args);
}

void ods_buffer_free(OdsBuffer *buffer)
{
    free(buffer->data);
    *buffer = (OdsBuffer){0};
}
