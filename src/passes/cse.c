/* Common subexpressions, in one walk down the dominator tree. */
#include "ods/dominance.h"
#include "passes/passes.h"
#include "support/hash.h"
#include "support/set.h"
#include "support/vec.h"

/* The latest op of its form. Nothing is removed from the table: an entry just stops counting when
 * the walk leaves the blocks that its own dominates. */
typedef struct {
    OdsOp *op;
    uint32_t scope, writes;
} Known;

typedef struct {
    OdsSet known;
    OdsArena arena;
    ODS_VEC(bool) is_open; /* for each scope: a block and those it dominates */
    uint32_t writes;       /* counts the ops passed that may have written */
    OdsCsePassStatistics *statistics;
} Table;

static bool commutes(const OdsOp *op)
{
    return ods_op_has_trait(op, ODS_TRAIT_COMMUTATIVE) && ods_op_operands(op).count == 2;
}

static uint64_t hash_op(const OdsOp *op)
{
    const OdsOpInfo *info = ods_op_info(op);
    uint64_t hash = ods_hash_pointer(ods_hash_pointer(0, info), ods_op_discardable_attrs(op));
    for (size_t slot = 0; slot < info->num_attrs; slot++)
        hash = ods_hash_pointer(hash, ods_op_slot(op, slot));
    ODS_EACH(result, ods_op_results(op))
        hash = ods_hash_pointer(hash, ods_value_type(*result));
    OdsValues operands = ods_op_operands(op);
    if (commutes(op))
        return ods_hash_pointer(hash, operands.data[0]) + ods_hash_pointer(hash, operands.data[1]);
    ODS_EACH(operand, operands)
        hash = ods_hash_pointer(hash, *operand);
    return hash;
}

static bool is_equal(const void *entry, const void *key)
{
    const OdsOp *a = ((const Known *)entry)->op, *b = key;
    const OdsOpInfo *info = ods_op_info(a);
    if (info != ods_op_info(b) || ods_op_discardable_attrs(a) != ods_op_discardable_attrs(b) ||
        !ods_are_types_of(ods_types_of(ods_op_results(a)), ods_op_results(b)))
        return false;
    for (size_t slot = 0; slot < info->num_attrs; slot++)
        if (ods_op_slot(a, slot) != ods_op_slot(b, slot))
            return false;
    OdsValues x = ods_op_operands(a), y = ods_op_operands(b);
    return ods_values_equal(x, y) ||
           (commutes(a) && y.count == 2 && x.data[0] == y.data[1] && x.data[1] == y.data[0]);
}

typedef enum { NO_EFFECTS, ONLY_READS, ALLOCATES, WRITES } Effects;

static void note_effect(void *data, const OdsEffect *effect)
{
    Effects *worst = data;
    Effects own = effect->kind == ODS_READ       ? ONLY_READS
                  : effect->kind == ODS_ALLOCATE ? ALLOCATES
                                                 : WRITES;
    *worst = ODS_MAX(*worst, own);
}

static Effects effects_of(OdsOp *op)
{
    Effects worst = NO_EFFECTS;
    return ods_op_visit_effects(op, (OdsEffectVisitor){note_effect, &worst}) ? worst : WRITES;
}

static void merge(Table *table, OdsOp *op, uint32_t scope, bool reads)
{
    uint64_t hash = hash_op(op);
    Known *known = ods_set_find(&table->known, hash, is_equal, op);
    if (!known) {
        known = ods_arena_alloc(&table->arena, sizeof *known);
        ods_set_add(&table->known, hash, known);
    } else if (reads ? known->scope == scope && known->writes == table->writes
                     : table->is_open.data[known->scope]) {
        ods_op_replace_uses(op, ods_op_results(known->op));
        ods_op_erase(op);
        table->statistics->merged++;
        return;
    }
    *known = (Known){op, scope, table->writes};
}

static void visit_region(Table *table, OdsRegion *region);

static void visit_isolated(OdsOp *op, OdsCsePassStatistics *statistics)
{
    Table table = {.statistics = statistics};
    ODS_EACH(region, ods_op_regions(op))
        visit_region(&table, *region);
    ods_set_free(&table.known);
    ods_arena_free(&table.arena);
    free(table.is_open.data);
}

static void visit_op(Table *table, OdsOp *op, uint32_t scope)
{
    if (ods_op_is_dead(op)) {
        ods_op_erase(op);
        table->statistics->erased++;
        return;
    }
    Effects effects = effects_of(op);
    table->writes += effects == WRITES;
    if (!ods_op_region(op, 0)) {
        if (effects <= ONLY_READS && !ods_op_has_trait(op, ODS_TRAIT_TERMINATOR))
            merge(table, op, scope, effects == ONLY_READS);
    } else if (!ods_op_info(op) || ods_op_has_trait(op, ODS_TRAIT_ISOLATED_FROM_ABOVE) ||
               ods_op_implements(op, "MasksItsRegions")) {
        visit_isolated(op, table->statistics);
    } else {
        ODS_EACH(region, ods_op_regions(op))
            visit_region(table, *region);
    }
}

typedef struct {
    uint32_t scope;
    size_t end; /* in the order of dominators */
} OpenScope;

static void visit_region(Table *table, OdsRegion *region)
{
    OdsDominator *order = ods_alloc(ods_region_num_blocks(region), sizeof *order);
    size_t count = ods_dominator_order(region, order);
    ODS_VEC(OpenScope) open = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t scope = (uint32_t)table->is_open.count;
        ODS_PUSH(&table->is_open, true);
        ODS_PUSH(&open, {scope, i + order[i].num_dominated});
        ODS_EACH_OP(op, order[i].block)
            visit_op(table, op, scope);
        while (open.count && ODS_LAST(&open).end == i + 1)
            table->is_open.data[ODS_POP(&open).scope] = false;
    }
    free(open.data);
    free(order);
}

bool ods_cse_pass(OdsOp *op, OdsCsePassStatistics *statistics)
{
    visit_isolated(op, statistics);
    return true;
}
