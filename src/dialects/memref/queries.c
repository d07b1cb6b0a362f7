/* What MemRefQueries.td cannot say. */
#include "dialects/common/index_lists.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/memref-dialect.h"

bool ods_memref_dim_impl_is_speculatable(OdsMemrefDimOp op)
{
    int64_t dim = ods_constant_index(ods_memref_dim_get_index(op));
    return dim >= 0 && dim < ods_type_rank(ods_value_type(ods_memref_dim_get_source(op)));
}

bool ods_memref_extract_strided_metadata_infer_types(
    OdsMemrefExtractStridedMetadataOpAdaptor inputs, const OdsLoc *loc, OdsTypes *results)
{
    const OdsType *source =
        ods_value_type(ods_memref_extract_strided_metadata_adaptor_get_source(inputs));
    if (!ods_type_is(source, ODS_TYPE_MEMREF))
        return ods_error(loc, "expected a ranked memref, found '%s'", ods_type_text(source));

    OdsContext *ctx = ods_type_context(source);
    size_t count = 2 + 2 * ods_type_shape(source).count;
    const OdsType **types = ods_alloc(count, sizeof *types);
    types[0] = ods_memref_type((OdsInts){0}, ods_type_element(source), NULL,
                               ods_memref_memory_space(source));
    for (size_t i = 1; i < count; i++)
        types[i] = ods_index_type(ctx);
    *results = ods_keep_types(ctx, (OdsTypes){types, count});
    free(types);
    return true;
}

bool ods_memref_distinct_objects_infer_types(OdsMemrefDistinctObjectsOpAdaptor inputs,
                                             const OdsLoc *loc, OdsTypes *results)
{
    (void)loc;
    *results = ods_types_of(ods_memref_distinct_objects_adaptor_get_operands(inputs));
    return true;
}

bool ods_memref_distinct_objects_verify(OdsMemrefDistinctObjectsOp op)
{
    return ods_op_operands(op.base).count || ods_op_error(op.base, "needs a memref or more");
}

OdsOp *ods_memref_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    return ods_arith_materialize_constant(b, value, type);
}
