/* Builds the loops and conditionals of affine. */
#include "dialects/affine/maps.h"

OdsAffineForOp ods_affine_for_begin(OdsBuilder *b, OdsAppliedMap lower, OdsAppliedMap upper,
                                    int64_t step, OdsValues inits)
{
    OdsAffineForOp loop = ods_affine_for_build(b, ods_types_of(inits), lower.operands,
                                               upper.operands, inits, lower.map, upper.map, step);
    ods_begin_body(b, loop.base, ODS_TYPES(ods_index_type(b->ctx)), inits);
    return loop;
}

OdsAffineForOp ods_affine_for_begin_range(OdsBuilder *b, int64_t lower, int64_t upper, int64_t step,
                                          OdsValues inits)
{
    return ods_affine_for_begin(b, (OdsAppliedMap){.map = ods_constant_map(b->ctx, lower)},
                                (OdsAppliedMap){.map = ods_constant_map(b->ctx, upper)}, step,
                                inits);
}

OdsValue *ods_affine_for_index(OdsAffineForOp loop)
{
    return ods_first_value(ods_body_arguments(loop.base));
}

OdsValue *ods_affine_for_iter_arg(OdsAffineForOp loop, size_t index)
{
    return ods_first_value(ods_drop_values(ods_body_arguments(loop.base), 1 + index));
}

void ods_affine_for_end(OdsBuilder *b, OdsAffineForOp loop, OdsValues yielded)
{
    ods_end_body(b, loop.base, &ods_affine_yield_info, yielded);
}

static const OdsAttr *groups_attr(OdsContext *ctx, OdsInts counts)
{
    const OdsType *type =
        ods_tensor_type(ODS_INTS((int64_t)counts.count), ods_integer_type(ctx, 32), NULL);
    return ods_dense_ints_attr(type, counts);
}

OdsOp *ods_affine_parallel_begin(OdsBuilder *b, OdsGroupedBounds lower, OdsGroupedBounds upper,
                                 OdsInts steps)
{
    OdsOp *loop =
        ods_affine_parallel_build(b, (OdsTypes){0}, ods_array_attr(b->ctx, (OdsAttrs){0}),
                                  lower.all.map, groups_attr(b->ctx, lower.counts), upper.all.map,
                                  groups_attr(b->ctx, upper.counts), steps, lower.all.operands)
            .base;
    ods_op_splice_operands(loop, lower.all.operands.count, 0, upper.all.operands);
    ods_begin_body(b, loop, ods_repeat_type(ods_index_type(b->ctx), steps.count), (OdsValues){0});
    return loop;
}

OdsAffineIfOp ods_affine_if_begin(OdsBuilder *b, OdsTypes results, OdsAppliedMap condition)
{
    OdsAffineIfOp op = ods_affine_if_build(b, results, condition.operands, condition.map);
    ods_begin_body(b, op.base, (OdsTypes){0}, (OdsValues){0});
    return op;
}

void ods_affine_if_else(OdsBuilder *b, OdsAffineIfOp op, OdsValues yielded)
{
    ods_begin_second_body(b, op.base, &ods_affine_yield_info, yielded);
}

void ods_affine_if_end(OdsBuilder *b, OdsAffineIfOp op, OdsValues yielded)
{
    ods_end_body(b, op.base, &ods_affine_yield_info, yielded);
}
