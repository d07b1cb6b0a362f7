// Constraints on attributes.
#ifndef ODS_COMMON_ATTR_CONSTRAINTS_TD
#define ODS_COMMON_ATTR_CONSTRAINTS_TD

include "mlir/IR/CommonTypeConstraints.td"
include "mlir/IR/ScalarAttrConstraints.td"
include "mlir/IR/ContainerAttrConstraints.td"

#endif
