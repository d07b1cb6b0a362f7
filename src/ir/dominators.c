/* Lengauer and Tarjan's algorithm in its simple form, O(m log n), without recursion. Blocks are
 * known by their depth-first numbers, from 1. */
#include "ir/dominators.h"

#include "ods/dominance.h"

typedef struct {
    OdsBlock *block;
    uint32_t parent, next_successor; /* of the search */
    uint32_t semi, dominator;
    uint32_t ancestor, best, below;  /* of the forest that `evaluate` compresses */
    uint32_t bucket, next_in_bucket; /* the blocks whose semidominator this is */
    uint32_t next_child;             /* where the next child's numbers start */
} Node;

static uint32_t search(Node *nodes, OdsBlock *entry)
{
    uint32_t count = 1;
    entry->number = 1;
    nodes[1] = (Node){.block = entry, .semi = 1, .best = 1};
    for (uint32_t at = 1; at;) {
        const OdsOp *last = nodes[at].block->last;
        OdsBlock *next = last ? ods_op_successor(last, nodes[at].next_successor++) : NULL;
        if (!next) {
            at = nodes[at].parent;
        } else if (!next->number) {
            next->number = ++count;
            nodes[count] = (Node){.block = next, .parent = at, .semi = count, .best = count};
            at = count;
        }
    }
    return count;
}

/* The node with the least semidominator on the forest's path down to v. */
static uint32_t evaluate(Node *nodes, uint32_t v)
{
    uint32_t top = v;
    nodes[v].below = 0;
    for (; nodes[nodes[top].ancestor].ancestor; top = nodes[top].ancestor)
        nodes[nodes[top].ancestor].below = top;
    for (uint32_t at = nodes[top].below; at; at = nodes[at].below) {
        const Node *above = &nodes[nodes[at].ancestor];
        if (nodes[above->best].semi < nodes[nodes[at].best].semi)
            nodes[at].best = above->best;
        nodes[at].ancestor = above->ancestor;
    }
    return nodes[v].best;
}

static void find_dominators(Node *nodes, uint32_t count)
{
    for (uint32_t w = count; w > 1; w--) {
        Node *node = &nodes[w];
        for (const OdsUse *use = node->block->first_use; use; use = use->next) {
            const OdsBlock *from = use->op->block;
            if (!from || from->region != node->block->region || !from->number)
                continue;
            uint32_t semi = nodes[evaluate(nodes, from->number)].semi;
            node->semi = ODS_MIN(node->semi, semi);
        }
        node->next_in_bucket = nodes[node->semi].bucket;
        nodes[node->semi].bucket = w;
        node->ancestor = node->parent;

        Node *parent = &nodes[node->parent];
        for (uint32_t v = parent->bucket; v; v = nodes[v].next_in_bucket) {
            uint32_t least = evaluate(nodes, v);
            nodes[v].dominator = nodes[least].semi < nodes[v].semi ? least : node->parent;
        }
        parent->bucket = 0;
    }
    for (uint32_t w = 2; w <= count; w++)
        if (nodes[w].dominator != nodes[w].semi)
            nodes[w].dominator = nodes[nodes[w].dominator].dominator;
}

const OdsDominated *ods_dominator_tree(OdsArena *arena, const OdsRegion *region)
{
    OdsDominated *tree = ODS_NEW_ARRAY(arena, OdsDominated, region->num_blocks + 1);
    OdsArenaMark mark = ods_arena_mark(arena);
    Node *nodes = ODS_NEW_ARRAY(arena, Node, region->num_blocks + 1);
    ODS_EACH_BLOCK(block, region)
        block->number = 0;
    uint32_t count = search(nodes, region->first);
    find_dominators(nodes, count);

    /* A dominator has a lower number than what it dominates. */
    for (uint32_t w = count; w > 1; w--)
        tree[nodes[w].dominator].size += ++tree[w].size;
    tree[1].size++;
    nodes[1].next_child = 1;
    for (uint32_t w = 2; w <= count; w++) {
        tree[w].first = nodes[nodes[w].dominator].next_child;
        nodes[nodes[w].dominator].next_child += tree[w].size;
        nodes[w].next_child = tree[w].first + 1;
    }
    ods_arena_release(arena, mark);
    return tree;
}

size_t ods_dominator_order(const OdsRegion *region, OdsDominator *order)
{
    if (!region->first)
        return 0;
    OdsArena *scratch = &region->first->ctx->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    const OdsDominated *tree = ods_dominator_tree(scratch, region);
    ODS_EACH_BLOCK(block, region)
        if (block->number)
            order[tree[block->number].first] = (OdsDominator){block, tree[block->number].size};
    ods_arena_release(scratch, mark);
    return order[0].num_dominated;
}
