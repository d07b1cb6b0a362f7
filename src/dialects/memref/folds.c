/* The folders of the ops that are no casts. */
#include "dialects/common/elementwise.h"
#include "dialects/memref/casts.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/memref-dialect.h"

/* The stored value keeps its type, even if it is a memref. */
bool ods_memref_store_fold(OdsMemrefStoreOp op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants, (void)results;
    return ods_fold_memref_casts(op.base, 1);
}

bool ods_memref_rank_fold(OdsMemrefRankOp op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    const OdsType *type = ods_value_type(ods_uncast_memref(ods_memref_rank_get_memref(op)));
    if (ods_type_has_rank(type))
        results->constant = ods_index_attr(ods_type_context(type), ods_type_rank(type));
    return results->constant;
}

static OdsIndexEntry size_of_subview(OdsOp *subview, size_t dim)
{
    OdsArena arena = {0};
    const bool *dropped = ods_subview_dropped_dims(&arena, subview);
    size_t source_dim = 0;
    while (dropped[source_dim] || dim--)
        source_dim++;
    ods_arena_free(&arena);
    return ods_index_at(ods_slice_of(subview).sizes, source_dim);
}

/* The size that op was given for a dimension of its result; wholly unknown if it was given none. */
static OdsIndexEntry size_given_to(OdsOp *op, size_t dim)
{
    if (ods_memref_subview_cast(op).base)
        return size_of_subview(op, dim);
    if (ods_memref_reinterpret_cast_cast(op).base)
        return ods_index_at(ods_slice_of(op).sizes, dim);

    OdsIndexList sizes = {.numbers = ods_type_shape(ods_op_result_type(op, 0))};
    OdsMemrefExpandShapeOp expand = ods_memref_expand_shape_cast(op);
    if (expand.base)
        sizes = (OdsIndexList){ods_memref_expand_shape_get_static_output_shape(expand),
                               ods_memref_expand_shape_get_output_shape(expand)};
    else if (ods_memref_alloc_cast(op).base || ods_memref_alloca_cast(op).base)
        sizes.values = ods_op_operand_group(op, 0);
    else if (ods_memref_realloc_cast(op).base)
        sizes.values = ods_op_operand_group(op, 1);
    else if (ods_memref_view_cast(op).base)
        sizes.values = ods_memref_view_get_sizes(ods_memref_view_cast(op));
    return ods_index_at(sizes, dim);
}

static OdsIndexEntry size_of(OdsValue *memref, int64_t dim)
{
    const OdsType *type = ods_value_type(memref);
    if (dim < 0 || dim >= ods_type_rank(type))
        return (OdsIndexEntry){ODS_DYNAMIC, NULL};
    OdsOp *maker = ods_value_defining_op(memref);
    if (ods_type_dim(type, dim) != ODS_DYNAMIC || !maker || ods_value_index(memref) != 0)
        return (OdsIndexEntry){ods_type_dim(type, dim), NULL};
    return size_given_to(maker, (size_t)dim);
}

bool ods_memref_dim_fold(OdsMemrefDimOp op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    OdsValue *source = ods_memref_dim_get_source(op);
    OdsIndexEntry size = size_of(source, ods_constant_index(ods_memref_dim_get_index(op)));
    if (size.value || size.number != ODS_DYNAMIC) {
        *results = ods_folded_index(ods_op_context(op.base), size);
        return true;
    }
    return ods_type_rank(ods_value_type(ods_uncast_memref(source))) > 0 &&
           ods_fold_memref_casts(op.base, 0);
}

bool ods_memref_assume_alignment_fold(OdsMemrefAssumeAlignmentOp op, OdsAttrs constants,
                                      OdsFolded *results)
{
    (void)constants;
    OdsValue *memref = ods_memref_assume_alignment_get_memref(op);
    OdsMemrefAssumeAlignmentOp inner =
        ods_memref_assume_alignment_cast(ods_value_defining_op(memref));
    return inner.base &&
           ods_memref_assume_alignment_get_alignment(inner) >=
               ods_memref_assume_alignment_get_alignment(op) &&
           ods_fold_to_value(results, memref);
}

/* Only the source's buffer counts, so the views in between are skipped. */
bool ods_memref_reinterpret_cast_fold(OdsMemrefReinterpretCastOp op, OdsAttrs constants,
                                      OdsFolded *results)
{
    (void)constants, (void)results;
    OdsOp *inner = ods_value_defining_op(ods_memref_reinterpret_cast_get_source(op));
    if (!ods_memref_reinterpret_cast_cast(inner).base && !ods_memref_subview_cast(inner).base)
        return ods_fold_memref_casts(op.base, 0);
    ods_memref_reinterpret_cast_set_source(op, ods_op_operand(inner, 0));
    return true;
}

static bool is_regrouping(OdsOp *op)
{
    return ods_memref_expand_shape_cast(op).base || ods_memref_collapse_shape_cast(op).base;
}

/* Regrouping keeps the order and the number of elements, so one unknown size is what it was. */
static bool is_same_view(const OdsValue *before, const OdsType *after)
{
    return ods_value_type(before) == after && ods_type_num_dynamic_dims(after) <= 1;
}

/* collapse(expand(x)) -> x, and the other way round */
bool ods_memref_fold_regrouping(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    OdsValue *source = ods_op_operand(op, 0);
    if (ods_value_type(source) == ods_op_result_type(op, 0))
        return ods_fold_to_value(results, source);
    OdsOp *inner = ods_value_defining_op(source);
    if (!is_regrouping(inner) || ods_op_info(inner) == ods_op_info(op))
        return false;
    OdsValue *origin = ods_op_operand(inner, 0);
    bool is_undone = ods_memref_collapse_shape_cast(op).base &&
                     ods_op_attr(op, "reassociation") == ods_op_attr(inner, "reassociation") &&
                     ods_value_type(origin) == ods_op_result_type(op, 0);
    return (is_undone || is_same_view(origin, ods_op_result_type(op, 0))) &&
           ods_fold_to_value(results, origin);
}

bool ods_memref_transpose_fold(OdsMemrefTransposeOp op, OdsAttrs constants, OdsFolded *results)
{
    (void)constants;
    OdsValue *in = ods_memref_transpose_get_in(op);
    const OdsAttr *permutation = ods_memref_transpose_get_permutation_attr(op);
    if (ods_map_is_identity(permutation) && ods_value_type(in) == ods_op_result_type(op.base, 0))
        return ods_fold_to_value(results, in);

    OdsMemrefTransposeOp inner = ods_memref_transpose_cast(ods_value_defining_op(in));
    if (!inner.base)
        return false;
    const OdsAttr *first = ods_memref_transpose_get_permutation_attr(inner);
    ods_memref_transpose_set_permutation_attr(op, ods_map_compose(permutation, first));
    ods_memref_transpose_set_in(op, ods_memref_transpose_get_in(inner));
    return true;
}
