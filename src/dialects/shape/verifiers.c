#include "ods/dialects/shape-dialect.h"
#include "support/map.h"

static bool refuse_result(OdsOp *op)
{
    return ods_op_error(op, "cannot give a '%s' from %s", ods_type_text(ods_op_result_type(op, 0)),
                        ods_types_text(ods_types_of(ods_op_operands(op))));
}

static bool can_hold_error(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_DIALECT);
}

bool ods_shape_verify_error_passes(OdsOp *op)
{
    ODS_EACH(operand, ods_op_operands(op))
        if (can_hold_error(ods_value_type(*operand)) && !can_hold_error(ods_op_result_type(op, 0)))
            return ods_op_error(
                op, "takes a '%s', which may be an error, but its result type '%s' cannot hold one",
                ods_type_text(ods_value_type(*operand)), ods_type_text(ods_op_result_type(op, 0)));
    return true;
}

bool ods_shape_const_shape_verify(OdsShapeConstShapeOp op)
{
    const OdsType *result = ods_op_result_type(op.base, 0);
    int64_t count = ods_type_num_elements(ods_attr_type(ods_shape_const_shape_get_shape_attr(op)));
    return can_hold_error(result) ||
           result == ods_tensor_type(ODS_INTS(count), ods_type_element(result), NULL) ||
           ods_op_error(op.base, "has %lld sizes, but the result type '%s'", (long long)count,
                        ods_type_text(result));
}

bool ods_shape_verify_extremum(OdsOp *op)
{
    bool of_shapes = ods_shape_shape_type_is(ods_op_operand_type(op, 0)) &&
                     ods_shape_shape_type_is(ods_op_operand_type(op, 1));
    return ods_shape_shape_type_is(ods_op_result_type(op, 0)) == of_shapes || refuse_result(op);
}

bool ods_shape_verify_shape_of(OdsOp *op)
{
    const OdsType *value = ods_op_operand_type(op, 0), *result = ods_op_result_type(op, 0);
    int64_t length = can_hold_error(result) ? ODS_DYNAMIC : ods_type_dim(result, 0);
    return ods_shape_verify_error_passes(op) &&
           (length == ODS_DYNAMIC || !ods_type_has_rank(value) || length == ods_type_rank(value) ||
            refuse_result(op));
}

static bool is_size(const OdsType *type)
{
    return ods_shape_size_type_is(type) || ods_type_is(type, ODS_TYPE_INDEX);
}

bool ods_shape_meet_verify(OdsShapeMeetOp op)
{
    const OdsType *a = ods_op_operand_type(op.base, 0), *b = ods_op_operand_type(op.base, 1);
    const OdsType *result = ods_op_result_type(op.base, 0);
    if (is_size(a) != is_size(b) || ods_type_is_tensor(a) != ods_type_is_tensor(b) ||
        !ods_shapes_compatible(a, b))
        return ods_op_error(op.base, "cannot meet a '%s' and a '%s'", ods_type_text(a),
                            ods_type_text(b));
    bool fits = is_size(result) == is_size(a);
    if (ods_type_is_tensor(a) && ods_type_is_tensor(result))
        fits = ods_shapes_compatible(a, result) && ods_shapes_compatible(b, result);
    return fits || refuse_result(op.base);
}

bool ods_shape_reduce_verify(OdsShapeReduceOp op)
{
    OdsContext *ctx = ods_op_context(op.base);
    const OdsType *index = ods_index_type(ctx);
    const OdsType *size =
        can_hold_error(ods_op_operand_type(op.base, 0)) ? ods_shape_size_type_get(ctx) : index;
    OdsTypes carried = ods_types_of(ods_shape_reduce_get_init_vals(op));
    OdsValues arguments = ods_block_arguments(ods_region_entry(ods_shape_reduce_get_region(op)));
    if (arguments.count >= 2 &&
        ods_are_types_of(ODS_TYPES(index, size), (OdsValues){arguments.data, 2}) &&
        ods_are_types_of(carried, (OdsValues){arguments.data + 2, arguments.count - 2}))
        return true;
    return ods_op_error(op.base, "body must take an index, a '%s' and then %s, but takes %s",
                        ods_type_text(size), ods_types_text(carried),
                        ods_types_text(ods_types_of(arguments)));
}

bool ods_shape_yield_verify(OdsShapeYieldOp op)
{
    OdsTypes wanted = ods_types_of(ods_op_results(ods_op_parent(op.base)));
    return ods_are_types_of(wanted, ods_op_operands(op.base)) ||
           ods_op_error(op.base, "yields %s, but its parent's results are %s",
                        ods_types_text(ods_types_of(ods_op_operands(op.base))),
                        ods_types_text(wanted));
}

static bool verify_libraries(OdsOp *table, OdsAttrs names, OdsSymbols *symbols, OdsMap *mapped)
{
    ODS_EACH(name, names) {
        OdsOp *symbol = ods_attr_is(*name, ODS_ATTR_SYMBOL_REF)
                            ? ods_lookup_symbol_in(symbols, table, *name)
                            : NULL;
        if (!ods_shape_function_library_cast(symbol).base)
            return ods_op_error(table, "has %s in 'shape.lib', which is no shape.function_library",
                                ods_attr_text(*name));
        ODS_EACH(entry, ods_dictionary_entries(ods_op_attr(symbol, "mapping"))) {
            if (ods_map_get(mapped, entry->name))
                return ods_op_error(table, "has two shape functions for %s",
                                    ods_attr_text(entry->name));
            ods_map_put(mapped, entry->name, entry->value);
        }
    }
    return true;
}

bool ods_shape_verify_op_attr(OdsOp *op, OdsNamedAttr attr)
{
    if (!ods_str_is(ods_string_value(attr.name), "shape.lib"))
        return true;
    if (!ods_op_has_trait(op, ODS_TRAIT_SYMBOL_TABLE))
        return ods_op_error(op, "is not a symbol table, so it cannot have 'shape.lib'");
    OdsAttrs names = ods_attr_is(attr.value, ODS_ATTR_ARRAY) ? ods_array_elements(attr.value)
                                                             : (OdsAttrs){&attr.value, 1};
    OdsSymbols *symbols = ods_symbols_create();
    OdsMap mapped = {0};
    bool ok = verify_libraries(op, names, symbols, &mapped);
    ods_map_free(&mapped);
    ods_symbols_destroy(symbols);
    return ok;
}
