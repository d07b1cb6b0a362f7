/* Parsing the builtin attributes. */
#include "ir/storage.h"
#include "text/parser.h"

/* Past this many entries, a dictionary's names are told apart by a map. */
enum { FEW_ENTRIES = 16 };

static bool parse_optional_type(OdsParser *p, const OdsType **type)
{
    return *type || !ods_accept_token(p, ':') || ods_parse_type(p, type);
}

static bool parse_string_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    OdsStr value;
    if (!ods_parse_string(p, &value) || !parse_optional_type(p, &type))
        return false;
    *attr = type ? ods_typed_string_attr(type, value) : ods_string_attr(p->ctx, value);
    return true;
}

static bool parse_array(OdsParser *p, const OdsAttr **attr)
{
    OdsAttrs elements = {0};
    ods_advance(p);
    if (!ods_at_token(p, ']')) {
        do {
            const OdsAttr *element;
            if (!ods_parse_attr(p, NULL, &element))
                return false;
            ODS_APPEND(p, &elements, element);
        } while (ods_accept_token(p, ','));
    }
    *attr = ods_array_attr(p->ctx, elements);
    return ods_expect_list_end(p, ']');
}

static bool is_repeated(OdsNamedAttrs entries, OdsMap *later_names, const OdsAttr *name)
{
    for (size_t i = 0; i < ODS_MIN(entries.count, FEW_ENTRIES); i++)
        if (entries.data[i].name == name)
            return true;
    if (entries.count < FEW_ENTRIES)
        return false;
    bool repeated = ods_map_get(later_names, name);
    ods_map_put(later_names, name, name);
    return repeated;
}

static bool parse_entry(OdsParser *p, OdsNamedAttrs *entries, OdsMap *later_names)
{
    OdsPlace place = ods_place(p);
    OdsStr name;
    if (!ods_at_keyword(p) && !ods_at_string(p))
        return ods_expected(p, "an attribute's name");
    if (!ods_parse_keyword_or_string(p, &name))
        return false;
    if (!name.size)
        return ods_parser_error(p, place, "an attribute's name cannot be empty");
    OdsNamedAttr entry = {ods_string_attr(p->ctx, name), NULL};
    if (is_repeated(*entries, later_names, entry.name))
        return ods_parser_error(p, place, "duplicate key '%.*s' in this dictionary", ODS_FMT(name));
    if (!ods_accept_token(p, '='))
        entry.value = ods_unit_attr(p->ctx);
    else if (!ods_parse_attr(p, NULL, &entry.value))
        return false;
    ODS_APPEND(p, entries, entry);
    return true;
}

bool ods_parse_entries(OdsParser *p, OdsNamedAttrs *entries)
{
    *entries = (OdsNamedAttrs){0};
    if (!ods_expect_char(p, '{'))
        return false;
    if (ods_accept_token(p, '}'))
        return true;
    OdsMap later_names = {0};
    bool ok;
    do
        ok = parse_entry(p, entries, &later_names);
    while (ok && ods_accept_token(p, ','));
    ods_map_free(&later_names);
    return ok && ods_expect_list_end(p, '}');
}

bool ods_parse_dictionary(OdsParser *p, const OdsAttr **dictionary)
{
    OdsNamedAttrs entries;
    if (!ods_parse_entries(p, &entries))
        return false;
    *dictionary = ods_dictionary_attr(p->ctx, entries);
    return true;
}

static bool parse_symbol_ref(OdsParser *p, const OdsAttr **attr)
{
    OdsAttrs path = {0};
    do {
        const OdsAttr *name;
        if (!ods_parse_symbol_name(p, &name))
            return false;
        ODS_APPEND(p, &path, name);
    } while (ods_at_token(p, ':') && ods_peek(p).kind == ':' && *ods_token_end(&p->token) == ':' &&
             ods_accept_token(p, ':') && ods_accept_token(p, ':'));
    *attr = ods_symbol_ref_attr(path);
    return true;
}

static bool parse_type_attr(OdsParser *p, const OdsAttr **attr)
{
    const OdsType *type;
    if (!ods_parse_type(p, &type))
        return false;
    *attr = ods_type_attr(type);
    return true;
}

/* Each of these starts after its keyword. */

static bool parse_true(OdsParser *p, const OdsAttr **attr)
{
    *attr = ods_bool_attr(p->ctx, true);
    return true;
}

static bool parse_false(OdsParser *p, const OdsAttr **attr)
{
    *attr = ods_bool_attr(p->ctx, false);
    return true;
}

static bool parse_unit(OdsParser *p, const OdsAttr **attr)
{
    *attr = ods_unit_attr(p->ctx);
    return true;
}

static bool parse_map(OdsParser *p, const OdsAttr **attr)
{
    return ods_expect_char(p, '<') && ods_parse_affine_map(p, attr) && ods_expect_char(p, '>');
}

static bool parse_set(OdsParser *p, const OdsAttr **attr)
{
    return ods_expect_char(p, '<') && ods_parse_integer_set(p, attr) && ods_expect_char(p, '>');
}

static bool parse_loc(OdsParser *p, const OdsAttr **attr)
{
    return ods_expect_char(p, '(') && ods_parse_loc_body(p, attr) && ods_expect_char(p, ')');
}

static bool parse_strided(OdsParser *p, const OdsAttr **attr)
{
    OdsInts strides;
    int64_t offset = 0;
    if (!ods_expect_char(p, '<') || !ods_parse_strides(p, &strides))
        return false;
    if (ods_accept_token(p, ',') &&
        !(ods_expect(p, "offset") && ods_expect_char(p, ':') && ods_parse_stride(p, &offset)))
        return false;
    *attr = ods_strided_layout_attr(p->ctx, strides, offset);
    return ods_expect_char(p, '>');
}

typedef struct {
    OdsStr id;
    const OdsAttr *attr;
    OdsPlace place;
} Distinct;

static bool parse_distinct(OdsParser *p, const OdsAttr **attr)
{
    OdsPlace place = ods_place(p);
    uint64_t id;
    const OdsAttr *referenced = ods_unit_attr(p->ctx);
    if (!ods_expect_char(p, '[') || !ods_parse_uint(p, UINT64_MAX, &id) ||
        !ods_expect_char(p, ']') || !ods_expect_char(p, '<') ||
        (!ods_at_token(p, '>') && !ods_parse_attr(p, NULL, &referenced)) ||
        !ods_expect_char(p, '>'))
        return false;

    Distinct *known =
        ods_parser_entry(p, &p->distincts, (OdsStr){(const char *)&id, sizeof id}, sizeof *known);
    if (!known->attr) {
        known->attr = ods_distinct_attr(referenced);
        known->place = place;
    } else if (ods_distinct_referenced(known->attr) != referenced) {
        ods_parser_error(p, place, "this distinct attribute held another attribute before");
        return ods_parser_note(p, known->place, "it was first written here");
    }
    *attr = known->attr;
    return true;
}

typedef struct {
    const char *keyword;
    bool (*parse)(OdsParser *p, const OdsAttr **attr);
    bool (*parse_typed)(OdsParser *p, const OdsType *type, const OdsAttr **attr);
} KeywordAttr;

static const KeywordAttr keyword_attrs[] = {
    {"array", .parse = ods_parse_dense_array_attr},
    {"dense", .parse_typed = ods_parse_dense_attr},
    {"true", .parse = parse_true},
    {"false", .parse = parse_false},
    {"affine_map", .parse = parse_map},
    {"strided", .parse = parse_strided},
    {"loc", .parse = parse_loc},
    {"unit", .parse = parse_unit},
    {"affine_set", .parse = parse_set},
    {"distinct", .parse = parse_distinct},
    {"sparse", .parse_typed = ods_parse_sparse_attr},
    {"dense_resource", .parse_typed = ods_parse_dense_resource_attr},
};

static const KeywordAttr *find_keyword_attr(const OdsParser *p)
{
    for (size_t i = 0; i < ODS_COUNT(keyword_attrs); i++)
        if (ods_at(p, keyword_attrs[i].keyword))
            return &keyword_attrs[i];
    return NULL;
}

static bool parse_keyword_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    const KeywordAttr *found = find_keyword_attr(p);
    if (found) {
        ods_advance(p);
        return found->parse ? found->parse(p, attr) : found->parse_typed(p, type, attr);
    }
    if (ods_at_type(p))
        return parse_type_attr(p, attr);

    OdsSuggestion suggestion = ods_suggestion(p->token.text);
    for (size_t i = 0; i < ODS_COUNT(keyword_attrs); i++)
        ods_suggest(&suggestion, ods_str(keyword_attrs[i].keyword));
    ods_suggest_type_keywords(&suggestion);
    if (!suggestion.best.data)
        return ods_expected(p, "an attribute");
    return ods_parser_error(p, ods_place(p), "expected an attribute, found '%.*s'%s",
                            ODS_FMT(p->token.text), ods_suggestion_text(p, &suggestion));
}

static bool parse_any_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    switch (p->token.kind) {
    case ODS_TOKEN_INTEGER:
    case ODS_TOKEN_FLOAT:
    case '-':
        return ods_parse_number_attr(p, type, attr);
    case ODS_TOKEN_STRING:
        return parse_string_attr(p, type, attr);
    case ODS_TOKEN_KEYWORD:
        return parse_keyword_attr(p, type, attr);
    case ODS_TOKEN_ATTR_NAME:
        return ods_parse_dialect_attr(p, type, attr);
    case ODS_TOKEN_SYMBOL:
        return parse_symbol_ref(p, attr);
    case '[':
        return parse_array(p, attr);
    case '{':
        return ods_parse_dictionary(p, attr);
    case '(':
    case ODS_TOKEN_TYPE_NAME:
        return parse_type_attr(p, attr);
    default:
        return ods_expected(p, "an attribute");
    }
}

bool ods_at_attr(const OdsParser *p)
{
    return ods_at_number(p) || ods_at_string(p) || ods_at_symbol(p) ||
           ods_at_token(p, ODS_TOKEN_ATTR_NAME) || ods_at_token(p, '[') || ods_at_token(p, '{') ||
           (ods_at_keyword(p) && find_keyword_attr(p)) || ods_at_type(p);
}

bool ods_parse_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    OdsPlace place = ods_place(p);
    if (!ods_parser_enter(p))
        return false;
    bool ok = parse_any_attr(p, type, attr);
    ods_parser_leave(p);
    return ok && (*attr || ods_parser_refused(p, place, "attribute")) &&
           ((*attr)->node.depth <= ODS_MAX_NESTING || ods_nested_too_deeply(p, place));
}
