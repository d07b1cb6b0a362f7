/* The ways that control and values pass between blocks and regions, and their checks. */
#include "ods/control_flow.h"

#include "ir/conventions.h"
#include "ir/queries.h"

typedef bool Compatible(OdsOp *op, const OdsType *passed, const OdsType *wanted);

static bool agree(OdsOp *op, OdsValues passed, OdsValues inputs, Compatible *compatible)
{
    if (passed.count != inputs.count)
        return false;
    for (size_t i = 0; i < passed.count; i++)
        if (!compatible(op, ods_value_type(passed.data[i]), ods_value_type(inputs.data[i])))
            return false;
    return true;
}

static const char *types_text(OdsValues values)
{
    return ods_types_text(ods_types_of(values));
}

bool ods_verify_branch(OdsOp *op)
{
    OdsBlocks successors = ods_op_successors(op);
    for (size_t i = 0; i < successors.count; i++) {
        OdsValues passed = ods_branch_op_get_successor_operands(op, i);
        OdsValues arguments = ods_block_arguments(successors.data[i]);
        if (!agree(op, passed, arguments, ods_branch_op_are_types_compatible))
            return ods_op_error(op, "passes %s to successor #%zu, which takes %s",
                                types_text(passed), i, types_text(arguments));
    }
    return true;
}

typedef struct {
    OdsOp *op;
    bool (*visit)(const OdsRegionEdge *edge, void *data);
    void *data;
} EdgeWalk;

static bool visit_edge(const EdgeWalk *walk, OdsOp *sender, OdsRegion *from, OdsRegion *to)
{
    OdsRegionEdge edge = {
        .from = from,
        .to = to,
        .sender = sender,
        .passed = from ? ods_region_branch_terminator_op_get_successor_operands(sender, to)
                       : ods_region_branch_op_get_entry_successor_operands(sender, to),
        .inputs = ods_region_branch_op_get_successor_inputs(walk->op, to),
    };
    return walk->visit(&edge, walk->data);
}

static bool visit_edges_from(const EdgeWalk *walk, OdsOp *sender, OdsRegion *from)
{
    ODS_EACH(to, ods_region_branch_op_get_successor_regions(walk->op, from))
        if (ods_region_entry(*to) && !visit_edge(walk, sender, from, *to))
            return false;
    return !ods_region_branch_op_can_exit(walk->op, from) || visit_edge(walk, sender, from, NULL);
}

bool ods_visit_region_edges(OdsOp *op, bool (*visit)(const OdsRegionEdge *edge, void *data),
                            void *data)
{
    if (!ods_region_branch_op_is(op))
        return true;
    EdgeWalk walk = {op, visit, data};
    if (!visit_edges_from(&walk, op, NULL))
        return false;
    ODS_EACH(region, ods_op_regions(op)) {
        ODS_EACH_BLOCK(block, *region) {
            OdsOp *last = ods_block_last_op(block);
            if (ods_region_branch_terminator_op_is(last) && !visit_edges_from(&walk, last, *region))
                return false;
        }
    }
    return true;
}

static size_t region_index(const OdsOp *op, const OdsRegion *region)
{
    size_t index = 0;
    while (ods_op_region(op, index) != region)
        index++;
    return index;
}

static bool check_edge(const OdsRegionEdge *edge, void *data)
{
    OdsOp *op = data;
    if (agree(op, edge->passed, edge->inputs, ods_region_branch_op_are_types_compatible))
        return true;

    char from[sizeof "region #" + 20] = "its start", to[sizeof from] = "its results";
    if (edge->from)
        snprintf(from, sizeof from, "region #%zu", region_index(op, edge->from));
    if (edge->to)
        snprintf(to, sizeof to, "region #%zu", region_index(op, edge->to));
    ods_op_error(op, "passes %s from %s to %s, where %s is wanted", types_text(edge->passed), from,
                 to, types_text(edge->inputs));
    return edge->from && ods_note(ods_op_loc(edge->sender), "the values are passed here");
}

bool ods_verify_region_branch(OdsOp *op)
{
    return ods_visit_region_edges(op, check_edge, op);
}

static bool check_weights(OdsOp *op, OdsInt32s weights, size_t wanted, const char *target)
{
    if (!weights.count)
        return true;
    if (weights.count != wanted)
        return ods_op_error(op, "needs a weight for each of its %zu %ss, but has %zu", wanted,
                            target, weights.count);
    ODS_EACH(weight, weights)
        if (*weight)
            return true;
    return ods_op_error(op, "needs a weight other than zero for some %s", target);
}

bool ods_verify_branch_weights(OdsOp *op)
{
    return check_weights(op, ods_weighted_branch_op_get_weights(op), ods_op_successors(op).count,
                         "successor");
}

bool ods_verify_region_weights(OdsOp *op)
{
    return check_weights(op, ods_weighted_region_branch_op_get_weights(op),
                         ods_op_regions(op).count, "region");
}

static OdsWalkStep check_speculatable(OdsOp *op, void *data)
{
    (void)data;
    if (ods_op_has_trait(op, ODS_TRAIT_ALWAYS_SPECULATABLE))
        return ODS_WALK_SKIP;
    return ods_op_has_trait(op, ODS_TRAIT_RECURSIVELY_SPECULATABLE) ||
                   ods_conditionally_speculatable_is_speculatable(op)
               ? ODS_WALK_ON
               : ODS_WALK_STOP;
}

bool ods_op_is_speculatable(OdsOp *op)
{
    return ods_walk(op, ODS_PRE_ORDER, check_speculatable, NULL);
}
