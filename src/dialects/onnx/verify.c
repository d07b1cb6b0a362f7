#include "ods/dialects/onnx-dialect.h"

bool ods_onnx_verify_has_shape_helper(OdsOp *op)
{
    (void)op;
    return true;
}
