#include "dialects/common/integers.h"

#include <float.h>
#include <gmp.h>
#include <math.h>

#include "dialects/common/floats.h"
#include "dialects/common/scalars.h"
#include "ods/types.h"

/* A power costs a multiplication for each bit of the width. */
enum { MAX_POWER_WIDTH = 4096 };

/* Up to 64 bits, the common operations need no more than a word. */

static uint64_t load_word(const OdsAttr *attr, bool is_signed)
{
    return is_signed ? (uint64_t)ods_integer_value(attr) : ods_unsigned_value(attr);
}

static bool compute_word(OdsIntegerOperation operation, uint64_t *a, uint64_t b)
{
    switch (operation) {
    case ODS_INT_ADD:
        *a += b;
        return true;
    case ODS_INT_SUBTRACT:
        *a -= b;
        return true;
    case ODS_INT_MULTIPLY:
        *a *= b;
        return true;
    case ODS_INT_AND:
        *a &= b;
        return true;
    case ODS_INT_OR:
        *a |= b;
        return true;
    case ODS_INT_XOR:
        *a ^= b;
        return true;
    default:
        return operation == ODS_INT_RESIZE;
    }
}

/* Everything else is done without bounds, and then wrapped. */

/* Initialises `number`; NULL gives zero. */
static void load(mpz_t number, const OdsAttr *attr, bool is_signed)
{
    OdsWords words = ods_number_bits(attr);
    unsigned width = ods_scalar_bits(ods_attr_type(attr));
    mpz_init(number);
    if (!width)
        return;
    mpz_import(number, words.count, -1, sizeof *words.data, 0, 0, words.data);
    if (is_signed && mpz_tstbit(number, width - 1))
        mpz_cdiv_r_2exp(number, number, width);
}

/* Spoils `number`. */
static const OdsAttr *store(mpz_t number, const OdsType *type)
{
    _Static_assert(sizeof(mp_limb_t) == sizeof(uint64_t), "GMP's limbs serve as words");
    mpz_fdiv_r_2exp(number, number, ods_scalar_bits(type));
    return ods_number_attr(type,
                           (OdsWords){(const uint64_t *)mpz_limbs_read(number), mpz_size(number)});
}

static bool fits(const mpz_t number, unsigned width, bool is_signed)
{
    if (mpz_sgn(number) >= 0)
        return !mpz_sgn(number) || mpz_sizeinbase(number, 2) + is_signed <= width;
    return is_signed && width && mpz_scan0(number, width - 1) == ~(mp_bitcnt_t)0;
}

static bool divide(void (*quotient)(mpz_ptr, mpz_srcptr, mpz_srcptr), mpz_t a, const mpz_t b,
                   unsigned width, bool is_signed)
{
    if (!mpz_sgn(b))
        return false;
    quotient(a, a, b);
    return fits(a, width, is_signed);
}

static bool shift(void (*scale)(mpz_ptr, mpz_srcptr, mp_bitcnt_t), mpz_t a, const mpz_t amount,
                  unsigned width)
{
    if (mpz_sgn(amount) < 0 || mpz_cmp_ui(amount, width) >= 0)
        return false;
    scale(a, a, mpz_get_ui(amount));
    return true;
}

/* A negative exponent gives one over the power, rounded towards zero. */
static bool power(mpz_t base, mpz_t exponent, unsigned width)
{
    if (width > MAX_POWER_WIDTH || (mpz_sgn(exponent) < 0 && !mpz_sgn(base)))
        return false;
    if (mpz_sgn(exponent) < 0 && mpz_cmpabs_ui(base, 1) > 0)
        mpz_set_ui(base, 0);
    mpz_t modulus;
    mpz_init(modulus);
    mpz_setbit(modulus, width);
    mpz_abs(exponent, exponent);
    mpz_powm(base, base, exponent, modulus);
    mpz_clear(modulus);
    return true;
}

/* Leaves the result in a. */
static bool compute(OdsIntegerRule rule, mpz_t a, mpz_t b, unsigned width)
{
    static void (*const total[])(mpz_ptr, mpz_srcptr, mpz_srcptr) = {
        [ODS_INT_ADD] = mpz_add, [ODS_INT_SUBTRACT] = mpz_sub, [ODS_INT_MULTIPLY] = mpz_mul,
        [ODS_INT_AND] = mpz_and, [ODS_INT_OR] = mpz_ior,       [ODS_INT_XOR] = mpz_xor,
    };
    switch (rule.operation) {
    case ODS_INT_DIVIDE:
        return divide(mpz_tdiv_q, a, b, width, rule.is_signed);
    case ODS_INT_DIVIDE_DOWN:
        return divide(mpz_fdiv_q, a, b, width, rule.is_signed);
    case ODS_INT_DIVIDE_UP:
        return divide(mpz_cdiv_q, a, b, width, rule.is_signed);
    case ODS_INT_REMAINDER:
        return divide(mpz_tdiv_r, a, b, width, rule.is_signed);
    case ODS_INT_POWER:
        return power(a, b, width);
    case ODS_INT_SHIFT_LEFT:
        return shift(mpz_mul_2exp, a, b, width);
    case ODS_INT_SHIFT_RIGHT:
        return shift(mpz_fdiv_q_2exp, a, b, width);
    case ODS_INT_MIN:
    case ODS_INT_MAX:
        if ((mpz_cmp(a, b) < 0) == (rule.operation == ODS_INT_MAX))
            mpz_swap(a, b);
        break;
    case ODS_INT_CARRY:
    case ODS_INT_HIGH_PRODUCT:
        (rule.operation == ODS_INT_CARRY ? mpz_add : mpz_mul)(a, a, b);
        mpz_fdiv_q_2exp(a, a, width);
        break;
    case ODS_INT_RESIZE:
        break;
    case ODS_INT_ABS:
        mpz_abs(a, a);
        break;
    case ODS_INT_COUNT_ONES:
        mpz_set_ui(a, mpz_popcount(a));
        break;
    case ODS_INT_LEADING_ZEROS:
        mpz_set_ui(a, mpz_sgn(a) ? width - mpz_sizeinbase(a, 2) : width);
        break;
    case ODS_INT_TRAILING_ZEROS:
        mpz_set_ui(a, mpz_sgn(a) ? mpz_scan1(a, 0) : width);
        break;
    default:
        total[rule.operation](a, a, b);
    }
    return true;
}

const OdsAttr *ods_compute_integer(const void *data, const OdsAttr *const *operands,
                                   const OdsType *type)
{
    const OdsIntegerRule *rule = data;
    unsigned width = ods_scalar_bits(ods_attr_type(operands[0]));
    uint64_t word = load_word(operands[0], rule->is_signed);
    if (width <= 64 && ods_scalar_bits(type) <= 64 &&
        compute_word(rule->operation, &word, load_word(operands[1], rule->is_signed)))
        return ods_integer_attr(type, (int64_t)word);

    mpz_t a, b;
    load(a, operands[0], rule->is_signed);
    load(b, operands[1], rule->is_signed);
    const OdsAttr *result = compute(*rule, a, b, width) ? store(a, type) : NULL;
    mpz_clears(a, b, NULL);
    return result;
}

static bool sign_bit(const OdsAttr *integer)
{
    unsigned width = ods_scalar_bits(ods_attr_type(integer));
    return width && ods_number_bits(integer).data[(width - 1) / 64] >> (width - 1) % 64;
}

int ods_compare_integers(const OdsAttr *a, const OdsAttr *b, bool is_signed)
{
    if (is_signed && sign_bit(a) != sign_bit(b))
        return sign_bit(a) ? -1 : 1;
    OdsWords left = ods_number_bits(a), right = ods_number_bits(b);
    for (size_t i = left.count; i-- > 0;)
        if (left.data[i] != right.data[i])
            return left.data[i] < right.data[i] ? -1 : 1;
    return 0;
}

const OdsAttr *ods_integer_to_float(const OdsAttr *integer, bool is_signed, const OdsType *type)
{
    mpz_t number;
    load(number, integer, is_signed);
    int sign = mpz_sgn(number);
    mpz_abs(number, number);
    /* Keeps more bits than the type has, and sets the last if any is lost: the one rounding that
     * follows is then that of the whole number. */
    size_t kept = ods_type_float_format(type) == ODS_F64 ? 64 : DBL_MANT_DIG;
    size_t length = mpz_sizeinbase(number, 2), dropped = length > kept ? length - kept : 0;
    bool is_inexact = !mpz_divisible_2exp_p(number, dropped);
    mpz_fdiv_q_2exp(number, number, dropped);
    double magnitude = ldexp((double)(mpz_get_ui(number) | is_inexact), (int)dropped);
    mpz_clear(number);
    return ods_rounded_float(type, sign * magnitude);
}

const OdsAttr *ods_float_to_integer(double value, bool is_signed, const OdsType *type)
{
    if (!isfinite(value))
        return NULL;
    mpz_t number;
    mpz_init_set_d(number, value);
    const OdsAttr *result =
        fits(number, ods_scalar_bits(type), is_signed) ? store(number, type) : NULL;
    mpz_clear(number);
    return result;
}

const OdsAttr *ods_landmark_integer(const OdsType *type, OdsLandmark landmark)
{
    mpz_t number;
    mpz_init_set_si(number, landmark == ODS_ONE                                      ? 1
                            : landmark == ODS_ALL_ONES || landmark == ODS_SIGNED_MAX ? -1
                                                                                     : 0);
    if (ods_scalar_bits(type) && (landmark == ODS_SIGNED_MIN || landmark == ODS_SIGNED_MAX))
        mpz_combit(number, ods_scalar_bits(type) - 1);
    const OdsAttr *integer = store(number, type);
    mpz_clear(number);
    return integer;
}

bool ods_integer_is(const OdsAttr *constant, OdsLandmark landmark)
{
    const OdsAttr *integer = constant && landmark ? ods_uniform_number(constant) : NULL;
    if (!ods_attr_is(integer, ODS_ATTR_INTEGER))
        return false;
    OdsWords words = ods_number_bits(integer);
    unsigned width = ods_scalar_bits(ods_attr_type(integer)), ones = 0;
    ODS_EACH(word, words)
        ones += (unsigned)__builtin_popcountll(*word);
    switch (landmark) {
    case ODS_ONE:
        return ones == 1 && words.data[0] == 1;
    case ODS_ALL_ONES:
        return ones == width;
    case ODS_SIGNED_MIN:
        return ones == 1 && sign_bit(integer);
    case ODS_SIGNED_MAX:
        return ones + 1 == width && !sign_bit(integer);
    default:
        return ones == 0;
    }
}
