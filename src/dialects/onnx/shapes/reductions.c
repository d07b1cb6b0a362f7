/* Reductions, and the normalizations that are built on them. */
#include "dialects/onnx/shapes/shaper.h"

static void set_reduced(OdsShaper *s, OdsIndexes dims, OdsIndexes marks)
{
    const OdsIndex **kept = ods_copy_indexes(s->c, dims);
    for (size_t i = 0; i < dims.count; i++)
        kept[i] = ods_index_select(s->c, marks.data[i], ods_index(s->c, 1), kept[i]);
    s->shapes.is_reduced = marks;
    s->shapes.kept_dims = (OdsIndexes){kept, dims.count};
}

static void reduce_between(OdsShaper *s, OdsIndexes dims, size_t start, size_t end)
{
    const OdsIndex **marks = ods_create_array(s->c, dims.count, sizeof *marks);
    for (size_t i = 0; i < dims.count; i++)
        marks[i] = ods_index_eq(s->c, ods_index(s->c, i >= start && i < end), ods_index(s->c, 1));
    set_reduced(s, dims, (OdsIndexes){marks, dims.count});
}

/* Reduces the first operand along `axis`, and along those after it if asked to. */
static bool reduce_at_axis(OdsShaper *s, bool and_after, OdsIndexes *dims)
{
    if (!ods_shaper_dims(s, 0, dims) || !ods_shaper_axis(s, dims->count, (int64_t)dims->count - 1))
        return false;
    size_t axis = (size_t)s->shapes.axis;
    reduce_between(s, *dims, axis, and_after ? dims->count : axis + 1);
    return true;
}

/* `listed` is how many axes were asked for. */
static void set_result(OdsShaper *s, OdsIndexes dims, size_t listed)
{
    int64_t marked = ods_count_marks(s->shapes.is_reduced);
    size_t dropped = marked == ODS_DYNAMIC ? listed : (size_t)marked;
    if (ods_shaper_int(s, "keepdims"))
        ods_shaper_set(s, 0, s->shapes.kept_dims);
    else if (dropped > dims.count)
        ods_shaper_refuse(s, "cannot drop %zu axes of %s", dropped, ods_shaper_describe(s, 0));
    else
        ods_shaper_set(s, 0,
                       ods_drop_marked(s->c, dims, s->shapes.is_reduced, dims.count - dropped));
}

void ods_infer_reduce(OdsShaper *s)
{
    OdsIndexes dims, axes, marks;
    if (!ods_shaper_dims(s, 0, &dims))
        return;
    bool keeps = ods_shaper_int(s, "keepdims");
    int64_t rank = ods_shaper_declared_rank(s);
    /* No axes at all may also give rank 0. */
    if (!ods_shaper_named_list(
            s, "axes", keeps || rank <= 0 ? ODS_DYNAMIC : (int64_t)dims.count - rank, &axes)) {
        if (keeps)
            ods_shaper_new_dims(s, 0, dims.count);
        return;
    }
    if (!axes.count)
        reduce_between(s, dims, 0, ods_shaper_int(s, "noop_with_empty_axes") ? 0 : dims.count);
    else if (ods_shaper_mark_axes(s, axes, dims.count, &marks))
        set_reduced(s, dims, marks);
    else
        return;
    set_result(s, dims, axes.count);
}

void ods_infer_arg_max(OdsShaper *s)
{
    OdsIndexes dims;
    if (reduce_at_axis(s, false, &dims))
        set_result(s, dims, 1);
}

void ods_infer_global_pool(OdsShaper *s)
{
    OdsIndexes dims;
    if (!ods_shaper_dims_of_rank(s, 0, 2, SIZE_MAX, &dims))
        return;
    reduce_between(s, dims, 2, dims.count);
    ods_shaper_set(s, 0, s->shapes.kept_dims);
}

void ods_infer_softmax(OdsShaper *s)
{
    OdsIndexes dims;
    if (reduce_at_axis(s, false, &dims))
        ods_shaper_set(s, 0, dims);
}

void ods_infer_softmax_v11(OdsShaper *s)
{
    OdsIndexes dims;
    if (reduce_at_axis(s, true, &dims))
        ods_shaper_set(s, 0, dims);
}

void ods_infer_layer_norm(OdsShaper *s)
{
    OdsIndexes dims;
    bool has_rank = reduce_at_axis(s, true, &dims) && ods_shaper_stretches(s, 1, dims) &&
                    ods_shaper_stretches(s, 2, dims);
    if (has_rank)
        ods_shaper_set(s, 0, dims);
    for (size_t i = 1; i < s->shapes.results.count; i++) {
        if (ods_type_float_format(s->results[i].element) != ODS_BF16)
            s->results[i].element = ods_float_type(ods_op_context(s->op), ODS_F32);
        if (has_rank)
            ods_shaper_set(s, i, s->shapes.kept_dims);
    }
}

void ods_infer_batch_norm(OdsShaper *s)
{
    enum { MEAN = 3 };
    OdsIndexes dims = {0}, vector;
    bool has_rank = ods_shaper_dims_of_rank(s, 0, 1, SIZE_MAX, &dims);
    const OdsIndex *channels = !has_rank        ? ods_index_unknown(s->c)
                               : dims.count > 1 ? dims.data[1]
                                                : ods_index(s->c, 1);
    for (size_t i = 1; i < s->operands.count; i++)
        if (ods_shaper_dims_of_rank(s, i, 1, 1, &vector) &&
            !ods_unify_sizes(&channels, vector.data[0]))
            ods_shaper_refuse(s, "needs a number for each of %" PRId64 " channels, but has %s",
                              ods_index_extent(channels), ods_shaper_describe(s, i));
    if (has_rank)
        ods_shaper_set(s, 0, dims);
    for (size_t i = 1; i < s->shapes.results.count; i++) {
        s->results[i].element = ods_shaper_element(s, MEAN);
        *ods_shaper_new_dims(s, i, 1) = channels;
    }
}
