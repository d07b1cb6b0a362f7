/* func to llvm, with MLIR's calling convention: see ods_llvm_convert_signature. */
#include <stdlib.h>

#include "dialects/common/lists.h"
#include "ods/dialects/func-dialect.h"
#include "passes/to_llvm/to_llvm.h"
#include "support/buffer.h"
#include "support/vec.h"

/* Arguments */

/* Appends what is passed for a converted value whose type was `type`. */
static void unpack(OdsBuilder *b, const OdsType *type, OdsValue *value, OdsValueVec *passed)
{
    if (!ods_type_is_base_memref(type)) {
        ODS_PUSH(passed, value);
        return;
    }
    int64_t members = (int64_t)ods_llvm_struct_type_get_body(ods_value_type(value)).count;
    for (int64_t member = 0; member < members; member++) {
        if (member < ODS_LLVM_SIZES)
            ODS_PUSH(passed, ods_llvm_extract(b, value, ODS_INTS(member)));
        for (int64_t dim = 0; member >= ODS_LLVM_SIZES && dim < ods_type_rank(type); dim++)
            ODS_PUSH(passed, ods_llvm_extract(b, value, ODS_INTS(member, dim)));
    }
}

/* The reverse: takes from *passed. */
static OdsValue *pack(OdsRewriter *rw, const OdsType *type, OdsValue *const **passed)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    if (!ods_type_is_base_memref(type))
        return *(*passed)++;
    OdsValue *value = ods_llvm_mlir_poison_build(b, ods_convert_type(rw, type));
    int64_t members = (int64_t)ods_llvm_struct_type_get_body(ods_value_type(value)).count;
    for (int64_t member = 0; member < members; member++) {
        if (member < ODS_LLVM_SIZES)
            value = ods_llvm_insert(b, value, *(*passed)++, ODS_INTS(member));
        for (int64_t dim = 0; member >= ODS_LLVM_SIZES && dim < ods_type_rank(type); dim++)
            value = ods_llvm_insert(b, value, *(*passed)++, ODS_INTS(member, dim));
    }
    return value;
}

/* Results. An unranked memref points into its function's frame, so what it points to is returned
 * on the heap, and the caller moves that to its own frame. */

typedef enum { TO_HEAP, TO_STACK } Move;

static OdsValue *move_result(OdsRewriter *rw, const OdsType *type, OdsValue *value, Move move)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    if (!ods_type_is(type, ODS_TYPE_UNRANKED_MEMREF))
        return value;
    const OdsType *pointer = ods_llvm_ptr(b->ctx);
    OdsValue *size =
        ods_llvm_descriptor_size(b, ods_llvm_extract(b, value, ODS_INTS(ODS_LLVM_RANK)));
    OdsValue *from = ods_llvm_extract(b, value, ODS_INTS(ODS_LLVM_RANKED));
    OdsValue *to = move == TO_HEAP
                       ? ods_llvm_call_library(rw, "malloc", pointer, ODS_VALUES(size))
                       : ods_llvm_alloca_build(b, pointer, size, ods_integer_type(b->ctx, 8));
    ods_llvm_intr_memcpy_build(b, to, from, size, false);
    if (move == TO_STACK) {
        ods_llvm_alloca_set_alignment_attr(ods_llvm_alloca_cast(ods_value_defining_op(to)),
                                           ods_i64_attr(b->ctx, sizeof(int64_t)));
        ods_llvm_call_library(rw, "free", NULL, ODS_VALUES(from));
    }
    return ods_llvm_insert(b, value, to, ODS_INTS(ODS_LLVM_RANKED));
}

/* The C interface: _mlir_ciface_NAME takes each memref as a pointer to its descriptor. If the
 * result is a structure, it is stored through a further pointer, which comes first. */

static const OdsType *returned_in_memory(OdsLlvmFuncOp function)
{
    const OdsType *result =
        ods_llvm_function_type_get_return_type(ods_llvm_func_get_function_type(function));
    return ods_llvm_struct_type_is(result) ? result : NULL;
}

static const OdsType *c_type(OdsRewriter *rw, OdsLlvmFuncOp function, OdsTypes inputs)
{
    OdsContext *ctx = ods_op_context(function.base);
    const OdsType *result =
        ods_llvm_function_type_get_return_type(ods_llvm_func_get_function_type(function));
    ODS_VEC(const OdsType *) types = {0};
    if (returned_in_memory(function)) {
        ODS_PUSH(&types, ods_llvm_ptr(ctx));
        result = ods_llvm_void_type_get(ctx);
    }
    ODS_EACH(input, inputs)
        ODS_PUSH(&types, ods_type_is_base_memref(*input) ? ods_llvm_ptr(ctx)
                                                         : ods_convert_type(rw, *input));
    const OdsType *type =
        ods_llvm_function_type_get(ctx, result, (OdsTypes){types.data, types.count}, false);
    free(types.data);
    return type;
}

static OdsValue *call(OdsBuilder *b, OdsLlvmFuncOp callee, OdsValueVec arguments)
{
    OdsValue *result =
        ods_llvm_call_named(b, ods_llvm_func_get_sym_name(callee),
                            ods_llvm_func_get_function_type(callee), ods_values_in(arguments));
    free(arguments.data);
    return result;
}

static void call_from_c(OdsRewriter *rw, OdsLlvmFuncOp function, OdsLlvmFuncOp c, OdsTypes inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValues arguments = ods_block_arguments(ods_build_function_entry(b, c.base));
    OdsValueVec passed = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        OdsValue *value = arguments.data[arguments.count - inputs.count + i];
        if (ods_type_is_base_memref(inputs.data[i]))
            value = ods_llvm_load_build(b, ods_convert_type(rw, inputs.data[i]), value);
        unpack(b, inputs.data[i], value, &passed);
    }
    OdsValue *result = call(b, function, passed);
    if (returned_in_memory(function)) {
        ods_llvm_store_build(b, result, arguments.data[0]);
        result = NULL;
    }
    ods_llvm_return_build(b, result);
}

static void call_into_c(OdsRewriter *rw, OdsLlvmFuncOp function, OdsLlvmFuncOp c, OdsTypes inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *const *next = ods_block_arguments(ods_build_function_entry(b, function.base)).data;
    ods_llvm_func_set_linkage(function, ODS_LLVM_LINKAGE_PRIVATE);
    const OdsType *stored = returned_in_memory(function);
    OdsValue *slot = NULL;
    OdsValueVec passed = {0};
    if (stored) {
        slot = ods_llvm_alloca_build(b, ods_llvm_ptr(b->ctx), ods_llvm_index(b, 1), stored);
        ODS_PUSH(&passed, slot);
    }
    ODS_EACH(input, inputs) {
        OdsValue *value = pack(rw, *input, &next);
        ODS_PUSH(&passed, ods_type_is_base_memref(*input) ? ods_llvm_spill(b, value) : value);
    }
    OdsValue *result = call(b, c, passed);
    ods_llvm_return_build(b, stored ? ods_llvm_load_build(b, stored, slot) : result);
}

static void add_c_interface(OdsRewriter *rw, OdsLlvmFuncOp function, OdsTypes inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsBuffer name = {0};
    ods_buffer_text(&name, "_mlir_ciface_");
    ods_buffer_str(&name, ods_llvm_func_get_sym_name(function));
    ods_insert_after(b, function.base);
    OdsLlvmFuncOp c = ods_llvm_func_build(b, ods_buffer_view(&name), c_type(rw, function, inputs));
    ods_buffer_free(&name);
    if (ods_region_entry(ods_llvm_func_get_body(function)))
        call_from_c(rw, function, c, inputs);
    else
        call_into_c(rw, function, c, inputs);
}

/* Functions */

static const OdsAttr *spread_argument_attrs(OdsOp *old)
{
    OdsContext *ctx = ods_op_context(old);
    OdsTypes inputs = ods_function_inputs(ods_signature_of(old));
    ODS_VEC(const OdsAttr *) all = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        const OdsType *input = inputs.data[i];
        int64_t scalars = !ods_type_is_base_memref(input) ? 0
                          : ods_type_has_rank(input) ? ODS_LLVM_SIZES + 2 * ods_type_rank(input)
                                                     : ODS_LLVM_RANKED + 1;
        if (!scalars)
            ODS_PUSH(&all, ods_argument_attrs(old, i));
        while (scalars--)
            ODS_PUSH(&all, ods_dictionary_attr(ctx, (OdsNamedAttrs){0}));
    }
    const OdsAttr *spread = ods_array_attr(ctx, (OdsAttrs){all.data, all.count});
    free(all.data);
    return spread;
}

static void carry_attrs(OdsFuncFuncOp old, OdsLlvmFuncOp function)
{
    ODS_EACH(entry, ods_dictionary_entries(ods_op_discardable_attrs(old.base))) {
        OdsStr name = ods_string_value(entry->name);
        if (!ods_str_is(name, "func.varargs"))
            ods_op_set_attr(function.base, ods_str_is(name, "llvm.linkage") ? "linkage" : name.data,
                            entry->value);
    }
    ods_llvm_func_set_sym_visibility_attr(function, ods_func_func_get_sym_visibility_attr(old));
    ods_llvm_func_set_no_inline(function, ods_func_func_get_no_inline(old));
    if (ods_func_func_get_arg_attrs_attr(old))
        ods_llvm_func_set_arg_attrs_attr(function, spread_argument_attrs(old.base));
    OdsTypes results = ods_function_results(ods_func_func_get_function_type(old));
    if (results.count == 1 && !ods_type_is_base_memref(results.data[0]))
        ods_llvm_func_set_res_attrs_attr(function, ods_func_func_get_res_attrs_attr(old));
}

static void take_body(OdsRewriter *rw, OdsLlvmFuncOp function, OdsRegion *body)
{
    OdsBlock *old = ods_region_entry(body);
    OdsBlock *entry = ods_build_function_entry(ods_rewriter_builder(rw), function.base);
    OdsValue *const *next = ods_block_arguments(entry).data;
    OdsValueVec arguments = {0};
    ODS_EACH(argument, ods_block_arguments(old))
        ODS_PUSH(&arguments, pack(rw, ods_value_type(*argument), &next));
    ods_region_take_blocks(ods_llvm_func_get_body(function), body);
    ods_inline_block(rw, old, ods_values_in(arguments), entry, NULL);
    free(arguments.data);
    ODS_EACH_BLOCK(block, ods_llvm_func_get_body(function))
        ods_convert_block_signature(rw, block);
}

static bool convert_function(OdsRewriter *rw, OdsOp *root, const OdsAdaptor *adaptor)
{
    (void)adaptor;
    OdsFuncFuncOp old = {root};
    OdsTypes inputs = ods_function_inputs(ods_func_func_get_function_type(old));
    const OdsType *type = ods_llvm_type_of_function(rw, root);
    bool has_c_interface = ods_op_attr(root, "llvm.emit_c_interface");
    if (!type)
        return ods_no_match(rw, "it takes or returns a type that has no form in LLVM");
    if (has_c_interface && ods_llvm_function_type_get_var_arg(type))
        return ods_no_match(rw, "a variadic function cannot have a C interface");

    OdsLlvmFuncOp function =
        ods_llvm_func_build(ods_rewriter_builder(rw), ods_func_func_get_sym_name(old), type);
    carry_attrs(old, function);
    if (ods_region_entry(ods_func_func_get_body(old)))
        take_body(rw, function, ods_func_func_get_body(old));
    ods_llvm_replace_symbol(rw, root, function.base);
    if (has_c_interface)
        add_c_interface(rw, function, inputs);
    return true;
}

static bool convert_return(OdsRewriter *rw, OdsOp *root, const OdsAdaptor *adaptor)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValueVec results = {0};
    for (size_t i = 0; i < adaptor->operands.count; i++)
        ODS_PUSH(&results,
                 move_result(rw, ods_op_operand_type(root, i), adaptor->operands.data[i], TO_HEAP));
    OdsValue *result = ods_first_value(ods_values_in(results));
    if (results.count > 1)
        result = ods_llvm_aggregate(
            b, ods_llvm_struct_type_from_body(b->ctx, ods_types_of(ods_values_in(results))),
            ods_values_in(results));
    free(results.data);
    ods_llvm_return_build(b, result);
    ods_op_erase(root);
    return true;
}

/* Both kinds: the callee of an indirect call is passed on as the first operand. */
static bool convert_call(OdsRewriter *rw, OdsOp *root, const OdsAdaptor *adaptor)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsAttr *name = ods_call_op_get_callee_symbol(root);
    const OdsType *type =
        name ? ods_llvm_type_of_function(rw, ods_lookup_symbol(ods_llvm_symbols(rw), root, name))
             : ods_llvm_convert_signature(rw, ods_op_operand_type(root, 0), false);
    if (!type)
        return ods_no_match(rw, "its callee has a type that has no form in LLVM");

    OdsValueVec passed = {0}, results = {0};
    for (size_t i = 0; i < adaptor->operands.count; i++)
        unpack(b, ods_op_operand_type(root, i), adaptor->operands.data[i], &passed);
    OdsValue *all = ods_llvm_call_named(b, name ? ods_symbol_ref_leaf(name) : (OdsStr){0}, type,
                                        ods_values_in(passed));
    OdsValues old = ods_op_results(root);
    for (size_t i = 0; i < old.count; i++) {
        OdsValue *result = old.count > 1 ? ods_llvm_extract(b, all, ODS_INTS((int64_t)i)) : all;
        ODS_PUSH(&results, move_result(rw, ods_value_type(old.data[i]), result, TO_STACK));
    }
    bool replaced = ods_replace_op(rw, root, ods_values_in(results));
    free(passed.data);
    free(results.data);
    return replaced;
}

static bool convert_constant(OdsRewriter *rw, OdsOp *root, const OdsAdaptor *adaptor)
{
    (void)adaptor;
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsStr name = ods_func_constant_get_value(ods_func_constant_cast(root));
    return ods_replace_op(rw, root,
                          ODS_VALUES(ods_llvm_mlir_addressof_build(b, ods_llvm_ptr(b->ctx), name)));
}

void ods_add_func_to_llvm_patterns(OdsPatternSet *patterns)
{
    static const OdsPattern all[] = {
        {.name = "func-to-llvm", .root = &ods_func_func_info, .convert = convert_function},
        {.name = "return-to-llvm", .root = &ods_func_return_info, .convert = convert_return},
        {.name = "call-to-llvm", .root = &ods_func_call_info, .convert = convert_call},
        {.name = "call-to-llvm", .root = &ods_func_call_indirect_info, .convert = convert_call},
        {.name = "constant-to-llvm", .root = &ods_func_constant_info, .convert = convert_constant},
    };
    ODS_ADD_PATTERNS(patterns, all);
}
