#include "dialects/common/switches.h"

#include "ods/ods.h"

enum { FLAG, DEFAULT_OPERANDS, CASE_OPERANDS };

bool ods_parse_switch_flag(OdsParser *p, OdsParsedOp *op, const OdsType **type)
{
    if (!ods_parse_operand(p, &op->operands[FLAG]) || !ods_expect(p, ":"))
        return false;
    OdsPlace place = ods_parser_place(p);
    if (!ods_parse_one_type(p, &op->operand_types[FLAG]))
        return false;
    *type = op->operand_types[FLAG].data[0];
    return ods_type_is(*type, ODS_TYPE_INTEGER) ||
           ods_parser_error(p, place, "expected an integer type for the flag, found '%s'",
                            ods_type_text(*type));
}

static bool parse_target(OdsParser *p, OdsParsedOp *op, size_t group)
{
    return ods_parse_successor_with_operands(p, &op->successors, &op->operands[group],
                                             &op->operand_types[group]);
}

bool ods_parse_switch_default(OdsParser *p, OdsParsedOp *op)
{
    return parse_target(p, op, DEFAULT_OPERANDS);
}

/* A value may be written as signed or as unsigned, and is cut to the flag's width. */
static bool parse_case_value(OdsParser *p, const OdsType *type, const OdsAttr **value)
{
    if (!ods_at_number(p))
        return ods_expected(p, "the integer of a case");
    if (ods_type_width(type) > 64)
        return ods_parse_attr(p, type, value);
    int64_t negative = 0;
    uint64_t positive = 0;
    if (!(ods_at(p, "-") ? ods_parse_int(p, &negative) : ods_parse_uint(p, UINT64_MAX, &positive)))
        return false;
    *value = ods_integer_attr(type, negative ? negative : (int64_t)positive);
    return true;
}

bool ods_parse_switch_case(OdsParser *p, OdsParsedOp *op, const OdsType *type,
                           OdsSwitchCases *cases)
{
    const OdsAttr *value = NULL;
    size_t before = op->operands[CASE_OPERANDS].count;
    if (!parse_case_value(p, type, &value) || !ods_expect(p, ":") ||
        !parse_target(p, op, CASE_OPERANDS))
        return false;
    ODS_APPEND(p, &cases->values, value);
    ODS_APPEND(p, &cases->sizes, (int32_t)(op->operands[CASE_OPERANDS].count - before));
    return true;
}

void ods_store_switch_cases(const OdsType *type, OdsSwitchCases cases, const OdsAttr **values,
                            const OdsAttr **sizes)
{
    *sizes = ods_i32_array_attr(ods_type_context(type), cases.sizes);
    if (cases.values.count)
        *values = ods_dense_attr_of(
            ods_fixed_vector_type(ODS_INTS((int64_t)cases.values.count), type), cases.values);
}

void ods_print_switch_flag(OdsPrinter *p, const OdsOp *op)
{
    ods_print(p, " ");
    ods_print_value(p, ods_op_operand(op, FLAG));
    ods_print(p, " : ");
    ods_print_type(p, ods_op_operand_type(op, FLAG));
}

static void print_case_value(OdsPrinter *p, const OdsAttr *value, bool as_signed)
{
    if (ods_type_width(ods_attr_type(value)) > 64)
        ods_print_attr_without_type(p, value);
    else if (as_signed)
        ods_print_int(p, ods_integer_value(value));
    else
        ods_print_uint(p, ods_unsigned_value(value));
}

void ods_print_switch_cases(OdsPrinter *p, const OdsOp *op, bool as_signed)
{
    OdsBlocks cases = ods_op_successors_from(op, 1);
    const OdsAttr *values = ods_op_attr(op, "case_values");
    OdsInt32s sizes = ods_i32_array_values(ods_op_attr(op, "case_operand_segments"));
    OdsValues passed = {ods_op_operand_group(op, CASE_OPERANDS).data, 0};
    for (size_t i = 0; i < cases.count; i++) {
        passed = (OdsValues){passed.data + passed.count, (size_t)sizes.data[i]};
        ods_print(p, i ? "," : "");
        ods_print_newline(p);
        ods_print(p, "  ");
        print_case_value(p, ods_dense_element(values, i), as_signed);
        ods_print(p, ": ");
        ods_print_successor_with_operands(p, cases.data[i], passed);
    }
}

bool ods_verify_switch_cases(const OdsOp *op)
{
    size_t count = ods_op_successors_from(op, 1).count;
    size_t num_lists = ods_dense_array_size(ods_op_attr(op, "case_operand_segments"));
    const OdsType *values = ods_attr_type(ods_op_attr(op, "case_values"));
    const OdsType *flag = ods_op_operand_type(op, FLAG);
    if (values && ods_type_element(values) != flag)
        return ods_op_error(op, "has a flag of type '%s', but case values of type '%s'",
                            ods_type_text(flag), ods_type_text(ods_type_element(values)));
    size_t num_values = values ? (size_t)ods_type_num_elements(values) : 0;
    if (num_values != count)
        return ods_op_error(op, "needs a value for each of its %zu cases, but has %zu", count,
                            num_values);
    if (num_lists < count)
        return ods_op_error(op, "needs a list of operands for each of its %zu cases, but has %zu",
                            count, num_lists);
    return true;
}
