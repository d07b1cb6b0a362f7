/* Operators that join tensors, or take pieces of them. */
#include "dialects/onnx/shapes/shaper.h"

/* onnx-mlir does not see through a Concat with an empty piece, and both give the same types. */
static void join_contents(OdsShaper *s)
{
    const OdsIndex *joined[ODS_MAX_ONNX_RANK];
    size_t count = 0;
    for (size_t i = 0; i < s->operands.count; i++) {
        OdsIndexes piece;
        if (!ods_shaper_contents(s, i, &piece) || !piece.count ||
            piece.count > ODS_COUNT(joined) - count)
            return;
        ODS_EACH(element, piece)
            joined[count++] = *element;
    }
    s->contents = (OdsIndexes){ods_copy_indexes(s->c, (OdsIndexes){joined, count}), count};
}

void ods_infer_concat(OdsShaper *s)
{
    OdsCreate *c = s->c;
    OdsIndexes dims, piece;
    size_t first = 0, count = s->operands.count;
    while (first < count && !ods_shaper_dims(s, first, &dims))
        first++;
    if (first == count || !ods_shaper_axis(s, dims.count, (int64_t)dims.count - 1))
        return;
    size_t axis = (size_t)s->shapes.axis;
    const OdsIndex **sizes = ods_copy_indexes(c, dims),
                   **starts = ods_create_array(c, count, sizeof *starts);
    sizes[axis] = ods_index(c, 0);
    for (size_t i = 0; i < count; i++) {
        bool has_rank = ods_shaper_dims_of_rank(s, i, dims.count, dims.count, &piece);
        for (size_t j = 0; has_rank && j < dims.count; j++)
            if (j != axis && !ods_unify_sizes(&sizes[j], piece.data[j]))
                ods_shaper_refuse(s, "needs size %" PRId64 " on axis %zu, but has %s",
                                  ods_index_extent(sizes[j]), j, ods_shaper_describe(s, i));
        starts[i] = sizes[axis];
        sizes[axis] =
            ods_index_add(c, starts[i], has_rank ? piece.data[axis] : ods_index_unknown(c));
    }
    s->shapes.starts = (OdsIndexes){starts, count};
    ods_shaper_set(s, 0, (OdsIndexes){sizes, dims.count});
    join_contents(s);
}

/* Equal pieces, but for shorter ones at the end. */
static OdsIndexes even_sizes(OdsCreate *c, const OdsIndex *total, size_t count)
{
    const OdsIndex *most = ods_index_ceil_div(c, total, ods_index(c, (int64_t)count));
    const OdsIndex **sizes = ods_repeat_index(c, most, count);
    for (size_t i = 1; i < count; i++)
        sizes[i] = ods_index_clamp(c, ods_index_sub(c, total, ods_index_times(c, most, (int64_t)i)),
                                   ods_index(c, 0), most);
    return (OdsIndexes){sizes, count};
}

void ods_infer_split(OdsShaper *s)
{
    OdsCreate *c = s->c;
    size_t count = s->shapes.results.count;
    int64_t announced = ods_shaper_int(s, "num_outputs");
    OdsIndexes dims, sizes = {0};
    if (announced && announced != (int64_t)count)
        ods_shaper_refuse(s, "has %zu results, but 'num_outputs' is %" PRId64, count, announced);
    if (!ods_shaper_dims(s, 0, &dims) || !ods_shaper_axis(s, dims.count, (int64_t)dims.count - 1))
        return;
    const OdsIndex *total = dims.data[s->shapes.axis], *end = ods_index(c, 0);
    bool is_known = ods_shaper_named_list(s, "split", (int64_t)count, &sizes);
    if (is_known && !sizes.count)
        sizes = even_sizes(c, total, count);
    if (is_known && sizes.count != count) {
        ods_shaper_refuse(s, "needs a size for each of %zu results, but has %zu", count,
                          sizes.count);
        return;
    }
    const OdsIndex **starts = ods_create_array(c, count, sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        const OdsIndex **piece = ods_copy_indexes(c, dims);
        piece[s->shapes.axis] = is_known ? sizes.data[i] : ods_index_unknown(c);
        ods_shaper_set(s, i, (OdsIndexes){piece, dims.count});
        starts[i] = end;
        end = ods_index_add(c, end, piece[s->shapes.axis]);
    }
    s->shapes.starts = (OdsIndexes){starts, count};
    if (!ods_unify_sizes(&end, total))
        ods_shaper_refuse(s, "needs sizes that add up to %" PRId64 ", but they add up to %" PRId64,
                          ods_index_extent(total), ods_index_extent(end));
}

/* Slice */

typedef struct {
    const OdsIndex *start, *end, *step;
} Cut;

/* Returns how many elements the cut takes, and brings its start inside the axis. */
static const OdsIndex *apply_cut(OdsCreate *c, Cut *cut, const OdsIndex *size)
{
    if (ods_index_is(cut->start, 0) && ods_index_is(cut->end, INT64_MAX) &&
        ods_index_is(cut->step, 1))
        return size;
    const OdsIndex *zero = ods_index(c, 0);
    const OdsIndex *shift =
        ods_index_select(c, ods_index_lt(c, cut->step, zero), ods_index(c, -1), zero);
    const OdsIndex *last = ods_index_add(c, size, shift);
    cut->start = ods_index_clamp(c, ods_wrap_position(c, cut->start, size), zero, last);
    const OdsIndex *end = ods_index_clamp(c, ods_wrap_position(c, cut->end, size), shift, last);
    return ods_index_max(c, ods_index_ceil_div(c, ods_index_sub(c, end, cut->start), cut->step),
                         zero);
}

enum { STARTS = 1, ENDS, AXES, STEPS, NUM_SLICE_OPERANDS };

/* Fills in the lists that are left out. */
static bool read_slice_lists(OdsShaper *s, size_t rank, OdsIndexes lists[NUM_SLICE_OPERANDS])
{
    int64_t length = ODS_DYNAMIC;
    for (size_t i = STARTS; i <= STEPS; i++)
        length = ODS_MAX(length, ods_type_num_elements(ods_op_operand_type(s->op, i)));
    for (size_t i = STARTS; i <= STEPS; i++) {
        if (i >= AXES && !ods_shaper_has(s, i))
            continue;
        if (!ods_shaper_list(s, i, length, &lists[i]))
            return false;
        if ((int64_t)lists[i].count != length)
            return ods_shaper_refuse(s, "needs lists of one length, %" PRId64 ", but has %s",
                                     length, ods_shaper_describe(s, i));
    }
    size_t count = (size_t)length;
    if (!ods_shaper_has(s, STEPS))
        lists[STEPS] = (OdsIndexes){ods_repeat_index(s->c, ods_index(s->c, 1), count), count};
    if (!ods_shaper_has(s, AXES)) {
        const OdsIndex **axes = ods_create_array(s->c, count, sizeof *axes);
        for (size_t i = 0; i < count; i++)
            axes[i] = ods_index(s->c, (int64_t)i);
        lists[AXES] = (OdsIndexes){axes, count};
    }
    ODS_EACH(step, lists[STEPS])
        if (ods_index_is(*step, 0))
            return ods_shaper_refuse(s, "needs steps other than 0");
    OdsIndexes marks;
    return ods_shaper_mark_axes(s, lists[AXES], rank, &marks);
}

static Cut cut_on_axis(OdsCreate *c, const OdsIndexes *lists, size_t axis, size_t rank)
{
    Cut cut = {ods_index(c, 0), ods_index(c, INT64_MAX), ods_index(c, 1)};
    for (size_t i = 0; i < lists[AXES].count; i++) {
        const OdsIndex *named =
            ods_wrap_position(c, lists[AXES].data[i], ods_index(c, (int64_t)rank));
        const OdsIndex *is_here = ods_index_eq(c, named, ods_index(c, (int64_t)axis));
        cut.start = ods_index_select(c, is_here, lists[STARTS].data[i], cut.start);
        cut.end = ods_index_select(c, is_here, lists[ENDS].data[i], cut.end);
        cut.step = ods_index_select(c, is_here, lists[STEPS].data[i], cut.step);
    }
    return cut;
}

static void slice_contents(OdsShaper *s)
{
    OdsIndexes all;
    int64_t start, step, count;
    if (!ods_shaper_contents(s, 0, &all) || s->shapes.starts.count != 1 ||
        !ods_index_is_literal(s->shapes.starts.data[0], &start) ||
        !ods_index_is_literal(s->shapes.steps.data[0], &step) ||
        !ods_index_is_literal(s->results[0].dims.data[0], &count))
        return;
    const OdsIndex **taken = ods_create_array(s->c, (size_t)count, sizeof *taken);
    for (int64_t i = 0; i < count; i++)
        taken[i] = all.data[start + i * step];
    s->contents = (OdsIndexes){taken, (size_t)count};
}

void ods_infer_slice(OdsShaper *s)
{
    OdsIndexes dims, lists[NUM_SLICE_OPERANDS] = {0};
    if (!ods_shaper_dims(s, 0, &dims))
        return;
    const OdsIndex **sizes = ods_shaper_new_dims(s, 0, dims.count);
    if (!read_slice_lists(s, dims.count, lists))
        return;
    const OdsIndex **starts = ods_copy_indexes(s->c, dims), **steps = ods_copy_indexes(s->c, dims);
    for (size_t axis = 0; axis < dims.count; axis++) {
        Cut cut = cut_on_axis(s->c, lists, axis, dims.count);
        sizes[axis] = apply_cut(s->c, &cut, dims.data[axis]);
        starts[axis] = cut.start;
        steps[axis] = cut.step;
    }
    s->shapes.starts = (OdsIndexes){starts, dims.count};
    s->shapes.steps = (OdsIndexes){steps, dims.count};
    slice_contents(s);
}

/* Gather */

static void check_constant_indices(OdsShaper *s, int64_t size)
{
    const OdsAttr *indices = ods_value_constant(ods_op_operand(s->op, 1));
    if (s->is_verifying || size == ODS_DYNAMIC || !ods_attr_is_dense_ints(indices))
        return;
    int64_t count = ods_type_num_elements(ods_attr_type(indices));
    for (int64_t i = 0; i < (ods_dense_is_splat(indices) ? ODS_MIN(count, 1) : count); i++) {
        int64_t index = ods_dense_int(indices, (size_t)i);
        if (index < -size || index >= size)
            ods_shaper_refuse(s, "needs indices from %" PRId64 " to %" PRId64 ", but has %" PRId64,
                              -size, size - 1, index);
    }
}

static void gather_contents(OdsShaper *s)
{
    OdsIndexes all, indices;
    if (!ods_shaper_contents(s, 0, &all) || !ods_shaper_contents(s, 1, &indices))
        return;
    const OdsIndex **taken = ods_copy_indexes(s->c, indices);
    int64_t count = (int64_t)all.count, index;
    for (size_t i = 0; i < indices.count; i++) {
        if (!ods_index_is_literal(taken[i], &index) || index < -count || index >= count)
            return;
        taken[i] = all.data[index < 0 ? index + count : index];
    }
    s->contents = (OdsIndexes){taken, indices.count};
}

void ods_infer_gather(OdsShaper *s)
{
    OdsIndexes dims, indices;
    if (!ods_shaper_dims(s, 0, &dims) || !ods_shaper_axis(s, dims.count, (int64_t)dims.count - 1) ||
        !ods_shaper_dims(s, 1, &indices))
        return;
    size_t axis = (size_t)s->shapes.axis;
    const OdsIndex **next = ods_shaper_new_dims(s, 0, dims.count - 1 + indices.count);
    OdsIndexes parts[] = {ods_indexes_between(dims, 0, axis), indices,
                          ods_indexes_between(dims, axis + 1, dims.count)};
    for (size_t i = 0; i < ODS_COUNT(parts); i++)
        ODS_EACH(size, parts[i])
            *next++ = *size;
    check_constant_indices(s, ods_index_extent(dims.data[axis]));
    gather_contents(s);
}
