/* --convert-krnl-to-affine: reads the schedules, lowers op by op, and then clears up. */
#include "passes/affine/transforms.h"
#include "passes/krnl/lowering.h"
#include "passes/passes.h"

static bool drop(OdsKrnlLowering *l, OdsEmitter *e)
{
    (void)l;
    (void)e;
    return true;
}

static OdsKrnlRule *find_rule(OdsOp *op)
{
    static const struct {
        const OdsOpInfo *info;
        OdsKrnlRule *rule;
    } rules[] = {
        {&ods_krnl_iterate_info, ods_lower_krnl_iterate},
        {&ods_krnl_get_induction_var_value_info, ods_lower_krnl_induction_vars},
        {&ods_krnl_parallel_clause_info, drop},
        {&ods_krnl_load_info, ods_lower_krnl_load},
        {&ods_krnl_store_info, ods_lower_krnl_store},
        {&ods_krnl_prefetch_info, ods_lower_krnl_prefetch},
        {&ods_krnl_get_linear_offset_index_info, ods_lower_krnl_linear_offset},
        {&ods_krnl_memcpy_info, ods_lower_krnl_memcpy},
        {&ods_krnl_memset_info, ods_lower_krnl_memset},
        {&ods_krnl_copy_to_tile_buffer_info, ods_lower_krnl_copy_to_tile},
        {&ods_krnl_copy_from_tile_buffer_info, ods_lower_krnl_copy_from_tile},
        {&ods_krnl_matmul_info, ods_lower_krnl_matmul},
    };
    /* The padding of a tiled layout cannot be reached until the memref has been given its shape. */
    if (ods_krnl_memset_cast(op).base && ods_krnl_memset_get_delayed(ods_krnl_memset_cast(op)) &&
        !ods_memref_strided_layout(ods_op_operand_type(op, 0)))
        return NULL;
    const OdsOpInfo *info = ods_op_info(op);
    for (size_t i = 0; i < ODS_COUNT(rules); i++)
        if (info == rules[i].info)
            return rules[i].rule;
    return NULL;
}

static bool lower_regions(OdsKrnlLowering *l, const OdsOp *op)
{
    ODS_EACH(region, ods_op_regions(op)) {
        ODS_EACH_BLOCK(block, *region)
            if (!ods_lower_krnl_block(l, block))
                return false;
    }
    return true;
}

static bool lower(OdsKrnlLowering *l, OdsOp *op)
{
    OdsKrnlRule *rule = find_rule(op);
    if (!rule)
        return lower_regions(l, op);
    OdsBuilder b = ods_builder_before(op);
    OdsEmitter e = {&b, op, {.ctx = b.ctx}};
    bool lowered = rule(l, &e);
    if (lowered)
        ods_op_erase(op);
    ods_composer_free(&e.c);
    return lowered;
}

bool ods_lower_krnl_block(OdsKrnlLowering *l, OdsBlock *block)
{
    ODS_EACH_OP(op, block)
        if (!ods_resolve_krnl_indices(l, op) || !lower(l, op))
            return false;
    return true;
}

/* Before: schedules are noted, and the ops that only group others are dissolved. */

typedef struct {
    OdsSchedule *schedule;
    const OdsOp *root;
    bool has_krnl;
} Survey;

static void dissolve(OdsOp *op)
{
    OdsBlock *body = ods_body_of(op);
    ODS_EACH_OP(inner, body)
        if (!ods_op_is(inner, &ods_krnl_terminate_info))
            ods_op_move(inner, ods_op_block(op), op);
    ods_op_erase(op);
}

static OdsWalkStep survey_op(OdsOp *op, void *data)
{
    Survey *survey = data;
    if (op == survey->root || strncmp(ods_op_name(op).data, "krnl.", strlen("krnl.")) != 0)
        return ODS_WALK_ON;
    survey->has_krnl = true;
    if (ods_op_is(op, &ods_krnl_region_info) || ods_op_is(op, &ods_krnl_movable_info)) {
        dissolve(op);
    } else if (ods_op_is(op, &ods_krnl_permute_info) || ods_op_is(op, &ods_krnl_unroll_info) ||
               ods_op_is(op, &ods_krnl_parallel_info)) {
        if (!ods_schedule_record(survey->schedule, op))
            return ODS_WALK_STOP;
        ods_op_erase(op);
    }
    return ODS_WALK_ON;
}

/* After: the names of loops go. */

typedef ODS_VEC(OdsOp *) Ops;

static bool names_loops(const OdsOp *op)
{
    return ods_op_is(op, &ods_krnl_define_loops_info) || ods_op_is(op, &ods_krnl_block_info);
}

static OdsWalkStep collect_names(OdsOp *op, void *ops)
{
    if (!names_loops(op))
        return ODS_WALK_ON;
    ODS_EACH(name, ods_op_results(op)) {
        ODS_EACH_USE(use, *name) {
            if (!names_loops(ods_use_op(use))) {
                ods_op_error(ods_use_op(use), "uses a loop, and has no lowering to affine");
                return ODS_WALK_STOP;
            }
        }
    }
    ODS_PUSH((Ops *)ops, op);
    return ODS_WALK_ON;
}

static bool erase_names(OdsOp *root)
{
    Ops ops = {0};
    bool are_unused = ods_walk(root, ODS_PRE_ORDER, collect_names, &ops);
    if (are_unused) {
        ODS_EACH(op, ops)
            ods_op_splice_operands(*op, 0, ods_op_operands(*op).count, (OdsValues){0});
        ODS_EACH(op, ops)
            ods_op_erase(*op);
    }
    free(ops.data);
    return are_unused;
}

bool ods_convert_krnl_to_affine_pass(OdsOp *op)
{
    OdsKrnlLowering l = {0};
    Survey survey = {.schedule = &l.schedule, .root = op};
    bool ok = ods_walk(op, ODS_POST_ORDER, survey_op, &survey) &&
              (!survey.has_krnl ||
               (lower_regions(&l, op) && erase_names(op) && ods_lower_invalid_affine(op)));
    ods_schedule_free(&l.schedule);
    ods_map_free(&l.named_loops);
    ods_map_free(&l.divisors);
    return ok;
}
