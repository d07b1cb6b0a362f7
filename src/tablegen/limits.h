/* What no input may exceed. doc/limits.md lists these for users. */
#ifndef ODS_TABLEGEN_LIMITS_H
#define ODS_TABLEGEN_LIMITS_H

enum {
    TD_MAX_INCLUDE_DEPTH = 200,
    TD_MAX_INCLUSIONS = 100000,
    TD_MAX_SOURCE_BYTES = 1 << 28,
    TD_MAX_NESTING = 1000,        /* of expressions, types and statements as written */
    TD_MAX_ITERATOR_NESTING = 28, /* each level takes a bit of TdValue.needs */
    TD_MAX_VALUE_DEPTH = 2500,
    TD_MAX_INSTANTIATION_DEPTH = 1000,
    TD_MAX_EVALUATION_DEPTH = 4000,
    TD_MAX_SUPERCLASSES = 2000,
    TD_MAX_BITS = 1 << 16,
    TD_MAX_LIST = 1 << 20,
    TD_MAX_STRING = 1 << 26,
    TD_MAX_VALUE_SIZE = 1 << 26, /* see TdValue.size */
    TD_MAX_ITERATIONS = 1 << 24,
    TD_MAX_WORK = 1 << 29, /* see td_count_work */
    TD_MAX_MEMORY = 1 << 29,
    TD_MAX_ERRORS = 50
};

#endif
