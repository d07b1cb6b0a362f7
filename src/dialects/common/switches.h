/* What cf.switch and llvm.switch share. Their operands are the flag, then a group for the default
 * and one for the cases; their attributes include case_values and case_operand_segments. */
#ifndef ODS_DIALECTS_COMMON_SWITCHES_H
#define ODS_DIALECTS_COMMON_SWITCHES_H

#include "ods/syntax.h"

typedef struct {
    OdsAttrs values;
    OdsInt32s sizes;
} OdsSwitchCases;

bool ods_parse_switch_flag(OdsParser *p, OdsParsedOp *op, const OdsType **type); /* %flag : i8 */
bool ods_parse_switch_default(OdsParser *p, OdsParsedOp *op); /* ^block(%a : f32) */
/* 7: ^block(%a : f32) */
bool ods_parse_switch_case(OdsParser *p, OdsParsedOp *op, const OdsType *type,
                           OdsSwitchCases *cases);
void ods_store_switch_cases(const OdsType *type, OdsSwitchCases cases, const OdsAttr **values,
                            const OdsAttr **sizes);

void ods_print_switch_flag(OdsPrinter *p, const OdsOp *op);
/* Each on a new line, with commas between. */
void ods_print_switch_cases(OdsPrinter *p, const OdsOp *op, bool as_signed);

bool ods_verify_switch_cases(const OdsOp *op);

#endif
