/* --shape-inference: one sweep over each function, callees first. */
#include "builders/create.h"
#include "dialects/common/regions.h"
#include "dialects/onnx/shapes/shaper.h"
#include "ods/dialects/func-dialect.h"
#include "ods/dialects/onnx-dialect.h"
#include "ods/dialects/tensor-dialect.h"
#include "passes/passes.h"

/* A callee that lies deeper than this keeps its signature. */
enum { MAX_CALL_DEPTH = 64 };

typedef struct {
    OdsCreate *c;
    OdsShapeFacts facts;
    OdsSymbols *symbols;
    OdsMap started, finished, pinned; /* functions; a pinned one keeps its signature */
    size_t depth;
} Inference;

/* Types */

static bool is_onnx(const OdsOp *op)
{
    return op && strncmp(ods_op_name(op).data, "onnx.", strlen("onnx.")) == 0;
}

/* What two tensor types that may be one say together. */
static const OdsType *sharper(OdsCreate *c, const OdsType *a, const OdsType *b)
{
    if (!ods_type_is_tensor(a) || !ods_type_has_rank(b) || !ods_shapes_compatible(a, b))
        return a;
    OdsInts shape = ods_type_shape(b);
    int64_t *sizes = ods_create_array(c, shape.count, sizeof *sizes);
    for (size_t i = 0; i < shape.count; i++)
        sizes[i] = shape.data[i] == ODS_DYNAMIC && ods_type_has_rank(a) ? ods_type_shape(a).data[i]
                                                                        : shape.data[i];
    return ods_type_with_shape(a, (OdsInts){sizes, shape.count});
}

/* The op that leaves a function whose signature may follow what it returns, or NULL. */
static OdsOp *sole_return(const Inference *inference, const OdsOp *function)
{
    if (!ods_op_is(function, &ods_func_func_info) || ods_map_get(&inference->pinned, function) ||
        ods_region_num_blocks(ods_op_region(function, 0)) != 1)
        return NULL;
    OdsOp *last = ods_block_last_op(ods_region_entry(ods_op_region(function, 0)));
    return ods_op_is(last, &ods_func_return_info) || ods_op_is(last, &ods_onnx_return_info) ? last
                                                                                            : NULL;
}

static void cast_operand(OdsOp *op, size_t index, const OdsType *type)
{
    if (ods_op_operand_type(op, index) == type)
        return;
    OdsBuilder b = ods_builder_before(op);
    ods_op_set_operand(op, index, ods_tensor_cast_build(&b, type, ods_op_operand(op, index)));
}

/* Users of other dialects get the old type, through a cast. A func.return is mended later. */
static void retype(OdsValue *value, const OdsType *type)
{
    const OdsType *old = ods_value_type(value);
    if (type == old || !ods_type_is_tensor(old))
        return;
    ods_value_set_type(value, type);
    ODS_EACH_USE(use, value) {
        OdsOp *user = ods_use_op(use);
        if (!is_onnx(user) && !ods_op_is(user, &ods_func_return_info) &&
            !ods_op_is(user, &ods_tensor_cast_info))
            cast_operand(user, ods_use_index(use), old);
    }
}

/* Spelling out what the shapes settle, as onnx-mlir does */

static void spell_out_axes(const OdsShaper *s)
{
    OdsBuilder b = ods_builder_before(s->op);
    int64_t *axes = ods_create_array(s->c, s->axes.count, sizeof *axes), count = 0;
    for (size_t i = 0; i < s->axes.count; i++)
        if (ods_index_is(s->axes.data[i], true))
            axes[count++] = (int64_t)i;
    OdsInts list = {axes, (size_t)count};
    const OdsType *i64 = ods_integer_type(b.ctx, 64);
    if (s->operands.count == 1) {
        ods_op_set_attr(s->op, "axes", ods_array_attr_of_ints(i64, list));
        return;
    }
    const OdsAttr *given = ods_value_constant(s->operands.data[1]);
    bool is_implicit = !ods_shaper_has(s, 1);
    for (int64_t i = 0; i < count && ods_attr_is_dense_ints(given) &&
                        i < ods_type_num_elements(ods_attr_type(given));
         i++)
        is_implicit |= ods_dense_int(given, (size_t)i) < 0;
    if (!is_implicit)
        return;
    const OdsType *type = ods_tensor_type(ODS_INTS(count), i64, NULL);
    OdsOp *constant = ods_onnx_materialize_constant(&b, ods_dense_ints_attr(type, list), type);
    ods_op_set_operand(s->op, 1, ods_op_result(constant, 0));
}

static void spell_out(const OdsShaper *s)
{
    OdsOp *op = s->op;
    OdsContext *ctx = ods_op_context(op);
    OdsShapeHelper *helper = s->rule->helper;
    if (ods_count_marks(s->axes) > 0) {
        spell_out_axes(s);
    } else if ((helper == ods_infer_concat || helper == ods_infer_split) &&
               s->shapes.starts.count) {
        ods_op_set_attr(
            op, "axis",
            ods_integer_attr(ods_integer_type_with_sign(ctx, 64, ODS_SIGNED), s->shapes.axis));
    } else if (s->shapes.permutation.count) {
        ods_op_set_attr(op, "perm",
                        ods_array_attr_of_ints(ods_integer_type(ctx, 64), s->shapes.permutation));
    } else if (helper == ods_infer_constant_of_shape && !ods_op_attr(op, "value")) {
        const OdsType *type = ods_tensor_type(ODS_INTS(1), s->results[0].element, NULL);
        ods_op_set_attr(op, "value", ods_dense_floats_attr(type, ODS_DOUBLES(0)));
    }
}

/* Ops */

/* Gives a MatMul's operand the size that the other has along the summed axis, if nothing can come
 * between the operand and the op. */
static void pass_depth_back(Inference *inference, const OdsShaper *s, size_t operand)
{
    OdsValue *value = ods_op_operand(s->op, operand);
    const OdsType *type = ods_value_type(value);
    OdsInts shape = ods_type_shape(type);
    size_t axis = shape.count - (operand && shape.count > 1 ? 2 : 1);
    OdsOp *source = ods_value_defining_op(value), *function = ods_op_parent(s->op);
    if (shape.data[axis] != ODS_DYNAMIC || ods_value_block(value) != ods_op_block(s->op) ||
        !(source ? is_onnx(source) : sole_return(inference, function) != NULL))
        return;
    int64_t *sizes = memcpy(ods_create_array(s->c, shape.count, sizeof *sizes), shape.data,
                            shape.count * sizeof *sizes);
    sizes[axis] = ods_index_extent(s->shapes.depth);
    retype(value, ods_type_with_shape(type, (OdsInts){sizes, shape.count}));
    ods_map_remove(&inference->facts.dims, value);
    if (!source)
        ods_set_signature(function, ods_types_of(ods_block_arguments(ods_op_block(s->op))),
                          ods_function_results(ods_signature_of(function)));
}

static bool infer_op(Inference *inference, OdsOp *op)
{
    ods_create_set_loc(inference->c, ods_op_loc(op));
    OdsShaper s = {inference->c, op, ods_op_operands(op), .facts = &inference->facts};
    if (!ods_run_shaper(&s))
        return false;
    for (size_t i = 0; i < s.shapes.results.count; i++) {
        const OdsType *declared = ods_op_result_type(op, i), *element = s.results[i].element;
        if (element && element != ods_type_element(declared))
            return ods_op_error(
                op, "gives elements of type '%s' as result #%zu, but that is of type '%s'",
                ods_type_text(element), i, ods_type_text(declared));
        retype(ods_op_result(op, i), ods_shaped_result_type(&s, i));
    }
    if (s.rule->helper == ods_infer_matmul && ods_index_is_literal(s.shapes.depth, NULL)) {
        pass_depth_back(inference, &s, 0);
        pass_depth_back(inference, &s, 1);
    }
    spell_out(&s);
    return true;
}

static void cast_operands(OdsOp *op, OdsTypes types)
{
    for (size_t i = 0; i < types.count; i++)
        cast_operand(op, i, types.data[i]);
}

static bool infer_function(Inference *inference, OdsOp *function);

static bool infer_call(Inference *inference, OdsOp *call)
{
    OdsOp *callee = ods_resolve_callee(inference->symbols, call);
    if (!ods_op_is(callee, &ods_func_func_info))
        return true;
    if (inference->depth < MAX_CALL_DEPTH && !infer_function(inference, callee))
        return false;
    if (!ods_map_get(&inference->finished, callee))
        ods_map_put(&inference->pinned, callee, callee);
    cast_operands(call, ods_function_inputs(ods_signature_of(callee)));
    OdsTypes types = ods_function_results(ods_signature_of(callee));
    for (size_t i = 0; i < types.count; i++)
        retype(ods_op_result(call, i), types.data[i]);
    return true;
}

static OdsWalkStep visit(OdsOp *op, void *data)
{
    Inference *inference = data;
    if (ods_op_is(op, &ods_func_func_info))
        return infer_function(inference, op) ? ODS_WALK_SKIP : ODS_WALK_STOP;
    bool succeeded = true;
    if (ods_op_is(op, &ods_func_call_info))
        succeeded = infer_call(inference, op);
    else if (is_onnx(op) && ods_onnx_has_shape_helper(op))
        succeeded = infer_op(inference, op);
    return succeeded ? ODS_WALK_ON : ODS_WALK_STOP;
}

/* Functions */

/* onnx.Return lets the signature know more than the values do. */
static void pass_signature_inwards(Inference *inference, OdsOp *function)
{
    OdsOp *last = ods_block_last_op(ods_region_entry(ods_op_region(function, 0)));
    OdsTypes declared = ods_function_results(ods_signature_of(function));
    for (size_t i = 0; ods_op_is(last, &ods_onnx_return_info) && i < declared.count; i++) {
        OdsValue *value = ods_op_operand(last, i);
        if (is_onnx(ods_value_defining_op(value)))
            retype(value, sharper(inference->c, ods_value_type(value), declared.data[i]));
    }
}

static void update_signature(Inference *inference, OdsOp *function, const OdsOp *last)
{
    const OdsType *signature = ods_signature_of(function);
    OdsTypes declared = ods_function_results(signature);
    const OdsType **results = ods_create_array(inference->c, declared.count, sizeof *results);
    for (size_t i = 0; i < declared.count; i++)
        results[i] = sharper(inference->c, declared.data[i], ods_op_operand_type(last, i));
    ods_set_signature(function, ods_function_inputs(signature),
                      (OdsTypes){results, declared.count});
}

static bool infer_function(Inference *inference, OdsOp *function)
{
    if (ods_map_get(&inference->started, function))
        return true;
    ods_map_put(&inference->started, function, function);
    pass_signature_inwards(inference, function);
    inference->depth++;
    ODS_EACH_BLOCK(block, ods_op_region(function, 0))
        ODS_EACH_OP(op, block)
            if (!ods_walk(op, ODS_PRE_ORDER, visit, inference))
                return false;
    inference->depth--;

    const OdsOp *last = sole_return(inference, function);
    if (last)
        update_signature(inference, function, last);
    ODS_EACH_BLOCK(block, ods_op_region(function, 0))
        if (ods_op_is(ods_block_last_op(block), &ods_func_return_info))
            cast_operands(ods_block_last_op(block),
                          ods_function_results(ods_signature_of(function)));
    ods_map_put(&inference->finished, function, function);
    return true;
}

static OdsWalkStep pin_if_taken_as_value(OdsOp *op, void *data)
{
    Inference *inference = data;
    OdsOp *function = ods_op_is(op, &ods_func_constant_info)
                          ? ods_lookup_symbol(inference->symbols, op, ods_op_attr(op, "value"))
                          : NULL;
    if (function)
        ods_map_put(&inference->pinned, function, function);
    return ODS_WALK_ON;
}

bool ods_shape_inference_pass(OdsOp *op)
{
    Inference inference = {.c = ods_create_begin(NULL, ods_op_loc(op)),
                           .symbols = ods_symbols_create()};
    ods_walk(op, ODS_PRE_ORDER, pin_if_taken_as_value, &inference);
    bool succeeded = ods_walk(op, ODS_PRE_ORDER, visit, &inference);
    ods_symbols_destroy(inference.symbols);
    ods_free_shape_facts(&inference.facts);
    ods_map_free(&inference.started);
    ods_map_free(&inference.finished);
    ods_map_free(&inference.pinned);
    return ods_create_end(inference.c) && succeeded;
}
