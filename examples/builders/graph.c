/* relu(a * b) in rows of 64, as onnx ops. Each result's shape is inferred as it is built. */
#include "examples.h"

OdsValue *build_graph(OdsCreate *c, OdsValue *a, OdsValue *b)
{
    OdsValue *product = ods_onnx_matmul(c, a, b);
    OdsValue *zero = ods_onnx_scalar(c, ods_type_element(ods_value_type(a)), 0);
    OdsValue *relu = ods_onnx_clip(c, product, zero, ods_onnx_none(c));
    return ods_onnx_reshape(c, relu, ods_onnx_ints(c, ODS_INTS(-1, 64)));
}
