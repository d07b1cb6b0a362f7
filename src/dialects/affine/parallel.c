/* The syntax and checks of affine.parallel. */
#include "dialects/affine/maps.h"
#include "ods/dialects/arith-dialect.h"

/* The bounds of all indices, as they become the results of one map. */
typedef struct {
    OdsValueNames dims, symbols;
    OdsAffineExprs results;
    OdsInts groups;
} Bounds;

static unsigned position_of(OdsParser *p, OdsValueNames *names, OdsValueName name)
{
    unsigned i = 0;
    while (i < names->count &&
           !(names->data[i].number == name.number && ods_str_equal(names->data[i].name, name.name)))
        i++;
    if (i == names->count)
        ODS_APPEND(p, names, name);
    return i;
}

/* (a, b, ...), whose own dimensions and symbols are renumbered among those of all the bounds. */
static bool parse_group(OdsParser *p, Bounds *bounds)
{
    OdsContext *ctx = ods_parser_context(p);
    const OdsAttr *map = NULL;
    OdsValueNames names = {0};
    if (!ods_parse_affine_subscripts(p, "(", ")", &map, &names))
        return false;
    OdsAffineExprs dims = {0}, symbols = {0};
    ODS_EACH(name, names) {
        if (dims.count < ods_map_num_dims(map))
            ODS_APPEND(p, &dims, ods_affine_dim(ctx, position_of(p, &bounds->dims, *name)));
        else
            ODS_APPEND(p, &symbols,
                       ods_affine_symbol(ctx, position_of(p, &bounds->symbols, *name)));
    }
    ODS_EACH(result, ods_map_results(map))
        ODS_APPEND(p, &bounds->results, ods_affine_replace(*result, dims, symbols));
    return true;
}

static bool parse_bound(OdsParser *p, const char *keyword, Bounds *bounds)
{
    size_t before = bounds->results.count;
    if (ods_accept(p, keyword)) {
        if (!parse_group(p, bounds))
            return false;
    } else {
        const OdsAffineExpr *result = NULL;
        if (!ods_parse_affine_expr(p, &bounds->dims, &bounds->symbols, &result))
            return false;
        ODS_APPEND(p, &bounds->results, result);
    }
    ODS_APPEND(p, &bounds->groups, (int64_t)(bounds->results.count - before));
    return true;
}

/* The map goes to `slot`, and the sizes of its groups to the next one. */
static bool parse_bounds(OdsParser *p, OdsParsedOp *op, const char *keyword, size_t slot)
{
    Bounds bounds = {0};
    if (!ods_expect(p, "("))
        return false;
    for (bool more = !ods_at(p, ")"); more; more = ods_accept(p, ","))
        if (!parse_bound(p, keyword, &bounds))
            return false;

    OdsContext *ctx = ods_parser_context(p);
    const OdsType *type =
        ods_tensor_type(ODS_INTS((int64_t)bounds.groups.count), ods_integer_type(ctx, 32), NULL);
    op->attrs[slot] = ods_affine_map(ctx, (unsigned)bounds.dims.count,
                                     (unsigned)bounds.symbols.count, bounds.results);
    op->attrs[slot + 1] = ods_dense_ints_attr(type, bounds.groups);
    ODS_EACH(name, bounds.dims)
        ODS_APPEND(p, &op->operands[0], *name);
    ODS_EACH(name, bounds.symbols)
        ODS_APPEND(p, &op->operands[0], *name);
    return ods_expect(p, ")");
}

static bool parse_steps(OdsParser *p, size_t rank, const OdsAttr **attr)
{
    OdsInts steps = {0};
    if (ods_accept(p, "step")) {
        OdsPlace place = ods_parser_place(p);
        const OdsAttr *map = NULL;
        OdsValueNames names = {0};
        if (!ods_parse_affine_subscripts(p, "(", ")", &map, &names))
            return false;
        ODS_EACH(step, ods_map_results(map)) {
            if (ods_affine_kind(*step) != ODS_AFFINE_CONSTANT)
                return ods_parser_error(p, place, "each step must be a constant");
            ODS_APPEND(p, &steps, ods_affine_value(*step));
        }
    } else {
        while (steps.count < rank)
            ODS_APPEND(p, &steps, 1);
    }
    *attr = ods_array_attr_of_ints(ods_integer_type(ods_parser_context(p), 64), steps);
    return true;
}

static bool parse_reductions(OdsParser *p, const OdsAttr **attr)
{
    OdsInts kinds = {0};
    if (ods_accept(p, "reduce")) {
        if (!ods_expect(p, "("))
            return false;
        do {
            OdsPlace place = ods_parser_place(p);
            OdsStr name = {0};
            OdsArithAtomicRMWKind kind = 0;
            if (!ods_parse_string(p, &name))
                return false;
            if (!ods_arith_atomic_rmw_kind_from_string(name, &kind))
                return ods_parser_error(p, place, "there is no reduction called '%.*s'",
                                        ODS_FMT(name));
            ODS_APPEND(p, &kinds, (int64_t)kind);
        } while (ods_accept(p, ","));
        if (!ods_expect(p, ")"))
            return false;
    }
    *attr = ods_array_attr_of_ints(ods_integer_type(ods_parser_context(p), 64), kinds);
    return true;
}

bool ods_affine_parallel_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsArguments indices = {0};
    return ods_parse_induction_vars(p, &indices) && ods_expect(p, "=") &&
           parse_bounds(p, op, "max", ODS_AFFINE_PARALLEL_ATTR_LOWER_BOUNDS_MAP) &&
           ods_expect(p, "to") &&
           parse_bounds(p, op, "min", ODS_AFFINE_PARALLEL_ATTR_UPPER_BOUNDS_MAP) &&
           ods_imply_indices(p, op, ODS_AFFINE_PARALLEL_OPERAND_MAP_OPERANDS) &&
           parse_steps(p, indices.count, &op->attrs[ODS_AFFINE_PARALLEL_ATTR_STEPS]) &&
           parse_reductions(p, &op->attrs[ODS_AFFINE_PARALLEL_ATTR_REDUCTIONS]) &&
           ods_parse_arrow_types(p, op) && ods_parse_region(p, indices, &op->regions) &&
           ods_parse_attr_dict(p, op);
}

static void print_bounds(OdsPrinter *p, OdsAppliedMap bounds, const OdsAttr *groups,
                         const char *opening)
{
    OdsAffineExprs results = ods_map_results(bounds.map);
    ods_print(p, "(");
    for (size_t group = 0, next = 0; next < results.count; group++) {
        int64_t size = ods_dense_int(groups, group);
        ods_print(p, group ? ", " : "");
        ods_print(p, size > 1 ? opening : "");
        for (int64_t i = 0; i < size; i++) {
            ods_print(p, i ? ", " : "");
            ods_print_affine_expr(p, results.data[next++], ods_applied_dims(bounds),
                                  ods_applied_symbols(bounds));
        }
        ods_print(p, size > 1 ? ")" : "");
    }
    ods_print(p, ")");
}

static void print_steps(OdsPrinter *p, OdsInts steps)
{
    bool are_ones = true;
    ODS_EACH(step, steps)
        are_ones &= *step == 1;
    if (are_ones)
        return;
    for (size_t i = 0; i < steps.count; i++) {
        ods_print(p, i ? ", " : " step (");
        ods_print_int(p, steps.data[i]);
    }
    ods_print(p, ")");
}

void ods_affine_parallel_print(OdsPrinter *p, OdsAffineParallelOp op)
{
    ods_print(p, " ");
    ods_print_value_tuple(p, ods_body_arguments(op.base));
    ods_print(p, " = ");
    print_bounds(p, ods_lower_bound(op.base), ods_affine_parallel_get_lower_bounds_groups(op),
                 "max(");
    ods_print(p, " to ");
    print_bounds(p, ods_upper_bound(op.base), ods_affine_parallel_get_upper_bounds_groups(op),
                 "min(");
    print_steps(p, ods_affine_parallel_get_steps(op));
    OdsAttrs kinds = ods_array_elements(ods_affine_parallel_get_reductions_attr(op));
    for (size_t i = 0; i < kinds.count; i++) {
        ods_print(p, i ? ", \"" : " reduce (\"");
        ods_print(p, ods_arith_atomic_rmw_kind_to_string(ods_unsigned_value(kinds.data[i])));
        ods_print(p, i + 1 < kinds.count ? "\"" : "\")");
    }
    ods_print_arrow_tuple(p, ods_op_results(op.base));
    ods_print_body(p, op.base, 0);
    ods_print_attr_dict(p, op.base, ODS_DICT_DISCARDABLE, (OdsInts){0});
}

static bool verify_bounds(OdsOp *op, const char *role, OdsAppliedMap bounds, const OdsAttr *groups)
{
    int64_t rank = (int64_t)ods_body_arguments(op).count, total = 0;
    int64_t num_groups = ods_type_num_elements(ods_attr_type(groups));
    if (num_groups != rank)
        return ods_op_error(op, "has %lld indices, but %lld %s", (long long)rank,
                            (long long)num_groups, role);
    for (int64_t i = 0; i < rank; i++) {
        if (ods_dense_int(groups, (size_t)i) <= 0)
            return ods_op_error(op, "needs at least one expression in each of its %s", role);
        total += ods_dense_int(groups, (size_t)i);
    }
    if ((size_t)total != ods_map_results(bounds.map).count)
        return ods_op_error(op, "has %lld expressions in the groups of its %s, but %zu in the map",
                            (long long)total, role, ods_map_results(bounds.map).count);
    return ods_verify_map_operands(op, role, bounds);
}

static bool can_reduce(OdsArithAtomicRMWKind kind, const OdsType *type)
{
    switch (kind) {
    case ODS_ARITH_ATOMIC_RMW_KIND_ASSIGN:
        return true;
    case ODS_ARITH_ATOMIC_RMW_KIND_ADDF:
    case ODS_ARITH_ATOMIC_RMW_KIND_MULF:
    case ODS_ARITH_ATOMIC_RMW_KIND_MAXIMUMF:
    case ODS_ARITH_ATOMIC_RMW_KIND_MINIMUMF:
        return ods_type_is(type, ODS_TYPE_FLOAT);
    case ODS_ARITH_ATOMIC_RMW_KIND_ADDI:
    case ODS_ARITH_ATOMIC_RMW_KIND_MULI:
    case ODS_ARITH_ATOMIC_RMW_KIND_ANDI:
    case ODS_ARITH_ATOMIC_RMW_KIND_ORI:
        return ods_type_is(type, ODS_TYPE_INTEGER);
    case ODS_ARITH_ATOMIC_RMW_KIND_MAXS:
    case ODS_ARITH_ATOMIC_RMW_KIND_MINS:
        return ods_type_is_signed(type, ODS_ANY_WIDTH);
    case ODS_ARITH_ATOMIC_RMW_KIND_MAXU:
    case ODS_ARITH_ATOMIC_RMW_KIND_MINU:
        return ods_type_is_unsigned(type, ODS_ANY_WIDTH);
    default:
        return false;
    }
}

static bool verify_reductions(OdsOp *op, OdsAttrs kinds)
{
    OdsValues results = ods_op_results(op);
    if (kinds.count != results.count)
        return ods_op_error(op, "needs a reduction for each of its %zu results, but has %zu",
                            results.count, kinds.count);
    for (size_t i = 0; i < kinds.count; i++) {
        OdsArithAtomicRMWKind kind = ods_unsigned_value(kinds.data[i]);
        const OdsType *type = ods_value_type(results.data[i]);
        if (!can_reduce(kind, type))
            return ods_op_error(op, "cannot reduce '%s' by \"%s\"", ods_type_text(type),
                                ods_arith_atomic_rmw_kind_to_string(kind));
    }
    return true;
}

bool ods_affine_parallel_verify(OdsAffineParallelOp op)
{
    return ods_verify_loop_signature(op.base, ods_affine_parallel_get_steps(op).count,
                                     ods_index_type(ods_op_context(op.base)), (OdsValues){0}) &&
           verify_bounds(op.base, "lower bounds", ods_lower_bound(op.base),
                         ods_affine_parallel_get_lower_bounds_groups(op)) &&
           verify_bounds(op.base, "upper bounds", ods_upper_bound(op.base),
                         ods_affine_parallel_get_upper_bounds_groups(op)) &&
           verify_reductions(op.base,
                             ods_array_elements(ods_affine_parallel_get_reductions_attr(op)));
}
