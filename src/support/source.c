#include "support/source.h"

#include "support/colour.h"

enum { QUOTED_BEFORE_CARET = 120, QUOTED_AFTER_CARET = 120 };

static bool starts_with(OdsStr text, const char *prefix)
{
    size_t size = strlen(prefix);
    return text.size >= size && memcmp(text.data, prefix, size) == 0;
}

OdsStr ods_without_byte_order_mark(OdsStr text)
{
    return starts_with(text, "\xEF\xBB\xBF") ? (OdsStr){text.data + 3, text.size - 3} : text;
}

bool ods_is_utf16(OdsStr text)
{
    return starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF");
}

static void index_lines(OdsSource *source)
{
    if (source->line_starts.count)
        return;
    ODS_PUSH(&source->line_starts, 0);
    OdsStr text = source->text;
    for (size_t at = 0; at < text.size;) {
        const char *newline = memchr(text.data + at, '\n', text.size - at);
        if (!newline)
            break;
        at = (size_t)(newline - text.data) + 1;
        ODS_PUSH(&source->line_starts, (uint32_t)at);
    }
}

OdsPosition ods_source_position(OdsSource *source, size_t offset)
{
    index_lines(source);
    const uint32_t *starts = source->line_starts.data;
    size_t low = 0, high = source->line_starts.count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (starts[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    return (OdsPosition){(unsigned)low + 1, (unsigned)(offset - starts[low]) + 1};
}

/* The line without its ending; data is NULL if there is no such line. */
static OdsStr source_line(OdsSource *source, unsigned line)
{
    index_lines(source);
    if (line == 0 || line > source->line_starts.count || !source->text.data)
        return (OdsStr){0};
    size_t start = source->line_starts.data[line - 1], end = source->text.size;
    if (line < source->line_starts.count)
        end = source->line_starts.data[line] - 1;
    if (end > start && source->text.data[end - 1] == '\r')
        end--;
    return (OdsStr){source->text.data + start, end - start};
}

void ods_source_free(OdsSource *source)
{
    free(source->line_starts.data);
    *source = (OdsSource){0};
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Control characters could drive the reader's terminal. */
static char shown(char byte)
{
    return ((unsigned char)byte < ' ' && byte != '\t') || byte == 0x7F ? '?' : byte;
}

void ods_quote_source(OdsBuffer *out, bool in_colour, OdsSource *source, OdsPosition at,
                      size_t width)
{
    OdsStr line = source_line(source, at.line);
    if (!line.data)
        return;
    size_t caret = ODS_MIN(at.column ? at.column - 1 : 0, line.size);
    size_t start = caret - ODS_MIN(caret, QUOTED_BEFORE_CARET);
    size_t end = ODS_MIN(line.size, caret + QUOTED_AFTER_CARET);
    while (start < caret && continues_character(line.data[start]))
        start++;
    while (end < line.size && end > caret && continues_character(line.data[end]))
        end--;

    ods_buffer_text(out, start ? "..." : "");
    for (size_t i = start; i < end; i++)
        ods_buffer_char(out, shown(line.data[i]));
    ods_buffer_text(out, end < line.size ? "...\n" : "\n");

    ods_buffer_text(out, start ? "   " : "");
    for (size_t i = start; i < caret; i++)
        if (!continues_character(line.data[i]))
            ods_buffer_char(out, line.data[i] == '\t' ? '\t' : ' ');
    ods_buffer_text(out, in_colour ? ODS_CARET_COLOUR "^" : "^");
    for (size_t i = caret + 1; i < end && i - caret < width; i++)
        if (!continues_character(line.data[i]))
            ods_buffer_char(out, '~');
    ods_buffer_text(out, in_colour ? ODS_NO_COLOUR "\n" : "\n");
}
