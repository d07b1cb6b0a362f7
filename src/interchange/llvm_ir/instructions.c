/* The instructions other than calls and terminators. Flags that LLVM 15 lacks are left out: they
 * only permit optimisations. */
#include "interchange/llvm_ir/writer.h"

static const OdsValue *operand(const OdsLlvmWriter *w, size_t index)
{
    return ods_op_operand(w->op, index);
}

static const OdsType *result_type(const OdsLlvmWriter *w)
{
    return ods_value_type(ods_op_result(w->op, 0));
}

/* Without the `_` that some cases begin with. */
static const char *keyword(const OdsLlvmWriter *w, const OdsEnumInfo *info, const char *attribute)
{
    const char *word = ods_enum_spelling(info, ods_unsigned_value(ods_op_attr(w->op, attribute)));
    return word + (*word == '_');
}

static void put_flags(OdsLlvmWriter *w, const OdsEnumInfo *info, const char *attribute)
{
    uint64_t flags = ods_enum_attr_value(ods_op_attr(w->op, attribute));
    for (uint64_t bit = 1; bit <= flags; bit <<= 1)
        if (flags & bit)
            ods_ll_put(w, " $s", ods_enum_spelling(info, bit));
}

void ods_ll_fastmath(OdsLlvmWriter *w)
{
    if (ods_type_is(ods_type_element_or_self(result_type(w)), ODS_TYPE_FLOAT) ||
        ods_op_is(w->op, &ods_llvm_fcmp_info))
        put_flags(w, ods_llvm_fastmath_flags_enum(), "fastmathFlags");
}

/* Arithmetic */

static void put_binary(OdsLlvmWriter *w)
{
    put_flags(w, ods_llvm_overflow_flags_enum(), "overflowFlags");
    ods_ll_flag(w, "isExact", "exact");
    ods_ll_fastmath(w);
    ods_ll_put(w, " $a, $v", operand(w, 0), operand(w, 1));
}

static void put_comparison(OdsLlvmWriter *w)
{
    const OdsEnumInfo *info = ods_op_is(w->op, &ods_llvm_icmp_info)
                                  ? ods_llvm_int_predicate_enum()
                                  : ods_llvm_float_predicate_enum();
    ods_ll_fastmath(w);
    ods_ll_put(w, " $s $a, $v", keyword(w, info, "predicate"), operand(w, 0), operand(w, 1));
}

static void put_cast(OdsLlvmWriter *w)
{
    ods_ll_put(w, " $a to $t", operand(w, 0), result_type(w));
}

static void put_operands(OdsLlvmWriter *w)
{
    ods_ll_fastmath(w);
    for (size_t i = 0; operand(w, i); i++)
        ods_ll_put(w, i ? ", $a" : " $a", operand(w, i));
}

static void put_member_access(OdsLlvmWriter *w)
{
    OdsInts position = ods_i64_array_values(ods_op_attr(w->op, "position"));
    if (!position.count)
        ods_ll_refuse(w, "its position is empty");
    put_operands(w);
    ODS_EACH(index, position)
        ods_ll_put(w, ", $i", *index);
}

static void put_shuffle(OdsLlvmWriter *w)
{
    OdsInt32s mask = ods_i32_array_values(ods_op_attr(w->op, "mask"));
    put_operands(w);
    if (ods_vector_is_scalable(result_type(w))) {
        ods_ll_put(w, ", <vscale x $i x i32> zeroinitializer", (int64_t)mask.count);
        return;
    }
    ods_ll_put(w, ", <$i x i32> <", (int64_t)mask.count);
    for (size_t i = 0; i < mask.count; i++)
        ods_ll_put(w, mask.data[i] < 0 ? "$si32 poison" : "$si32 $i", i ? ", " : "",
                   (int64_t)mask.data[i]);
    ods_ll_put(w, ">");
}

/* Memory */

static void put_alignment(OdsLlvmWriter *w)
{
    int64_t alignment = ods_integer_value(ods_op_attr(w->op, "alignment"));
    if (alignment)
        ods_ll_put(w, ", align $i", alignment);
}

/* The scope, if there is one, and the ordering, if it is atomic. */
static void put_ordering(OdsLlvmWriter *w, const char *attribute)
{
    const OdsAttr *scope = ods_op_attr(w->op, "syncscope");
    if (scope)
        ods_ll_put(w, " syncscope($q)", ods_string_value(scope));
    if (ods_unsigned_value(ods_op_attr(w->op, attribute)))
        ods_ll_put(w, " $s", keyword(w, ods_llvm_atomic_ordering_enum(), attribute));
}

static void put_alloca(OdsLlvmWriter *w)
{
    ods_ll_flag(w, "inalloca", "inalloca");
    ods_ll_put(w, " $t, $a", ods_type_value(ods_op_attr(w->op, "elem_type")), operand(w, 0));
    put_alignment(w);
    int64_t space = ods_llvm_pointer_type_get_address_space(result_type(w));
    if (space)
        ods_ll_put(w, ", addrspace($i)", space);
}

void ods_ll_address_operands(OdsLlvmWriter *w, OdsLlvmGEPOp op)
{
    ods_ll_put(w, "$t, $a", ods_llvm_getelementptr_get_elem_type(op),
               ods_llvm_getelementptr_get_base(op));
    OdsValue *const *dynamic = ods_llvm_getelementptr_get_dynamic_indices(op).data;
    ODS_EACH(index, ods_llvm_getelementptr_get_raw_constant_indices(op)) {
        if (*index == ODS_LLVM_DYNAMIC_INDEX)
            ods_ll_put(w, ", $a", *dynamic++);
        else
            ods_ll_put(w, ", i32 $i", (int64_t)*index);
    }
}

static void put_address(OdsLlvmWriter *w)
{
    OdsLlvmGEPOp op = {w->op};
    bool is_in_bounds =
        ods_llvm_getelementptr_get_no_wrap_flags(op) & ODS_LLVM_NO_WRAP_FLAGS_INBOUNDS_FLAG;
    ods_ll_put(w, is_in_bounds ? " inbounds " : " ");
    ods_ll_address_operands(w, op);
}

static void put_access(OdsLlvmWriter *w)
{
    if (ods_unsigned_value(ods_op_attr(w->op, "ordering")))
        ods_ll_put(w, " atomic");
    ods_ll_flag(w, "volatile_", "volatile");
    if (result_type(w))
        ods_ll_put(w, " $t, $a", result_type(w), operand(w, 0));
    else
        put_operands(w);
    put_ordering(w, "ordering");
    put_alignment(w);
    if (ods_op_attr(w->op, "nontemporal"))
        ods_ll_put(w, ", !nontemporal !{i32 1}");
}

static void put_update(OdsLlvmWriter *w)
{
    ods_ll_flag(w, "volatile_", "volatile");
    ods_ll_put(w, " $s", keyword(w, ods_llvm_atomic_bin_op_enum(), "bin_op"));
    put_operands(w);
    put_ordering(w, "ordering");
    put_alignment(w);
}

static void put_exchange(OdsLlvmWriter *w)
{
    ods_ll_flag(w, "weak", "weak");
    ods_ll_flag(w, "volatile_", "volatile");
    put_operands(w);
    put_ordering(w, "success_ordering");
    ods_ll_put(w, " $s", keyword(w, ods_llvm_atomic_ordering_enum(), "failure_ordering"));
    put_alignment(w);
}

static void put_fence(OdsLlvmWriter *w)
{
    put_ordering(w, "ordering");
}

/* Choosing the form */

typedef struct {
    const OdsOpInfo *info;
    void (*put)(OdsLlvmWriter *w);
    bool is_call; /* otherwise the op's mnemonic comes first */
} Form;

static const Form *find_form(const OdsOp *op)
{
    static const Form binary = {NULL, put_binary, false}, cast = {NULL, put_cast, false};
    static const Form intrinsic = {NULL, ods_ll_intrinsic, true};
    static const Form none = {NULL, ods_ll_refuse_op, true};
    static const Form forms[] = {
        {&ods_llvm_call_info, ods_ll_call, true},
        {&ods_llvm_icmp_info, put_comparison, false},
        {&ods_llvm_fcmp_info, put_comparison, false},
        {&ods_llvm_fneg_info, put_operands, false},
        {&ods_llvm_freeze_info, put_operands, false},
        {&ods_llvm_select_info, put_operands, false},
        {&ods_llvm_extractelement_info, put_operands, false},
        {&ods_llvm_insertelement_info, put_operands, false},
        {&ods_llvm_extractvalue_info, put_member_access, false},
        {&ods_llvm_insertvalue_info, put_member_access, false},
        {&ods_llvm_shufflevector_info, put_shuffle, false},
        {&ods_llvm_alloca_info, put_alloca, false},
        {&ods_llvm_getelementptr_info, put_address, false},
        {&ods_llvm_load_info, put_access, false},
        {&ods_llvm_store_info, put_access, false},
        {&ods_llvm_atomicrmw_info, put_update, false},
        {&ods_llvm_cmpxchg_info, put_exchange, false},
        {&ods_llvm_fence_info, put_fence, false},
    };
    for (size_t i = 0; i < ODS_COUNT(forms); i++)
        if (ods_op_is(op, forms[i].info))
            return &forms[i];
    if (ods_op_implements(op, "LLVMBinary"))
        return &binary;
    if (ods_op_implements(op, "LLVMCast"))
        return &cast;
    return ods_op_implements(op, "LLVMIntrinsic") ? &intrinsic : &none;
}

void ods_ll_instruction(OdsLlvmWriter *w)
{
    const char *name = ods_op_name(w->op).data;
    const Form *form = ods_map_get(&w->forms, name);
    if (!form) {
        form = find_form(w->op);
        ods_map_put(&w->forms, name, form);
    }
    ods_ll_put(w, result_type(w) ? "  $v = " : "  ", ods_op_result(w->op, 0));
    if (!form->is_call)
        ods_buffer_text(w->out, ods_ll_mnemonic(w->op));
    form->put(w);
    ods_ll_put(w, "\n");
}
