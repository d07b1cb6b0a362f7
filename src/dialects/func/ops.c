/* What FuncOps.td cannot say. */
#include "ods/dialects/func-dialect.h"

bool ods_func_func_verify(OdsFuncFuncOp op)
{
    if (ods_region_entry(ods_func_func_get_body(op)) ||
        ods_symbol_visibility(op.base) != ODS_PUBLIC)
        return true;
    return ods_op_error(op.base, "is a declaration, which cannot be public: write 'private' before "
                                 "its name, or give it a body");
}

bool ods_func_return_verify(OdsFuncReturnOp op)
{
    OdsFuncFuncOp function = ods_func_func_cast(ods_op_parent(op.base));
    OdsTypes wanted = ods_function_results(ods_func_func_get_function_type(function));
    OdsValues returned = ods_func_return_get_operands(op);
    return ods_are_types_of(wanted, returned) ||
           ods_op_error(op.base, "returns %s, but @%.*s must return %s",
                        ods_types_text(ods_types_of(returned)),
                        ODS_FMT(ods_func_func_get_sym_name(function)), ods_types_text(wanted));
}

/* That `name`, looked up from `scope`, is a function of the type that `user` takes it to have. */
static bool check_reference(OdsOp *user, OdsSymbols *symbols, OdsOp *scope, const OdsAttr *name,
                            const OdsType *type)
{
    OdsOp *symbol = scope ? ods_lookup_symbol(symbols, scope, name) : NULL;
    if (!symbol)
        return ods_op_error(user, "refers to %s, which is not defined", ods_attr_text(name));
    if (!ods_func_func_cast(symbol).base)
        return ods_op_error(user, "refers to %s, which is a '%s' and not a 'func.func'",
                            ods_attr_text(name), ods_op_name(symbol).data);
    if (ods_signature_of(symbol) == type)
        return true;
    ods_op_error(user, "takes %s to have the type '%s', but it has '%s'", ods_attr_text(name),
                 ods_type_text(type), ods_type_text(ods_signature_of(symbol)));
    return ods_note(ods_op_loc(symbol), "the function is here");
}

bool ods_func_call_verify_symbol_uses(OdsFuncCallOp op, OdsSymbols *symbols)
{
    const OdsType *type =
        ods_function_type(ods_op_context(op.base), ods_types_of(ods_func_call_get_operands(op)),
                          ods_types_of(ods_func_call_get_results(op)));
    return check_reference(op.base, symbols, op.base, ods_func_call_get_callee_attr(op), type);
}

/* Unlike a call, a constant looks in the nearest module, past any other symbol table. */
bool ods_func_constant_verify_symbol_uses(OdsFuncConstantOp op, OdsSymbols *symbols)
{
    OdsOp *module = op.base;
    while (module && !ods_op_is_named(module, "builtin.module"))
        module = ods_op_parent(module);
    return check_reference(op.base, symbols, module, ods_func_constant_get_value_attr(op),
                           ods_value_type(ods_func_constant_get_result(op)));
}

OdsOp *ods_func_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    if (!ods_attr_is_flat_symbol_ref(value) || !ods_type_is(type, ODS_TYPE_FUNCTION))
        return NULL;
    return ods_value_defining_op(ods_func_constant_build(b, type, ods_symbol_ref_leaf(value)));
}
