/* The dominator tree of a region's blocks. */
#ifndef ODS_IR_DOMINATORS_H
#define ODS_IR_DOMINATORS_H

#include "ir/queries.h"

/* A block's descendants are numbered from `first` up to, but without, `first + size`. */
typedef struct {
    uint32_t first, size;
} OdsDominated;

/* Indexed by each block's `number`, which this sets: 0 if the entry does not lead to it. The tree
 * lives in the arena, and holds until the region's branches change. The region is not empty, and
 * its successors lie inside it. */
const OdsDominated *ods_dominator_tree(OdsArena *arena, const OdsRegion *region);

/* Every block dominates one that cannot be reached. */
static inline bool ods_dominates(const OdsDominated *tree, const OdsBlock *a, const OdsBlock *b)
{
    return !b->number || tree[b->number].first - tree[a->number].first < tree[a->number].size;
}

#endif
