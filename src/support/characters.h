/* Names for characters that do not belong where they stand. Those that come with text copied from a
 * web page cannot be told from the right ones by eye. */
#ifndef ODS_SUPPORT_CHARACTERS_H
#define ODS_SUPPORT_CHARACTERS_H

#include "ods/base.h"

typedef struct {
    char text[64];
} OdsCharacterName;

/* Of the first character of `text`, which is not empty: "'@'", "the character U+00E9", "the byte
 * 0xFF", or "a curly quote (U+201C); type a straight one". So it ends a message. */
OdsCharacterName ods_name_character(OdsStr text);

/* The size of the dash other than '-' that `text` begins with, or 0. */
size_t ods_long_dash_size(OdsStr text);

#endif
