/* C expressions as text, put together with the parentheses that they need and no others. Binary
 * operators in such text have a space on each side. NULL, for what could not be mapped, passes
 * through every function that returns text. */
#ifndef ODS_MODEL_SNIPPET_C_TEXT_H
#define ODS_MODEL_SNIPPET_C_TEXT_H

#include "model/cpp_class.h"
#include "support/buffer.h"

typedef enum {
    PREC_ASSIGN,
    PREC_CHOICE,
    PREC_OR,
    PREC_AND,
    PREC_BITS,
    PREC_COMPARE,
    PREC_SHIFT,
    PREC_SUM,
    PREC_PRODUCT,
    PREC_PREFIX,
    PREC_POSTFIX,
} CPrecedence;

typedef ODS_VEC(const char *) CTexts;

/* In parentheses unless it binds at least as tightly as `least`. */
const char *ods_c_operand(OdsModel *model, const char *text, CPrecedence least);
const char *ods_c_binary(OdsModel *model, const char *left, const char *sign, const char *right);
const char *ods_c_cast(OdsModel *model, const char *type, const char *text);
/* These two take conditions, and fold away `true`, `false` and repeats. `joint` is && or ||. */
const char *ods_c_not(OdsModel *model, const char *condition);
const char *ods_c_logical(OdsModel *model, const char *joint, CTexts conditions);
const char *ods_c_join(OdsModel *model, CTexts texts, const char *separator);

/* Puts arguments in the place of $0 to $9. */
const char *ods_c_fill(OdsModel *model, const char *pattern, const char *const *arguments);

/* The next identifier from *cursor on that is neither quoted nor a member; empty at the end. */
OdsStr ods_c_next_word(const char **cursor);
size_t ods_c_count_uses(const char *text, const char *word);
const char *ods_c_rename(OdsModel *model, const char *text, const char *word, const char *with);
bool ods_c_is_identifier(const char *text);

/* Plain replacement, blind to tokens. */
const char *ods_replace_text(OdsModel *model, const char *text, const char *from, const char *to);
/* Without white space at either end. */
const char *ods_trimmed(OdsModel *model, OdsStr text);
/* The buffer's text, in the model's arena. Frees the buffer. */
const char *ods_keep_buffer(OdsModel *model, OdsBuffer *buffer);

static inline bool ods_text_is(const char *text, const char *other)
{
    return text && other && strcmp(text, other) == 0;
}

static inline bool ods_text_starts(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

#endif
