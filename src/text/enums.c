/* The text of enums. */
#include "text/parser.h"
#include "text/printer.h"

enum { MOST_CASES_LISTED = 12 };

static const OdsEnumCase *find_case(const OdsEnumInfo *info, OdsStr spelling)
{
    for (size_t i = 0; i < info->num_cases; i++)
        if (ods_str_is(spelling, info->cases[i].spelling))
            return &info->cases[i];
    return NULL;
}

const char *ods_enum_spelling(const OdsEnumInfo *info, uint64_t value)
{
    for (size_t i = 0; i < info->num_cases; i++)
        if (info->cases[i].value == value)
            return info->cases[i].spelling;
    return NULL;
}

bool ods_enum_is_valid(const OdsEnumInfo *info, uint64_t value)
{
    if (!info->separator)
        return ods_enum_spelling(info, value);
    for (size_t i = 0; i < info->num_cases; i++)
        value &= ~info->cases[i].value;
    return !value;
}

static bool is_set(const OdsEnumCase *flag, uint64_t value)
{
    return flag->value && (value & flag->value) == flag->value;
}

static void write_flag(OdsBuffer *out, size_t start, const OdsEnumInfo *info, const char *spelling)
{
    if (out->size > start)
        ods_buffer_text(out, info->separator);
    ods_buffer_text(out, spelling);
}

/* Of two groups that overlap, the one declared later is preferred. */
static void write_value(OdsBuffer *out, const OdsEnumInfo *info, uint64_t value)
{
    if (!info->separator || !value) {
        const char *spelling = ods_enum_spelling(info, value);
        ods_buffer_text(out, spelling ? spelling : "");
        return;
    }
    size_t start = out->size;
    for (size_t i = info->num_cases; info->prints_groups && i--;) {
        const OdsEnumCase *group = &info->cases[i];
        if ((group->value & (group->value - 1)) && is_set(group, value)) {
            write_flag(out, start, info, group->spelling);
            value &= ~group->value;
        }
    }
    for (size_t i = 0; i < info->num_cases; i++)
        if (is_set(&info->cases[i], value))
            write_flag(out, start, info, info->cases[i].spelling);
}

const char *ods_enum_to_text(OdsContext *ctx, const OdsEnumInfo *info, uint64_t value)
{
    if (!ods_enum_is_valid(info, value))
        return NULL;
    OdsBuffer out = {0};
    write_value(&out, info, value);
    const OdsAttr *text = ods_string_attr(ctx, ods_buffer_view(&out));
    ods_buffer_free(&out);
    return ods_string_value(text).data;
}

static OdsStr trimmed(const char *start, const char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    return (OdsStr){start, (size_t)(end - start)};
}

static char separator_of(const OdsEnumInfo *info)
{
    return info->separator[strspn(info->separator, " ")];
}

bool ods_enum_from_text(const OdsEnumInfo *info, OdsStr text, uint64_t *value)
{
    const OdsEnumCase *found = find_case(info, text);
    *value = found ? found->value : 0;
    if (found || !info->separator || !text.size)
        return found || info->separator;
    for (const char *start = text.data, *end = start + text.size;;) {
        const char *separator = memchr(start, separator_of(info), (size_t)(end - start));
        found = find_case(info, trimmed(start, separator ? separator : end));
        if (!found)
            return false;
        *value |= found->value;
        if (!separator)
            return true;
        start = separator + 1;
    }
}

static bool spells_value(const OdsEnumInfo *info, const OdsToken *token, uint64_t *value)
{
    if (token->kind == ODS_TOKEN_KEYWORD)
        return ods_enum_from_text(info, token->text, value);
    if (token->kind != ODS_TOKEN_STRING)
        return false;
    OdsStr text = {token->text.data + 1, token->text.size - 2};
    char *bytes = token->has_escapes ? ods_alloc(text.size, 1) : NULL;
    bool ok =
        ods_enum_from_text(info, bytes ? (OdsStr){bytes, ods_unescape(bytes, text)} : text, value);
    free(bytes);
    return ok;
}

bool ods_at_enum(const OdsParser *p, const OdsEnumInfo *info)
{
    uint64_t value;
    return spells_value(info, &p->token, &value);
}

static bool expected_case(OdsParser *p, const OdsEnumInfo *info)
{
    OdsSuggestion suggestion = ods_suggestion(p->token.text);
    const char *cases = "";
    for (size_t i = 0; i < info->num_cases; i++) {
        ods_suggest(&suggestion, ods_str(info->cases[i].spelling));
        if (i <= MOST_CASES_LISTED)
            cases = ods_arena_format(&p->scratch, "%s%s%s", cases, i ? ", " : "",
                                     i < MOST_CASES_LISTED ? info->cases[i].spelling : "...");
    }
    const char *what = ods_arena_format(&p->scratch, "a case of %s (%s)", info->name, cases);
    if (!ods_at_keyword(p) || !suggestion.best.data)
        return ods_expected(p, what);
    return ods_parser_error(p, ods_place(p), "expected %s, found '%.*s'%s", what,
                            ODS_FMT(p->token.text), ods_suggestion_text(p, &suggestion));
}

/* A comma may as well belong to the syntax around the flags. */
static bool accept_separator(OdsParser *p, const OdsEnumInfo *info)
{
    if (!info->separator || !ods_at_token(p, separator_of(info)))
        return false;
    OdsToken next = ods_peek(p);
    uint64_t value;
    if (ods_at_token(p, ',') && (info->quoted || !spells_value(info, &next, &value)))
        return false;
    ods_advance(p);
    return true;
}

bool ods_parse_enum(OdsParser *p, const OdsEnumInfo *info, uint64_t *value)
{
    *value = 0;
    do {
        uint64_t part;
        if (!spells_value(info, &p->token, &part))
            return expected_case(p, info);
        *value |= part;
        ods_advance(p);
    } while (accept_separator(p, info));
    return true;
}

static bool cases_are_keywords(const OdsEnumInfo *info, uint64_t value)
{
    for (size_t i = 0; i < info->num_cases; i++)
        if (is_set(&info->cases[i], value) && !ods_is_keyword(ods_str(info->cases[i].spelling)))
            return false;
    return true;
}

void ods_print_enum(OdsPrinter *p, const OdsEnumInfo *info, uint64_t value)
{
    size_t start = p->out.size;
    write_value(&p->out, info, value);
    OdsStr text = {ods_buffer_view(&p->out).data + start, p->out.size - start};
    if (ods_is_keyword(text) ||
        (value && info->separator && !info->quoted && cases_are_keywords(info, value)))
        return;
    OdsArenaMark mark = ods_arena_mark(&p->arena);
    text.data = ods_arena_text(&p->arena, text);
    p->out.size = start;
    ods_print_string(p, text);
    ods_arena_release(&p->arena, mark);
}
