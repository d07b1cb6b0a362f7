#include "text/lexer.h"

#define IS_DIGIT(c) ((c) >= '0' && (c) <= '9')
#define IS_LETTER(c) ((((c) | ' ') >= 'a' && ((c) | ' ') <= 'z') || (c) == '_')
#define IS_HEX(c) (IS_DIGIT(c) || (((c) | ' ') >= 'a' && ((c) | ' ') <= 'f'))
#define IS_KEYWORD(c) (IS_LETTER(c) || IS_DIGIT(c) || (c) == '$' || (c) == '.')
#define IS_SPACE(c) ((c) == ' ' || (c) == '\t' || (c) == '\n' || (c) == '\r' || (c) == 0)
#define IS_PLAIN(c) ((c) >= ' ' && (c) <= '~' && (c) != '"' && (c) != '\\')
#define IS_TOKEN(c)                                                                                \
    (((c) >= '(' && (c) <= ',') || ((c) >= '<' && (c) <= '?') || (c) == ':' || (c) == '[' ||       \
     (c) == ']' || (c) == '|' || (c) == '}')
#define CLASS(c)                                                                                   \
    (IS_DIGIT(c) * ODS_CHAR_DIGIT | IS_HEX(c) * ODS_CHAR_HEX | IS_LETTER(c) * ODS_CHAR_LETTER |    \
     IS_KEYWORD(c) * ODS_CHAR_KEYWORD | (IS_KEYWORD(c) || (c) == '-') * ODS_CHAR_NAME |            \
     IS_SPACE(c) * ODS_CHAR_SPACE | IS_PLAIN(c) * ODS_CHAR_PLAIN | IS_TOKEN(c) * ODS_CHAR_TOKEN)
#define CLASSES_4(c) CLASS(c), CLASS((c) + 1), CLASS((c) + 2), CLASS((c) + 3)
#define CLASSES_16(c) CLASSES_4(c), CLASSES_4((c) + 4), CLASSES_4((c) + 8), CLASSES_4((c) + 12)
#define CLASSES_64(c)                                                                              \
    CLASSES_16(c), CLASSES_16((c) + 16), CLASSES_16((c) + 32), CLASSES_16((c) + 48)

const uint8_t ods_char_classes[256] = {CLASSES_64(0), CLASSES_64(64)};

static inline const char *skip(const char *at, const char *end, unsigned classes)
{
    while (at < end && ods_char_is(*at, classes))
        at++;
    return at;
}

/* Words and indentation are most of a text. They are read sixteen characters at a time, because a
 * processor cannot foresee where a loop over single ones will stop. */
typedef unsigned char Chars __attribute__((vector_size(16)));
typedef signed char Verdicts __attribute__((vector_size(16))); /* -1 for true */
typedef uint64_t Halves __attribute__((vector_size(16)));

static inline Chars load_chars(const char *at)
{
    Chars chars;
    memcpy(&chars, at, sizeof chars);
    return chars;
}

static inline size_t count_leading(Verdicts verdicts)
{
    Halves stops = ~(Halves)verdicts;
    if (stops[0])
        return (size_t)__builtin_ctzll(stops[0]) / 8;
    return stops[1] ? 8 + (size_t)__builtin_ctzll(stops[1]) / 8 : 16;
}

/* `classes` is ODS_CHAR_KEYWORD or ODS_CHAR_NAME. */
static inline const char *skip_word(const char *at, const char *end, unsigned classes)
{
    for (; end - at >= (ptrdiff_t)sizeof(Chars); at += sizeof(Chars)) {
        Chars c = load_chars(at);
        Verdicts belong = ((Chars)((c | ' ') - 'a') < 26) | ((Chars)(c - '0') < 10) | (c == '_') |
                          (c == '$') | (c == '.');
        size_t count = count_leading(classes == ODS_CHAR_NAME ? belong | (c == '-') : belong);
        if (count < sizeof(Chars))
            return at + count;
    }
    return skip(at, end, classes);
}

static inline const char *skip_space(const char *at, const char *end)
{
    if (end - at <= (ptrdiff_t)sizeof(Chars))
        return skip(at, end, ODS_CHAR_SPACE);
    if (*at == '\n')
        at += 1 + count_leading(load_chars(at + 1) == ' ');
    else
        at += *at == ' ';
    return skip(at, end, ODS_CHAR_SPACE);
}

static inline bool follows(const char *at, const char *end, unsigned classes)
{
    return at < end && ods_char_is(*at, classes);
}

static inline bool follow(const char *at, const char *end, char first, char second)
{
    return at < end && at[0] == first && at + 1 < end && at[1] == second;
}

static const char *skip_comment(const char *at, const char *end)
{
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

/* Each of these starts past the token's first character, sets its kind, and returns its end. */

static const char *lex_number(OdsToken *token, const char *at, const char *end)
{
    token->kind = ODS_TOKEN_INTEGER;
    if (at[-1] == '0' && at < end && *at == 'x' && follows(at + 1, end, ODS_CHAR_HEX))
        return skip(at + 1, end, ODS_CHAR_HEX);
    at = skip(at, end, ODS_CHAR_DIGIT);
    if (at == end || *at != '.')
        return at;

    token->kind = ODS_TOKEN_FLOAT;
    at = skip(at + 1, end, ODS_CHAR_DIGIT);
    if (end - at < 2 || (*at != 'e' && *at != 'E'))
        return at;
    const char *exponent = at + 1 + (at[1] == '-' || at[1] == '+');
    return follows(exponent, end, ODS_CHAR_DIGIT) ? skip(exponent, end, ODS_CHAR_DIGIT) : at;
}

/* Leaves the kind alone if the string is well formed. */
static const char *lex_string(OdsToken *token, const char *at, const char *end)
{
    for (;;) {
        at = skip(at, end, ODS_CHAR_PLAIN);
        if (at == end || *at == '\n' || *at == '\v' || *at == '\f') {
            token->kind = ODS_TOKEN_OPEN_STRING;
            return at;
        }
        char c = *at++;
        if (c == '"')
            return at;
        if (c != '\\')
            continue;
        token->has_escapes = true;
        if (at < end && (*at == '"' || *at == '\\' || *at == 'n' || *at == 't')) {
            at++;
        } else if (!follows(at, end, ODS_CHAR_HEX) || !follows(at + 1, end, ODS_CHAR_HEX)) {
            token->kind = ODS_TOKEN_BAD_ESCAPE;
            return at;
        }
    }
}

static inline const char *lex_name(OdsToken *token, const char *at, const char *end)
{
    if (follows(at, end, ODS_CHAR_DIGIT))
        return skip(at, end, ODS_CHAR_DIGIT);
    if (!follows(at, end, ODS_CHAR_NAME))
        token->kind = ODS_TOKEN_STRAY;
    return skip_word(at, end, ODS_CHAR_NAME);
}

static const char *lex_symbol(OdsToken *token, const char *at, const char *end)
{
    if (at < end && *at == '"')
        return lex_string(token, at + 1, end);
    if (follows(at, end, ODS_CHAR_LETTER))
        return skip_word(at, end, ODS_CHAR_KEYWORD);
    token->kind = ODS_TOKEN_STRAY;
    return at;
}

static const char *token_until(OdsToken *token, int kind, const char *end)
{
    token->kind = kind;
    return end;
}

/* Kept apart, so that the common tokens do not pay for its registers. */
__attribute__((noinline)) static const char *lex_rest(OdsToken *token, const char *at,
                                                      const char *end)
{
    char first = at[-1];
    switch (first) {
    case '/':
        return at;
    case '{':
        return follow(at, end, '-', '#') ? token_until(token, ODS_TOKEN_METADATA_BEGIN, at + 2)
                                         : at;
    case '-':
        return at < end && *at == '>' ? token_until(token, ODS_TOKEN_ARROW, at + 1) : at;
    case '.':
        return follow(at, end, '.', '.') ? token_until(token, ODS_TOKEN_ELLIPSIS, at + 2)
                                         : token_until(token, ODS_TOKEN_STRAY, at);
    case '#':
        return follow(at, end, '-', '}') ? token_until(token, ODS_TOKEN_METADATA_END, at + 2)
                                         : lex_name(token, at, end);
    case '^':
    case '!':
        return lex_name(token, at, end);
    case '@':
        return lex_symbol(token, at, end);
    case '"':
        return lex_string(token, at, end);
    default:
        if (ods_char_is(first, ODS_CHAR_DIGIT))
            return lex_number(token, at, end);
        return token_until(token, ODS_TOKEN_STRAY, at);
    }
}

void ods_lex(OdsToken *token, const char *at, const char *end)
{
    at = skip_space(at, end);
    while (follow(at, end, '/', '/'))
        at = skip(skip_comment(at, end), end, ODS_CHAR_SPACE);
    token->text.data = at;
    token->has_escapes = false;
    const char *next = at;
    if (at == end) {
        token->kind = ODS_TOKEN_END;
    } else if (ods_char_is(*at, ODS_CHAR_LETTER)) {
        next = token_until(token, ODS_TOKEN_KEYWORD, skip_word(at + 1, end, ODS_CHAR_KEYWORD));
    } else {
        token->kind = (unsigned char)*at;
        next = ods_char_is(*at, ODS_CHAR_TOKEN) ? at + 1
               : *at == '%'                     ? lex_name(token, at + 1, end)
                                                : lex_rest(token, at + 1, end);
    }
    token->text.size = (size_t)(next - at);
}

bool ods_is_keyword(OdsStr text)
{
    return text.size && ods_char_is(*text.data, ODS_CHAR_LETTER) &&
           skip_word(text.data, text.data + text.size, ODS_CHAR_KEYWORD) == text.data + text.size;
}

bool ods_integer_token_value(OdsStr text, uint64_t *value)
{
    bool is_hex = text.size > 2 && text.data[1] == 'x';
    uint64_t sum = 0;
    for (size_t i = is_hex ? 2 : 0; i < text.size; i++)
        if (__builtin_mul_overflow(sum, is_hex ? 16 : 10, &sum) ||
            __builtin_add_overflow(sum, ods_hex_value(text.data[i]), &sum))
            return false;
    *value = sum;
    return true;
}

size_t ods_unescape(char *out, OdsStr text)
{
    size_t size = 0;
    for (const char *at = text.data, *end = at + text.size; at < end;) {
        char c = *at++;
        if (c == '\\') {
            c = *at++;
            if (c == 'n')
                c = '\n';
            else if (c == 't')
                c = '\t';
            else if (c != '"' && c != '\\')
                c = (char)(ods_hex_value(c) << 4 | ods_hex_value(*at++));
        }
        out[size++] = c;
    }
    return size;
}
