/* The krnl ops that reach one place in a memref. */
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/memref-dialect.h"
#include "passes/krnl/lowering.h"

bool ods_lower_krnl_load(OdsKrnlLowering *l, OdsEmitter *e)
{
    (void)l;
    OdsKrnlLoadOp op = {e->op};
    OdsValue *value = ods_emit_load(e, ods_op_result_type(op.base, 0), ods_krnl_load_get_memref(op),
                                    ods_emit_exprs_of(e, ods_krnl_load_get_indices(op)));
    ods_op_replace_uses(op.base, ODS_VALUES(value));
    return true;
}

bool ods_lower_krnl_store(OdsKrnlLowering *l, OdsEmitter *e)
{
    (void)l;
    OdsKrnlStoreOp op = {e->op};
    ods_emit_store(e, ods_krnl_store_get_value(op), ods_krnl_store_get_memref(op),
                   ods_emit_exprs_of(e, ods_krnl_store_get_indices(op)));
    return true;
}

bool ods_lower_krnl_prefetch(OdsKrnlLowering *l, OdsEmitter *e)
{
    (void)l;
    OdsKrnlPrefetchOp op = {e->op};
    ods_affine_prefetch_build(
        e->b, ods_krnl_prefetch_get_memref(op), ods_krnl_prefetch_get_indices(op),
        ods_krnl_prefetch_get_is_write(op), ods_krnl_prefetch_get_locality_hint(op),
        ods_krnl_prefetch_get_is_data_cache(op), ods_krnl_prefetch_get_map(op));
    return true;
}

/* A memref's offset and strides: numbers where its type has them, and values elsewhere. */
typedef struct {
    OdsValue *memref;
    const OdsAttr *known;
    OdsMemrefExtractStridedMetadataOp rest; /* built when first needed */
} Layout;

static bool find_layout(const OdsEmitter *e, OdsValue *memref, Layout *layout)
{
    *layout = (Layout){memref, ods_memref_strided_layout(ods_value_type(memref)), {0}};
    return layout->known || ods_op_error(e->op, "cannot be lowered, as '%s' has no strides",
                                         ods_type_text(ods_value_type(memref)));
}

static OdsMemrefExtractStridedMetadataOp metadata(OdsEmitter *e, Layout *layout)
{
    if (!layout->rest.base)
        layout->rest = ods_memref_extract_strided_metadata_build(e->b, layout->memref);
    return layout->rest;
}

static OdsExpr offset_of(OdsEmitter *e, Layout *layout)
{
    int64_t offset = ods_layout_offset(layout->known);
    if (offset != ODS_DYNAMIC)
        return ods_expr_number(e, offset);
    return ods_expr_of(e, ods_memref_extract_strided_metadata_get_offset(metadata(e, layout)));
}

static OdsExpr times_stride(OdsEmitter *e, Layout *layout, size_t dim, OdsExpr index)
{
    int64_t stride = ods_layout_strides(layout->known).data[dim];
    if (stride != ODS_DYNAMIC)
        return ods_affine_with(e->c.ctx, ODS_AFFINE_MUL, index, stride);
    OdsValues strides = ods_memref_extract_strided_metadata_get_strides(metadata(e, layout));
    return ods_expr_of(e, ods_arith_muli_build(e->b, ods_emit_value(e, index), strides.data[dim]));
}

bool ods_lower_krnl_linear_offset(OdsKrnlLowering *l, OdsEmitter *e)
{
    (void)l;
    OdsKrnlGetLinearOffsetIndexOp op = {e->op};
    Layout layout;
    if (!find_layout(e, ods_krnl_get_linear_offset_index_get_memref(op), &layout))
        return false;
    OdsAffineExprs at =
        ods_emit_import(e, (OdsAppliedMap){ods_krnl_get_linear_offset_index_get_map(op),
                                           ods_krnl_get_linear_offset_index_get_indices(op)});
    OdsExpr sum = offset_of(e, &layout);
    for (size_t dim = 0; dim < at.count; dim++)
        sum = ods_expr_sum(sum, times_stride(e, &layout, dim, at.data[dim]));
    if (!sum)
        return ods_op_error(op.base, "cannot be lowered, as its subscripts are too deep to add up");
    ods_op_replace_uses(op.base, ODS_VALUES(ods_emit_value(e, sum)));
    return true;
}

/* The `count` elements that lie from `skipped` past the first one of a memref. */
static OdsValue *view_run(OdsEmitter *e, Layout *layout, OdsValue *skipped, OdsValue *count)
{
    const OdsType *whole = ods_value_type(layout->memref);
    const OdsType *run =
        ods_memref_type(ODS_INTS(ODS_DYNAMIC), ods_type_element(whole),
                        ods_strided_layout_attr(e->c.ctx, ODS_INTS(1), ODS_DYNAMIC),
                        ods_memref_memory_space(whole));
    OdsExpr first = offset_of(e, layout);
    OdsValue *start = ods_emit_value(e, ods_expr_sum(first, ods_expr_of(e, skipped)));
    return ods_memref_reinterpret_cast_build(
        e->b, run, layout->memref, ODS_VALUES(start), ODS_VALUES(count), (OdsValues){0},
        ODS_INTS(ODS_DYNAMIC), ODS_INTS(ODS_DYNAMIC), ODS_INTS(1));
}

bool ods_lower_krnl_memcpy(OdsKrnlLowering *l, OdsEmitter *e)
{
    (void)l;
    OdsKrnlMemcpyOp op = {e->op};
    Layout to, from;
    if (!find_layout(e, ods_krnl_memcpy_get_dest(op), &to) ||
        !find_layout(e, ods_krnl_memcpy_get_src(op), &from))
        return false;
    if (ods_type_element(ods_value_type(to.memref)) !=
        ods_type_element(ods_value_type(from.memref)))
        return ods_op_error(op.base, "cannot be lowered, as its memrefs differ in element type");
    OdsValue *count = ods_arith_index_cast_build(e->b, ods_index_type(e->c.ctx),
                                                 ods_krnl_memcpy_get_num_elems(op));
    OdsValue *source = view_run(e, &from, ods_krnl_memcpy_get_src_offset(op), count);
    ods_memref_copy_build(e->b, source,
                          view_run(e, &to, ods_krnl_memcpy_get_dest_offset(op), count));
    return true;
}
