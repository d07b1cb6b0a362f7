/* The shape helpers as a lowering calls them, with every size and list left to run time. */
#include "folded.h"
#include "ods/dialects.h"
#include "ods/onnx.h"
#include "support/buffer.h"

/* An operand of f32 has a shape alone; one with elements is a list of i64. */
typedef struct {
    const char *name, *attrs;
    Actual operands[5];
    size_t num_operands, rank, num_results;
} Case;

#define DATA(...)                                                                                  \
    {                                                                                              \
        .shape = ODS_INTS(__VA_ARGS__)                                                             \
    }
#define LIST(...)                                                                                  \
    {                                                                                              \
        .elements = ODS_INTS(__VA_ARGS__)                                                          \
    }

static void write_dynamic_type(OdsBuffer *text, const char *container, size_t rank)
{
    ods_buffer_format(text, "%s<", container);
    for (size_t i = 0; i < rank; i++)
        ods_buffer_text(text, "?x");
    ods_buffer_text(text, "f32>");
}

static void write_operands(OdsBuffer *text, const Case *test, const char *container, bool are_named)
{
    for (size_t i = 0; i < test->num_operands; i++) {
        ods_buffer_text(text, i ? ", " : "");
        if (are_named)
            ods_buffer_format(text, "%%%s%zu: ", container, i);
        if (test->operands[i].elements.count)
            ods_buffer_format(text, "%s<%zuxi64>", container, test->operands[i].elements.count);
        else
            write_dynamic_type(text, container, test->operands[i].shape.count);
    }
}

/* A function of memrefs, and then one of tensors that holds the op. */
static OdsOp *parse_case(const Case *test)
{
    OdsBuffer text = {0};
    ods_buffer_text(&text, "func.func @lowered(");
    write_operands(&text, test, "memref", true);
    ods_buffer_text(&text, ") { return }\nfunc.func @model(");
    write_operands(&text, test, "tensor", true);
    ods_buffer_format(&text, ") { \"onnx.%s\"(", test->name);
    for (size_t i = 0; i < test->num_operands; i++)
        ods_buffer_format(&text, "%s%%tensor%zu", i ? ", " : "", i);
    ods_buffer_format(&text, ") {%s} : (", test->attrs);
    write_operands(&text, test, "tensor", false);
    for (size_t i = 0; i < test->num_results; i++) {
        ods_buffer_text(&text, i ? ", " : ") -> (");
        write_dynamic_type(&text, "tensor", test->rank);
    }
    ods_buffer_text(&text, ") return }");
    OdsOp *module = parse(ods_buffer_view(&text).data);
    ods_buffer_free(&text);
    return module;
}

static OdsOp *op_of(OdsOp *module)
{
    OdsOp *model = ods_block_last_op(ods_region_entry(ods_op_region(module, 0)));
    return ods_block_first_op(ods_region_entry(ods_op_region(model, 0)));
}

/* The last result's dims, and then whether each axis is reduced, the starts, and the padding. */
static OdsInts run(Case test)
{
    OdsOp *module = parse_case(&test);
    OdsBuilder b = builder_in_function(module);
    OdsCreate *c = ods_create_begin(&b, NULL);
    const OdsOnnxShapes *shapes =
        ods_onnx_compute_shapes(c, op_of(module), ods_block_arguments(b.block));
    ck_assert_msg(shapes, "%s", reported());
    OdsValue *values[16];
    size_t count = 0;
    OdsIndexes lists[] = {shapes->results.data[test.num_results - 1].dims, shapes->is_reduced,
                          shapes->starts};
    for (size_t i = 0; i < ODS_COUNT(lists); i++)
        ODS_EACH(x, lists[i])
            values[count++] = ods_index_value(c, *x);
    ODS_EACH(window, shapes->windows) {
        values[count++] = ods_index_value(c, window->pad_before);
        values[count++] = ods_index_value(c, window->pad_after);
    }
    ck_assert_msg(ods_create_end(c), "%s", reported());
    return fold_with(&b, test.operands, (OdsValues){values, count});
}

static void assert_gives(Case test, OdsInts expected)
{
    OdsInts found = run(test);
    ck_assert_msg(ods_ints_equal(found, expected), "%s {%s} gives %s, not %s", test.name,
                  test.attrs, ods_attr_text(ods_i64_array_attr(ctx, found)),
                  ods_attr_text(ods_i64_array_attr(ctx, expected)));
}

TEST(sizes_and_axes_may_come_at_run_time)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    const struct {
        Case test;
        OdsInts expected;
    } cases[] = {
        {{"Add", "", {DATA(1, 7, 1), DATA(1, 0)}, 2, 3, 1}, ODS_INTS(1, 7, 0)},
        {{"MatMul", "", {DATA(5, 1, 2, 3), DATA(4, 3, 6)}, 2, 4, 1}, ODS_INTS(5, 4, 2, 6)},
        {{"Expand", "", {DATA(3, 1), LIST(2, 1, 4)}, 2, 3, 1}, ODS_INTS(2, 3, 4)},
        {{"Reshape", "", {DATA(6, 5, 4), LIST(-1, 0, 3)}, 2, 3, 1}, ODS_INTS(8, 5, 3)},
        {{"Reshape", "allowzero = 1 : si64", {DATA(0, 5), LIST(7, 0)}, 2, 2, 1}, ODS_INTS(7, 0)},
        {{"Squeeze", "", {DATA(1, 2, 1, 1, 3), LIST(-2, 0)}, 2, 3, 1}, ODS_INTS(2, 1, 3)},
        {{"SqueezeV11", "", {DATA(1, 2, 1, 3)}, 1, 2, 1}, ODS_INTS(2, 3)},
        {{"Unsqueeze", "", {DATA(2, 3), LIST(-1, 0, 2)}, 2, 5, 1}, ODS_INTS(1, 2, 1, 3, 1)},
        {{"ReduceSum", "", {DATA(2, 3, 4), LIST(-2)}, 2, 3, 1}, ODS_INTS(2, 1, 4, 0, 1, 0)},
        {{"ReduceMax", "keepdims = 0 : si64", {DATA(2, 3, 4, 5), LIST(2, 0)}, 2, 2, 1},
         ODS_INTS(3, 5, 1, 0, 1, 0)},
        {{"Split", "axis = -1 : si64", {DATA(2, 9), LIST(4, 0, 5)}, 2, 2, 3},
         ODS_INTS(2, 5, 0, 4, 4)},
        {{"SplitV11", "", {DATA(8)}, 1, 1, 3}, ODS_INTS(2, 0, 3, 6)},
        {{"Concat", "axis = 0 : si64", {DATA(2, 3), DATA(5, 3)}, 2, 2, 1}, ODS_INTS(7, 3, 0, 2)},
        {{"ConstantOfShape", "", {LIST(4, 0)}, 1, 2, 1}, ODS_INTS(4, 0)},
        {{"Conv",
          "auto_pad = \"SAME_LOWER\", strides = [2]",
          {DATA(1, 2, 9), DATA(6, 2, 4), DATA(6)},
          3,
          3,
          1},
         ODS_INTS(1, 6, 5, 2, 1)},
    };
    for (size_t i = 0; i < ODS_COUNT(cases); i++)
        assert_gives(cases[i].test, cases[i].expected);
}

static int64_t random_between(int64_t low, int64_t high)
{
    return low + (int64_t)random_below((size_t)(high - low + 1));
}

static int64_t random_position(void)
{
    return random_below(5) ? random_between(-9, 9) : random_below(2) ? INT64_MAX : INT64_MIN;
}

static int64_t position_within(int64_t position, int64_t size, int64_t low, int64_t high)
{
    position += position < 0 ? size : 0;
    return position < low ? low : position > high ? high : position;
}

TEST(a_slice_has_as_many_elements_as_a_loop_visits)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    for (int round = 0; round < 100; round++) {
        int64_t size = random_between(1, 7), start = random_position(), end = random_position();
        int64_t step = random_between(1, 3) * (random_below(2) ? 1 : -1),
                axis = random_below(2) ? 1 : -1;
        int64_t first = position_within(start, size, 0, step > 0 ? size : size - 1), count = 0;
        int64_t stop = position_within(end, size, -1, size);
        for (int64_t i = first; step > 0 ? i < stop : i > stop; i += step)
            count++;
        assert_gives((Case){"Slice",
                            "",
                            {DATA(3, size), LIST(start), LIST(end), LIST(axis), LIST(step)},
                            5,
                            2,
                            1},
                     ODS_INTS(3, count, 0, first));
    }
}

TEST(a_pool_has_as_many_windows_as_a_loop_visits)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    for (int round = 0; round < 100; round++) {
        int kernel = (int)random_between(1, 3), dilation = (int)random_between(1, 2),
            stride = (int)random_between(1, 4);
        int before = (int)random_below((size_t)kernel), after = (int)random_below((size_t)kernel),
            rounds_up = (int)random_below(2);
        int span = (kernel - 1) * dilation + 1, size = (int)random_between(span, 12), count = 0,
            start = -before;
        for (; start + span <= size + after; start += stride)
            count++;
        count += rounds_up && start < size && start - stride + span < size + after;
        char attrs[128];
        snprintf(attrs, sizeof attrs,
                 "kernel_shape = [%d], dilations = [%d], strides = [%d], pads = [%d, %d], "
                 "ceil_mode = %d : si64",
                 kernel, dilation, stride, before, after, rounds_up);
        assert_gives((Case){"AveragePool", attrs, {DATA(1, 2, size)}, 1, 3, 1},
                     ODS_INTS(1, 2, count, before, after));
    }
}

TEST(an_axis_of_size_one_is_read_at_zero)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    OdsBuilder b = builder_in_function(parse("func.func @f(%a: memref<?x1x?x4xf32>) { return }"));
    OdsCreate *c = ods_create_begin(&b, NULL);
    OdsIndexes at =
        ods_onnx_broadcast_position(c, ods_index_of_shape(c, ods_block_argument(b.block, 0)),
                                    ods_index_of_ints(c, ODS_INTS(9, 8, 7, 6, 4)),
                                    ods_index_of_ints(c, ODS_INTS(8, 7, 6, 5, 3)));
    OdsInts found = fold_with(&b, &(Actual)DATA(1, 1, 6, 4), ods_index_values(c, at));
    ck_assert(ods_create_end(c));
    ck_assert(ods_ints_equal(found, ODS_INTS(0, 0, 5, 3)));
}

TEST(one_op_is_inferred_from_the_shapes_behind_it)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    OdsOp *module =
        parse("func.func @f(%x: tensor<1xf32>, %y: tensor<?x3xf32>) {\n"
              "  %s = \"onnx.Shape\"(%y) : (tensor<?x3xf32>) -> tensor<2xi64>\n"
              "  %e = \"onnx.Expand\"(%x, %s) : (tensor<1xf32>, tensor<2xi64>) -> tensor<*xf64>\n"
              "  return }");
    OdsOp *last = builder_in_function(module).before, *expand = ods_op_previous(last);
    ck_assert(ods_onnx_has_shape_helper(expand) && !ods_onnx_has_shape_helper(last));
    ck_assert(ods_onnx_infer_types(expand) && ods_onnx_infer_types(last));
    ck_assert_str_eq(ods_type_text(ods_op_result_type(expand, 0)), "tensor<?x3xf32>");
}

TEST(a_lowering_needs_ranks)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    OdsOp *module = parse("func.func @f(%x: tensor<*xf32>) {\n"
                          "  %e = \"onnx.Exp\"(%x) : (tensor<*xf32>) -> tensor<2xf32>\n  return }");
    OdsBuilder b = builder_in_function(module);
    OdsCreate *c = ods_create_begin(&b, NULL);
    ck_assert_ptr_null(ods_onnx_compute_shapes(c, op_of(module), ods_block_arguments(b.block)));
    ck_assert(!ods_create_end(c));
    assert_contains(reported(), "needs to know the rank of 'input' of type 'tensor<*xf32>'");
}
