/* A tensor becomes a constant global, and printing one becomes a nest of loops around printf. */
#include <ods/dialects/hello-dialect.h>
#include <ods/dialects/llvm-dialect.h>
#include <ods/dialects/memref-dialect.h>
#include <ods/loops.h>

#include "hello-passes.h"

enum { MAX_RANK = 32 };

/* The builder for a new symbol; `declare` then gives that a place and a name of its own. */
static OdsBuilder aside(const OdsBuilder *b)
{
    return (OdsBuilder){.ctx = b->ctx, .loc = b->loc};
}

static OdsOp *module_of(OdsRewriter *rw)
{
    return ods_nearest_symbol_table(ods_block_parent(ods_rewriter_builder(rw)->block));
}

static OdsStr declare(OdsRewriter *rw, OdsOp *symbol)
{
    return ods_string_value(ods_insert_symbol(ods_conversion_data(rw), module_of(rw), symbol));
}

/* `number` may be NULL. */
static void call_printf(OdsRewriter *rw, const char *format, OdsValue *number)
{
    OdsBuilder *b = ods_rewriter_builder(rw), outside = aside(b);
    OdsStr bytes = {format, strlen(format) + 1};
    const OdsType *array = ods_llvm_array_type_get(b->ctx, ods_integer_type(b->ctx, 8), bytes.size);
    OdsLlvmGlobalOp text = ods_llvm_mlir_global_build(&outside, array, ods_str("hello.format"));
    ods_llvm_mlir_global_set_value_attr(text, ods_string_attr(b->ctx, bytes));
    ods_llvm_mlir_global_set_linkage(text, ODS_LLVM_LINKAGE_PRIVATE);
    ods_llvm_mlir_global_set_constant(text, true);

    const OdsType *pointer = ods_llvm_pointer_type_get(b->ctx, 0),
                  *i32 = ods_integer_type(b->ctx, 32);
    const OdsType *type = ods_llvm_function_type_get(b->ctx, i32, ODS_TYPES(pointer), true);
    const OdsAttr *callee = ods_flat_symbol_ref_attr(b->ctx, ods_str("printf"));
    if (!ods_lookup_symbol_in(ods_conversion_data(rw), module_of(rw), callee))
        declare(rw, ods_llvm_func_build(&outside, ods_str("printf"), type).base);

    OdsValue *arguments[] = {ods_llvm_mlir_addressof_build(b, pointer, declare(rw, text.base)),
                             number};
    OdsLlvmCallOp call = ods_llvm_call_build(b, i32, (OdsValues){arguments, number ? 2 : 1},
                                             (OdsValues){0}, (OdsInt32s){0});
    ods_llvm_call_set_callee_attr(call, callee);
    ods_llvm_call_set_var_callee_type_attr(call, ods_type_attr(type));
}

static bool lower_constant(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw), outside = aside(b);
    const OdsAttr *elements = ods_hello_constant_get_value(ods_hello_constant_cast(op));
    const OdsType *type = ods_convert_type(rw, ods_attr_type(elements));
    OdsMemrefGlobalOp global = ods_memref_global_build(&outside, ods_str("hello.constant"), type);
    ods_memref_global_set_initial_value_attr(global, elements);
    ods_memref_global_set_constant(global, true);
    ods_symbol_set_visibility(global.base, ODS_PRIVATE);
    OdsValue *buffer = ods_memref_get_global_build(b, type, declare(rw, global.base));
    return ods_replace_op(rw, op, ODS_VALUES(buffer));
}

static bool lower_print(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *buffer = ods_hello_print_adaptor_get_input((OdsHelloPrintOpAdaptor){*adaptor});
    const OdsType *type = ods_value_type(buffer);
    OdsInts shape = ods_type_shape(type);
    if (!ods_type_has_static_shape(type) || shape.count > MAX_RANK)
        return ods_no_match(rw, "it needs a static shape, of 32 dimensions at most");

    OdsAffineForOp loops[MAX_RANK];
    OdsValue *indices[MAX_RANK];
    for (size_t i = 0; i < shape.count; i++) {
        loops[i] = ods_affine_for_begin_range(b, 0, shape.data[i], 1, (OdsValues){0});
        indices[i] = ods_affine_for_index(loops[i]);
    }
    call_printf(rw, shape.count ? "%f " : "%f\n",
                ods_affine_load_build(b, ods_type_element(type), buffer,
                                      (OdsValues){indices, shape.count},
                                      ods_identity_map(b->ctx, shape.count)));
    for (size_t i = shape.count; i-- > 0;) {
        ods_affine_for_end(b, loops[i], (OdsValues){0});
        if (i + 1 == shape.count)
            call_printf(rw, "\n", NULL);
    }
    return ods_replace_op(rw, op, (OdsValues){0});
}

static bool lower_world(OdsRewriter *rw, OdsOp *op)
{
    call_printf(rw, "Hello, World!\n", NULL);
    return ods_replace_op(rw, op, (OdsValues){0});
}

static const OdsType *tensor_to_memref(OdsRewriter *rw, const OdsType *type)
{
    (void)rw;
    if (!ods_type_is(type, ODS_TYPE_RANKED_TENSOR))
        return type;
    return ods_memref_type(ods_type_shape(type), ods_type_element(type), NULL, NULL);
}

bool hello_to_affine_pass(OdsOp *op)
{
    static const OdsPattern patterns[] = {
        {"constant", &ods_hello_constant_info, .rewrite = lower_constant},
        {"print", &ods_hello_print_info, .convert = lower_print},
        {"world", &ods_hello_world_info, .rewrite = lower_world},
    };
    OdsConversion conversion = {
        .target = ODS_TARGET({.name = "hello", .legality = ODS_ILLEGAL}),
        .patterns = ods_patterns_create(),
        .convert_type = tensor_to_memref,
        .data = ods_symbols_create(),
    };
    ODS_ADD_PATTERNS(conversion.patterns, patterns);
    bool is_converted = ods_convert(op, &conversion);
    ods_symbols_destroy(conversion.data);
    ods_patterns_destroy(conversion.patterns);
    return is_converted;
}
