/* --buffer-deallocation-pipeline: writes into a function what ownership.c has planned. */
#include "dialects/common/regions.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/bufferization-dialect.h"
#include "ods/dialects/cf-dialect.h"
#include "ods/loops.h"
#include "ods/ods.h"
#include "passes/bufferize/buffers.h"
#include "passes/bufferize/deallocate.h"
#include "passes/passes.h"

/* Truths, which stay out of the IR while they are known */

typedef struct {
    OdsValue *value; /* or NULL, and then ... */
    bool known;
} Truth;

static bool is_false(Truth truth)
{
    return !truth.value && !truth.known;
}

static OdsValue *truth_value(OdsBuilder *b, Truth truth)
{
    return truth.value ? truth.value
                       : ods_arith_constant_build(b, ods_bool_attr(b->ctx, truth.known));
}

static Truth both(OdsBuilder *b, Truth x, OdsValue *y)
{
    return is_false(x) ? x : (Truth){x.value ? ods_arith_andi_build(b, x.value, y) : y, false};
}

static Truth either(OdsBuilder *b, Truth x, Truth y)
{
    return is_false(x) ? y : (Truth){ods_arith_ori_build(b, x.value, y.value), false};
}

/* x, and not the y that implies it. */
static Truth except(OdsBuilder *b, Truth x, Truth y)
{
    return (Truth){ods_arith_xori_build(b, truth_value(b, x), y.value), false};
}

static Truth owns(const OdsHolder *holder)
{
    while (holder && holder->heir_of)
        holder = holder->heir_of;
    return holder ? (Truth){holder->flag, holder->owns == ODS_OWNS_ALWAYS} : (Truth){0};
}

/* Flags */

static bool needs_flag(const OdsHolder *holder)
{
    return holder->owns == ODS_OWNS_SOMETIMES;
}

static void add_flag_arguments(OdsBlock *block, OdsHolders holders)
{
    const OdsOp *owner = ods_block_parent(block);
    const OdsType *i1 = ods_integer_type(ods_op_context(owner), 1);
    ODS_EACH(holder, holders)
        if (needs_flag(*holder))
            (*holder)->flag = ods_block_add_argument(block, i1, ods_op_loc(owner));
}

static void add_flag_results(OdsLifetimes *l, OdsSite *site)
{
    OdsOp *old = site->op;
    size_t count = ods_op_results(old).count;
    ODS_VEC(const OdsType *) types = {0};
    ODS_EACH(result, ods_op_results(old))
        ODS_ARENA_PUSH(&l->arena, &types, ods_value_type(*result));
    ODS_EACH(holder, site->results)
        if (needs_flag(*holder))
            ODS_ARENA_PUSH(&l->arena, &types, ods_integer_type(ods_op_context(old), 1));
    if (types.count == count)
        return;

    site->op = ods_rebuild_with_results(old, (OdsTypes){types.data, types.count});
    ODS_EACH(holder, site->results) {
        OdsBase *base = (*holder)->base;
        base->value = ods_op_result(site->op, ods_value_index(base->value));
        if (needs_flag(*holder))
            (*holder)->flag = ods_op_result(site->op, count++);
    }
    ods_replace_with(old, (OdsValues){ods_op_results(site->op).data, ods_op_results(old).count});
}

/* Freeing */

/* memref.dealloc wants what was allocated, and not a view of it. */
static void free_buffer(OdsBuilder *b, OdsValue *buffer, Truth condition)
{
    if (is_false(condition))
        return;
    OdsScfIfOp guard = {0};
    if (condition.value)
        guard = ods_scf_if_begin(b, (OdsTypes){0}, condition.value);
    const OdsType *type = ods_value_type(buffer);
    if (ods_memref_layout(type) && ods_memref_strided_layout(type) &&
        !ods_op_is(ods_value_defining_op(buffer), &ods_memref_alloc_info))
        buffer = ods_op_result(ods_memref_extract_strided_metadata_build(b, buffer).base, 0);
    ods_memref_dealloc_build(b, buffer);
    ods_scf_if_end(b, guard, (OdsValues){0});
}

static void free_all(OdsBuilder *b, OdsHolders holders)
{
    ODS_EACH(holder, holders)
        free_buffer(b, (*holder)->base->value, owns(*holder));
}

static OdsValue *same_address(OdsBuilder *b, const OdsHolder *x, const OdsHolder *y)
{
    const OdsOp *shift = ods_alias_family(x->base)->shifted_by;
    if (shift) {
        ods_error(b->loc, "cannot tell which buffer is passed on here, and so which to free");
        ods_note(ods_op_loc(shift), "its address does not tell, because of this view");
        return NULL;
    }
    OdsValue *first = ods_memref_extract_aligned_pointer_as_index_build(b, x->base->value);
    OdsValue *second = ods_memref_extract_aligned_pointer_as_index_build(b, y->base->value);
    return ods_arith_cmpi_build(b, ODS_ARITH_CMP_I_PREDICATE_EQ, first, second);
}

/* Fills in who owns after the handover: each receiver, and each holder that is left behind. */
static bool settle(OdsBuilder *b, const OdsHandover *handover, Truth *received, Truth *left)
{
    for (size_t j = 0; j < handover->unpassed.count; j++)
        left[j] = owns(handover->unpassed.data[j]);
    for (size_t i = 0; i < handover->passings.count; i++) {
        const OdsPassing *passing = &handover->passings.data[i];
        received[i] = passing->is_repeat ? (Truth){0} : owns(passing->from);
        if (ods_ownership_passed(handover, passing) != ODS_OWNS_SOMETIMES)
            continue;
        for (size_t j = 0; j < handover->unpassed.count; j++) {
            if (!ods_may_take_over(passing, handover->unpassed.data[j]))
                continue;
            OdsValue *is_same = same_address(b, passing->from, handover->unpassed.data[j]);
            if (!is_same)
                return false;
            Truth taken = both(b, left[j], is_same);
            received[i] = either(b, received[i], taken);
            left[j] = except(b, left[j], taken);
        }
    }
    return true;
}

static bool return_owned(OdsBufferBuilder *bb, OdsOp *op, size_t operand, Truth is_owned)
{
    OdsValue *buffer = ods_op_operand(op, operand);
    const OdsType *type = ods_value_type(buffer);
    if (is_owned.known)
        return true;
    OdsScfIfOp choice = {0};
    if (is_owned.value) {
        choice = ods_scf_if_begin(&bb->b, ODS_TYPES(type), is_owned.value);
        ods_scf_if_else(&bb->b, choice, ODS_VALUES(buffer));
    }
    OdsValue *copy = ods_copy_buffer(bb, buffer, type);
    if (!copy)
        return ods_note(bb->b.loc, "the caller must own result #%zu", operand);
    ods_scf_if_end(&bb->b, choice, ODS_VALUES(copy));
    ods_op_set_operand(op, operand, choice.base ? ods_op_result(choice.base, 0) : copy);
    return true;
}

/* Builds at bb what the handover needs, and lists the flags that the sender must pass. */
static bool hand_over(OdsBufferBuilder *bb, const OdsHandover *handover, OdsValueVec *flags)
{
    Truth *received = ODS_NEW_ARRAY(bb->arena, Truth, handover->passings.count);
    Truth *left = ODS_NEW_ARRAY(bb->arena, Truth, handover->unpassed.count);
    if (!settle(&bb->b, handover, received, left))
        return false;
    for (size_t i = 0; i < handover->passings.count; i++) {
        const OdsPassing *passing = &handover->passings.data[i];
        if (!passing->receivers.count) {
            if (!return_owned(bb, handover->sender->op, passing->operand, received[i]))
                return false;
        } else if (needs_flag(passing->receivers.data[0])) {
            ODS_ARENA_PUSH(bb->arena, flags, truth_value(&bb->b, received[i]));
        }
    }
    for (size_t j = 0; j < handover->unpassed.count; j++)
        free_buffer(&bb->b, handover->unpassed.data[j]->base->value, left[j]);
    return true;
}

static bool frees_anything(const OdsHandover *handover)
{
    ODS_EACH(holder, handover->unpassed)
        if (!is_false(owns(*holder)))
            return true;
    return false;
}

/* What happens on just one of several ways out needs a block on that way. */
static bool hand_to_block(OdsBufferBuilder *bb, const OdsHandover *handover)
{
    OdsOp *branch = handover->sender->op;
    size_t way = handover->successor;
    if (ods_op_successors(branch).count > 1 && frees_anything(handover)) {
        OdsBlock *detour = ods_block_create(bb->b.ctx), *target = ods_op_successor(branch, way);
        ods_block_move(detour, ods_block_region(target), ods_block_next(ods_op_block(branch)));
        ods_insert_at_end(&bb->b, detour);
        OdsValues passed = ods_branch_op_get_successor_operands(branch, way);
        OdsOp *onwards = ods_cf_br_build(&bb->b, passed, target).base;
        ods_branch_op_set_successor_operands(branch, way, (OdsValues){0});
        ods_op_set_successor(branch, way, detour);
        ods_insert_before(&bb->b, onwards);
        branch = onwards;
        way = 0;
    }
    OdsValueVec flags = {0};
    if (!hand_over(bb, handover, &flags))
        return false;
    if (flags.count)
        ods_branch_op_set_successor_operands(
            branch, way,
            ods_join_values(bb->arena, ods_branch_op_get_successor_operands(branch, way),
                            ods_values_in(flags)));
    return true;
}

/* A loop, or a region's terminator, passes on its last group of operands. */
static bool build_handover(OdsArena *arena, const OdsHandover *handover)
{
    OdsOp *op = handover->sender->op;
    OdsBufferBuilder bb = {ods_builder_before(op), arena, NULL};
    if (ods_op_successors(op).count && ods_branch_op_is(op))
        return hand_to_block(&bb, handover);
    OdsValueVec flags = {0};
    if (!hand_over(&bb, handover, &flags))
        return false;
    if (flags.count) {
        size_t last = ods_op_info(op)->num_operands - 1;
        ods_op_set_operand_group(
            op, last, ods_join_values(arena, ods_op_operand_group(op, last), ods_values_in(flags)));
    }
    return true;
}

static bool build_frees(OdsLifetimes *l)
{
    ODS_EACH(site, l->sites) {
        add_flag_results(l, *site);
        ODS_EACH(scope, (*site)->scopes) {
            add_flag_arguments((*scope)->block, (*scope)->arguments);
            add_flag_arguments((*scope)->block, (*scope)->live_in);
        }
    }
    ODS_EACH(site, l->sites) {
        OdsBuilder b = ods_builder_before((*site)->op);
        b.before = ods_op_next((*site)->op);
        free_all(&b, (*site)->ends_after);
        ODS_EACH(scope, (*site)->scopes) {
            ods_insert_at_start(&b, (*scope)->block);
            free_all(&b, (*scope)->unused);
        }
    }
    ODS_EACH(handover, l->handovers)
        if (!build_handover(&l->arena, *handover))
            return false;
    return true;
}

/* Ops that allocate in other ways become memref.alloc */

static OdsValue *reallocate(OdsBufferBuilder *bb, OdsOp *op)
{
    OdsBuilder *b = &bb->b;
    OdsValue *old = ods_op_operand(op, 0), *size = ods_op_operand(op, 1);
    OdsValue *grown = ods_allocate(bb, ods_op_result_type(op, 0), (OdsValues){&size, size != NULL});
    OdsValue *old_size = ods_index_as_value(b, ods_buffer_size(b, old, 0));
    OdsValue *new_size = ods_index_as_value(b, ods_buffer_size(b, grown, 0));
    OdsIndexEntry start = {0}, kept = {ODS_DYNAMIC, ods_arith_minui_build(b, old_size, new_size)};
    OdsValue *from = ods_buffer_window(bb, old, &start, &kept);
    ods_memref_copy_build(b, from, ods_buffer_window(bb, grown, &start, &kept));
    return grown;
}

static OdsWalkStep expand_allocation(OdsOp *op, void *arena)
{
    bool is_clone = ods_op_is(op, &ods_bufferization_clone_info);
    if (!is_clone && !ods_op_is(op, &ods_memref_realloc_info))
        return ODS_WALK_ON;
    OdsBufferBuilder bb = {ods_builder_before(op), arena, ods_op_attr(op, "alignment")};
    OdsValue *buffer = is_clone
                           ? ods_copy_buffer(&bb, ods_op_operand(op, 0), ods_op_result_type(op, 0))
                           : reallocate(&bb, op);
    return buffer && ods_replace_with(op, ODS_VALUES(buffer)) ? ODS_WALK_ON : ODS_WALK_STOP;
}

bool ods_buffer_deallocation_pass(OdsOp *op)
{
    OdsLifetimes l = {0};
    bool ok = ods_walk(op, ODS_POST_ORDER, expand_allocation, &l.arena);
    if (ok) {
        ods_find_aliases(&l, op);
        ok = ods_plan_ownership(&l) && build_frees(&l);
    }
    ods_map_free(&l.bases);
    ods_map_free(&l.scopes);
    ods_arena_free(&l.arena);
    return ok;
}
