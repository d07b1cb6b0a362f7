/* --convert-to-llvm, and the symbols that its patterns add to the module. */
#include <stdlib.h>

#include "passes/passes.h"
#include "passes/to_llvm/to_llvm.h"
#include "support/buffer.h"
#include "support/map.h"
#include "support/vec.h"

typedef struct {
    OdsSymbols *symbols;
    size_t num_strings;
    OdsMap shared; /* from a key to the name of a symbol in ... */
    const OdsOp *sharing_table;
} State;

OdsSymbols *ods_llvm_symbols(OdsRewriter *rw)
{
    const State *state = ods_conversion_data(rw);
    return state->symbols;
}

void ods_llvm_replace_symbol(OdsRewriter *rw, OdsOp *old, OdsOp *symbol)
{
    OdsBlock *block = ods_op_block(old);
    OdsOp *next = ods_op_next(old), *parent = ods_op_parent(old);
    ods_op_detach(symbol);
    ods_erase_symbol(ods_llvm_symbols(rw), old);
    if (ods_nearest_symbol_table(parent) == parent)
        ods_insert_symbol(ods_llvm_symbols(rw), parent, symbol);
    ods_op_move(symbol, block, next);
}

static OdsOp *current_table(OdsRewriter *rw)
{
    return ods_nearest_symbol_table(ods_block_parent(ods_rewriter_builder(rw)->block));
}

static OdsBuilder detached_builder(OdsRewriter *rw)
{
    const OdsBuilder *b = ods_rewriter_builder(rw);
    return (OdsBuilder){.ctx = b->ctx, .loc = b->loc};
}

/* Returns the name that it got. */
static OdsStr add_at_top(OdsRewriter *rw, OdsOp *symbol)
{
    const OdsAttr *name = ods_insert_symbol(ods_llvm_symbols(rw), current_table(rw), symbol);
    OdsBlock *block = ods_op_block(symbol);
    if (ods_block_first_op(block) != symbol)
        ods_op_move(symbol, block, ods_block_first_op(block));
    return ods_string_value(name);
}

OdsStr ods_llvm_share_symbol(OdsRewriter *rw, const OdsAttr *key, OdsOp *symbol)
{
    State *state = ods_conversion_data(rw);
    if (state->sharing_table != current_table(rw)) {
        ods_map_free(&state->shared);
        state->sharing_table = current_table(rw);
    }
    const OdsAttr *name = ods_map_get(&state->shared, key);
    if (name) {
        ods_op_erase(symbol);
    } else {
        name = ods_string_attr(ods_attr_context(key), add_at_top(rw, symbol));
        ods_map_put(&state->shared, key, name);
    }
    return ods_string_value(name);
}

OdsValue *ods_llvm_call_declared(OdsRewriter *rw, const char *name, const OdsType *type,
                                 OdsValues arguments)
{
    OdsBuilder *b = ods_rewriter_builder(rw), outside = detached_builder(rw);
    OdsOp *function = ods_lookup_symbol_in(ods_llvm_symbols(rw), current_table(rw),
                                           ods_string_attr(b->ctx, ods_str(name)));
    if (!type)
        return NULL;
    if (!function)
        add_at_top(rw, ods_llvm_func_build(&outside, ods_str(name), type).base);
    if (!function || ods_llvm_type_of_function(rw, function) == type)
        return ods_llvm_call_named(b, ods_str(name), type, arguments);

    /* The module declares it with another type, which a call through its address is not held to. */
    ODS_VEC(OdsValue *) operands = {0};
    ODS_PUSH(&operands, ods_llvm_mlir_addressof_build(b, ods_llvm_ptr(b->ctx), ods_str(name)));
    ODS_EACH(argument, arguments)
        ODS_PUSH(&operands, *argument);
    OdsValue *result =
        ods_llvm_call_named(b, (OdsStr){0}, type, (OdsValues){operands.data, operands.count});
    free(operands.data);
    return result;
}

OdsValue *ods_llvm_call_library(OdsRewriter *rw, const char *name, const OdsType *result,
                                OdsValues arguments)
{
    OdsContext *ctx = ods_rewriter_builder(rw)->ctx;
    const OdsType *type = ods_llvm_function_type_get(
        ctx, result ? result : ods_llvm_void_type_get(ctx), ods_types_of(arguments), false);
    return ods_llvm_call_declared(rw, name, type, arguments);
}

OdsValue *ods_llvm_string(OdsRewriter *rw, OdsStr text)
{
    State *state = ods_conversion_data(rw);
    OdsBuilder outside = detached_builder(rw);
    OdsContext *ctx = outside.ctx;
    OdsBuffer name = {0}, bytes = {0};
    ods_buffer_format(&name, "string_%zu", state->num_strings++);
    ods_buffer_str(&bytes, text);
    ods_buffer_char(&bytes, '\0');

    OdsLlvmGlobalOp global = ods_llvm_mlir_global_build(
        &outside, ods_llvm_array_type_get(ctx, ods_integer_type(ctx, 8), bytes.size),
        ods_buffer_view(&name));
    ods_llvm_mlir_global_set_value_attr(global, ods_string_attr(ctx, ods_buffer_view(&bytes)));
    ods_llvm_mlir_global_set_linkage(global, ODS_LLVM_LINKAGE_PRIVATE);
    ods_llvm_mlir_global_set_constant(global, true);
    ods_buffer_free(&name);
    ods_buffer_free(&bytes);
    return ods_llvm_mlir_addressof_build(ods_rewriter_builder(rw), ods_llvm_ptr(ctx),
                                         add_at_top(rw, global.base));
}

bool ods_llvm_apply_patterns(OdsOp *root, OdsTarget target, OdsPatternSet *patterns)
{
    State state = {.symbols = ods_symbols_create()};
    bool converted = ods_convert(root, &(OdsConversion){.target = target,
                                                        .patterns = patterns,
                                                        .convert_type = ods_llvm_convert_type,
                                                        .data = &state});
    ods_map_free(&state.shared);
    ods_symbols_destroy(state.symbols);
    return converted;
}

static const struct {
    const char *dialect;
    void (*add_patterns)(OdsPatternSet *patterns);
} sources[] = {
    {"arith", ods_add_arith_to_llvm_patterns},   {"cf", ods_add_cf_to_llvm_patterns},
    {"math", ods_add_math_to_llvm_patterns},     {"ub", ods_add_ub_to_llvm_patterns},
    {"func", ods_add_func_to_llvm_patterns},     {"memref", ods_add_memref_to_llvm_patterns},
    {"vector", ods_add_vector_to_llvm_patterns}, {"krnl", ods_add_krnl_to_llvm_patterns},
};

bool ods_convert_to_llvm_pass(OdsOp *op)
{
    OdsPatternSet *patterns = ods_patterns_create();
    OdsTargetRule rules[ODS_COUNT(sources) + 1] = {{.name = "llvm", .legality = ODS_LEGAL}};
    for (size_t i = 0; i < ODS_COUNT(sources); i++) {
        rules[i + 1] = (OdsTargetRule){.name = sources[i].dialect, .legality = ODS_ILLEGAL};
        sources[i].add_patterns(patterns);
    }
    bool converted = ods_llvm_apply_patterns(op, (OdsTarget){rules, ODS_COUNT(rules)}, patterns);
    ods_patterns_destroy(patterns);
    return converted;
}
