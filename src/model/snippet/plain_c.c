/* Tells plain C from C++ that looks like it. Code is plain C if it has nothing that only C++ has,
 * every name in it is accounted for, and at least one is the runtime's or the dialect's. */
#include <ctype.h>

#include "grammar/snippet_parser.h"
#include "model/c_names.h"
#include "model/snippet/translator.h"

static const char standard_words[] =
    "case default do enum goto sizeof static struct switch union true false size_t ptrdiff_t "
    "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT8_MIN INT8_MAX INT16_MIN "
    "INT16_MAX INT32_MIN INT32_MAX INT64_MIN INT64_MAX UINT8_MAX UINT16_MAX UINT32_MAX UINT64_MAX "
    "SIZE_MAX INT64_C UINT64_C memchr memcmp memcpy memmove memset strchr strcmp strcspn strlen "
    "strncmp strrchr strspn strstr snprintf offsetof __func__";

static bool has_own_prefix(OdsModel *model, const char *word)
{
    const OdsDialectDef *dialect = model->dialect;
    if (!dialect)
        return false;
    size_t size = strlen(dialect->c_prefix);
    return strlen(word) > size && word[size] == '_' &&
           (ods_text_starts(word, dialect->c_prefix) ||
            ods_text_starts(word, ods_upper_case(model, dialect->c_prefix)));
}

/* The struct of one of the dialect's ops, or one of its enums. */
static bool is_own_c_type(OdsModel *model, const char *word)
{
    if (!model->dialect || !ods_text_starts(word, model->dialect->c_type_prefix))
        return false;
    const OdsCType *type = ods_map_c_type(model, word);
    return type ? ods_text_is(type->c, word)
                : ods_has_suffix(word, "Op") || ods_has_suffix(word, "Params");
}

bool ods_is_users_function(OdsModel *model, const char *name)
{
    static const char *const generated[] = {"_is",   "_get",   "_cast", "_build",  "_enum",
                                            "_info", "_begin", "_end",  "_adaptor"};
    if (!strchr(name, '_') || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] ||
        *name == '_' || ods_is_idiom(model, name) || ods_is_one_of(ods_str(name), standard_words))
        return false;
    if (!has_own_prefix(model, name))
        return !ods_text_starts(name, "ods_");
    /* Generated names have an op, a type or an attribute between the prefix and the verb. */
    const char *rest = name + strlen(model->dialect->c_prefix) + 1;
    if (strstr(rest, "_get_") || strstr(rest, "_set_") || strstr(rest, "_build_") ||
        strstr(rest, "_to_string") || strstr(rest, "_from_string"))
        return false;
    for (size_t i = 0; i < ODS_COUNT(generated); i++)
        if (ods_has_suffix(rest, generated[i]))
            return false;
    const void *key = ods_text_key(model, name);
    return ods_map_get(&ods_snippet_state(model)->functions, key) ||
           !ods_map_get(&model->hooks_by_name, key);
}

SnipWordKind ods_classify_word(OdsModel *model, const char *word)
{
    if (ods_is_type_keyword(ods_str(word)) || ods_is_one_of(ods_str(word), standard_words))
        return WORD_STANDARD;
    bool is_ours = ods_text_starts(word, "ods_") || ods_text_starts(word, "ODS_") ||
                   (ods_text_starts(word, "Ods") && isupper((unsigned char)word[3])) ||
                   ods_text_is(word, "NULL") || has_own_prefix(model, word) ||
                   is_own_c_type(model, word);
    return is_ours && ods_c_is_identifier(word) ? WORD_OURS : WORD_UNKNOWN;
}

static bool is_member(SnipTokens tokens, size_t at)
{
    return kind_at(tokens, at - 1) == '.' || kind_at(tokens, at - 1) == SNIP_ARROW;
}

/* Whether the name at `at` is being declared: it follows a type or another declarator, or is the
 * variable of an ODS_EACH. */
static bool is_declared_here(SnipTokens tokens, size_t at)
{
    size_t before = at - 1;
    while (kind_at(tokens, before) == '*')
        before--;
    int kind = kind_at(tokens, before), next = kind_at(tokens, at + 1);
    if (kind == '(' && kind_at(tokens, before - 1) == SNIP_NAME)
        return ods_text_starts(tokens.data[before - 1].text.data, "ODS_EACH");
    if (kind == ',')
        return next == '=' || next == ';';
    return kind == SNIP_NAME && next != '(' && !ods_str_is(tokens.data[before].text, "case");
}

static bool is_only_cpp(SnipTokens tokens, size_t at)
{
    int kind = tokens.data[at].kind, before = kind_at(tokens, at - 1);
    bool follows_value = before == SNIP_NAME || before == ')' || before == ']';
    if (kind == '[')
        return !follows_value && before != '{' && before != ',' && before != SNIP_STRING;
    if (kind == '{')
        return before == SNIP_RETURN || before == ']';
    /* A method call, unless it is through a table of C functions. */
    if (kind == SNIP_NAME && is_member(tokens, at) && kind_at(tokens, at + 1) == '(') {
        OdsStr name = tokens.data[at].text;
        for (size_t i = 0; i < name.size; i++)
            if (isupper((unsigned char)name.data[i]))
                return true;
        return ods_is_one_of(name, "size empty front back begin end drop_front drop_back value "
                                   "has_value push_back str equals contains");
    }
    return kind == SNIP_SCOPE || kind == SNIP_JUNK;
}

bool ods_is_plain_c(const Translator *t, SnipTokens tokens)
{
    OdsModel *model = t->model;
    OdsMap locals = {0};
    bool has_sign = false, is_possible = true;
    for (size_t at = 0; is_possible && at < tokens.count; at++) {
        is_possible = !is_only_cpp(tokens, at);
        if (!is_possible || tokens.data[at].kind != SNIP_NAME || is_member(tokens, at))
            continue;
        const OdsName *word = ods_intern(&model->names, tokens.data[at].text);
        if (*word->text == '$' || ods_find_variable(t, word->text) || ods_map_get(&locals, word))
            continue;
        SnipWordKind kind = ods_classify_word(model, word->text);
        has_sign |= kind == WORD_OURS;
        if (kind == WORD_UNKNOWN && (is_possible = is_declared_here(tokens, at)))
            ods_map_put(&locals, word, word);
    }
    ods_map_free(&locals);
    return is_possible && has_sign;
}

const char *ods_pass_through(Translator *t, const char *text, SnipTokens tokens)
{
    OdsModel *model = t->model;
    /* These three are odsgen's own, and no macros that C could expand. */
    if (strstr(text, "ODS_ALL(") || strstr(text, "ODS_SAME(") || strstr(text, "ODS_TYPE_OF("))
        return NULL;
    OdsBuffer out = {0};
    for (size_t at = 0; at < tokens.count; at++) {
        OdsStr word = tokens.data[at].text;
        if (tokens.data[at].kind != SNIP_NAME || is_member(tokens, at))
            continue;
        const char *name = ods_intern(&model->names, word)->text;
        if (*name != '$' && !ods_find_variable(t, name))
            continue;
        const OdsBinding *variable = ods_find_variable(t, name);
        const char *c = variable ? variable->c : ods_op_part(t, name + 1, true).text;
        if (!c) {
            ods_buffer_free(&out);
            return NULL;
        }
        ods_buffer_str(&out, (OdsStr){text, (size_t)(word.data - text)});
        ods_buffer_text(&out, ods_c_operand(model, c, PREC_POSTFIX));
        text = word.data + word.size;
    }
    ods_buffer_text(&out, text);
    return ods_keep_buffer(model, &out);
}
