/* What every part of the parser rests on: places, errors and scratch memory. */
#include "text/parser.h"

#include "support/characters.h"

enum { LONGEST_QUOTED_TOKEN = 40, SMALLEST_LIST = 4, READ_AHEAD = 1024 };

OdsContext *ods_parser_context(const OdsParser *p)
{
    return p->ctx;
}

OdsPlace ods_parser_place(const OdsParser *p)
{
    return ods_place(p);
}

void ods_set_cursor(OdsParser *p, const char *line_start, uint32_t line)
{
    const char *end = p->start + p->size;
    __builtin_prefetch(line_start + ODS_MIN(end - line_start, READ_AHEAD));
    const char *newline = memchr(line_start, '\n', (size_t)(end - line_start));
    p->cursor.line_start = line_start;
    p->cursor.line_end = newline ? newline : end;
    p->cursor.line = line;
}

/* Places are asked for nearly in order, so moving a cursor costs less than an index of lines. */
static inline void move_cursor(OdsParser *p, const char *to)
{
    while (to < p->cursor.line_start) {
        const char *start = p->cursor.line_end = p->cursor.line_start - 1;
        while (start > p->start && start[-1] != '\n')
            start--;
        p->cursor.line_start = start;
        p->cursor.line--;
    }
    while (to > p->cursor.line_end)
        ods_set_cursor(p, p->cursor.line_end + 1, p->cursor.line + 1);
}

const OdsLoc *ods_parser_loc(OdsParser *p, OdsPlace place)
{
    const char *at = p->start + ODS_MIN(place, p->size);
    move_cursor(p, at);
    return ods_file_loc(p->file, p->cursor.line, (uint32_t)(at - p->cursor.line_start) + 1);
}

bool ods_parser_error(OdsParser *p, OdsPlace place, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    ods_vreport(ODS_ERROR, ods_parser_loc(p, place), format, args);
    va_end(args);
    return false;
}

bool ods_parser_note(OdsParser *p, OdsPlace place, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    ods_vreport(ODS_NOTE, ods_parser_loc(p, place), format, args);
    va_end(args);
    return false;
}

static const char *describe_token(OdsParser *p)
{
    OdsStr text = p->token.text;
    if (ods_at_token(p, ODS_TOKEN_END))
        return "the end of the text";
    if (ods_at_token(p, ODS_TOKEN_STRAY) && (*text.data < ' ' || *text.data > '~'))
        return ods_arena_format(
            &p->scratch, "%s",
            ods_name_character((OdsStr){text.data, (size_t)(p->end - text.data)}).text);
    size_t shown = 0;
    while (shown < ODS_MIN(text.size, LONGEST_QUOTED_TOKEN) && text.data[shown] >= ' ' &&
           text.data[shown] <= '~')
        shown++;
    return ods_arena_format(&p->scratch, "'%.*s%s'", (int)shown, text.data,
                            shown < text.size ? "..." : "");
}

static bool report_expected(OdsParser *p, OdsPlace place, const char *what)
{
    if (ods_at_token(p, ODS_TOKEN_OPEN_STRING))
        return ods_parser_error(p, ods_place(p), "this string is not closed on its line");
    if (ods_at_token(p, ODS_TOKEN_BAD_ESCAPE))
        return ods_parser_error(p, ods_place(p) + (OdsPlace)p->token.text.size - 1,
                                "unknown escape; a string has \\\", \\\\, \\n, \\t, and \\ with "
                                "two hexadecimal digits");
    return ods_parser_error(p, place, "expected %s, found %s", what, describe_token(p));
}

bool ods_expected_here(OdsParser *p, const char *what)
{
    return report_expected(p, ods_place(p), what);
}

/* What is missing at the end of a line is reported there, not at whatever opens the next one. */
bool ods_expected(OdsParser *p, const char *what)
{
    const char *gap = p->previous_end;
    bool ends_line = gap > p->start && memchr(gap, '\n', (size_t)(p->token.text.data - gap));
    return report_expected(p, ends_line ? (OdsPlace)(gap - p->start) : ods_place(p), what);
}

bool ods_expected_char(OdsParser *p, char punctuation)
{
    return ods_expected(p, (char[]){'\'', punctuation, '\'', '\0'});
}

bool ods_expect_list_end(OdsParser *p, char bracket)
{
    return ods_accept_token(p, bracket) ||
           ods_expected(p, ods_arena_format(&p->scratch, "',' or '%c'", bracket));
}

const char *ods_suggestion_text(OdsParser *p, const OdsSuggestion *suggestion)
{
    return ods_did_you_mean(&p->scratch, suggestion, "");
}

bool ods_nested_too_deeply(OdsParser *p, OdsPlace place)
{
    return ods_parser_error(p, place, "types and attributes nest deeper than the limit of %d",
                            ODS_MAX_NESTING);
}

bool ods_parser_refused(OdsParser *p, OdsPlace place, const char *what)
{
    return ods_parser_error(p, place, "invalid %s: %s", what, ods_refusal(p->ctx));
}

void *ods_parser_alloc(OdsParser *p, size_t size)
{
    return ods_arena_zeroed(&p->scratch, size);
}

/* A slice does not know its capacity, and need not be the parser's at all; so the parser remembers
 * the ones that it has grown. */
struct OdsGrowingList {
    OdsGrowingList *next;
    size_t count, capacity;
    uint64_t elements[];
};

static OdsGrowingList *take_list(OdsParser *p, const void *data)
{
    for (OdsGrowingList **link = &p->lists; *link; link = &(*link)->next) {
        OdsGrowingList *list = *link;
        if (list->elements == data) {
            *link = list->next;
            return list;
        }
    }
    return NULL;
}

static OdsGrowingList *new_list(OdsParser *p, size_t capacity, size_t element_size)
{
    OdsGrowingList *list = ods_arena_alloc(&p->scratch, sizeof *list + capacity * element_size);
    list->capacity = capacity;
    return list;
}

/* Kept apart, so that the first element of a list does not pay for its registers. */
__attribute__((noinline)) static OdsGrowingList *list_with_room(OdsParser *p, const void *data,
                                                                size_t count, size_t element_size)
{
    OdsGrowingList *list = take_list(p, data);
    if (!list || list->count != count || count == list->capacity) {
        list = new_list(p, ODS_MAX(2 * count, SMALLEST_LIST), element_size);
        memcpy(list->elements, data, count * element_size);
    }
    return list;
}

void *ods_parser_grow(OdsParser *p, const void *data, size_t count, size_t element_size)
{
    OdsGrowingList *list = count ? list_with_room(p, data, count, element_size)
                                 : new_list(p, SMALLEST_LIST, element_size);
    list->count = count + 1;
    list->next = p->lists;
    p->lists = list;
    return list->elements;
}

static inline bool entry_is_named(const void *entry, const void *key)
{
    return ods_spells(*(const OdsStr *)entry, key);
}

__attribute__((noinline)) static void *add_entry(OdsParser *p, OdsSet *table, uint64_t hash,
                                                 OdsStr name, size_t size)
{
    OdsStr *entry = ods_arena_zeroed(&p->kept, size + ODS_MAX(name.size, ODS_SPELLING_HEAD));
    *entry = (OdsStr){memcpy((char *)entry + size, name.data, name.size), name.size};
    ods_set_add(table, hash, entry);
    return entry;
}

void *ods_parser_entry(OdsParser *p, OdsSet *table, OdsStr name, size_t size)
{
    OdsSpelling spelling = ods_spelling(name, p->start, p->size);
    uint64_t hash = ods_hash_spelling(&spelling);
    void *entry = ods_set_find(table, hash, entry_is_named, &spelling);
    return entry ? entry : add_entry(p, table, hash, name, size);
}
