/* Operators that join the elements along some axes. */
#include "passes/onnx/sweep.h"

/* The totals keep every axis, so they lie in memory as the result does, whatever keepdims says. */
static OdsOnnxArray reduce_operand(const OdsOnnxLowering *l, OdsCombiner combiner)
{
    OdsCreate *c = l->c;
    OdsIndexes kept = l->shapes->kept_dims;
    ods_onnx_require_axes(l, 1, kept.count);
    ods_onnx_require_same(l, ods_index_product(c, kept),
                          ods_index_product(c, ods_onnx_result_dims(l, 0)),
                          "the axes do not leave the result's shape");
    return ods_onnx_totals(l, combiner, ods_onnx_operand(l, 0), kept);
}

static OdsOnnxArray result_for(const OdsOnnxLowering *l, OdsOnnxArray totals)
{
    return (OdsOnnxArray){ods_onnx_allocate_result(l, 0), totals.dims};
}

static void lower_reduction(const OdsOnnxLowering *l)
{
    OdsOnnxArray totals = reduce_operand(l, *(const OdsCombiner *)l->data);
    if (ods_onnx_element_of(totals.memref) == l->shapes->results.data[0].element)
        l->results[0] = ods_memref_reshape_to(l->c, totals.memref, ods_onnx_result_dims(l, 0));
    else
        ods_onnx_assign(l, result_for(l, totals), totals);
}

static void lower_mean(const OdsOnnxLowering *l)
{
    OdsOnnxArray totals = reduce_operand(l, ODS_COMBINE_ADD);
    ods_onnx_average(l, result_for(l, totals), totals, ods_onnx_operand(l, 0));
}

/* ArgMax */

/* As in NumPy, a NaN is greater than any number. */
static OdsValue *is_greater(OdsCreate *c, OdsValue *x, OdsValue *y)
{
    OdsValue *is_above = ods_math_not(c, ods_math_le(c, x, y));
    return ods_math_and(c, is_above, ods_math_eq(c, y, y));
}

/* Where the greatest element of data[outer, :, inner] is. */
static OdsValue *find_greatest(const OdsOnnxLowering *l, OdsValue *data, const OdsIndex *outer,
                               const OdsIndex *inner)
{
    enum { GREATEST, PLACE };
    OdsCreate *c = l->c;
    bool takes_last = ods_onnx_arg_max_get_select_last_index(ods_onnx_arg_max_cast(l->op));
    const OdsType *type = ods_onnx_working_type(c, ods_onnx_element_of(data));
    OdsValues best = ODS_VALUES(ods_math_negative_inf(c, type), ods_math_index(c, 0));
    OdsRange along = ods_up_to(c, ods_index_of_axis(c, data, 1));

    const OdsIndex *i = ods_krnl_loops_carrying(c, ODS_RANGES(along), &best).data[0];
    OdsValue *x = ods_math_cast(c, type, ods_krnl_load(c, data, ODS_CELL(outer, i, inner)));
    OdsValue *wins = takes_last ? ods_math_not(c, is_greater(c, best.data[GREATEST], x))
                                : is_greater(c, x, best.data[GREATEST]);
    OdsValue *greatest = ods_math_select(c, wins, x, best.data[GREATEST]);
    OdsValue *place = ods_math_select(c, wins, ods_index_value(c, i), best.data[PLACE]);
    return ods_end_with(c, ODS_VALUES(greatest, place)).data[PLACE];
}

static void lower_arg_max(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsOnnxArray operand = ods_onnx_operand(l, 0);
    OdsOnnxSlabs slabs = ods_onnx_slabs(c, operand.dims, (size_t)l->shapes->axis);
    OdsIndexes places = ODS_INDEXES(slabs.outer, slabs.inner);
    ods_onnx_require(l, ods_index_gt(c, slabs.length, ods_index(c, 0)), "the axis is empty");
    OdsValue *data = ods_onnx_view_slabs(c, operand.memref, slabs);
    OdsValue *result = ods_memref_reshape_to(c, ods_onnx_allocate_result(l, 0), places);

    bool is_parallel = ods_onnx_wants_threads(l, ods_index_product(c, operand.dims));
    OdsIndexes at = ods_onnx_loops(c, places, is_parallel ? places.count : 0);
    OdsValue *place = find_greatest(l, data, at.data[0], at.data[1]);
    ods_krnl_store(c, ods_math_cast(c, ods_onnx_element_of(result), place), result, ods_cell(at));
    ods_end(c);
}

const OdsOnnxRule ods_onnx_reduction_rules[] = {
    {.info = &ods_onnx_arg_max_info, .lower = lower_arg_max},
    {.info = &ods_onnx_global_average_pool_info, .lower = lower_mean},
    {.info = &ods_onnx_reduce_mean_info, .lower = lower_mean},
    {&ods_onnx_reduce_max_info, lower_reduction, &(const OdsCombiner){ODS_COMBINE_MAX}},
    {&ods_onnx_reduce_min_info, lower_reduction, &(const OdsCombiner){ODS_COMBINE_MIN}},
    {&ods_onnx_reduce_sum_info, lower_reduction, &(const OdsCombiner){ODS_COMBINE_ADD}},
    {0},
};
