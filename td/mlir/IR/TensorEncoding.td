// Marks an attribute as meant for a tensor's encoding.
#ifndef ODS_TENSOR_ENCODING_TD
#define ODS_TENSOR_ENCODING_TD

include "mlir/IR/OpBase.td"

def VerifiableTensorEncoding : BareAttrInterface<"VerifiableTensorEncoding">;

#endif
