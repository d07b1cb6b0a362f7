/* Calls of functions and of intrinsics, and the attributes that calls share with functions. */
#include "interchange/llvm_ir/writer.h"

void ods_ll_convention(OdsLlvmWriter *w)
{
    int64_t convention = (int64_t)ods_enum_attr_value(ods_op_attr(w->op, "CConv"));
    if (convention)
        ods_ll_put(w, " cc $i", convention);
}

void ods_ll_callee_attrs(OdsLlvmWriter *w)
{
    ods_ll_flag(w, "no_inline", "noinline");
    ods_ll_flag(w, "always_inline", "alwaysinline");
    ods_ll_flag(w, "inline_hint", "inlinehint");
    ods_ll_flag(w, "no_unwind", "nounwind");
    ods_ll_flag(w, "will_return", "willreturn");
    ods_ll_flag(w, "convergent", "convergent");
}

void ods_ll_parameter_attrs(OdsLlvmWriter *w, const OdsAttr *dictionary)
{
    ODS_EACH(entry, ods_dictionary_entries(dictionary)) {
        OdsStr name = ods_string_value(entry->name);
        if (!ods_llvm_is_parameter_attr(name))
            continue;
        ods_ll_put(w, " $s", name.data + strlen("llvm."));
        if (ods_attr_is(entry->value, ODS_ATTR_TYPE))
            ods_ll_put(w, "($t)", ods_type_value(entry->value));
        else if (ods_attr_is(entry->value, ODS_ATTR_INTEGER))
            ods_ll_put(w, "($i)", ods_integer_value(entry->value));
    }
}

static void put_bundles(OdsLlvmWriter *w)
{
    OdsAttrs tags = ods_array_elements(ods_op_attr(w->op, "op_bundle_tags"));
    if (!tags.count)
        return;
    OdsInt32s sizes = ods_i32_array_values(ods_op_attr(w->op, "op_bundle_sizes"));
    OdsValue *const *next = ods_op_operand_group(w->op, 1).data;
    for (size_t i = 0; i < tags.count; i++) {
        ods_ll_put(w, i ? ", $q(" : " [ $q(", ods_string_value(tags.data[i]));
        for (int32_t n = 0; n < sizes.data[i]; n++)
            ods_ll_put(w, n ? ", $a" : "$a", *next++);
        ods_ll_put(w, ")");
    }
    ods_ll_put(w, " ]");
}

static const OdsType *returned(const OdsOp *op)
{
    const OdsValue *result = ods_op_result(op, 0);
    return result ? ods_value_type(result) : ods_llvm_void_type_get(ods_op_context(op));
}

void ods_ll_call(OdsLlvmWriter *w)
{
    OdsLlvmCallOp op = {w->op};
    OdsLlvmTailCallKind tail = ods_llvm_call_get_tail_call_kind(op);
    ods_ll_put(w, tail ? "$s call" : "call", ods_llvm_tail_call_kind_to_string(tail));
    ods_ll_fastmath(w);
    ods_ll_convention(w);
    ods_ll_parameter_attrs(w, ods_result_attrs(op.base, 0));
    const OdsType *variadic = ods_type_value(ods_llvm_call_get_var_callee_type_attr(op));
    ods_ll_put(w, " $t ", variadic ? variadic : returned(op.base));
    if (ods_llvm_call_get_callee_attr(op))
        ods_ll_put(w, "$g(", ods_symbol_ref_leaf(ods_llvm_call_get_callee_attr(op)));
    else
        ods_ll_put(w, "$v(", ods_op_operand(op.base, 0));

    OdsValues arguments = ods_llvm_call_impl_get_arg_operands(op);
    for (size_t i = 0; i < arguments.count; i++) {
        ods_ll_put(w, i ? ", $t" : "$t", ods_value_type(arguments.data[i]));
        ods_ll_parameter_attrs(w, ods_argument_attrs(op.base, i));
        ods_ll_put(w, " $v", arguments.data[i]);
    }
    ods_ll_put(w, ")");
    ods_ll_callee_attrs(w);
    put_bundles(w);
}

/* Intrinsics: see LLVMIntrinsics.td. */

typedef struct {
    const OdsType *type;
    const OdsValue *value; /* or */
    const OdsAttr *constant;
} Argument;

typedef struct {
    Argument data[6]; /* no intrinsic takes as many */
    size_t count;
} Arguments;

static void add_constant(Arguments *arguments, const OdsAttr *number)
{
    arguments->data[arguments->count++] = (Argument){ods_attr_type(number), NULL, number};
}

static Arguments gather_arguments(const OdsOp *op)
{
    const OdsOpInfo *info = ods_op_info(op);
    const OdsAttr *alignment = ods_op_attr(op, "alignment");
    Arguments arguments = {0};
    for (size_t group = 0; group < info->num_operands && !info->operands[group].part_sizes;
         group++) {
        const OdsValue *value = ods_first_value(ods_op_operand_group(op, group));
        if (alignment && strcmp(info->operands[group].name, "mask") == 0)
            add_constant(&arguments, alignment);
        arguments.data[arguments.count++] =
            value ? (Argument){ods_value_type(value), value, NULL}
                  : (Argument){returned(op), NULL, ods_llvm_poison_attr_get(ods_op_context(op))};
    }
    for (size_t slot = 0; slot < info->num_attrs; slot++)
        if (ods_attr_is(ods_op_slot(op, slot), ODS_ATTR_INTEGER) &&
            strcmp(info->attrs[slot].name, "alignment") != 0)
            add_constant(&arguments, ods_op_slot(op, slot));
    return arguments;
}

static void put_intrinsic_name(OdsLlvmWriter *w)
{
    static const char *const by_operand[] = {"LLVMMangledByOperand0", "LLVMMangledByOperand1",
                                             "LLVMMangledByOperand2"};
    ods_ll_put(w, "llvm.$s", ods_ll_mnemonic(w->op) + strlen("intr."));
    if (ods_op_implements(w->op, "LLVMMangledByResult"))
        ods_ll_mangled_type(w, returned(w->op));
    for (size_t i = 0; i < ODS_COUNT(by_operand); i++)
        if (ods_op_implements(w->op, by_operand[i]))
            ods_ll_mangled_type(w, ods_value_type(ods_op_operand(w->op, i)));
}

static void declare_once(OdsLlvmWriter *w, const OdsAttr *name, const Arguments *arguments)
{
    if (ods_map_get(&w->declared, name))
        return;
    ods_map_put(&w->declared, name, name);
    w->out = &w->declarations;
    ods_ll_put(w, "declare $t $g(", returned(w->op), ods_string_value(name));
    for (size_t i = 0; i < arguments->count; i++)
        ods_ll_put(w, i ? ", $t" : "$t", arguments->data[i].type);
    ods_ll_put(w, ")\n");
    w->out = &w->body;
}

void ods_ll_intrinsic(OdsLlvmWriter *w)
{
    Arguments arguments = gather_arguments(w->op);
    ods_ll_put(w, "call");
    ods_ll_fastmath(w);
    ods_ll_put(w, " $t @", returned(w->op));
    size_t start = w->out->size;
    put_intrinsic_name(w);
    OdsStr name = {w->out->data + start, w->out->size - start};
    declare_once(w, ods_string_attr(ods_op_context(w->op), name), &arguments);

    ods_ll_put(w, "(");
    for (size_t i = 0; i < arguments.count; i++) {
        const Argument *argument = &arguments.data[i];
        ods_ll_put(w, i ? ", $t " : "$t ", argument->type);
        if (argument->value)
            ods_ll_put(w, "$v", argument->value);
        else
            ods_ll_attribute(w, argument->constant, argument->type);
    }
    ods_ll_put(w, ")");
    put_bundles(w);
}
