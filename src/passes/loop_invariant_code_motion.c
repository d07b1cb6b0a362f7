#include "ods/control_flow.h"
#include "passes/passes.h"

typedef struct {
    const OdsOp *loop, *candidate;
} Question;

static OdsWalkStep stop_at_variant(OdsOp *op, void *data)
{
    const Question *question = data;
    ODS_EACH(operand, ods_op_operands(op)) {
        const OdsOp *home = ods_block_parent(ods_value_block(*operand));
        if (ods_op_contains(question->loop, home) && !ods_op_contains(question->candidate, home))
            return ODS_WALK_STOP;
    }
    return ODS_WALK_ON;
}

static bool can_leave(const OdsOp *loop, OdsOp *op)
{
    return !ods_op_has_trait(op, ODS_TRAIT_TERMINATOR) &&
           ods_walk(op, ODS_PRE_ORDER, stop_at_variant, &(Question){loop, op}) &&
           ods_op_is_effect_free(op) && ods_op_is_speculatable(op);
}

static OdsWalkStep hoist(OdsOp *loop, void *root)
{
    if (loop == root || !ods_loop_like_op_is(loop) ||
        ods_op_has_trait(loop, ODS_TRAIT_ISOLATED_FROM_ABOVE))
        return ODS_WALK_ON;
    ODS_EACH(region, ods_loop_like_op_get_loop_regions(loop))
        ODS_EACH_BLOCK(block, *region)
            ODS_EACH_OP(op, block)
                if (can_leave(loop, op))
                    ods_op_move(op, ods_op_block(loop), loop);
    return ODS_WALK_ON;
}

/* Inner loops go first, so that an op can rise through several. */
bool ods_loop_invariant_code_motion_pass(OdsOp *op)
{
    return ods_walk(op, ODS_POST_ORDER, hoist, op);
}
