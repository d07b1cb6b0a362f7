/* --drop-equivalent-buffer-results: a function need not return a buffer that its caller gave it,
 * and deallocation would make it return a copy. */
#include "dialects/common/regions.h"
#include "dialects/memref/casts.h"
#include "ods/functions.h"
#include "ods/ods.h"
#include "passes/bufferize/buffers.h"
#include "passes/bufferize/flow.h"
#include "passes/passes.h"
#include "support/map.h"

typedef struct {
    ODS_VEC(OdsOp *) calls, returns;
    bool has_other_users;
} Function;

typedef struct {
    OdsArena arena;
    OdsSymbols *symbols;
    OdsMap functions; /* op -> Function */
    ODS_VEC(OdsOp *) definitions;
} Module;

static Function *function_for(Module *module, const OdsOp *op)
{
    void **slot = ods_map_slot(&module->functions, op);
    if (!*slot)
        *slot = ODS_NEW(&module->arena, Function);
    return *slot;
}

static void note_references(Module *module, OdsOp *op, const OdsAttr *attrs)
{
    ODS_EACH(entry, ods_dictionary_entries(attrs)) {
        if (!ods_attr_is(entry->value, ODS_ATTR_SYMBOL_REF))
            continue;
        const OdsOp *symbol = ods_lookup_symbol(module->symbols, op, entry->value);
        if (!symbol)
            continue;
        Function *function = function_for(module, symbol);
        if (ods_call_op_is(op) && ods_call_op_get_callee_symbol(op) == entry->value)
            ODS_ARENA_PUSH(&module->arena, &function->calls, op);
        else
            function->has_other_users = true;
    }
}

static OdsWalkStep survey(OdsOp *op, void *data)
{
    Module *module = data;
    if (ods_function_op_is(op) && ods_symbol_visibility(op) == ODS_PRIVATE)
        ODS_ARENA_PUSH(&module->arena, &module->definitions, op);
    if (ods_is_return(op)) {
        Function *function = function_for(module, ods_op_parent(op));
        ODS_ARENA_PUSH(&module->arena, &function->returns, op);
    }
    note_references(module, op, ods_op_properties(op));
    note_references(module, op, ods_op_discardable_attrs(op));
    return ODS_WALK_ON;
}

/* The argument that every return gives as this result, or NULL. */
static OdsValue *returned_argument(const Function *function, const OdsBlock *entry, size_t result)
{
    OdsValue *found = NULL;
    ODS_EACH(op, function->returns) {
        OdsValue *value = ods_op_operand(*op, result);
        const OdsType *type = ods_value_type(value);
        while (ods_op_is(ods_value_defining_op(value), &ods_memref_cast_info))
            value = ods_op_operand(ods_value_defining_op(value), 0);
        if (!ods_type_is_base_memref(type) || !ods_can_cast_memref(ods_value_type(value), type) ||
            ods_value_defining_op(value) || ods_value_block(value) != entry ||
            (found && value != found))
            return NULL;
        found = value;
    }
    return found;
}

static void keep_result_attrs(OdsArena *arena, OdsOp *op, const bool *kept)
{
    OdsAttrs all = ods_array_elements(ods_op_attr(op, "res_attrs"));
    ODS_VEC(const OdsAttr *) left = {0};
    for (size_t i = 0; i < all.count; i++)
        if (kept[i])
            ODS_ARENA_PUSH(arena, &left, all.data[i]);
    if (left.count)
        ods_op_set_attr(op, "res_attrs",
                        ods_array_attr(ods_op_context(op), (OdsAttrs){left.data, left.count}));
    else
        ods_op_remove_attr(op, "res_attrs");
}

static void use_argument_instead(OdsOp *call, size_t result, size_t argument)
{
    OdsBuilder b = ods_builder_before(call);
    OdsValue *old = ods_op_result(call, result);
    if (ods_value_first_use(old))
        ods_replace_uses(old, ods_cast_buffer(&b, ods_call_op_get_arg_operands(call).data[argument],
                                              ods_value_type(old)));
}

static void drop_results(Module *module, OdsOp *op)
{
    const Function *function = function_for(module, op);
    OdsTypes results = ods_function_results(ods_signature_of(op));
    bool *kept = ODS_NEW_ARRAY(&module->arena, bool, results.count);
    ODS_VEC(const OdsType *) left = {0};
    for (size_t i = 0; i < results.count; i++) {
        const OdsValue *argument = returned_argument(function, ods_body_of(op), i);
        kept[i] = !argument || function->has_other_users;
        if (kept[i])
            ODS_ARENA_PUSH(&module->arena, &left, results.data[i]);
        else
            ODS_EACH(call, function->calls)
                use_argument_instead(*call, i, ods_value_index(argument));
    }
    if (left.count == results.count)
        return;
    ods_set_signature(op, ods_function_inputs(ods_signature_of(op)),
                      (OdsTypes){left.data, left.count});
    keep_result_attrs(&module->arena, op, kept);
    ODS_EACH(end, function->returns)
        ods_keep_operands(*end, 0, kept);
    ODS_EACH(call, function->calls) {
        keep_result_attrs(&module->arena, *call, kept);
        ods_keep_results(*call, kept);
    }
}

bool ods_drop_equivalent_buffer_results_pass(OdsOp *op)
{
    Module module = {.symbols = ods_symbols_create()};
    ods_walk(op, ODS_PRE_ORDER, survey, &module);
    ODS_EACH(function, module.definitions)
        drop_results(&module, *function);
    ods_symbols_destroy(module.symbols);
    ods_map_free(&module.functions);
    ods_arena_free(&module.arena);
    return true;
}
