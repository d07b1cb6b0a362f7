#include "yard-dialect.h"

bool yard_verify_op_attr(OdsOp *op, OdsNamedAttr attr)
{
    return ods_attr_is(attr.value, ODS_ATTR_UNIT) || ods_op_error(op, "has a mark with a value");
}

bool yard_widen_infer_types(YardWidenOpAdaptor inputs, const OdsLoc *loc, OdsTypes *results)
{
    unsigned width = ods_type_width(ods_value_type(yard_widen_adaptor_get_narrow(inputs))) *
                     yard_widen_adaptor_get_factor(inputs);
    if (!width)
        return ods_error(loc, "nothing would be left");
    *results = ods_repeat_type(ods_integer_type(inputs.base.ctx, width), 1);
    return true;
}

bool yard_shed_verify_regions(YardShedOp op)
{
    return !ods_block_argument(ods_region_entry(yard_shed_get_inside(op)), 0) ||
           ods_op_error(op.base, "takes nothing in");
}

bool yard_visit_verify_symbol_uses(YardVisitOp op, OdsSymbols *symbols)
{
    return ods_lookup_symbol(symbols, op.base, yard_visit_get_shed_attr(op)) ||
           ods_op_error(op.base, "finds no shed");
}

bool yard_verify_sealed(OdsOp *op)
{
    return ods_op_attr(op, "seal") || ods_op_error(op, "has no seal");
}

bool yard_inspect_verify(YardInspectOp op)
{
    return yard_inspect_get_a(op) != yard_inspect_get_b(op) ||
           ods_op_error(op.base, "compares a thing with itself");
}
