/* Conv, as a matrix product for each sample and group: a row for each filter, a column for each
 * output position, and a step of depth for each tap of each channel. The windows are copied one
 * panel at a time. */
#include "ods/dialects/vector-dialect.h"
#include "passes/onnx/product.h"
#include "passes/onnx/window.h"

typedef struct {
    const OdsOnnxLowering *l;
    OdsOnnxImage image;
    const OdsIndex *channels; /* of a group */
    OdsValue *weights;        /* group, filter, depth */
    OdsValue *bias;           /* group, filter; or NULL */
    OdsValue *result;         /* sample, group, filter, position */
} Conv;

static const OdsIndex *group_of(const OdsOnnxPanel *panel)
{
    return ODS_AT(panel->batch, 1);
}

static OdsValue *load_weight(const OdsOnnxPanel *panel, const OdsIndex *filter, const OdsIndex *k)
{
    const Conv *conv = panel->product->data;
    OdsValue *weight = ods_krnl_load(panel->c, conv->weights, ODS_CELL(group_of(panel), filter, k));
    return ods_math_cast(panel->c, panel->product->element, weight);
}

static OdsValue *first_lanes(OdsCreate *c, int64_t lanes, const OdsIndex *count)
{
    const OdsType *bit = ods_integer_type(ods_create_context(c), 1);
    return ods_vector_create_mask_build(ods_create_builder(c),
                                        ods_vector_type(ODS_INTS(lanes), bit, (OdsBools){0}),
                                        ODS_VALUES(ods_index_value(c, count)));
}

/* Windows that lie side by side on one line of the image. One vector holds a tap of each. */
typedef struct {
    const OdsIndex *column, *count; /* in the panel; no more than `lanes` */
    const OdsIndex *start;          /* of the first window, in a plane */
    int64_t lanes, stride;
} Run;

/* Loads all that the run spans, and keeps every stride-th element. */
static OdsValue *load_taps(OdsCreate *c, const Run *run, OdsValue *planes, OdsIndexes at)
{
    int64_t span = run->lanes * run->stride;
    const OdsIndex *last = ods_index_times(c, ods_index_plus(c, run->count, -1), run->stride);
    const OdsType *type =
        ods_vector_type(ODS_INTS(span), ods_onnx_element_of(planes), (OdsBools){0});
    OdsValue *mask = first_lanes(c, span, ods_index_plus(c, last, 1));
    OdsValue *zeros = ods_math_constant(c, type, 0);
    OdsValue *all = ods_vector_maskedload_build(ods_create_builder(c), planes,
                                                ods_index_values(c, at), mask, zeros);
    int64_t *kept = ods_create_array(c, (size_t)run->lanes, sizeof *kept);
    for (int64_t lane = 0; lane < run->lanes; lane++)
        kept[lane] = lane * run->stride;
    return ods_vector_shuffle(c, all, all, (OdsInts){kept, (size_t)run->lanes});
}

static void pack_run(const OdsOnnxPanel *panel, const Run *run)
{
    OdsCreate *c = panel->c;
    const OdsOnnxProduct *p = panel->product;
    const Conv *conv = p->data;
    OdsIndexes extents = ods_indexes_join(c, ODS_INDEXES(conv->channels), conv->image.kernel);
    const OdsIndex *first_plane =
        ods_index_mul(c, ods_onnx_linearize(c, panel->batch, p->batches), conv->channels);
    OdsValue *mask = first_lanes(c, run->lanes, run->count);

    OdsIndexes at = ods_krnl_loops(c, ods_ranges_over(c, extents));
    const OdsIndex *offset =
        ods_onnx_tap_offset(conv->l, &conv->image, ods_indexes_between(at, 1, at.count));
    OdsValue *taps = load_taps(c, run, conv->image.planes,
                               ODS_INDEXES(ods_index_add(c, first_plane, ODS_AT(at, 0)),
                                           ods_index_add(c, run->start, offset)));
    OdsValues to =
        ods_index_values(c, ODS_INDEXES(ods_onnx_linearize(c, at, extents), run->column));
    ods_vector_maskedstore_build(ods_create_builder(c), panel->buffer, to, mask,
                                 ods_math_cast(c, p->element, taps));
    ods_end(c);
}

/* With windows of one element, side by side, a whole plane is as good as one line. */
static bool is_pointwise(const OdsOnnxShapes *shapes)
{
    ODS_EACH(window, shapes->windows)
        if (!ods_index_is(window->kernel, 1) || window->stride != 1)
            return false;
    return true;
}

static void pack_windows(const OdsOnnxPanel *panel)
{
    enum { MAX_VECTOR_STRIDE = 4 };
    OdsCreate *c = panel->c;
    const Conv *conv = panel->product->data;
    const OdsOnnxShapes *shapes = conv->l->shapes;
    size_t last_axis = shapes->windows.count - 1;
    Run run = {.lanes = ods_vector_lanes(c, panel->product->element),
               .stride = shapes->windows.data[last_axis].stride};
    if (run.stride > MAX_VECTOR_STRIDE)
        run.lanes = run.stride = 1;
    const OdsIndex *length = ods_onnx_divisor(
        c, is_pointwise(shapes) ? panel->product->columns : conv->image.output.data[last_axis]);
    const OdsIndex *end = ods_index_add(c, panel->first, panel->width);

    const OdsIndex *line =
        ods_scf_loop(c, (OdsRange){ods_index_floor_div(c, panel->first, length),
                                   ods_index_ceil_div(c, end, length), .step = 1});
    const OdsIndex *line_start = ods_index_mul(c, line, length);
    OdsRange on_line = {ods_index_max(c, line_start, panel->first),
                        ods_index_min(c, ods_index_add(c, line_start, length), end),
                        .step = run.lanes};
    const OdsIndex *position = ods_scf_loop(c, on_line);
    run.column = ods_index_sub(c, position, panel->first);
    run.count =
        ods_index_min(c, ods_index(c, run.lanes), ods_index_sub(c, on_line.upper, position));
    run.start = ods_onnx_window_start(conv->l, &conv->image,
                                      ods_onnx_delinearize(c, position, conv->image.output));
    pack_run(panel, &run);
    ods_end(c);
    ods_end(c);
}

static void store(const OdsOnnxPanel *panel, OdsSimd *simd, const OdsIndex *filter,
                  const OdsIndex *position, OdsValue *sums)
{
    OdsCreate *c = panel->c;
    const Conv *conv = panel->product->data;
    if (conv->bias) {
        OdsValue *bias = ods_krnl_load(c, conv->bias, ODS_CELL(group_of(panel), filter));
        sums = ods_math_add(c, sums, ods_math_cast(c, panel->product->element, bias));
    }
    ods_simd_store(simd, ods_math_cast(c, ods_onnx_element_of(conv->result), sums), conv->result,
                   ods_cell(ods_indexes_join(c, panel->batch, ODS_INDEXES(filter, position))));
}

static void check_sizes(const OdsOnnxLowering *l, const OdsOnnxProduct *p)
{
    OdsCreate *c = l->c;
    const Conv *conv = p->data;
    const OdsIndex *groups = p->batches.data[1], *filters = ods_index_mul(c, groups, p->rows);
    ods_onnx_require_same(l, ods_index_of_axis(c, l->operands.data[0], 1),
                          ods_index_mul(c, groups, conv->channels),
                          "the image and the filters differ in their channels");
    ods_onnx_require_shape(
        l, ods_index_of_shape(c, l->operands.data[1]),
        ods_indexes_join(c, ODS_INDEXES(filters, conv->channels), conv->image.kernel));
    if (!ods_value_is_none(l->operands.data[2]))
        ods_onnx_require_shape(l, ods_index_of_shape(c, l->operands.data[2]), ODS_INDEXES(filters));
}

static void lower_conv(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsValue *weights = l->operands.data[1], *bias = l->operands.data[2];
    const OdsType *element = ods_onnx_element_of(weights);
    OdsIndexes dims = ods_onnx_result_dims(l, 0);
    const OdsIndex *groups = ods_index(c, ods_onnx_conv_get_group(ods_onnx_conv_cast(l->op)));
    Conv conv = {.l = l,
                 .image = ods_onnx_padded_image(l, ods_math_constant(c, element, 0)),
                 .channels = ods_index_of_axis(c, weights, 1)};
    OdsOnnxProduct p = {
        .element = ods_onnx_working_type(c, element),
        .batches = ODS_INDEXES(dims.data[0], groups),
        .rows = ods_index_floor_div(c, dims.data[1], groups),
        .columns = ods_index_product(c, conv.image.output),
        .depth = ods_index_mul(c, conv.channels, ods_index_product(c, conv.image.kernel)),
        .load_left = load_weight,
        .pack_right = pack_windows,
        .store = store,
        .data = &conv,
    };
    check_sizes(l, &p);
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
