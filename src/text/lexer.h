/* The tokens of MLIR's text. Lexing has no state and reports nothing, so looking ahead is free. */
#ifndef ODS_TEXT_LEXER_H
#define ODS_TEXT_LEXER_H

#include "ods/base.h"

/* One character of punctuation is its own kind: ( ) [ ] { } < > , : = + - * ? / | */
enum {
    ODS_TOKEN_END = 0,
    ODS_TOKEN_VALUE = '%',
    ODS_TOKEN_BLOCK = '^',
    ODS_TOKEN_ATTR_NAME = '#',
    ODS_TOKEN_TYPE_NAME = '!',
    ODS_TOKEN_SYMBOL = '@', /* @name or @"name" */
    ODS_TOKEN_STRING = '"',
    ODS_TOKEN_KEYWORD = 128, /* any bare identifier */
    ODS_TOKEN_INTEGER,       /* 12 or 0xC, with no sign */
    ODS_TOKEN_FLOAT,         /* 1. or 1.5e-3, with no sign */
    ODS_TOKEN_ARROW,
    ODS_TOKEN_ELLIPSIS,
    ODS_TOKEN_METADATA_BEGIN, /* {-# */
    ODS_TOKEN_METADATA_END,   /* #-} */
    ODS_TOKEN_STRAY,          /* a character that starts no token */
    ODS_TOKEN_OPEN_STRING,    /* a string that its line does not close */
    ODS_TOKEN_BAD_ESCAPE,     /* a string, up to and with the backslash at fault */
};

typedef struct {
    OdsStr text; /* as written, with its sigil or quotes */
    int kind;
    bool has_escapes; /* of a string or a quoted symbol */
} OdsToken;

/* Reads the first token in [at, end), past spaces and comments. */
void ods_lex(OdsToken *token, const char *at, const char *end);

enum {
    ODS_CHAR_DIGIT = 1 << 0,
    ODS_CHAR_HEX = 1 << 1,
    ODS_CHAR_LETTER = 1 << 2,  /* or an underscore: what starts a keyword */
    ODS_CHAR_KEYWORD = 1 << 3, /* what goes on with one: also digits, $ and . */
    ODS_CHAR_NAME = 1 << 4,    /* what follows a sigil: also - */
    ODS_CHAR_SPACE = 1 << 5,
    ODS_CHAR_PLAIN = 1 << 6, /* stands for itself in a printed string */
    ODS_CHAR_TOKEN = 1 << 7, /* is a whole token, whatever follows */
};
extern const uint8_t ods_char_classes[256];

static inline bool ods_char_is(char c, unsigned classes)
{
    return ods_char_classes[(unsigned char)c] & classes;
}

/* c must be a hexadecimal digit. */
static inline unsigned ods_hex_value(char c)
{
    return c <= '9' ? (unsigned)(c - '0') : (unsigned)((c | ' ') - 'a' + 10);
}

bool ods_is_keyword(OdsStr text);
/* Reads an integer token; false if it does not fit. */
bool ods_integer_token_value(OdsStr text, uint64_t *value);
/* Writes what a well-formed string stands for, given without its quotes; returns the size. */
size_t ods_unescape(char *out, OdsStr text);

#endif
