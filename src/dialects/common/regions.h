/* Changes to ops with regions that the patterns and passes of scf and affine share. */
#ifndef ODS_DIALECTS_COMMON_REGIONS_H
#define ODS_DIALECTS_COMMON_REGIONS_H

#include "dialects/common/structured.h"

/* A builder that inserts just before op, at its location. */
static inline OdsBuilder ods_builder_before(OdsOp *op)
{
    return (OdsBuilder){ods_op_context(op), ods_op_loc(op), ods_op_block(op), op, NULL};
}

static inline bool ods_is_defined_in(const OdsValue *value, const OdsOp *op)
{
    return ods_op_contains(op, ods_block_parent(ods_value_block(value)));
}

/* Whether the block holds its terminator alone. */
static inline bool ods_is_bare(const OdsBlock *block)
{
    return ods_block_first_op(block) == ods_block_last_op(block);
}

/* Moves all the block's ops but its terminator to b, with `arguments` in place of its own. */
void ods_splice_body(const OdsBuilder *b, OdsBlock *block, OdsValues arguments);

/* Builds, before op, a copy with these results, which takes op's blocks. */
OdsOp *ods_rebuild_with_results(OdsOp *op, OdsTypes results);

/* Each of these returns whether it changed anything. */

/* Replaces op's results and erases it. */
bool ods_replace_with(OdsOp *op, OdsValues results);
/* Replaces op by one run of a block of its own. A NULL block runs nothing. */
bool ods_replace_with_body(OdsOp *op, OdsBlock *block, OdsValues arguments);
/* Likewise for a loop-like op with one index. */
bool ods_replace_with_one_trip(OdsOp *loop, OdsValue *index);

/* Rebuilds op without the results that are not `kept`, which must be unused. */
bool ods_keep_results(OdsOp *op, const bool *kept);
/* Takes from op the operands from `first` on, or from block the arguments, that are not `kept`. */
void ods_keep_operands(OdsOp *op, size_t first, const bool *kept);
void ods_keep_arguments(OdsBlock *block, size_t first, const bool *kept);

/* For an op that runs one of its blocks: drops the results that are unused, or are the same
 * whichever runs. */
bool ods_simplify_branches(OdsOp *op);
bool ods_drop_empty_else(OdsOp *op);
/* For a loop with one index, whose last operands are this group: drops the carried values that
 * never change or that nothing needs. */
bool ods_simplify_carried(OdsOp *loop, size_t group, bool runs_at_least_once);

#endif
