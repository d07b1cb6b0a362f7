/* Index expressions: sizes and positions that fold where they can, stay affine where they can, and
 * otherwise become arith ops. In analysis mode what would need an op is an unknown instead, so one
 * function can serve both shape inference and lowering.
 *
 * An expression is an integer, a truth or a float, and lives until its OdsCreate ends. It belongs
 * to the innermost scope that defines one of its values, and may be used there and in the scopes
 * inside. Folding assumes that nothing overflows at run time. */
#ifndef ODS_INDEX_H
#define ODS_INDEX_H

#include "ods/create.h"

ODS_BEGIN_DECLS

typedef struct OdsIndex OdsIndex;
typedef ODS_SLICE(const OdsIndex *) OdsIndexes;
#define ODS_INDEXES(...) ODS_SLICE_OF(OdsIndexes, const OdsIndex *, __VA_ARGS__)

typedef enum {
    ODS_INDEX_INVALID, /* of NULL */
    ODS_INDEX_LITERAL,
    ODS_INDEX_DIM,        /* the index of an affine or krnl loop */
    ODS_INDEX_SYMBOL,     /* a value that stays the same throughout the affine scope */
    ODS_INDEX_AFFINE,     /* an affine function of dimensions and symbols */
    ODS_INDEX_NON_AFFINE, /* anything else that ops can compute */
    ODS_INDEX_UNKNOWN,    /* in analysis mode, whatever is not a literal */
} OdsIndexKind;

const OdsIndex *ods_index(OdsCreate *c, int64_t literal);
const OdsIndex *ods_index_float(OdsCreate *c, const OdsType *type, double literal);
/* Of an index, an integer (an i1 is a truth) or a float. A constant gives a literal; another value
 * is a symbol if affine allows that, or else a dimension if it allows that. */
const OdsIndex *ods_index_of_value(OdsCreate *c, OdsValue *value);
/* An integer that is the same as no other. It has no value. */
const OdsIndex *ods_index_unknown(OdsCreate *c);

OdsIndexKind ods_index_kind(const OdsIndex *x);
/* Whether it is a literal integer or truth. `literal` may be NULL. */
bool ods_index_is_literal(const OdsIndex *x, int64_t *literal);
bool ods_index_is(const OdsIndex *x, int64_t literal);
/* Whether they are certainly equal. */
bool ods_index_is_same(const OdsIndex *x, const OdsIndex *y);
/* As a type's dimension: the literal, or ODS_DYNAMIC. */
int64_t ods_index_extent(const OdsIndex *x);
OdsInts ods_index_extents(OdsCreate *c, OdsIndexes list);

OdsIndexes ods_indexes_join(OdsCreate *c, OdsIndexes front, OdsIndexes back);
/* A view of the list from `start` up to, but without, `end`. Empty unless all of that is there. */
OdsIndexes ods_indexes_between(OdsIndexes list, size_t start, size_t end);

/* An index, an i1 or a float. It is built when first asked for, in the scope that it belongs to, so
 * outside the loops that it does not depend on. */
OdsValue *ods_index_value(OdsCreate *c, const OdsIndex *x);
OdsValues ods_index_values(OdsCreate *c, OdsIndexes list);
/* A map with one result for each, and its dimensions and symbols as `operands`. NULL, with no
 * report, if affine does not allow one of them here. */
const OdsAttr *ods_index_map(OdsCreate *c, OdsIndexes list, OdsValues *operands);
/* The same for a loop's bound, with a result for each side of a lower bound's max or an upper
 * bound's min. */
const OdsAttr *ods_index_lower_bound(OdsCreate *c, const OdsIndex *x, OdsValues *operands);
const OdsAttr *ods_index_upper_bound(OdsCreate *c, const OdsIndex *x, OdsValues *operands);

/* Both sides are integers, or floats of one type; `div` is for floats alone, and the other
 * divisions for integers. `mod` has the divisor's sign. Overflow and division by zero among literal
 * integers are reported. */
const OdsIndex *ods_index_add(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_sub(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_mul(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_div(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_floor_div(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_ceil_div(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_mod(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_min(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_max(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_clamp(OdsCreate *c, const OdsIndex *x, const OdsIndex *low,
                                const OdsIndex *high);
const OdsIndex *ods_index_plus(OdsCreate *c, const OdsIndex *x, int64_t literal);
const OdsIndex *ods_index_times(OdsCreate *c, const OdsIndex *x, int64_t literal);
const OdsIndex *ods_index_product(OdsCreate *c, OdsIndexes list);

/* From an integer to a float, and back. */
const OdsIndex *ods_index_to_float(OdsCreate *c, const OdsIndex *x, const OdsType *type);
const OdsIndex *ods_index_floor(OdsCreate *c, const OdsIndex *x);
const OdsIndex *ods_index_ceil(OdsCreate *c, const OdsIndex *x);

/* A comparison is a truth: as a literal, 0 or 1. Those two integers may stand for truths. */
const OdsIndex *ods_index_eq(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_ne(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_lt(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_le(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_gt(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_ge(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_and(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_or(OdsCreate *c, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_select(OdsCreate *c, const OdsIndex *truth, const OdsIndex *x,
                                 const OdsIndex *y);

/* Reading shapes and arrays. What the type or a constant tells is a literal. The rest comes from
 * one of three sources: in analysis mode it is unknown; a memref is read with memref.dim and
 * krnl.load; a tensor with the shape dialect and tensor.extract. */

/* A negative axis counts from the end. */
const OdsIndex *ods_index_of_axis(OdsCreate *c, OdsValue *shaped, int64_t axis);
OdsIndexes ods_index_of_shape(OdsCreate *c, OdsValue *shaped);
/* `array` holds numbers, and is of rank 1, or of rank 0 for one. A memref is read at once. */
const OdsIndex *ods_index_of_length(OdsCreate *c, OdsValue *array);
const OdsIndex *ods_index_of_element(OdsCreate *c, OdsValue *array, int64_t position);
OdsIndexes ods_index_of_elements(OdsCreate *c, OdsValue *array); /* its length must be static */
OdsIndexes ods_index_of_ints(OdsCreate *c, OdsInts literals);
/* From an array attribute of integers, which may be NULL; `fallback` past its end. */
const OdsIndex *ods_index_of_attr(OdsCreate *c, const OdsAttr *array, size_t position,
                                  int64_t fallback);

ODS_END_DECLS

#endif
