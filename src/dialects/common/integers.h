/* Exact arithmetic on integer attributes of any width. An index has 64 bits. */
#ifndef ODS_DIALECTS_COMMON_INTEGERS_H
#define ODS_DIALECTS_COMMON_INTEGERS_H

#include "dialects/common/elementwise.h"

typedef enum {
    ODS_INT_ADD,
    ODS_INT_SUBTRACT,
    ODS_INT_MULTIPLY,
    ODS_INT_DIVIDE, /* towards zero */
    ODS_INT_DIVIDE_DOWN,
    ODS_INT_DIVIDE_UP,
    ODS_INT_REMAINDER,
    ODS_INT_POWER,
    ODS_INT_AND,
    ODS_INT_OR,
    ODS_INT_XOR,
    ODS_INT_SHIFT_LEFT,
    ODS_INT_SHIFT_RIGHT,
    ODS_INT_MIN,
    ODS_INT_MAX,
    ODS_INT_CARRY,        /* what a sum has above the operands' width */
    ODS_INT_HIGH_PRODUCT, /* likewise for a product */
    /* The rest have one operand. */
    ODS_INT_RESIZE,
    ODS_INT_ABS,
    ODS_INT_COUNT_ONES,
    ODS_INT_LEADING_ZEROS,
    ODS_INT_TRAILING_ZEROS,
} OdsIntegerOperation;

typedef struct {
    OdsIntegerOperation operation;
    bool is_signed; /* how the operands are read */
} OdsIntegerRule;

/* Its data is an OdsIntegerRule. Results wrap around. It fails where the result is undefined:
 * division by zero or with overflow, and a shift by the width or more. */
OdsElementRule ods_compute_integer;

/* Negative, zero or positive as a is less than, equal to or greater than b. */
int ods_compare_integers(const OdsAttr *a, const OdsAttr *b, bool is_signed);

/* Both round once: the first to the nearest float, the second towards zero. The types are those
 * that a double holds. NULL if the result does not fit. */
const OdsAttr *ods_integer_to_float(const OdsAttr *integer, bool is_signed, const OdsType *type);
const OdsAttr *ods_float_to_integer(double value, bool is_signed, const OdsType *type);

typedef enum {
    ODS_NO_LANDMARK,
    ODS_ZERO,
    ODS_ONE,
    ODS_ALL_ONES,
    ODS_SIGNED_MIN,
    ODS_SIGNED_MAX,
} OdsLandmark;

const OdsAttr *ods_landmark_integer(const OdsType *type, OdsLandmark landmark);
/* Whether the constant, which may be NULL, is that integer or a splat of it. */
bool ods_integer_is(const OdsAttr *constant, OdsLandmark landmark);

#endif
