#include "support/characters.h"

#include <stdio.h>

typedef struct {
    unsigned code;
    size_t size; /* 0 if the bytes are not UTF-8 */
} Character;

typedef struct {
    const char *name, *advice;
} LookAlike;

static const LookAlike no_break_space = {"a no-break space", "type a plain one"};
static const LookAlike wide_space = {"a typographic space", "type a plain one"};
static const LookAlike invisible = {"an invisible character", "delete it"};
static const LookAlike byte_order_mark = {"a byte-order mark", "delete it"};
static const LookAlike long_dash = {"a typographic dash", "type '-'"};
static const LookAlike curly_quote = {"a curly quote", "type a straight one"};
static const LookAlike ellipsis = {"an ellipsis", "type '...'"};
static const LookAlike arrow = {"an arrow", "type '->'"};
static const LookAlike times = {"a multiplication sign", "type 'x'"};

static const struct {
    unsigned first, last;
    const LookAlike *kind;
} look_alikes[] = {
    {0x00A0, 0x00A0, &no_break_space}, {0x00AD, 0x00AD, &invisible},
    {0x00D7, 0x00D7, &times},          {0x2000, 0x200A, &wide_space},
    {0x200B, 0x200F, &invisible},      {0x2010, 0x2015, &long_dash},
    {0x2018, 0x201F, &curly_quote},    {0x2026, 0x2026, &ellipsis},
    {0x202F, 0x202F, &no_break_space}, {0x2060, 0x2060, &invisible},
    {0x2192, 0x2192, &arrow},          {0x2212, 0x2212, &long_dash},
    {0x3000, 0x3000, &wide_space},     {0xFEFF, 0xFEFF, &byte_order_mark},
};

/* ASCII is left to the caller. */
static Character decode(OdsStr text)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    if (!text.size || bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return (Character){0};
    size_t size = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    unsigned code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (i == text.size || (bytes[i] & 0xC0) != 0x80)
            return (Character){0};
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    return (Character){code, size};
}

static const LookAlike *look_alike(Character character)
{
    for (size_t i = 0; i < ODS_COUNT(look_alikes); i++)
        if (character.code >= look_alikes[i].first && character.code <= look_alikes[i].last)
            return look_alikes[i].kind;
    return NULL;
}

OdsCharacterName ods_name_character(OdsStr text)
{
    OdsCharacterName name;
    unsigned char byte = (unsigned char)*text.data;
    Character character = decode(text);
    const LookAlike *kind = look_alike(character);
    if (kind)
        snprintf(name.text, sizeof name.text, "%s (U+%04X); %s", kind->name, character.code,
                 kind->advice);
    else if (character.size)
        snprintf(name.text, sizeof name.text, "the character U+%04X", character.code);
    else if (byte >= ' ' && byte <= '~')
        snprintf(name.text, sizeof name.text, "'%c'", byte);
    else
        snprintf(name.text, sizeof name.text, "the byte 0x%02X", byte);
    return name;
}

size_t ods_long_dash_size(OdsStr text)
{
    Character character = decode(text);
    return look_alike(character) == &long_dash ? character.size : 0;
}
