/* The syntax, checks and control flow of scf's sequential ops. */
#include "dialects/common/structured.h"
#include "ods/dialects/scf-dialect.h"
#include "support/map.h"

/* scf.for */

static bool parse_for_bounds(OdsParser *p, OdsParsedOp *op)
{
    return ods_expect(p, "=") &&
           ods_parse_operand(p, &op->operands[ODS_SCF_FOR_OPERAND_LOWER_BOUND]) &&
           ods_expect(p, "to") &&
           ods_parse_operand(p, &op->operands[ODS_SCF_FOR_OPERAND_UPPER_BOUND]) &&
           ods_expect(p, "step") && ods_parse_operand(p, &op->operands[ODS_SCF_FOR_OPERAND_STEP]);
}

bool ods_scf_for_parse(OdsParser *p, OdsParsedOp *op)
{
    if (ods_accept(p, "unsigned"))
        ods_imply_unit(p, &op->attrs[ODS_SCF_FOR_ATTR_UNSIGNED_CMP]);
    OdsArgument index;
    OdsArguments carried = {0}, arguments = {0};
    if (!ods_parse_argument(p, 0, &index) || !parse_for_bounds(p, op) ||
        !ods_parse_carried(p, op, "iter_args", ODS_SCF_FOR_OPERAND_INIT_ARGS, &carried))
        return false;

    index.type = ods_index_type(ods_parser_context(p));
    if (ods_accept(p, ":") && !ods_parse_type(p, &index.type))
        return false;
    for (size_t group = 0; group <= ODS_SCF_FOR_OPERAND_STEP; group++)
        ods_imply_operand_type(p, op, group, index.type);
    ODS_APPEND(p, &arguments, index);
    ODS_EACH(argument, carried)
        ODS_APPEND(p, &arguments, *argument);
    return ods_parse_region(p, arguments, &op->regions) && ods_parse_attr_dict(p, op);
}

void ods_scf_for_print(OdsPrinter *p, OdsScfForOp op)
{
    const OdsValue *index = ods_block_argument(ods_body_of(op.base), 0);
    ods_print(p, ods_scf_for_get_unsigned_cmp(op) ? " unsigned " : " ");
    ods_print_value(p, index);
    ods_print(p, " = ");
    ods_print_value(p, ods_scf_for_get_lower_bound(op));
    ods_print(p, " to ");
    ods_print_value(p, ods_scf_for_get_upper_bound(op));
    ods_print(p, " step ");
    ods_print_value(p, ods_scf_for_get_step(op));
    ods_print_carried(p, op.base, "iter_args", ods_scf_for_get_init_args(op));
    if (!ods_type_is(ods_value_type(index), ODS_TYPE_INDEX)) {
        ods_print(p, "  : ");
        ods_print_type(p, ods_value_type(index));
    }
    ods_print_body(p, op.base, 0);
    ods_print_attr_dict(p, op.base, 0, ODS_INTS(ODS_SCF_FOR_ATTR_UNSIGNED_CMP));
}

bool ods_scf_for_verify(OdsScfForOp op)
{
    return ods_verify_loop_signature(op.base, 1, ods_value_type(ods_scf_for_get_step(op)),
                                     ods_scf_for_get_init_args(op));
}

/* Any longer step might leap over the bound, wrap, and never end. */
bool ods_scf_for_impl_is_speculatable(OdsScfForOp op)
{
    const OdsAttr *step = ods_value_constant(ods_scf_for_get_step(op));
    return step && step == ods_integer_attr(ods_attr_type(step), 1);
}

/* scf.while */

bool ods_scf_while_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsArguments arguments = {0};
    OdsTypes *types = &op->operand_types[ODS_SCF_WHILE_OPERAND_INITS];
    if (ods_at(p, "(") &&
        !ods_parse_assignments(p, &arguments, &op->operands[ODS_SCF_WHILE_OPERAND_INITS]))
        return false;
    if (!ods_expect(p, ":"))
        return false;
    OdsPlace place = ods_parser_place(p);
    return ods_parse_functional_type(p, types, &op->result_types[0]) &&
           ods_type_arguments(p, place, &arguments, 0, *types) &&
           ods_parse_region(p, arguments, &op->regions) && ods_expect(p, "do") &&
           ods_parse_region(p, (OdsArguments){0}, &op->regions) &&
           ods_parse_attr_dict_with_keyword(p, op);
}

void ods_scf_while_print(OdsPrinter *p, OdsScfWhileOp op)
{
    OdsValues inits = ods_scf_while_get_inits(op);
    if (inits.count) {
        ods_print(p, " ");
        ods_print_assignments(p, ods_body_arguments(op.base), inits);
    }
    ods_print(p, " : ");
    ods_print_functional_type(p, inits, ods_op_results(op.base));
    ods_print(p, " ");
    ods_print_region(p, ods_scf_while_get_before(op), ODS_REGION_HIDE_ARGUMENTS);
    ods_print(p, " do ");
    ods_print_region(p, ods_scf_while_get_after(op), 0);
    ods_print_attr_dict(p, op.base, ODS_DICT_KEYWORD, (OdsInts){0});
}

static bool verify_ending(OdsOp *op, size_t region, const OdsOpInfo *wanted)
{
    OdsOp *last = ods_block_last_op(ods_region_entry(ods_op_region(op, region)));
    return ods_op_is(last, wanted) ||
           ods_op_error(op, "needs region #%zu to end with '%s', but it ends with '%s'", region,
                        wanted->name, ods_op_name(last).data);
}

bool ods_scf_while_verify(OdsScfWhileOp op)
{
    return verify_ending(op.base, 0, &ods_scf_condition_info) &&
           verify_ending(op.base, 1, &ods_scf_yield_info);
}

OdsRegions ods_scf_while_impl_get_successor_regions(OdsScfWhileOp op, OdsRegion *from)
{
    return (OdsRegions){ods_op_regions(op.base).data + (from == ods_scf_while_get_before(op)), 1};
}

bool ods_scf_while_impl_can_exit(OdsScfWhileOp op, OdsRegion *from)
{
    return from == ods_scf_while_get_before(op);
}

OdsValues ods_scf_while_impl_get_successor_inputs(OdsScfWhileOp op, OdsRegion *to)
{
    return to ? ods_block_arguments(ods_region_entry(to)) : ods_op_results(op.base);
}

OdsValues ods_scf_condition_impl_get_successor_operands(OdsScfConditionOp op, OdsRegion *to)
{
    (void)to;
    return ods_scf_condition_get_args(op);
}

/* scf.if */

bool ods_scf_if_parse(OdsParser *p, OdsParsedOp *op)
{
    return ods_parse_operand(p, &op->operands[ODS_SCF_IF_OPERAND_CONDITION]) &&
           ods_imply_operand_type(p, op, ODS_SCF_IF_OPERAND_CONDITION,
                                  ods_integer_type(ods_parser_context(p), 1)) &&
           ods_parse_branches(p, op) && ods_parse_attr_dict(p, op);
}

void ods_scf_if_print(OdsPrinter *p, OdsScfIfOp op)
{
    ods_print(p, " ");
    ods_print_value(p, ods_scf_if_get_condition(op));
    ods_print_arrow_tuple(p, ods_op_results(op.base));
    ods_print_branches(p, op.base);
    ods_print_attr_dict(p, op.base, 0, (OdsInts){0});
}

bool ods_scf_if_verify(OdsScfIfOp op)
{
    return ods_verify_has_else(op.base);
}

/* scf.index_switch */

bool ods_scf_index_switch_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsContext *ctx = ods_parser_context(p);
    if (!ods_parse_operand(p, &op->operands[ODS_SCF_INDEX_SWITCH_OPERAND_ARG]) ||
        !ods_imply_operand_type(p, op, ODS_SCF_INDEX_SWITCH_OPERAND_ARG, ods_index_type(ctx)) ||
        !ods_parse_attr_dict(p, op) ||
        (ods_accept(p, "->") && !ods_parse_types(p, &op->result_types[0])))
        return false;

    OdsInts cases = {0};
    OdsRegions case_regions = {0};
    while (ods_accept(p, "case")) {
        int64_t value = 0;
        if (!ods_parse_int(p, &value) || !ods_parse_region(p, (OdsArguments){0}, &case_regions))
            return false;
        ODS_APPEND(p, &cases, value);
    }
    op->attrs[ODS_SCF_INDEX_SWITCH_ATTR_CASES] = ods_i64_array_attr(ctx, cases);
    if (!ods_expect(p, "default") || !ods_parse_region(p, (OdsArguments){0}, &op->regions))
        return false;
    ODS_EACH(region, case_regions)
        ODS_APPEND(p, &op->regions, *region);
    return true;
}

void ods_scf_index_switch_print(OdsPrinter *p, OdsScfIndexSwitchOp op)
{
    ods_print(p, " ");
    ods_print_value(p, ods_scf_index_switch_get_arg(op));
    ods_print_attr_dict(p, op.base, 0, ODS_INTS(ODS_SCF_INDEX_SWITCH_ATTR_CASES));
    if (ods_op_results(op.base).count) {
        ods_print(p, " -> ");
        ods_print_types_of(p, ods_op_results(op.base));
    }
    ods_print(p, " ");
    OdsInts cases = ods_scf_index_switch_get_cases(op);
    for (size_t i = 0; i < cases.count; i++) {
        ods_print_newline(p);
        ods_print(p, "case ");
        ods_print_int(p, cases.data[i]);
        ods_print(p, " ");
        ods_print_region(p, ods_scf_index_switch_get_case_regions(op).data[i], 0);
    }
    ods_print_newline(p);
    ods_print(p, "default ");
    ods_print_region(p, ods_scf_index_switch_get_default_region(op), ODS_REGION_HIDE_IMPLICIT);
}

bool ods_scf_index_switch_verify(OdsScfIndexSwitchOp op)
{
    OdsInts cases = ods_scf_index_switch_get_cases(op);
    size_t num_regions = ods_scf_index_switch_get_case_regions(op).count;
    if (cases.count != num_regions)
        return ods_op_error(op.base, "needs a region for each of its %zu cases, but has %zu",
                            cases.count, num_regions);
    OdsMap seen = {0};
    size_t i = 0;
    for (; i < cases.count && seen.count == i; i++)
        ods_map_put(&seen, ods_index_attr(ods_op_context(op.base), cases.data[i]), NULL);
    bool are_distinct = seen.count == i;
    ods_map_free(&seen);
    return are_distinct ||
           ods_op_error(op.base, "has the case %lld twice", (long long)cases.data[i - 1]);
}

/* scf.execute_region */

bool ods_scf_execute_region_parse(OdsParser *p, OdsParsedOp *op)
{
    if (!ods_parse_arrow_types(p, op))
        return false;
    if (ods_accept(p, "no_inline"))
        ods_imply_unit(p, &op->attrs[ODS_SCF_EXECUTE_REGION_ATTR_NO_INLINE]);
    return ods_parse_region(p, (OdsArguments){0}, &op->regions) && ods_parse_attr_dict(p, op);
}

void ods_scf_execute_region_print(OdsPrinter *p, OdsScfExecuteRegionOp op)
{
    ods_print_arrow_types(p, ods_op_results(op.base));
    ods_print(p, ods_scf_execute_region_get_no_inline(op) ? " no_inline " : " ");
    ods_print_region(p, ods_scf_execute_region_get_region(op), ODS_REGION_HIDE_ARGUMENTS);
    ods_print_attr_dict(p, op.base, 0, ODS_INTS(ODS_SCF_EXECUTE_REGION_ATTR_NO_INLINE));
}
