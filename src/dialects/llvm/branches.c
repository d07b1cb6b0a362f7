/* The syntax and the verifier of llvm.switch. */
#include "dialects/common/switches.h"
#include "dialects/llvm/llvm.h"

bool ods_llvm_switch_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsType *type;
    OdsSwitchCases cases = {0};
    if (!ods_parse_switch_flag(p, op, &type) || !ods_expect(p, ",") ||
        !ods_parse_switch_default(p, op) || !ods_expect(p, "["))
        return false;
    for (bool more = !ods_at(p, "]"); more; more = ods_accept(p, ","))
        if (!ods_parse_switch_case(p, op, type, &cases))
            return false;
    ods_store_switch_cases(type, cases, &op->attrs[ODS_LLVM_SWITCH_ATTR_CASE_VALUES],
                           &op->attrs[ODS_LLVM_SWITCH_ATTR_CASE_OPERAND_SEGMENTS]);
    return ods_expect(p, "]") && ods_parse_attr_dict(p, op);
}

void ods_llvm_switch_print(OdsPrinter *p, OdsLlvmSwitchOp op)
{
    ods_print_switch_flag(p, op.base);
    ods_print(p, ", ");
    ods_print_successor_with_operands(p, ods_llvm_switch_get_default_destination(op),
                                      ods_llvm_switch_get_default_operands(op));
    ods_print(p, " [");
    ods_print_switch_cases(p, op.base, true);
    ods_print_newline(p);
    ods_print(p, "]");
    ods_print_attr_dict(p, op.base, 0,
                        ODS_INTS(ODS_LLVM_SWITCH_ATTR_CASE_VALUES,
                                 ODS_LLVM_SWITCH_ATTR_CASE_OPERAND_SEGMENTS,
                                 ODS_LLVM_SWITCH_ATTR_OPERAND_SEGMENT_SIZES));
}

bool ods_llvm_switch_verify(OdsLlvmSwitchOp op)
{
    return ods_verify_switch_cases(op.base);
}
