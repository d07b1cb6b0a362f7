/* Floats of every format to and from decimal text, exactly and whatever the locale. */
#ifndef ODS_TEXT_DECIMAL_H
#define ODS_TEXT_DECIMAL_H

#include "ir/floats.h"
#include "support/buffer.h"

/* The nearest float to a float token, such as 1.5e-3. */
OdsUint128 ods_float_from_decimal(OdsFloatFormat format, OdsStr token, bool negative);

/* Appends the float as MLIR prints it. False, appending nothing, if MLIR prints its bits. */
bool ods_write_decimal(OdsBuffer *out, OdsFloatFormat format, OdsUint128 bits);

#endif
