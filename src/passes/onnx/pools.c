/* MaxPool and AveragePool. */
#include "passes/onnx/window.h"

typedef struct {
    const OdsOnnxLowering *l;
    OdsOnnxImage image;
    OdsIndexes dims;     /* the result's, with samples and channels as one axis of planes */
    OdsIndexes at;       /* in those */
    OdsIndexes position; /* the same without the plane */
} Pool;

static Pool pad_planes(const OdsOnnxLowering *l, OdsValue *padding)
{
    Pool pool = {l, .image = ods_onnx_padded_image(l, padding)};
    const OdsIndex *planes = ods_index_of_axis(l->c, pool.image.planes, 0);
    pool.dims = ods_indexes_join(l->c, ODS_INDEXES(planes), pool.image.output);
    return pool;
}

static OdsValue *allocate_planes(const Pool *pool, size_t result)
{
    return ods_memref_reshape_to(pool->l->c, ods_onnx_allocate_result(pool->l, result), pool->dims);
}

static void each_window(Pool *pool)
{
    OdsCreate *c = pool->l->c;
    bool is_parallel = ods_onnx_wants_threads(pool->l, ods_index_product(c, pool->dims));
    pool->at = ods_onnx_loops(c, pool->dims, is_parallel ? 1 : 0);
    pool->position = ods_indexes_between(pool->at, 1, pool->at.count);
}

/* Opens a loop over the taps of the window that carries *value, and loads the element there. */
static OdsValue *each_tap(const Pool *pool, OdsValue **value, OdsIndexes *tap)
{
    OdsCreate *c = pool->l->c;
    const OdsIndex *start = ods_onnx_window_start(pool->l, &pool->image, pool->position);
    OdsValues carried = {value, 1};
    *tap = ods_krnl_loops_carrying(c, ods_ranges_over(c, pool->image.kernel), &carried);
    *value = ODS_AT(carried, 0);
    const OdsIndex *offset = ods_onnx_tap_offset(pool->l, &pool->image, *tap);
    return ods_krnl_load(c, pool->image.planes,
                         ODS_CELL(ODS_AT(pool->at, 0), ods_index_add(c, start, offset)));
}

static OdsValue *end_taps(OdsCreate *c, OdsValue *next)
{
    OdsValues last = ods_end_with(c, ODS_VALUES(next));
    return ODS_AT(last, 0);
}

/* Where along one axis of the operand the window starts: in the padding, below 0. */
static const OdsIndex *start_along(const Pool *pool, size_t axis)
{
    const OdsOnnxWindow *window = &pool->l->shapes->windows.data[axis];
    OdsCreate *c = pool->l->c;
    return ods_index_sub(c, ods_index_times(c, ODS_AT(pool->position, axis), window->stride),
                         window->pad_before);
}

/* The number of the first element of the operand in this window that is not below `greatest`. */
static OdsValue *find_greatest(const Pool *pool, OdsValue *greatest)
{
    OdsCreate *c = pool->l->c;
    bool is_column_major = ods_onnx_max_pool_get_storage_order(ods_onnx_max_pool_cast(pool->l->op));
    const OdsIndex *zero = ods_index(c, 0), *number = ODS_AT(pool->at, 0);
    OdsValue *found = ods_math_index(c, -1);
    OdsIndexes tap;
    OdsValue *element = each_tap(pool, &found, &tap);
    const OdsIndex *is_candidate = ods_index_lt(c, ods_index_of_value(c, found), zero);
    for (size_t i = 0; i < tap.count; i++) {
        size_t axis = is_column_major ? tap.count - 1 - i : i;
        const OdsIndex *extent = pool->image.input.data[axis];
        const OdsIndex *x = ods_index_add(
            c, start_along(pool, axis),
            ods_index_times(c, tap.data[axis], pool->l->shapes->windows.data[axis].dilation));
        is_candidate =
            ods_index_and(c, is_candidate,
                          ods_index_and(c, ods_index_ge(c, x, zero), ods_index_lt(c, x, extent)));
        number = ods_index_add(c, ods_index_mul(c, number, extent), x);
    }
    OdsValue *is_it = ods_math_and(c, ods_index_value(c, is_candidate),
                                   ods_math_not(c, ods_math_lt(c, element, greatest)));
    return end_taps(c, ods_math_select(c, is_it, ods_index_value(c, number), found));
}

static void lower_max_pool(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsValue *least = ods_math_negative_inf(c, ods_onnx_element_of(l->operands.data[0]));
    Pool pool = pad_planes(l, least);
    bool has_indices = ods_onnx_has_result(l, 1);
    OdsValue *result = allocate_planes(&pool, 0);
    OdsValue *indices = has_indices ? allocate_planes(&pool, 1) : NULL;

    each_window(&pool);
    OdsValue *greatest = least;
    OdsIndexes tap;
    OdsValue *element = each_tap(&pool, &greatest, &tap);
    /* A NaN is passed over, as in other runtimes; that also makes this one instruction. */
    greatest =
        end_taps(c, ods_math_select(c, ods_math_gt(c, element, greatest), element, greatest));
    ods_krnl_store(c, greatest, result, ods_cell(pool.at));
    if (has_indices)
        ods_krnl_store(
            c, ods_math_cast(c, ods_onnx_element_of(indices), find_greatest(&pool, greatest)),
            indices, ods_cell(pool.at));
    ods_end(c);
}

/* How many of the window's taps lie in the operand, or in that and the padding asked for. */
static const OdsIndex *count_taps(const Pool *pool, bool counts_padding)
{
    OdsCreate *c = pool->l->c;
    const OdsIndex *zero = ods_index(c, 0), *count = ods_index(c, 1);
    for (size_t axis = 0; axis < pool->image.input.count; axis++) {
        const OdsOnnxWindow *window = &pool->l->shapes->windows.data[axis];
        const OdsIndex *start = start_along(pool, axis), *end = pool->image.input.data[axis];
        const OdsIndex *dilation = ods_index(c, window->dilation), *skipped = zero;
        if (counts_padding)
            end = ods_index_add(c, end, window->pad_after);
        else
            skipped = ods_index_max(c, zero,
                                    ods_index_ceil_div(c, ods_index_sub(c, zero, start), dilation));
        const OdsIndex *reached = ods_index_min(
            c, window->kernel, ods_index_ceil_div(c, ods_index_sub(c, end, start), dilation));
        count = ods_index_mul(c, count, ods_index_sub(c, reached, skipped));
    }
    return count;
}

static void lower_average_pool(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    const OdsType *stored = ods_onnx_element_of(l->operands.data[0]);
    const OdsType *type = ods_onnx_working_type(c, stored);
    bool counts_padding =
        ods_onnx_average_pool_get_count_include_pad(ods_onnx_average_pool_cast(l->op));
    Pool pool = pad_planes(l, ods_math_constant(c, stored, 0));
    OdsValue *result = allocate_planes(&pool, 0);

    each_window(&pool);
    OdsValue *sum = ods_math_constant(c, type, 0);
    OdsIndexes tap;
    OdsValue *element = each_tap(&pool, &sum, &tap);
    sum = end_taps(c, ods_math_add(c, sum, ods_math_cast(c, type, element)));
    OdsValue *count = ods_math_cast(c, type, ods_index_value(c, count_taps(&pool, counts_padding)));
    ods_krnl_store(c, ods_math_cast(c, stored, ods_math_div(c, sum, count)), result,
                   ods_cell(pool.at));
    ods_end(c);
}

const OdsOnnxRule ods_onnx_pool_rules[] = {
    {.info = &ods_onnx_average_pool_info, .lower = lower_average_pool},
    {.info = &ods_onnx_max_pool_info, .lower = lower_max_pool},
    {.info = &ods_onnx_max_pool_single_out_info, .lower = lower_max_pool},
    {0},
};
