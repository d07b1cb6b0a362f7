#include "dialects/common/structured.h"

#include "ods/ods.h"

bool ods_parse_arrow_types(OdsParser *p, OdsParsedOp *op)
{
    return !ods_accept(p, "->") || ods_parse_result_types(p, &op->result_types[0]);
}

void ods_print_arrow_types(OdsPrinter *p, OdsValues results)
{
    if (!results.count)
        return;
    ods_print(p, " -> ");
    ods_print_result_types(p, ods_types_of(results));
}

void ods_print_arrow_tuple(OdsPrinter *p, OdsValues results)
{
    if (!results.count)
        return;
    ods_print(p, " -> (");
    ods_print_types_of(p, results);
    ods_print(p, ")");
}

bool ods_parse_induction_vars(OdsParser *p, OdsArguments *arguments)
{
    if (!ods_expect(p, "("))
        return false;
    if (ods_accept(p, ")"))
        return true;
    do {
        OdsArgument index;
        if (!ods_parse_argument(p, 0, &index))
            return false;
        index.type = ods_index_type(ods_parser_context(p));
        ODS_APPEND(p, arguments, index);
    } while (ods_accept(p, ","));
    return ods_expect(p, ")");
}

void ods_print_value_tuple(OdsPrinter *p, OdsValues values)
{
    ods_print(p, "(");
    ods_print_values(p, values);
    ods_print(p, ")");
}

bool ods_type_arguments(OdsParser *p, OdsPlace place, OdsArguments *arguments, size_t first,
                        OdsTypes types)
{
    if (arguments->count - first != types.count)
        return ods_parser_error(p, place,
                                "expected a type for each of %zu carried values, found %zu",
                                arguments->count - first, types.count);
    OdsArguments typed = {0};
    ODS_EACH(untyped, *arguments) {
        OdsArgument argument = *untyped;
        if (typed.count >= first)
            argument.type = types.data[typed.count - first];
        ODS_APPEND(p, &typed, argument);
    }
    *arguments = typed;
    return true;
}

void ods_print_assignments(OdsPrinter *p, OdsValues arguments, OdsValues operands)
{
    ods_print(p, "(");
    for (size_t i = 0; i < operands.count; i++) {
        ods_print(p, i ? ", " : "");
        ods_print_value(p, arguments.data[i]);
        ods_print(p, " = ");
        ods_print_value(p, operands.data[i]);
    }
    ods_print(p, ")");
}

bool ods_parse_carried(OdsParser *p, OdsParsedOp *op, const char *keyword, size_t group,
                       OdsArguments *arguments)
{
    OdsPlace place = ods_parser_place(p);
    size_t first = arguments->count;
    if (!ods_accept(p, keyword))
        return true;
    if (!ods_parse_assignments(p, arguments, &op->operands[group]) || !ods_parse_arrow_types(p, op))
        return false;
    op->operand_types[group] = op->result_types[0];
    return ods_type_arguments(p, place, arguments, first, op->result_types[0]);
}

void ods_print_carried(OdsPrinter *p, const OdsOp *op, const char *keyword, OdsValues operands)
{
    if (!operands.count)
        return;
    OdsValues arguments = ods_body_arguments(op);
    ods_print(p, " ");
    ods_print(p, keyword);
    ods_print_assignments(p, ods_drop_values(arguments, arguments.count - operands.count),
                          operands);
    ods_print_arrow_tuple(p, ods_op_results(op));
}

void ods_print_body(OdsPrinter *p, const OdsOp *op, size_t region)
{
    unsigned terminator = ods_op_results(op).count ? 0 : ODS_REGION_HIDE_TERMINATOR;
    ods_print(p, " ");
    ods_print_region(p, ods_op_region(op, region), ODS_REGION_HIDE_ARGUMENTS | terminator);
}

bool ods_parse_branches(OdsParser *p, OdsParsedOp *op)
{
    return ods_parse_arrow_types(p, op) && ods_parse_region(p, (OdsArguments){0}, &op->regions) &&
           (!ods_accept(p, "else") || ods_parse_region(p, (OdsArguments){0}, &op->regions));
}

void ods_print_branches(OdsPrinter *p, const OdsOp *op)
{
    ods_print_body(p, op, 0);
    if (ods_region_entry(ods_op_region(op, 1))) {
        ods_print(p, " else");
        ods_print_body(p, op, 1);
    }
}

bool ods_verify_loop_signature(OdsOp *op, size_t num_indices, const OdsType *index_type,
                               OdsValues carried)
{
    OdsValues arguments = ods_body_arguments(op);
    if (arguments.count != num_indices + carried.count)
        return ods_op_error(op, "has %zu indices and %zu carried values, but its body takes %zu",
                            num_indices, carried.count, arguments.count);
    for (size_t i = 0; i < arguments.count; i++) {
        const OdsType *found = ods_value_type(arguments.data[i]);
        const OdsType *wanted =
            i < num_indices ? index_type : ods_value_type(carried.data[i - num_indices]);
        if (found != wanted)
            return ods_op_error(op, "needs argument #%zu of its body to be '%s', but it is '%s'", i,
                                ods_type_text(wanted), ods_type_text(found));
    }
    return true;
}

bool ods_verify_has_else(OdsOp *op)
{
    return !ods_op_results(op).count || ods_region_entry(ods_op_region(op, 1)) ||
           ods_op_error(op, "has results, so it needs an 'else' region");
}

bool ods_verify_yield(OdsOp *op)
{
    OdsTypes wanted = ods_types_of(ods_op_results(ods_op_parent(op)));
    return ods_are_types_of(wanted, ods_op_operands(op)) ||
           ods_op_error(op, "passes %s to an op whose results are %s",
                        ods_types_text(ods_types_of(ods_op_operands(op))), ods_types_text(wanted));
}

void ods_begin_body(OdsBuilder *b, OdsOp *op, OdsTypes indices, OdsValues carried)
{
    if (!op)
        return;
    OdsBlock *body = ods_build_block(b, ods_op_region(op, 0), indices);
    ODS_EACH(value, carried)
        ods_block_add_argument(body, ods_value_type(*value), b->loc);
}

void ods_begin_second_body(OdsBuilder *b, OdsOp *op, const OdsOpInfo *terminator,
                           OdsValues operands)
{
    ods_end_body(b, op, terminator, operands);
    if (op)
        ods_build_block(b, ods_op_region(op, 1), (OdsTypes){0});
}

void ods_end_body(OdsBuilder *b, OdsOp *op, const OdsOpInfo *terminator, OdsValues operands)
{
    if (!op)
        return;
    ods_build(b, terminator, &(OdsOpParts){.operands = &operands});
    ods_insert_after(b, op);
}

OdsValues ods_body_arguments(const OdsOp *op)
{
    return op ? ods_block_arguments(ods_body_of(op)) : (OdsValues){0};
}
