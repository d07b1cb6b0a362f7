#include "passes/onnx/window.h"

const OdsIndex *ods_onnx_linearize(OdsCreate *c, OdsIndexes position, OdsIndexes extents)
{
    const OdsIndex *number = ods_index(c, 0);
    for (size_t i = 0; i < extents.count; i++)
        number = ods_index_add(c, ods_index_mul(c, number, extents.data[i]), ODS_AT(position, i));
    return number;
}

const OdsIndex *ods_onnx_divisor(OdsCreate *c, const OdsIndex *extent)
{
    return ods_index_is(extent, 0) ? ods_index(c, 1) : extent;
}

OdsIndexes ods_onnx_delinearize(OdsCreate *c, const OdsIndex *number, OdsIndexes extents)
{
    const OdsIndex **position = ods_create_array(c, extents.count, sizeof(OdsIndex *));
    for (size_t i = extents.count; i-- > 0;) {
        const OdsIndex *extent = ods_onnx_divisor(c, extents.data[i]);
        position[i] = i ? ods_index_mod(c, number, extent) : number;
        number = ods_index_floor_div(c, number, extent);
    }
    return (OdsIndexes){position, extents.count};
}

static const OdsIndex *offset_of(const OdsOnnxLowering *l, const OdsOnnxImage *image, OdsIndexes at,
                                 bool is_tap)
{
    const OdsIndex **scaled = ods_create_array(l->c, at.count, sizeof(OdsIndex *));
    for (size_t i = 0; i < at.count; i++) {
        const OdsOnnxWindow *window = &l->shapes->windows.data[i];
        scaled[i] = ods_index_times(l->c, at.data[i], is_tap ? window->dilation : window->stride);
    }
    return ods_onnx_linearize(l->c, (OdsIndexes){scaled, at.count}, image->padded);
}

const OdsIndex *ods_onnx_window_start(const OdsOnnxLowering *l, const OdsOnnxImage *image,
                                      OdsIndexes position)
{
    return offset_of(l, image, position, false);
}

const OdsIndex *ods_onnx_tap_offset(const OdsOnnxLowering *l, const OdsOnnxImage *image,
                                    OdsIndexes tap)
{
    return offset_of(l, image, tap, true);
}

static OdsValue *copy_with_padding(const OdsOnnxLowering *l, const OdsOnnxImage *image,
                                   const OdsIndex *num_planes, OdsValue *padding)
{
    OdsCreate *c = l->c;
    size_t rank = image->input.count;
    OdsIndexes from_dims = ods_indexes_join(c, ODS_INDEXES(num_planes), image->input);
    OdsValue *from = ods_memref_reshape_to(c, l->operands.data[0], from_dims);
    OdsIndexes to_dims = ods_indexes_join(c, ODS_INDEXES(num_planes), image->padded);
    ods_onnx_require_sizes(l, to_dims); /* with long strides it may far exceed the result */
    OdsValue *to = ods_onnx_allocate(c, ods_value_type(padding), to_dims);
    ods_onnx_fill(c, to, padding);

    OdsIndexes row = ods_krnl_loops(c, ods_ranges_over(c, ods_indexes_between(from_dims, 0, rank)));
    OdsSimd simd = ods_krnl_simd(c, ods_up_to(c, from_dims.data[rank]),
                                 ods_vector_lanes(c, ods_value_type(padding)));
    while (ods_simd_next(&simd)) {
        OdsIndexes at = ods_indexes_join(c, row, ODS_INDEXES(simd.index));
        const OdsIndex **moved = ods_create_array(c, at.count, sizeof(OdsIndex *));
        for (size_t i = 0; i < at.count; i++)
            moved[i] = i ? ods_index_add(c, at.data[i], l->shapes->windows.data[i - 1].pad_before)
                         : at.data[0];
        ods_simd_store(&simd, ods_simd_load(&simd, from, ods_cell(at)), to,
                       ods_cell((OdsIndexes){moved, at.count}));
    }
    ods_end(c);
    return to;
}

/* Room for the operand and for the last window, which with ceil_mode may reach past the padding. */
static const OdsIndex *padded_extent(OdsCreate *c, const OdsOnnxWindow *window,
                                     const OdsIndex *input, const OdsIndex *output)
{
    const OdsIndex *last_start = ods_index_times(c, ods_index_plus(c, output, -1), window->stride);
    const OdsIndex *last_tap =
        ods_index_times(c, ods_index_plus(c, window->kernel, -1), window->dilation);
    return ods_index_max(c, ods_index_add(c, window->pad_before, input),
                         ods_index_plus(c, ods_index_add(c, last_start, last_tap), 1));
}

OdsOnnxImage ods_onnx_padded_image(const OdsOnnxLowering *l, OdsValue *padding)
{
    OdsCreate *c = l->c;
    size_t rank = l->shapes->windows.count;
    OdsIndexes dims = ods_index_of_shape(c, l->operands.data[0]);
    const OdsIndex **padded = ods_create_array(c, rank, sizeof(OdsIndex *));
    const OdsIndex **kernel = ods_create_array(c, rank, sizeof(OdsIndex *));
    OdsOnnxImage image = {.input = ods_indexes_between(dims, 2, dims.count),
                          .padded = {padded, rank},
                          .output = ods_indexes_between(ods_onnx_result_dims(l, 0), 2, dims.count),
                          .kernel = {kernel, rank}};
    ods_onnx_require_sizes(l, ods_onnx_result_dims(l, 0));
    bool may_round_up = ods_integer_value(ods_op_attr(l->op, "ceil_mode")) != 0, must_copy = false;
    for (size_t i = 0; i < rank; i++) {
        const OdsOnnxWindow *window = &l->shapes->windows.data[i];
        const OdsIndex *input = image.input.data[i];
        bool stays_inside = !may_round_up && ods_index_is(window->pad_before, 0) &&
                            ods_index_is(window->pad_after, 0);
        kernel[i] = window->kernel;
        padded[i] = stays_inside ? input : padded_extent(c, window, input, image.output.data[i]);
        must_copy |= !ods_index_is_same(padded[i], input);
    }
    const OdsIndex *num_planes = ods_index_mul(c, dims.data[0], dims.data[1]);
    OdsValue *source =
        must_copy ? copy_with_padding(l, &image, num_planes, padding) : l->operands.data[0];
    image.planes = ods_memref_reshape_to(
        c, source, ODS_INDEXES(num_planes, ods_index_product(c, image.padded)));
    return image;
}
