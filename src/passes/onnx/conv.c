/* Conv, as a matrix product for each sample and group: a row for each filter, a column for each
 * output position, and a step of depth for each tap of each channel. The windows are gathered one
 * panel at a time. */
#include "passes/onnx/product.h"
#include "passes/onnx/window.h"

typedef struct {
    const OdsOnnxLowering *l;
    OdsImage image;
    const OdsIndex *channels; /* of a group */
    OdsValue *weights;        /* group, filter, depth */
    OdsValue *bias;           /* group, filter; or NULL */
    OdsValue *result;         /* sample, group, filter, position */
} Conv;

static const OdsIndex *group_of(const OdsPanel *panel)
{
    return ODS_AT(panel->batch, 1);
}

static OdsValue *load_weight(const OdsPanel *panel, const OdsIndex *filter, const OdsIndex *k)
{
    const Conv *conv = panel->product->data;
    OdsValue *weight = ods_krnl_load(panel->c, conv->weights, ODS_CELL(group_of(panel), filter, k));
    return ods_math_cast(panel->c, panel->product->element, weight);
}

/* Opens a loop over the rows of the panel. Gives the row, and the plane and offset that it reads.
 */
static OdsIndexes each_tap(const OdsPanel *panel)
{
    OdsCreate *c = panel->c;
    const Conv *conv = panel->product->data;
    OdsIndexes extents = ods_onnx_join(c, ODS_INDEXES(conv->channels), conv->image.kernel);
    const OdsIndex *first_plane = ods_index_mul(
        c, ods_onnx_linearise(c, panel->batch, panel->product->batches), conv->channels);
    OdsIndexes at = ods_krnl_loops(c, ods_ranges_over(c, extents));
    const OdsIndex *offset =
        ods_onnx_tap_offset(conv->l, &conv->image, ods_onnx_part(at, 1, at.count));
    return ods_onnx_join(c, ODS_INDEXES(ods_onnx_linearise(c, at, extents)),
                         ODS_INDEXES(ods_index_add(c, first_plane, ODS_AT(at, 0)), offset));
}

static void gather_windows(const OdsPanel *panel)
{
    OdsCreate *c = panel->c;
    const OdsProduct *p = panel->product;
    const Conv *conv = p->data;
    const OdsIndex *capacity = ods_index(c, panel->capacity);
    OdsValue *starts =
        ods_onnx_allocate(c, ods_index_type(ods_create_context(c)), ODS_INDEXES(capacity));
    const OdsIndex *j = ods_krnl_loop(c, ods_up_to(c, capacity));
    const OdsIndex *column =
        ods_index_min(c, ods_index_add(c, panel->first, j), ods_index_plus(c, p->columns, -1));
    const OdsIndex *start = ods_onnx_window_start(
        conv->l, &conv->image, ods_onnx_delinearise(c, column, conv->image.output));
    ods_krnl_store(c, ods_index_value(c, start), starts, ODS_CELL(j));
    ods_end(c);

    OdsIndexes tap = each_tap(panel);
    j = ods_krnl_loop(c, ods_up_to(c, capacity));
    start = ods_index_of_value(c, ods_krnl_load(c, starts, ODS_CELL(j)));
    OdsValue *element = ods_krnl_load(c, conv->image.planes,
                                      ODS_CELL(tap.data[1], ods_index_add(c, start, tap.data[2])));
    ods_krnl_store(c, ods_math_cast(c, p->element, element), panel->buffer,
                   ODS_CELL(tap.data[0], j));
    ods_end(c);
    ods_end(c);
}

/* With windows of one element, side by side, the planes are the matrix as they stand. */
static void copy_planes(const OdsPanel *panel)
{
    OdsCreate *c = panel->c;
    const OdsProduct *p = panel->product;
    const Conv *conv = p->data;
    ods_onnx_clear_if_ragged(panel);
    OdsIndexes tap = each_tap(panel);
    OdsSimd simd = ods_krnl_simd(c, ods_up_to(c, panel->width), ods_vector_lanes(c, p->element));
    while (ods_simd_next(&simd)) {
        OdsValue *elements =
            ods_simd_load(&simd, conv->image.planes,
                          ODS_CELL(tap.data[1], ods_index_add(c, panel->first, simd.index)));
        ods_simd_store(&simd, ods_math_cast(c, p->element, elements), panel->buffer,
                       ODS_CELL(tap.data[0], simd.index));
    }
    ods_end(c);
}

static bool is_pointwise(const OdsOnnxShapes *shapes)
{
    ODS_EACH(window, shapes->windows)
        if (!ods_index_is(window->kernel, 1) || window->stride != 1)
            return false;
    return true;
}

static void store(const OdsPanel *panel, OdsSimd *simd, const OdsIndex *filter,
                  const OdsIndex *position, OdsValue *sums)
{
    OdsCreate *c = panel->c;
    const Conv *conv = panel->product->data;
    if (conv->bias) {
        OdsValue *bias = ods_krnl_load(c, conv->bias, ODS_CELL(group_of(panel), filter));
        sums = ods_math_add(c, sums, ods_math_cast(c, panel->product->element, bias));
    }
    ods_simd_store(simd, ods_math_cast(c, ods_onnx_element_of(conv->result), sums), conv->result,
                   ods_cell(ods_onnx_join(c, panel->batch, ODS_INDEXES(filter, position))));
}

static void lower_conv(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsValue *weights = l->operands.data[1], *bias = l->operands.data[2];
    const OdsType *element = ods_onnx_element_of(weights);
    OdsIndexes dims = l->shapes->results.data[0].dims;
    const OdsIndex *groups = ods_index(c, ods_onnx_conv_get_group(ods_onnx_conv_cast(l->op)));
    Conv conv = {.l = l,
                 .image = ods_onnx_padded_image(l, ods_math_constant(c, element, 0)),
                 .channels = ods_index_of_axis(c, weights, 1)};
    OdsProduct p = {
        .element = ods_onnx_working_type(c, element),
        .batches = ODS_INDEXES(dims.data[0], groups),
        .rows = ods_index_floor_div(c, dims.data[1], groups),
        .columns = ods_index_product(c, conv.image.output),
        .depth = ods_index_mul(c, conv.channels, ods_index_product(c, conv.image.kernel)),
        .load_left = load_weight,
        .pack_right = is_pointwise(l->shapes) ? copy_planes : gather_windows,
        .store = store,
        .data = &conv,
    };
    conv.weights = ods_memref_reshape_to(c, weights, ODS_INDEXES(groups, p.rows, p.depth));
    if (!ods_value_is_none(bias))
        conv.bias = ods_memref_reshape_to(c, bias, ODS_INDEXES(groups, p.rows));
    conv.result = ods_memref_reshape_to(c, ods_onnx_allocate_result(l, 0),
                                        ODS_INDEXES(dims.data[0], groups, p.rows, p.columns));
    ods_onnx_multiply(l, &p);
}

const OdsOnnxRule ods_onnx_conv_rules[] = {
    {.info = &ods_onnx_conv_info, .lower = lower_conv},
    {0},
};
