/* A conversion pattern that turns an onnx.MatMul of two matrices into krnl loops. */
#include <ods/onnx.h>

#include "examples.h"

bool lower_matmul(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    OdsValue *a = adaptor->operands.data[0], *b = adaptor->operands.data[1];
    if (ods_type_rank(ods_value_type(a)) != 2 || ods_type_rank(ods_value_type(b)) != 2)
        return ods_no_match(rw, "its operands are not both matrices");
    OdsCreate *c = ods_create_begin(ods_rewriter_builder(rw), ods_op_loc(op));
    const OdsOnnxShapes *shapes = ods_onnx_compute_shapes(c, op, adaptor->operands);
    if (!shapes)
        return ods_create_end(c);
    OdsOnnxResult result = shapes->results.data[0];
    const OdsType *type = ods_memref_type_over(c, result.element, result.dims);
    OdsValue *product = ods_memref_aligned_alloc(c, type, result.dims, ODS_DEFAULT_ALIGNMENT);

    OdsIndexes at = ods_krnl_loops(c, ods_ranges_over(c, result.dims));
    OdsValues sum = ODS_VALUES(ods_math_constant(c, result.element, 0));
    OdsIndexes k = ods_krnl_loops_carrying(c, ODS_RANGES(ods_up_to(c, shapes->depth)), &sum);
    OdsValue *x = ods_krnl_load(c, a, ODS_CELL(at.data[0], k.data[0]));
    OdsValue *y = ods_krnl_load(c, b, ODS_CELL(k.data[0], at.data[1]));
    sum = ods_end_with(c, ODS_VALUES(ods_math_add(c, sum.data[0], ods_math_mul(c, x, y))));
    ods_krnl_store(c, sum.data[0], product, ods_cell(at));
    ods_end(c);
    return ods_create_end(c) && ods_replace_op(rw, op, ODS_VALUES(product));
}
