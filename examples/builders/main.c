/* ods-opt with one more pass, --build-examples. It lowers each onnx.MatMul, and then gives a body
 * to each declaration of @relu, @conditional or @graph. */
#include <ods/dialects.h>
#include <ods/dialects/func-dialect.h>
#include <ods/opt.h>

#include "examples.h"

static const OdsType *tensor_to_memref(OdsRewriter *rw, const OdsType *type)
{
    (void)rw;
    if (!ods_type_is(type, ODS_TYPE_RANKED_TENSOR))
        return type;
    return ods_memref_type(ods_type_shape(type), ods_type_element(type), NULL, NULL);
}

static bool lower_matmuls(OdsOp *module)
{
    static const OdsPattern matmul[] = {
        {.name = "matmul", .root_name = "onnx.MatMul", .convert = lower_matmul}};
    OdsPatternSet *patterns = ods_patterns_create();
    ODS_ADD_PATTERNS(patterns, matmul);
    OdsConversion conversion = {
        .target = ODS_TARGET({.name = "onnx.MatMul", .legality = ODS_ILLEGAL}),
        .patterns = patterns,
        .convert_type = tensor_to_memref,
    };
    bool converted = ods_convert(module, &conversion);
    ods_patterns_destroy(patterns);
    ods_reconcile_casts(module);
    return converted;
}

static bool define(OdsOp *function)
{
    OdsStr name = ods_string_value(ods_symbol_name(function));
    OdsBuilder b = ods_builder(ods_op_context(function));
    OdsValues given = ods_block_arguments(ods_build_function_entry(&b, function));
    OdsCreate *c = ods_create_begin(&b, ods_op_loc(function));
    OdsValue *result = NULL;
    if (ods_str_is(name, "relu"))
        build_relu(c, ODS_AT(given, 0), ODS_AT(given, 1));
    else if (ods_str_is(name, "conditional"))
        build_conditional(c, ODS_AT(given, 0), ODS_AT(given, 1), ODS_AT(given, 2));
    else if (ods_str_is(name, "graph"))
        result = build_graph(c, ODS_AT(given, 0), ODS_AT(given, 1));
    else
        return ods_create_end(c) && ods_op_error(function, "names no example");
    OdsValues results = {&result, result != NULL};
    ods_func_return_build(&b, results);
    ods_set_signature(function, ods_types_of(given), ods_types_of(results));
    return ods_create_end(c);
}

static bool build_examples(OdsOp *module, const void *options, uint64_t *statistics)
{
    (void)options;
    (void)statistics;
    if (!lower_matmuls(module))
        return false;
    ODS_EACH_OP(op, ods_region_entry(ods_op_region(module, 0)))
        if (ods_func_func_cast(op).base && !ods_region_entry(ods_op_region(op, 0)) && !define(op))
            return false;
    return true;
}

static bool set_up(OdsContext *ctx)
{
    static const OdsPassInfo pass = {
        .name = "build-examples",
        .summary = "Lower onnx.MatMul, and define @relu, @conditional and @graph",
        .op_name = "builtin.module",
        .run = build_examples,
    };
    ods_add_shipped_passes(ctx);
    ods_context_add_pass(ctx, &pass);
    return ods_add_shipped_dialects(ctx);
}

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, set_up);
}
