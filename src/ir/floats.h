/* The bits of every float format, and exact rounding between them. */
#ifndef ODS_IR_FLOATS_H
#define ODS_IR_FLOATS_H

#include "ods/types.h"

__extension__ typedef unsigned __int128 OdsUint128;

typedef enum {
    ODS_IEEE_SPECIALS, /* the top exponent holds the infinities and NaNs */
    ODS_NAN_IS_ALL_ONES,
    ODS_NAN_IS_MINUS_ZERO,
    ODS_NO_SPECIALS,
} OdsFloatSpecials;

typedef struct {
    int width;
    int precision; /* of the significand, with its leading bit */
    int bias;
    OdsFloatSpecials specials;
} OdsFloatLayout;

extern const OdsFloatLayout ods_float_layouts[ODS_F128 + 1];

/* A number of no format: significand * 2^exponent. A NaN's significand is its payload, moved to
 * the top. */
typedef struct {
    enum { ODS_FINITE, ODS_INFINITE, ODS_NAN } class;
    bool negative;
    bool inexact; /* it is a little more; the significand then has more bits than the format */
    int exponent;
    OdsUint128 significand;
} OdsReal;

OdsReal ods_unpack_float(OdsFloatFormat format, OdsUint128 bits);
/* Rounds to the nearest, ties to even. What is too large becomes infinite, or failing that a NaN,
 * or failing that the largest number. */
OdsUint128 ods_pack_float(OdsFloatFormat format, OdsReal real);

OdsUint128 ods_float_from_double(OdsFloatFormat format, double value);
double ods_float_to_double(OdsFloatFormat format, OdsUint128 bits);

static inline int ods_bit_length(OdsUint128 value)
{
    if (value >> 64)
        return 128 - __builtin_clzll((uint64_t)(value >> 64));
    return value ? 64 - __builtin_clzll((uint64_t)value) : 0;
}

/* A float takes one word, or two if it is wider. */
static inline OdsUint128 ods_load_float(OdsFloatFormat format, const uint64_t *words)
{
    return ods_float_layouts[format].width > 64 ? (OdsUint128)words[1] << 64 | words[0] : words[0];
}

static inline void ods_store_float(OdsFloatFormat format, OdsUint128 bits, uint64_t *words)
{
    words[0] = (uint64_t)bits;
    if (ods_float_layouts[format].width > 64)
        words[1] = (uint64_t)(bits >> 64);
}

#endif
