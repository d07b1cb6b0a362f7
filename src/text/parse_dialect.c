/* Parsing the types and attributes of dialects: !dialect.mnemonic<...> and !dialect<...>. */
#include "text/parser.h"

typedef struct {
    OdsPlace place;
    bool is_type;
    OdsStr dialect;
    OdsStr body;     /* the mnemonic and all that follows it, without the dialect's own brackets */
    const char *end; /* of it all */
} Symbol;

static char closer_of(char c)
{
    return c == '<' ? '>' : c == '(' ? ')' : c == '[' ? ']' : c == '{' ? '}' : '\0';
}

/* Moves *end from a `<` to past its `>`. Brackets must pair up, outside strings and arrows. */
static bool skip_brackets(OdsParser *p, const char **end)
{
    ODS_VEC(const char *) open = {0};
    const char *at = *end;
    do {
        if (at == p->end)
            return ods_parser_error(p, (OdsPlace)(ODS_LAST(&open) - p->start),
                                    "this '%c' is never closed", *ODS_LAST(&open));
        char c = *at++;
        if (closer_of(c)) {
            ODS_ARENA_PUSH(&p->scratch, &open, at - 1);
        } else if (c == '>' || c == ')' || c == ']' || c == '}') {
            char wanted = closer_of(*ODS_POP(&open));
            if (c != wanted)
                return ods_parser_error(p, (OdsPlace)(at - 1 - p->start),
                                        "expected '%c', found '%c'", wanted, c);
        } else if (c == '-' && at < p->end && *at == '>') {
            at++;
        } else if (c == '"') {
            ods_resume_at(p, at - 1);
            if (!ods_at_string(p))
                return ods_expected(p, "a string");
            at = ods_token_end(&p->token);
        }
    } while (open.count);
    /* An unknown dialect's text is printed as it is, and ods_op_text's would end there. */
    const char *nul = memchr(*end, '\0', (size_t)(at - *end));
    if (nul)
        return ods_parser_error(p, (OdsPlace)(nul - p->start),
                                "a type or attribute cannot hold a NUL byte");
    *end = at;
    return true;
}

static bool has_brackets(const OdsParser *p)
{
    const char *next = ods_token_end(&p->token);
    return next < p->end && *next == '<';
}

static bool at_alias(const OdsParser *p)
{
    return !memchr(p->token.text.data, '.', p->token.text.size) && !has_brackets(p);
}

/* Finds the symbol's parts, and moves past it. */
static bool scan_symbol(OdsParser *p, Symbol *symbol)
{
    OdsStr name = {p->token.text.data + 1, p->token.text.size - 1};
    *symbol = (Symbol){.place = ods_place(p),
                       .is_type = ods_at_token(p, ODS_TOKEN_TYPE_NAME),
                       .dialect = ods_dialect_prefix(name),
                       .end = ods_token_end(&p->token)};
    if (has_brackets(p) && !skip_brackets(p, &symbol->end))
        return false;
    const char *body = name.data + symbol->dialect.size + 1;
    bool is_pretty = symbol->dialect.size < name.size;
    symbol->body = (OdsStr){body, (size_t)(symbol->end - body) - !is_pretty};
    ods_resume_at(p, symbol->end);
    return true;
}

static void suggest_names(OdsSuggestion *suggestion, const OdsContext *ctx, bool is_type)
{
    ODS_EACH(entry, ods_context_dialects(ctx)) {
        const OdsDialectInfo *dialect = *entry;
        for (size_t i = 0; i < (is_type ? dialect->num_types : dialect->num_attrs); i++)
            ods_suggest(suggestion,
                        ods_str(is_type ? dialect->types[i]->name : dialect->attrs[i]->name));
    }
}

/* "dialect.mnemonic" */
static OdsStr whole_name(OdsParser *p, const Symbol *symbol, OdsToken *mnemonic)
{
    ods_lex(mnemonic, symbol->body.data, symbol->body.data + symbol->body.size);
    if (mnemonic->kind != ODS_TOKEN_KEYWORD)
        mnemonic->text.size = 0;
    if (mnemonic->text.data[-1] == '.')
        return (OdsStr){symbol->dialect.data, symbol->dialect.size + 1 + mnemonic->text.size};
    return ods_str(ods_arena_format(&p->scratch, "%.*s.%.*s", ODS_FMT(symbol->dialect),
                                    ODS_FMT(mnemonic->text)));
}

/* Whether the symbol, which no descriptor describes, may be kept as text; if not, says why. */
static bool check_opaque(OdsParser *p, const Symbol *symbol, OdsStr name)
{
    if (!ods_is_keyword(symbol->dialect))
        return ods_parser_error(p, symbol->place, "'%.*s' cannot be the name of a dialect",
                                ODS_FMT(symbol->dialect));
    bool is_registered = ods_find_dialect(p->ctx, symbol->dialect);
    if (!is_registered && p->ctx->allow_unregistered)
        return true;
    const char *what = symbol->is_type ? "type" : "attribute";
    OdsSuggestion suggestion = ods_suggestion(name);
    suggest_names(&suggestion, p->ctx, symbol->is_type);
    if (!is_registered)
        return ods_unknown_dialect(p, symbol->place, what, name, &suggestion);
    return ods_parser_error(
        p, symbol->place, "unknown %s '%.*s': dialect '%.*s' has none so called%s", what,
        ODS_FMT(name), ODS_FMT(symbol->dialect), ods_suggestion_text(p, &suggestion));
}

/* A descriptor's parser sees the symbol's body and nothing after it. */
typedef struct {
    OdsToken token;
    const char *previous_end, *end;
} Outside;

static Outside enter_body(OdsParser *p, const Symbol *symbol, const OdsToken *mnemonic)
{
    Outside outside = {p->token, p->previous_end, p->end};
    p->end = symbol->body.data + symbol->body.size;
    ods_resume_at(p, ods_token_end(mnemonic));
    return outside;
}

static bool leave_body(OdsParser *p, Outside outside, OdsStr name, bool ok)
{
    if (ok && !ods_at_token(p, ODS_TOKEN_END))
        ok =
            ods_expected_here(p, ods_arena_format(&p->scratch, "the end of '%.*s'", ODS_FMT(name)));
    p->token = outside.token;
    p->previous_end = outside.previous_end;
    p->end = outside.end;
    return ok;
}

/* What a descriptor without a parser is made from; NULL after reporting that it needs one. */
static const void *no_params(OdsParser *p, const char *name, const OdsParamLayout *layout)
{
    if (!layout->count)
        return ods_parser_alloc(p, layout->size);
    ods_parser_error(p, ods_place(p), "'%s' has no syntax for its parameters", name);
    return NULL;
}

static const OdsType *parse_type_params(OdsParser *p, const OdsTypeInfo *info)
{
    if (info->parse)
        return info->parse(p);
    const void *params = no_params(p, info->name, &info->params);
    return params ? ods_type_get(p->ctx, info, params, ods_parser_loc(p, ods_place(p))) : NULL;
}

static const OdsAttr *parse_attr_params(OdsParser *p, const OdsAttrInfo *info, const OdsType *type)
{
    if (info->parse)
        return info->parse(p, type);
    const void *params = no_params(p, info->name, &info->params);
    return params ? ods_attr_get(p->ctx, info, params, ods_parser_loc(p, ods_place(p))) : NULL;
}

static const void *parse_alias_use(OdsParser *p)
{
    const void *meaning = ods_use_alias(p, p->token.text);
    ods_advance(p);
    return meaning;
}

bool ods_parse_dialect_type(OdsParser *p, const OdsType **type)
{
    if (at_alias(p))
        return (*type = parse_alias_use(p));
    Symbol symbol;
    OdsToken mnemonic;
    if (!scan_symbol(p, &symbol))
        return false;
    OdsStr name = whole_name(p, &symbol, &mnemonic);
    const OdsTypeInfo *info = ods_find_type_info(p->ctx, name);
    if (!info) {
        if (!check_opaque(p, &symbol, name))
            return false;
        *type = ods_opaque_type(p->ctx, symbol.dialect, symbol.body);
        return *type || ods_parser_refused(p, symbol.place, "type");
    }
    Outside outside = enter_body(p, &symbol, &mnemonic);
    *type = parse_type_params(p, info);
    return leave_body(p, outside, name, *type);
}

static bool parse_attr_symbol(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    Symbol symbol;
    OdsToken mnemonic;
    if (!scan_symbol(p, &symbol) ||
        (!type && ods_accept_token(p, ':') && !ods_parse_type(p, &type)))
        return false;
    OdsStr name = whole_name(p, &symbol, &mnemonic);
    const OdsAttrInfo *info = ods_find_attr_info(p->ctx, name);
    if (!info) {
        if (!check_opaque(p, &symbol, name))
            return false;
        *attr = ods_opaque_attr(p->ctx, symbol.dialect, symbol.body, type);
        return *attr || ods_parser_refused(p, symbol.place, "attribute");
    }
    Outside outside = enter_body(p, &symbol, &mnemonic);
    *attr = parse_attr_params(p, info, type);
    return leave_body(p, outside, name, *attr);
}

bool ods_parse_dialect_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    OdsPlace place = ods_place(p);
    if (at_alias(p) ? !(*attr = parse_alias_use(p)) : !parse_attr_symbol(p, type, attr))
        return false;
    const OdsType *actual = type ? ods_attr_type(*attr) : NULL;
    if (actual && actual != type)
        return ods_parser_error(p, place, "expected an attribute of type '%s', found one of '%s'",
                                ods_type_text(type), ods_type_text(actual));
    return true;
}

static bool not_registered(OdsParser *p, const char *what, const char *name)
{
    return ods_unknown_dialect(p, ods_place(p), what, ods_str(name), &(OdsSuggestion){0});
}

bool ods_parse_stripped_type(OdsParser *p, const char *name, const OdsType **type)
{
    OdsPlace place = ods_place(p);
    if (ods_at_token(p, ODS_TOKEN_TYPE_NAME))
        return ods_parse_type(p, type) &&
               (ods_type_is_named(*type, name) ||
                ods_parser_error(p, place, "expected a '!%s' type, found '%s'", name,
                                 ods_type_text(*type)));
    const OdsTypeInfo *info = ods_find_type_info(p->ctx, ods_str(name));
    if (!info)
        return not_registered(p, "type", name);
    if (!ods_parser_enter(p))
        return false;
    *type = parse_type_params(p, info);
    ods_parser_leave(p);
    return *type;
}

bool ods_parse_stripped_attr(OdsParser *p, const char *name, const OdsType *type,
                             const OdsAttr **attr)
{
    OdsPlace place = ods_place(p);
    if (ods_at_token(p, ODS_TOKEN_ATTR_NAME))
        return ods_parse_attr(p, type, attr) &&
               (ods_attr_is_named(*attr, name) ||
                ods_parser_error(p, place, "expected a '#%s' attribute, found '%s'", name,
                                 ods_attr_text(*attr)));
    const OdsAttrInfo *info = ods_find_attr_info(p->ctx, ods_str(name));
    if (!info)
        return not_registered(p, "attribute", name);
    if (!ods_parser_enter(p))
        return false;
    *attr = parse_attr_params(p, info, type);
    ods_parser_leave(p);
    return *attr;
}
