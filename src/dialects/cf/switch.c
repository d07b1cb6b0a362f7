/* The syntax and the verifier of cf.switch. */
#include "ods/dialects/cf-dialect.h"
#include "ods/elements.h"
#include "ods/text.h"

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

static bool parse_target(OdsParser *p, OdsParsedOp *op, size_t group)
{
    return ods_expect(p, ":") &&
           ods_parse_successor_with_operands(p, &op->successors, &op->operands[group],
                                             &op->operand_types[group]);
}

static bool parse_cases(OdsParser *p, OdsParsedOp *op, const OdsType *type)
{
    OdsAttrs values = {0};
    OdsInt32s sizes = {0};
    while (ods_accept(p, ",")) {
        const OdsAttr *value = NULL;
        size_t before = op->operands[ODS_CF_SWITCH_OPERAND_CASE_OPERANDS].count;
        if (!parse_case_value(p, type, &value) ||
            !parse_target(p, op, ODS_CF_SWITCH_OPERAND_CASE_OPERANDS))
            return false;
        ODS_APPEND(p, &values, value);
        ODS_APPEND(p, &sizes,
                   (int32_t)(op->operands[ODS_CF_SWITCH_OPERAND_CASE_OPERANDS].count - before));
    }
    op->attrs[ODS_CF_SWITCH_ATTR_CASE_OPERAND_SEGMENTS] =
        ods_i32_array_attr(ods_parser_context(p), sizes);
    if (values.count)
        op->attrs[ODS_CF_SWITCH_ATTR_CASE_VALUES] = ods_dense_attr_of(
            ods_vector_type(ODS_INTS((int64_t)values.count), type, (OdsBools){0}), values);
    return true;
}

bool ods_cf_switch_parse(OdsParser *p, OdsParsedOp *op)
{
    if (!ods_parse_operand(p, &op->operands[ODS_CF_SWITCH_OPERAND_FLAG]) || !ods_expect(p, ":"))
        return false;
    OdsPlace place = ods_parser_place(p);
    if (!ods_parse_one_type(p, &op->operand_types[ODS_CF_SWITCH_OPERAND_FLAG]))
        return false;
    const OdsType *type = op->operand_types[ODS_CF_SWITCH_OPERAND_FLAG].data[0];
    if (!ods_type_is(type, ODS_TYPE_INTEGER))
        return ods_parser_error(p, place, "expected an integer type for the flag, found '%s'",
                                ods_type_text(type));
    return ods_expect(p, ",") && ods_expect(p, "[") && ods_expect(p, "default") &&
           parse_target(p, op, ODS_CF_SWITCH_OPERAND_DEFAULT_OPERANDS) &&
           parse_cases(p, op, type) && ods_expect(p, "]") && ods_parse_attr_dict(p, op);
}

static void print_case_value(OdsPrinter *p, const OdsAttr *value)
{
    if (ods_type_width(ods_attr_type(value)) > 64)
        ods_print_attr_without_type(p, value);
    else
        ods_print_uint(p, ods_unsigned_value(value));
}

void ods_cf_switch_print(OdsPrinter *p, OdsCfSwitchOp op)
{
    const OdsValue *flag = ods_cf_switch_get_flag(op);
    ods_print(p, " ");
    ods_print_value(p, flag);
    ods_print(p, " : ");
    ods_print_type(p, ods_value_type(flag));
    ods_print(p, ", [");
    ods_print_newline(p);
    ods_print(p, "  default: ");
    ods_print_successor_with_operands(p, ods_cf_switch_get_default_destination(op),
                                      ods_cf_switch_get_default_operands(op));

    OdsBlocks cases = ods_cf_switch_get_case_destinations(op);
    OdsInt32s sizes = ods_i32_array_values(ods_cf_switch_get_case_operand_segments_attr(op));
    OdsValues passed = {ods_cf_switch_get_case_operands(op).data, 0};
    for (size_t i = 0; i < cases.count; i++) {
        passed = (OdsValues){passed.data + passed.count, (size_t)sizes.data[i]};
        ods_print(p, ",");
        ods_print_newline(p);
        ods_print(p, "  ");
        print_case_value(p, ods_dense_element(ods_cf_switch_get_case_values(op), i));
        ods_print(p, ": ");
        ods_print_successor_with_operands(p, cases.data[i], passed);
    }
    if (cases.count)
        ods_print_newline(p);
    ods_print(p, "]");
    ods_print_attr_dict(p, op.base, 0,
                        ODS_INTS(ODS_CF_SWITCH_ATTR_CASE_VALUES,
                                 ODS_CF_SWITCH_ATTR_CASE_OPERAND_SEGMENTS,
                                 ODS_CF_SWITCH_ATTR_OPERAND_SEGMENT_SIZES));
}

bool ods_cf_switch_verify(OdsCfSwitchOp op)
{
    size_t count = ods_cf_switch_get_case_destinations(op).count;
    size_t num_lists = ods_dense_array_size(ods_cf_switch_get_case_operand_segments_attr(op));
    const OdsType *values = ods_attr_type(ods_cf_switch_get_case_values(op));
    const OdsType *flag = ods_value_type(ods_cf_switch_get_flag(op));
    if (values && ods_type_element(values) != flag)
        return ods_op_error(op.base, "has a flag of type '%s', but case values of type '%s'",
                            ods_type_text(flag), ods_type_text(ods_type_element(values)));
    size_t num_values = values ? (size_t)ods_type_num_elements(values) : 0;
    if (num_values != count)
        return ods_op_error(op.base, "needs a value for each of its %zu cases, but has %zu", count,
                            num_values);
    if (num_lists < count)
        return ods_op_error(op.base,
                            "needs a list of operands for each of its %zu cases, but has %zu",
                            count, num_lists);
    return true;
}
