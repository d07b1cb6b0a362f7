/* The values of number and string tokens. */
#include "tablegen/reader.h"

static const TdValue *binary_literal(TdRecords *td, OdsStr text)
{
    size_t width = text.size - 2;
    const TdValue **bits = td_new_items(td, width);
    for (size_t i = 0; i < width; i++)
        bits[i] = td->bit[text.data[text.size - 1 - i] == '1'];
    return td_bits(td, bits, width);
}

const TdValue *td_number_literal(TdRecords *td, OdsStr text, TdSpan span)
{
    td->now.site = span;
    if (text.size > 2 && text.data[1] == 'b')
        return binary_literal(td, text);
    bool is_hex = text.size > 2 && text.data[1] == 'x', is_negative = text.data[0] == '-';
    uint64_t magnitude = 0;
    bool overflows = false;
    for (size_t i = is_hex ? 2 : text.data[0] < '0'; i < text.size; i++) {
        char c = text.data[i];
        overflows |= __builtin_mul_overflow(magnitude, is_hex ? 16 : 10, &magnitude);
        overflows |= __builtin_add_overflow(magnitude, c <= '9' ? c - '0' : (c | ' ') - 'a' + 10,
                                            &magnitude);
    }
    if (overflows || (is_negative && magnitude > UINT64_C(1) << 63)) {
        td_error(td, span, "this number does not fit 64 bits");
        return NULL;
    }
    return td_int(td, (int64_t)(is_negative ? -magnitude : magnitude));
}

const TdValue *td_string_literal(TdRecords *td, OdsStr text, TdSpan span)
{
    static const char escapes[] = "\\'\"tn", meanings[] = "\\'\"\t\n";
    td->now.site = span;
    OdsStr inside = {text.data + 1, text.size - 2};
    if (!memchr(inside.data, '\\', inside.size))
        return td_string(td, inside, false);
    td->text.size = 0;
    for (size_t i = 0; i < inside.size; i++) {
        char c = inside.data[i];
        if (c == '\\') {
            const char *escape = strchr(escapes, inside.data[++i]);
            if (!escape) {
                td_error(td, (TdSpan){span.start + (uint32_t)i, 2},
                         "unknown escape; a string knows \\\\, \\', \\\", \\t and \\n");
                return NULL;
            }
            c = meanings[escape - escapes];
        }
        ods_buffer_char(&td->text, c);
    }
    return td_string(td, ods_buffer_view(&td->text), false);
}
