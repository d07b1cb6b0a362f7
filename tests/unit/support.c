#include "harness.h"

#include "support/map.h"
#include "support/names.h"
#include "support/source.h"
#include "support/suggest.h"

TEST(map_agrees_with_an_array_under_random_changes)
{
    static char keys[500];
    const void *expected[sizeof keys] = {0};
    OdsMap map = {0};
    for (int step = 0; step < 20000; step++) {
        size_t i = random_below(sizeof keys);
        expected[i] = random_below(2) ? &keys[random_below(sizeof keys)] : NULL;
        if (expected[i])
            ods_map_put(&map, &keys[i], expected[i]);
        else
            ods_map_remove(&map, &keys[i]);
    }
    for (size_t i = 0; i < sizeof keys; i++)
        ck_assert_ptr_eq(ods_map_get(&map, &keys[i]), expected[i]);
    ods_map_free(&map);
}

TEST(equal_names_are_one_pointer)
{
    OdsNames names = {0};
    const OdsName *name = ods_intern(&names, ods_str("width"));
    ck_assert_ptr_eq(ods_intern(&names, (OdsStr){"widths", 5}), name);
    ck_assert_ptr_null(ods_names_find(&names, ods_str("widths")));
    ck_assert_str_eq(ods_intern(&names, (OdsStr){0})->text, "");
    ods_names_free(&names);
}

TEST(a_released_arena_hands_out_the_same_memory)
{
    OdsArena arena = {0};
    const char *kept = ods_arena_format(&arena, "%0300d", 7);
    OdsArenaMark mark = ods_arena_mark(&arena);
    void *first = ods_arena_alloc(&arena, 16);
    ods_arena_zeroed(&arena, 3 << 20);
    ods_arena_release(&arena, mark);
    ck_assert_ptr_eq(ods_arena_alloc(&arena, 16), first);
    ck_assert_uint_eq(strlen(kept), 300);
    ods_arena_free(&arena);
}

TEST(buffers_write_the_extreme_integers)
{
    OdsBuffer buffer = {0};
    ods_buffer_int(&buffer, INT64_MIN);
    ods_buffer_char(&buffer, ' ');
    ods_buffer_uint(&buffer, UINT64_MAX);
    ck_assert_str_eq(ods_buffer_view(&buffer).data, "-9223372036854775808 18446744073709551615");
    ods_buffer_free(&buffer);
}

static const char *closest(const char *written)
{
    static const char *const candidates[] = {"summary", "results", "regions", "result"};
    OdsSuggestion suggestion = ods_suggestion(ods_str(written));
    for (size_t i = 0; i < ODS_COUNT(candidates); i++)
        ods_suggest(&suggestion, ods_str(candidates[i]));
    return suggestion.best.data;
}

TEST(suggestions_are_close_or_absent)
{
    ck_assert_str_eq(closest("sumamry"), "summary");
    ck_assert_str_eq(closest("Regions"), "regions");
    ck_assert_str_eq(closest("resultz"), "result");
    ck_assert_ptr_null(closest("operands"));
}

TEST(the_caret_follows_tabs_and_wide_characters)
{
    OdsSource source = {.text = ods_str("one\r\n\t\xC3\xA9 = bad;\r\n")};
    OdsPosition at = ods_source_position(&source, 11);
    ck_assert_uint_eq(at.line, 2);
    OdsBuffer quote = {0};
    ods_quote_source(&quote, false, &source, at, 3);
    ck_assert_str_eq(ods_buffer_view(&quote).data, "\t\xC3\xA9 = bad;\n\t    ^~~\n");
    ods_buffer_free(&quote);
    ods_source_free(&source);
}
