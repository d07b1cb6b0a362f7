/* Lists a function's ops, finds the rule for each, and refuses those that have none. */
#include "ods/dialects/scf-dialect.h"
#include "ods/dialects/vector-dialect.h"
#include "ods/functions.h"
#include "passes/bufferize/rewrite.h"

static size_t count_tensors(OdsValues values)
{
    size_t count = 0;
    ODS_EACH(value, values)
        count += ods_is_tensor(*value);
    return count;
}

static bool has_tensor(OdsTypes types)
{
    ODS_EACH(type, types)
        if (ods_type_is_tensor(*type))
            return true;
    return false;
}

static bool takes_tensors_in_regions(const OdsOp *op)
{
    ODS_EACH(region, ods_op_regions(op))
        if (count_tensors(ods_block_arguments(ods_region_entry(*region))))
            return true;
    return false;
}

static bool has_tensors(const OdsOp *op)
{
    return count_tensors(ods_op_operands(op)) || count_tensors(ods_op_results(op)) ||
           takes_tensors_in_regions(op);
}

OdsValues ods_destinations(OdsOp *op)
{
    if (ods_op_is(op, &ods_vector_scatter_info))
        return (OdsValues){ods_op_operands(op).data, 1};
    return ods_destination_style_op_get_dps_inits(op);
}

/* Whether the edges account for all of the op's tensors. */
static bool only_passes_tensors(const OdsPlanStep *step)
{
    size_t operands = count_tensors(ods_op_operands(step->op));
    size_t results = count_tensors(ods_op_results(step->op));
    ODS_EACH(edge, step->edges) {
        size_t wanted =
            edge->to ? count_tensors(ods_block_arguments(ods_region_entry(edge->to))) : results;
        size_t offered = edge->from ? count_tensors(ods_op_operands(edge->sender)) : operands;
        if (count_tensors(edge->inputs) != wanted || count_tensors(edge->passed) != offered)
            return false;
    }
    return step->edges.count > 0;
}

static bool only_jumps_with_tensors(OdsOp *op)
{
    size_t passed = 0;
    for (size_t i = 0; ods_branch_op_is(op) && i < ods_op_successors(op).count; i++)
        passed += count_tensors(ods_branch_op_get_successor_operands(op, i));
    return passed && passed == count_tensors(ods_op_operands(op));
}

static bool is_elementwise(OdsOp *op)
{
    if (!ods_op_has_trait(op, ODS_TRAIT_ELEMENTWISE) || ods_op_regions(op).count ||
        ods_op_results(op).count != 1 || !ods_op_is_effect_free(op))
        return false;
    return count_tensors(ods_op_operands(op)) && ods_is_tensor(ods_op_result(op, 0));
}

static bool ends_known_region(const OdsPlanStep *step)
{
    OdsTensorRole around = step->parent ? step->parent->rule->role : ODS_ROLE_NONE;
    return ods_op_has_trait(step->op, ODS_TRAIT_TERMINATOR) && !ods_op_successors(step->op).count &&
           (around == ODS_ROLE_CHOICE || around == ODS_ROLE_LOOP);
}

static const OdsTensorRule *rule_by_interface(const OdsFunctionPlan *function,
                                              const OdsPlanStep *step)
{
    OdsOp *op = step->op;
    if (ods_is_return(op))
        return function->converts_signature ? &ods_return_rule : &ods_opaque_rule;
    if (step->callee)
        return step->callee->converts_signature ? &ods_call_rule : &ods_opaque_rule;
    if (ends_known_region(step))
        return &ods_yield_rule;
    if (only_jumps_with_tensors(op))
        return &ods_jump_rule;
    if (only_passes_tensors(step))
        return step->runs_once ? &ods_choice_rule : &ods_loop_rule;
    if (ods_select_like_op_is(op) && !ods_is_tensor(ods_select_like_op_get_condition(op)))
        return &ods_select_rule;
    if (ods_destination_style_op_is(op) && !takes_tensors_in_regions(op))
        return &ods_destination_style_rule;
    return is_elementwise(op) ? &ods_elementwise_rule : NULL;
}

static const OdsTensorRule *rule_by_name(const OdsOp *op)
{
    const OdsTensorRules tables[] = {ods_tensor_op_rules, ods_region_op_rules};
    for (size_t i = 0; i < ODS_COUNT(tables); i++)
        ODS_EACH(rule, tables[i])
            if (ods_op_is(op, rule->op))
                return rule;
    return NULL;
}

static bool refuse(const OdsOp *op, const char *reason)
{
    ods_op_error(op, "cannot be bufferized: %s", reason);
    return ods_note(ods_op_loc(op),
                    "lower it first, or pass allow-unknown-ops to leave it as it is");
}

static bool find_rule(const OdsBufferPlan *plan, const OdsFunctionPlan *function, OdsPlanStep *step)
{
    static const OdsTensorRule nothing_to_do = {.role = ODS_ROLE_NONE};
    step->rule = has_tensors(step->op) ? rule_by_name(step->op) : &nothing_to_do;
    if (!step->rule)
        step->rule = rule_by_interface(function, step);
    if (step->rule)
        return true;
    step->rule = &ods_opaque_rule;
    if (ods_op_successors(step->op).count)
        return ods_op_error(step->op, "cannot be bufferized: it does more with a tensor than pass "
                                      "it to a block");
    return plan->options->allow_unknown_ops ||
           refuse(step->op, "it works on tensors, and has no DestinationStyleOpInterface");
}

static bool check_types(const OdsOp *op, OdsValues values)
{
    ODS_EACH(value, values) {
        const OdsType *type = ods_value_type(*value);
        if (ods_type_is_tensor(type) && !ods_dense_memref(type, NULL))
            return ods_op_error(op, "cannot be bufferized: no memref can hold the elements of '%s'",
                                ods_type_text(type));
    }
    return true;
}

/* A function that is a value is called in ways that cannot be followed. */
static bool check_function_values(const OdsFunctionPlan *function, const OdsOp *op)
{
    ODS_EACH(result, ods_op_results(op)) {
        const OdsType *type = ods_value_type(*result);
        if (function->converts_signature &&
            (has_tensor(ods_function_inputs(type)) || has_tensor(ods_function_results(type))))
            return ods_op_error(op, "cannot be bufferized: a function on tensors can only be "
                                    "called by name");
    }
    return true;
}

static OdsPlanStep *add_step(OdsBufferPlan *plan, OdsFunctionPlan *function, OdsPlanStep *parent,
                             OdsOp *op)
{
    OdsPlanStep *step = ODS_NEW(&plan->arena, OdsPlanStep);
    *step = (OdsPlanStep){.op = op, .parent = parent, .start = function->steps.count};
    ODS_ARENA_PUSH(&plan->arena, &function->steps, step);
    ods_map_put(&plan->steps, op, step);

    OdsValues operands = ods_op_operands(op);
    step->operands = ODS_NEW_ARRAY(&plan->arena, OdsOperandPlan, operands.count);
    for (size_t i = 0; i < operands.count; i++)
        if (ods_is_tensor(operands.data[i]))
            step->operands[i].type = ods_value_type(operands.data[i]);
    if (ods_call_op_is(op) && ods_call_op_get_callee_symbol(op) && has_tensors(op))
        step->callee = ods_map_get(&plan->functions, ods_resolve_callee(plan->symbols, op));
    return step;
}

static bool list_op(OdsBufferPlan *plan, OdsFunctionPlan *function, OdsPlanStep *parent, OdsOp *op)
{
    OdsPlanStep *step = add_step(plan, function, parent, op);
    OdsRegions regions = ods_op_regions(op);
    OdsBlocks *blocks = ODS_NEW_ARRAY(&plan->arena, OdsBlocks, regions.count);
    for (size_t i = 0; i < regions.count; i++)
        blocks[i] = ods_prune_blocks(&plan->arena, regions.data[i]);
    step->edges = ods_region_edges(&plan->arena, op);
    step->runs_once = ods_is_choice(op, step->edges) || ods_op_is(op, &ods_vector_mask_info) ||
                      ods_op_is(op, &ods_scf_forall_in_parallel_info) || !parent;

    if (!parent)
        step->rule = function->converts_signature ? &ods_function_rule : &ods_opaque_rule;
    else if (!find_rule(plan, function, step))
        return false;
    if (!check_types(op, ods_op_results(op)) || !check_function_values(function, op))
        return false;
    for (size_t i = 0; i < regions.count; i++) {
        ODS_EACH(block, blocks[i]) {
            if (!check_types(op, ods_block_arguments(*block)))
                return false;
            ODS_EACH_OP(inner, *block)
                if (!ods_function_op_is(inner) && !list_op(plan, function, step, inner))
                    return false;
        }
    }
    step->end = function->steps.count - 1;
    return true;
}

bool ods_list_steps(OdsBufferPlan *plan, OdsFunctionPlan *function)
{
    return list_op(plan, function, NULL, function->op);
}

bool ods_check_stray_op(const OdsBufferPlan *plan, OdsOp *op)
{
    if (!has_tensors(op))
        return true;
    if (plan->options->function_boundaries && ods_call_op_is(op))
        return ods_op_error(op, "cannot be bufferized as its callee is: it is in no function");
    return plan->options->allow_unknown_ops || refuse(op, "it is in no function");
}
