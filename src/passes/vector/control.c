#include "passes/vector/control.h"

static OdsValues one_or_none(OdsValue *const *value)
{
    return (OdsValues){value, *value != NULL};
}

OdsLaneLoop ods_begin_lanes(OdsUnrolling *u, const OdsType *row, int64_t first, OdsValue *initial)
{
    OdsValue *start = ods_index_constant(u->b, first),
             *end = ods_index_constant(u->b, ods_last_dim(row));
    if (ods_vector_is_scalable(row))
        end = ods_arith_muli_build(u->b, end, ods_vector_vscale_build(u->b));
    OdsScfForOp loop =
        ods_scf_for_begin(u->b, start, end, ods_index_constant(u->b, 1), one_or_none(&initial));
    return (OdsLaneLoop){loop, ods_scf_for_index(loop), ods_scf_for_iter_arg(loop, 0)};
}

OdsValue *ods_end_lanes(OdsUnrolling *u, OdsLaneLoop loop, OdsValue *next)
{
    ods_scf_for_end(u->b, loop.op, one_or_none(&next));
    return ods_op_result(loop.op.base, 0);
}

OdsGuard ods_begin_guard(OdsUnrolling *u, OdsValue *condition, OdsValue *otherwise)
{
    if (!condition)
        return (OdsGuard){0};
    OdsTypes results = ods_types_of(one_or_none(&otherwise));
    return (OdsGuard){ods_scf_if_begin(u->b, results, condition), otherwise};
}

OdsValue *ods_end_guard(OdsUnrolling *u, OdsGuard guard, OdsValue *value)
{
    if (!guard.op.base)
        return value;
    if (guard.otherwise)
        ods_scf_if_else(u->b, guard.op, ODS_VALUES(value));
    ods_scf_if_end(u->b, guard.op, one_or_none(&guard.otherwise));
    return ods_op_result(guard.op.base, 0);
}
