#include "dialects/common/regions.h"

#include "ods/interfaces.h"
#include "support/vec.h"

void ods_splice_body(const OdsBuilder *b, OdsBlock *block, OdsValues arguments)
{
    for (size_t i = 0; i < arguments.count; i++)
        ods_replace_uses(ods_block_argument(block, i), arguments.data[i]);
    while (!ods_is_bare(block))
        ods_op_move(ods_block_first_op(block), b->block, b->before);
}

bool ods_replace_with(OdsOp *op, OdsValues results)
{
    ods_op_replace_uses(op, results);
    ods_op_erase(op);
    return true;
}

bool ods_replace_with_body(OdsOp *op, OdsBlock *block, OdsValues arguments)
{
    if (!block)
        return ods_replace_with(op, (OdsValues){0});
    OdsBuilder b = ods_builder_before(op);
    ods_splice_body(&b, block, arguments);
    return ods_replace_with(op, ods_yielded_by(block));
}

bool ods_replace_with_one_trip(OdsOp *loop, OdsValue *index)
{
    OdsValues carried = ods_loop_like_op_get_region_iter_args(loop);
    OdsValues inits = ods_loop_like_op_get_inits(loop);
    for (size_t i = 0; i < carried.count; i++)
        ods_replace_uses(carried.data[i], inits.data[i]);
    return ods_replace_with_body(loop, ods_body_of(loop), ODS_VALUES(index));
}

/* The caller frees the data. */
static OdsValueVec kept_values(OdsValues values, const bool *kept)
{
    OdsValueVec left = {0};
    for (size_t i = 0; i < values.count; i++)
        if (kept[i])
            ODS_PUSH(&left, values.data[i]);
    return left;
}

OdsOp *ods_rebuild_with_results(OdsOp *op, OdsTypes results)
{
    OdsRegions regions = ods_op_regions(op);
    OdsBuilder b = ods_builder_before(op);
    OdsOpState state = {
        .name = ods_op_name(op),
        .loc = b.loc,
        .operands = ods_op_operands(op),
        .results = results,
        .attrs = ods_op_discardable_attrs(op),
        .properties = ods_op_properties(op),
        .num_regions = regions.count,
    };
    OdsOp *copy = ods_insert(&b, ods_op_create(&state));
    for (size_t i = 0; i < regions.count; i++)
        ods_region_take_blocks(ods_op_region(copy, i), regions.data[i]);
    return copy;
}

bool ods_keep_results(OdsOp *op, const bool *kept)
{
    OdsValueVec results = kept_values(ods_op_results(op), kept);
    OdsOp *copy = ods_rebuild_with_results(op, ods_types_of(ods_values_in(results)));
    for (size_t i = 0; i < results.count; i++)
        ods_replace_uses(results.data[i], ods_op_result(copy, i));
    free(results.data);
    ods_op_erase(op);
    return true;
}

void ods_keep_operands(OdsOp *op, size_t first, const bool *kept)
{
    OdsValues all = ods_drop_values(ods_op_operands(op), first);
    OdsValueVec left = kept_values(all, kept);
    ods_op_splice_operands(op, first, all.count, ods_values_in(left));
    free(left.data);
}

void ods_keep_arguments(OdsBlock *block, size_t first, const bool *kept)
{
    for (size_t i = ods_block_arguments(block).count; i-- > first;)
        if (!kept[i - first])
            ods_block_erase_argument(block, i);
}

/* What every block of op yields for this result, if they agree; otherwise NULL. */
static OdsValue *common_yield(const OdsOp *op, size_t result)
{
    OdsValue *value = ods_yielded_by(ods_body_of(op)).data[result];
    ODS_EACH(region, ods_op_regions(op))
        if (ods_yielded_by(ods_region_entry(*region)).data[result] != value)
            return NULL;
    return ods_is_defined_in(value, op) ? NULL : value;
}

bool ods_simplify_branches(OdsOp *op)
{
    OdsValues results = ods_op_results(op);
    if (!results.count)
        return false;
    bool *kept = ods_alloc(results.count, sizeof *kept), keeps_all = true;
    for (size_t i = 0; i < results.count; i++) {
        OdsValue *common = common_yield(op, i);
        if (common)
            ods_replace_uses(results.data[i], common);
        kept[i] = ods_value_first_use(results.data[i]);
        keeps_all &= kept[i];
    }
    if (!keeps_all) {
        ODS_EACH(region, ods_op_regions(op))
            ods_keep_operands(ods_block_last_op(ods_region_entry(*region)), 0, kept);
        ods_keep_results(op, kept);
    }
    free(kept);
    return !keeps_all;
}

bool ods_drop_empty_else(OdsOp *op)
{
    OdsBlock *block = ods_region_entry(ods_op_region(op, 1));
    if (!block || !ods_is_bare(block) || ods_op_results(op).count)
        return false;
    ods_block_erase(block);
    return true;
}

/* Replaces what is known of one carried value, and says whether the loop still needs it. */
static bool settle_carried(OdsOp *loop, size_t index, OdsValue *init, bool runs_at_least_once)
{
    OdsValue *argument = ods_body_arguments(loop).data[1 + index];
    OdsValue *next = ods_yielded_by(ods_body_of(loop)).data[index];
    OdsValue *result = ods_op_result(loop, index);
    if (next == argument || next == init) {
        ods_replace_uses(argument, init);
        ods_replace_uses(result, init);
    } else if (runs_at_least_once && !ods_value_first_use(argument) &&
               !ods_is_defined_in(next, loop)) {
        ods_replace_uses(result, next);
    }
    return ods_value_first_use(argument) || ods_value_first_use(result);
}

bool ods_simplify_carried(OdsOp *loop, size_t group, bool runs_at_least_once)
{
    OdsValues inits = ods_op_operand_group(loop, group);
    if (!inits.count)
        return false;
    bool *kept = ods_alloc(inits.count, sizeof *kept), keeps_all = true;
    for (size_t i = 0; i < inits.count; i++) {
        kept[i] = settle_carried(loop, i, inits.data[i], runs_at_least_once);
        keeps_all &= kept[i];
    }
    if (!keeps_all) {
        OdsValueVec left = kept_values(inits, kept);
        ods_op_set_operand_group(loop, group, ods_values_in(left));
        free(left.data);
        ods_keep_operands(ods_block_last_op(ods_body_of(loop)), 0, kept);
        ods_keep_arguments(ods_body_of(loop), 1, kept);
        ods_keep_results(loop, kept);
    }
    free(kept);
    return !keeps_all;
}
