/* The maps and rules of map, reduce, transpose and broadcast. Unlike the other structured ops,
 * these do not let a dynamic size stand for a static one. */
#include <inttypes.h>
#include <stdlib.h>

#include "dialects/common/lists.h"
#include "dialects/linalg/structure.h"
#include "support/vec.h"

static size_t rank_of(const OdsValue *operand)
{
    return ods_linalg_shape(operand).count;
}

/* A flag for each of `rank` dimensions, set for those listed. The caller frees them. */
static bool *flags_of(OdsInts listed, size_t rank)
{
    bool *flags = ods_alloc_zeroed(rank, sizeof *flags);
    ODS_EACH(dim, listed)
        if ((uint64_t)*dim < rank)
            flags[*dim] = true;
    return flags;
}

static const OdsAttr *map_without(OdsContext *ctx, size_t rank, OdsInts dropped)
{
    bool *is_dropped = flags_of(dropped, rank);
    ODS_VEC(const OdsAffineExpr *) kept = {0};
    for (unsigned dim = 0; dim < rank; dim++)
        if (!is_dropped[dim])
            ODS_PUSH(&kept, ods_affine_dim(ctx, dim));
    const OdsAttr *map =
        ods_affine_map(ctx, (unsigned)rank, 0, (OdsAffineExprs){kept.data, kept.count});
    free(kept.data);
    free(is_dropped);
    return map;
}

/* An array with one map for the inputs and another for the outputs. */
static const OdsAttr *maps_of(OdsOp *op, const OdsAttr *input, const OdsAttr *output)
{
    size_t num_inputs = ods_linalg_num_inputs(op);
    ODS_VEC(const OdsAttr *) maps = {0};
    for (size_t i = 0; i < ods_op_operands(op).count; i++)
        ODS_PUSH(&maps, i < num_inputs ? input : output);
    const OdsAttr *array = ods_array_attr(ods_op_context(op), (OdsAttrs){maps.data, maps.count});
    free(maps.data);
    return array;
}

static bool verify_dims(OdsOp *op, OdsInts dims, size_t rank)
{
    size_t i = ods_count_distinct_dims(dims, rank);
    if (i == dims.count)
        return true;
    if ((uint64_t)dims.data[i] < rank)
        return ods_op_error(op, "lists dimension %" PRId64 " twice", dims.data[i]);
    return ods_op_error(op, "lists dimension %" PRId64 ", but the rank is %zu", dims.data[i], rank);
}

/* That each operand's shape is exactly what its map picks from `loops`. */
static bool verify_shapes(OdsOp *op, OdsInts loops)
{
    OdsAttrs maps = ods_array_elements(ods_linalg_structured_op_get_indexing_maps(op));
    ODS_VEC(int64_t) sizes = {0};
    bool is_valid = true;
    for (size_t i = 0; i < maps.count && is_valid; i++) {
        sizes.count = 0;
        ODS_EACH(loop, ods_map_results(maps.data[i]))
            ODS_PUSH(&sizes, loops.data[ods_affine_value(*loop)]);
        const OdsType *type = ods_op_operand_type(op, i);
        OdsInts shape = {sizes.data, sizes.count};
        is_valid =
            ods_ints_equal(shape, ods_type_shape(type)) ||
            ods_op_error(op, "operand #%zu must have the shape of '%s', but is '%s'", i,
                         ods_type_text(ods_type_with_shape(type, shape)), ods_type_text(type));
    }
    free(sizes.data);
    return is_valid;
}

/* map */

const OdsAttr *ods_linalg_map_impl_get_indexing_maps(OdsLinalgMapOp op)
{
    const OdsAttr *identity =
        ods_identity_map(ods_op_context(op.base), (unsigned)rank_of(ods_linalg_map_get_init(op)));
    return maps_of(op.base, identity, identity);
}

const OdsAttr *ods_linalg_map_impl_get_iterator_types(OdsLinalgMapOp op)
{
    return ods_linalg_elementwise_iterators(op.base);
}

bool ods_linalg_map_verify(OdsLinalgMapOp op)
{
    return verify_shapes(op.base, ods_linalg_shape(ods_linalg_map_get_init(op)));
}

/* reduce */

const OdsAttr *ods_linalg_reduce_impl_get_indexing_maps(OdsLinalgReduceOp op)
{
    OdsContext *ctx = ods_op_context(op.base);
    size_t rank = rank_of(ods_op_operand(op.base, 0));
    return maps_of(op.base, ods_identity_map(ctx, (unsigned)rank),
                   map_without(ctx, rank, ods_linalg_reduce_get_dimensions(op)));
}

const OdsAttr *ods_linalg_reduce_impl_get_iterator_types(OdsLinalgReduceOp op)
{
    size_t rank = rank_of(ods_op_operand(op.base, 0));
    bool *is_reduced = flags_of(ods_linalg_reduce_get_dimensions(op), rank);
    const OdsAttr *iterators =
        ods_linalg_iterators(ods_op_context(op.base), (OdsBools){is_reduced, rank});
    free(is_reduced);
    return iterators;
}

bool ods_linalg_reduce_verify(OdsLinalgReduceOp op)
{
    OdsValue *input = ods_op_operand(op.base, 0);
    if (!input)
        return ods_op_error(op.base, "needs at least one input");
    return verify_dims(op.base, ods_linalg_reduce_get_dimensions(op), rank_of(input)) &&
           verify_shapes(op.base, ods_linalg_shape(input));
}

/* transpose */

const OdsAttr *ods_linalg_transpose_impl_get_indexing_maps(OdsLinalgTransposeOp op)
{
    OdsContext *ctx = ods_op_context(op.base);
    ODS_VEC(const OdsAffineExpr *) dims = {0};
    ODS_EACH(dim, ods_linalg_transpose_get_permutation(op))
        ODS_PUSH(&dims, ods_affine_dim(ctx, (unsigned)*dim));
    unsigned rank = (unsigned)dims.count;
    const OdsAttr *forward = ods_affine_map(ctx, rank, 0, (OdsAffineExprs){dims.data, dims.count});
    free(dims.data);
    return maps_of(op.base, rank ? ods_map_inverse_permutation(forward) : forward,
                   ods_identity_map(ctx, rank));
}

const OdsAttr *ods_linalg_transpose_impl_get_iterator_types(OdsLinalgTransposeOp op)
{
    return ods_linalg_elementwise_iterators(op.base);
}

bool ods_linalg_transpose_verify(OdsLinalgTransposeOp op)
{
    OdsInts permutation = ods_linalg_transpose_get_permutation(op);
    OdsInts loops = ods_linalg_shape(ods_linalg_transpose_get_init(op));
    if (permutation.count != loops.count)
        return ods_op_error(op.base, "permutes %zu dimensions, but its output has %zu",
                            permutation.count, loops.count);
    return verify_dims(op.base, permutation, loops.count) && verify_shapes(op.base, loops);
}

/* broadcast */

const OdsAttr *ods_linalg_broadcast_impl_get_indexing_maps(OdsLinalgBroadcastOp op)
{
    OdsContext *ctx = ods_op_context(op.base);
    size_t rank = rank_of(ods_linalg_broadcast_get_init(op));
    return maps_of(op.base, map_without(ctx, rank, ods_linalg_broadcast_get_dimensions(op)),
                   ods_identity_map(ctx, (unsigned)rank));
}

const OdsAttr *ods_linalg_broadcast_impl_get_iterator_types(OdsLinalgBroadcastOp op)
{
    return ods_linalg_elementwise_iterators(op.base);
}

bool ods_linalg_broadcast_verify(OdsLinalgBroadcastOp op)
{
    OdsInts loops = ods_linalg_shape(ods_linalg_broadcast_get_init(op));
    return verify_dims(op.base, ods_linalg_broadcast_get_dimensions(op), loops.count) &&
           verify_shapes(op.base, loops);
}
