#include "ir/floats.h"

#include "support/memory.h"

/* Two formats are unlike the rest. f80 stores its leading bit. f8E8M0FNU is an exponent alone, with
 * no sign, no zero and no subnormal numbers. */
const OdsFloatLayout ods_float_layouts[ODS_F128 + 1] = {
    [ODS_F4E2M1FN] = {4, 2, 1, ODS_NO_SPECIALS},
    [ODS_F6E2M3FN] = {6, 4, 1, ODS_NO_SPECIALS},
    [ODS_F6E3M2FN] = {6, 3, 3, ODS_NO_SPECIALS},
    [ODS_F8E3M4] = {8, 5, 3, ODS_IEEE_SPECIALS},
    [ODS_F8E4M3] = {8, 4, 7, ODS_IEEE_SPECIALS},
    [ODS_F8E4M3B11FNUZ] = {8, 4, 11, ODS_NAN_IS_MINUS_ZERO},
    [ODS_F8E4M3FN] = {8, 4, 7, ODS_NAN_IS_ALL_ONES},
    [ODS_F8E4M3FNUZ] = {8, 4, 8, ODS_NAN_IS_MINUS_ZERO},
    [ODS_F8E5M2] = {8, 3, 15, ODS_IEEE_SPECIALS},
    [ODS_F8E5M2FNUZ] = {8, 3, 16, ODS_NAN_IS_MINUS_ZERO},
    [ODS_F8E8M0FNU] = {8, 1, 127, ODS_NAN_IS_ALL_ONES},
    [ODS_BF16] = {16, 8, 127, ODS_IEEE_SPECIALS},
    [ODS_F16] = {16, 11, 15, ODS_IEEE_SPECIALS},
    [ODS_TF32] = {19, 11, 127, ODS_IEEE_SPECIALS},
    [ODS_F32] = {32, 24, 127, ODS_IEEE_SPECIALS},
    [ODS_F64] = {64, 53, 1023, ODS_IEEE_SPECIALS},
    [ODS_F80] = {80, 64, 16383, ODS_IEEE_SPECIALS},
    [ODS_F128] = {128, 113, 16383, ODS_IEEE_SPECIALS},
};

static OdsUint128 bit(int position)
{
    return (OdsUint128)1 << position;
}

/* A magnitude is the biased exponent, then the significand without its leading bit. */
static int magnitude_width(OdsFloatFormat format)
{
    return ods_float_layouts[format].width - (format != ODS_F8E8M0FNU) - (format == ODS_F80);
}

static OdsUint128 largest_magnitude(OdsFloatFormat format)
{
    const OdsFloatLayout *layout = &ods_float_layouts[format];
    OdsUint128 all_ones = bit(magnitude_width(format)) - 1;
    if (layout->specials == ODS_IEEE_SPECIALS)
        return all_ones - bit(layout->precision - 1);
    return all_ones - (layout->specials == ODS_NAN_IS_ALL_ONES);
}

static OdsUint128 encode(OdsFloatFormat format, bool negative, OdsUint128 magnitude)
{
    if (format == ODS_F80) {
        OdsUint128 exponent = magnitude >> 63;
        magnitude = exponent << 64 | (exponent ? bit(63) : 0) | (magnitude & (bit(63) - 1));
    }
    if (negative && format != ODS_F8E8M0FNU)
        magnitude |= bit(ods_float_layouts[format].width - 1);
    return magnitude;
}

OdsReal ods_unpack_float(OdsFloatFormat format, OdsUint128 bits)
{
    const OdsFloatLayout *layout = &ods_float_layouts[format];
    int fraction_width = layout->precision - 1;
    OdsReal real = {.negative = format != ODS_F8E8M0FNU && (bits >> (layout->width - 1) & 1)};
    OdsUint128 fraction = bits & (bit(fraction_width) - 1);
    OdsUint128 magnitude = format == ODS_F80 ? bits >> 64 << 63 | fraction : bits;
    magnitude &= bit(magnitude_width(format)) - 1;

    if (encode(format, real.negative, magnitude) != bits ||
        (layout->specials == ODS_NAN_IS_MINUS_ZERO && real.negative && !magnitude)) {
        real.class = ODS_NAN;
    } else if (magnitude > largest_magnitude(format)) {
        bool ieee = layout->specials == ODS_IEEE_SPECIALS;
        real.class = ieee && !fraction ? ODS_INFINITE : ODS_NAN;
        real.significand = ieee ? fraction << (128 - fraction_width) : 0;
    } else {
        int biased = (int)(magnitude >> fraction_width);
        bool normal = biased || format == ODS_F8E8M0FNU;
        real.significand = normal ? fraction | bit(fraction_width) : fraction;
        real.exponent = (normal ? biased : 1) - layout->bias - fraction_width;
    }
    return real;
}

static OdsUint128 pack_special(OdsFloatFormat format, OdsReal real)
{
    const OdsFloatLayout *layout = &ods_float_layouts[format];
    if (layout->specials == ODS_NAN_IS_MINUS_ZERO)
        return encode(format, true, 0);
    OdsUint128 magnitude = largest_magnitude(format) + (layout->specials != ODS_NO_SPECIALS);
    if (layout->specials == ODS_IEEE_SPECIALS && real.class == ODS_NAN)
        magnitude |= (real.significand | bit(127)) >> (129 - layout->precision);
    return encode(format, real.negative, magnitude);
}

/* The number as a whole multiple of 2^unit. */
static OdsUint128 round_to_unit(OdsReal real, int unit)
{
    int dropped = unit - real.exponent;
    if (dropped <= 0)
        return real.significand << -dropped;
    if (dropped > 128)
        return 0;
    OdsUint128 halves = real.significand >> (dropped - 1), kept = halves >> 1;
    bool past_half = real.inexact || (real.significand & (bit(dropped - 1) - 1));
    return kept + ((halves & 1) && (past_half || (kept & 1)));
}

OdsUint128 ods_pack_float(OdsFloatFormat format, OdsReal real)
{
    const OdsFloatLayout *layout = &ods_float_layouts[format];
    if (format == ODS_F8E8M0FNU && real.negative && real.significand)
        real.class = ODS_NAN;
    if (real.class != ODS_FINITE)
        return pack_special(format, real);

    int fraction_width = layout->precision - 1;
    OdsUint128 magnitude = 0;
    if (real.significand) {
        int biased = real.exponent + ods_bit_length(real.significand) - 1 + layout->bias;
        biased = ODS_MAX(biased, format == ODS_F8E8M0FNU ? 0 : 1);
        if (biased >> (magnitude_width(format) - fraction_width))
            return pack_special(format, real);
        /* The leading bit, or a carry out of it, adds to the exponent. */
        magnitude = ((OdsUint128)biased << fraction_width) +
                    round_to_unit(real, biased - layout->bias - fraction_width);
        magnitude -= ODS_MIN(magnitude, bit(fraction_width));
    }
    if (magnitude > largest_magnitude(format))
        return pack_special(format, real);
    bool has_sign = magnitude || layout->specials != ODS_NAN_IS_MINUS_ZERO;
    return encode(format, real.negative && has_sign, magnitude);
}

OdsUint128 ods_float_from_double(OdsFloatFormat format, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return format == ODS_F64 ? bits : ods_pack_float(format, ods_unpack_float(ODS_F64, bits));
}

double ods_float_to_double(OdsFloatFormat format, OdsUint128 bits)
{
    uint64_t word =
        format == ODS_F64 ? bits : ods_pack_float(ODS_F64, ods_unpack_float(format, bits));
    double value;
    memcpy(&value, &word, sizeof value);
    return value;
}
