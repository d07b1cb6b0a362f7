/* What MyOps.td cannot say. Ranks and element types have been checked before these are called. */
#include "my-dialect.h"

static bool can_be_equal(int64_t a, int64_t b)
{
    return a == b || a == ODS_DYNAMIC || b == ODS_DYNAMIC;
}

/* An M x K matrix times a K x N matrix is an M x N matrix. */
static bool verify_product(OdsOp *op, OdsValue *lhs, OdsValue *rhs, OdsValue *result)
{
    const int64_t *left = ods_type_shape(ods_value_type(lhs)).data;
    const int64_t *right = ods_type_shape(ods_value_type(rhs)).data;
    if (!can_be_equal(left[1], right[0]))
        return ods_op_error(op, "multiplies %lld columns by %lld rows", (long long)left[1],
                            (long long)right[0]);

    const OdsType *actual = ods_value_type(result);
    const OdsType *wanted = ods_type_with_shape(actual, ODS_INTS(left[0], right[1]));
    if (!ods_shapes_compatible(actual, wanted))
        return ods_op_error(op, "gives '%s', but the product is '%s'", ods_type_text(actual),
                            ods_type_text(wanted));
    return true;
}

bool my_matmul_verify(MyMatMulOp op)
{
    return verify_product(op.base, my_matmul_get_lhs(op), my_matmul_get_rhs(op),
                          my_matmul_get_result(op));
}

bool my_layer_verify(MyLayerOp op)
{
    OdsValue *bias = my_layer_get_bias(op), *result = my_layer_get_result(op);
    if (bias && !ods_shapes_compatible(ods_value_type(bias), ods_value_type(result)))
        return ods_op_error(op.base, "needs a bias of its result's shape");
    return verify_product(op.base, my_layer_get_lhs(op), my_layer_get_rhs(op), result);
}
