/* Operators that give a tensor's elements another shape. */
#include "dialects/onnx/shapes/shaper.h"

/* Reshape */

static bool check_requested(OdsShaper *s, OdsIndexes wanted, size_t rank)
{
    size_t num_open = 0;
    for (size_t i = 0; i < wanted.count; i++) {
        int64_t size;
        if (!ods_index_is_literal(wanted.data[i], &size))
            continue;
        if (size < -1 || (size == -1 && num_open++))
            return ods_shaper_refuse(
                s, "allows one negative size, -1, but is given %" PRId64 " for axis %zu", size, i);
        if (size == 0 && i >= rank && !ods_shaper_int(s, "allowzero"))
            return ods_shaper_refuse(s, "cannot copy the size of axis %zu from %s", i,
                                     ods_shaper_describe(s, 0));
    }
    return true;
}

/* The product of `dims` over that of `others`. Equal sizes cancel, known or not. */
static const OdsIndex *quotient(OdsCreate *c, OdsIndexes dims, OdsIndexes wanted, OdsIndexes others)
{
    const OdsIndex *one = ods_index(c, 1), *divisor = one, **left = ods_copy_indexes(c, dims);
    for (size_t i = 0; i < others.count; i++) {
        size_t same = 0;
        while (same < dims.count && !ods_index_is_same(left[same], others.data[i]) &&
               !ods_index_is_same(left[same], wanted.data[i]))
            same++;
        if (same < dims.count && !ods_index_is_literal(left[same], NULL))
            left[same] = one;
        else
            divisor = ods_index_mul(c, divisor, others.data[i]);
    }
    return ods_index_floor_div(c, ods_index_product(c, (OdsIndexes){left, dims.count}),
                               ods_index_max(c, divisor, one));
}

void ods_infer_reshape(OdsShaper *s)
{
    OdsCreate *c = s->c;
    OdsIndexes dims = {0}, wanted;
    bool has_rank = ods_shaper_dims(s, 0, &dims);
    if (!ods_shaper_list(s, 1, ods_shaper_declared_rank(s), &wanted) ||
        !check_requested(s, wanted, has_rank ? dims.count : SIZE_MAX))
        return;
    ods_shaper_contents(s, 0, &s->contents);

    /* A 0 copies the operand's size. A -1 counts as 1, until it takes what is left. */
    const OdsIndex *zero = ods_index(c, 0), *one = ods_index(c, 1);
    const OdsIndex **sizes = ods_shaper_new_dims(s, 0, wanted.count),
                   **is_open = ods_copy_indexes(c, wanted);
    bool has_open = false;
    for (size_t i = 0; i < wanted.count; i++) {
        const OdsIndex *size = wanted.data[i];
        has_open |= ods_index_is(size, -1);
        is_open[i] = ods_index_lt(c, size, zero);
        if (!ods_shaper_int(s, "allowzero") && (!has_rank || i < dims.count))
            size = ods_index_select(c, ods_index_eq(c, size, zero),
                                    has_rank ? dims.data[i] : sizes[i], size);
        sizes[i] = size;
    }
    const OdsIndex **others = ods_copy_indexes(c, s->results[0].dims);
    for (size_t i = 0; i < wanted.count; i++) {
        if (has_open && !ods_index_is(wanted.data[i], -1))
            is_open[i] = zero;
        others[i] = ods_index_select(c, is_open[i], one, sizes[i]);
    }
    const OdsIndex *rest = has_rank ? quotient(c, dims, wanted, (OdsIndexes){others, wanted.count})
                                    : ods_index_unknown(c);
    for (size_t i = 0; i < wanted.count; i++)
        sizes[i] = ods_index_select(c, is_open[i], rest, sizes[i]);

    const OdsIndex *before = ods_index_product(c, dims),
                   *after = ods_index_product(c, s->results[0].dims);
    if (has_rank && !ods_unify_sizes(&after, before))
        ods_shaper_refuse(
            s, "cannot put the %" PRId64 " elements of %s in a shape that holds %" PRId64,
            ods_index_extent(before), ods_shaper_describe(s, 0), ods_index_extent(after));
}

void ods_infer_flatten(OdsShaper *s)
{
    const OdsIndex **sizes = ods_shaper_new_dims(s, 0, 2);
    OdsIndexes dims;
    if (!ods_shaper_dims(s, 0, &dims) || !ods_shaper_axis(s, dims.count, (int64_t)dims.count))
        return;
    size_t axis = (size_t)s->shapes.axis;
    sizes[0] = ods_index_product(s->c, ods_indexes_between(dims, 0, axis));
    sizes[1] = ods_index_product(s->c, ods_indexes_between(dims, axis, dims.count));
}

/* Squeeze and Unsqueeze */

/* How many axes the result's type has more than the operand; ODS_DYNAMIC if it has no rank. */
static int64_t declared_growth(const OdsShaper *s, OdsIndexes dims, int64_t sign)
{
    int64_t rank = ods_shaper_declared_rank(s);
    return rank == ODS_DYNAMIC ? rank : sign * (rank - (int64_t)dims.count);
}

static OdsIndexes mark_ones(OdsCreate *c, OdsIndexes dims)
{
    const OdsIndex **marks = ods_copy_indexes(c, dims);
    for (size_t i = 0; i < dims.count; i++)
        marks[i] = ods_index_eq(c, dims.data[i], ods_index(c, 1));
    return (OdsIndexes){marks, dims.count};
}

void ods_infer_squeeze(OdsShaper *s)
{
    OdsIndexes dims, axes;
    if (!ods_shaper_dims(s, 0, &dims) ||
        !ods_shaper_named_list(s, "axes", declared_growth(s, dims, -1), &axes))
        return;
    OdsIndexes ones = s->axes = mark_ones(s->c, dims);
    if (axes.count && !ods_shaper_mark_axes(s, axes, dims.count, &s->axes))
        return;
    for (size_t i = 0; i < dims.count; i++)
        if (ods_index_is(s->axes.data[i], true) && ods_index_is(ones.data[i], false))
            ods_shaper_refuse(s, "needs size 1 on axis %zu, but has %s", i,
                              ods_shaper_describe(s, 0));
    int64_t dropped = ods_count_marks(s->axes);
    if (dropped == ODS_DYNAMIC)
        dropped = axes.count ? (int64_t)axes.count : declared_growth(s, dims, -1);
    if (dropped > (int64_t)dims.count)
        ods_shaper_refuse(s, "cannot drop %" PRId64 " axes of %s", dropped,
                          ods_shaper_describe(s, 0));
    else if (dropped >= 0)
        ods_shaper_set(s, 0, ods_drop_marked(s->c, dims, s->axes, dims.count - (size_t)dropped));
    ods_shaper_contents(s, 0, &s->contents);
}

void ods_infer_unsqueeze(OdsShaper *s)
{
    OdsCreate *c = s->c;
    OdsIndexes dims, axes;
    if (!ods_shaper_dims(s, 0, &dims) ||
        !ods_shaper_named_list(s, "axes", declared_growth(s, dims, 1), &axes))
        return;
    size_t rank = dims.count + axes.count;
    if (rank > ODS_MAX_ONNX_RANK) {
        ods_shaper_refuse(s, "would give rank %zu, but the limit is %d", rank, ODS_MAX_ONNX_RANK);
        return;
    }
    if (!ods_shaper_mark_axes(s, axes, rank, &s->axes))
        return;
    int64_t marked = ods_count_marks(s->axes);
    if (marked != ODS_DYNAMIC && marked != (int64_t)axes.count) {
        ods_shaper_refuse(s, "needs different axes, but %zu of them name only %" PRId64, axes.count,
                          marked);
        return;
    }
    const OdsIndex **sizes = ods_shaper_new_dims(s, 0, rank), *one = ods_index(c, 1),
                   *source = ods_index(c, 0);
    for (size_t j = 0; j < rank; j++) {
        const OdsIndex *size = one;
        for (size_t i = 0; i <= j && i < dims.count; i++)
            size = ods_index_select(c, ods_index_eq(c, source, ods_index(c, (int64_t)i)),
                                    dims.data[i], size);
        sizes[j] = ods_index_select(c, s->axes.data[j], one, size);
        source =
            ods_index_add(c, source, ods_index_select(c, s->axes.data[j], ods_index(c, 0), one));
    }
    ods_shaper_contents(s, 0, &s->contents);
}

/* Expand and Transpose */

void ods_infer_expand(OdsShaper *s)
{
    OdsIndexes dims = {0}, wanted;
    bool has_rank = ods_shaper_dims(s, 0, &dims);
    int64_t length =
        declared_growth(s, dims, 1) > 0 && has_rank ? ods_shaper_declared_rank(s) : ODS_DYNAMIC;
    if (ods_shaper_list(s, 1, length, &wanted) && has_rank &&
        ods_shaper_broadcast(s, &wanted, dims, 0))
        ods_shaper_set(s, 0, wanted);
}

void ods_infer_transpose(OdsShaper *s)
{
    const OdsAttr *attr = ods_op_attr(s->op, "perm");
    OdsInts given = ods_array_ints(attr);
    OdsIndexes dims;
    bool has_rank = ods_shaper_dims(s, 0, &dims);
    if (!has_rank && !attr)
        return;
    size_t rank = has_rank ? dims.count : given.count;
    int64_t *order = ods_create_array(s->c, rank, sizeof *order);
    bool *is_taken = ods_create_array(s->c, rank, sizeof *is_taken),
         fits = !attr || given.count == rank;
    const OdsIndex **sizes = ods_shaper_new_dims(s, 0, rank);
    for (size_t i = 0; fits && i < rank; i++) {
        order[i] = !attr               ? (int64_t)(rank - 1 - i)
                   : given.data[i] < 0 ? given.data[i] + (int64_t)rank
                                       : given.data[i];
        fits = (size_t)order[i] < rank && !is_taken[order[i]];
        if (fits) {
            is_taken[order[i]] = true;
            sizes[i] = has_rank ? dims.data[order[i]] : sizes[i];
        }
    }
    if (!fits)
        ods_shaper_refuse(s, "needs each of %zu axes once in 'perm', but has %s", rank,
                          ods_attr_text(attr));
    s->shapes.permutation = (OdsInts){order, rank};
}
