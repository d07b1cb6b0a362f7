#include "ods/builders/llvm.h"

#include "builders/numbers.h"
#include "dialects/common/elementwise.h"
#include "dialects/llvm/llvm.h"

/* Values */

typedef OdsValue *BinaryBuilder(OdsBuilder *b, OdsValue *x, OdsValue *y);
typedef OdsValue *TypedBuilder(OdsBuilder *b, const OdsType *type, OdsValue *x);

static OdsValue *binary(OdsCreate *c, const char *who, BinaryBuilder *build, OdsValue *x,
                        OdsValue *y)
{
    OdsBuilder *b = ods_builder_for(c, who, ODS_VALUES(x, y));
    return b ? ods_verified(c, build(b, x, y)) : NULL;
}

static OdsValue *typed(OdsCreate *c, const char *who, TypedBuilder *build, const OdsType *type,
                       OdsValue *x)
{
    OdsBuilder *b = ods_typed_builder_for(c, who, type, ODS_VALUES(x));
    return b ? ods_verified(c, build(b, type, x)) : NULL;
}

OdsValue *ods_llvm_add(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return binary(c, __func__, ods_llvm_add_build, x, y);
}

OdsValue *ods_llvm_mul(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return binary(c, __func__, ods_llvm_mul_build, x, y);
}

OdsValue *ods_llvm_and(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return binary(c, __func__, ods_llvm_and_build, x, y);
}

OdsValue *ods_llvm_or(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    return binary(c, __func__, ods_llvm_or_build, x, y);
}

OdsValue *ods_llvm_shl(OdsCreate *c, OdsValue *x, OdsValue *bits)
{
    return binary(c, __func__, ods_llvm_shl_build, x, bits);
}

OdsValue *ods_llvm_lshr(OdsCreate *c, OdsValue *x, OdsValue *bits)
{
    return binary(c, __func__, ods_llvm_lshr_build, x, bits);
}

OdsValue *ods_llvm_icmp(OdsCreate *c, OdsLlvmIntPredicate predicate, OdsValue *x, OdsValue *y)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(x, y));
    return b ? ods_verified(c, ods_llvm_icmp_build(b, predicate, x, y)) : NULL;
}

OdsValue *ods_llvm_select(OdsCreate *c, OdsValue *condition, OdsValue *x, OdsValue *y)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(condition, x, y));
    return b ? ods_verified(c, ods_llvm_select_build(b, condition, x, y)) : NULL;
}

OdsValue *ods_llvm_bitcast(OdsCreate *c, const OdsType *type, OdsValue *x)
{
    return typed(c, __func__, ods_llvm_bitcast_build, type, x);
}

OdsValue *ods_llvm_sext(OdsCreate *c, const OdsType *type, OdsValue *x)
{
    return typed(c, __func__, ods_llvm_sext_build, type, x);
}

OdsValue *ods_llvm_zext(OdsCreate *c, const OdsType *type, OdsValue *x)
{
    return typed(c, __func__, ods_llvm_zext_build, type, x);
}

OdsValue *ods_llvm_trunc(OdsCreate *c, const OdsType *type, OdsValue *x)
{
    return typed(c, __func__, ods_llvm_trunc_build, type, x);
}

OdsValue *ods_llvm_inttoptr(OdsCreate *c, const OdsType *type, OdsValue *x)
{
    return typed(c, __func__, ods_llvm_inttoptr_build, type, x);
}

OdsValue *ods_llvm_ptrtoint(OdsCreate *c, const OdsType *type, OdsValue *x)
{
    return typed(c, __func__, ods_llvm_ptrtoint_build, type, x);
}

static bool can_be_constant(OdsCreate *c, const char *who, const OdsType *type)
{
    return ods_typed_builder_for(c, who, type, (OdsValues){0}) && ods_is_numeric(c, who, type);
}

static OdsValue *constant(OdsCreate *c, const OdsType *type, const OdsAttr *number)
{
    if (!number)
        return NULL;
    return ods_verified(c, ods_llvm_mlir_constant_build(ods_create_builder(c), type,
                                                        ods_uniform_constant(type, number)));
}

OdsValue *ods_llvm_constant(OdsCreate *c, const OdsType *type, double value)
{
    if (!can_be_constant(c, __func__, type))
        return NULL;
    return constant(c, type,
                    ods_number_from_double(c, __func__, ods_type_element_or_self(type), value));
}

OdsValue *ods_llvm_integer(OdsCreate *c, const OdsType *type, int64_t value)
{
    if (!can_be_constant(c, __func__, type))
        return NULL;
    return constant(c, type,
                    ods_number_from_integer(c, __func__, ods_type_element_or_self(type), value));
}

OdsValue *ods_llvm_null(OdsCreate *c, const OdsType *type)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, type, (OdsValues){0});
    return b ? ods_verified(c, ods_llvm_mlir_zero_build(b, type)) : NULL;
}

/* Memory */

OdsValue *ods_llvm_load(OdsCreate *c, const OdsType *type, OdsValue *address)
{
    return typed(c, __func__, ods_llvm_load_build, type, address);
}

void ods_llvm_store(OdsCreate *c, OdsValue *value, OdsValue *address)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(value, address));
    if (b)
        ods_verified_op(c, ods_llvm_store_build(b, value, address).base);
}

static const OdsAttr *alignment_attr(OdsContext *ctx, int64_t alignment)
{
    return alignment ? ods_i64_attr(ctx, alignment) : NULL;
}

OdsValue *ods_llvm_alloca(OdsCreate *c, const OdsType *element, OdsValue *count, int64_t alignment)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, element, ODS_VALUES(count));
    if (!b)
        return NULL;
    return ods_verified(c, ods_llvm_alloca_build_attrs(b, ods_llvm_pointer_type_get(b->ctx, 0),
                                                       count, alignment_attr(b->ctx, alignment),
                                                       ods_type_attr(element), NULL));
}

/* The index as the op itself holds it. */
static int32_t raw_index(const OdsValue *index)
{
    const OdsAttr *number = ods_value_constant(index);
    int64_t value = ods_integer_value(number);
    bool is_small = ods_attr_is(number, ODS_ATTR_INTEGER) && ods_number_bits(number).count == 1 &&
                    value > INT32_MIN && value <= INT32_MAX;
    return is_small ? (int32_t)value : ODS_LLVM_DYNAMIC_INDEX;
}

OdsValue *ods_llvm_getelementptr(OdsCreate *c, const OdsType *element, OdsValue *base,
                                 OdsValues indices)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, element, indices);
    if (!b || !ods_is_given(c, __func__, base))
        return NULL;
    int32_t *raw = ods_create_array(c, indices.count, sizeof *raw);
    OdsValue **dynamic = ods_create_array(c, indices.count, sizeof(OdsValue *));
    size_t count = 0;
    for (size_t i = 0; i < indices.count; i++) {
        raw[i] = raw_index(indices.data[i]);
        if (raw[i] == ODS_LLVM_DYNAMIC_INDEX)
            dynamic[count++] = indices.data[i];
    }
    return ods_verified(c, ods_llvm_getelementptr_build(b, ods_value_type(base), base,
                                                        (OdsValues){dynamic, count},
                                                        (OdsInt32s){raw, indices.count}, element));
}

/* Symbols */

/* The module that a symbol of this name and type goes to; NULL after a failure. */
static OdsOp *table_for(OdsCreate *c, const char *who, const char *name, const OdsType *type)
{
    OdsBuilder *b = ods_typed_builder_for(c, who, type, (OdsValues){0});
    if (!b || !ods_is_given(c, who, name))
        return NULL;
    OdsOp *around = ods_block_parent(b->block);
    OdsOp *table = around ? ods_nearest_symbol_table(around) : NULL;
    return table ? table : ods_create_error(c, "%s needs an insertion point inside a module", who);
}

static OdsBuilder detached_builder(const OdsCreate *c)
{
    return (OdsBuilder){.ctx = ods_create_context(c), .loc = ods_create_loc(c)};
}

/* Takes a detached symbol, and erases it if it is not valid. */
static OdsOp *add_symbol(OdsCreate *c, OdsSymbols *symbols, OdsOp *table, OdsOp *symbol)
{
    OdsSymbols *index = symbols ? symbols : ods_symbols_create();
    ods_insert_symbol(index, table, symbol);
    OdsOp *added = ods_verified_op(c, symbol);
    if (!added)
        ods_erase_symbol(index, symbol);
    if (!symbols)
        ods_symbols_destroy(index);
    return added;
}

OdsLlvmGlobalOp ods_llvm_global(OdsCreate *c, OdsSymbols *symbols, OdsLlvmGlobalSpec spec)
{
    OdsOp *table = table_for(c, __func__, spec.name, spec.type);
    if (!table)
        return (OdsLlvmGlobalOp){NULL};
    OdsBuilder b = detached_builder(c);
    OdsLlvmGlobalOp global = ods_llvm_mlir_global_build(&b, spec.type, ods_str(spec.name));
    ods_llvm_mlir_global_set_value_attr(global, spec.value);
    ods_llvm_mlir_global_set_linkage(global, spec.linkage);
    ods_llvm_mlir_global_set_alignment_attr(global, alignment_attr(b.ctx, spec.alignment));
    ods_llvm_mlir_global_set_constant(global, spec.is_constant);
    return (OdsLlvmGlobalOp){add_symbol(c, symbols, table, global.base)};
}

OdsValue *ods_llvm_address_of(OdsCreate *c, OdsLlvmGlobalOp global)
{
    if (!ods_is_given(c, __func__, global.base))
        return NULL;
    OdsBuilder *b = ods_builder_for(c, __func__, (OdsValues){0});
    if (!b)
        return NULL;
    const OdsType *pointer =
        ods_llvm_pointer_type_get(b->ctx, ods_llvm_mlir_global_get_addr_space(global));
    return ods_llvm_mlir_addressof_build(b, pointer,
                                         ods_string_value(ods_symbol_name(global.base)));
}

static OdsLlvmFuncOp add_function(OdsCreate *c, OdsSymbols *symbols, OdsOp *table, const char *name,
                                  const OdsType *type)
{
    OdsBuilder b = detached_builder(c);
    OdsOp *function = ods_llvm_func_build(&b, ods_str(name), type).base;
    return (OdsLlvmFuncOp){add_symbol(c, symbols, table, function)};
}

OdsLlvmFuncOp ods_llvm_func(OdsCreate *c, OdsSymbols *symbols, const char *name,
                            const OdsType *type)
{
    OdsOp *table = table_for(c, __func__, name, type);
    return table ? add_function(c, symbols, table, name, type) : (OdsLlvmFuncOp){NULL};
}

OdsLlvmFuncOp ods_llvm_declare(OdsCreate *c, OdsSymbols *symbols, const char *name,
                               const OdsType *type)
{
    OdsOp *table = table_for(c, __func__, name, type);
    if (!table)
        return (OdsLlvmFuncOp){NULL};
    OdsSymbols *index = symbols ? symbols : ods_symbols_create();
    OdsOp *found =
        ods_lookup_symbol_in(index, table, ods_string_attr(ods_create_context(c), ods_str(name)));
    if (!found)
        found = add_function(c, index, table, name, type).base;
    else if (!ods_llvm_func_cast(found).base || ods_signature_of(found) != type)
        found = ods_create_error(c, "%s finds that @%s is no llvm.func of type '%s'", __func__,
                                 name, ods_type_text(type));
    if (!symbols)
        ods_symbols_destroy(index);
    return (OdsLlvmFuncOp){found};
}

/* Functions */

static OdsValues leave_function(OdsCreate *c, OdsOpenRegion *open, OdsValues yielded)
{
    ods_has_count(c, "ods_end_with", "values for an llvm.func", 0, yielded.count);
    *ods_create_builder(c) = *(const OdsBuilder *)open->data;
    return ods_null_values(c, yielded.count);
}

OdsValues ods_llvm_define(OdsCreate *c, OdsLlvmFuncOp function)
{
    OdsBuilder *b = ods_is_given(c, __func__, function.base)
                        ? ods_builder_for(c, __func__, (OdsValues){0})
                        : NULL;
    if (b && ods_region_entry(ods_op_region(function.base, 0)))
        b = ods_create_error(c, "%s needs a function that has no body yet", __func__);
    if (!b) {
        ods_create_open(c, (OdsOpenRegion){0});
        return (OdsValues){0};
    }
    OdsBuilder *saved = ods_create_array(c, 1, sizeof *saved);
    *saved = *b;
    OdsBlock *entry = ods_build_function_entry(b, function.base);
    ods_create_open(c,
                    (OdsOpenRegion){.op = function.base, .close = leave_function, .data = saved});
    return ods_block_arguments(entry);
}

OdsValue *ods_llvm_call(OdsCreate *c, OdsLlvmFuncOp function, OdsValues arguments)
{
    OdsBuilder *b =
        ods_is_given(c, __func__, function.base) ? ods_builder_for(c, __func__, arguments) : NULL;
    if (!b)
        return NULL;
    const OdsType *type = ods_signature_of(function.base);
    OdsTypes parameters = ods_llvm_function_type_get_inputs(type);
    OdsValues fixed = arguments;
    if (ods_llvm_function_type_get_var_arg(type) && fixed.count > parameters.count)
        fixed.count = parameters.count;
    if (!ods_are_types_of(parameters, fixed))
        return ods_create_error(c, "%s cannot pass %s to a function of type '%s'", __func__,
                                ods_types_text(ods_types_of(arguments)), ods_type_text(type));
    return ods_llvm_call_named(b, ods_string_value(ods_symbol_name(function.base)), type,
                               arguments);
}

void ods_llvm_return(OdsCreate *c, OdsValue *value)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(value));
    if (b)
        ods_verified_op(c, ods_llvm_return_build(b, value).base);
}

void ods_llvm_return_void(OdsCreate *c)
{
    OdsBuilder *b = ods_builder_for(c, __func__, (OdsValues){0});
    if (b)
        ods_verified_op(c, ods_llvm_return_build(b, NULL).base);
}

/* Branches */

OdsBlock *ods_llvm_block(OdsCreate *c, OdsTypes arguments)
{
    OdsBuilder *b = ods_builder_for(c, __func__, (OdsValues){0});
    if (!b || !ods_are_types_given(c, __func__, arguments))
        return NULL;
    if (!ods_block_region(b->block))
        return ods_create_error(c, "%s needs an insertion point inside a region", __func__);
    OdsBuilder copy = *b;
    return ods_build_block(&copy, ods_block_region(b->block), arguments);
}

void ods_llvm_br(OdsCreate *c, OdsBlock *to, OdsValues arguments)
{
    OdsBuilder *b = ods_builder_for(c, __func__, arguments);
    if (b && ods_is_given(c, __func__, to))
        ods_verified_op(c, ods_llvm_br_build(b, arguments, to).base);
}

void ods_llvm_cond_br(OdsCreate *c, OdsValue *condition, OdsBlock *if_true,
                      OdsValues true_arguments, OdsBlock *if_false, OdsValues false_arguments)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(condition));
    if (b && ods_is_given(c, __func__, if_true) && ods_is_given(c, __func__, if_false) &&
        ods_are_given(c, __func__, true_arguments) && ods_are_given(c, __func__, false_arguments))
        ods_verified_op(c, ods_llvm_cond_br_build(b, condition, true_arguments, false_arguments,
                                                  if_true, if_false)
                               .base);
}
