#include "knit-dialect.h"

#include "knit-patterns.inc"

void knit_add_canonicalizations(OdsPatternSet *patterns)
{
    add_knit_patterns(patterns);
}

bool knit_is_argument(OdsValue *value)
{
    return !ods_value_defining_op(value);
}

bool knit_match_marked(OdsOp *op, OdsValue **value, const OdsAttr **value2)
{
    *value = ods_op_operand(op, 0);
    *value2 = ods_op_attr(op, "mark");
    return *value && *value2;
}

OdsValues knit_split_up(OdsBuilder *b, OdsValue *value, OdsValue *value2)
{
    return ods_op_results(
        knit_split_build(b, ods_value_type(value), ods_value_type(value2), value).base);
}

void knit_flag(OdsValue *value)
{
    OdsOp *op = ods_value_defining_op(value);
    ods_op_set_attr(op, "flagged", ods_unit_attr(ods_op_context(op)));
}

OdsValue *unmapped_native(OdsBuilder *b, const OdsAttr *attr, OdsValue *value)
{
    b->loc = attr;
    return knit_purl_build(b, value);
}
