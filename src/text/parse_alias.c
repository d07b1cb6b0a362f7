/* Defining and using the aliases of types and attributes. */
#include <inttypes.h>

#include "text/parser.h"

/* Aliases that hold each other twice make a short file stand for a text that nobody could print.
 * All their uses together may stand for this much, and this many times the size of the file. */
enum { FREE_EXPANSION = 64 << 20, EXPANSION_PER_BYTE = 256 };

typedef struct {
    OdsStr name;
    const void *meaning; /* NULL until it is defined */
    uint64_t size;       /* of its text, with the aliases in that expanded */
    OdsPlace place;
} Alias;

static Alias *find_alias(OdsParser *p, OdsStr name)
{
    return ods_parser_entry(p, &p->aliases, name, sizeof(Alias));
}

bool ods_alias_is_defined(OdsParser *p, OdsStr name)
{
    return find_alias(p, name)->meaning;
}

static void report_undefined(OdsParser *p, OdsPlace place, OdsStr name)
{
    OdsSuggestion suggestion = ods_suggestion(name);
    for (size_t i = 0; i < p->aliases.capacity; i++) {
        const Alias *alias = p->aliases.hashes[i] ? p->aliases.items[i] : NULL;
        if (alias && alias->meaning)
            ods_suggest(&suggestion, alias->name);
    }
    ods_parser_error(p, place, "undefined alias '%.*s'%s", ODS_FMT(name),
                     ods_suggestion_text(p, &suggestion));
}

const void *ods_use_alias(OdsParser *p, OdsStr name)
{
    OdsPlace place = (OdsPlace)(name.data - p->start);
    const Alias *alias = find_alias(p, name);
    if (!alias->meaning) {
        report_undefined(p, place, name);
        return NULL;
    }
    uint64_t limit = FREE_EXPANSION + (uint64_t)EXPANSION_PER_BYTE * p->size;
    p->expansion += alias->size;
    if (p->expansion <= limit)
        return alias->meaning;
    ods_parser_error(p, place, "aliases expand past the limit of %" PRIu64 " MiB for this file",
                     limit >> 20);
    return NULL;
}

static bool parse_meaning(OdsParser *p, Alias *alias)
{
    const OdsType *type = NULL;
    const OdsAttr *attr = NULL;
    bool is_type = *alias->name.data == '!';
    if (is_type && ods_at(p, "type"))
        return ods_parser_error(p, ods_place(p),
                                "'= type' is an older spelling; write '%.*s =' and then the type",
                                ODS_FMT(alias->name));
    if (is_type ? !ods_parse_type(p, &type) : !ods_parse_attr(p, NULL, &attr))
        return false;
    alias->meaning = is_type ? (const void *)type : attr;
    return true;
}

bool ods_parse_alias_definition(OdsParser *p)
{
    OdsStr name = p->token.text;
    OdsPlace place = ods_place(p);
    if (memchr(name.data, '.', name.size))
        return ods_parser_error(p, place,
                                "an alias cannot have a '.', which marks a dialect's name");
    Alias *alias = find_alias(p, name);
    if (alias->meaning) {
        ods_parser_error(p, place, "redefinition of alias '%.*s'", ODS_FMT(name));
        return ods_parser_note(p, alias->place, "it was first defined here");
    }
    ods_advance(p);
    if (!ods_expect_char(p, '='))
        return false;

    const char *start = p->token.text.data;
    uint64_t expansion = p->expansion;
    OdsScratchMark mark = ods_scratch_begin(p);
    bool ok = parse_meaning(p, alias);
    ods_scratch_end(p, mark);
    alias->place = place;
    alias->size = (uint64_t)(p->previous_end - start) + p->expansion - expansion;
    return ok;
}
