/* What the shape helpers take on trust is checked when the model runs. */
#include <stdio.h>

#include "ods/dialects/cf-dialect.h"
#include "passes/onnx/lowering.h"

/* More than any memory holds, and far enough from 2^63 to be counted in bytes. */
static const double MOST_ELEMENTS = 0x1p56;

enum { LONGEST_NODE_NAME = 100, MESSAGE_SIZE = 256 };

void ods_onnx_require(const OdsOnnxLowering *l, const OdsIndex *truth, const char *fault)
{
    OdsValue *holds = ods_index_is(truth, true) ? NULL : ods_index_value(l->c, truth);
    if (!holds)
        return;
    OdsStr node = ods_string_value(ods_loc_name(ods_op_loc(l->op)));
    char message[MESSAGE_SIZE];
    if (node.size && node.size <= LONGEST_NODE_NAME)
        snprintf(message, sizeof message, "%s '%s': %s", ods_op_name(l->op).data, node.data, fault);
    else
        snprintf(message, sizeof message, "%s: %s", ods_op_name(l->op).data, fault);
    ods_cf_assert_build(ods_create_builder(l->c), holds, ods_str(message));
}

void ods_onnx_require_same(const OdsOnnxLowering *l, const OdsIndex *x, const OdsIndex *y,
                           const char *fault)
{
    ods_onnx_require(l, ods_index_eq(l->c, x, y), fault);
}

void ods_onnx_require_shape(const OdsOnnxLowering *l, OdsIndexes dims, OdsIndexes wanted)
{
    for (size_t axis = 0; axis < wanted.count; axis++)
        ods_onnx_require_same(l, ODS_AT(dims, axis), wanted.data[axis],
                              "an operand's sizes do not fit");
}

void ods_onnx_require_broadcast(const OdsOnnxLowering *l, const OdsIndex *size,
                                const OdsIndex *extent)
{
    OdsCreate *c = l->c;
    const OdsIndex *is_one = ods_index_eq(c, size, ods_index(c, 1));
    ods_onnx_require(l, ods_index_or(c, is_one, ods_index_eq(c, size, extent)),
                     "the operands' sizes do not broadcast");
}

/* The product is taken in floats. A size of 0 counts as 1, as loops over the others still run. */
void ods_onnx_require_sizes(const OdsOnnxLowering *l, OdsIndexes dims)
{
    OdsCreate *c = l->c;
    const OdsType *f64 = ods_float_type(ods_create_context(c), ODS_F64);
    const OdsIndex *count = ods_index_float(c, f64, 1);
    ODS_EACH(size, dims) {
        ods_onnx_require(l, ods_index_ge(c, *size, ods_index(c, 0)), "a size is negative");
        const OdsIndex *factor = ods_index_max(c, *size, ods_index(c, 1));
        count = ods_index_mul(c, count, ods_index_to_float(c, factor, f64));
    }
    ods_onnx_require(l, ods_index_le(c, count, ods_index_float(c, f64, MOST_ELEMENTS)),
                     "a tensor is too large");
}

void ods_onnx_require_axes(const OdsOnnxLowering *l, size_t operand, size_t rank)
{
    OdsCreate *c = l->c;
    const OdsIndex *first = ods_index(c, -(int64_t)rank), *end = ods_index(c, (int64_t)rank);
    OdsIndexes axes = ods_onnx_list(l, operand);
    ODS_EACH(axis, axes)
        ods_onnx_require(
            l, ods_index_and(c, ods_index_ge(c, *axis, first), ods_index_lt(c, *axis, end)),
            "an axis is out of range");
}
