/* The verifier's verdict on a use in a random control-flow graph, against the definition: a block
 * dominates another if no path from the entry gets there without it. */
#include "harness.h"

enum { BLOCKS = 9, BRANCHES = 2 };

typedef struct {
    size_t targets[BLOCKS][BRANCHES], count[BLOCKS];
} Graph;

static void reach(const Graph *graph, size_t from, size_t avoided, bool *reached)
{
    if (from == avoided || reached[from])
        return;
    reached[from] = true;
    for (size_t i = 0; i < graph->count[from]; i++)
        reach(graph, graph->targets[from][i], avoided, reached);
}

static OdsOp *build(const Graph *graph, size_t defining, size_t using)
{
    OdsBuilder b = ods_builder(ctx);
    OdsOp *holder = ods_op_create(&(OdsOpState){ods_str("t.f"), b.loc, .num_regions = 1});
    OdsBlock *blocks[BLOCKS];
    for (size_t i = 0; i < BLOCKS; i++)
        blocks[i] = ods_build_block(&b, ods_op_region(holder, 0), ODS_TYPES(ods_index_type(ctx)));
    for (size_t i = 0; i < BLOCKS; i++) {
        OdsBlock *targets[BRANCHES];
        for (size_t j = 0; j < graph->count[i]; j++)
            targets[j] = blocks[graph->targets[i][j]];
        OdsOpState branch = {ods_str("t.br"), b.loc, .successors = {targets, graph->count[i]}};
        if (i == using)
            branch.operands = ods_block_arguments(blocks[defining]);
        ods_op_move(ods_op_create(&branch), blocks[i], NULL);
    }
    return holder;
}

TEST(uses_are_accepted_exactly_where_dominated)
{
    int accepted = 0, rounds = 5000;
    for (int round = 0; round < rounds; round++) {
        Graph graph;
        for (size_t i = 0; i < BLOCKS; i++) {
            graph.count[i] = 1 + random_below(BRANCHES);
            for (size_t j = 0; j < BRANCHES; j++)
                graph.targets[i][j] = 1 + random_below(BLOCKS - 1);
        }
        size_t defining = random_below(BLOCKS), using = random_below(BLOCKS);
        bool reached[BLOCKS] = {0};
        reach(&graph, 0, defining, reached);
        OdsOp *op = build(&graph, defining, using);
        ck_assert_int_eq(ods_verify(op), !reached[using]);
        accepted += !reached[using];
        ods_op_erase(op);
    }
    ck_assert(accepted > rounds / 10 && accepted < rounds * 9 / 10);
}
