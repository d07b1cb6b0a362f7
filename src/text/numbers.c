#include "text/numbers.h"

#include <gmp.h>

#include "ir/numbers.h"
#include "text/decimal.h"
#include "text/parser.h"
#include "text/printer.h"

static void negate(const OdsType *type, uint64_t *words)
{
    bool carry = true;
    for (size_t i = 0; i < ods_number_words(type); i++) {
        words[i] = ~words[i] + carry;
        carry = carry && !words[i];
    }
    ods_truncate_number(type, words);
}

static bool has_top_bit(const OdsType *type, const uint64_t *words)
{
    unsigned width = ods_number_width(type);
    return width && (words[(width - 1) / 64] >> (width - 1) % 64 & 1);
}

/* Parsing */

bool ods_parse_literal(OdsParser *p, OdsLiteral *literal)
{
    literal->place = ods_place(p);
    literal->negative = ods_accept_token(p, '-');
    literal->is_float = ods_at_token(p, ODS_TOKEN_FLOAT);
    literal->text = p->token.text;
    if (!literal->is_float && !ods_at_token(p, ODS_TOKEN_INTEGER))
        return ods_expected(p, "a number");
    ods_advance(p);
    return true;
}

static bool is_hex(OdsStr token)
{
    return token.size > 2 && token.data[1] == 'x';
}

/* Reads an integer token; false if it has more bits than the type. */
static bool read_magnitude(OdsStr token, const OdsType *type, uint64_t *words)
{
    unsigned width = ods_number_width(type);
    if (width <= 64)
        return ods_integer_token_value(token, words) && (width == 64 || !(*words >> width));

    size_t first = is_hex(token) ? 2 : 0;
    while (first + 1 < token.size && token.data[first] == '0')
        first++;
    size_t count = token.size - first;
    if (count > width / 3 + 1)
        return false;
    char *digits = memcpy(ods_alloc_zeroed(count + 1, 1), token.data + first, count);
    mpz_t value;
    mpz_init_set_str(value, digits, is_hex(token) ? 16 : 10);
    bool fits = mpz_sizeinbase(value, 2) <= width;
    for (size_t i = 0; i < ods_number_words(type); i++)
        words[i] = mpz_getlimbn(value, (mp_size_t)i);
    mpz_clear(value);
    free(digits);
    return fits;
}

/* These two return NULL, or what is wrong; the type's name ends the sentence. */

static const char *integer_bits(const OdsLiteral *literal, const OdsType *type, uint64_t *words)
{
    static const char *const out_of_range = "this integer is out of range for";
    OdsSignedness sign = ods_type_is(type, ODS_TYPE_INDEX) ? ODS_SIGNED : ods_type_signedness(type);
    if (literal->is_float)
        return "a floating-point literal cannot have the integer type";
    if (literal->negative && sign == ODS_UNSIGNED)
        return "a negative integer cannot have the unsigned type";
    if (!read_magnitude(literal->text, type, words))
        return out_of_range;
    if (!literal->negative)
        return sign == ODS_SIGNED && has_top_bit(type, words) ? out_of_range : NULL;
    if (mpn_zero_p((const mp_limb_t *)words, (mp_size_t)ods_number_words(type)))
        return "there is no negative zero in";
    negate(type, words);
    return has_top_bit(type, words) ? NULL : out_of_range;
}

static const char *float_bits(const OdsLiteral *literal, const OdsType *type, uint64_t *words)
{
    OdsFloatFormat format = ods_type_float_format(type);
    if (literal->is_float) {
        if (literal->negative && format == ODS_F8E8M0FNU)
            return "there are no negative numbers in";
        ods_store_float(format, ods_float_from_decimal(format, literal->text, literal->negative),
                        words);
        return NULL;
    }
    if (!is_hex(literal->text))
        return "a decimal point is needed, as in 1.0, for a literal of";
    if (literal->negative)
        return "a hexadecimal literal takes no minus sign, since it gives all the bits of";
    return read_magnitude(literal->text, type, words) ? NULL : "this literal has more bits than";
}

bool ods_literal_bits(OdsParser *p, const OdsLiteral *literal, const OdsType *type, uint64_t *words)
{
    const char *fault = ods_type_is(type, ODS_TYPE_FLOAT) ? float_bits(literal, type, words)
                                                          : integer_bits(literal, type, words);
    return !fault || ods_parser_error(p, literal->place, "%s '%s'", fault, ods_type_text(type));
}

bool ods_parse_number_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    OdsLiteral literal;
    if (!ods_parse_literal(p, &literal))
        return false;
    if (!type && ods_accept_token(p, ':') && !ods_parse_type(p, &type))
        return false;
    if (!type)
        type = literal.is_float ? ods_float_type(p->ctx, ODS_F64) : ods_integer_type(p->ctx, 64);
    if (!ods_type_is_number(type))
        return ods_parser_error(p, literal.place, "a number cannot have the type '%s'",
                                ods_type_text(type));
    OdsArenaMark mark = ods_arena_mark(&p->scratch);
    size_t count = ods_number_words(type);
    uint64_t *words = ods_arena_alloc(&p->scratch, count * sizeof *words);
    if (!ods_literal_bits(p, &literal, type, words))
        return false;
    *attr = ods_number_attr(type, (OdsWords){words, count});
    ods_arena_release(&p->scratch, mark);
    return true;
}

bool ods_parse_double(OdsParser *p, double *value)
{
    OdsLiteral literal;
    uint64_t bits = 0;
    if (!ods_parse_literal(p, &literal) ||
        !ods_literal_bits(p, &literal, ods_float_type(p->ctx, ODS_F64), &bits))
        return false;
    *value = ods_float_to_double(ODS_F64, bits);
    return true;
}

/* Printing */

static void print_wide_integer(OdsPrinter *p, const OdsType *type, const uint64_t *words)
{
    size_t count = ods_number_words(type);
    uint64_t *magnitude = memcpy(ods_alloc(count, sizeof *words), words, count * sizeof *words);
    if (ods_type_signedness(type) != ODS_UNSIGNED && has_top_bit(type, words)) {
        ods_put_char(p, '-');
        negate(type, magnitude);
    }
    mpz_t view;
    mpz_roinit_n(view, (const mp_limb_t *)magnitude, (mp_size_t)count);
    char *digits = ods_buffer_reserve(&p->out, mpz_sizeinbase(view, 10) + 1);
    p->out.size += strlen(mpz_get_str(digits, 10, view));
    free(magnitude);
}

static void print_integer(OdsPrinter *p, const OdsType *type, const uint64_t *words)
{
    if (ods_number_width(type) > 64)
        print_wide_integer(p, type, words);
    else if (ods_type_signedness(type) == ODS_UNSIGNED)
        ods_buffer_uint(&p->out, *words);
    else
        ods_buffer_int(&p->out, ods_extend_number(type, *words));
}

static bool print_float(OdsPrinter *p, OdsFloatFormat format, OdsUint128 bits)
{
    if (ods_write_decimal(&p->out, format, bits))
        return false;
    ods_put(p, "0x");
    for (int digit = (ods_bit_length(bits | 1) - 1) / 4; digit >= 0; digit--)
        ods_put_char(p, "0123456789ABCDEF"[bits >> 4 * digit & 15]);
    return true;
}

bool ods_print_bits(OdsPrinter *p, const OdsType *type, const uint64_t *words)
{
    OdsFloatFormat format = ods_type_float_format(type);
    if (format != ODS_NOT_FLOAT)
        return print_float(p, format, ods_load_float(format, words));
    if (ods_number_width(type) == 1)
        ods_put(p, *words ? "true" : "false");
    else
        print_integer(p, type, words);
    return false;
}

bool ods_print_number(OdsPrinter *p, const OdsAttr *attr)
{
    const OdsType *type = attr->node.ref;
    if (ods_type_signedness(type) == ODS_SIGNLESS)
        return ods_print_bits(p, type, attr->payload);
    print_integer(p, type, attr->payload);
    return false;
}

void ods_print_double(OdsPrinter *p, double value)
{
    print_float(p, ODS_F64, ods_float_from_double(ODS_F64, value));
}
