/* Canonical forms of allocations and copies. */
#include "dialects/common/index_lists.h"
#include "dialects/memref/casts.h"
#include "ods/dialects/memref-dialect.h"

static bool only_writes_or_frees(const OdsUse *use)
{
    OdsOp *user = ods_use_op(use);
    return ods_memref_dealloc_cast(user).base ||
           ((ods_memref_store_cast(user).base || ods_memref_copy_cast(user).base) &&
            ods_use_index(use) == 1);
}

static bool erase_if_never_read(OdsOp *op)
{
    OdsValue *buffer = ods_op_result(op, 0);
    ODS_EACH_USE(use, buffer)
        if (!only_writes_or_frees(use))
            return false;
    ODS_EACH_USE(use, buffer)
        ods_op_erase(ods_use_op(use));
    ods_op_erase(op);
    return true;
}

/* alloc(%c4) : memref<?xT>  ->  cast(alloc() : memref<4xT>) */
static bool absorb_sizes(OdsRewriter *rw, OdsOp *op)
{
    enum { SIZES };
    const OdsType *type = ods_op_result_type(op, 0);
    OdsArena arena = {0};
    OdsIndexList sizes = {ods_type_shape(type), ods_op_operand_group(op, SIZES)};
    if (!ods_absorb_constants(&arena, &sizes, 0))
        return ods_no_match(rw, "it is read, and no size is a constant");

    OdsOp *sharper = ods_op_clone(op, NULL);
    ods_op_set_operand_group(sharper, SIZES, sizes.values);
    ods_value_set_type(ods_op_result(sharper, 0),
                       ods_memref_type(sizes.numbers, ods_type_element(type),
                                       ods_memref_layout(type), ods_memref_memory_space(type)));
    ods_arena_free(&arena);
    ods_insert(ods_rewriter_builder(rw), sharper);
    return ods_replace_with_memref(rw, op, ods_op_result(sharper, 0));
}

bool ods_memref_alloc_canonicalize(OdsRewriter *rw, OdsMemrefAllocOp op)
{
    return erase_if_never_read(op.base) || absorb_sizes(rw, op.base);
}

bool ods_memref_alloca_canonicalize(OdsRewriter *rw, OdsMemrefAllocaOp op)
{
    return erase_if_never_read(op.base) || absorb_sizes(rw, op.base);
}

static void note_stack_use(void *found, const OdsEffect *effect)
{
    *(bool *)found |= effect->kind == ODS_ALLOCATE && effect->resource;
}

/* A scope that has nothing to free gives way to its body. */
bool ods_memref_alloca_scope_canonicalize(OdsRewriter *rw, OdsMemrefAllocaScopeOp op)
{
    bool uses_stack = false;
    if (!ods_op_visit_effects(op.base, (OdsEffectVisitor){note_stack_use, &uses_stack}) ||
        uses_stack)
        return ods_no_match(rw, "its body may allocate on the stack");
    OdsBlock *body = ods_region_entry(ods_memref_alloca_scope_get_body_region(op));
    OdsOp *terminator = ods_block_last_op(body);
    ods_inline_block(rw, body, (OdsValues){0}, ods_op_block(op.base), op.base);
    ods_replace_op(rw, op.base, ods_op_operands(terminator));
    ods_op_erase(terminator);
    return true;
}

static bool is_empty(const OdsValue *memref)
{
    ODS_EACH(size, ods_type_shape(ods_value_type(memref)))
        if (*size == 0)
            return true;
    return false;
}

bool ods_memref_copy_canonicalize(OdsRewriter *rw, OdsMemrefCopyOp op)
{
    OdsValue *source = ods_uncast_memref(ods_memref_copy_get_source(op));
    OdsValue *target = ods_uncast_memref(ods_memref_copy_get_target(op));
    if (source == target || is_empty(source) || is_empty(target)) {
        ods_op_erase(op.base);
        return true;
    }
    if (!ods_shapes_compatible(ods_value_type(source), ods_value_type(target)))
        return ods_no_match(rw, "the shapes differ behind the casts");
    return ods_fold_memref_casts(op.base, 0) || ods_no_match(rw, "no operand is a cast");
}
