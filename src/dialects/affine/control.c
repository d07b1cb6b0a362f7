/* The syntax and checks of affine.for, affine.if and affine.yield. */
#include "dialects/affine/maps.h"

OdsAppliedMap ods_lower_bound(OdsOp *loop)
{
    OdsAffineForOp serial = ods_affine_for_cast(loop);
    if (serial.base)
        return (OdsAppliedMap){ods_affine_for_get_lower_bound_map(serial),
                               ods_affine_for_get_lower_bound_operands(serial)};
    const OdsAttr *map = ods_affine_parallel_get_lower_bounds_map(ods_affine_parallel_cast(loop));
    return (OdsAppliedMap){map, ods_take_values(ods_op_operands(loop), ods_map_num_inputs(map))};
}

OdsAppliedMap ods_upper_bound(OdsOp *loop)
{
    OdsAffineForOp serial = ods_affine_for_cast(loop);
    if (serial.base)
        return (OdsAppliedMap){ods_affine_for_get_upper_bound_map(serial),
                               ods_affine_for_get_upper_bound_operands(serial)};
    return (OdsAppliedMap){
        ods_affine_parallel_get_upper_bounds_map(ods_affine_parallel_cast(loop)),
        ods_drop_values(ods_op_operands(loop), ods_lower_bound(loop).operands.count)};
}

static const OdsAttr *lone_symbol_map(OdsContext *ctx)
{
    const OdsAffineExpr *symbol = ods_affine_symbol(ctx, 0);
    return ods_affine_map(ctx, 0, 1, (OdsAffineExprs){&symbol, 1});
}

bool ods_parse_bound(OdsParser *p, const char *keyword, const OdsAttr **map,
                     OdsValueNames *operands)
{
    OdsContext *ctx = ods_parser_context(p);
    bool has_keyword = ods_accept(p, keyword);
    OdsPlace place = ods_parser_place(p);
    if (ods_at_number(p)) {
        int64_t value = 0;
        if (!ods_parse_int(p, &value))
            return false;
        *map = ods_constant_map(ctx, value);
    } else if (ods_at_operand(p)) {
        if (!ods_parse_operand(p, operands))
            return false;
        *map = lone_symbol_map(ctx);
    } else if (!ods_parse_applied_map(p, ODS_ATTR_AFFINE_MAP, map, operands)) {
        return false;
    }
    return has_keyword || ods_map_results(*map).count <= 1 ||
           ods_parser_error(p, place, "a bound with several results needs '%s' before it", keyword);
}

/* The lower bound has the first group and slot, and the upper bound the second. */
static bool parse_bound(OdsParser *p, OdsParsedOp *op, size_t which, const char *keyword)
{
    return ods_parse_bound(p, keyword, &op->attrs[which], &op->operands[which]) &&
           ods_imply_indices(p, op, which);
}

void ods_print_bound(OdsPrinter *p, const char *keyword, OdsAppliedMap bound)
{
    OdsAffineExprs results = ods_map_results(bound.map);
    OdsAffineKind kind = results.count == 1 ? ods_affine_kind(results.data[0]) : ODS_AFFINE_NULL;
    if (kind == ODS_AFFINE_CONSTANT && !bound.operands.count) {
        ods_print_int(p, ods_affine_value(results.data[0]));
    } else if (kind == ODS_AFFINE_SYMBOL && bound.operands.count == 1) {
        ods_print_value(p, bound.operands.data[0]);
    } else {
        ods_print(p, results.count == 1 ? "" : keyword);
        ods_print_applied_map(p, bound);
    }
}

bool ods_affine_for_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsArgument index;
    int64_t step = 1;
    if (!ods_parse_argument(p, 0, &index) || !ods_expect(p, "=") ||
        !parse_bound(p, op, ODS_AFFINE_FOR_ATTR_LOWER_BOUND_MAP, "max") || !ods_expect(p, "to") ||
        !parse_bound(p, op, ODS_AFFINE_FOR_ATTR_UPPER_BOUND_MAP, "min") ||
        (ods_accept(p, "step") && !ods_parse_int_in(p, 0, INT64_MAX, &step)))
        return false;
    op->attrs[ODS_AFFINE_FOR_ATTR_STEP] = ods_index_attr(ods_parser_context(p), step);

    OdsArguments arguments = {0};
    index.type = ods_index_type(ods_parser_context(p));
    ODS_APPEND(p, &arguments, index);
    return ods_parse_carried(p, op, "iter_args", ODS_AFFINE_FOR_OPERAND_INITS, &arguments) &&
           ods_parse_region(p, arguments, &op->regions) && ods_parse_attr_dict(p, op);
}

void ods_affine_for_print(OdsPrinter *p, OdsAffineForOp op)
{
    ods_print(p, " ");
    ods_print_value(p, ods_affine_for_index(op));
    ods_print(p, " = ");
    ods_print_bound(p, "max ", ods_lower_bound(op.base));
    ods_print(p, " to ");
    ods_print_bound(p, "min ", ods_upper_bound(op.base));
    if (ods_affine_for_get_step(op) != 1) {
        ods_print(p, " step ");
        ods_print_int(p, ods_affine_for_get_step(op));
    }
    ods_print_carried(p, op.base, "iter_args", ods_affine_for_get_inits(op));
    ods_print_body(p, op.base, 0);
    ods_print_attr_dict(p, op.base, 0,
                        ODS_INTS(ODS_AFFINE_FOR_ATTR_LOWER_BOUND_MAP,
                                 ODS_AFFINE_FOR_ATTR_UPPER_BOUND_MAP, ODS_AFFINE_FOR_ATTR_STEP,
                                 ODS_AFFINE_FOR_ATTR_OPERAND_SEGMENT_SIZES));
}

static bool verify_bound(OdsOp *op, const char *role, OdsAppliedMap bound)
{
    if (!ods_map_results(bound.map).count)
        return ods_op_error(op, "needs at least one result in the map of its %s", role);
    return ods_verify_map_operands(op, role, bound);
}

bool ods_affine_for_verify(OdsAffineForOp op)
{
    return ods_verify_loop_signature(op.base, 1, ods_index_type(ods_op_context(op.base)),
                                     ods_affine_for_get_inits(op)) &&
           verify_bound(op.base, "lower bound", ods_lower_bound(op.base)) &&
           verify_bound(op.base, "upper bound", ods_upper_bound(op.base));
}

/* Any longer step might leap over the bound, wrap, and never end. */
bool ods_affine_for_impl_is_speculatable(OdsAffineForOp op)
{
    return ods_affine_for_get_step(op) == 1;
}

bool ods_affine_if_parse(OdsParser *p, OdsParsedOp *op)
{
    return ods_parse_applied_map(p, ODS_ATTR_INTEGER_SET, &op->attrs[ODS_AFFINE_IF_ATTR_CONDITION],
                                 &op->operands[ODS_AFFINE_IF_OPERAND_OPERANDS]) &&
           ods_imply_indices(p, op, ODS_AFFINE_IF_OPERAND_OPERANDS) && ods_parse_branches(p, op) &&
           ods_parse_attr_dict(p, op);
}

void ods_affine_if_print(OdsPrinter *p, OdsAffineIfOp op)
{
    ods_print(p, " ");
    ods_print_applied_map(p, ods_own_map(op.base));
    ods_print_arrow_types(p, ods_op_results(op.base));
    ods_print_branches(p, op.base);
    ods_print_attr_dict(p, op.base, 0, ODS_INTS(ODS_AFFINE_IF_ATTR_CONDITION));
}

bool ods_affine_if_verify(OdsAffineIfOp op)
{
    return ods_verify_has_else(op.base) &&
           ods_verify_map_operands(op.base, "condition", ods_own_map(op.base));
}

bool ods_affine_yield_verify(OdsAffineYieldOp op)
{
    return ods_verify_yield(op.base);
}
