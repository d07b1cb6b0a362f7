/* The syntax of maps with their operands, and the ops that compute indices. */
#include "dialects/affine/maps.h"
#include "dialects/common/index_lists.h"

static bool parse_inputs(OdsParser *p, const char *close, const char *what, size_t wanted,
                         OdsValueNames *operands)
{
    OdsPlace place = ods_parser_place(p);
    size_t before = operands->count;
    if (close && (!ods_parse_operands(p, operands) || !ods_expect(p, close)))
        return false;
    return operands->count - before == wanted ||
           ods_parser_error(p, place, "expected an operand for each of %zu %s, found %zu", wanted,
                            what, operands->count - before);
}

static bool parse_map(OdsParser *p, OdsAttrKind kind, const OdsAttr **map)
{
    OdsPlace place = ods_parser_place(p);
    if (!ods_parse_attr(p, NULL, map))
        return false;
    return ods_attr_is(*map, kind) ||
           ods_parser_error(p, place, "expected an %s, found '%s'",
                            kind == ODS_ATTR_AFFINE_MAP ? "affine map" : "integer set",
                            ods_attr_text(*map));
}

bool ods_parse_applied_map(OdsParser *p, OdsAttrKind kind, const OdsAttr **map,
                           OdsValueNames *operands)
{
    return parse_map(p, kind, map) && ods_expect(p, "(") &&
           parse_inputs(p, ")", "dimensions", ods_map_num_dims(*map), operands) &&
           parse_inputs(p, ods_accept(p, "[") ? "]" : NULL, "symbols", ods_map_num_symbols(*map),
                        operands);
}

void ods_print_applied_map(OdsPrinter *p, OdsAppliedMap applied)
{
    ods_print_attr(p, applied.map);
    ods_print_value_tuple(p, ods_applied_dims(applied));
    if (ods_map_num_symbols(applied.map)) {
        ods_print(p, "[");
        ods_print_values(p, ods_applied_symbols(applied));
        ods_print(p, "]");
    }
}

/* affine.min and affine.max let an operand stand in either pair of brackets. */
static bool parse_loosely_applied_map(OdsParser *p, const OdsAttr **map, OdsValueNames *operands)
{
    return parse_map(p, ODS_ATTR_AFFINE_MAP, map) && ods_expect(p, "(") &&
           ods_parse_operands(p, operands) && ods_expect(p, ")") &&
           (!ods_accept(p, "[") || (ods_parse_operands(p, operands) && ods_expect(p, "]")));
}

bool ods_affine_parse_map_op(OdsParser *p, OdsParsedOp *op)
{
    return (op->info == &ods_affine_apply_info
                ? ods_parse_applied_map(p, ODS_ATTR_AFFINE_MAP, &op->attrs[0], &op->operands[0])
                : parse_loosely_applied_map(p, &op->attrs[0], &op->operands[0])) &&
           ods_imply_indices(p, op, 0) && ods_parse_attr_dict(p, op);
}

void ods_affine_print_map_op(OdsPrinter *p, OdsOp *op)
{
    ods_print(p, " ");
    ods_print_applied_map(p, ods_own_map(op));
    ods_print_attr_dict(p, op, 0, ODS_INTS(0));
}

/* Any index may be an operand. Only one that varies with a loop must not pose as a symbol. */
bool ods_affine_apply_verify(OdsAffineApplyOp op)
{
    OdsAppliedMap applied = ods_own_map(op.base);
    if (!ods_verify_map_arity(op.base, "map", applied))
        return false;
    if (ods_map_results(applied.map).count != 1)
        return ods_op_error(op.base, "needs a map with one result, but has %zu",
                            ods_map_results(applied.map).count);
    OdsValues symbols = ods_applied_symbols(applied);
    for (size_t i = 0; i < symbols.count; i++)
        if (!ods_affine_is_valid_symbol(symbols.data[i], op.base) &&
            ods_affine_is_valid_dim(symbols.data[i], op.base))
            return ods_op_error(op.base, "is given a dimension for its symbol #%zu", i);
    return true;
}

bool ods_affine_verify_extreme(OdsOp *op)
{
    OdsAppliedMap applied = ods_own_map(op);
    return ods_verify_map_arity(op, "map", applied) &&
           (ods_map_results(applied.map).count ||
            ods_op_error(op, "needs a map with at least one result"));
}

static bool verify_basis(OdsOp *op, OdsIndexList basis, size_t num_digits)
{
    size_t size = basis.numbers.count;
    if (num_digits != size && num_digits != size + 1)
        return ods_op_error(op, "needs %zu or %zu digits to go with its basis, but has %zu", size,
                            size + 1, num_digits);
    return ods_verify_dynamic_entries(op, "size", basis);
}

bool ods_affine_delinearize_index_verify(OdsAffineDelinearizeIndexOp op)
{
    OdsIndexList basis = {ods_affine_delinearize_index_get_static_basis(op),
                          ods_affine_delinearize_index_get_dynamic_basis(op)};
    ODS_EACH(size, basis.numbers)
        if (*size <= 0 && *size != ODS_DYNAMIC)
            return ods_op_error(op.base, "needs positive sizes in its basis, but has %lld",
                                (long long)*size);
    return verify_basis(op.base, basis, ods_op_results(op.base).count);
}

bool ods_affine_linearize_index_verify(OdsAffineLinearizeIndexOp op)
{
    OdsIndexList basis = {ods_affine_linearize_index_get_static_basis(op),
                          ods_affine_linearize_index_get_dynamic_basis(op)};
    return verify_basis(op.base, basis, ods_affine_linearize_index_get_multi_index(op).count);
}
