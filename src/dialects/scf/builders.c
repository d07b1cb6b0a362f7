/* The scf half of ods/loops.h. */
#include "dialects/common/structured.h"
#include "ods/loops.h"

OdsScfForOp ods_scf_for_begin(OdsBuilder *b, OdsValue *lower, OdsValue *upper, OdsValue *step,
                              OdsValues inits)
{
    OdsScfForOp loop = ods_scf_for_build(b, ods_types_of(inits), lower, upper, step, inits);
    ods_begin_body(b, loop.base, ODS_TYPES(ods_value_type(lower)), inits);
    return loop;
}

OdsValue *ods_scf_for_index(OdsScfForOp loop)
{
    return ods_first_value(ods_body_arguments(loop.base));
}

OdsValue *ods_scf_for_iter_arg(OdsScfForOp loop, size_t index)
{
    return ods_first_value(ods_drop_values(ods_body_arguments(loop.base), 1 + index));
}

void ods_scf_for_end(OdsBuilder *b, OdsScfForOp loop, OdsValues yielded)
{
    ods_end_body(b, loop.base, &ods_scf_yield_info, yielded);
}

OdsScfIfOp ods_scf_if_begin(OdsBuilder *b, OdsTypes results, OdsValue *condition)
{
    OdsScfIfOp op = ods_scf_if_build(b, results, condition);
    ods_begin_body(b, op.base, (OdsTypes){0}, (OdsValues){0});
    return op;
}

void ods_scf_if_else(OdsBuilder *b, OdsScfIfOp op, OdsValues yielded)
{
    ods_begin_second_body(b, op.base, &ods_scf_yield_info, yielded);
}

void ods_scf_if_end(OdsBuilder *b, OdsScfIfOp op, OdsValues yielded)
{
    ods_end_body(b, op.base, &ods_scf_yield_info, yielded);
}

OdsScfWhileOp ods_scf_while_begin(OdsBuilder *b, OdsTypes results, OdsValues inits)
{
    OdsScfWhileOp loop = ods_scf_while_build(b, results, inits);
    ods_begin_body(b, loop.base, (OdsTypes){0}, inits);
    return loop;
}

void ods_scf_while_do(OdsBuilder *b, OdsScfWhileOp loop, OdsValue *condition, OdsValues passed)
{
    if (!loop.base)
        return;
    ods_scf_condition_build(b, condition, passed);
    ods_build_block(b, ods_scf_while_get_after(loop), ods_types_of(ods_op_results(loop.base)));
}

void ods_scf_while_end(OdsBuilder *b, OdsScfWhileOp loop, OdsValues yielded)
{
    ods_end_body(b, loop.base, &ods_scf_yield_info, yielded);
}

OdsScfParallelOp ods_scf_parallel_begin(OdsBuilder *b, OdsValues lower, OdsValues upper,
                                        OdsValues steps, OdsValues inits)
{
    OdsScfParallelOp loop =
        ods_scf_parallel_build(b, ods_types_of(inits), lower, upper, steps, inits);
    ods_begin_body(b, loop.base, ods_types_of(lower), (OdsValues){0});
    return loop;
}

OdsValues ods_scf_parallel_indices(OdsScfParallelOp loop)
{
    return ods_body_arguments(loop.base);
}

void ods_scf_parallel_end(OdsBuilder *b, OdsScfParallelOp loop, OdsValues reduced, OdsJoin *join,
                          void *data)
{
    if (!loop.base)
        return;
    OdsOp *reduce = ods_scf_reduce_build(b, reduced, reduced.count).base;
    for (size_t i = 0; reduce && i < reduced.count; i++) {
        const OdsType *type = ods_value_type(reduced.data[i]);
        OdsValues pair = ods_block_arguments(
            ods_build_block(b, ods_op_region(reduce, i), ODS_TYPES(type, type)));
        ods_scf_reduce_return_build(b, join(b, i, pair.data[0], pair.data[1], data));
    }
    ods_insert_after(b, loop.base);
}
