/* Parsing keywords, strings and plain numbers. */
#include <inttypes.h>

#include "text/parser.h"

bool ods_at(const OdsParser *p, const char *literal)
{
    OdsStr text = p->token.text;
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != literal[i] || !literal[i])
            return false;
    return !literal[text.size];
}

bool ods_accept(OdsParser *p, const char *literal)
{
    if (!ods_at(p, literal))
        return false;
    ods_advance(p);
    return true;
}

bool ods_expect(OdsParser *p, const char *literal)
{
    return ods_accept(p, literal) ||
           ods_expected(p, ods_arena_format(&p->scratch, "'%s'", literal));
}

bool ods_at_keyword(const OdsParser *p)
{
    return ods_at_token(p, ODS_TOKEN_KEYWORD);
}

bool ods_at_string(const OdsParser *p)
{
    return ods_at_token(p, ODS_TOKEN_STRING);
}

bool ods_at_number(const OdsParser *p)
{
    int kind = ods_at_token(p, '-') ? ods_peek(p).kind : p->token.kind;
    return kind == ODS_TOKEN_INTEGER || kind == ODS_TOKEN_FLOAT;
}

bool ods_at_symbol(const OdsParser *p)
{
    return ods_at_token(p, ODS_TOKEN_SYMBOL);
}

bool ods_parse_keyword(OdsParser *p, OdsStr *keyword)
{
    *keyword = p->token.text;
    return ods_accept_token(p, ODS_TOKEN_KEYWORD) || ods_expected(p, "a keyword");
}

/* Takes the next token, which ends in this string with its quotes. */
static OdsStr take_string(OdsParser *p, OdsStr quoted)
{
    OdsStr string = {quoted.data + 1, quoted.size - 2};
    if (p->token.has_escapes) {
        char *bytes = ods_arena_alloc(&p->scratch, string.size);
        string = (OdsStr){bytes, ods_unescape(bytes, string)};
    }
    ods_advance(p);
    return string;
}

bool ods_parse_string(OdsParser *p, OdsStr *string)
{
    if (!ods_at_string(p))
        return ods_expected(p, "a string");
    *string = take_string(p, p->token.text);
    return true;
}

bool ods_parse_keyword_or_string(OdsParser *p, OdsStr *string)
{
    if (ods_at_keyword(p))
        return ods_parse_keyword(p, string);
    return ods_at_string(p) ? ods_parse_string(p, string)
                            : ods_expected(p, "a keyword or a string");
}

bool ods_parse_symbol_name(OdsParser *p, const OdsAttr **name)
{
    if (!ods_at_symbol(p))
        return ods_expected(p, "a symbol name such as '@name'");
    OdsStr text = {p->token.text.data + 1, p->token.text.size - 1};
    if (*text.data == '"')
        text = take_string(p, text);
    else
        ods_advance(p);
    *name = ods_string_attr(p->ctx, text);
    return true;
}

bool ods_parse_bool(OdsParser *p, bool *value)
{
    *value = ods_accept(p, "true");
    return *value || ods_accept(p, "false") || ods_expected(p, "'true' or 'false'");
}

/* Takes an integer without its sign; `true` and `false` count as 1 and 0. */
static bool parse_magnitude(OdsParser *p, uint64_t *value, bool *fits)
{
    if (ods_at_token(p, ODS_TOKEN_INTEGER)) {
        *fits = ods_integer_token_value(p->token.text, value);
    } else if (ods_at(p, "true") || ods_at(p, "false")) {
        *value = ods_at(p, "true");
        *fits = true;
    } else {
        return ods_expected(p, "an integer");
    }
    ods_advance(p);
    return true;
}

bool ods_parse_int_in(OdsParser *p, int64_t least, int64_t most, int64_t *value)
{
    OdsPlace place = ods_place(p);
    bool negative = ods_accept_token(p, '-'), fits = false;
    uint64_t magnitude = 0;
    if (!parse_magnitude(p, &magnitude, &fits))
        return false;
    *value = (int64_t)(negative ? -magnitude : magnitude);
    if (fits && magnitude <= (uint64_t)INT64_MAX + negative && *value >= least && *value <= most)
        return true;
    return ods_parser_error(p, place, "expected an integer from %" PRId64 " to %" PRId64, least,
                            most);
}

bool ods_parse_int(OdsParser *p, int64_t *value)
{
    return ods_parse_int_in(p, INT64_MIN, INT64_MAX, value);
}

bool ods_parse_uint(OdsParser *p, uint64_t most, uint64_t *value)
{
    OdsPlace place = ods_place(p);
    bool negative = ods_accept_token(p, '-'), fits = false;
    if (!parse_magnitude(p, value, &fits))
        return false;
    if (fits && !negative && *value <= most)
        return true;
    return ods_parser_error(p, place, "expected an integer from 0 to %" PRIu64, most);
}

static bool parse_int_list(OdsParser *p, bool (*parse)(OdsParser *, int64_t *), OdsInts *values)
{
    *values = (OdsInts){0};
    if (!ods_expect_char(p, '['))
        return false;
    if (ods_accept_token(p, ']'))
        return true;
    do {
        int64_t value;
        if (!parse(p, &value))
            return false;
        ODS_APPEND(p, values, value);
    } while (ods_accept_token(p, ','));
    return ods_expect_list_end(p, ']');
}

bool ods_parse_ints(OdsParser *p, OdsInts *values)
{
    return parse_int_list(p, ods_parse_int, values);
}

bool ods_parse_stride(OdsParser *p, int64_t *stride)
{
    *stride = ODS_DYNAMIC;
    if (ods_accept_token(p, '?'))
        return true;
    return ods_at_number(p) ? ods_parse_int_in(p, -INT64_MAX, INT64_MAX, stride)
                            : ods_expected(p, "an integer or '?'");
}

bool ods_parse_strides(OdsParser *p, OdsInts *strides)
{
    return parse_int_list(p, ods_parse_stride, strides);
}
