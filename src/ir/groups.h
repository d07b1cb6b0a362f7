/* How a flat list of operands or results falls into the groups that a descriptor declares. */
#ifndef ODS_IR_GROUPS_H
#define ODS_IR_GROUPS_H

#include "ir/queries.h"

typedef struct {
    const OdsValueSpec *specs;
    size_t count;
    size_t variable;      /* how many are not single */
    bool is_segmented;    /* whether ... */
    const OdsAttr *sizes; /* ... this gives their sizes */
} OdsGroups;

static inline OdsGroups ods_operand_groups(const OdsOp *op)
{
    const OdsOpInfo *info = op->kind->info;
    bool is_segmented = info->traits & ODS_TRAIT_OPERAND_SEGMENTS;
    return (OdsGroups){info->operands, info->num_operands, op->kind->variable_operands,
                       is_segmented,
                       is_segmented ? op->slots[ods_operand_segments_slot(info)] : NULL};
}

static inline OdsGroups ods_result_groups(const OdsOp *op)
{
    const OdsOpInfo *info = op->kind->info;
    bool is_segmented = info->traits & ODS_TRAIT_RESULT_SEGMENTS;
    return (OdsGroups){info->results, info->num_results, op->kind->variable_results, is_segmented,
                       is_segmented ? op->slots[ods_result_segments_slot(info)] : NULL};
}

OdsGroups ods_adaptor_groups(const OdsAdaptor *adaptor);

/* The size of each variable group, where there are no segment sizes. */
static inline size_t ods_variable_group_size(const OdsGroups *groups, size_t total)
{
    size_t single = groups->count - groups->variable;
    if (!groups->variable || total <= single)
        return 0;
    /* Few ops have several, and a division takes longer than all the rest of a lookup. */
    return groups->variable == 1 ? total - single
                                 : (uint32_t)(total - single) / (uint32_t)groups->variable;
}

/* Without segment sizes, an op's variable groups are told apart by being of one size. `groups` has
 * a slice of any type for each group, or is NULL. */
bool ods_check_equal_groups(const OdsLoc *loc, const OdsOpInfo *info, bool of_results,
                            const void *groups);
/* The segment sizes of `count` such groups. */
const OdsAttr *ods_segment_sizes_of(OdsContext *ctx, const void *groups, size_t count);

#endif
