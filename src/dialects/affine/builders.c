/* The affine builders of ods/loops.h. */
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
