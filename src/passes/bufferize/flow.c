#include "passes/bufferize/flow.h"

#include "ods/dominance.h"
#include "support/map.h"

typedef struct {
    OdsArena *arena;
    OdsRegionEdges edges;
} EdgeCollector;

static bool collect_edge(const OdsRegionEdge *edge, void *data)
{
    EdgeCollector *collector = data;
    ODS_ARENA_PUSH(collector->arena, &collector->edges, *edge);
    return true;
}

OdsRegionEdges ods_region_edges(OdsArena *arena, OdsOp *op)
{
    EdgeCollector collector = {.arena = arena};
    if (ods_op_regions(op).count)
        ods_visit_region_edges(op, collect_edge, &collector);
    return collector.edges;
}

bool ods_is_choice(OdsOp *op, OdsRegionEdges edges)
{
    ODS_EACH(edge, edges)
        if (edge->from ? edge->to != NULL : edge->passed.count > 0)
            return false;
    return edges.count && !ods_loop_like_op_is(op);
}

static void erase_other_blocks(OdsRegion *region, OdsBlocks kept)
{
    OdsMap is_kept = {0};
    ODS_EACH(block, kept)
        ods_map_put(&is_kept, *block, *block);
    ODS_EACH_BLOCK(block, region) /* their branches first, as they may lead to each other */
        if (!ods_map_get(&is_kept, block) && ods_block_last_op(block))
            ods_op_erase(ods_block_last_op(block));
    ODS_EACH_BLOCK(block, region)
        if (!ods_map_get(&is_kept, block))
            ods_block_erase(block);
    ods_map_free(&is_kept);
}

OdsBlocks ods_prune_blocks(OdsArena *arena, OdsRegion *region)
{
    size_t total = ods_region_num_blocks(region);
    OdsBlock **blocks = ODS_NEW_ARRAY(arena, OdsBlock *, total + 1);
    blocks[0] = ods_region_entry(region);
    if (total <= 1)
        return (OdsBlocks){blocks, total};

    OdsDominator *order = ODS_NEW_ARRAY(arena, OdsDominator, total);
    OdsBlocks reached = {blocks, ods_dominator_order(region, order)};
    for (size_t i = 0; i < reached.count; i++)
        blocks[i] = order[i].block;
    if (reached.count < total)
        erase_other_blocks(region, reached);
    return reached;
}
