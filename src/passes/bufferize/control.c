/* The rules for control flow. Such ops stay, and their values change type. */
#include "dialects/common/regions.h"
#include "ods/dialects/scf-dialect.h"
#include "ods/dialects/vector-dialect.h"
#include "ods/functions.h"
#include "passes/bufferize/rewrite.h"

static bool conform_operand(OdsBufferizer *z, OdsOp *op, size_t operand, const OdsType *type)
{
    if (ods_op_operand_type(op, operand) == type)
        return true;
    z->bb.b = ods_builder_before(op);
    OdsValue *buffer = ods_conform_buffer(&z->bb, ods_op_operand(op, operand), type);
    if (buffer)
        ods_op_set_operand(op, operand, buffer);
    return buffer != NULL;
}

/* Gives a run of op's operands those types. */
static bool conform_run(OdsBufferizer *z, OdsOp *op, OdsValues run, OdsTypes types)
{
    size_t first = ods_run_start(op, run);
    for (size_t i = 0; i < run.count; i++)
        if (ods_type_is_base_memref(types.data[i]) &&
            !conform_operand(z, op, first + i, types.data[i]))
            return false;
    return true;
}

static bool conform_edges(OdsBufferizer *z, OdsRegionEdges edges)
{
    ODS_EACH(edge, edges)
        if (!conform_run(z, edge->sender, edge->passed, ods_types_of(edge->inputs)))
            return false;
    return true;
}

/* Choices */

/* A type that both can be given; the first may be NULL. */
static const OdsType *common_type(const OdsType *a, const OdsType *b)
{
    if (!a || a == b)
        return b;
    const OdsAttr *space = ods_memref_memory_space(a);
    return ods_any_layout_memref(a, space == ods_memref_memory_space(b) ? space : NULL);
}

static bool rewrite_select(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    const OdsType *type = common_type(ods_value_type(ods_select_like_op_get_true_value(op)),
                                      ods_value_type(ods_select_like_op_get_false_value(op)));
    ods_value_set_type(ods_op_result(op, 0), type);
    for (size_t i = 0; i < ods_op_operands(op).count; i++)
        if (step->operands[i].type && !conform_operand(z, op, i, type))
            return false;
    return true;
}

static bool rewrite_choice(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsRegionEdges edges = ods_region_edges(z->bb.arena, step->op);
    ODS_EACH(result, ods_op_results(step->op)) {
        if (!ods_is_tensor(*result))
            continue;
        const OdsType *type = NULL;
        ODS_EACH(edge, edges)
            if (!edge->to)
                type =
                    common_type(type, ods_value_type(edge->passed.data[ods_value_index(*result)]));
        ods_value_set_type(*result, type ? type : ods_dense_memref(ods_value_type(*result), NULL));
    }
    return conform_edges(z, edges);
}

/* What is masked now writes to a buffer, and yields nothing. */
static bool rewrite_mask(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *yield = ods_block_last_op(ods_body_of(step->op));
    OdsValues results = ods_op_results(step->op);
    bool *kept = ODS_NEW_ARRAY(z->bb.arena, bool, results.count);
    for (size_t i = 0; i < results.count; i++) {
        kept[i] = !ods_is_tensor(results.data[i]);
        if (!kept[i])
            ods_replace_uses(results.data[i], ods_op_operand(yield, i));
    }
    ods_keep_operands(yield, 0, kept);
    return ods_keep_results(step->op, kept);
}

/* Loops */

static bool enter_loop(OdsBufferizer *z, OdsPlanStep *step)
{
    (void)z;
    ODS_EACH(carried, step->carried) {
        const OdsType *tensor = ods_value_type(carried->value);
        ods_value_set_type(
            carried->value,
            carried->init == ODS_NO_OPERAND
                ? ods_dense_memref(tensor, NULL)
                : ods_recast_memref(ods_op_operand_type(step->op, carried->init), tensor));
    }
    return true;
}

/* A buffer that stays the same is not carried at all, which makes that plain to later passes. */
static bool rewrite_loop(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    if (!conform_edges(z, ods_region_edges(z->bb.arena, op)))
        return false;
    bool any_is_steady = false;
    ODS_EACH(carried, step->carried) {
        OdsValue *init = ods_op_operand(op, carried->init);
        if (ods_value_type(init) == ods_value_type(carried->value)) {
            ods_replace_uses(carried->value, init);
            any_is_steady = true;
        }
    }
    if (any_is_steady && ods_op_is(op, &ods_scf_for_info))
        ods_simplify_carried(op, ODS_SCF_FOR_OPERAND_INIT_ARGS, false);
    return true;
}

static bool enter_forall(OdsBufferizer *z, OdsPlanStep *step)
{
    (void)z;
    OdsValues outputs = ods_destinations(step->op);
    OdsValues arguments = ods_body_arguments(step->op);
    for (size_t i = 0; i < outputs.count; i++) {
        ods_replace_uses(arguments.data[arguments.count - outputs.count + i], outputs.data[i]);
        ods_replace_uses(ods_op_result(step->op, i), outputs.data[i]);
    }
    return true;
}

/* The insertions have become copies, which the threads make before they end. */
static bool rewrite_forall(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsBlock *body = ods_body_of(step->op);
    OdsOp *terminator = ods_block_last_op(body);
    ODS_EACH_OP(op, ods_body_of(terminator))
        ods_op_move(op, body, terminator);
    for (size_t i = ods_destinations(step->op).count; i > 0; i--)
        ods_block_erase_argument(body, ods_block_arguments(body).count - 1);
    ods_scf_forall_set_outputs(ods_scf_forall_cast(step->op), (OdsValues){0});
    return ods_keep_results(step->op,
                            ODS_NEW_ARRAY(z->bb.arena, bool, ods_op_results(step->op).count));
}

static bool rewrite_jump(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsBlocks successors = ods_op_successors(step->op);
    for (size_t i = 0; i < successors.count; i++)
        if (!conform_run(z, step->op, ods_branch_op_get_successor_operands(step->op, i),
                         ods_types_of(ods_block_arguments(successors.data[i]))))
            return false;
    return true;
}

/* Functions */

static bool enter_function(OdsBufferizer *z, OdsPlanStep *step)
{
    ods_set_signature(step->op, z->function->inputs, z->function->results);
    ODS_EACH(argument, ods_block_arguments(ods_region_entry(ods_op_region(step->op, 0))))
        ods_value_set_type(*argument, z->function->inputs.data[ods_value_index(*argument)]);
    return true;
}

static bool rewrite_return(OdsBufferizer *z, OdsPlanStep *step)
{
    return conform_run(z, step->op, ods_op_operands(step->op), z->function->results);
}

/* A result that is an argument's buffer goes unused: the caller has that buffer already. If its
 * layout did not suit the callee, what was written to the stand-in is copied back. */
static bool rewrite_call(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    const OdsFunctionPlan *callee = step->callee;
    OdsValues arguments = ods_call_op_get_arg_operands(op);
    OdsValue **own = ods_arena_copy(z->bb.arena, arguments.data, arguments.count * sizeof *own);
    if (!conform_run(z, op, arguments, callee->inputs))
        return false;
    ods_insert_after(&z->bb.b, op);
    ODS_EACH(result, ods_op_results(op)) {
        size_t position = ods_value_index(*result), i = callee->returned[position];
        if (i != ODS_NO_OPERAND) {
            const OdsType *type = ods_value_type(own[i]);
            if (callee->writes[i] && !ods_layout_fits(type, callee->inputs.data[i]))
                ods_memref_copy_build(&z->bb.b, arguments.data[i], own[i]);
            if (ods_type_has_rank(type))
                type = ods_recast_memref(type, ods_value_type(*result));
            ods_replace_uses(*result, ods_cast_buffer(&z->bb.b, own[i], type));
        }
        ods_value_set_type(*result, callee->results.data[position]);
    }
    return true;
}

const OdsTensorRule ods_select_rule = {NULL, ODS_ROLE_SELECTS, NULL, rewrite_select};
const OdsTensorRule ods_choice_rule = {NULL, ODS_ROLE_CHOICE, NULL, rewrite_choice};
const OdsTensorRule ods_loop_rule = {NULL, ODS_ROLE_LOOP, enter_loop, rewrite_loop};
const OdsTensorRule ods_yield_rule = {NULL, ODS_ROLE_YIELDS, NULL, NULL};
const OdsTensorRule ods_jump_rule = {NULL, ODS_ROLE_JUMPS, NULL, rewrite_jump};
const OdsTensorRule ods_function_rule = {NULL, ODS_ROLE_NONE, enter_function, NULL};
const OdsTensorRule ods_call_rule = {NULL, ODS_ROLE_CALLS, NULL, rewrite_call};
const OdsTensorRule ods_return_rule = {NULL, ODS_ROLE_RETURNS, NULL, rewrite_return};

static const OdsTensorRule rules[] = {
    {&ods_scf_forall_info, ODS_ROLE_FORALL, enter_forall, rewrite_forall},
    {&ods_vector_mask_info, ODS_ROLE_CHOICE, NULL, rewrite_mask},
};
const OdsTensorRules ods_region_op_rules = {rules, ODS_COUNT(rules)};
