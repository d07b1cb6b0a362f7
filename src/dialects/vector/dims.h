/* The dimensions of vector types, each a size and whether it is scalable. */
#ifndef ODS_DIALECTS_VECTOR_DIMS_H
#define ODS_DIALECTS_VECTOR_DIMS_H

#include "ods/types.h"
#include "support/vec.h"

/* A vector type in the making. It starts zeroed, and finishing it frees it. */
typedef struct {
    ODS_VEC(int64_t) sizes;
    ODS_VEC(bool) scalable;
} OdsDims;

void ods_dims_add(OdsDims *dims, int64_t size, bool is_scalable);
void ods_dims_add_from(OdsDims *dims, const OdsType *vector, int64_t dim);
const OdsType *ods_dims_finish(OdsDims *dims, const OdsType *element);
/* Gives `element` itself if there are no dimensions. */
const OdsType *ods_dims_finish_or_scalar(OdsDims *dims, const OdsType *element);

static inline bool ods_is_vector(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_VECTOR);
}

bool ods_dim_is_scalable(const OdsType *vector, int64_t dim);
/* The length of a row: 1 for a 0-D vector. */
int64_t ods_last_dim(const OdsType *vector);
/* What is left after indexing `count` dimensions: a vector, or an element. */
const OdsType *ods_without_first_dims(const OdsType *vector, size_t count);
const OdsType *ods_with_dim(const OdsType *vector, int64_t dim, int64_t size);
/* The same dimensions, of i1. */
const OdsType *ods_mask_type_for(const OdsType *vector);
bool ods_is_broadcastable(const OdsType *from, const OdsType *vector);
/* The bits of a scalar, or of a vector's row, where an index or a pointer has 64. */
uint64_t ods_row_bits(const OdsType *type);

/* Whether it is fixed, and the number fits an int64_t. */
bool ods_has_countable_elements(const OdsType *vector);

#endif
