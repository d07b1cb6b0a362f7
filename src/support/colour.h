/* Colour for diagnostics. */
#ifndef ODS_SUPPORT_COLOUR_H
#define ODS_SUPPORT_COLOUR_H

#include <stdio.h>

#include "support/buffer.h"

/* Whether the stream is a terminal, other than a dumb one, and NO_COLOR is unset or empty. */
bool ods_shows_colour(FILE *stream);

/* Appends the line "place: severity: message"; without the first part if `place` is empty. */
void ods_write_headline(OdsBuffer *out, bool in_colour, const char *place, const char *severity,
                        const char *message);

#define ODS_CARET_COLOUR "\033[1;32m"
#define ODS_NO_COLOUR "\033[0m"

#endif
