/* Which blocks of a region dominate which. */
#ifndef ODS_DOMINANCE_H
#define ODS_DOMINANCE_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef struct {
    OdsBlock *block;
    size_t num_dominated; /* itself too: they are the entries from this one on */
} OdsDominator;

/* Lists the blocks that a valid region's entry leads to, each ahead of those that it dominates, and
 * returns their number. `order` has room for all the region's blocks. */
size_t ods_dominator_order(const OdsRegion *region, OdsDominator *order);

ODS_END_DECLS

#endif
