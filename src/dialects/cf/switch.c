/* The syntax and the verifier of cf.switch. */
#include "dialects/common/switches.h"
#include "ods/dialects/cf-dialect.h"

bool ods_cf_switch_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsType *type;
    OdsSwitchCases cases = {0};
    if (!ods_parse_switch_flag(p, op, &type) || !ods_expect(p, ",") || !ods_expect(p, "[") ||
        !ods_expect(p, "default") || !ods_expect(p, ":") || !ods_parse_switch_default(p, op))
        return false;
    while (ods_accept(p, ","))
        if (!ods_parse_switch_case(p, op, type, &cases))
            return false;
    ods_store_switch_cases(type, cases, &op->attrs[ODS_CF_SWITCH_ATTR_CASE_VALUES],
                           &op->attrs[ODS_CF_SWITCH_ATTR_CASE_OPERAND_SEGMENTS]);
    return ods_expect(p, "]") && ods_parse_attr_dict(p, op);
}

void ods_cf_switch_print(OdsPrinter *p, OdsCfSwitchOp op)
{
    ods_print_switch_flag(p, op.base);
    ods_print(p, ", [");
    ods_print_newline(p);
    ods_print(p, "  default: ");
    ods_print_successor_with_operands(p, ods_cf_switch_get_default_destination(op),
                                      ods_cf_switch_get_default_operands(op));
    if (ods_cf_switch_get_case_destinations(op).count) {
        ods_print(p, ",");
        ods_print_switch_cases(p, op.base, false);
        ods_print_newline(p);
    }
    ods_print(p, "]");
    ods_print_attr_dict(p, op.base, 0,
                        ODS_INTS(ODS_CF_SWITCH_ATTR_CASE_VALUES,
                                 ODS_CF_SWITCH_ATTR_CASE_OPERAND_SEGMENTS,
                                 ODS_CF_SWITCH_ATTR_OPERAND_SEGMENT_SIZES));
}

bool ods_cf_switch_verify(OdsCfSwitchOp op)
{
    return ods_verify_switch_cases(op.base);
}
