/* Numbers of any integer or float type, from literals and back to text. */
#ifndef ODS_TEXT_NUMBERS_H
#define ODS_TEXT_NUMBERS_H

#include "ods/attributes.h"
#include "support/buffer.h"

/* `text` is a whole token without its sign: 12, 0x1F or 1.5e-3. A float is one with a point. */
typedef struct {
    OdsStr text;
    bool negative;
} OdsLiteral;

/* Writes the bits of a number of an integer, index or float type to `words`, which has room for
 * them. Returns NULL, or the reason why the literal does not suit the type. */
const char *ods_literal_bits(const OdsType *type, OdsLiteral literal, uint64_t *words);
/* The same as an attribute, for any type; NULL after setting *why. */
const OdsAttr *ods_literal_attr(const OdsType *type, OdsLiteral literal, const char **why);
/* An integer token, decimal or hexadecimal. False if it does not fit. */
bool ods_literal_uint(OdsStr text, uint64_t *value);
/* A float token, or the bits in hexadecimal. Returns NULL, or the reason for refusing it. */
const char *ods_literal_double(OdsLiteral literal, double *value);

/* These write no type, and i1 as true or false. Each returns whether it wrote a float's bits in
 * hexadecimal, after which even f64 must be named. */
bool ods_write_bits(OdsBuffer *out, const OdsType *type, const uint64_t *words);
bool ods_write_number(OdsBuffer *out, const OdsAttr *number);
bool ods_write_double(OdsBuffer *out, double value);

#endif
