/* vector.contract: its rules and its syntax. */
#include "dialects/vector/contraction.h"

#include <inttypes.h>

#include "dialects/vector/checks.h"

enum { LHS = ODS_CONTRACT_LHS, RHS, ACC, NUM_SIDES };
static const char *const side_names[NUM_SIDES] = {"lhs", "rhs", "acc"};

static OdsAttrs iterators_of(OdsVectorContractionOp op)
{
    return ods_array_elements(ods_vector_contract_get_iterator_types(op));
}

static OdsAttrs maps_of(OdsVectorContractionOp op)
{
    return ods_array_elements(ods_vector_contract_get_indexing_maps(op));
}

static const OdsType *type_of(OdsVectorContractionOp op, size_t side)
{
    return ods_op_operand_type(op.base, side);
}

int64_t ods_contract_dim_of_loop(OdsVectorContractionOp op, OdsContractSide side, size_t loop)
{
    OdsAffineExprs results = ods_map_results(maps_of(op).data[side]);
    for (size_t i = 0; i < results.count; i++)
        if (ods_affine_value(results.data[i]) == (int64_t)loop)
            return (int64_t)i;
    return -1;
}

static bool check_map(OdsVectorContractionOp op, size_t side)
{
    const OdsAttr *map = maps_of(op).data[side];
    const OdsType *type = type_of(op, side);
    const char *name = side_names[side];
    size_t num_loops = iterators_of(op).count, num_results = ods_map_results(map).count;
    if (ods_map_num_dims(map) != num_loops)
        return ods_op_error(op.base, "has %zu iterators, but the map of %s takes %u dimensions",
                            num_loops, name, ods_map_num_dims(map));
    if ((int64_t)num_results != ods_type_rank(type))
        return ods_op_error(op.base, "has %s of type '%s', but its map gives %zu indices", name,
                            ods_type_text(type), num_results);
    return (!ods_map_num_symbols(map) && ods_map_is_projected_permutation(map, false)) ||
           ods_op_error(op.base,
                        "needs the map of %s to give different dimensions and to take no symbols, "
                        "but it is %s",
                        name, ods_attr_text(map));
}

static bool check_extent(OdsVectorContractionOp op, size_t loop)
{
    size_t first = ods_contract_dim_of_loop(op, ODS_CONTRACT_LHS, loop) >= 0 ? LHS : RHS;
    int64_t dim = ods_contract_dim_of_loop(op, first, loop);
    if (dim < 0)
        return ods_op_error(op.base, "has iterator %zu, which indexes neither lhs nor rhs", loop);
    int64_t extent = ods_type_dim(type_of(op, first), dim);
    for (size_t side = first + 1; side < NUM_SIDES; side++) {
        dim = ods_contract_dim_of_loop(op, side, loop);
        if (dim >= 0 && ods_type_dim(type_of(op, side), dim) != extent)
            return ods_op_error(op.base,
                                "has iterator %zu, which runs over %" PRId64
                                " elements of %s but %" PRId64 " of %s",
                                loop, extent, side_names[first],
                                ods_type_dim(type_of(op, side), dim), side_names[side]);
    }
    return true;
}

static bool check_loops(OdsVectorContractionOp op)
{
    OdsAttrs iterators = iterators_of(op);
    size_t num_contracted = 0;
    for (size_t loop = 0; loop < iterators.count; loop++) {
        if (!check_extent(op, loop))
            return false;
        num_contracted +=
            ods_enum_attr_value(iterators.data[loop]) == ODS_VECTOR_ITERATOR_TYPE_REDUCTION &&
            ods_contract_dim_of_loop(op, ODS_CONTRACT_LHS, loop) >= 0 &&
            ods_contract_dim_of_loop(op, ODS_CONTRACT_RHS, loop) >= 0;
    }
    if (!num_contracted)
        return ods_op_error(op.base, "needs a reduction iterator that indexes both lhs and rhs");
    bool keeps_dims = num_contracted < iterators.count;
    return keeps_dims == ods_is_vector(type_of(op, ACC)) ||
           ods_op_error(op.base,
                        "needs a %s accumulator, as %s iterator is contracted, but has '%s'",
                        keeps_dims ? "vector" : "scalar", keeps_dims ? "not every" : "every",
                        ods_type_text(type_of(op, ACC)));
}

bool ods_vector_contract_verify(OdsVectorContractionOp op)
{
    const OdsType *factor = ods_type_element(type_of(op, LHS)), *acc = type_of(op, ACC);
    if (ods_type_is(factor, ODS_TYPE_INTEGER) && !ods_type_is_signless(factor, ODS_ANY_WIDTH))
        return ods_op_error(op.base, "needs signless integers, but has '%s'",
                            ods_type_text(factor));
    if (maps_of(op).count != NUM_SIDES)
        return ods_op_error(op.base, "needs a map for each of lhs, rhs and acc, but has %zu",
                            maps_of(op).count);
    return check_map(op, LHS) && check_map(op, RHS) && check_map(op, ACC) && check_loops(op) &&
           ods_check_combining_kind(op.base, ods_vector_contract_get_kind(op),
                                    ods_is_vector(acc) ? ods_type_element(acc) : acc);
}

const OdsType *ods_vector_contract_impl_get_expected_mask_type(OdsVectorContractionOp op)
{
    OdsDims dims = {0};
    for (size_t loop = 0; loop < iterators_of(op).count; loop++) {
        size_t side = ods_contract_dim_of_loop(op, ODS_CONTRACT_RHS, loop) >= 0 ? RHS : LHS;
        ods_dims_add_from(&dims, type_of(op, side), ods_contract_dim_of_loop(op, side, loop));
    }
    return ods_dims_finish(&dims, ods_integer_type(ods_op_context(op.base), 1));
}

/* Syntax. The op's own attributes come first, and there the iterator types are strings. */

static bool read_iterators(OdsParser *p, OdsPlace place, const OdsAttr **slot)
{
    OdsContext *ctx = ods_parser_context(p);
    if (!ods_attr_is(*slot, ODS_ATTR_ARRAY))
        return ods_parser_error(p, place, "expected an array called 'iterator_types' here");
    OdsAttrs iterators = {0};
    ODS_EACH(name, ods_array_elements(*slot)) {
        OdsVectorIteratorType type;
        if (!ods_vector_iterator_type_from_string(ods_string_value(*name), &type))
            return ods_parser_error(p, place,
                                    "an iterator type is \"parallel\" or \"reduction\", not %s",
                                    ods_attr_text(*name));
        ODS_APPEND(p, &iterators, ods_enum_attr(ctx, "vector.iterator_type", type));
    }
    *slot = ods_array_attr(ctx, iterators);
    return true;
}

/* It may be an alias, which ods_parse_attr_dict would not take. */
static bool parse_own_attrs(OdsParser *p, OdsParsedOp *op)
{
    OdsPlace place = ods_parser_place(p);
    const OdsAttr *attrs;
    if (!ods_at_attr(p))
        return ods_expected(p, "a dictionary with 'indexing_maps' and 'iterator_types'");
    if (!ods_parse_attr(p, NULL, &attrs))
        return false;
    for (size_t slot = 0; slot < op->info->num_attrs; slot++) {
        OdsStr name = ods_str(op->info->attrs[slot].name);
        op->attrs[slot] = ods_dictionary_get(attrs, name);
        if (op->attrs[slot])
            attrs = ods_dictionary_with(ods_parser_context(p), attrs, name, NULL);
    }
    if (ods_dictionary_entries(attrs).count)
        op->discardable = attrs;
    return read_iterators(p, place, &op->attrs[ODS_VECTOR_CONTRACT_ATTR_ITERATOR_TYPES]);
}

/* MLIR takes further types after those of the factors, and ignores them. */
static bool parse_factor_types(OdsParser *p, OdsParsedOp *op)
{
    OdsTypes ignored = {0};
    return ods_parse_one_type(p, &op->operand_types[LHS]) && ods_expect(p, ",") &&
           ods_parse_one_type(p, &op->operand_types[RHS]) &&
           (!ods_accept(p, ",") || ods_parse_types(p, &ignored));
}

bool ods_vector_contract_parse(OdsParser *p, OdsParsedOp *op)
{
    return parse_own_attrs(p, op) && ods_parse_operand(p, &op->operands[LHS]) &&
           ods_expect(p, ",") && ods_parse_operand(p, &op->operands[RHS]) && ods_expect(p, ",") &&
           ods_parse_operand(p, &op->operands[ACC]) && ods_parse_attr_dict(p, op) &&
           ods_expect(p, ":") && parse_factor_types(p, op) && ods_expect(p, "into") &&
           ods_parse_one_type(p, &op->operand_types[ACC]) &&
           ods_imply_types(&op->result_types[0], op->operand_types[ACC]);
}

void ods_vector_contract_print(OdsPrinter *p, OdsVectorContractionOp op)
{
    ods_print(p, " {indexing_maps = ");
    ods_print_attr(p, ods_vector_contract_get_indexing_maps(op));
    ods_print(p, ", iterator_types = [");
    OdsAttrs iterators = iterators_of(op);
    for (size_t i = 0; i < iterators.count; i++) {
        OdsVectorIteratorType type = ods_enum_attr_value(iterators.data[i]);
        ods_print(p, i ? ", " : "");
        ods_print_string(p, ods_str(ods_vector_iterator_type_to_string(type)));
    }
    ods_print(p, "], kind = ");
    ods_print_attr(p, ods_vector_contract_get_kind_attr(op));
    ods_print(p, "} ");
    ods_print_values(p, ods_op_operands(op.base));
    ods_print_attr_dict(p, op.base, ODS_DICT_DISCARDABLE, (OdsInts){0});
    ods_print(p, " : ");
    ods_print_types(p, ODS_TYPES(type_of(op, LHS), type_of(op, RHS)));
    ods_print(p, " into ");
    ods_print_type(p, type_of(op, ACC));
}
