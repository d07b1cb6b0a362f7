/* What BuiltinOps.td cannot say. */
#include "ods/dialects/builtin-dialect.h"

OdsBuiltinModuleOp ods_builtin_module_build_from_name(OdsBuilder *b, const OdsAttr *name)
{
    OdsOp *op = ods_build(b, &ods_builtin_module_info, &(OdsOpParts){0});
    ods_op_set_attr(op, "sym_name", name);
    ods_block_move(ods_block_create(b->ctx), ods_op_region(op, 0), NULL);
    return (OdsBuiltinModuleOp){op};
}

bool ods_builtin_module_verify(OdsBuiltinModuleOp op)
{
    ODS_EACH(attr, ods_dictionary_entries(ods_op_discardable_attrs(op.base))) {
        OdsStr name = ods_string_value(attr->name);
        if (!memchr(name.data, '.', name.size))
            return ods_op_error(op.base, "has the attribute '%.*s', which lacks a dialect's prefix",
                                ODS_FMT(name));
    }
    return true;
}

bool ods_builtin_unrealized_conversion_cast_verify(OdsBuiltinUnrealizedConversionCastOp op)
{
    return ods_op_results(op.base).count ||
           ods_op_error(op.base, "is a cast, and needs at least one result");
}

/* The operands of the cast whose results, all of them and in order, are `values`; else empty. */
static OdsValues before_cast(OdsValues values)
{
    OdsOp *cast = ods_value_defining_op(ods_first_value(values));
    if (!ods_op_is(cast, &ods_builtin_unrealized_conversion_cast_info) ||
        ods_op_results(cast).count != values.count)
        return (OdsValues){0};
    for (size_t i = 0; i < values.count; i++)
        if (values.data[i] != ods_op_result(cast, i))
            return (OdsValues){0};
    return ods_op_operands(cast);
}

/* A cast to the same types is its operands, and one that undoes another is the other's. */
bool ods_builtin_unrealized_conversion_cast_fold(OdsBuiltinUnrealizedConversionCastOp op,
                                                 OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    OdsTypes wanted = ods_types_of(ods_op_results(op.base));
    OdsValues values = ods_op_operands(op.base);
    if (!ods_types_equal(ods_types_of(values), wanted))
        values = before_cast(values);
    if (!ods_types_equal(ods_types_of(values), wanted))
        return false;
    for (size_t i = 0; i < values.count; i++)
        results[i].value = values.data[i];
    return true;
}
