/* Vectors of fixed length. */
#ifndef ODS_BUILDERS_VECTOR_H
#define ODS_BUILDERS_VECTOR_H

#include "ods/builders/common.h"

ODS_BEGIN_DECLS

/* How many of the type's elements fill a vector register: 1 at least. A register has
 * ODS_DEFAULT_VECTOR_BITS on every host, unless an op around the insertion point says otherwise
 * with the attribute `ods.vector_bits`, which ods_set_vector_bits sets. */
enum { ODS_DEFAULT_VECTOR_BITS = 256 };
int64_t ods_vector_lanes(OdsCreate *c, const OdsType *type);
void ods_set_vector_bits(OdsOp *op, int64_t bits);

/* Whether the math builder can bring both to one shape: they are equal, or one is a scalar's. The
 * second asks for one element type too. */
bool ods_vector_shapes_match(const OdsType *a, const OdsType *b);
bool ods_vector_types_match(const OdsType *a, const OdsType *b);

/* Along the last axis. Where lanes do not lie in memory as they do in a vector (elements of i1, a
 * last stride other than 1), they are moved one by one. */
OdsValue *ods_vector_load(OdsCreate *c, OdsValue *memref, OdsCell cell);
void ods_vector_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell);

OdsValue *ods_vector_broadcast(OdsCreate *c, const OdsType *type, OdsValue *value);
OdsValue *ods_vector_fma(OdsCreate *c, OdsValue *x, OdsValue *y, OdsValue *addend);

typedef enum {
    ODS_COMBINE_ADD,
    ODS_COMBINE_MUL,
    ODS_COMBINE_MIN,
    ODS_COMBINE_MAX,
    ODS_COMBINE_AND,
    ODS_COMBINE_OR,
    ODS_COMBINE_XOR,
} OdsCombiner;

/* Each joins two values, or a vector's lanes, as the math builder's function of that name would. */
OdsValue *ods_combine(OdsCreate *c, OdsCombiner combiner, OdsValue *x, OdsValue *y);
OdsValue *ods_vector_reduction(OdsCreate *c, OdsCombiner combiner, OdsValue *vector);

/* Makes a SIMD loop that has not begun carry a total in each lane. Its body updates simd->total,
 * which is one scalar when the loop is over. `neutral` is the scalar that changes no total. */
void ods_simd_reduce(OdsSimd *simd, OdsCombiner combiner, OdsValue *neutral);

/* The mask counts through x and then y. */
OdsValue *ods_vector_shuffle(OdsCreate *c, OdsValue *x, OdsValue *y, OdsInts mask);
/* Take `step` lanes from x and from y in turn, out of their first halves or their second. With
 * four lanes and a step of 1, that is (x0, y0, x1, y1) or (x2, y2, x3, y3). */
OdsValue *ods_vector_merge_low(OdsCreate *c, OdsValue *x, OdsValue *y, int64_t step);
OdsValue *ods_vector_merge_high(OdsCreate *c, OdsValue *x, OdsValue *y, int64_t step);

/* Along the first axis, so a part of a vector of rank 2 is a row. */
OdsValue *ods_vector_extract(OdsCreate *c, OdsValue *vector, int64_t position);
OdsValue *ods_vector_insert(OdsCreate *c, OdsValue *part, OdsValue *vector, int64_t position);

OdsValue *ods_vector_shape_cast(OdsCreate *c, const OdsType *type, OdsValue *vector);
/* Views a memref of scalars as `type`, a memref of vectors. */
OdsValue *ods_vector_type_cast(OdsCreate *c, const OdsType *type, OdsValue *memref);

ODS_END_DECLS

#endif
