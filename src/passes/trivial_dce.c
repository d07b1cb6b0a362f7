#include "passes/passes.h"
#include "support/vec.h"

typedef ODS_VEC(OdsOp *) Ops;

static OdsWalkStep collect(OdsOp *op, void *data)
{
    Ops *ops = data;
    ODS_PUSH(ops, op);
    return ODS_WALK_ON;
}

/* Backwards, so that an op's users and the ops nested in it have had their turn. */
bool ods_trivial_dce_pass(OdsOp *op)
{
    Ops ops = {0};
    ods_walk(op, ODS_PRE_ORDER, collect, &ops);
    while (ops.count > 1) {
        OdsOp *last = ODS_POP(&ops);
        if (ods_op_is_dead(last))
            ods_op_erase(last);
    }
    free(ops.data);
    return true;
}
