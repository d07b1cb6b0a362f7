/* The module, its globals, and what globals share with functions. */
#include "ods/llvm_ir.h"

#include "interchange/llvm_ir/writer.h"

void ods_ll_qualifier(OdsLlvmWriter *w, const OdsEnumInfo *info, const char *attribute)
{
    uint64_t value = ods_enum_attr_value(ods_op_attr(w->op, attribute));
    if (value)
        ods_ll_put(w, " $s", ods_enum_spelling(info, value));
}

void ods_ll_linkage(OdsLlvmWriter *w)
{
    ods_ll_qualifier(w, ods_llvm_linkage_enum(), "linkage");
    ods_ll_flag(w, "dso_local", "dso_local");
    ods_ll_qualifier(w, ods_llvm_visibility_enum(), "visibility_");
}

void ods_ll_placement(OdsLlvmWriter *w, const char *separator)
{
    const OdsAttr *section = ods_op_attr(w->op, "section");
    int64_t alignment = ods_integer_value(ods_op_attr(w->op, "alignment"));
    if (section)
        ods_ll_put(w, "$s section $q", separator, ods_string_value(section));
    if (alignment)
        ods_ll_put(w, "$s align $i", separator, alignment);
}

static void put_global(OdsLlvmWriter *w, OdsLlvmGlobalOp op)
{
    const OdsType *type = ods_llvm_mlir_global_get_global_type(op);
    const OdsAttr *value = ods_llvm_mlir_global_get_value_attr(op);
    const OdsBlock *block = ods_region_entry(ods_llvm_mlir_global_get_initializer(op));
    OdsLlvmLinkage linkage = ods_llvm_mlir_global_get_linkage(op);
    int64_t space = ods_llvm_mlir_global_get_addr_space(op);

    ods_ll_put(w, "$g =", ods_llvm_mlir_global_get_sym_name(op));
    if (!value && !block && linkage == ODS_LLVM_LINKAGE_EXTERNAL)
        ods_ll_put(w, " external");
    ods_ll_linkage(w);
    ods_ll_flag(w, "thread_local_", "thread_local");
    ods_ll_qualifier(w, ods_llvm_unnamed_addr_enum(), "unnamed_addr");
    if (space)
        ods_ll_put(w, " addrspace($i)", space);
    ods_ll_flag(w, "externally_initialized", "externally_initialized");
    ods_ll_put(w, ods_llvm_mlir_global_get_constant(op) ? " constant $t" : " global $t", type);

    w->steps = 0;
    if (block) {
        ods_ll_put(w, " $v", ods_op_operand(ods_block_last_op(block), 0));
    } else if (value) {
        ods_ll_put(w, " ");
        ods_ll_attribute(w, value, type);
    } else if (linkage != ODS_LLVM_LINKAGE_EXTERNAL && linkage != ODS_LLVM_LINKAGE_EXTERN_WEAK) {
        ods_ll_put(w, linkage == ODS_LLVM_LINKAGE_COMMON ? " zeroinitializer" : " undef");
    }
    ods_ll_placement(w, ",");
    ods_ll_put(w, "\n");
}

static void put_target(OdsLlvmWriter *w, const char *attribute, const char *keyword)
{
    const OdsAttr *value = ods_op_attr(w->op, attribute);
    if (ods_attr_is(value, ODS_ATTR_STRING))
        ods_ll_put(w, "target $s = $q\n", keyword, ods_string_value(value));
}

static void put_module(OdsLlvmWriter *w, OdsOp *module)
{
    const OdsBlock *symbols = ods_region_entry(ods_op_region(module, 0));
    w->op = module;
    w->out = &w->head;
    if (!ods_op_is_named(module, "builtin.module"))
        ods_ll_refuse(w, "it is not a module");
    put_target(w, "llvm.data_layout", "datalayout");
    put_target(w, "llvm.target_triple", "triple");

    w->out = &w->body;
    ODS_EACH_OP(op, symbols)
        if (ods_symbol_name(op))
            ods_map_put(&w->declared, ods_symbol_name(op), op);
    for (OdsOp *op = ods_block_first_op(symbols); op && !w->failed; op = ods_op_next(op)) {
        w->op = op;
        if (w->head.size || w->body.size)
            ods_ll_put(w, "\n");
        if (ods_llvm_func_cast(op).base)
            ods_ll_function(w);
        else if (ods_llvm_mlir_global_cast(op).base)
            put_global(w, ods_llvm_mlir_global_cast(op));
        else
            ods_ll_refuse_op(w);
    }
    if (w->declarations.size)
        ods_ll_put(w, "\n");
}

bool ods_write_llvm_ir(OdsOp *module, FILE *stream)
{
    OdsLlvmWriter w = {0};
    put_module(&w, module);
    OdsBuffer *parts[] = {&w.head, &w.body, &w.declarations};
    for (size_t i = 0; i < ODS_COUNT(parts); i++) {
        if (!w.failed && parts[i]->size)
            fwrite(parts[i]->data, 1, parts[i]->size, stream);
        ods_buffer_free(parts[i]);
    }
    ods_map_free(&w.type_texts);
    ods_map_free(&w.structures);
    ods_map_free(&w.declared);
    ods_map_free(&w.forms);
    ods_arena_free(&w.arena);
    return !w.failed;
}
