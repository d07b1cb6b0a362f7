#include "opt/expectations.h"

#include <stdlib.h>

#include "ods/ods.h"
#include "support/buffer.h"
#include "support/map.h"
#include "support/regex.h"
#include "support/vec.h"

typedef struct Expectation {
    OdsSeverity severity;
    const char *text;
    bool is_pattern, is_met;
    unsigned line;     /* 0 for an unknown location */
    const OdsLoc *loc; /* of the comment */
    struct Expectation *next_on_line;
} Expectation;

struct OdsExpectations {
    OdsContext *ctx;
    OdsDiagnosticHandler outer;
    const OdsAttr *file;
    OdsArena arena;
    ODS_VEC(Expectation *) all;
    OdsMap by_line; /* keyed by the line as an attribute */
    bool expects_notes, failed;
};

static ODS_PRINTF(3, 4) void fail(OdsExpectations *list, const OdsLoc *loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *message = ods_arena_vformat(&list->arena, format, args);
    va_end(args);
    ods_write_diagnostic(stderr, &(OdsDiagnostic){ODS_ERROR, loc, message});
    list->failed = true;
}

static bool skip(const char **text, const char *word)
{
    size_t size = strlen(word);
    if (strncmp(*text, word, size) != 0)
        return false;
    *text += size;
    return true;
}

static void skip_blanks(const char **text)
{
    *text += strspn(*text, " \t");
}

static bool read_severity(const char **text, OdsSeverity *severity)
{
    for (*severity = ODS_ERROR; *severity <= ODS_NOTE; ++*severity)
        if (skip(text, ods_severity_name(*severity)))
            return true;
    return false;
}

static const char *last_braces(const char *text)
{
    const char *last = NULL;
    for (; (text = strstr(text, "}}")); text++)
        last = text;
    return last;
}

/* Where the reader of the comments has got to. */
typedef struct {
    unsigned line, last_plain_line;
    size_t first_below; /* those from here on whose line is BELOW wait for a plain line */
} Reader;

#define BELOW (~0U)

/* False if the line is plain: it holds no expectation. */
static bool read_line(OdsExpectations *list, const Reader *reader, const char *line)
{
    const char *start = strstr(line, "expected-"), *text = start;
    Expectation expected = {.line = reader->line};
    if (!start || !skip(&text, "expected-") || !read_severity(&text, &expected.severity))
        return false;
    expected.is_pattern = skip(&text, "-re");
    expected.loc = ods_file_loc(list->file, reader->line, (uint32_t)(start - line) + 1);
    skip_blanks(&text);
    if (skip(&text, "@above")) {
        expected.line = reader->last_plain_line;
    } else if (skip(&text, "@below")) {
        expected.line = BELOW;
    } else if (skip(&text, "@unknown")) {
        expected.line = 0;
    } else if (skip(&text, "@")) {
        char *end;
        expected.line += (unsigned)strtol(text, &end, 10);
        text = end;
    }
    skip_blanks(&text);
    const char *end = skip(&text, "{{") ? last_braces(text) : NULL;
    if (!end)
        return false;
    expected.text = ods_arena_text(&list->arena, (OdsStr){text, (size_t)(end - text)});
    ODS_ARENA_PUSH(&list->arena, &list->all,
                   ods_arena_copy(&list->arena, &expected, sizeof expected));
    list->expects_notes |= expected.severity == ODS_NOTE;
    return true;
}

static void read_comments(OdsExpectations *list, const OdsParseOptions *input)
{
    Reader reader = {.line = input->first_line ? input->first_line : 1};
    for (char *line = ods_arena_text(&list->arena, input->text), *end; line; line = end) {
        end = strchr(line, '\n');
        if (end)
            *end++ = '\0';
        if (!read_line(list, &reader, line)) {
            reader.last_plain_line = reader.line;
            for (; reader.first_below < list->all.count; reader.first_below++)
                if (list->all.data[reader.first_below]->line == BELOW)
                    list->all.data[reader.first_below]->line = reader.line;
        }
        reader.line++;
    }
    for (size_t i = list->all.count; i-- > 0;) {
        Expectation *expected = list->all.data[i];
        void **first = ods_map_slot(&list->by_line, ods_i64_attr(list->ctx, expected->line));
        expected->next_on_line = *first;
        *first = expected;
    }
}

/* In a pattern, text is literal but for the regular expressions between {{ and }}. */
static void write_regex(OdsBuffer *regex, const char *text)
{
    while (*text) {
        const char *end = strncmp(text, "{{", 2) == 0 ? strstr(text, "}}") : NULL;
        if (end) {
            ods_buffer_format(regex, "(%.*s)", (int)(end - text - 2), text + 2);
            text = end + 2;
            continue;
        }
        if (strchr("\\^$.[|()*+?{", *text))
            ods_buffer_char(regex, '\\');
        ods_buffer_char(regex, *text++);
    }
}

static bool matches(OdsExpectations *list, const Expectation *expected, const char *message)
{
    if (!expected->is_pattern)
        return strstr(message, expected->text) != NULL;
    OdsBuffer source = {0};
    write_regex(&source, expected->text);
    regex_t regex;
    bool is_large = ods_regex_is_too_large(ods_buffer_view(&source).data);
    bool is_valid = !is_large && ods_regex_compile(&regex, ods_buffer_view(&source).data) == 0;
    ods_buffer_free(&source);
    if (is_large)
        fail(list, expected->loc, "this regular expression is past the limit of %d bytes",
             ODS_MAX_REGEX);
    else if (!is_valid)
        fail(list, expected->loc, "this is not a valid regular expression");
    if (!is_valid)
        return false;
    bool found = ods_regex_matches(&regex, message);
    regfree(&regex);
    return found;
}

static void check(void *data, const OdsDiagnostic *diagnostic)
{
    OdsExpectations *list = data;
    const OdsLoc *place = ods_loc_find_file(diagnostic->loc);
    unsigned line = ods_loc_file(place) == list->file ? ods_loc_range(place).line : 0;
    bool was_met = false;
    for (Expectation *expected = ods_map_get(&list->by_line, ods_i64_attr(list->ctx, line));
         expected; expected = expected->next_on_line) {
        if (expected->severity != diagnostic->severity ||
            !matches(list, expected, diagnostic->message))
            continue;
        was_met = true;
        if (!expected->is_met) {
            expected->is_met = true;
            return;
        }
    }
    if (!was_met && (diagnostic->severity != ODS_NOTE || list->expects_notes))
        fail(list, diagnostic->loc, "unexpected %s: %s", ods_severity_name(diagnostic->severity),
             diagnostic->message);
}

OdsExpectations *ods_expect_diagnostics(OdsContext *ctx, const OdsParseOptions *input)
{
    OdsExpectations *list = ods_alloc_zeroed(1, sizeof *list);
    list->ctx = ctx;
    list->file = ods_string_attr(ctx, ods_str(input->name));
    read_comments(list, input);
    list->outer = ods_set_diagnostic_handler(ctx, (OdsDiagnosticHandler){check, list});
    return list;
}

bool ods_settle_expectations(OdsExpectations *list)
{
    ODS_EACH(expected, list->all)
        if (!(*expected)->is_met)
            fail(list, (*expected)->loc, "expected %s \"%s\" was not produced",
                 ods_severity_name((*expected)->severity), (*expected)->text);
    bool as_expected = !list->failed;
    ods_set_diagnostic_handler(list->ctx, list->outer);
    ods_map_free(&list->by_line);
    ods_arena_free(&list->arena);
    free(list);
    return as_expected;
}
