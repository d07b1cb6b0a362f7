/* Where a branch goes once its condition is known, and the simplification of branches. */
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/cf-dialect.h"
#include "ods/elements.h"
#include "ods/interfaces.h"
#include "ods/rewrite.h"
#include "support/memory.h"
#include "support/vec.h"

enum { NO_EDGE = -1 };

/* How far a chain of blocks that only branch is followed, to learn that it is no cycle. */
enum { MAX_RELAYS = 16 };

/* The successor that a cf.cond_br or a cf.switch takes for this first operand, or NO_EDGE. */
static ptrdiff_t edge_for(OdsOp *op, const OdsAttr *constant)
{
    if (!ods_attr_is(constant, ODS_ATTR_INTEGER))
        return NO_EDGE;
    OdsCfSwitchOp choice = ods_cf_switch_cast(op);
    if (!choice.base)
        return ods_bool_value(constant) ? 0 : 1;
    for (size_t i = 1; i < ods_op_successors(op).count; i++)
        if (ods_dense_element(ods_cf_switch_get_case_values(choice), i - 1) == constant)
            return (ptrdiff_t)i;
    return 0;
}

static OdsBlock *successor_for(OdsOp *op, OdsAttrs constants)
{
    ptrdiff_t edge = ods_op_successors(op).count == 1 ? 0 : edge_for(op, ODS_AT(constants, 0));
    return edge == NO_EDGE ? NULL : ods_op_successor(op, (size_t)edge);
}

OdsBlock *ods_cf_cond_br_impl_get_successor_for_operands(OdsCfCondBranchOp op, OdsAttrs constants)
{
    return successor_for(op.base, constants);
}

OdsBlock *ods_cf_switch_impl_get_successor_for_operands(OdsCfSwitchOp op, OdsAttrs constants)
{
    return successor_for(op.base, constants);
}

/* The edge into the block if there is just one; otherwise NULL. */
static OdsUse *only_edge_into(const OdsBlock *block)
{
    OdsUse *edge = ods_block_first_use(block);
    return ods_use_next(edge) ? NULL : edge;
}

static bool replace_with_jump(OdsRewriter *rw, OdsOp *op, OdsBlock *to, OdsValues operands)
{
    ods_cf_br_build(ods_rewriter_builder(rw), operands, to);
    ods_op_erase(op);
    return true;
}

static bool take_edge(OdsRewriter *rw, OdsOp *op, size_t edge)
{
    return replace_with_jump(rw, op, ods_op_successor(op, edge),
                             ods_branch_op_get_successor_operands(op, edge));
}

/* Blocks that only branch */

/* The cf.br that is all of a block, and alone uses its arguments; otherwise NULL. */
static OdsOp *relay_of(const OdsBlock *block)
{
    OdsOp *op = ods_block_first_op(block);
    if (!ods_op_is(op, &ods_cf_br_info))
        return NULL;
    ODS_EACH(argument, ods_block_arguments(block))
        ODS_EACH_USE(use, *argument)
            if (ods_use_op(use) != op)
                return NULL;
    return op;
}

static bool leads_somewhere(const OdsOp *relay)
{
    for (int i = 0; relay && i < MAX_RELAYS; i++)
        relay = relay_of(ods_op_successor(relay, 0));
    return !relay;
}

typedef ODS_VEC(OdsValue *) Operands;

/* Leads the edge past a relay if it can. Either way, adds what the edge must now pass. */
static bool redirect(OdsOp *op, size_t edge, Operands *operands)
{
    const OdsBlock *block = ods_op_successor(op, edge);
    const OdsOp *relay = relay_of(block);
    OdsValues passed = ods_branch_op_get_successor_operands(op, edge);
    if (!relay || !leads_somewhere(relay)) {
        ODS_EACH(value, passed)
            ODS_PUSH(operands, *value);
        return false;
    }
    ODS_EACH(value, ods_op_operands(relay))
        ODS_PUSH(operands,
                 ods_value_block(*value) == block ? passed.data[ods_value_index(*value)] : *value);
    ods_op_set_successor(op, edge, ods_op_successor(relay, 0));
    return true;
}

static bool skip_relay(OdsOp *op, size_t edge)
{
    Operands operands = {0};
    bool changed = redirect(op, edge, &operands);
    if (changed)
        ods_branch_op_set_successor_operands(op, edge, (OdsValues){operands.data, operands.count});
    free(operands.data);
    return changed;
}

static bool skip_relays(OdsOp *op)
{
    bool changed = false;
    for (size_t edge = 0; edge < ods_op_successors(op).count; edge++)
        changed |= skip_relay(op, edge);
    return changed;
}

/* All at once, since to change the operands of one case is to move those of all that follow. */
static bool skip_relays_of_cases(OdsCfSwitchOp op)
{
    size_t count = ods_op_successors(op.base).count - 1;
    int32_t *sizes = ods_alloc(count, sizeof *sizes);
    Operands operands = {0};
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        size_t before = operands.count;
        changed |= redirect(op.base, i + 1, &operands);
        sizes[i] = (int32_t)(operands.count - before);
    }
    if (changed) {
        ods_cf_switch_set_case_operands(op, (OdsValues){operands.data, operands.count});
        ods_cf_switch_set_case_operand_segments(op, (OdsInt32s){sizes, count});
    }
    free(operands.data);
    free(sizes);
    return changed;
}

/* The ops */

bool ods_cf_assert_canonicalize(OdsRewriter *rw, OdsCfAssertOp op)
{
    if (!ods_bool_value(ods_value_constant(ods_cf_assert_get_arg(op))))
        return ods_no_match(rw, "the condition may be false");
    ods_op_erase(op.base);
    return true;
}

/* Whether op is a cf.br whose target can be appended to op's own block. */
static bool can_merge(const OdsOp *op)
{
    if (!ods_op_is(op, &ods_cf_br_info))
        return false;
    const OdsBlock *to = ods_op_successor(op, 0);
    /* A block can feed its only predecessor once both have become unreachable. */
    ODS_EACH(operand, ods_op_operands(op))
        if (ods_value_block(*operand) == to)
            return false;
    return to != ods_op_block(op) && only_edge_into(to);
}

static void merge(OdsRewriter *rw, OdsOp *branch)
{
    OdsBlock *from = ods_op_block(branch), *to = ods_op_successor(branch, 0);
    OdsValues arguments = ods_block_arguments(to);
    for (size_t i = 0; i < arguments.count; i++)
        ods_replace_value(rw, arguments.data[i], ods_op_operand(branch, i));
    ods_op_erase(branch);
    ODS_EACH_OP(op, to)
        ods_op_move(op, from, NULL);
    ods_block_erase(to);
}

bool ods_cf_br_canonicalize(OdsRewriter *rw, OdsCfBranchOp op)
{
    OdsBlock *block = ods_op_block(op.base);
    if (!can_merge(op.base))
        return skip_relays(op.base) || ods_no_match(rw, "the target has other predecessors");
    /* A chain is merged from its head, so that each op moves once. */
    const OdsUse *edge = only_edge_into(block);
    if (edge && can_merge(ods_use_op(edge)))
        return ods_no_match(rw, "its own block is merged first");
    while (can_merge(ods_block_last_op(block)))
        merge(rw, ods_block_last_op(block));
    return true;
}

/* Both edges go to one block: the condition then chooses between values. */
static bool join_edges(OdsRewriter *rw, OdsCfCondBranchOp op)
{
    OdsValues yes = ods_cf_cond_br_get_true_dest_operands(op);
    OdsValues no = ods_cf_cond_br_get_false_dest_operands(op);
    OdsValue **values = ods_alloc(yes.count + 1, sizeof *values);
    for (size_t i = 0; i < yes.count; i++)
        values[i] = ods_arith_select_build(
            ods_rewriter_builder(rw), ods_cf_cond_br_get_condition(op), yes.data[i], no.data[i]);
    replace_with_jump(rw, op.base, ods_cf_cond_br_get_true_dest(op),
                      (OdsValues){values, yes.count});
    free(values);
    return true;
}

/* The edge that op must take because it is reached only by an edge with the same condition. */
static ptrdiff_t edge_already_chosen(OdsCfCondBranchOp op)
{
    const OdsUse *edge = only_edge_into(ods_op_block(op.base));
    OdsCfCondBranchOp earlier = ods_cf_cond_br_cast(edge ? ods_use_op(edge) : NULL);
    if (!earlier.base || ods_cf_cond_br_get_condition(earlier) != ods_cf_cond_br_get_condition(op))
        return NO_EDGE;
    return (ptrdiff_t)ods_use_index(edge);
}

bool ods_cf_cond_br_canonicalize(OdsRewriter *rw, OdsCfCondBranchOp op)
{
    ptrdiff_t edge = edge_for(op.base, ods_value_constant(ods_cf_cond_br_get_condition(op)));
    if (edge == NO_EDGE)
        edge = edge_already_chosen(op);
    if (edge != NO_EDGE)
        return take_edge(rw, op.base, (size_t)edge);
    if (ods_cf_cond_br_get_true_dest(op) == ods_cf_cond_br_get_false_dest(op))
        return join_edges(rw, op);
    return skip_relays(op.base) || ods_no_match(rw, "either edge may be taken");
}

static bool all_cases_are_default(OdsOp *op)
{
    for (size_t edge = 1; edge < ods_op_successors(op).count; edge++)
        if (ods_op_successor(op, edge) != ods_op_successor(op, 0) ||
            !ods_values_equal(ods_branch_op_get_successor_operands(op, edge),
                              ods_branch_op_get_successor_operands(op, 0)))
            return false;
    return true;
}

bool ods_cf_switch_canonicalize(OdsRewriter *rw, OdsCfSwitchOp op)
{
    ptrdiff_t edge = all_cases_are_default(op.base)
                         ? 0
                         : edge_for(op.base, ods_value_constant(ods_cf_switch_get_flag(op)));
    if (edge != NO_EDGE)
        return take_edge(rw, op.base, (size_t)edge);
    bool changed = skip_relay(op.base, 0);
    return skip_relays_of_cases(op) || changed || ods_no_match(rw, "several cases may be taken");
}
