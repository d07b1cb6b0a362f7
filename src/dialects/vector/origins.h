/* Where each element of a result comes from, for the ops that only move elements. Folding and
 * lowering both work from this. Elements are counted in row-major order. */
#ifndef ODS_DIALECTS_VECTOR_ORIGINS_H
#define ODS_DIALECTS_VECTOR_ORIGINS_H

#include "ods/dialects/vector-dialect.h"

typedef struct {
    size_t operand;
    int64_t index;
} OdsElementOrigin;

/* The count runs on through a second result. Scalable dimensions are taken at their least size. */
typedef OdsElementOrigin OdsOriginRule(OdsOp *op, int64_t index);

/* NULL unless op is a broadcast, shape cast, transpose, shuffle, strided slice or (de)interleave.
 */
OdsOriginRule *ods_origin_rule(const OdsOp *op);

/* How far apart the elements along `dim` lie, and an element's index there. */
int64_t ods_dim_stride(const OdsType *vector, int64_t dim);
int64_t ods_index_along(const OdsType *vector, int64_t dim, int64_t element);
/* The entry of a shuffle's mask that names the first row of its second operand. */
int64_t ods_shuffle_split(OdsVectorShuffleOp op);

#endif
