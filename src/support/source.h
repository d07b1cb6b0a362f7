/* Source text, and messages that point into it. */
#ifndef ODS_SUPPORT_SOURCE_H
#define ODS_SUPPORT_SOURCE_H

#include "support/buffer.h"
#include "support/vec.h"

/* Borrows name and text. Set those two and leave the rest zeroed. */
typedef struct {
    const char *name;
    OdsStr text;
    ODS_VEC(uint32_t) line_starts; /* built on first need */
} OdsSource;

/* Both count from 1; the column counts bytes. */
typedef struct {
    unsigned line, column;
} OdsPosition;

OdsStr ods_without_byte_order_mark(OdsStr text);
/* Whether the text opens as UTF-16 does, which no tool here reads. */
bool ods_is_utf16(OdsStr text);

OdsPosition ods_source_position(OdsSource *source, size_t offset);
void ods_source_free(OdsSource *source);

/* Appends the line, and under it a caret at `at` with `width` bytes marked. A long line is cut down
 * to the part around the caret. Appends nothing if there is no such line. */
void ods_quote_source(OdsBuffer *out, bool in_colour, OdsSource *source, OdsPosition at,
                      size_t width);

#endif
