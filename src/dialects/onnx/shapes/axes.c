/* Broadcasting, and sets of axes that may not be known until run time. */
#include "builders/create.h"
#include "dialects/onnx/shapes/shaper.h"

bool ods_shaper_broadcast(OdsShaper *s, OdsIndexes *dims, OdsIndexes other, size_t operand)
{
    OdsCreate *c = s->c;
    size_t rank = ODS_MAX(dims->count, other.count);
    const OdsIndex *one = ods_index(c, 1), **joined = ods_repeat_index(c, one, rank);
    for (size_t back = 1; back <= rank; back++) {
        const OdsIndex *a = back <= dims->count ? dims->data[dims->count - back] : one;
        const OdsIndex *b = back <= other.count ? other.data[other.count - back] : one;
        if (ods_index_is(a, 1))
            a = b;
        else if (!ods_index_is(b, 1) && !ods_unify_sizes(&a, b))
            return ods_shaper_refuse(
                s, "cannot broadcast size %" PRId64 " with size %" PRId64 " of %s",
                ods_index_extent(a), ods_index_extent(b), ods_shaper_describe(s, operand));
        joined[rank - back] =
            ods_index_is(b, 1) ? a : ods_index_select(c, ods_index_eq(c, a, one), b, a);
    }
    *dims = (OdsIndexes){joined, rank};
    return true;
}

bool ods_shaper_stretches(OdsShaper *s, size_t operand, OdsIndexes dims)
{
    OdsIndexes own;
    if (!ods_shaper_dims_of_rank(s, operand, 0, dims.count, &own))
        return !ods_create_has_failed(s->c);
    for (size_t back = 1; back <= own.count; back++) {
        const OdsIndex *size = own.data[own.count - back], *wanted = dims.data[dims.count - back];
        if (!ods_index_is(size, 1) && !ods_unify_sizes(&wanted, size))
            return ods_shaper_refuse(s, "cannot stretch size %" PRId64 " of %s to %" PRId64,
                                     ods_index_extent(size), ods_shaper_describe(s, operand),
                                     ods_index_extent(wanted));
    }
    return true;
}

OdsIndexes ods_onnx_broadcast_position(OdsCreate *c, OdsIndexes dims, OdsIndexes result_dims,
                                       OdsIndexes at)
{
    const OdsIndex **position = ods_create_array(c, dims.count, sizeof *position);
    if (dims.count > at.count || at.count != result_dims.count) {
        if (!ods_create_has_failed(c))
            ods_create_error(
                c, "cannot broadcast rank %zu to a position of rank %zu in a result of rank %zu",
                dims.count, at.count, result_dims.count);
        return (OdsIndexes){position, dims.count};
    }
    for (size_t i = 0, outer = at.count - dims.count; i < dims.count; i++, outer++) {
        const OdsIndex *is_one = ods_index_eq(c, dims.data[i], ods_index(c, 1));
        bool is_whole =
            ods_index_is_same(dims.data[i], result_dims.data[outer]) && !ods_index_is(is_one, true);
        position[i] = is_whole ? at.data[outer]
                               : ods_index_select(c, is_one, ods_index(c, 0), at.data[outer]);
    }
    return (OdsIndexes){position, dims.count};
}

bool ods_shaper_mark_axes(OdsShaper *s, OdsIndexes axes, size_t rank, OdsIndexes *marks)
{
    OdsCreate *c = s->c;
    int64_t count = (int64_t)rank, literal;
    const OdsIndex **marked = ods_repeat_index(c, ods_index(c, false), rank);
    ODS_EACH(axis, axes) {
        if (ods_index_is_literal(*axis, &literal) && (literal < -count || literal >= count))
            return ods_shaper_refuse(s,
                                     "needs axes from %" PRId64 " to %" PRId64 ", but has %" PRId64,
                                     -count, count - 1, literal);
        const OdsIndex *from_front = ods_wrap_position(c, *axis, ods_index(c, count));
        for (int64_t i = 0; i < count; i++)
            marked[i] = ods_index_or(c, marked[i], ods_index_eq(c, from_front, ods_index(c, i)));
    }
    *marks = (OdsIndexes){marked, rank};
    return true;
}

int64_t ods_count_marks(OdsIndexes marks)
{
    int64_t count = 0, literal;
    ODS_EACH(mark, marks) {
        if (!ods_index_is_literal(*mark, &literal))
            return ODS_DYNAMIC;
        count += literal;
    }
    return count;
}

/* Place j gets one of the axes from j on: the last that has just j unmarked ones before it. */
OdsIndexes ods_drop_marked(OdsCreate *c, OdsIndexes dims, OdsIndexes marks, size_t rank)
{
    const OdsIndex **kept = ods_copy_indexes(c, dims), *place = ods_index(c, 0);
    size_t dropped = dims.count - rank;
    for (size_t i = 0; i < dims.count; i++) {
        for (size_t j = i > dropped ? i - dropped : 0; j < i && j < rank; j++) {
            const OdsIndex *is_here = ods_index_eq(c, place, ods_index(c, (int64_t)j));
            kept[j] = ods_index_select(c, is_here, dims.data[i], kept[j]);
        }
        place = ods_index_add(c, place,
                              ods_index_select(c, marks.data[i], ods_index(c, 0), ods_index(c, 1)));
    }
    return (OdsIndexes){kept, rank};
}
