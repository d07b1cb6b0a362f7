#include "yard-dialect.h"

/* The total, written as how many units it lies above the base. */
bool yard_parse_excess(OdsParser *p, const OdsAttr *base, const OdsAttr **total, int64_t unit)
{
    int64_t excess;
    if (!ods_expect(p, "+") || !ods_parse_int_in(p, -100, 100, &excess))
        return false;
    *total = ods_i64_attr(ods_parser_context(p), ods_integer_value(base) + excess * unit);
    return true;
}

void yard_print_excess(OdsPrinter *p, OdsOp *op, const OdsAttr *base, const OdsAttr *total,
                       int64_t argument)
{
    (void)op;
    ods_print(p, "+");
    ods_print_int(p, (ods_integer_value(total) - ods_integer_value(base)) / argument);
}

bool yard_parse_typed(OdsParser *p, OdsValueNames *value, OdsTypes *type)
{
    return !ods_at_operand(p) ||
           (ods_parse_operand(p, value) && ods_expect(p, "as") && ods_parse_one_type(p, type));
}

void yard_print_typed(OdsPrinter *p, OdsOp *op, OdsValue *extra, const OdsType *type)
{
    (void)op;
    ods_print_value(p, extra);
    ods_print(p, " as ");
    ods_print_type(p, type);
}
