/* --convert-scf-to-cf: the regions of scf become blocks with branches between them. */
#include "dialects/common/index_lists.h"
#include "dialects/common/regions.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/cf-dialect.h"
#include "ods/loops.h"
#include "passes/passes.h"
#include "support/vec.h"

/* An op's block, cut in two just before the op. */
typedef struct {
    OdsBuilder b; /* at the end of the first half */
    OdsBlock *exit;
} Gap;

static Gap open_gap(OdsOp *op)
{
    Gap gap = {.b = ods_builder_before(op)};
    gap.exit = ods_block_split(op);
    gap.b.before = NULL;
    return gap;
}

/* Moves the region's blocks into the gap, and returns the first; the exit if it has none. Each
 * scf.yield in them becomes a branch to `next`. */
static OdsBlock *fill_gap(const Gap *gap, OdsRegion *region, OdsBlock *next)
{
    OdsBlock *entry = ods_region_entry(region);
    ODS_EACH_BLOCK(block, region) {
        OdsOp *last = ods_block_last_op(block);
        ods_block_move(block, ods_block_region(gap->exit), gap->exit);
        if (ods_op_is(last, &ods_scf_yield_info)) {
            OdsBuilder b = ods_builder_before(last);
            ods_cf_br_build(&b, ods_op_operands(last), next);
            ods_op_erase(last);
        }
    }
    return entry ? entry : gap->exit;
}

/* The op's results become the arguments of the exit. */
static bool close_gap(const Gap *gap, OdsOp *op)
{
    ODS_EACH(result, ods_op_results(op))
        ods_block_add_argument(gap->exit, ods_value_type(*result), gap->b.loc);
    return ods_replace_with(op, ods_block_arguments(gap->exit));
}

static bool lower_if(OdsOp *op)
{
    Gap gap = open_gap(op);
    OdsBlock *yes = fill_gap(&gap, ods_op_region(op, 0), gap.exit);
    OdsBlock *no = fill_gap(&gap, ods_op_region(op, 1), gap.exit);
    ods_cf_cond_br_build(&gap.b, ods_op_operand(op, 0), (OdsValues){0}, (OdsValues){0}, yes, no);
    return close_gap(&gap, op);
}

static bool lower_execute_region(OdsOp *op)
{
    Gap gap = open_gap(op);
    ods_cf_br_build(&gap.b, (OdsValues){0}, fill_gap(&gap, ods_op_region(op, 0), gap.exit));
    return close_gap(&gap, op);
}

static bool lower_index_switch(OdsOp *op)
{
    OdsInts cases = ods_scf_index_switch_get_cases(ods_scf_index_switch_cast(op));
    Gap gap = open_gap(op);
    OdsArena arena = {0};
    OdsBlock **targets = ODS_NEW_ARRAY(&arena, OdsBlock *, cases.count);
    for (size_t i = 0; i < cases.count; i++)
        targets[i] = fill_gap(&gap, ods_op_region(op, 1 + i), gap.exit);
    OdsBlock *otherwise = fill_gap(&gap, ods_op_region(op, 0), gap.exit);

    const OdsType *i64 = ods_integer_type(gap.b.ctx, 64);
    const OdsType *list = ods_vector_type(ODS_INTS((int64_t)cases.count), i64, (OdsBools){0});
    OdsInt32s no_operands = {ODS_NEW_ARRAY(&arena, int32_t, cases.count), cases.count};
    ods_cf_switch_build_attrs(
        &gap.b, ods_arith_index_cast_build(&gap.b, i64, ods_op_operand(op, 0)), (OdsValues){0},
        (OdsValues){0}, cases.count ? ods_dense_ints_attr(list, cases) : NULL,
        ods_i32_array_attr(gap.b.ctx, no_operands), otherwise, (OdsBlocks){targets, cases.count});
    ods_arena_free(&arena);
    return close_gap(&gap, op);
}

static bool lower_while(OdsOp *op)
{
    OdsBlock *test = ods_body_of(op);
    OdsScfConditionOp condition = ods_scf_condition_cast(ods_block_last_op(test));
    Gap gap = open_gap(op);
    ods_cf_br_build(&gap.b, ods_op_operands(op), fill_gap(&gap, ods_op_region(op, 0), NULL));
    OdsBlock *body = fill_gap(&gap, ods_op_region(op, 1), test);

    OdsBuilder b = ods_builder_before(condition.base);
    OdsValues passed = ods_scf_condition_get_args(condition);
    ods_cf_cond_br_build(&b, ods_scf_condition_get_condition(condition), passed, (OdsValues){0},
                         body, gap.exit);
    ods_replace_with(op, passed);
    ods_op_erase(condition.base);
    return true;
}

/* The body's block keeps its arguments and becomes the test; its ops move to a new block. */
static bool lower_for(OdsOp *op)
{
    OdsScfForOp loop = ods_scf_for_cast(op);
    OdsBlock *test = ods_body_of(op);
    OdsValue *index = ods_scf_for_index(loop);
    OdsBuilder b = ods_builder_before(ods_block_last_op(test));
    b.loc = ods_op_loc(op);
    OdsValue *next = ods_arith_addi_build(&b, index, ods_scf_for_get_step(loop));
    ods_op_splice_operands(b.before, 0, 0, ODS_VALUES(next));
    OdsBlock *body = ods_block_split(ods_block_first_op(test));

    Gap gap = open_gap(op);
    fill_gap(&gap, ods_op_region(op, 0), test);
    OdsOp *jump = ods_cf_br_build(&gap.b, ods_scf_for_get_init_args(loop), test).base;
    ods_op_splice_operands(jump, 0, 0, ODS_VALUES(ods_scf_for_get_lower_bound(loop)));

    ods_insert_at_end(&b, test);
    OdsArithCmpIPredicate below = ods_scf_for_get_unsigned_cmp(loop)
                                      ? ODS_ARITH_CMP_I_PREDICATE_ULT
                                      : ODS_ARITH_CMP_I_PREDICATE_SLT;
    OdsValue *goes_on = ods_arith_cmpi_build(&b, below, index, ods_scf_for_get_upper_bound(loop));
    ods_cf_cond_br_build(&b, goes_on, (OdsValues){0}, (OdsValues){0}, body, gap.exit);
    return ods_replace_with(op, ods_drop_values(ods_block_arguments(test), 1));
}

/* Runs the rounds of a parallel loop in order, as a nest of scf.for that carries the reductions.
 * `ranges` has the lower bounds, the upper bounds and then the steps. */
static bool lower_to_nest(OdsArena *arena, OdsOp *op, OdsValue *const *ranges, OdsValues carried)
{
    OdsBuilder b = ods_builder_before(op);
    OdsValues indices = ods_body_arguments(op);
    size_t rank = indices.count;
    OdsScfForOp *nest = ODS_NEW_ARRAY(arena, OdsScfForOp, rank);
    for (size_t i = 0; i < rank; i++) {
        nest[i] = ods_scf_for_begin(&b, ranges[i], ranges[rank + i], ranges[2 * rank + i], carried);
        carried = ods_drop_values(ods_body_arguments(nest[i].base), 1);
        ods_replace_uses(indices.data[i], ods_scf_for_index(nest[i]));
    }
    ods_splice_body(&b, ods_body_of(op), (OdsValues){0});

    const OdsOp *reduce = ods_block_last_op(ods_body_of(op));
    OdsValue **joined = ODS_NEW_ARRAY(arena, OdsValue *, carried.count);
    for (size_t i = 0; i < carried.count; i++) {
        OdsBlock *join = ods_region_entry(ods_op_region(reduce, i));
        ods_splice_body(&b, join, ODS_VALUES(carried.data[i], ods_op_operand(reduce, i)));
        joined[i] = ods_yielded_by(join).data[0];
    }
    OdsValues results = {joined, carried.count};
    for (size_t i = rank; i-- > 0; results = ods_op_results(nest[i].base))
        ods_scf_for_end(&b, nest[i], results);
    ods_replace_with(op, results);
    for (size_t i = 0; i < rank; i++)
        lower_for(nest[i].base);
    return true;
}

OdsValues ods_parallel_ranges(OdsArena *arena, OdsOp *loop)
{
    if (ods_scf_parallel_cast(loop).base)
        return ods_take_values(ods_op_operands(loop), 3 * ods_body_arguments(loop).count);
    OdsBuilder b = ods_builder_before(loop);
    ODS_VEC(OdsValue *) ranges = {0};
    for (size_t part = 0; part <= ODS_SCF_FORALL_OPERAND_DYNAMIC_STEP; part++) {
        OdsIndexList list = {ods_i64_array_values(ods_op_slot(loop, part)),
                             ods_op_operand_group(loop, part)};
        while (list.numbers.count)
            ODS_ARENA_PUSH(arena, &ranges, ods_index_as_value(&b, ods_next_index(&list)));
    }
    return (OdsValues){ranges.data, ranges.count};
}

static bool lower_parallel(OdsOp *op)
{
    OdsArena arena = {0};
    OdsScfParallelOp parallel = ods_scf_parallel_cast(op);
    lower_to_nest(&arena, op, ods_parallel_ranges(&arena, op).data,
                  parallel.base ? ods_scf_parallel_get_init_vals(parallel) : (OdsValues){0});
    ods_arena_free(&arena);
    return true;
}

static bool lower_forall(OdsOp *op)
{
    if (ods_op_results(op).count)
        return ods_op_error(op, "cannot become branches while it has 'shared_outs'; write to "
                                "memrefs instead");
    return lower_parallel(op);
}

typedef struct {
    OdsOp *op;
    bool (*lower)(OdsOp *op);
} Task;

typedef ODS_VEC(Task) Tasks;

static OdsWalkStep add_task(OdsOp *op, void *tasks)
{
    static const struct {
        const OdsOpInfo *info;
        bool (*lower)(OdsOp *op);
    } lowerings[] = {
        {&ods_scf_for_info, lower_for},
        {&ods_scf_if_info, lower_if},
        {&ods_scf_while_info, lower_while},
        {&ods_scf_parallel_info, lower_parallel},
        {&ods_scf_forall_info, lower_forall},
        {&ods_scf_index_switch_info, lower_index_switch},
        {&ods_scf_execute_region_info, lower_execute_region},
    };
    for (size_t i = 0; ods_op_regions(op).count && i < ODS_COUNT(lowerings); i++)
        if (ods_op_is(op, lowerings[i].info))
            ODS_PUSH((Tasks *)tasks, (Task){op, lowerings[i].lower});
    return ODS_WALK_ON;
}

static bool has_room_for_blocks(const OdsOp *op)
{
    const OdsOp *parent = ods_op_parent(op);
    return !(ods_op_has_trait(parent, ODS_TRAIT_SINGLE_BLOCK) ||
             ods_op_has_trait(parent, ODS_TRAIT_GRAPH_REGIONS)) ||
           ods_op_error(op, "cannot become branches inside '%s', which may hold only one block",
                        ods_op_name(parent).data);
}

/* Outer ops go before inner ones, and later before earlier, so that nothing is moved twice. */
bool ods_convert_scf_to_cf_pass(OdsOp *op)
{
    Tasks tasks = {0};
    ods_walk(op, ODS_POST_ORDER, add_task, &tasks);
    bool ok = true;
    while (ok && tasks.count) {
        Task task = ODS_POP(&tasks);
        ok = task.op == op || (has_room_for_blocks(task.op) && task.lower(task.op));
    }
    free(tasks.data);
    return ok;
}
