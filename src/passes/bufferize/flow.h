/* Control flow, as bufferization and deallocation both see it. */
#ifndef ODS_PASSES_BUFFERIZE_FLOW_H
#define ODS_PASSES_BUFFERIZE_FLOW_H

#include "ods/control_flow.h"
#include "ods/interfaces.h"
#include "support/vec.h"

typedef ODS_VEC(OdsRegionEdge) OdsRegionEdges;

/* Those that start the op come first. There are none unless it is a RegionBranchOpInterface. */
OdsRegionEdges ods_region_edges(OdsArena *arena, OdsOp *op);
/* Whether op is known to run just one of its regions, once, or none. */
bool ods_is_choice(OdsOp *op, OdsRegionEdges edges);
/* Erases the blocks that cannot be reached, and lists each other one before those it dominates. */
OdsBlocks ods_prune_blocks(OdsArena *arena, OdsRegion *region);

/* Where a run of op's operands starts. */
static inline size_t ods_run_start(const OdsOp *op, OdsValues run)
{
    return run.count ? (size_t)(run.data - ods_op_operands(op).data) : 0;
}

static inline bool ods_is_return(const OdsOp *op)
{
    return ods_op_has_trait(op, ODS_TRAIT_RETURN_LIKE) && ods_function_op_is(ods_op_parent(op));
}

#endif
