#include "ods/functions.h"

#include "ir/conventions.h"
#include "ir/known_attrs.h"

const OdsType *ods_signature_of(const OdsOp *op)
{
    return ods_type_value(ods_known_attr(op, ODS_FUNCTION_TYPE));
}

void ods_set_signature(OdsOp *function, OdsTypes inputs, OdsTypes results)
{
    ods_op_set_attr(function, "function_type",
                    ods_type_attr(ods_function_op_clone_type_with(function, inputs, results)));
}

const OdsAttr *ods_argument_attrs(const OdsOp *op, size_t index)
{
    return ods_array_element(ods_known_attr(op, ODS_ARG_ATTRS), index);
}

const OdsAttr *ods_result_attrs(const OdsOp *op, size_t index)
{
    return ods_array_element(ods_known_attr(op, ODS_RES_ATTRS), index);
}

OdsBlock *ods_build_function_entry(OdsBuilder *b, OdsOp *function)
{
    return ods_build_block(b, ods_op_region(function, 0),
                           ods_callable_op_get_argument_types(function));
}

OdsOp *ods_resolve_callee(OdsSymbols *symbols, OdsOp *call)
{
    const OdsAttr *name = ods_call_op_get_callee_symbol(call);
    OdsOp *callee = name ? ods_lookup_symbol(symbols, call, name)
                         : ods_value_defining_op(ods_call_op_get_callee_value(call));
    return ods_callable_op_is(callee) ? callee : NULL;
}

typedef enum { ARGUMENT, RESULT } Side;
static const char *const nouns[] = {[ARGUMENT] = "argument", [RESULT] = "result"};

static bool check_attr(OdsOp *op, Side side, size_t index, OdsNamedAttr attr)
{
    OdsStr name = ods_string_value(attr.name);
    const char *dot = memchr(name.data, '.', name.size);
    if (!dot)
        return ods_op_error(op, "%s #%zu has the attribute '%.*s', which lacks a dialect's prefix",
                            nouns[side], index, ODS_FMT(name));
    const OdsDialectInfo *dialect =
        ods_find_dialect(ods_op_context(op), (OdsStr){name.data, (size_t)(dot - name.data)});
    if (!dialect)
        return true;
    bool (*verify)(OdsOp *, size_t, OdsNamedAttr) =
        side == ARGUMENT ? dialect->verify_argument_attr : dialect->verify_result_attr;
    return !verify || verify(op, index, attr);
}

static bool check_attrs(OdsOp *op, Side side, size_t count)
{
    OdsKnownAttr which = side == ARGUMENT ? ODS_ARG_ATTRS : ODS_RES_ATTRS;
    const char *name = ods_known_attr_name(which);
    const OdsAttr *all = ods_known_attr(op, which);
    if (!all)
        return true;
    if (ods_array_length(all) != count)
        return ods_op_error(op, "%s needs an entry for each of %zu %ss, but has %zu", name, count,
                            nouns[side], ods_array_length(all));
    for (size_t i = 0; i < ods_array_length(all); i++) {
        const OdsAttr *dictionary = ods_array_element(all, i);
        if (!ods_attr_is(dictionary, ODS_ATTR_DICTIONARY))
            return ods_op_error(op, "entry #%zu of %s must be a dictionary, but is %s", i, name,
                                ods_attr_text(dictionary));
        ODS_EACH(entry, ods_dictionary_entries(dictionary))
            if (!check_attr(op, side, i, *entry))
                return false;
    }
    return true;
}

bool ods_verify_function(OdsOp *op)
{
    if (!ods_signature_of(op))
        return ods_op_error(op, "is a function, and needs a type attribute 'function_type'");
    if (ods_op_regions(op).count != 1)
        return ods_op_error(op, "is a function, and needs exactly one region");
    OdsTypes inputs = ods_callable_op_get_argument_types(op);
    if (!check_attrs(op, ARGUMENT, inputs.count) ||
        !check_attrs(op, RESULT, ods_callable_op_get_result_types(op).count))
        return false;

    OdsBlock *entry = ods_region_entry(ods_op_region(op, 0));
    OdsValues arguments = ods_block_arguments(entry);
    return !entry || ods_are_types_of(inputs, arguments) ||
           ods_op_error(op, "takes %s, but its entry block takes %s", ods_types_text(inputs),
                        ods_types_text(ods_types_of(arguments)));
}
