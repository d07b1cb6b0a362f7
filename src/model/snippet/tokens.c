/* Tells names, types and casts apart by the tokens around them. */
#include <ctype.h>

#include "grammar/snippet_parser.h"

/* Longer template arguments are taken for a comparison, which keeps the search linear. */
enum { MAX_TEMPLATE_TOKENS = 400 };

bool ods_is_one_of(OdsStr word, const char *words)
{
    while (*words) {
        size_t size = strcspn(words, " ");
        if (ods_str_equal(word, (OdsStr){words, size}))
            return true;
        words += size + (words[size] == ' ');
    }
    return false;
}

bool ods_is_type_keyword(OdsStr word)
{
    return ods_is_one_of(word, "const unsigned signed char short int long float double bool void");
}

static bool is_among(int kind, const char *characters)
{
    return kind > 0 && kind < 128 && strchr(characters, kind);
}

/* Past the `>` that closes the `<` at `open`; `open` itself if that is a comparison. */
static size_t skip_template_arguments(SnipTokens tokens, size_t open)
{
    unsigned depth = 0;
    for (size_t at = open; at < tokens.count && at - open < MAX_TEMPLATE_TOKENS; at++) {
        int kind = tokens.data[at].kind;
        if (kind == '<')
            depth++;
        else if (kind == '>' && --depth == 0)
            return kind_at(tokens, at + 1) == SNIP_NUMBER ? open : at + 1;
        else if (kind != SNIP_NAME && kind != SNIP_SCOPE && kind != SNIP_NUMBER &&
                 !is_among(kind, ">,*&"))
            break;
    }
    return open;
}

/* Past the qualified name at `at`; `at` itself if there is none. */
static size_t skip_name(SnipTokens tokens, size_t at)
{
    size_t end = at;
    for (at += kind_at(tokens, at) == SNIP_SCOPE; kind_at(tokens, at) == SNIP_NAME; at = end + 1) {
        end = kind_at(tokens, at + 1) == '<' ? skip_template_arguments(tokens, at + 1) : at + 1;
        if (kind_at(tokens, end) != SNIP_SCOPE)
            break;
    }
    return end;
}

static bool is_word(SnipTokens tokens, size_t at, const char *words)
{
    return kind_at(tokens, at) == SNIP_NAME && ods_is_one_of(tokens.data[at].text, words);
}

/* Past what could be a type, stars and ampersands included; `start` if nothing could. */
static size_t skip_type(SnipTokens tokens, size_t start)
{
    size_t at = start;
    while (is_word(tokens, at, "const static constexpr struct"))
        at++;
    size_t end = at;
    while (kind_at(tokens, end) == SNIP_NAME && ods_is_type_keyword(tokens.data[end].text))
        end++;
    if (end == at)
        end = skip_name(tokens, at);
    if (end == at)
        return start;
    while (is_among(kind_at(tokens, end), "*&") || is_word(tokens, end, "const"))
        end++;
    return end;
}

/* Whether the tokens from `start` to `end`, in parentheses, are a type rather than a value. */
static bool is_cast_type(SnipTokens tokens, size_t start, size_t end)
{
    OdsStr last = tokens.data[end - 1].text;
    if (is_among(tokens.data[end - 1].kind, "*&") || ods_is_type_keyword(last))
        return true;
    if (last.size > 2 && memcmp(last.data + last.size - 2, "_t", 2) == 0)
        return true;
    int next = kind_at(tokens, end + 1);
    return isupper((unsigned char)*last.data) && *tokens.data[start].text.data != '$' &&
           (next == SNIP_NAME || next == SNIP_NUMBER || is_among(next, "{("));
}

typedef struct {
    SnipTokens in, out;
    bool in_parameters; /* of a lambda */
} Grouping;

static int kind_before(const Grouping *g, size_t back)
{
    return g->out.count >= back ? g->out.data[g->out.count - back].kind : 0;
}

static bool may_declare(const Grouping *g)
{
    int before = kind_before(g, 1);
    if (before == '(')
        return g->in_parameters || kind_before(g, 2) == SNIP_FOR;
    return before == 0 || is_among(before, ";{}") || (before == ',' && g->in_parameters);
}

/* The kind of the group that starts at `at`, and its end. */
static int find_group(const Grouping *g, size_t at, size_t *end)
{
    SnipTokens in = g->in;
    int kind = in.data[at].kind, before = kind_before(g, 1);
    bool follows_value = before == SNIP_NAME || before == SNIP_IF || is_among(before, ")]");
    if (kind == '(' && !follows_value) {
        *end = skip_type(in, at + 1) + 1;
        if (*end > at + 2 && kind_at(in, *end - 1) == ')' && is_cast_type(in, at + 1, *end - 1))
            return SNIP_CAST;
    }
    if (kind == SNIP_NAME || kind == SNIP_SCOPE) {
        *end = skip_type(in, at);
        int next = kind_at(in, *end), after = kind_at(in, *end + 1);
        if (*end > at && next == SNIP_NAME &&
            (after == '=' || (may_declare(g) && is_among(after, ";:([{,)"))) &&
            (after != ')' || g->in_parameters))
            return SNIP_TYPE;
        if (before == SNIP_ARROW && next == '{')
            return SNIP_TYPE;
        *end = skip_name(in, at);
        if (*end > at)
            return SNIP_NAME;
    }
    bool is_shift = kind == '>' && kind_at(in, at + 1) == '>';
    *end = at + 1 + is_shift;
    return is_shift ? SNIP_SHIFT : kind;
}

SnipTokens ods_group_tokens(OdsArena *arena, SnipTokens tokens)
{
    Grouping g = {.in = tokens};
    for (size_t at = 0, end; at < tokens.count; at = end) {
        int kind = find_group(&g, at, &end);
        if (is_among(kind, "()"))
            g.in_parameters = kind == '(' && kind_before(&g, 1) == ']';
        OdsStr first = tokens.data[at].text, last = tokens.data[end - 1].text;
        OdsStr text = {first.data, (size_t)(last.data + last.size - first.data)};
        ODS_ARENA_PUSH(arena, &g.out, (SnipToken){kind, text});
    }
    return g.out;
}
