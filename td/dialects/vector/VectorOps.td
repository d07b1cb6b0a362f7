// The whole vector dialect.
#ifndef ODS_VECTOR_OPS_TD
#define ODS_VECTOR_OPS_TD

include "dialects/vector/VectorArithmeticOps.td"
include "dialects/vector/VectorElementOps.td"
include "dialects/vector/VectorMaskOps.td"
include "dialects/vector/VectorMemoryOps.td"
include "dialects/vector/VectorShapeOps.td"

#endif
