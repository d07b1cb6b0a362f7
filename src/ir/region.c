/* Regions, and the walk through them. */
#include "ir/queries.h"

OdsBlock *ods_region_last_block(const OdsRegion *region)
{
    return region ? region->last : NULL;
}

size_t ods_region_num_blocks(const OdsRegion *region)
{
    return region ? region->num_blocks : 0;
}

void ods_region_take_blocks(OdsRegion *region, OdsRegion *from)
{
    while (region != from && from->first)
        ods_block_move(from->first, region, NULL);
}

void ods_region_clear(OdsRegion *region)
{
    while (region->last)
        ods_block_erase(region->last);
}

bool ods_walk(OdsOp *root, OdsWalkOrder order, OdsWalkStep (*visit)(OdsOp *op, void *data),
              void *data)
{
    ods_prefetch_after(root);
    if (order == ODS_PRE_ORDER) {
        OdsWalkStep step = visit(root, data);
        if (step != ODS_WALK_ON)
            return step == ODS_WALK_SKIP;
    }
    ODS_EACH(region, ods_op_regions(root))
        ODS_EACH_BLOCK(block, *region)
            ODS_EACH_OP(op, block)
                if (!ods_walk(op, order, visit, data))
                    return false;
    return order == ODS_PRE_ORDER || visit(root, data) != ODS_WALK_STOP;
}
