#include <inttypes.h>

#include "dialects/common/structured.h"
#include "ods/dialects/shape-dialect.h"

bool ods_shape_const_shape_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsInts sizes;
    if (!ods_parse_attr_dict(p, op) || !ods_parse_ints(p, &sizes) || !ods_expect(p, ":"))
        return false;
    const OdsType *index = ods_index_type(ods_parser_context(p));
    const OdsType *type = ods_tensor_type(ODS_INTS((int64_t)sizes.count), index, NULL);
    op->attrs[ODS_SHAPE_CONST_SHAPE_ATTR_SHAPE] = ods_dense_ints_attr(type, sizes);
    return ods_parse_one_type(p, &op->result_types[0]);
}

void ods_shape_const_shape_print(OdsPrinter *p, OdsShapeConstShapeOp op)
{
    const OdsAttr *sizes = ods_shape_const_shape_get_shape_attr(op);
    ods_print(p, " ");
    ods_print_attr_dict(p, op.base, 0, ODS_INTS(ODS_SHAPE_CONST_SHAPE_ATTR_SHAPE));
    ods_print(p, "[");
    for (int64_t i = 0; i < ods_type_num_elements(ods_attr_type(sizes)); i++) {
        ods_print(p, i ? ", " : "");
        ods_print_int(p, ods_dense_int(sizes, (size_t)i));
    }
    ods_print(p, "] : ");
    ods_print_types_of(p, ods_op_results(op.base));
}

void ods_shape_const_size_name_results(OdsShapeConstSizeOp op, OdsNamer *namer)
{
    char name[sizeof "c-9223372036854775808"];
    snprintf(name, sizeof name, "c%" PRId64,
             ods_integer_value(ods_shape_const_size_get_value_attr(op)));
    ods_name_value(namer, ods_shape_const_size_get_result(op), name);
}

static bool parse_results_and_body(OdsParser *p, OdsParsedOp *op)
{
    return ods_parse_arrow_types(p, op) && ods_parse_region(p, (OdsArguments){0}, &op->regions) &&
           ods_parse_attr_dict(p, op);
}

static void print_body(OdsPrinter *p, OdsOp *op, unsigned flags)
{
    ods_print(p, " ");
    ods_print_region(p, ods_op_region(op, 0), flags);
    ods_print_attr_dict(p, op, 0, (OdsInts){0});
}

bool ods_shape_assuming_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsType *witness = ods_shape_witness_type_get(ods_parser_context(p));
    return ods_parse_operand(p, &op->operands[0]) && ods_imply_operand_type(p, op, 0, witness) &&
           parse_results_and_body(p, op);
}

void ods_shape_assuming_print(OdsPrinter *p, OdsShapeAssumingOp op)
{
    ods_print(p, " ");
    ods_print_value(p, ods_shape_assuming_get_witness(op));
    ods_print_arrow_tuple(p, ods_op_results(op.base));
    print_body(p, op.base, ODS_REGION_HIDE_IMPLICIT);
}

bool ods_shape_reduce_parse(OdsParser *p, OdsParsedOp *op)
{
    if (!ods_expect(p, "(") || !ods_parse_operand(p, &op->operands[0]) ||
        (ods_accept(p, ",") && !ods_parse_operands(p, &op->operands[1])) || !ods_expect(p, ")") ||
        !ods_expect(p, ":") || !ods_parse_one_type(p, &op->operand_types[0]) ||
        !parse_results_and_body(p, op))
        return false;
    return ods_imply_types(&op->operand_types[1], op->result_types[0]);
}

void ods_shape_reduce_print(OdsPrinter *p, OdsShapeReduceOp op)
{
    ods_print(p, "(");
    ods_print_value(p, ods_shape_reduce_get_shape(op));
    ods_print(p, ", ");
    ods_print_values(p, ods_shape_reduce_get_init_vals(op));
    ods_print(p, ") : ");
    ods_print_type(p, ods_value_type(ods_shape_reduce_get_shape(op)));
    ods_print_arrow_types(p, ods_op_results(op.base));
    print_body(p, op.base, 0);
}
