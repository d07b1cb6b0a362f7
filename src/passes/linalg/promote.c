/* --linalg-promote: an op works on packed copies of the tiles that it was given. */
#include <inttypes.h>

#include "dialects/affine/maps.h"
#include "dialects/common/scalars.h"
#include "ods/dialects/memref-dialect.h"
#include "passes/linalg/structured.h"

enum { CACHE_LINE = 64 };

/* The constant that an affine.min keeps the value under; ODS_DYNAMIC if there is none. */
static int64_t limit_of_min(const OdsValue *value)
{
    const OdsOp *op = ods_value_defining_op(value);
    if (ods_op_is(op, &ods_affine_min_info))
        ODS_EACH(limit, ods_map_results(ods_own_map(op).map))
            if (ods_affine_kind(*limit) == ODS_AFFINE_CONSTANT)
                return ods_affine_value(*limit);
    return ODS_DYNAMIC;
}

/* The most that a tile's size can be, as far as the ops that tiling builds tell. */
static OdsIndexEntry bound_of(const OdsStructured *s, OdsIndexEntry size)
{
    const OdsOp *op = ods_value_defining_op(size.value);
    if (!ods_op_is(op, &ods_affine_apply_info)) {
        int64_t limit = limit_of_min(size.value);
        return limit < 0 ? size : ods_known_index(limit);
    }
    OdsAppliedMap applied = ods_own_map(op);
    const OdsAffineExpr *expr = ods_map_results(applied.map).data[0];
    if (ods_map_num_symbols(applied.map) || !ods_is_rising(expr))
        return size;
    OdsIndexEntry *limits = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, applied.operands.count);
    for (size_t i = 0; i < applied.operands.count; i++) {
        limits[i] = ods_known_index(limit_of_min(applied.operands.data[i]));
        if (limits[i].number < 0)
            return size;
    }
    OdsIndexEntry bound = ods_evaluate(s->b, expr, (OdsIndices){limits, applied.operands.count});
    return bound.number < 0 ? size : bound;
}

/* Rows of an odd number of cache lines each start on one, and spread over all the cache's sets. */
static OdsIndexEntry padded_row(OdsIndexEntry length, const OdsType *element)
{
    uint64_t bits = ods_scalar_bits(element), line_bits = (uint64_t)CACHE_LINE * 8;
    if (length.value || length.number > INT32_MAX || !bits || line_bits % bits)
        return length;
    int64_t per_line = (int64_t)(line_bits / bits);
    int64_t lines = (length.number + per_line - 1) / per_line;
    return length.number < per_line ? length : ods_known_index((lines | 1) * per_line);
}

/* Each thread needs its own buffer, so it stays inside parallel loops. */
static OdsOp *outermost_sequential(OdsOp *op)
{
    while (ods_scf_for_cast(ods_op_parent(op)).base || ods_affine_for_cast(ods_op_parent(op)).base)
        op = ods_op_parent(op);
    return op;
}

/* A view of the tile's shape, on a new buffer that is freed after the op. */
static OdsValue *allocate_for(const OdsStructured *s, OdsValue *tile)
{
    const OdsType *type = ods_value_type(tile), *element = ods_type_element(type);
    size_t rank = ods_type_shape(type).count;
    OdsIndexEntry *zeros = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, 3 * rank);
    OdsIndexEntry *sizes = zeros + rank, *bounds = sizes + rank;
    for (size_t dim = 0; dim < rank; dim++) {
        sizes[dim] = ods_size_of_dim(s->b, tile, (int64_t)dim);
        bounds[dim] = bound_of(s, sizes[dim]);
    }
    if (rank > 1)
        bounds[rank - 1] = padded_row(bounds[rank - 1], element);
    OdsIndices origin = {zeros, rank};
    OdsIndexList room = ods_dense_slice(s->arena, origin, (OdsIndices){bounds, rank}).sizes;

    OdsOp *user = room.values.count ? s->op : outermost_sequential(s->op);
    OdsBuilder b = *s->b;
    ods_insert_before(&b, user);
    OdsValue *buffer = ods_memref_alloc_build_attrs(
        &b, ods_memref_type(room.numbers, element, NULL, ods_memref_memory_space(type)),
        room.values, (OdsValues){0}, ods_i64_attr(b.ctx, CACHE_LINE));
    ods_insert_after(&b, user);
    ods_memref_dealloc_build(&b, buffer);
    return ods_take_slice(s->b, buffer,
                          ods_dense_slice(s->arena, origin, (OdsIndices){sizes, rank}));
}

static void copy(OdsBuilder *b, OdsValue *from, OdsValue *to)
{
    ods_linalg_copy_build_from_inputs_outputs(b, ODS_VALUES(from), ODS_VALUES(to));
}

static size_t promote(const OdsStructured *s, const void *data)
{
    OdsInts wanted = ((const OdsLinalgPromotePassOptions *)data)->operands;
    size_t count = 0;
    for (size_t i = 0; i < s->operands.count; i++) {
        OdsValue *tile = s->operands.data[i];
        if ((wanted.count && !ods_ints_contain(wanted, (int64_t)i)) ||
            !ods_memref_subview_cast(ods_value_defining_op(tile)).base)
            continue;
        ods_insert_before(s->b, s->op);
        OdsValue *packed = allocate_for(s, tile);
        copy(s->b, tile, packed);
        ods_op_set_operand(s->op, i, packed);
        ods_insert_after(s->b, s->op);
        if (i >= s->num_inputs)
            copy(s->b, packed, tile);
        count++;
    }
    return count;
}

bool ods_linalg_promote_pass(OdsOp *op, const OdsLinalgPromotePassOptions *options,
                             OdsLinalgPromotePassStatistics *statistics)
{
    ODS_EACH(position, options->operands)
        if (*position < 0)
            return ods_error(ods_op_loc(op), "an operand's position cannot be %" PRId64, *position);
    return ods_rewrite_structured(op, options->ops, promote, options, &statistics->promoted);
}
