/* krnl.iterate: its operands, its syntax and its checks. */
#include "dialects/affine/maps.h"
#include "ods/krnl.h"
#include "support/vec.h"

static OdsAttrs bound_maps(OdsKrnlIterateOp op)
{
    return ods_array_elements(ods_krnl_iterate_get_bounds(op));
}

OdsValues ods_krnl_iterate_loops(OdsKrnlIterateOp op)
{
    if (!op.base)
        return (OdsValues){0};
    return ods_take_values(ods_op_operands(op.base),
                           (size_t)ods_krnl_iterate_get_num_optimized_loops(op));
}

OdsValues ods_krnl_iterate_indices(OdsKrnlIterateOp op)
{
    return ods_take_values(ods_body_arguments(op.base), op.base ? bound_maps(op).count / 2 : 0);
}

OdsValues ods_krnl_iterate_inits(OdsKrnlIterateOp op)
{
    if (!op.base)
        return (OdsValues){0};
    OdsValues operands = ods_op_operands(op.base);
    return ods_drop_values(operands, operands.count - ods_op_results(op.base).count);
}

OdsValues ods_krnl_iterate_iter_args(OdsKrnlIterateOp op)
{
    return ods_drop_values(ods_body_arguments(op.base), ods_krnl_iterate_indices(op).count);
}

static OdsAppliedMap take_bound(const OdsAttr *map, OdsValues *operands)
{
    OdsAppliedMap bound = {map, ods_take_values(*operands, ods_map_num_inputs(map))};
    *operands = ods_drop_values(*operands, bound.operands.count);
    return bound;
}

bool ods_krnl_iterate_next_range(OdsKrnlIterateOp op, OdsKrnlRangeCursor *cursor)
{
    OdsAttrs maps = bound_maps(op);
    if (cursor->count == maps.count / 2)
        return false;
    OdsKrnlRange *range = &cursor->range;
    size_t first = ods_krnl_iterate_loops(op).count + cursor->num_operands;
    OdsValues rest = ods_drop_values(ods_op_operands(op.base), first + 1);
    range->loop = ods_op_operand(op.base, first);
    range->lower = take_bound(maps.data[2 * cursor->count], &rest);
    range->upper = take_bound(maps.data[2 * cursor->count + 1], &rest);
    cursor->count++;
    cursor->num_operands += 1 + range->lower.operands.count + range->upper.operands.count;
    return true;
}

/* Building */

static void push_values(OdsValueVec *list, OdsValues values)
{
    ODS_EACH(value, values)
        ODS_PUSH(list, *value);
}

OdsKrnlIterateOp ods_krnl_iterate_begin(OdsBuilder *b, OdsValues loops, OdsKrnlRanges ranges,
                                        OdsValues inits)
{
    OdsValueVec operands = {0};
    ODS_VEC(const OdsAttr *) maps = {0};
    push_values(&operands, loops);
    ODS_EACH(range, ranges) {
        ODS_PUSH(&operands, range->loop);
        push_values(&operands, range->lower.operands);
        push_values(&operands, range->upper.operands);
        ODS_PUSH(&maps, range->lower.map);
        ODS_PUSH(&maps, range->upper.map);
    }
    push_values(&operands, inits);
    OdsKrnlIterateOp op = ods_krnl_iterate_build(
        b, ods_types_of(inits), ods_values_in(operands),
        ods_array_attr(b->ctx, (OdsAttrs){maps.data, maps.count}), (int64_t)loops.count);
    ods_begin_body(b, op.base, ods_repeat_type(ods_index_type(b->ctx), ranges.count), inits);
    free(operands.data);
    free(maps.data);
    return op;
}

void ods_krnl_iterate_end(OdsBuilder *b, OdsKrnlIterateOp op, OdsValues yielded)
{
    ods_end_body(b, op.base, &ods_krnl_yield_info, yielded);
}

/* Syntax */

/* Gives this type to the operands that have none yet. */
static void type_new_operands(OdsParser *p, OdsParsedOp *op, const OdsType *type)
{
    while (op->all_operand_types.count < op->all_operands.count)
        ODS_APPEND(p, &op->all_operand_types, type);
}

/* %loop -> %index = lower to upper */
static bool parse_range(OdsParser *p, OdsParsedOp *op, OdsArguments *arguments, OdsAttrs *maps)
{
    OdsContext *ctx = ods_parser_context(p);
    OdsArgument index;
    const OdsAttr *lower = NULL, *upper = NULL;
    if (!ods_parse_operand(p, &op->all_operands))
        return false;
    type_new_operands(p, op, ods_krnl_loop_type_get(ctx));
    if (!ods_expect(p, "->") || !ods_parse_argument(p, 0, &index) || !ods_expect(p, "=") ||
        !ods_parse_bound(p, "max", &lower, &op->all_operands) || !ods_expect(p, "to") ||
        !ods_parse_bound(p, "min", &upper, &op->all_operands))
        return false;
    index.type = ods_index_type(ctx);
    type_new_operands(p, op, index.type);
    ODS_APPEND(p, arguments, index);
    ODS_APPEND(p, maps, lower);
    ODS_APPEND(p, maps, upper);
    return true;
}

static bool parse_ranges(OdsParser *p, OdsParsedOp *op, OdsArguments *arguments)
{
    OdsAttrs maps = {0};
    if (!ods_expect(p, "with") || !ods_expect(p, "("))
        return false;
    for (bool more = !ods_at(p, ")"); more; more = ods_accept(p, ","))
        if (!parse_range(p, op, arguments, &maps))
            return false;
    op->attrs[ODS_KRNL_ITERATE_ATTR_BOUNDS] = ods_array_attr(ods_parser_context(p), maps);
    return ods_expect(p, ")");
}

bool ods_krnl_iterate_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsContext *ctx = ods_parser_context(p);
    if (!ods_expect(p, "(") || !ods_parse_operands(p, &op->all_operands) || !ods_expect(p, ")"))
        return false;
    type_new_operands(p, op, ods_krnl_loop_type_get(ctx));
    op->attrs[ODS_KRNL_ITERATE_ATTR_NUM_OPTIMIZED_LOOPS] =
        ods_i64_attr(ctx, (int64_t)op->all_operands.count);

    OdsArguments arguments = {0};
    if (!parse_ranges(p, op, &arguments) || !ods_parse_carried(p, op, "iter_args", 0, &arguments))
        return false;
    for (size_t i = 0; i < op->operands[0].count; i++) {
        ODS_APPEND(p, &op->all_operands, op->operands[0].data[i]);
        type_new_operands(p, op, op->operand_types[0].data[i]);
    }
    return ods_parse_region(p, arguments, &op->regions) && ods_parse_attr_dict(p, op);
}

void ods_krnl_iterate_print(OdsPrinter *p, OdsKrnlIterateOp op)
{
    ods_print_value_tuple(p, ods_krnl_iterate_loops(op));
    ods_print(p, " with (");
    for (OdsKrnlRangeCursor at = {0}; ods_krnl_iterate_next_range(op, &at);) {
        ods_print(p, at.count > 1 ? ", " : "");
        ods_print_value(p, at.range.loop);
        ods_print(p, " -> ");
        ods_print_value(p, ods_body_arguments(op.base).data[at.count - 1]);
        ods_print(p, " = ");
        ods_print_bound(p, "max ", at.range.lower);
        ods_print(p, " to ");
        ods_print_bound(p, "min ", at.range.upper);
    }
    ods_print(p, ")");
    ods_print_carried(p, op.base, "iter_args", ods_krnl_iterate_inits(op));
    /* onnx-mlir puts no space before the brace. */
    ods_print_region(p, ods_op_region(op.base, 0),
                     ODS_REGION_HIDE_ARGUMENTS | ODS_REGION_HIDE_IMPLICIT);
    ods_print_attr_dict(
        p, op.base, 0,
        ODS_INTS(ODS_KRNL_ITERATE_ATTR_BOUNDS, ODS_KRNL_ITERATE_ATTR_NUM_OPTIMIZED_LOOPS));
}

/* Checks */

static bool verify_operand_count(OdsKrnlIterateOp op)
{
    OdsAttrs maps = bound_maps(op);
    if (maps.count % 2)
        return ods_op_error(op.base, "needs two maps in 'bounds' for each loop, but has %zu in all",
                            maps.count);
    size_t wanted = (size_t)ods_krnl_iterate_get_num_optimized_loops(op) + maps.count / 2 +
                    ods_op_results(op.base).count;
    ODS_EACH(map, maps) {
        if (!ods_map_results(*map).count)
            return ods_op_error(op.base, "needs at least one result in the map of each bound");
        wanted += ods_map_num_inputs(*map);
    }
    size_t found = ods_op_operands(op.base).count;
    return found == wanted ||
           ods_op_error(op.base,
                        "needs %zu operands for its loops, bounds and results, but has %zu", wanted,
                        found);
}

static bool verify_all_are(OdsOp *op, const char *role, OdsValues values, const OdsType *type)
{
    ODS_EACH(value, values)
        if (ods_value_type(*value) != type)
            return ods_op_error(op, "needs each %s to be '%s', but one is '%s'", role,
                                ods_type_text(type), ods_type_text(ods_value_type(*value)));
    return true;
}

bool ods_krnl_iterate_verify(OdsKrnlIterateOp op)
{
    OdsContext *ctx = ods_op_context(op.base);
    const OdsType *loop = ods_krnl_loop_type_get(ctx), *index = ods_index_type(ctx);
    if (!verify_operand_count(op) ||
        !verify_all_are(op.base, "loop", ods_krnl_iterate_loops(op), loop))
        return false;
    for (OdsKrnlRangeCursor at = {0}; ods_krnl_iterate_next_range(op, &at);)
        if (!verify_all_are(op.base, "loop", ODS_VALUES(at.range.loop), loop) ||
            !verify_all_are(op.base, "input of a bound", at.range.lower.operands, index) ||
            !verify_all_are(op.base, "input of a bound", at.range.upper.operands, index))
            return false;
    OdsValues inits = ods_krnl_iterate_inits(op);
    OdsTypes results = ods_types_of(ods_op_results(op.base));
    if (!ods_are_types_of(results, inits))
        return ods_op_error(op.base, "carries %s, but its results are %s",
                            ods_types_text(ods_types_of(inits)), ods_types_text(results));
    return ods_verify_loop_signature(op.base, bound_maps(op).count / 2, index, inits);
}

bool ods_krnl_yield_verify(OdsKrnlYieldOp op)
{
    return ods_verify_yield(op.base);
}
