/* What HelloOps.td cannot say. `odsgen -gen-hooks HelloOps.td` writes a skeleton of this file. */
#include "ods/dialects/hello-dialect.h"

OdsValue *ods_hello_constant_build_from_number(OdsBuilder *b, double number)
{
    const OdsType *type = ods_scalar_tensor_type(ods_float_type(b->ctx, ODS_F64));
    return ods_hello_constant_build(b, type, ods_dense_floats_attr(type, ODS_DOUBLES(number)));
}

bool ods_hello_constant_verify(OdsHelloConstantOp op)
{
    const OdsType *held = ods_attr_type(ods_hello_constant_get_value(op));
    const OdsType *result = ods_value_type(ods_hello_constant_get_result(op));
    return ods_shapes_compatible(held, result) ||
           ods_op_error(op.base, "has a value of type '%s', which does not fit its result '%s'",
                        ods_type_text(held), ods_type_text(result));
}

OdsOp *ods_hello_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    bool fits = ods_attr_is_dense_floats(value) && ods_attr_type(value) == type &&
                ods_type_is_tensor(type) &&
                ods_type_float_format(ods_type_element(type)) == ODS_F64;
    return fits ? ods_value_defining_op(ods_hello_constant_build(b, type, value)) : NULL;
}
