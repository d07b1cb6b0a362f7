#include "passes/bufferize/conflicts.h"

#include "dialects/common/slices.h"
#include "ods/dialects/linalg-dialect.h"
#include "ods/ods.h"

/* A write that has more reads and views than this to look through is taken to conflict. That costs
 * a copy at worst, and keeps the analysis linear. */
enum { MAX_EXCUSES = 256 };

OdsMemory *ods_memory_of(const OdsTensor *tensor)
{
    OdsMemory *memory = tensor->memory;
    for (; memory->merged_into; memory = memory->merged_into)
        if (memory->merged_into->merged_into)
            memory->merged_into = memory->merged_into->merged_into;
    return memory;
}

void ods_merge_memories(OdsArena *arena, const OdsTensor *a, const OdsTensor *b)
{
    bool a_is_busier = ods_memory_of(a)->reads.count >= ods_memory_of(b)->reads.count;
    OdsMemory *kept = ods_memory_of(a_is_busier ? a : b);
    OdsMemory *other = ods_memory_of(a_is_busier ? b : a);
    if (kept == other)
        return;
    other->merged_into = kept;
    ODS_EACH(read, other->reads)
        ODS_ARENA_PUSH(arena, &kept->reads, *read);
    kept->born = ODS_MIN(kept->born, other->born);
    kept->is_sealed |= other->is_sealed;
    kept->is_borrowed |= other->is_borrowed;
    kept->is_written |= other->is_written;
}

static const OdsAttr *indexing_map(OdsOp *op, size_t operand)
{
    return ods_array_elements(ods_linalg_structured_op_get_indexing_maps(op)).data[operand];
}

static bool overwrites_all(OdsOp *op, size_t operand)
{
    return ods_linalg_structured_op_is(op) && operand >= ods_linalg_num_inputs(op) &&
           !ods_value_first_use(
               ods_block_argument(ods_linalg_structured_op_get_body(op), operand)) &&
           ods_map_is_permutation(indexing_map(op, operand));
}

bool ods_reads_operand(const OdsPlanStep *step, size_t operand)
{
    switch (step->rule->role) {
    case ODS_ROLE_ASKS_SHAPE:
        return false;
    case ODS_ROLE_MATERIALIZES:
        return operand == 0;
    case ODS_ROLE_UPDATES:
        return !overwrites_all(step->op, operand);
    default:
        return true;
    }
}

/* A read that can repeat while the value stays the same lasts as long as what repeats it. */
static OdsRead stretched(OdsRead read, const OdsBlock *home)
{
    const OdsPlanStep *step = read.step;
    while (ods_op_block(step->op) != home) {
        const OdsRegion *region = ods_block_region(ods_op_block(step->op));
        step = step->parent;
        if (!step->runs_once || ods_region_num_blocks(region) > 1)
            read = (OdsRead){step, ODS_NO_OPERAND, read.tensor};
        if (region == ods_block_region(home))
            break;
    }
    return read;
}

void ods_book_reads(OdsBufferPlan *plan, OdsValue *value, const OdsTensor *tensor)
{
    if (tensor->is_undefined)
        return;
    OdsMemory *memory = ods_memory_of(tensor);
    ODS_EACH_USE(use, value) {
        OdsRead read = {ods_map_get(&plan->steps, ods_use_op(use)), ods_use_index(use), tensor};
        if (read.step && ods_reads_operand(read.step, read.operand))
            ODS_ARENA_PUSH(&plan->arena, &memory->reads, stretched(read, ods_value_block(value)));
    }
}

void ods_reserve_memory(OdsArena *arena, const OdsPlanStep *step, const OdsTensor *tensor)
{
    OdsMemory *memory = ods_memory_of(tensor);
    ODS_ARENA_PUSH(arena, &memory->reads, (OdsRead){step, ODS_NO_OPERAND, tensor});
}

/* An op that hands its operands to its regions has done with them once those start. */
static size_t last_step_of(const OdsRead *read)
{
    bool is_handed_on = read->operand != ODS_NO_OPERAND && read->step->edges.count;
    return is_handed_on ? read->step->start : read->step->end;
}

bool ods_is_slice_of(const OdsBufferPlace *part, const OdsBufferPlace *whole, OdsOp *op)
{
    return part->whole == whole && part->slice &&
           ods_slices_equal(ods_slice_of(part->slice), ods_slice_of(op));
}

/* Whether the step reads each element just before it writes that one, and never again. */
static bool reads_in_lockstep(const OdsPlanStep *step, size_t read, size_t written)
{
    const OdsBufferPlace *from = step->operands[read].tensor->place;
    const OdsBufferPlace *to = step->operands[written].tensor->place;
    return ods_linalg_structured_op_is(step->op) &&
           (from == to || (to->slice && ods_is_slice_of(from, to->whole, to->slice))) &&
           indexing_map(step->op, read) == indexing_map(step->op, written) &&
           ods_map_is_permutation(indexing_map(step->op, written));
}

/* An insertion needs only what lies outside its slice of the destination. */
static bool skips_place(const OdsRead *read, const OdsBufferPlace *written, int *budget)
{
    if (read->step->rule->role != ODS_ROLE_INSERTS || read->operand != 1)
        return false;
    for (; written && *budget > 0; written = written->whole, --*budget)
        if (ods_is_slice_of(written, read->tensor->place, read->step->op))
            return true;
    return false;
}

static bool contains(const OdsPlanStep *outer, const OdsPlanStep *inner)
{
    return outer->start <= inner->start && inner->start <= outer->end;
}

/* Whether the two are in different regions of an op that runs only one. */
static bool are_exclusive(const OdsPlanStep *a, const OdsPlanStep *b)
{
    if (contains(a, b) || contains(b, a))
        return false;
    while (!contains(a->parent, b))
        a = a->parent;
    while (b->parent != a->parent)
        b = b->parent;
    return a->parent->runs_once &&
           ods_block_region(ods_op_block(a->op)) != ods_block_region(ods_op_block(b->op));
}

static bool is_excused(const OdsRead *read, const OdsPlanStep *step, size_t operand, int *budget)
{
    if (read->step == step && read->operand != ODS_NO_OPERAND)
        return read->operand == operand ||
               step->operands[read->operand].placement != ODS_IN_PLACE ||
               reads_in_lockstep(step, read->operand, operand);
    return skips_place(read, step->operands[operand].tensor->place, budget) ||
           are_exclusive(read->step, step);
}

bool ods_write_conflicts(const OdsPlanStep *step, size_t operand)
{
    OdsMemory *memory = ods_memory_of(step->operands[operand].tensor);
    int budget = MAX_EXCUSES;
    for (size_t i = memory->reads.count; i-- > 0;) {
        OdsRead *read = &memory->reads.data[i];
        if (last_step_of(read) < step->start)
            *read = ODS_POP(&memory->reads);
        else if (budget-- <= 0 || !is_excused(read, step, operand, &budget))
            return true;
    }
    return false;
}
