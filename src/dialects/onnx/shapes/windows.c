/* Operators that slide a window over an image: batch, channels, and then the spatial axes. */
#include "dialects/onnx/shapes/shaper.h"

enum { BATCH, CHANNELS, SPATIAL };

typedef enum { NOTSET, VALID, SAME_UPPER, SAME_LOWER } AutoPad;

static bool read_auto_pad(OdsShaper *s, AutoPad *auto_pad)
{
    static const char *const names[] = {"NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"};
    const OdsAttr *name = ods_op_attr(s->op, "auto_pad");
    for (*auto_pad = NOTSET; *auto_pad < ODS_COUNT(names); ++*auto_pad)
        if (!name || ods_str_is(ods_string_value(name), names[*auto_pad]))
            return true;
    return ods_shaper_refuse(
        s, "needs NOTSET, VALID, SAME_UPPER or SAME_LOWER as 'auto_pad', but has %s",
        ods_attr_text(name));
}

/* A list that is left out holds `least` throughout. */
static bool read_setting(OdsShaper *s, const char *name, size_t count, int64_t least,
                         const int64_t **setting)
{
    const OdsAttr *attr = ods_op_attr(s->op, name);
    OdsInts given = ods_array_ints(attr);
    int64_t *values = ods_create_array(s->c, count, sizeof *values);
    *setting = values;
    bool fits = !attr || given.count == count;
    for (size_t i = 0; fits && i < count; i++) {
        values[i] = attr ? given.data[i] : least;
        fits = values[i] >= least;
    }
    return fits || ods_shaper_refuse(
                       s, "needs '%s' of length %zu with nothing below %" PRId64 ", but has %s",
                       name, count, least, ods_attr_text(attr));
}

/* How many places the window takes along an axis of this size. May change its padding. */
static const OdsIndex *count_windows(OdsShaper *s, OdsOnnxWindow *window, AutoPad auto_pad,
                                     const OdsIndex *size)
{
    OdsCreate *c = s->c;
    const OdsIndex *stride = ods_index(c, window->stride), *zero = ods_index(c, 0);
    const OdsIndex *span = ods_index_plus(
        c, ods_index_times(c, ods_index_plus(c, window->kernel, -1), window->dilation), 1);
    if (auto_pad == SAME_UPPER || auto_pad == SAME_LOWER) {
        const OdsIndex *count = ods_index_ceil_div(c, size, stride);
        const OdsIndex *end =
            ods_index_add(c, ods_index_mul(c, ods_index_plus(c, count, -1), stride), span);
        const OdsIndex *padding = ods_index_max(c, ods_index_sub(c, end, size), zero);
        window->pad_before = (auto_pad == SAME_UPPER ? ods_index_floor_div : ods_index_ceil_div)(
            c, padding, ods_index(c, 2));
        window->pad_after = ods_index_sub(c, padding, window->pad_before);
        return count;
    }
    if (auto_pad == VALID)
        window->pad_before = window->pad_after = zero;
    const OdsIndex *data_end = ods_index_add(c, size, window->pad_before);
    const OdsIndex *room = ods_index_sub(c, ods_index_add(c, data_end, window->pad_after), span);
    if (auto_pad == VALID || !ods_shaper_int(s, "ceil_mode"))
        return ods_index_plus(c, ods_index_floor_div(c, room, stride), 1);
    /* No window starts in the padding after the data. */
    const OdsIndex *last = ods_index_ceil_div(c, room, stride);
    return ods_index_select(c, ods_index_lt(c, ods_index_mul(c, last, stride), data_end),
                            ods_index_plus(c, last, 1), last);
}

/* Sets the windows and the first result. `kernel` is NULL to take the attribute's alone. */
static bool slide(OdsShaper *s, OdsIndexes image, const OdsIndex *channels,
                  const OdsIndex *const *kernel)
{
    OdsCreate *c = s->c;
    size_t rank = image.count - SPATIAL;
    AutoPad auto_pad;
    const int64_t *sizes, *strides, *dilations, *pads;
    if (!read_auto_pad(s, &auto_pad) || !read_setting(s, "kernel_shape", rank, 1, &sizes) ||
        !read_setting(s, "strides", rank, 1, &strides) ||
        !read_setting(s, "dilations", rank, 1, &dilations) ||
        !read_setting(s, "pads", 2 * rank, 0, &pads))
        return false;

    const OdsAttr *kernel_shape = ods_op_attr(s->op, "kernel_shape");
    OdsOnnxWindow *windows = ods_create_array(c, rank, sizeof *windows);
    const OdsIndex **dims = ods_copy_indexes(c, image);
    dims[CHANNELS] = channels;
    for (size_t i = 0; i < rank; i++) {
        windows[i] =
            (OdsOnnxWindow){kernel ? kernel[i] : ods_index_unknown(c), ods_index(c, pads[i]),
                            ods_index(c, pads[rank + i]), strides[i], dilations[i]};
        if (kernel_shape && !ods_unify_sizes(&windows[i].kernel, ods_index(c, sizes[i])))
            return ods_shaper_refuse(s, "has the 'kernel_shape' %s, but %s",
                                     ods_attr_text(kernel_shape), ods_shaper_describe(s, 1));
        dims[SPATIAL + i] = count_windows(s, &windows[i], auto_pad, image.data[SPATIAL + i]);
    }
    s->shapes.windows.data = windows;
    s->shapes.windows.count = rank;
    ods_shaper_set(s, 0, (OdsIndexes){dims, image.count});
    return true;
}

static bool check_groups(OdsShaper *s, const OdsIndex *channels, OdsIndexes filters)
{
    int64_t groups = ods_shaper_int(s, "group"), count;
    if (groups < 1)
        return ods_shaper_refuse(s, "needs a 'group' of at least 1, but has %" PRId64, groups);
    if (ods_index_is_literal(filters.data[0], &count) && count % groups)
        return ods_shaper_refuse(s, "cannot share %" PRId64 " filters among %" PRId64 " groups",
                                 count, groups);
    const OdsIndex *wanted = ods_index_times(s->c, filters.data[CHANNELS], groups);
    return ods_unify_sizes(&wanted, channels) ||
           ods_shaper_refuse(s, "needs %" PRId64 " channels for %s, but has %s",
                             ods_index_extent(wanted), ods_shaper_describe(s, 1),
                             ods_shaper_describe(s, 0));
}

void ods_infer_conv(OdsShaper *s)
{
    OdsIndexes image, filters, bias;
    if (!ods_shaper_dims_of_rank(s, 0, SPATIAL + 1, SIZE_MAX, &image))
        return;
    bool has_filters = ods_shaper_dims_of_rank(s, 1, image.count, image.count, &filters);
    if (has_filters && !check_groups(s, image.data[CHANNELS], filters))
        return;
    const OdsIndex *count = has_filters ? filters.data[0] : ods_index_unknown(s->c);
    if (ods_shaper_dims_of_rank(s, 2, 1, 1, &bias) && !ods_unify_sizes(&count, bias.data[0]))
        ods_shaper_refuse(s, "needs a bias for each of %" PRId64 " filters, but has %s",
                          ods_index_extent(count), ods_shaper_describe(s, 2));
    slide(s, image, count, has_filters ? filters.data + SPATIAL : NULL);
}

void ods_infer_pool(OdsShaper *s)
{
    OdsIndexes image;
    if (s->shapes.results.count > 1)
        s->results[1].element = ods_integer_type(ods_op_context(s->op), 64);
    if (ods_shaper_dims_of_rank(s, 0, SPATIAL + 1, SIZE_MAX, &image) &&
        slide(s, image, image.data[CHANNELS], NULL))
        ods_shaper_set(s, 1, s->results[0].dims);
}

void ods_infer_lrn(OdsShaper *s)
{
    OdsIndexes image;
    int64_t size = ods_shaper_int(s, "size");
    if (size < 1)
        ods_shaper_refuse(s, "needs a 'size' of at least 1, but has %" PRId64, size);
    if (ods_shaper_dims_of_rank(s, 0, SPATIAL, SIZE_MAX, &image))
        ods_shaper_set(s, 0, image);
}
