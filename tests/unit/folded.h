/* Runs built index arithmetic by folding it, for the tests of index expressions and shapes. */
#ifndef ODS_TESTS_FOLDED_H
#define ODS_TESTS_FOLDED_H

#include "harness.h"

/* What a function's argument is at run time: an integer's `elements` has one entry. */
typedef struct {
    OdsInts shape, elements;
} Actual;

/* Before the last op of the module's first function. */
OdsBuilder builder_in_function(OdsOp *module);

/* What the values, which b's function defines, are if it is given these arguments. An i1 is 0 or 1.
 * The module must be valid, and is used up. */
OdsInts fold_with(OdsBuilder *b, const Actual *arguments, OdsValues values);

#endif
