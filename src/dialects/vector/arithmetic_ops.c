/* Reductions and the outer product. The contraction has a file of its own. */
#include <inttypes.h>

#include "dialects/common/lists.h"
#include "dialects/vector/checks.h"

bool ods_vector_reduction_verify(OdsVectorReductionOp op)
{
    const OdsType *vector = ods_value_type(ods_vector_reduction_get_vector(op));
    if (ods_type_rank(vector) > 1)
        return ods_op_error(op.base,
                            "needs a 1-D or 0-D vector; for '%s', use 'vector.multi_reduction'",
                            ods_type_text(vector));
    return ods_check_result_type(op.base, ods_type_element(vector)) &&
           ods_check_combining_kind(op.base, ods_vector_reduction_get_kind(op),
                                    ods_type_element(vector));
}

const OdsType *ods_vector_reduction_impl_get_expected_mask_type(OdsVectorReductionOp op)
{
    return ods_mask_type_for(ods_value_type(ods_vector_reduction_get_vector(op)));
}

static const OdsType *without_dims(const OdsType *vector, OdsInts dropped)
{
    OdsDims dims = {0};
    for (int64_t i = 0; i < ods_type_rank(vector); i++)
        if (!ods_ints_contain(dropped, i))
            ods_dims_add_from(&dims, vector, i);
    return ods_dims_finish_or_scalar(&dims, ods_type_element(vector));
}

bool ods_vector_multi_reduction_verify(OdsVectorMultiDimReductionOp op)
{
    const OdsType *source = ods_value_type(ods_vector_multi_reduction_get_source(op));
    return ods_check_result_type(
        op.base, without_dims(source, ods_vector_multi_reduction_get_reduction_dims(op)));
}

const OdsType *
ods_vector_multi_reduction_impl_get_expected_mask_type(OdsVectorMultiDimReductionOp op)
{
    return ods_mask_type_for(ods_value_type(ods_vector_multi_reduction_get_source(op)));
}

bool ods_vector_scan_verify(OdsVectorScanOp op)
{
    const OdsType *source = ods_value_type(ods_vector_scan_get_source(op));
    const OdsType *initial = ods_value_type(ods_vector_scan_get_initial_value(op));
    int64_t dim = (int64_t)ods_vector_scan_get_reduction_dim(op);
    if (dim < 0 || dim >= ods_type_rank(source))
        return ods_op_error(op.base, "runs along dimension %" PRId64 ", which '%s' lacks", dim,
                            ods_type_text(source));
    if (!ods_ints_equal(ods_type_shape(initial),
                        ods_type_shape(without_dims(source, ODS_INTS(dim)))))
        return ods_op_error(op.base,
                            "needs an initial value shaped like '%s' without dimension %" PRId64
                            ", but has '%s'",
                            ods_type_text(source), dim, ods_type_text(initial));
    return ods_check_combining_kind(op.base, ods_vector_scan_get_kind(op),
                                    ods_type_element(source));
}

/* outerproduct */

static const OdsType *product_type(const OdsType *lhs, const OdsType *rhs)
{
    OdsDims dims = {0};
    ods_dims_add_from(&dims, lhs, 0);
    if (ods_is_vector(rhs))
        ods_dims_add_from(&dims, rhs, 0);
    return ods_dims_finish(&dims, ods_type_element(lhs));
}

static bool are_factors(const OdsType *lhs, const OdsType *rhs)
{
    return ods_is_vector(lhs) && ods_type_rank(lhs) == 1 &&
           (!ods_is_vector(rhs) || ods_type_rank(rhs) == 1);
}

#define FACTORS_WANTED "needs a 1-D vector, and then another or a scalar, but has '%s' and '%s'"

bool ods_vector_outerproduct_verify(OdsVectorOuterProductOp op)
{
    const OdsType *lhs = ods_value_type(ods_vector_outerproduct_get_lhs(op));
    const OdsType *rhs = ods_value_type(ods_vector_outerproduct_get_rhs(op));
    const OdsType *result = ods_value_type(ods_vector_outerproduct_get_result(op));
    if (!are_factors(lhs, rhs))
        return ods_op_error(op.base, FACTORS_WANTED, ods_type_text(lhs), ods_type_text(rhs));
    if (ods_vector_is_scalable(lhs) && ods_is_vector(rhs) && !ods_vector_is_scalable(rhs))
        return ods_op_error(op.base, "has a scalable lhs, so its rhs must be scalable too");
    const OdsType *product = product_type(lhs, rhs);
    return (ods_ints_equal(ods_type_shape(result), ods_type_shape(product)) ||
            ods_check_result_type(op.base, product)) &&
           ods_check_combining_kind(op.base, ods_vector_outerproduct_get_kind(op),
                                    ods_type_element(result));
}

const OdsType *ods_vector_outerproduct_impl_get_expected_mask_type(OdsVectorOuterProductOp op)
{
    return ods_mask_type_for(ods_value_type(ods_vector_outerproduct_get_result(op)));
}

bool ods_vector_outerproduct_parse(OdsParser *p, OdsParsedOp *op)
{
    enum { LHS = ODS_VECTOR_OUTERPRODUCT_OPERAND_LHS, RHS, ACC };
    if (!ods_parse_operand(p, &op->operands[LHS]) || !ods_expect(p, ",") ||
        !ods_parse_operand(p, &op->operands[RHS]) ||
        (ods_accept(p, ",") && !ods_parse_operand(p, &op->operands[ACC])) ||
        !ods_parse_attr_dict(p, op) || !ods_expect(p, ":"))
        return false;
    OdsPlace place = ods_parser_place(p);
    if (!ods_parse_one_type(p, &op->operand_types[LHS]) || !ods_expect(p, ",") ||
        !ods_parse_one_type(p, &op->operand_types[RHS]))
        return false;
    const OdsType *lhs = op->operand_types[LHS].data[0], *rhs = op->operand_types[RHS].data[0];
    if (!are_factors(lhs, rhs))
        return ods_parser_error(p, place, "an outer product " FACTORS_WANTED, ods_type_text(lhs),
                                ods_type_text(rhs));
    const OdsType *product = product_type(lhs, rhs);
    return ods_imply_operand_type(p, op, ACC, product) && ods_imply_result_type(p, op, 0, product);
}

void ods_vector_outerproduct_print(OdsPrinter *p, OdsVectorOuterProductOp op)
{
    OdsValues operands = ods_op_operands(op.base);
    ods_print(p, " ");
    ods_print_values(p, operands);
    if (ods_vector_outerproduct_get_acc(op))
        ods_print_attr_dict(p, op.base, 0, (OdsInts){0});
    ods_print(p, " : ");
    ods_print_types_of(p, (OdsValues){operands.data, 2});
}
