/* Folding masks, and the ops that are given one that is wholly on or off. */
#include "dialects/common/integers.h"
#include "dialects/memref/casts.h"
#include "dialects/memref/layouts.h"
#include "dialects/vector/folding.h"
#include "dialects/vector/transfer.h"
#include "ods/dialects/arith-dialect.h"

static bool is_all_on(const OdsValue *mask)
{
    return ods_integer_is(ods_value_constant(mask), ODS_ALL_ONES);
}

static bool is_all_off(const OdsValue *mask)
{
    return ods_integer_is(ods_value_constant(mask), ODS_ZERO);
}

bool ods_vector_constant_mask_fold(OdsVectorConstantMaskOp op, OdsAttrs constants,
                                   OdsFolded *results)
{
    (void)constants;
    const OdsType *type = ods_op_result_type(op.base, 0);
    OdsInts sizes = ods_vector_constant_mask_get_mask_dim_sizes(op);
    bool is_on = sizes.data[0] != 0;
    return (!is_on || !ods_type_rank(type) || ods_ints_equal(sizes, ods_type_shape(type))) &&
           ods_fold_to_constant(results, ods_uniform_integer(type, is_on));
}

bool ods_vector_create_mask_fold(OdsVectorCreateMaskOp op, OdsAttrs constants, OdsFolded *results)
{
    ODS_EACH(size, constants)
        if (ods_attr_is(*size, ODS_ATTR_INTEGER) && ods_integer_value(*size) <= 0)
            return ods_fold_to_constant(results,
                                        ods_uniform_integer(ods_op_result_type(op.base, 0), 0));
    return false;
}

bool ods_vector_create_mask_canonicalize(OdsRewriter *rw, OdsVectorCreateMaskOp op)
{
    const OdsType *type = ods_op_result_type(op.base, 0);
    OdsValues operands = ods_vector_create_mask_get_operands(op);
    if (ods_vector_is_scalable(type))
        return ods_no_match(rw, "the mask is scalable");
    ODS_EACH(operand, operands)
        if (ods_integer_value(ods_value_constant(*operand)) <= 0)
            return ods_no_match(rw, "a size is not a positive constant");
    int64_t *sizes = ods_alloc(operands.count, sizeof *sizes);
    for (size_t i = 0; i < operands.count; i++) {
        int64_t most = ods_type_rank(type) ? ods_type_dim(type, (int64_t)i) : 1;
        sizes[i] = ODS_MIN(ods_integer_value(ods_value_constant(operands.data[i])), most);
    }
    OdsValue *mask = ods_vector_constant_mask_build(ods_rewriter_builder(rw), type,
                                                    (OdsInts){sizes, operands.count});
    free(sizes);
    return ods_replace_op(rw, op.base, ODS_VALUES(mask));
}

bool ods_vector_mask_canonicalize(OdsRewriter *rw, OdsVectorMaskOp op)
{
    OdsBlock *body = ods_region_entry(ods_vector_mask_get_mask_region(op));
    OdsOp *masked = ods_block_first_op(body), *yield = ods_block_last_op(body);
    OdsValue *mask = ods_vector_mask_get_mask(op), *passthru = ods_vector_mask_get_passthru(op);
    if (is_all_on(mask) || (masked == yield && !passthru)) {
        if (masked != yield)
            ods_op_move(masked, ods_op_block(op.base), op.base);
        return ods_replace_op(rw, op.base, ods_op_operands(yield));
    }
    if (masked != yield || ods_op_operands(yield).count != 1 ||
        ods_mask_type_for(ods_value_type(passthru)) != ods_value_type(mask))
        return ods_no_match(rw, "the mask may matter");
    OdsValue *chosen =
        ods_arith_select_build(ods_rewriter_builder(rw), mask, ods_op_operand(yield, 0), passthru);
    return ods_replace_op(rw, op.base, ODS_VALUES(chosen));
}

/* The four ops whose operands are a base, its indices, a mask and a vector */

static bool is_contiguous_row(const OdsValue *base, const OdsValue *vector)
{
    const OdsType *memref = ods_value_type(base);
    return ods_type_rank(ods_value_type(vector)) == 1 && ods_type_rank(memref) &&
           ods_has_unit_last_stride(memref);
}

static bool unmask_access(OdsRewriter *rw, OdsOp *op)
{
    enum { BASE, INDICES, MASK, VECTOR };
    OdsValue *base = ods_op_operand(op, BASE);
    OdsValue *mask = ods_first_value(ods_op_operand_group(op, MASK));
    OdsValue *vector = ods_first_value(ods_op_operand_group(op, VECTOR));
    size_t num_results = ods_op_results(op).count;
    if (is_all_off(mask))
        return ods_replace_op(rw, op, (OdsValues){&vector, num_results});
    if (!is_all_on(mask) || !is_contiguous_row(base, vector))
        return ods_no_match(rw, "the mask may matter");
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValues indices = ods_op_operand_group(op, INDICES);
    const OdsAttr *alignment = ods_op_attr(op, "alignment");
    if (num_results)
        vector =
            ods_vector_load_build_attrs(b, ods_value_type(vector), base, indices, NULL, alignment);
    else
        ods_vector_store_build_attrs(b, vector, base, indices, NULL, alignment);
    return ods_replace_op(rw, op, (OdsValues){&vector, num_results});
}

bool ods_vector_maskedload_canonicalize(OdsRewriter *rw, OdsVectorMaskedLoadOp op)
{
    return unmask_access(rw, op.base);
}

bool ods_vector_maskedstore_canonicalize(OdsRewriter *rw, OdsVectorMaskedStoreOp op)
{
    return unmask_access(rw, op.base);
}

bool ods_vector_expandload_canonicalize(OdsRewriter *rw, OdsVectorExpandLoadOp op)
{
    return unmask_access(rw, op.base);
}

bool ods_vector_compressstore_canonicalize(OdsRewriter *rw, OdsVectorCompressStoreOp op)
{
    return unmask_access(rw, op.base);
}

/* gather and scatter */

/* Such an op must stay: its vector.mask could not speak of another. */
static bool is_masked(const OdsOp *op)
{
    return ods_vector_mask_cast(ods_op_parent(op)).base != NULL;
}

bool ods_vector_gather_fold(OdsVectorGatherOp op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    return !is_masked(op.base) && is_all_off(ods_vector_gather_get_mask(op)) &&
           ods_fold_to_value(results, ods_vector_gather_get_pass_thru(op));
}

bool ods_vector_scatter_canonicalize(OdsRewriter *rw, OdsVectorScatterOp op)
{
    OdsValue *base = ods_vector_scatter_get_base(op), *result = ods_vector_scatter_get_result(op);
    if (!is_all_off(ods_vector_scatter_get_mask(op)) ||
        (result && ods_value_type(result) != ods_value_type(base)))
        return ods_no_match(rw, "it may write something");
    return ods_replace_op(rw, op.base, (OdsValues){&base, result != NULL});
}

/* Transfers */

static bool is_surely_in_bounds(const OdsTransfer *t, size_t dim)
{
    const OdsType *vector = ods_value_type(t->vector);
    int64_t base_dim = ods_transfer_base_dim(t->map, dim);
    if (base_dim < 0 || ods_bool_value(t->in_bounds.data[dim]))
        return true;
    int64_t size = ods_type_dim(ods_value_type(t->base), base_dim);
    const OdsAttr *start = ods_value_constant(t->indices.data[base_dim]);
    return size != ODS_DYNAMIC && ods_attr_is(start, ODS_ATTR_INTEGER) &&
           !ods_dim_is_scalable(vector, (int64_t)dim) && ods_integer_value(start) >= 0 &&
           ods_integer_value(start) <= size - ods_type_dim(vector, (int64_t)dim);
}

static bool prove_in_bounds(const OdsTransfer *t)
{
    bool *flags = ods_alloc(t->in_bounds.count, sizeof *flags);
    bool changed = false;
    for (size_t dim = 0; dim < t->in_bounds.count; dim++) {
        flags[dim] = is_surely_in_bounds(t, dim);
        changed |= flags[dim] != ods_bool_value(t->in_bounds.data[dim]);
    }
    if (changed)
        ods_op_set_attr(
            t->op, "in_bounds",
            ods_array_attr_of_bools(ods_op_context(t->op), (OdsBools){flags, t->in_bounds.count}));
    free(flags);
    return changed;
}

static bool is_whole_tensor_access(const OdsTransfer *t)
{
    ODS_EACH(flag, t->in_bounds)
        if (!ods_bool_value(*flag))
            return false;
    return t->op && !t->mask && !is_masked(t->op) && ods_type_is_tensor(ods_value_type(t->base));
}

static bool touch_same_elements(const OdsTransfer *a, const OdsTransfer *b)
{
    return is_whole_tensor_access(a) && is_whole_tensor_access(b) && a->map == b->map &&
           ods_value_type(a->vector) == ods_value_type(b->vector) &&
           ODS_SAME_BYTES(a->indices, b->indices);
}

bool ods_vector_fold_transfer(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    OdsTransfer t = ods_transfer_of(op);
    if (is_all_on(t.mask)) {
        ods_op_set_operand_group(op, ods_op_info(op)->num_operands - 1, (OdsValues){0});
        return true;
    }
    /* Reading back what was just written, or writing back what was just read. */
    OdsTransfer other = ods_transfer_of(ods_value_defining_op(t.is_write ? t.vector : t.base));
    if (touch_same_elements(&t, &other) && (!t.is_write || other.base == t.base))
        return ods_fold_to_value(results, t.is_write ? t.base : other.vector);
    return ods_fold_memref_casts(op, 0) || prove_in_bounds(&t);
}
