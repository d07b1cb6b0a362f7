// Constraints on the types of operands and results.
#ifndef ODS_COMMON_TYPE_CONSTRAINTS_TD
#define ODS_COMMON_TYPE_CONSTRAINTS_TD

include "mlir/IR/ScalarTypeConstraints.td"
include "mlir/IR/ContainerTypeConstraints.td"
include "mlir/IR/VectorTypeConstraints.td"

#endif
