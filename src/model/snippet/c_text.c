#include "model/snippet/c_text.h"

#include <ctype.h>

#include "model/snippet/syntax.h"

static bool is_word_char(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$';
}

/* The closing quote of the literal at `at`, or the last character if there is none. */
static const char *closing_quote(const char *at)
{
    char quote = *at;
    while (at[1] && *++at != quote)
        at += *at == '\\' && at[1];
    return at;
}

static CPrecedence precedence_of_sign(OdsStr sign)
{
    static const char *const signs[] = {
        [PREC_ASSIGN] = "= += -= *= /= %= &= |= ^=",
        [PREC_CHOICE] = "? :",
        [PREC_OR] = "||",
        [PREC_AND] = "&&",
        [PREC_BITS] = "& | ^",
        [PREC_COMPARE] = "== != < > <= >=",
        [PREC_SHIFT] = "<< >>",
        [PREC_SUM] = "+ -",
        [PREC_PRODUCT] = "* / %",
    };
    for (size_t level = 0; level < ODS_COUNT(signs); level++)
        if (ods_is_one_of(sign, signs[level]))
            return (CPrecedence)level;
    return PREC_POSTFIX;
}

typedef struct {
    CPrecedence precedence;
    const char *sign; /* the last binary operator of that precedence, if any */
} Outermost;

static Outermost outermost(const char *text)
{
    Outermost found = {*text && strchr("!~-+*&", *text) ? PREC_PREFIX : PREC_POSTFIX, NULL};
    unsigned depth = 0;
    for (const char *at = text; *(at += strcspn(at, "\"'([{}]) ")); at++) {
        if (*at == '"' || *at == '\'') {
            at = closing_quote(at);
        } else if (*at == '(' || *at == '[' || *at == '{') {
            depth++;
        } else if (*at != ' ') {
            bool ends_cast = --depth == 0 && *text == '(' && (at[1] == '(' || is_word_char(at[1]));
            if (ends_cast && found.precedence == PREC_POSTFIX)
                found.precedence = PREC_PREFIX;
        } else if (depth == 0 && !is_word_char(at[1])) {
            CPrecedence level = precedence_of_sign((OdsStr){at + 1, strcspn(at + 1, " ")});
            if (level <= found.precedence && level != PREC_POSTFIX)
                found = (Outermost){level, at + 1};
        }
    }
    return found;
}

const char *ods_c_operand(OdsModel *model, const char *text, CPrecedence least)
{
    return !text || outermost(text).precedence >= least ? text : ods_text(model, "(%s)", text);
}

const char *ods_c_binary(OdsModel *model, const char *left, const char *sign, const char *right)
{
    if (!left || !right)
        return NULL;
    /* Compilers warn of arithmetic inside bit operations, and of `!a == b`. */
    CPrecedence level = precedence_of_sign(ods_str(sign));
    bool is_bitwise = level == PREC_BITS || level == PREC_SHIFT;
    CPrecedence on_right = is_bitwise ? PREC_PREFIX : level + 1;
    CPrecedence on_left = level >= PREC_SUM ? level : on_right;
    return ods_text(model, "%s %s %s",
                    ods_c_operand(model, left, *left == '!' ? PREC_POSTFIX : on_left), sign,
                    ods_c_operand(model, right, on_right));
}

const char *ods_c_cast(OdsModel *model, const char *type, const char *text)
{
    if (!text)
        return NULL;
    CPrecedence least = *text == '(' || is_word_char(*text) ? PREC_PREFIX : PREC_POSTFIX;
    return ods_text(model, "(%s)%s", type, ods_c_operand(model, text, least));
}

const char *ods_c_not(OdsModel *model, const char *condition)
{
    if (!condition)
        return NULL;
    if (ods_is_one_of(ods_str(condition), "true false"))
        return *condition == 't' ? "false" : "true";
    Outermost top = outermost(condition);
    if (top.precedence == PREC_COMPARE && (*top.sign == '=' || *top.sign == '!')) {
        char *flipped = ods_arena_text(&model->arena, ods_str(condition));
        flipped[top.sign - condition] = *top.sign == '=' ? '!' : '=';
        return flipped;
    }
    return ods_text(model, "!%s", ods_c_operand(model, condition, PREC_PREFIX));
}

const char *ods_c_logical(OdsModel *model, const char *joint, CTexts conditions)
{
    bool is_and = *joint == '&';
    const char *neutral = is_and ? "true" : "false", *decisive = is_and ? "false" : "true";
    ODS_EACH(condition, conditions)
        if (!*condition)
            return NULL;
    CTexts kept = {0};
    OdsMap seen = {0};
    bool is_decided = false;
    ODS_EACH(condition, conditions) {
        void **slot = ods_map_slot(&seen, ods_intern(&model->names, ods_str(*condition)));
        is_decided |= ods_text_is(*condition, decisive);
        if (!*slot && !ods_text_is(*condition, neutral))
            ODS_ARENA_PUSH(&model->arena, &kept, *condition);
        *slot = model;
    }
    ods_map_free(&seen);
    if (is_decided || kept.count == 0)
        return is_decided ? decisive : neutral;
    if (kept.count == 1)
        return kept.data[0];
    ODS_EACH(condition, kept) {
        CPrecedence level = outermost(*condition).precedence;
        if (level <= PREC_BITS && level != (is_and ? PREC_AND : PREC_OR))
            *condition = ods_text(model, "(%s)", *condition);
    }
    return ods_c_join(model, kept, is_and ? " && " : " || ");
}

const char *ods_keep_buffer(OdsModel *model, OdsBuffer *buffer)
{
    const char *text = ods_arena_text(&model->arena, ods_buffer_view(buffer));
    ods_buffer_free(buffer);
    return text;
}

const char *ods_c_join(OdsModel *model, CTexts texts, const char *separator)
{
    ODS_EACH(text, texts)
        if (!*text)
            return NULL;
    OdsBuffer out = {0};
    ODS_EACH(text, texts) {
        ods_buffer_text(&out, text == texts.data ? "" : separator);
        ods_buffer_text(&out, *text);
    }
    return ods_keep_buffer(model, &out);
}

/* `text`, made fit to stand between `before` and `after`. */
static const char *fitted(OdsModel *model, OdsStr before, const char *text, const char *after)
{
    while (before.size && before.data[before.size - 1] == ' ')
        before.size--;
    bool opens = !before.size || strchr("([{,", before.data[before.size - 1]);
    if (opens && strchr(",)]}", *after))
        return text;
    return ods_c_operand(model, text, *after && strchr(".-[", *after) ? PREC_POSTFIX : PREC_PREFIX);
}

const char *ods_c_fill(OdsModel *model, const char *pattern, const char *const *arguments)
{
    OdsBuffer out = {0};
    for (const char *at = pattern; *at; at++) {
        if (*at != '$' || !isdigit((unsigned char)at[1])) {
            ods_buffer_char(&out, *at);
            continue;
        }
        const char *argument = arguments[*++at - '0'];
        if (!argument) {
            ods_buffer_free(&out);
            return NULL;
        }
        ods_buffer_text(&out, fitted(model, ods_buffer_view(&out), argument, at + 1));
    }
    return ods_keep_buffer(model, &out);
}

OdsStr ods_c_next_word(const char **cursor)
{
    bool is_member = false;
    const char *at = *cursor;
    while (*at) {
        if (!is_word_char(*at)) {
            bool is_arrow = at[0] == '-' && at[1] == '>';
            is_member = *at == '.' || is_arrow;
            at = (*at == '"' || *at == '\'' ? closing_quote(at) : at + is_arrow) + 1;
            continue;
        }
        const char *start = at;
        while (is_word_char(*at))
            at++;
        if (!is_member && !isdigit((unsigned char)*start)) {
            *cursor = at;
            return (OdsStr){start, (size_t)(at - start)};
        }
    }
    *cursor = at;
    return (OdsStr){at, 0};
}

size_t ods_c_count_uses(const char *text, const char *word)
{
    size_t count = 0;
    if (!strstr(text, word))
        return 0;
    for (OdsStr next; (next = ods_c_next_word(&text)).size;)
        count += ods_str_is(next, word);
    return count;
}

const char *ods_c_rename(OdsModel *model, const char *text, const char *word, const char *with)
{
    if (!text || !with)
        return NULL;
    OdsBuffer out = {0};
    const char *copied = text;
    for (OdsStr next; (next = ods_c_next_word(&text)).size;) {
        if (!ods_str_is(next, word))
            continue;
        ods_buffer_str(&out, (OdsStr){copied, (size_t)(next.data - copied)});
        ods_buffer_text(&out, fitted(model, ods_buffer_view(&out), with, text));
        copied = text;
    }
    ods_buffer_text(&out, copied);
    return ods_keep_buffer(model, &out);
}

bool ods_c_is_identifier(const char *text)
{
    const char *cursor = text;
    return *text && ods_c_next_word(&cursor).data == text && !*cursor && *text != '$';
}

const char *ods_replace_text(OdsModel *model, const char *text, const char *from, const char *to)
{
    if (!text || !*from || !strstr(text, from))
        return text;
    OdsBuffer out = {0};
    /* Not strstr: under AddressSanitizer it measures the rest of the text at every match. */
    for (size_t length = strlen(from); *text;) {
        bool is_found = *text == *from && strncmp(text, from, length) == 0;
        ods_buffer_str(&out, is_found ? ods_str(to) : (OdsStr){text, 1});
        text += is_found ? length : 1;
    }
    return ods_keep_buffer(model, &out);
}

const char *ods_trimmed(OdsModel *model, OdsStr text)
{
    while (text.size && isspace((unsigned char)text.data[text.size - 1]))
        text.size--;
    while (text.size && isspace((unsigned char)*text.data))
        text = (OdsStr){text.data + 1, text.size - 1};
    return ods_arena_text(&model->arena, text);
}
