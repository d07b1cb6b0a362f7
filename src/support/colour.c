#include "support/colour.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define BOLD "\033[1m"

bool ods_shows_colour(FILE *stream)
{
    int reason = errno; /* a report must not hide why its caller failed */
    bool is_terminal = isatty(fileno(stream));
    errno = reason;
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return is_terminal && !(refusal && *refusal) && terminal && strcmp(terminal, "dumb") != 0;
}

static const char *colour_of(const char *severity)
{
    if (strcmp(severity, "error") == 0)
        return "\033[31m";
    return strcmp(severity, "warning") == 0 ? "\033[35m" : "\033[36m";
}

void ods_write_headline(OdsBuffer *out, bool in_colour, const char *place, const char *severity,
                        const char *message)
{
    const char *gap = *place ? ": " : "";
    if (in_colour)
        ods_buffer_format(out, BOLD "%s%s%s%s:" ODS_NO_COLOUR " " BOLD "%s" ODS_NO_COLOUR "\n",
                          place, gap, colour_of(severity), severity, message);
    else
        ods_buffer_format(out, "%s%s%s: %s\n", place, gap, severity, message);
}
