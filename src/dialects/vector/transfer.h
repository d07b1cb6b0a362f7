/* What vector.transfer_read and vector.transfer_write have in common. */
#ifndef ODS_DIALECTS_VECTOR_TRANSFER_H
#define ODS_DIALECTS_VECTOR_TRANSFER_H

#include "ods/dialects/vector-dialect.h"

typedef struct {
    OdsOp *op;
    bool is_write;
    OdsValue *vector; /* the one read or written */
    OdsValue *base;
    OdsValues indices;
    OdsValue *padding, *mask; /* may be NULL */
    const OdsAttr *map;
    OdsAttrs in_bounds;
} OdsTransfer;

/* Its `op` is NULL unless op is a transfer. */
OdsTransfer ods_transfer_of(OdsOp *op);
/* The dimension of the base that one of the vector runs along; -1 if it repeats elements. */
int64_t ods_transfer_base_dim(const OdsAttr *map, size_t dim);

#endif
