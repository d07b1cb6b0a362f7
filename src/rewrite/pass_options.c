#include <errno.h>

#include "rewrite/pipeline.h"

const char *ods_option_kind_text(OdsOptionKind kind)
{
    static const char *const texts[] = {"true or false", "an integer", "a string",
                                        "a list of integers", "a list of strings"};
    return texts[kind];
}

static bool read_int(OdsArena *arena, OdsStr text, int64_t *value)
{
    char *digits = ods_arena_text(arena, text), *end;
    errno = 0;
    *value = strtoll(digits, &end, 10);
    return text.size && end == digits + text.size && !errno;
}

static OdsStrs split(OdsArena *arena, OdsStr text)
{
    ODS_VEC(OdsStr) parts = {0};
    for (char *rest = ods_arena_text(arena, text); *rest;) {
        rest += strspn(rest, " ");
        size_t size = strcspn(rest, ",");
        ODS_ARENA_PUSH(arena, &parts, {rest, size});
        rest += size + (rest[size] == ',');
    }
    return (OdsStrs){parts.data, parts.count};
}

static bool read_ints(OdsArena *arena, OdsStr text, OdsInts *list)
{
    OdsStrs parts = split(arena, text);
    int64_t *values = ODS_NEW_ARRAY(arena, int64_t, parts.count);
    *list = (OdsInts){values, parts.count};
    for (size_t i = 0; i < parts.count; i++)
        if (!read_int(arena, parts.data[i], &values[i]))
            return false;
    return true;
}

bool ods_set_pass_option(OdsArena *arena, const OdsOptionSpec *spec, OdsStr text, void *options)
{
    void *member = (char *)options + spec->offset;
    switch (spec->kind) {
    case ODS_OPTION_BOOL:
        *(bool *)member = !text.size || ods_str_is(text, "true") || ods_str_is(text, "1");
        return *(bool *)member || ods_str_is(text, "false") || ods_str_is(text, "0");
    case ODS_OPTION_INT:
        return read_int(arena, text, member);
    case ODS_OPTION_STRING:
        *(OdsStr *)member = (OdsStr){ods_arena_text(arena, text), text.size};
        return true;
    case ODS_OPTION_INTS:
        return read_ints(arena, text, member);
    case ODS_OPTION_STRINGS:
        *(OdsStrs *)member = split(arena, text);
        return true;
    }
    return false;
}
