/* llvm.call, and the operand bundles that it shares with llvm.intr.assume. */
#include "dialects/llvm/llvm.h"
#include "ods/functions.h"
#include "ods/text.h"

/* Bundles: ["tag"(%a, %b : i32, f32), "other"()]. They are the second group of operands, and the
 * slot of their tags follows that of their sizes. */

enum { BUNDLES = 1 };

static bool parse_bundle(OdsParser *p, OdsParsedOp *op, OdsAttrs *tags, OdsInt32s *sizes)
{
    OdsValueNames *operands = &op->operands[BUNDLES];
    size_t before = operands->count;
    OdsStr tag;
    if (!ods_parse_string(p, &tag) || !ods_expect(p, "(") || !ods_parse_operands(p, operands))
        return false;
    size_t count = operands->count - before;
    ODS_APPEND(p, tags, ods_string_attr(ods_parser_context(p), tag));
    ODS_APPEND(p, sizes, (int32_t)count);
    return (!count ||
            (ods_expect(p, ":") && ods_parse_n_types(p, count, &op->operand_types[BUNDLES]))) &&
           ods_expect(p, ")");
}

static bool parse_bundles(OdsParser *p, OdsParsedOp *op, size_t sizes_slot)
{
    OdsAttrs tags = {0};
    OdsInt32s sizes = {0};
    if (ods_accept(p, "[")) {
        for (bool more = !ods_at(p, "]"); more; more = ods_accept(p, ","))
            if (!parse_bundle(p, op, &tags, &sizes))
                return false;
        if (!ods_expect(p, "]"))
            return false;
    }
    op->attrs[sizes_slot] = ods_i32_array_attr(ods_parser_context(p), sizes);
    if (tags.count)
        op->attrs[sizes_slot + 1] = ods_array_attr(ods_parser_context(p), tags);
    return true;
}

static void print_bundles(OdsPrinter *p, const OdsOp *op, size_t sizes_slot)
{
    OdsAttrs tags = ods_array_elements(ods_op_slot(op, sizes_slot + 1));
    OdsInt32s sizes = ods_i32_array_values(ods_op_slot(op, sizes_slot));
    OdsValues values = {ods_op_operand_group(op, BUNDLES).data, 0};
    for (size_t i = 0; i < tags.count; i++) {
        values = (OdsValues){values.data + values.count, (size_t)sizes.data[i]};
        ods_print(p, i ? ", " : " [");
        ods_print_attr(p, tags.data[i]);
        ods_print(p, "(");
        ods_print_values(p, values);
        ods_print(p, values.count ? " : " : "");
        ods_print_types_of(p, values);
        ods_print(p, i + 1 < tags.count ? ")" : ")]");
    }
}

static bool check_bundles(const OdsOp *op, size_t sizes_slot)
{
    OdsAttrs tags = ods_array_elements(ods_op_slot(op, sizes_slot + 1));
    size_t count = ods_dense_array_size(ods_op_slot(op, sizes_slot));
    ODS_EACH(tag, tags)
        if (!ods_attr_is(*tag, ODS_ATTR_STRING))
            return ods_op_error(op, "has the tag %s, which is no string", ods_attr_text(*tag));
    return tags.count == count ||
           ods_op_error(op, "needs a tag for each of its %zu bundles, but has %zu", count,
                        tags.count);
}

bool ods_llvm_intr_assume_parse(OdsParser *p, OdsParsedOp *op)
{
    return ods_parse_operand(p, op->operands) &&
           parse_bundles(p, op, ODS_LLVM_INTR_ASSUME_ATTR_OP_BUNDLE_SIZES) && ods_expect(p, ":") &&
           ods_parse_one_type(p, op->operand_types) && ods_parse_attr_dict(p, op);
}

void ods_llvm_intr_assume_print(OdsPrinter *p, OdsLlvmAssumeOp op)
{
    ods_print(p, " ");
    ods_print_value(p, ods_llvm_intr_assume_get_cond(op));
    print_bundles(p, op.base, ODS_LLVM_INTR_ASSUME_ATTR_OP_BUNDLE_SIZES);
    ods_print(p, " : i1");
    ods_print_attr_dict(p, op.base, 0,
                        ODS_INTS(ODS_LLVM_INTR_ASSUME_ATTR_OP_BUNDLE_SIZES,
                                 ODS_LLVM_INTR_ASSUME_ATTR_OP_BUNDLE_TAGS));
}

bool ods_llvm_intr_assume_verify(OdsLlvmAssumeOp op)
{
    return check_bundles(op.base, ODS_LLVM_INTR_ASSUME_ATTR_OP_BUNDLE_SIZES);
}

/* Calls */

OdsValues ods_llvm_call_impl_get_arg_operands(OdsLlvmCallOp op)
{
    OdsValues operands = ods_llvm_call_get_callee_operands(op);
    if (ods_llvm_call_get_callee_attr(op) || !operands.count)
        return operands;
    return (OdsValues){operands.data + 1, operands.count - 1};
}

static bool parse_callee(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr *name;
    if (!ods_at_symbol(p))
        return ods_parse_operand(p, op->operands);
    if (!ods_parse_symbol_name(p, &name))
        return false;
    op->attrs[ODS_LLVM_CALL_ATTR_CALLEE] = ods_symbol_ref_attr(ODS_ATTRS(name));
    return true;
}

static bool parse_variadic_type(OdsParser *p, OdsParsedOp *op)
{
    const OdsType *type;
    if (!ods_expect(p, "(") || !ods_parse_type(p, &type))
        return false;
    op->attrs[ODS_LLVM_CALL_ATTR_VAR_CALLEE_TYPE] = ods_type_attr(type);
    return ods_expect(p, ")");
}

/* `:` (pointer `,`)? signature */
static bool parse_call_types(OdsParser *p, OdsParsedOp *op)
{
    if (!ods_expect(p, ":") || (!op->attrs[ODS_LLVM_CALL_ATTR_CALLEE] &&
                                !(ods_parse_one_type(p, op->operand_types) && ods_expect(p, ","))))
        return false;
    OdsPlace place = ods_parser_place(p);
    OdsSignature signature;
    if (!ods_parse_signature(p, false, &signature) ||
        !ods_llvm_parsed_function_type(p, place, signature.inputs, signature.results, false))
        return false;
    if (ods_llvm_void_type_is(ODS_AT(signature.results, 0)))
        return ods_parser_error(p, place, "write '-> ()' for a call that has no result");
    ODS_EACH(input, signature.inputs)
        ODS_APPEND(p, op->operand_types, *input);
    *op->result_types = signature.results;
    if (signature.input_attrs)
        op->attrs[ODS_LLVM_CALL_ATTR_ARG_ATTRS] = signature.input_attrs;
    if (signature.result_attrs)
        op->attrs[ODS_LLVM_CALL_ATTR_RES_ATTRS] = signature.result_attrs;
    return true;
}

bool ods_llvm_call_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsContext *ctx = ods_parser_context(p);
    op->attrs[ODS_LLVM_CALL_ATTR_C_CONV] =
        ods_llvm_convention_attr_get(ctx, ods_llvm_accept_keyword(p, ods_llvm_convention_enum()));
    op->attrs[ODS_LLVM_CALL_ATTR_TAIL_CALL_KIND] = ods_llvm_tail_call_kind_attr_get(
        ctx, ods_llvm_accept_keyword(p, ods_llvm_tail_call_kind_enum()));
    return parse_callee(p, op) && ods_expect(p, "(") && ods_parse_operands(p, op->operands) &&
           ods_expect(p, ")") && (!ods_accept(p, "vararg") || parse_variadic_type(p, op)) &&
           parse_bundles(p, op, ODS_LLVM_CALL_ATTR_OP_BUNDLE_SIZES) && ods_parse_attr_dict(p, op) &&
           parse_call_types(p, op);
}

static void print_typed(OdsPrinter *p, OdsValues values, const OdsAttr *attrs)
{
    for (size_t i = 0; i < values.count; i++) {
        ods_print(p, i ? ", " : "");
        ods_print_type(p, ods_value_type(values.data[i]));
        if (ods_dictionary_entries(ods_array_element(attrs, i)).count) {
            ods_print(p, " ");
            ods_print_attr(p, ods_array_element(attrs, i));
        }
    }
}

static void print_call_types(OdsPrinter *p, OdsLlvmCallOp op)
{
    ods_print(p, " : ");
    if (!ods_llvm_call_get_callee_attr(op)) {
        ods_print_type(p, ods_op_operand_type(op.base, 0));
        ods_print(p, ", ");
    }
    ods_print(p, "(");
    print_typed(p, ods_llvm_call_impl_get_arg_operands(op), ods_llvm_call_get_arg_attrs_attr(op));
    bool is_bare =
        ods_llvm_call_get_result(op) && !ods_dictionary_entries(ods_result_attrs(op.base, 0)).count;
    ods_print(p, is_bare ? ") -> " : ") -> (");
    print_typed(p, ods_op_results(op.base), ods_llvm_call_get_res_attrs_attr(op));
    ods_print(p, is_bare ? "" : ")");
}

void ods_llvm_call_print(OdsPrinter *p, OdsLlvmCallOp op)
{
    ods_llvm_print_keyword(p, ods_llvm_convention_enum(), ods_llvm_call_get_c_conv(op));
    ods_llvm_print_keyword(p, ods_llvm_tail_call_kind_enum(), ods_llvm_call_get_tail_call_kind(op));
    ods_print(p, " ");
    if (ods_llvm_call_get_callee_attr(op))
        ods_print_attr(p, ods_llvm_call_get_callee_attr(op));
    else
        ods_print_value(p, ods_op_operand(op.base, 0));
    ods_print(p, "(");
    ods_print_values(p, ods_llvm_call_impl_get_arg_operands(op));
    ods_print(p, ")");
    if (ods_llvm_call_get_var_callee_type_attr(op)) {
        ods_print(p, " vararg(");
        ods_print_attr(p, ods_llvm_call_get_var_callee_type_attr(op));
        ods_print(p, ")");
    }
    print_bundles(p, op.base, ODS_LLVM_CALL_ATTR_OP_BUNDLE_SIZES);
    ods_print_attr_dict(p, op.base, ODS_DICT_HIDE_DEFAULTS,
                        ODS_INTS(ODS_LLVM_CALL_ATTR_C_CONV, ODS_LLVM_CALL_ATTR_TAIL_CALL_KIND,
                                 ODS_LLVM_CALL_ATTR_CALLEE, ODS_LLVM_CALL_ATTR_VAR_CALLEE_TYPE,
                                 ODS_LLVM_CALL_ATTR_OP_BUNDLE_SIZES,
                                 ODS_LLVM_CALL_ATTR_OP_BUNDLE_TAGS, ODS_LLVM_CALL_ATTR_ARG_ATTRS,
                                 ODS_LLVM_CALL_ATTR_RES_ATTRS,
                                 ODS_LLVM_CALL_ATTR_OPERAND_SEGMENT_SIZES));
    print_call_types(p, op);
}

static bool check_against(OdsLlvmCallOp op, const OdsType *type)
{
    OdsTypes inputs = ods_llvm_function_type_get_inputs(type);
    OdsValues arguments = ods_llvm_call_impl_get_arg_operands(op), fixed = arguments;
    if (ods_llvm_function_type_get_var_arg(type) && fixed.count > inputs.count)
        fixed.count = inputs.count;
    if (ods_are_types_of(inputs, fixed) &&
        ods_are_types_of(ods_llvm_function_results(type), ods_op_results(op.base)))
        return true;
    return ods_op_error(op.base, "passes %s and expects %s, but the callee is a '%s'",
                        ods_types_text(ods_types_of(arguments)),
                        ods_types_text(ods_types_of(ods_op_results(op.base))), ods_type_text(type));
}

bool ods_llvm_call_verify(OdsLlvmCallOp op)
{
    const OdsValue *first = ods_first_value(ods_llvm_call_get_callee_operands(op));
    if (!ods_llvm_call_get_callee_attr(op) && !ods_llvm_pointer_type_is(ods_value_type(first)))
        return ods_op_error(op.base, "needs a callee: a name, or a pointer as its first operand");
    const OdsType *variadic = ods_type_value(ods_llvm_call_get_var_callee_type_attr(op));
    if (variadic && !ods_llvm_function_type_get_var_arg(variadic))
        return ods_op_error(op.base, "has '%s' after 'vararg', but that is not variadic",
                            ods_type_text(variadic));
    return (!variadic || check_against(op, variadic)) &&
           check_bundles(op.base, ODS_LLVM_CALL_ATTR_OP_BUNDLE_SIZES);
}

bool ods_llvm_call_verify_symbol_uses(OdsLlvmCallOp op, OdsSymbols *symbols)
{
    const OdsAttr *name = ods_llvm_call_get_callee_attr(op);
    if (!name)
        return true;
    OdsLlvmFuncOp callee = ods_llvm_func_cast(ods_lookup_symbol(symbols, op.base, name));
    if (!callee.base)
        return ods_op_error(op.base, "calls %s, which is no 'llvm.func'", ods_attr_text(name));
    const OdsType *type = ods_llvm_func_get_function_type(callee);
    if (ods_llvm_function_type_get_var_arg(type) && !ods_llvm_call_get_var_callee_type_attr(op))
        return ods_op_error(op.base, "calls a variadic function, and needs 'vararg(%s)'",
                            ods_type_text(type));
    return check_against(op, type);
}

OdsValue *ods_llvm_call_named(OdsBuilder *b, OdsStr name, const OdsType *type, OdsValues arguments)
{
    OdsTypes results = ods_llvm_function_results(type);
    OdsLlvmCallOp call =
        ods_llvm_call_build(b, ODS_AT(results, 0), arguments, (OdsValues){0}, (OdsInt32s){0});
    if (!call.base)
        return NULL;
    if (name.data)
        ods_llvm_call_set_callee_attr(call, ods_flat_symbol_ref_attr(b->ctx, name));
    if (ods_llvm_function_type_get_var_arg(type))
        ods_llvm_call_set_var_callee_type_attr(call, ods_type_attr(type));
    return ods_llvm_call_get_result(call);
}
