/* --one-shot-bufferize: plans every function, callees first, and then rewrites them. */
#include "ods/functions.h"
#include "ods/ods.h"
#include "passes/bufferize/rewrite.h"

typedef enum { INFERRED, DENSE, ANY } Layout;

typedef struct {
    OdsBufferPlan plan;
    Layout boundary;
    ODS_VEC(OdsFunctionPlan *) functions;
} Module;

static bool read_layout(const OdsOp *module, const char *option, OdsStr text, Layout *layout)
{
    static const char *const names[] = {[INFERRED] = "infer-layout-map",
                                        [DENSE] = "identity-layout-map",
                                        [ANY] = "fully-dynamic-layout-map"};
    for (*layout = INFERRED; *layout <= ANY; ++*layout)
        if (ods_str_is(text, names[*layout]))
            return true;
    return ods_error(ods_op_loc(module), "%s must be %s, %s or %s, but is '%.*s'", option,
                     names[INFERRED], names[DENSE], names[ANY], ODS_FMT(text));
}

static const OdsAttr *argument_attr(const OdsOp *function, size_t i, const char *name)
{
    return ods_dictionary_get(ods_argument_attrs(function, i), ods_str(name));
}

/* Until its body has been seen, a function writes all it is not declared to leave alone. */
static OdsFunctionPlan *plan_for(OdsBufferPlan *plan, OdsOp *op)
{
    size_t num_arguments = ods_callable_op_get_argument_types(op).count;
    size_t num_results = ods_callable_op_get_result_types(op).count;
    OdsFunctionPlan *function = ODS_NEW(&plan->arena, OdsFunctionPlan);
    *function = (OdsFunctionPlan){
        .op = op,
        .converts_signature = plan->options->function_boundaries &&
                              ods_type_is(ods_signature_of(op), ODS_TYPE_FUNCTION),
        .writes = ODS_NEW_ARRAY(&plan->arena, bool, num_arguments),
        .returned = ODS_NEW_ARRAY(&plan->arena, size_t, num_results),
    };
    for (size_t i = 0; i < num_arguments; i++) {
        OdsStr access = ods_string_value(argument_attr(op, i, "bufferization.access"));
        function->writes[i] = ods_callable_op_get_callable_region(op) ||
                              !(ods_str_is(access, "read") || ods_str_is(access, "none"));
    }
    for (size_t i = 0; i < num_results; i++)
        function->returned[i] = ODS_NO_OPERAND;
    return function;
}

static OdsWalkStep find_functions(OdsOp *op, void *data)
{
    Module *module = data;
    if (ods_function_op_is(op)) {
        OdsFunctionPlan *function = plan_for(&module->plan, op);
        ods_map_put(&module->plan.functions, op, function);
        ODS_ARENA_PUSH(&module->plan.arena, &module->functions, function);
    }
    return ODS_WALK_ON;
}

static OdsWalkStep check_outside_functions(OdsOp *op, void *plan)
{
    if (ods_function_op_is(op))
        return ODS_WALK_SKIP;
    return ods_check_stray_op(plan, op) ? ODS_WALK_ON : ODS_WALK_STOP;
}

/* A depth-first search with a stack of its own, as calls can nest deeper than C's. */
static bool plan_with_callees(OdsBufferPlan *plan, OdsFunctionPlan *root)
{
    typedef struct {
        OdsFunctionPlan *function;
        size_t next_step;
    } Frame;
    ODS_VEC(Frame) stack = {0};
    if (root->progress == ODS_UNPLANNED)
        ODS_ARENA_PUSH(&plan->arena, &stack, (Frame){root, 0});
    while (stack.count) {
        Frame *top = &ODS_LAST(&stack);
        OdsFunctionPlan *function = top->function;
        function->progress = ODS_PLANNING;
        if (top->next_step < function->steps.count) {
            OdsFunctionPlan *callee = function->steps.data[top->next_step++]->callee;
            if (callee && callee->progress == ODS_UNPLANNED)
                ODS_ARENA_PUSH(&plan->arena, &stack, (Frame){callee, 0});
            continue;
        }
        if (!ods_place_tensors(plan, function))
            return false;
        function->progress = ODS_PLANNED;
        stack.count--;
    }
    return true;
}

static const OdsType *argument_type(const Module *module, const OdsOp *function, size_t i)
{
    const OdsType *tensor = ods_function_inputs(ods_signature_of(function)).data[i];
    const OdsAttr *layout = argument_attr(function, i, "bufferization.buffer_layout");
    if (!ods_type_is_tensor(tensor))
        return tensor;
    if (layout && ods_type_has_rank(tensor)) {
        const OdsType *type =
            ods_memref_type(ods_type_shape(tensor), ods_type_element(tensor), layout, NULL);
        return ods_memref_strided_layout(type) ? type : NULL;
    }
    return module->boundary == DENSE ? ods_dense_memref(tensor, NULL)
                                     : ods_any_layout_memref(tensor, NULL);
}

static const OdsType *result_type(const Module *module, const OdsFunctionPlan *function, size_t i)
{
    const OdsType *tensor = ods_function_results(ods_signature_of(function->op)).data[i];
    if (!ods_type_is_tensor(tensor))
        return tensor;
    if (function->returned[i] != ODS_NO_OPERAND)
        return ods_recast_memref(function->inputs.data[function->returned[i]], tensor);
    bool is_known = ods_callable_op_get_callable_region(function->op) != NULL;
    bool is_dense = module->boundary == DENSE || (module->boundary == INFERRED && is_known);
    return is_dense ? ods_dense_memref(tensor, NULL) : ods_any_layout_memref(tensor, NULL);
}

static bool plan_signature(Module *module, OdsFunctionPlan *function)
{
    size_t num_inputs = ods_callable_op_get_argument_types(function->op).count;
    size_t num_results = ods_callable_op_get_result_types(function->op).count;
    const OdsType **types =
        ODS_NEW_ARRAY(&module->plan.arena, const OdsType *, num_inputs + num_results);
    function->inputs = (OdsTypes){types, num_inputs};
    function->results = (OdsTypes){types + num_inputs, num_results};
    for (size_t i = 0; i < num_inputs + num_results; i++) {
        bool is_input = i < num_inputs;
        types[i] = is_input ? argument_type(module, function->op, i)
                            : result_type(module, function, i - num_inputs);
        if (!types[i])
            return ods_op_error(function->op,
                                "cannot be bufferized: no strided memref can stand "
                                "for %s #%zu",
                                is_input ? "argument" : "result", is_input ? i : i - num_inputs);
    }
    return true;
}

static bool plan_module(Module *module, OdsOp *op)
{
    ods_walk(op, ODS_PRE_ORDER, find_functions, module);
    if (!ods_walk(op, ODS_PRE_ORDER, check_outside_functions, &module->plan))
        return false;
    ODS_EACH(function, module->functions)
        if (!ods_list_steps(&module->plan, *function))
            return false;
    ODS_EACH(function, module->functions)
        if (!plan_with_callees(&module->plan, *function) ||
            ((*function)->converts_signature && !plan_signature(module, *function)))
            return false;
    return true;
}

bool ods_one_shot_bufferize_pass(OdsOp *op, const OdsOneShotBufferizePassOptions *options,
                                 OdsOneShotBufferizePassStatistics *statistics)
{
    Module module = {.plan = {.options = options, .statistics = statistics}};
    Layout unknown;
    if (!read_layout(op, "function-boundary-type-conversion", options->boundary_layout,
                     &module.boundary) ||
        !read_layout(op, "unknown-type-conversion", options->unknown_layout, &unknown))
        return false;
    int64_t alignment = options->alignment;
    if (alignment < 0 || (alignment & (alignment - 1)))
        return ods_error(ods_op_loc(op),
                         "buffer-alignment must be 0 or a power of two, but is %lld",
                         (long long)alignment);

    module.plan.symbols = ods_symbols_create();
    OdsBufferizer z = {
        .bb = {.arena = &module.plan.arena,
               .alignment = alignment ? ods_i64_attr(ods_op_context(op), alignment) : NULL},
        .symbols = module.plan.symbols,
        .unknown_is_dense = unknown == DENSE,
    };
    bool ok = plan_module(&module, op);
    for (size_t i = 0; ok && i < module.functions.count; i++)
        ok = ods_rewrite_function(&z, module.functions.data[i]);

    ods_map_free(&z.globals);
    ods_map_free(&module.plan.functions);
    ods_map_free(&module.plan.steps);
    ods_symbols_destroy(module.plan.symbols);
    ods_arena_free(&module.plan.arena);
    return ok;
}
