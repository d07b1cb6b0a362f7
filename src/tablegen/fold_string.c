/* The operators on strings. */

#include "support/regex.h"
#include "tablegen/fold.h"

enum { REGEX_WORK = 256 }; /* of compiling one */

static const TdValue *finish_text(TdRecords *td, bool is_code)
{
    return td_string(td, ods_buffer_view(&td->text), is_code);
}

static void append(TdRecords *td, OdsStr text)
{
    td_check_string_size(td, td->text.size + text.size);
    ods_buffer_str(&td->text, text);
}

static const TdValue *join(TdRecords *td, const TdValue *const *strings, size_t count)
{
    if (count == 1)
        return strings[0];
    bool is_code = false;
    td->text.size = 0;
    for (size_t i = 0; i < count; i++) {
        append(td, td_str(strings[i]));
        is_code |= td_is_code(strings[i]);
    }
    return finish_text(td, is_code);
}

/* One node holds a whole chain, so that no string is built for its middle. It stands for, and
 * prints as, pairs that nest to the right. */
const TdValue *td_concatenate(TdRecords *td, const TdValue *const *parts, size_t count)
{
    size_t open = count;
    while (open && parts[open - 1]->kind == TD_STRING)
        open--;
    const TdValue *last = open < count ? join(td, parts + open, count - open) : parts[--open];
    if (!open)
        return last;

    bool is_chain = td_is_op(last, TD_OP_STRCONCAT);
    size_t rest = is_chain ? last->count : 1;
    const TdValue **items = td_new_items(td, open + rest);
    memcpy(items, parts, open * sizeof *items);
    memcpy(items + open, is_chain ? last->items : &last, rest * sizeof *items);
    return td_make(
        td, &(TdTerm){TD_UNRESOLVED, TD_OP_STRCONCAT, td->string_type, {0}, items, open + rest});
}

static const TdValue *interleave(TdRecords *td, const TdValue *list, const TdValue *separator)
{
    if (list->kind != TD_LIST || list->needs || separator->kind != TD_STRING)
        return NULL;
    td_count_work(td, list->count);
    bool is_code = false;
    td->text.size = 0;
    for (size_t i = 0; i < list->count; i++) {
        const TdValue *item = list->items[i];
        int64_t integer;
        if (i)
            append(td, td_str(separator));
        if (item->kind == TD_STRING) {
            append(td, td_str(item));
            is_code |= i && td_is_code(item); /* llvm-tblgen overlooks the first */
        } else if (td_known_int(item, &integer)) {
            ods_buffer_int(&td->text, integer);
        } else {
            return NULL;
        }
    }
    return finish_text(td, is_code);
}

static const TdValue *replace_all(TdRecords *td, const TdValue *target, const TdValue *replacement,
                                  const TdValue *string)
{
    if (replacement->kind != TD_STRING || string->kind != TD_STRING)
        return NULL;
    const char *rest = td_str(string).data, *end = rest + string->count, *found;
    td->text.size = 0;
    while (target->count && (found = strstr(rest, td_str(target).data))) {
        append(td, (OdsStr){rest, (size_t)(found - rest)});
        append(td, td_str(replacement));
        rest = found + target->count;
    }
    append(td, (OdsStr){rest, (size_t)(end - rest)});
    return finish_text(td, false);
}

static const TdValue *refuse_start(TdRecords *td, const char *op, int64_t start, OdsStr text)
{
    return td_refuse(td, "!%s cannot start at %lld in a string of length %zu", op, (long long)start,
                     text.size);
}

static const TdValue *substring(TdRecords *td, const TdValue *const *operands)
{
    OdsStr text = td_str(operands[0]);
    int64_t start, length;
    if (!td_known_int(operands[1], &start) || !td_known_int(operands[2], &length))
        return NULL;
    if ((uint64_t)start > text.size)
        return refuse_start(td, "substr", start, text);
    if (length < 0)
        return td_refuse(td, "!substr cannot take a negative length, %lld", (long long)length);
    size_t size = (size_t)ODS_MIN((uint64_t)length, text.size - (size_t)start);
    return td_string(td, (OdsStr){text.data + start, size}, td_is_code(operands[0]));
}

static const TdValue *find(TdRecords *td, const TdValue *const *operands)
{
    OdsStr text = td_str(operands[0]);
    int64_t start;
    if (operands[1]->kind != TD_STRING || !td_known_int(operands[2], &start))
        return NULL;
    if ((uint64_t)start > text.size)
        return refuse_start(td, "find", start, text);
    const char *found = strstr(text.data + start, td_str(operands[1]).data);
    return td_int(td, found ? found - text.data : -1);
}

/* Changes the 26 letters from `from` on, whatever the locale. */
static const TdValue *change_case(TdRecords *td, OdsStr text, char from, char to)
{
    td->text.size = 0;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        ods_buffer_char(&td->text, c >= from && c < from + 26 ? (char)(c - from + to) : c);
    }
    return finish_text(td, false);
}

static const TdValue *represent(TdRecords *td, const TdValue *value)
{
    if (value->needs)
        return NULL;
    td->text.size = 0;
    if (value->kind == TD_DEF)
        td_write_record(&td->text, value->as.record);
    else
        td_write_value(&td->text, value);
    return finish_text(td, false);
}

int td_matches(TdRecords *td, const TdValue *pattern, const char *text)
{
    if (ods_regex_is_too_large(td_str(pattern).data))
        td_exceed(td, "the size of a regular expression", ODS_MAX_REGEX);
    td_count_work(td, REGEX_WORK + strlen(text));
    regex_t regex;
    if (!pattern->count || ods_regex_compile(&regex, td_str(pattern).data) != 0) {
        td_refuse(td, "%s is not a valid regular expression", td_brief(td, pattern));
        return -1;
    }
    bool matches = ods_regex_matches(&regex, text);
    regfree(&regex);
    return matches;
}

static const TdValue *match(TdRecords *td, const TdValue *string, const TdValue *pattern)
{
    int matches = pattern->kind == TD_STRING ? td_matches(td, pattern, td_str(string).data) : -1;
    return matches < 0 ? NULL : td->bit[matches];
}

const TdValue *td_fold_string(TdRecords *td, const TdTerm *term)
{
    const TdValue *const *operands = term->items;
    if (term->op == TD_OP_INTERLEAVE)
        return interleave(td, operands[0], operands[1]);
    if (term->op == TD_OP_REPR)
        return represent(td, operands[0]);
    if (operands[0]->kind != TD_STRING)
        return NULL;
    td_count_work(td, operands[0]->count / 8);
    switch (term->op) {
    case TD_OP_FIND:
        return find(td, operands);
    case TD_OP_MATCH:
        return match(td, operands[0], operands[1]);
    case TD_OP_SUBST:
        return replace_all(td, operands[0], operands[1], operands[2]);
    case TD_OP_SUBSTR:
        return substring(td, operands);
    case TD_OP_TOLOWER:
        return change_case(td, td_str(operands[0]), 'A', 'a');
    default:
        return change_case(td, td_str(operands[0]), 'a', 'A');
    }
}
