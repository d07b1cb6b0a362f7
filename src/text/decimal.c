#include "text/decimal.h"

#include <gmp.h>

#include "support/memory.h"
#include "text/lexer.h"

_Static_assert(GMP_NUMB_BITS == 64, "a limb is used as a 64-bit word");

enum {
    WORD_FIVES = 27,      /* the highest power of five that fits a word */
    WORD_DIGITS = 19,     /* and of ten */
    MOST_DIGITS = 12000,  /* later ones can do no more than break a tie, even for f128 */
    MOST_EXPONENT = 5000, /* ten to this is too large for every format, and its inverse too small */
    MOST_WORDS = 610,     /* of the least f128, scaled to an integer */
};

static uint64_t power(uint64_t base, int exponent)
{
    uint64_t result = 1;
    for (; exponent; exponent >>= 1, base *= base)
        if (exponent & 1)
            result *= base;
    return result;
}

/* Reading */

static OdsReal scale_big(mpz_t digits, int exponent)
{
    enum { KEPT_BITS = 120 };
    mpz_t divisor, rest;
    mpz_inits(divisor, rest, NULL);
    mpz_ui_pow_ui(divisor, 5, abs(exponent));
    if (exponent > 0) {
        mpz_mul(digits, digits, divisor);
        mpz_set_ui(divisor, 1);
    }
    int shift = KEPT_BITS + (int)mpz_sizeinbase(divisor, 2) - (int)mpz_sizeinbase(digits, 2);
    mpz_ptr shifted = shift > 0 ? digits : divisor;
    mpz_mul_2exp(shifted, shifted, abs(shift));
    mpz_tdiv_qr(digits, rest, digits, divisor);
    OdsReal real = {.inexact = mpz_sgn(rest) != 0,
                    .exponent = exponent - shift,
                    .significand =
                        (OdsUint128)mpz_getlimbn(digits, 1) << 64 | mpz_getlimbn(digits, 0)};
    mpz_clears(divisor, rest, NULL);
    return real;
}

/* digits * 10^exponent, precisely enough to be rounded to the format. */
static OdsReal scale_word(OdsFloatFormat format, uint64_t digits, int exponent)
{
    if (!digits)
        return (OdsReal){0};
    if (exponent >= 0 && exponent <= WORD_FIVES)
        return (OdsReal){.exponent = exponent,
                         .significand = (OdsUint128)digits * power(5, exponent)};
    if (exponent < 0 && exponent >= -WORD_FIVES && ods_float_layouts[format].width <= 64) {
        int shift = 128 - ods_bit_length(digits);
        uint64_t divisor = power(5, -exponent);
        OdsUint128 dividend = (OdsUint128)digits << shift, quotient = dividend / divisor;
        return (OdsReal){.inexact = quotient * divisor != dividend,
                         .exponent = exponent - shift,
                         .significand = quotient};
    }
    mpz_t big;
    mpz_init_set_ui(big, digits);
    OdsReal real = scale_big(big, exponent);
    mpz_clear(big);
    return real;
}

/* `at` is past the e. A huge exponent is cut down, but stays above the length of any token. */
static int64_t read_exponent(const char *at, const char *end)
{
    bool negative = at < end && *at == '-';
    int64_t value = 0;
    for (; at < end; at++)
        if (ods_char_is(*at, ODS_CHAR_DIGIT))
            value = ODS_MIN(value * 10 + (*at - '0'), INT64_C(1) << 40);
    return negative ? -value : value;
}

static OdsReal read_real(OdsFloatFormat format, OdsStr token)
{
    char digits[MOST_DIGITS + 2];
    int count = 0;
    int64_t exponent = 0;
    bool in_fraction = false, has_tail = false;
    const char *at = token.data, *end = at + token.size;
    for (; at < end && *at != 'e' && *at != 'E'; at++) {
        exponent -= in_fraction;
        if (*at == '.') {
            in_fraction = true;
        } else if (count == MOST_DIGITS) {
            exponent++;
            has_tail |= *at != '0';
        } else if (count || *at != '0') {
            digits[count++] = *at;
        }
    }
    if (has_tail) {
        digits[count++] = '1';
        exponent--;
    }
    if (at < end)
        exponent += read_exponent(at + 1, end);
    exponent = ODS_MAX(ODS_MIN(exponent, MOST_EXPONENT), -MOST_EXPONENT - count);

    if (count <= WORD_DIGITS) {
        uint64_t word = 0;
        for (int i = 0; i < count; i++)
            word = word * 10 + (uint64_t)(digits[i] - '0');
        return scale_word(format, word, (int)exponent);
    }
    digits[count] = '\0';
    mpz_t big;
    mpz_init_set_str(big, digits, 10);
    OdsReal real = scale_big(big, (int)exponent);
    mpz_clear(big);
    return real;
}

OdsUint128 ods_float_from_decimal(OdsFloatFormat format, OdsStr token, bool negative)
{
    /* MLIR reads every literal as a double first. That is followed unless it would lose bits. */
    OdsFloatFormat first = ods_float_layouts[format].width > 64 ? format : ODS_F64;
    OdsReal real = read_real(first, token);
    real.negative = negative;
    OdsUint128 bits = ods_pack_float(first, real);
    return first == format ? bits : ods_pack_float(format, ods_unpack_float(first, bits));
}

/* Writing */

/* A float's exact value, as an integer times a power of ten. */
typedef struct {
    mp_limb_t words[MOST_WORDS];
    mp_size_t size;
    int exponent;
} Exact;

static void multiply_by_power(Exact *exact, uint64_t base, int exponent)
{
    for (; exponent > 0; exponent -= WORD_FIVES) {
        uint64_t factor = power(base, ODS_MIN(exponent, WORD_FIVES));
        exact->words[exact->size] = mpn_mul_1(exact->words, exact->words, exact->size, factor);
        exact->size += exact->words[exact->size] != 0;
    }
}

/* real is not zero. */
static void make_exact(Exact *exact, OdsReal real)
{
    uint64_t low = (uint64_t)real.significand;
    int zeros = low ? __builtin_ctzll(low) : 64 + __builtin_ctzll(real.significand >> 64);
    OdsUint128 odd = real.significand >> zeros;
    int twos = real.exponent + zeros;
    exact->words[0] = (uint64_t)odd;
    exact->words[1] = (uint64_t)(odd >> 64);
    exact->size = exact->words[1] ? 2 : 1;
    exact->exponent = ODS_MIN(twos, 0);
    multiply_by_power(exact, twos < 0 ? 5 : 2, abs(twos));
}

/* digits * 10^exponent, with no zero at the end of the digits. */
typedef struct {
    char digits[48];
    int count, exponent;
} Decimal;

static void round_half_up(Decimal *decimal, int precision)
{
    char *digits = decimal->digits;
    int count = ODS_MIN(decimal->count, precision);
    if (count < decimal->count && digits[count] >= '5') {
        while (count && digits[count - 1] == '9')
            count--;
        if (count) {
            digits[count - 1]++;
        } else {
            digits[count++] = '1';
            decimal->exponent++;
        }
    }
    while (digits[count - 1] == '0')
        count--;
    decimal->exponent += decimal->count - count;
    decimal->count = count;
}

/* These are not always the nearest digits. MLIR drops as many as it can be sure to spare, judging
 * from the length in bits with 196/59 for log2(10), and rounds only if more than enough are left.
 * That is why 0.7 as an f32 is 0.699999988. */
static Decimal shorten(const Exact *exact, int precision)
{
    mp_size_t size = exact->size;
    int bits = 64 * (int)(size - 1) + ods_bit_length(exact->words[size - 1]);
    int dropped = ODS_MAX(bits - (precision * 196 + 58) / 59, 0) * 59 / 196;
    mp_limb_t words[MOST_WORDS];
    memcpy(words, exact->words, size * sizeof *words);
    for (int left = dropped; left > 0; left -= WORD_DIGITS) {
        mpn_divrem_1(words, 0, words, size, power(10, ODS_MIN(left, WORD_DIGITS)));
        size -= words[size - 1] == 0;
    }

    unsigned char values[64];
    size_t count = mpn_get_str(values, 10, words, size);
    Decimal decimal = {.exponent = exact->exponent + dropped};
    for (size_t i = 0; i < count; i++)
        if (decimal.count || values[i])
            decimal.digits[decimal.count++] = (char)('0' + values[i]);
    round_half_up(&decimal, precision);
    return decimal;
}

static bool reads_back(const Decimal *decimal, bool negative, OdsFloatFormat format,
                       OdsUint128 bits)
{
    uint64_t word = 0;
    for (int i = 0; i < decimal->count; i++)
        word = word * 10 + (uint64_t)(decimal->digits[i] - '0');
    OdsReal real = scale_word(format, word, decimal->exponent);
    real.negative = negative;
    return ods_pack_float(format, real) == bits;
}

/* The short form is 1.250000e+02, and the long one 1.25E+2. */
static void write_scientific(OdsBuffer *out, const Decimal *decimal, bool is_short)
{
    int exponent = decimal->exponent + decimal->count - 1;
    ods_buffer_char(out, decimal->digits[0]);
    ods_buffer_char(out, '.');
    ods_buffer_str(out, (OdsStr){decimal->digits + 1, decimal->count - 1});
    ods_buffer_repeat(out, '0', is_short ? 7 - decimal->count : decimal->count == 1);
    ods_buffer_char(out, is_short ? 'e' : 'E');
    ods_buffer_char(out, exponent < 0 ? '-' : '+');
    if (is_short && abs(exponent) < 10)
        ods_buffer_char(out, '0');
    ods_buffer_int(out, abs(exponent));
}

/* The exponent is negative. */
static void write_positional(OdsBuffer *out, const Decimal *decimal)
{
    int whole = ODS_MAX(decimal->count + decimal->exponent, 0);
    ods_buffer_str(out, whole ? (OdsStr){decimal->digits, whole} : ods_str("0"));
    ods_buffer_char(out, '.');
    ods_buffer_repeat(out, '0', whole - decimal->count - decimal->exponent);
    ods_buffer_str(out, (OdsStr){decimal->digits + whole, decimal->count - whole});
}

bool ods_write_decimal(OdsBuffer *out, OdsFloatFormat format, OdsUint128 bits)
{
    enum { SHORT_PRECISION = 6, MOST_ZEROS = 3 };
    OdsReal real = ods_unpack_float(format, bits);
    if (real.class != ODS_FINITE)
        return false;
    if (!real.significand) {
        ods_buffer_text(out, real.negative ? "-0.000000e+00" : "0.000000e+00");
        return true;
    }
    Exact exact;
    make_exact(&exact, real);
    Decimal decimal = shorten(&exact, SHORT_PRECISION);
    bool has_every_digit = exact.size == 1 && exact.words[0] < 1000000;
    bool is_short = has_every_digit || reads_back(&decimal, real.negative, format, bits);
    bool is_positional = false;
    if (!is_short) {
        int precision = 2 + ods_float_layouts[format].precision * 59 / 196;
        decimal = shorten(&exact, precision);
        int whole = decimal.count + decimal.exponent;
        if (decimal.exponent >= 0 && decimal.exponent <= MOST_ZEROS && whole <= precision)
            return false; /* it would have no point, and so read as an integer */
        is_positional = decimal.exponent < 0 && whole > -MOST_ZEROS;
    }
    if (real.negative)
        ods_buffer_char(out, '-');
    if (is_positional)
        write_positional(out, &decimal);
    else
        write_scientific(out, &decimal, is_short);
    return true;
}
