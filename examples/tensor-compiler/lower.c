/* --convert-my-to-linalg. A linalg op is given a tensor to put its result in, its destination. That
 * is still a value, not memory: bufferization decides later which destinations can be overwritten.
 */
#include <stdlib.h>

#include <ods/conversion.h>
#include <ods/dialects/arith-dialect.h>
#include <ods/dialects/cf-dialect.h>
#include <ods/dialects/linalg-dialect.h>
#include <ods/dialects/tensor-dialect.h>

#include "my-dialect.h"
#include "my-passes.h"

/* Sizes. These take no care to be brief: where the types give a size, --canonicalize folds it. */

static OdsValue *index_constant(OdsBuilder *b, int64_t number)
{
    return ods_arith_constant_build(b, ods_index_attr(b->ctx, number));
}

static OdsValue *size_of(OdsBuilder *b, OdsValue *tensor, int64_t dim)
{
    return ods_tensor_dim_build(b, tensor, index_constant(b, dim));
}

static void require_equal(OdsBuilder *b, OdsValue *x, OdsValue *y, const char *message)
{
    OdsValue *is_equal = ods_arith_cmpi_build(b, ODS_ARITH_CMP_I_PREDICATE_EQ, x, y);
    ods_cf_assert_build(b, is_equal, ods_str(message));
}

static void require_same_shape(OdsBuilder *b, OdsValue *x, OdsValue *y)
{
    for (int64_t dim = 0; dim < ods_type_rank(ods_value_type(x)); dim++) {
        OdsValue *size = size_of(b, x, dim);
        require_equal(b, size, size_of(b, y, dim), "my: two shapes that must be equal are not");
    }
}

/* A destination for op's result. It is as large as `first` in its first dimension, and as `rest` in
 * the others. */
static OdsValue *destination(OdsBuilder *b, OdsOp *op, OdsValue *first, OdsValue *rest)
{
    const OdsType *type = ods_op_result_type(op, 0);
    OdsValue **unknown = calloc((size_t)ods_type_rank(type) + 1, sizeof *unknown);
    if (!unknown)
        abort();
    size_t count = 0;
    for (int64_t dim = 0; dim < ods_type_rank(type); dim++) {
        OdsValue *size = size_of(b, dim == 0 ? first : rest, dim);
        if (ods_type_dim(type, dim) == ODS_DYNAMIC)
            unknown[count++] = size;
        else
            require_equal(b, size, index_constant(b, ods_type_dim(type, dim)),
                          "my: a result does not have the shape of its type");
    }
    OdsValue *empty = ods_tensor_empty_build(b, type, (OdsValues){unknown, count});
    free(unknown);
    return empty;
}

/* Computations */

static OdsValue *zero_for(OdsBuilder *b, OdsValue *tensor)
{
    return ods_arith_constant_build(b, ods_float_attr(ods_type_element(ods_value_type(tensor)), 0));
}

/* Such as linalg.add. Its name implies its loops and its body. */
static OdsValue *named_op(OdsBuilder *b, const OdsOpInfo *name, OdsValues inputs, OdsValue *into)
{
    return ods_op_result(ods_linalg_build_named(b, name, inputs, ODS_VALUES(into), NULL), 0);
}

/* linalg.matmul adds to its destination, so starting from the bias saves a pass over the result. */
static OdsValue *product(OdsBuilder *b, OdsOp *op, OdsValue *lhs, OdsValue *rhs, OdsValue *bias)
{
    OdsValue *columns = size_of(b, lhs, 1), *rows = size_of(b, rhs, 0);
    require_equal(b, columns, rows, "my: a product needs as many columns as rows");

    OdsValue *start = destination(b, op, lhs, rhs);
    if (bias) {
        require_same_shape(b, bias, start);
        start = named_op(b, &ods_linalg_copy_info, ODS_VALUES(bias), start);
    } else {
        start = named_op(b, &ods_linalg_fill_info, ODS_VALUES(zero_for(b, start)), start);
    }
    return named_op(b, &ods_linalg_matmul_info, ODS_VALUES(lhs, rhs), start);
}

/* No named op does this, so it is a linalg.map with a body of our own. */
static OdsValue *relu(OdsBuilder *b, OdsValue *input, OdsValue *into)
{
    OdsValue *zero = zero_for(b, input);
    OdsOp *map =
        ods_linalg_begin(b, &ods_linalg_map_info, ODS_VALUES(input), ODS_VALUES(into), NULL);
    OdsValue *element = ods_block_argument(b->block, 0);
    ods_linalg_end(b, map, ODS_VALUES(ods_arith_maximumf_build(b, element, zero)));
    return ods_op_result(map, 0);
}

/* Patterns */

static bool lower_matmul(OdsRewriter *rw, OdsOp *root)
{
    MyMatMulOp op = my_matmul_cast(root);
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *result = product(b, root, my_matmul_get_lhs(op), my_matmul_get_rhs(op), NULL);
    return ods_replace_op(rw, root, ODS_VALUES(result));
}

static bool lower_add(OdsRewriter *rw, OdsOp *root)
{
    MyAddOp op = my_add_cast(root);
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *lhs = my_add_get_lhs(op), *rhs = my_add_get_rhs(op);
    require_same_shape(b, lhs, rhs);
    OdsValue *into = destination(b, root, lhs, lhs);
    OdsValue *result = named_op(b, &ods_linalg_add_info, ODS_VALUES(lhs, rhs), into);
    return ods_replace_op(rw, root, ODS_VALUES(result));
}

static bool lower_relu(OdsRewriter *rw, OdsOp *root)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *input = my_relu_get_input(my_relu_cast(root));
    OdsValue *result = relu(b, input, destination(b, root, input, input));
    return ods_replace_op(rw, root, ODS_VALUES(result));
}

/* The relu's destination is the product itself, so the whole layer needs one buffer. */
static bool lower_layer(OdsRewriter *rw, OdsOp *root)
{
    MyLayerOp op = my_layer_cast(root);
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *result =
        product(b, root, my_layer_get_lhs(op), my_layer_get_rhs(op), my_layer_get_bias(op));
    if (my_layer_get_relu(op))
        result = relu(b, result, result);
    return ods_replace_op(rw, root, ODS_VALUES(result));
}

static const OdsPattern lowerings[] = {
    {.name = "lower_matmul", .root = &my_matmul_info, .rewrite = lower_matmul},
    {.name = "lower_add", .root = &my_add_info, .rewrite = lower_add},
    {.name = "lower_relu", .root = &my_relu_info, .rewrite = lower_relu},
    {.name = "lower_layer", .root = &my_layer_info, .rewrite = lower_layer},
};

/* Unlike the greedy driver, a conversion has a goal: it fails if an op of ours is left. */
bool my_to_linalg_pass(OdsOp *op)
{
    OdsConversion conversion = {
        .target = ODS_TARGET({.name = "my", .legality = ODS_ILLEGAL}),
        .patterns = ods_patterns_create(),
    };
    ODS_ADD_PATTERNS(conversion.patterns, lowerings);
    bool converted = ods_convert(op, &conversion);
    ods_patterns_destroy(conversion.patterns);
    return converted;
}
