/* Looking several tokens ahead. */
#include "ods/directives.h"
#include "text/parser.h"

static OdsToken token_after(const OdsParser *p, OdsToken token)
{
    ods_lex(&token, ods_token_end(&token), p->end);
    return token;
}

static bool breaks_line(const char *from, const OdsToken *token)
{
    return memchr(from, '\n', (size_t)(token->text.data - from)) != NULL;
}

/* A region of one bare op looks like a dictionary of one unit attribute, but is never printed on
 * one line. */
static bool opens_dictionary(const OdsParser *p, OdsToken brace)
{
    OdsToken key = token_after(p, brace), next = token_after(p, key);
    if (brace.kind != '{' || (key.kind != ODS_TOKEN_KEYWORD && key.kind != ODS_TOKEN_STRING))
        return false;
    return next.kind == '=' || next.kind == ',' ||
           (next.kind == '}' && !breaks_line(brace.text.data, &next));
}

/* Asks a question of the parser as if it stood at `token`. */
static bool holds_at(const OdsParser *p, OdsToken token, const char *previous_end,
                     bool (*question)(const OdsParser *p))
{
    OdsParser *moved = (OdsParser *)p;
    OdsToken next = p->token;
    const char *end = p->previous_end;
    moved->token = token;
    moved->previous_end = previous_end;
    bool holds = question(p);
    moved->token = next;
    moved->previous_end = end;
    return holds;
}

static bool is_number(const OdsParser *p, OdsToken token, bool wants_float)
{
    if (token.kind == '-')
        token = token_after(p, token);
    if (token.kind != ODS_TOKEN_INTEGER)
        return wants_float && token.kind == ODS_TOKEN_FLOAT;
    return !wants_float || (token.text.size > 2 && token.text.data[1] == 'x');
}

static bool is_in_class(const OdsParser *p, OdsToken token, const char *previous_end, OdsStr name)
{
    static const struct {
        const char *name;
        int kind;
    } kinds[] = {
        {"$bang", ODS_TOKEN_TYPE_NAME},  {"$hash", ODS_TOKEN_ATTR_NAME},
        {"$keyword", ODS_TOKEN_KEYWORD}, {"$string", ODS_TOKEN_STRING},
        {"$successor", ODS_TOKEN_BLOCK}, {"$symbol", ODS_TOKEN_SYMBOL},
    };
    if (ods_str_is(name, "$operand"))
        return holds_at(p, token, previous_end, ods_at_operand);
    if (ods_str_is(name, "$integer") || ods_str_is(name, "$float"))
        return is_number(p, token, ods_str_is(name, "$float"));
    for (size_t i = 0; i < ODS_COUNT(kinds); i++)
        if (ods_str_is(name, kinds[i].name))
            return token.kind == kinds[i].kind;
    if (ods_str_is(name, "$op_end"))
        return holds_at(p, token, previous_end, ods_at_op_end);
    if (ods_str_is(name, "$type"))
        return holds_at(p, token, previous_end, ods_at_type);
    if (ods_str_is(name, "$attr"))
        return holds_at(p, token, previous_end, ods_at_attr);
    return ods_str_is(name, "$dictionary") && opens_dictionary(p, token);
}

bool ods_ahead(const OdsParser *p, const char *tokens)
{
    OdsToken token = p->token;
    const char *previous_end = p->previous_end;
    for (;;) {
        size_t quoted = *tokens == '"' ? 1 + strcspn(tokens + 1, "\"") : 0;
        OdsStr wanted = {tokens, quoted + strcspn(tokens + quoted, " ")};
        if (*tokens == '$' ? !is_in_class(p, token, previous_end, wanted)
                           : !ods_str_equal(token.text, wanted))
            return false;
        if (!tokens[wanted.size])
            return true;
        tokens += wanted.size + 1;
        previous_end = ods_token_end(&token);
        /* The number in %name#1 is a token of its own. */
        if (token.kind == ODS_TOKEN_VALUE && previous_end != p->end && *previous_end == '#') {
            token = token_after(p, token);
            previous_end = ods_token_end(&token);
        }
        token = token_after(p, token);
    }
}

bool ods_at_op_end(const OdsParser *p)
{
    int next = ods_peek(p).kind;
    if (ods_at(p, "loc"))
        return next == '(';
    if (!breaks_line(p->previous_end, &p->token))
        return false;
    if (ods_at_token(p, ODS_TOKEN_ATTR_NAME) || ods_at_token(p, ODS_TOKEN_TYPE_NAME))
        return next == '=';
    if (ods_at_token(p, ODS_TOKEN_VALUE))
        return ods_at_results(p);
    if (ods_at_token(p, ODS_TOKEN_BLOCK))
        return next == ':' || next == '(';
    return ods_at_string(p) && next == '(';
}
