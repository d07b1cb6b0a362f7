/* --my-fold-constants: patterns written in C. Each op says how to compute one element. */
#include <stdlib.h>

#include <ods/dialects/arith-dialect.h>

#include "my-dialect.h"
#include "my-passes.h"

/* Larger constants are left to the compiled program, which is much faster at this. */
enum { MAX_ELEMENTS = 1 << 16 };

/* Gives element i, in row-major order, from the operands' constants. `y` may be NULL. */
typedef struct {
    double (*element)(const OdsAttr *x, const OdsAttr *y, size_t i);
} Formula;

static double product_element(const OdsAttr *lhs, const OdsAttr *rhs, size_t i)
{
    size_t depth = (size_t)ods_type_dim(ods_attr_type(rhs), 0);
    size_t width = (size_t)ods_type_dim(ods_attr_type(rhs), 1);
    size_t row = i / width, column = i % width;
    double sum = 0;
    for (size_t k = 0; k < depth; k++)
        sum += ods_dense_float(lhs, row * depth + k) * ods_dense_float(rhs, k * width + column);
    return sum;
}

static double sum_element(const OdsAttr *lhs, const OdsAttr *rhs, size_t i)
{
    return ods_dense_float(lhs, i) + ods_dense_float(rhs, i);
}

static double relu_element(const OdsAttr *input, const OdsAttr *none, size_t i)
{
    (void)none;
    double x = ods_dense_float(input, i);
    return x <= 0 ? 0 : x; /* a NaN stays, as it does in the compiled program */
}

static bool is_small(const OdsType *type)
{
    int64_t count = ods_type_num_elements(type);
    return count != ODS_DYNAMIC && count <= MAX_ELEMENTS;
}

/* A pattern changes nothing until it knows that it matches. --debug-only=greedy-rewriter shows the
 * reasons it gives. */
static bool fold(OdsRewriter *rw, OdsOp *op)
{
    const OdsType *type = ods_op_result_type(op, 0);
    ODS_EACH(operand, ods_op_operands(op))
        if (!ods_attr_is_dense_floats(ods_value_constant(*operand)) ||
            !is_small(ods_value_type(*operand)))
            return ods_no_match(rw, "an operand is no small constant");
    if (!is_small(type))
        return ods_no_match(rw, "the result is large, or its type does not give its shape");

    size_t count = (size_t)ods_type_num_elements(type);
    double *elements = calloc(count + 1, sizeof *elements);
    if (!elements)
        return ods_no_match(rw, "there is no memory for the result");
    const Formula *formula = ods_pattern_data(rw);
    const OdsAttr *x = ods_value_constant(ods_op_operand(op, 0));
    const OdsAttr *y = ods_value_constant(ods_op_operand(op, 1));
    for (size_t i = 0; i < count; i++)
        elements[i] = formula->element(x, y, i);
    const OdsAttr *constant = ods_dense_floats_attr(type, (OdsDoubles){elements, count});
    free(elements);

    OdsValue *folded = ods_arith_constant_build(ods_rewriter_builder(rw), constant);
    return ods_replace_op(rw, op, ODS_VALUES(folded));
}

static const Formula product = {product_element}, sum = {sum_element}, relu = {relu_element};

static const OdsPattern foldings[] = {
    {.name = "fold_matmul", .root = &my_matmul_info, .rewrite = fold, .data = &product},
    {.name = "fold_add", .root = &my_add_info, .rewrite = fold, .data = &sum},
    {.name = "fold_relu", .root = &my_relu_info, .rewrite = fold, .data = &relu},
};

/* The greedy driver goes on until nothing matches, and erases the constants that are left over. */
bool my_fold_constants_pass(OdsOp *op)
{
    OdsPatternSet *patterns = ods_patterns_create();
    ODS_ADD_PATTERNS(patterns, foldings);
    bool settled = ods_rewrite_greedily(op, patterns);
    ods_patterns_destroy(patterns);
    return settled;
}
