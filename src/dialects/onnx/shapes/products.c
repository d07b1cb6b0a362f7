/* Matrix products. */
#include "dialects/onnx/shapes/shaper.h"

static bool set_depth(OdsShaper *s, const OdsIndex *columns, const OdsIndex *rows, size_t right)
{
    s->shapes.depth = columns;
    return ods_unify_sizes(&s->shapes.depth, rows) ||
           ods_shaper_refuse(
               s, "cannot multiply the %" PRId64 " columns of %s by the %" PRId64 " rows of %s",
               ods_index_extent(columns), ods_shaper_describe(s, 0), ods_index_extent(rows),
               ods_shaper_describe(s, right));
}

static OdsIndexes batch_of(OdsIndexes dims)
{
    return ods_indexes_between(dims, 0, dims.count < 2 ? 0 : dims.count - 2);
}

/* An operand of rank 1 is one row, or one column, and the result lacks that axis. */
static void infer_batched(OdsShaper *s, size_t right)
{
    OdsIndexes a, b;
    bool has_a = ods_shaper_dims_of_rank(s, 0, 1, SIZE_MAX, &a);
    if (!ods_shaper_dims_of_rank(s, right, 1, SIZE_MAX, &b) || !has_a)
        return;
    OdsIndexes batch = batch_of(a);
    if (!set_depth(s, a.data[a.count - 1], b.data[batch_of(b).count], right) ||
        !ods_shaper_broadcast(s, &batch, batch_of(b), right))
        return;
    size_t rank = batch.count;
    const OdsIndex **dims = ods_shaper_new_dims(s, 0, rank + (a.count > 1) + (b.count > 1));
    memcpy(dims, batch.data, rank * sizeof *dims);
    if (a.count > 1)
        dims[rank++] = a.data[a.count - 2];
    if (b.count > 1)
        dims[rank] = b.data[b.count - 1];
}

void ods_infer_matmul(OdsShaper *s)
{
    infer_batched(s, 1);
}

void ods_infer_qlinear_matmul(OdsShaper *s)
{
    enum { B = 3, Y_ZERO_POINT = 7 };
    s->results[0].element = ods_shaper_element(s, Y_ZERO_POINT);
    infer_batched(s, B);
}

void ods_infer_gemm(OdsShaper *s)
{
    const OdsIndex **dims = ods_shaper_new_dims(s, 0, 2), *depths[2] = {0};
    bool outer_is_last[] = {ods_shaper_int(s, "transA"), !ods_shaper_int(s, "transB")};
    for (size_t i = 0; i < 2; i++) {
        OdsIndexes matrix;
        if (ods_shaper_dims_of_rank(s, i, 2, 2, &matrix)) {
            dims[i] = matrix.data[outer_is_last[i]];
            depths[i] = matrix.data[!outer_is_last[i]];
        }
    }
    if (set_depth(s, depths[0], depths[1], 1))
        ods_shaper_stretches(s, 2, s->results[0].dims);
}
