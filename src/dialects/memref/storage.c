/* What MemRefStorage.td cannot say. */
#include "dialects/common/extents.h"
#include "dialects/common/index_lists.h"
#include "dialects/common/structured.h"
#include "dialects/memref/checks.h"
#include "ods/dialects/memref-dialect.h"

static size_t count_layout_symbols(const OdsAttr *layout)
{
    return ods_map_num_symbols(layout) + ods_count_dynamic(ods_layout_strides(layout)) +
           (ods_layout_offset(layout) == ODS_DYNAMIC);
}

static bool verify_allocation(OdsOp *op, OdsValues sizes, OdsValues symbols)
{
    const OdsType *type = ods_op_result_type(op, 0);
    size_t wanted = count_layout_symbols(ods_memref_layout(type));
    return ods_verify_dynamic_sizes(op, type, sizes) &&
           (symbols.count == wanted ||
            ods_op_error(op, "needs a value for each symbol in the layout of '%s': %zu, not %zu",
                         ods_type_text(type), wanted, symbols.count));
}

bool ods_memref_alloc_verify(OdsMemrefAllocOp op)
{
    return verify_allocation(op.base, ods_memref_alloc_get_dynamic_sizes(op),
                             ods_memref_alloc_get_symbol_operands(op));
}

bool ods_memref_alloca_verify(OdsMemrefAllocaOp op)
{
    OdsOp *scope = op.base;
    while (scope && !ods_op_has_trait(scope, ODS_TRAIT_AUTOMATIC_ALLOCATION_SCOPE))
        scope = ods_op_parent(scope);
    if (!scope)
        return ods_op_error(op.base, "must be inside a function or another allocation scope");
    return verify_allocation(op.base, ods_memref_alloca_get_dynamic_sizes(op),
                             ods_memref_alloca_get_symbol_operands(op));
}

bool ods_memref_realloc_verify(OdsMemrefReallocOp op)
{
    OdsValue *size = ods_memref_realloc_get_dynamic_result_size(op);
    return ods_memref_has_no_layouts(op.base) && ods_memref_keeps_memory_space(op.base) &&
           ods_memref_keeps_element_type(op.base) &&
           ods_verify_dynamic_sizes(op.base, ods_value_type(ods_memref_realloc_get_result(op)),
                                    (OdsValues){&size, size != NULL});
}

bool ods_memref_alloca_scope_parse(OdsParser *p, OdsParsedOp *op)
{
    return ods_parse_arrow_types(p, op) && ods_parse_region(p, (OdsArguments){0}, &op->regions) &&
           ods_parse_attr_dict(p, op);
}

void ods_memref_alloca_scope_print(OdsPrinter *p, OdsMemrefAllocaScopeOp op)
{
    ods_print(p, " ");
    ods_print_arrow_tuple(p, ods_op_results(op.base));
    ods_print(p, " ");
    ods_print_region(p, ods_memref_alloca_scope_get_body_region(op),
                     ODS_REGION_HIDE_ARGUMENTS | ODS_REGION_HIDE_IMPLICIT);
    ods_print_attr_dict(p, op.base, 0, (OdsInts){0});
}

static const OdsType *initializer_type(const OdsType *memref)
{
    return ods_tensor_type(ods_type_shape(memref), ods_type_element(memref), NULL);
}

/* TYPE, TYPE = uninitialized, or TYPE = ELEMENTS */
bool ods_memref_parse_initialized_type(OdsParser *p, const OdsAttr **type, const OdsAttr **value)
{
    OdsPlace place = ods_parser_place(p);
    const OdsType *memref;
    if (!ods_parse_type(p, &memref))
        return false;
    if (!ods_type_is(memref, ODS_TYPE_MEMREF) || !ods_type_has_static_shape(memref))
        return ods_parser_error(p, place, "expected a memref of static shape, found '%s'",
                                ods_type_text(memref));
    *type = ods_type_attr(memref);
    if (!ods_accept(p, "="))
        return true;
    if (ods_accept(p, "uninitialized"))
        return ods_imply_unit(p, value);

    place = ods_parser_place(p);
    return ods_parse_attr(p, initializer_type(memref), value) &&
           (ods_attr_is_elements(*value) ||
            ods_parser_error(p, place, "expected elements or 'uninitialized', found %s",
                             ods_attr_text(*value)));
}

void ods_memref_print_initialized_type(OdsPrinter *p, OdsOp *op, const OdsAttr *type,
                                       const OdsAttr *value)
{
    (void)op;
    ods_print_type(p, ods_type_value(type));
    if (ods_attr_is(value, ODS_ATTR_UNIT)) {
        ods_print(p, " = uninitialized");
    } else if (value) {
        ods_print(p, " = ");
        ods_print_attr_without_type(p, value);
    }
}

bool ods_memref_global_verify(OdsMemrefGlobalOp op)
{
    const OdsAttr *value = ods_memref_global_get_initial_value_attr(op);
    if (!value || ods_attr_is(value, ODS_ATTR_UNIT))
        return true;
    if (!ods_attr_is_elements(value))
        return ods_op_error(op.base, "needs elements or a unit as its initial value, but has %s",
                            ods_attr_text(value));
    const OdsType *memref = ods_memref_global_get_type(op), *given = ods_attr_type(value);
    return (ods_type_is_tensor(given) && initializer_type(given) == initializer_type(memref)) ||
           ods_op_error(op.base, "needs an initial value of type '%s', but has '%s'",
                        ods_type_text(initializer_type(memref)), ods_type_text(given));
}

bool ods_memref_get_global_verify_symbol_uses(OdsMemrefGetGlobalOp op, OdsSymbols *symbols)
{
    const OdsAttr *name = ods_memref_get_global_get_name_attr(op);
    OdsMemrefGlobalOp global = ods_memref_global_cast(ods_lookup_symbol(symbols, op.base, name));
    if (!global.base)
        return ods_op_error(op.base, "refers to %s, which is no 'memref.global'",
                            ods_attr_text(name));
    const OdsType *type = ods_value_type(ods_memref_get_global_get_result(op));
    if (type == ods_memref_global_get_type(global))
        return true;
    ods_op_error(op.base, "takes %s to have the type '%s', but it has '%s'", ods_attr_text(name),
                 ods_type_text(type), ods_type_text(ods_memref_global_get_type(global)));
    return ods_note(ods_op_loc(global.base), "the global is here");
}
