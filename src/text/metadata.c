/* The {-# ... #-} section of a file, which holds the data of dense_resource attributes. Each is in
 * hexadecimal, after four bytes that give its alignment, the least significant first. */
#include "text/hex.h"
#include "text/parser.h"
#include "text/printer.h"

enum { ALIGNMENT_SIZE = 4 };

/* Reads `key: ...` again and again up to `closer`, which it takes. */
static bool parse_keyed_list(OdsParser *p, const char *closer,
                             bool (*parse_value)(OdsParser *p, OdsPlace place, OdsStr key))
{
    if (ods_accept(p, closer))
        return true;
    do {
        OdsPlace place = ods_place(p);
        OdsStr key;
        if (!ods_parse_keyword_or_string(p, &key) || !ods_expect_char(p, ':') ||
            !parse_value(p, place, key))
            return false;
    } while (ods_accept_token(p, ','));
    return ods_expect(p, closer);
}

static bool store_blob(OdsParser *p, OdsPlace place, OdsStr key, OdsStr hex)
{
    char *bytes = ods_arena_alloc(&p->scratch, hex.size / 2);
    if (hex.size < 2 + 2 * ALIGNMENT_SIZE || !ods_decode_hex(hex, bytes))
        return ods_parser_error(p, place,
                                "resource '%.*s' must be \"0x\" and hexadecimal bytes, of which "
                                "the first four give its alignment",
                                ODS_FMT(key));
    uint32_t alignment = 0;
    for (size_t i = ALIGNMENT_SIZE; i--;)
        alignment = alignment << 8 | (unsigned char)bytes[i];
    if (alignment & (alignment - 1))
        return ods_parser_error(p, place,
                                "the alignment of resource '%.*s' is %u, not a power of 2",
                                ODS_FMT(key), alignment);
    OdsStr data = {bytes + ALIGNMENT_SIZE, (hex.size - 2) / 2 - ALIGNMENT_SIZE};
    ods_set_resource(p->ctx, key, (OdsResource){data, alignment});
    return true;
}

static bool parse_blob(OdsParser *p, OdsPlace place, OdsStr key)
{
    OdsScratchMark mark = ods_scratch_begin(p);
    OdsStr hex;
    bool ok = ods_parse_string(p, &hex) && store_blob(p, place, key, hex);
    ods_scratch_end(p, mark);
    return ok;
}

static bool parse_dialect_resources(OdsParser *p, OdsPlace place, OdsStr dialect)
{
    if (!ods_str_is(dialect, "builtin"))
        return ods_parser_error(p, place, "dialect '%.*s' has no resources; only 'builtin' has",
                                ODS_FMT(dialect));
    return ods_expect_char(p, '{') && parse_keyed_list(p, "}", parse_blob);
}

static bool skip_external_value(OdsParser *p, OdsPlace place, OdsStr key)
{
    (void)place;
    return ods_parse_keyword_or_string(p, &key);
}

static bool skip_external_resources(OdsParser *p, OdsPlace place, OdsStr owner)
{
    ods_report(ODS_WARNING, ods_parser_loc(p, place),
               "the external resources of '%.*s' are dropped", ODS_FMT(owner));
    return ods_expect_char(p, '{') && parse_keyed_list(p, "}", skip_external_value);
}

static bool parse_section(OdsParser *p, OdsPlace place, OdsStr name)
{
    bool is_external = ods_str_is(name, "external_resources");
    if (!is_external && !ods_str_is(name, "dialect_resources"))
        return ods_parser_error(
            p, place, "expected 'dialect_resources' or 'external_resources', found '%.*s'",
            ODS_FMT(name));
    return ods_expect_char(p, '{') &&
           parse_keyed_list(p, "}",
                            is_external ? skip_external_resources : parse_dialect_resources);
}

bool ods_parse_metadata(OdsParser *p)
{
    ods_advance(p);
    return parse_keyed_list(p, "#-}", parse_section);
}

void ods_print_metadata(OdsPrinter *p, OdsContext *ctx)
{
    bool is_open = false;
    ODS_EACH(key, p->resources) {
        OdsResource resource = ods_get_resource(ctx, ods_string_value(*key));
        if (!resource.data.data)
            continue;
        char alignment[ALIGNMENT_SIZE];
        for (size_t i = 0; i < ALIGNMENT_SIZE; i++)
            alignment[i] = (char)(resource.alignment >> 8 * i);
        ods_put(p, is_open ? ",\n      " : "\n{-#\n  dialect_resources: {\n    builtin: {\n      ");
        is_open = true;
        ods_print_keyword_or_string(p, ods_string_value(*key));
        ods_put(p, ": \"0x");
        ods_print_hex(p, (OdsStr){alignment, sizeof alignment});
        ods_print_hex(p, resource.data);
        ods_put_char(p, '"');
    }
    if (is_open)
        ods_put(p, "\n    }\n  }\n#-}\n");
}
