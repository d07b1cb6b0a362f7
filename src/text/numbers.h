/* Numbers of any integer or float type, from literals and back to text. */
#ifndef ODS_TEXT_NUMBERS_H
#define ODS_TEXT_NUMBERS_H

#include "ods/syntax.h"

/* A number as written, whose type may not be known yet. */
typedef struct {
    OdsStr text; /* without its sign */
    OdsPlace place;
    bool negative, is_float;
} OdsLiteral;

bool ods_parse_literal(OdsParser *p, OdsLiteral *literal);
/* Writes the literal's bits to `words`, which has room for a number of that type, or reports why it
 * does not suit the type. */
bool ods_literal_bits(OdsParser *p, const OdsLiteral *literal, const OdsType *type,
                      uint64_t *words);

/* Any integer of one bit is true or false. Returns whether it was a float in hexadecimal. */
bool ods_print_bits(OdsPrinter *p, const OdsType *type, const uint64_t *words);

#endif
