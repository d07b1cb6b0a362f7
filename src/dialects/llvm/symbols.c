/* Functions, globals and their addresses. */
#include "dialects/llvm/llvm.h"
#include "ods/functions.h"
#include "ods/text.h"

uint64_t ods_llvm_accept_keyword(OdsParser *p, const OdsEnumInfo *info)
{
    for (size_t i = 0; ods_at_keyword(p) && i < info->num_cases; i++)
        if (*info->cases[i].spelling && ods_accept(p, info->cases[i].spelling))
            return info->cases[i].value;
    return 0;
}

void ods_llvm_print_keyword(OdsPrinter *p, const OdsEnumInfo *info, uint64_t value)
{
    if (!value)
        return;
    ods_print(p, " ");
    ods_print(p, ods_enum_spelling(info, value));
}

static const OdsAttr *accept_qualifier(OdsParser *p, const OdsEnumInfo *info)
{
    return ods_i64_attr(ods_parser_context(p), (int64_t)ods_llvm_accept_keyword(p, info));
}

static const OdsAttr *accept_linkage(OdsParser *p)
{
    return ods_llvm_linkage_attr_get(ods_parser_context(p),
                                     ods_llvm_accept_keyword(p, ods_llvm_linkage_enum()));
}

/* Functions */

OdsTypes ods_llvm_func_impl_get_argument_types(OdsLlvmFuncOp op)
{
    return ods_llvm_function_type_get_inputs(ods_llvm_func_get_function_type(op));
}

OdsTypes ods_llvm_func_impl_get_result_types(OdsLlvmFuncOp op)
{
    return ods_llvm_function_results(ods_llvm_func_get_function_type(op));
}

const OdsType *ods_llvm_func_impl_clone_type_with(OdsLlvmFuncOp op, OdsTypes inputs,
                                                  OdsTypes results)
{
    OdsContext *ctx = ods_op_context(op.base);
    if (results.count > 1)
        return NULL;
    return ods_llvm_function_type_get(
        ctx, results.count ? results.data[0] : ods_llvm_void_type_get(ctx), inputs,
        ods_llvm_function_type_get_var_arg(ods_llvm_func_get_function_type(op)));
}

static bool check_signature_types(OdsParser *p, OdsPlace place, OdsTypes types)
{
    ODS_EACH(type, types)
        if (!ods_llvm_is_value_type(*type))
            return ods_parser_error(p, place, "LLVM has no type '%s'", ods_type_text(*type));
    return true;
}

static bool parse_vscale_range(OdsParser *p, const OdsAttr **range)
{
    OdsContext *ctx = ods_parser_context(p);
    int64_t least, most;
    if (!ods_expect(p, "(") || !ods_parse_int_in(p, 0, INT32_MAX, &least) || !ods_expect(p, ",") ||
        !ods_parse_int_in(p, 0, INT32_MAX, &most))
        return false;
    *range = ods_llvm_vscale_range_attr_get(ctx, ods_i32_attr(ctx, (int32_t)least),
                                            ods_i32_attr(ctx, (int32_t)most));
    return ods_expect(p, ")");
}

bool ods_llvm_func_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr **attrs = op->attrs;
    attrs[ODS_LLVM_FUNC_ATTR_LINKAGE] = accept_linkage(p);
    attrs[ODS_LLVM_FUNC_ATTR_VISIBILITY] = accept_qualifier(p, ods_llvm_visibility_enum());
    attrs[ODS_LLVM_FUNC_ATTR_UNNAMED_ADDR] = accept_qualifier(p, ods_llvm_unnamed_addr_enum());
    attrs[ODS_LLVM_FUNC_ATTR_C_CONV] = ods_llvm_convention_attr_get(
        ods_parser_context(p), ods_llvm_accept_keyword(p, ods_llvm_convention_enum()));

    OdsPlace place = ods_parser_place(p);
    OdsSignature signature;
    if (!ods_parse_symbol_name(p, &attrs[ODS_LLVM_FUNC_ATTR_SYM_NAME]) ||
        !ods_parse_signature(p, true, &signature) ||
        !check_signature_types(p, place, signature.inputs) ||
        !check_signature_types(p, place, signature.results))
        return false;
    attrs[ODS_LLVM_FUNC_ATTR_FUNCTION_TYPE] = ods_type_attr(ods_llvm_parsed_function_type(
        p, place, signature.inputs, signature.results, signature.is_variadic));
    return attrs[ODS_LLVM_FUNC_ATTR_FUNCTION_TYPE] &&
           (!ods_accept(p, "vscale_range") ||
            parse_vscale_range(p, &attrs[ODS_LLVM_FUNC_ATTR_VSCALE_RANGE])) &&
           ods_parse_function_tail(p, &signature, op);
}

void ods_llvm_func_print(OdsPrinter *p, OdsLlvmFuncOp op)
{
    ods_llvm_print_keyword(p, ods_llvm_linkage_enum(), ods_llvm_func_get_linkage(op));
    ods_llvm_print_keyword(p, ods_llvm_visibility_enum(), ods_llvm_func_get_visibility(op));
    ods_llvm_print_keyword(p, ods_llvm_unnamed_addr_enum(),
                           ods_unsigned_value(ods_llvm_func_get_unnamed_addr_attr(op)));
    ods_llvm_print_keyword(p, ods_llvm_convention_enum(), ods_llvm_func_get_c_conv(op));
    ods_print(p, " ");
    ods_print_symbol_name(p, ods_llvm_func_get_sym_name(op));
    ods_print_signature(p, op.base,
                        ods_llvm_function_type_get_var_arg(ods_llvm_func_get_function_type(op)));
    const OdsAttr *range = ods_llvm_func_get_vscale_range_attr(op);
    if (range) {
        ods_print(p, " vscale_range(");
        ods_print_int(p, ods_integer_value(ods_llvm_vscale_range_attr_get_min_range(range)));
        ods_print(p, ", ");
        ods_print_int(p, ods_integer_value(ods_llvm_vscale_range_attr_get_max_range(range)));
        ods_print(p, ")");
    }
    ods_print_function_tail(p, op.base,
                            ODS_INTS(ODS_LLVM_FUNC_ATTR_LINKAGE, ODS_LLVM_FUNC_ATTR_VISIBILITY,
                                     ODS_LLVM_FUNC_ATTR_UNNAMED_ADDR, ODS_LLVM_FUNC_ATTR_C_CONV,
                                     ODS_LLVM_FUNC_ATTR_VSCALE_RANGE));
}

bool ods_llvm_func_verify(OdsLlvmFuncOp op)
{
    OdsLlvmLinkage linkage = ods_llvm_func_get_linkage(op);
    const OdsBlock *entry = ods_region_entry(ods_llvm_func_get_body(op));
    if (linkage == ODS_LLVM_LINKAGE_COMMON)
        return ods_op_error(op.base, "cannot have 'common' linkage, which is for globals");
    if (!entry)
        return linkage == ODS_LLVM_LINKAGE_EXTERNAL || linkage == ODS_LLVM_LINKAGE_EXTERN_WEAK ||
               ods_op_error(op.base, "has '%s' linkage, and so needs a body",
                            ods_llvm_linkage_to_string(linkage));
    if (ods_llvm_func_get_no_inline(op) && ods_llvm_func_get_always_inline(op))
        return ods_op_error(op.base, "cannot be both 'no_inline' and 'always_inline'");
    if (ods_llvm_func_get_optimize_none(op) && !ods_llvm_func_get_no_inline(op))
        return ods_op_error(op.base, "is 'optimize_none', and so must be 'no_inline'");
    ODS_EACH(argument, ods_block_arguments(entry))
        if (!ods_llvm_is_value_type(ods_value_type(*argument)))
            return ods_op_error(op.base, "takes '%s', a type that LLVM does not have",
                                ods_type_text(ods_value_type(*argument)));
    return true;
}

bool ods_llvm_return_verify(OdsLlvmReturnOp op)
{
    OdsOp *function = ods_op_parent(op.base);
    while (function && !ods_llvm_func_cast(function).base)
        function = ods_op_parent(function);
    if (!function)
        return true;
    OdsTypes wanted = ods_llvm_func_impl_get_result_types(ods_llvm_func_cast(function));
    return ods_are_types_of(wanted, ods_op_operands(op.base)) ||
           ods_op_error(op.base, "returns %s, but its function must return %s",
                        ods_types_text(ods_types_of(ods_op_operands(op.base))),
                        ods_types_text(wanted));
}

/* Globals */

static const OdsType *type_of_string(const OdsAttr *string)
{
    OdsContext *ctx = ods_attr_context(string);
    return ods_llvm_array_type_get(ctx, ods_integer_type(ctx, 8), ods_string_value(string).size);
}

/* (`:` type region?)?, which only a string can do without. */
static bool parse_global_type(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr *value = op->attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_VALUE];
    const OdsType *type;
    if (ods_attr_is(value, ODS_ATTR_STRING) && !ods_at(p, ":"))
        type = type_of_string(value);
    else if (!ods_expect(p, ":") || !ods_parse_type(p, &type) ||
             (ods_at(p, "{") && !ods_parse_region(p, (OdsArguments){0}, &op->regions)))
        return false;
    op->attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_GLOBAL_TYPE] = ods_type_attr(type);
    return true;
}

bool ods_llvm_mlir_global_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr **attrs = op->attrs;
    attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_LINKAGE] = accept_linkage(p);
    attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_VISIBILITY] = accept_qualifier(p, ods_llvm_visibility_enum());
    if (ods_accept(p, "thread_local"))
        ods_imply_unit(p, &attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_THREAD_LOCAL]);
    attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_UNNAMED_ADDR] =
        accept_qualifier(p, ods_llvm_unnamed_addr_enum());
    if (ods_accept(p, "constant"))
        ods_imply_unit(p, &attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_CONSTANT]);
    return ods_parse_symbol_name(p, &attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_SYM_NAME]) &&
           ods_expect(p, "(") &&
           (ods_at(p, ")") || ods_parse_attr(p, NULL, &attrs[ODS_LLVM_MLIR_GLOBAL_ATTR_VALUE])) &&
           ods_expect(p, ")") && ods_parse_attr_dict(p, op) && parse_global_type(p, op);
}

void ods_llvm_mlir_global_print(OdsPrinter *p, OdsLlvmGlobalOp op)
{
    const OdsAttr *value = ods_llvm_mlir_global_get_value_attr(op);
    ods_print(p, " ");
    ods_print(p, ods_llvm_linkage_to_string(ods_llvm_mlir_global_get_linkage(op)));
    ods_llvm_print_keyword(p, ods_llvm_visibility_enum(), ods_llvm_mlir_global_get_visibility(op));
    ods_print(p, ods_llvm_mlir_global_get_thread_local(op) ? " thread_local" : "");
    ods_llvm_print_keyword(p, ods_llvm_unnamed_addr_enum(),
                           ods_unsigned_value(ods_llvm_mlir_global_get_unnamed_addr_attr(op)));
    ods_print(p, ods_llvm_mlir_global_get_constant(op) ? " constant " : " ");
    ods_print_symbol_name(p, ods_llvm_mlir_global_get_sym_name(op));
    ods_print(p, "(");
    if (value)
        ods_print_attr(p, value);
    ods_print(p, ")");
    ods_print_attr_dict(
        p, op.base, 0,
        ODS_INTS(ODS_LLVM_MLIR_GLOBAL_ATTR_LINKAGE, ODS_LLVM_MLIR_GLOBAL_ATTR_VISIBILITY,
                 ODS_LLVM_MLIR_GLOBAL_ATTR_THREAD_LOCAL, ODS_LLVM_MLIR_GLOBAL_ATTR_UNNAMED_ADDR,
                 ODS_LLVM_MLIR_GLOBAL_ATTR_CONSTANT, ODS_LLVM_MLIR_GLOBAL_ATTR_SYM_NAME,
                 ODS_LLVM_MLIR_GLOBAL_ATTR_VALUE, ODS_LLVM_MLIR_GLOBAL_ATTR_GLOBAL_TYPE));
    if (ods_attr_is(value, ODS_ATTR_STRING))
        return;
    ods_print(p, " : ");
    ods_print_type(p, ods_llvm_mlir_global_get_global_type(op));
    const OdsRegion *initializer = ods_llvm_mlir_global_get_initializer(op);
    if (ods_region_entry(initializer)) {
        ods_print(p, " ");
        ods_print_region(p, initializer, ODS_REGION_HIDE_ARGUMENTS);
    }
}

bool ods_llvm_mlir_global_verify(OdsLlvmGlobalOp op)
{
    const OdsType *type = ods_llvm_mlir_global_get_global_type(op);
    const OdsAttr *value = ods_llvm_mlir_global_get_value_attr(op);
    const OdsAttr *alignment = ods_llvm_mlir_global_get_alignment_attr(op);
    OdsOp *parent = ods_op_parent(op.base);
    if (!ods_llvm_is_value_type(type) || ods_llvm_void_type_is(type) ||
        ods_llvm_token_type_is(type) || ods_llvm_label_type_is(type) ||
        ods_llvm_metadata_type_is(type))
        return ods_op_error(op.base, "cannot hold '%s'", ods_type_text(type));
    if (parent && ods_nearest_symbol_table(parent) != parent)
        return ods_op_error(op.base, "must stand directly in a module");
    if (ods_attr_is(value, ODS_ATTR_STRING) && type != type_of_string(value))
        return ods_op_error(op.base, "holds a string, and so must have the type '%s'",
                            ods_type_text(type_of_string(value)));
    if (ods_llvm_mlir_global_get_linkage(op) == ODS_LLVM_LINKAGE_APPENDING &&
        !ods_llvm_array_type_is(type))
        return ods_op_error(op.base, "has 'appending' linkage, and so must be an array");
    return !alignment || ods_integer_is_power_of_two(alignment) ||
           ods_op_error(op.base, "has an alignment that is not a power of two");
}

bool ods_llvm_mlir_global_verify_regions(OdsLlvmGlobalOp op)
{
    const OdsBlock *block = ods_region_entry(ods_llvm_mlir_global_get_initializer(op));
    const OdsType *type = ods_llvm_mlir_global_get_global_type(op);
    if (!block)
        return true;
    if (ods_llvm_mlir_global_get_value_attr(op))
        return ods_op_error(op.base, "has both a value and a region that computes one");
    if (!ods_are_types_of(ODS_TYPES(type), ods_op_operands(ods_block_last_op(block))))
        return ods_op_error(op.base, "needs its region to return '%s'", ods_type_text(type));
    ODS_EACH_OP(step, block)
        if (!ods_op_is_effect_free(step))
            return ods_op_error(step, "has effects, and so cannot initialise a global");
    return true;
}

bool ods_llvm_mlir_addressof_verify_symbol_uses(OdsLlvmAddressOfOp op, OdsSymbols *symbols)
{
    const OdsAttr *name = ods_llvm_mlir_addressof_get_global_name_attr(op);
    OdsOp *symbol = ods_lookup_symbol(symbols, op.base, name);
    if (ods_llvm_func_cast(symbol).base)
        return true;
    if (!ods_llvm_mlir_global_cast(symbol).base)
        return ods_op_error(op.base, "refers to %s, which is no 'llvm.mlir.global' or 'llvm.func'",
                            ods_attr_text(name));
    unsigned space = (unsigned)ods_unsigned_value(ods_op_attr(symbol, "addr_space"));
    const OdsType *type = ods_value_type(ods_llvm_mlir_addressof_get_res(op));
    return ods_llvm_pointer_type_get_address_space(type) == space ||
           ods_op_error(op.base, "gives '%s', but %s is in address space %u", ods_type_text(type),
                        ods_attr_text(name), space);
}
