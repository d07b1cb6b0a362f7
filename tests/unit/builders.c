/* What the dialect builders refuse, and what they build that cannot be run. The programs of
 * tests/lit/builders check the numbers that the rest computes. */
#include "ods/builders.h"

#include <math.h>
#include <stdlib.h>

#include "harness.h"
#include "ods/dialects.h"
#include "ods/dialects/onnx-dialect.h"

static OdsOp *module;
static OdsBuilder builder;
static OdsCreate *c;
static size_t earlier_reports;

static const OdsIndexes no_indexes;
static const OdsCell only;

static const OdsType *type(const char *text)
{
    return ods_type_from_text(ctx, text);
}

static OdsOp *function(void)
{
    return ods_block_first_op(ods_region_entry(ods_op_region(module, 0)));
}

static void begin_with(OdsBuilder *b)
{
    ods_add_shipped_dialects(ctx);
    module = parse("func.func @f() { return }");
    builder = ods_builder(ctx);
    ods_insert_at_start(&builder, ods_region_entry(ods_op_region(function(), 0)));
    earlier_reports = strlen(reported());
    c = ods_create_begin(b, ods_file_loc(ods_string_attr(ctx, ods_str("lower.c")), 7, 3));
}

static void begin(void)
{
    begin_with(&builder);
}

static void end(void)
{
    ck_assert_msg(ods_create_end(c) && ods_verify(module), "%s", reported());
}

/* A value of which nothing is known but its type. */
static OdsValue *any(const char *text)
{
    OdsOpState state = {
        .name = ods_str("test.any"), .loc = builder.loc, .results = ODS_TYPES(type(text))};
    return ods_op_result(ods_insert(&builder, ods_op_create(&state)), 0);
}

static const OdsIndex *lit(int64_t value)
{
    return ods_index(c, value);
}

static OdsRange four(void)
{
    return ods_up_to(c, lit(4));
}

static void assert_one_report(const char *calls, const char *part)
{
    ck_assert_msg(!ods_create_end(c), "accepted: %s", calls);
    const char *report = reported() + earlier_reports;
    ck_assert_msg(strstr(report, part) && strchr(report, '\n')[1] == '\0', "%s reported: %s", calls,
                  report);
}

#define REFUSES(part, ...) (begin(), (void)(__VA_ARGS__), assert_one_report(#__VA_ARGS__, part))
#define NEEDS_A_BUILDER(...)                                                                       \
    (begin_with(NULL), (void)(__VA_ARGS__),                                                        \
     assert_one_report(#__VA_ARGS__, "cannot build an op in analysis mode"))
#define assert_type(value, text) ck_assert_str_eq(ods_type_text(ods_value_type(value)), text)

static void keep_loc(void *data, const OdsDiagnostic *diagnostic)
{
    *(const OdsLoc **)data = diagnostic->loc;
}

TEST(misuse_is_reported_at_the_builders_location)
{
    begin();
    const OdsLoc *loc = NULL;
    ods_set_diagnostic_handler(ctx, (OdsDiagnosticHandler){keep_loc, (void *)&loc});
    ck_assert_ptr_null(ods_math_add(c, any("i32"), any("f32")));
    ck_assert_uint_eq(ods_loc_range(loc).line, 7);
    loc = NULL;
    ck_assert_ptr_null(ods_llvm_zext(c, type("i8"), any("i32")));
    ck_assert_uint_eq(ods_loc_range(loc).line, 7);
    ck_assert(!ods_create_end(c));
}

TEST(a_failure_flows_through_with_one_report)
{
    begin();
    OdsValue *failed = ods_math_sqrt(c, any("i32"));
    OdsValue *memref =
        ods_memref_alloc(c, type("memref<?xf32>"), ods_indexes_of(c, ODS_VALUES(failed)));
    OdsValues carried = ODS_VALUES(ods_math_cast(c, ods_value_type(failed), failed));
    OdsIndexes at =
        ods_krnl_loops_carrying(c, ods_ranges_over(c, ods_index_of_shape(c, memref)), &carried);
    ods_scf_if_yielding(c, carried.data[0], ODS_TYPES(ods_value_type(failed)));
    ods_else_with(c, ODS_VALUES(ods_affine_load(c, memref, ods_cell(at))));
    OdsValues chosen = ods_end_with(c, ODS_VALUES(ods_onnx_abs(c, failed)));
    ods_vector_store(c, ods_end_with(c, chosen).data[0], memref, only);
    OdsSimd simd = ods_scf_simd(c, four(), 2);
    ck_assert(!ods_simd_next(&simd));
    assert_one_report("a chain", "ods_math_sqrt needs floats, but has 'i32'");

    REFUSES("ods_math_neg was given NULL", ods_math_neg(c, NULL));
    REFUSES("ods_math_constant was given NULL", ods_math_constant(c, NULL, 1));
    REFUSES("ods_indexes_of was given NULL", ods_indexes_of(c, ODS_VALUES(NULL)));
    REFUSES("ods_krnl_load was given NULL", ods_krnl_load(c, any("memref<2xi8>"), ODS_CELL(NULL)));
    REFUSES("ods_scf_loop was given NULL", ods_scf_loop(c, (OdsRange){.upper = lit(1)}),
            ods_end(c));
}

TEST(analysis_mode_builds_nothing)
{
    NEEDS_A_BUILDER(ods_math_add(c, any("f32"), any("f32")));
    NEEDS_A_BUILDER(ods_math_abs(c, any("ui8")));
    NEEDS_A_BUILDER(ods_math_positive_inf(c, type("f32")));
    NEEDS_A_BUILDER(ods_math_to_index(c, any("index")));
    NEEDS_A_BUILDER(ods_memref_alloc(c, type("memref<2xf32>"), no_indexes));
    NEEDS_A_BUILDER(ods_memref_dim(c, any("memref<2xf32>"), 0));
    NEEDS_A_BUILDER(ods_affine_load(c, any("memref<f32>"), only));
    NEEDS_A_BUILDER(ods_vector_load(c, any("memref<8xf32>"), ODS_CELL(lit(0))));
    NEEDS_A_BUILDER(ods_scf_loop(c, four()), ods_end(c));
    NEEDS_A_BUILDER(ods_scf_if(c, any("i1")), ods_else(c), ods_end(c));
    NEEDS_A_BUILDER(ods_affine_if(c, ODS_INDEXES(lit(1))), ods_end(c));
    NEEDS_A_BUILDER(ods_krnl_simd(c, four(), 2));
    NEEDS_A_BUILDER(ods_krnl_block(c, ods_krnl_define_loops(c, 1).data[0], 2));
    NEEDS_A_BUILDER(ods_krnl_region(c), ods_end(c));
    NEEDS_A_BUILDER(ods_llvm_func(c, NULL, "g", type("!llvm.func<void ()>")));
    NEEDS_A_BUILDER(ods_shape_of(c, any("tensor<2xf32>")));
    NEEDS_A_BUILDER(ods_onnx_none(c));

    begin_with(NULL);
    OdsIndexes extents = ods_index_of_shape(c, any("tensor<?x3xf32>"));
    ck_assert_ptr_eq(ods_memref_type_over(c, type("i8"), extents), type("memref<?x3xi8>"));
    ck_assert_int_eq(ods_vector_lanes(c, type("f64")), 4);
    end();
}

TEST(math_refuses_misuse)
{
    REFUSES("ods_math_add needs operands of one type, but has 'i32' and 'f32'",
            ods_math_add(c, any("i32"), any("f32")));
    REFUSES("'ui8' and 'i8'", ods_math_lt(c, any("ui8"), any("i8")));
    REFUSES("'vector<2xf32>' and 'vector<4xf32>'",
            ods_math_fma(c, any("vector<2xf32>"), any("f32"), any("vector<4xf32>")));
    REFUSES("needs a number or a vector of numbers", ods_math_abs(c, any("tensor<2xui8>")));
    REFUSES("ods_math_shl needs integers", ods_math_shl(c, any("f32"), any("f32")));
    REFUSES("ods_math_not needs integers", ods_math_not(c, any("f32")));
    REFUSES("floats or signed integers", ods_math_pow(c, any("ui8"), any("ui8")));
    REFUSES("a condition of i1", ods_math_select(c, any("i8"), any("f32"), any("f32")));
    REFUSES("one i1 for each lane",
            ods_math_select(c, any("vector<2xi1>"), any("vector<3xi8>"), any("i8")));
    REFUSES("cannot change a vector's shape",
            ods_math_cast(c, type("vector<2xi8>"), any("vector<3xi8>")));
    REFUSES("elements of one width", ods_math_bitcast(c, type("i16"), any("vector<3xf32>")));
    REFUSES("cannot make 128 a value of 'si8'", ods_math_integer(c, type("si8"), 128));
    REFUSES("cannot make 256 a value of 'i8'", ods_math_constant(c, type("i8"), 256));
    REFUSES("cannot make -129", ods_math_integer(c, type("i8"), -129));
    REFUSES("a value of 'ui64'", ods_math_constant(c, type("ui64"), -1));
    REFUSES("a value of 'si64'", ods_math_constant(c, type("si64"), 0x1p63));
    REFUSES("a value of 'i32'", ods_math_constant(c, type("i32"), 0.5));
    REFUSES("a value of 'index'", ods_math_constant(c, type("index"), NAN));
}

static double constant_of(OdsValue *value)
{
    return ods_float_value(ods_value_constant(value));
}

TEST(each_type_has_its_extremes)
{
    static const struct {
        const char *type;
        double highest, infinity;
    } floats[] = {
        {"f4E2M1FN", 6, 6},       {"f8E4M3FN", 448, 448},         {"f8E5M2", 57344, INFINITY},
        {"f16", 65504, INFINITY}, {"bf16", 0x1.FEp127, INFINITY}, {"tf32", 0x1.FFCp127, INFINITY},
    };
    begin();
    for (size_t i = 0; i < ODS_COUNT(floats); i++) {
        const OdsType *t = type(floats[i].type);
        ck_assert(constant_of(ods_math_highest(c, t)) == floats[i].highest);
        ck_assert(constant_of(ods_math_lowest(c, t)) == -floats[i].highest);
        ck_assert(constant_of(ods_math_negative_inf(c, t)) == -floats[i].infinity);
    }
    ck_assert_ptr_eq(ods_value_constant(ods_math_lowest(c, type("f80"))),
                     ods_attr_from_text(ctx, "0xFFFEFFFFFFFFFFFFFFFF : f80"));
    ck_assert_ptr_eq(ods_value_constant(ods_math_highest(c, type("f128"))),
                     ods_attr_from_text(ctx, "0x7FFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF : f128"));
    ck_assert_ptr_eq(ods_value_constant(ods_math_highest(c, type("i70"))),
                     ods_attr_from_text(ctx, "590295810358705651711 : i70"));
    end();
}

TEST(accesses_refuse_misuse)
{
    REFUSES("a ranked memref, but has 'tensor<f32>'", ods_krnl_load(c, any("tensor<f32>"), only));
    REFUSES("number of indexes: 1 instead of 2",
            ods_memref_load(c, any("memref<2x2xf32>"), ODS_CELL(lit(0))));
    REFUSES("but has both", ods_affine_load(c, any("memref<2xf32>"),
                                            (OdsCell){.indexes = ODS_INDEXES(lit(0)),
                                                      .values = ODS_VALUES(any("index"))}));
    REFUSES("more offsets",
            ods_memref_load(c, any("memref<f32>"), (OdsCell){.offsets = ODS_VALUES(any("index"))}));
    REFUSES("an integer as an index",
            ods_memref_load(c, any("memref<2xf32>"), (OdsCell){.values = ODS_VALUES(any("f32"))}));
    REFUSES("integer",
            ods_affine_load(c, any("memref<2xf32>"), (OdsCell){.values = ODS_VALUES(any("f32"))}));
    REFUSES("cannot put 'f64' into 'memref<f32>'",
            ods_affine_store(c, any("f64"), any("memref<f32>"), only));
    REFUSES("cannot put 'f32'",
            ods_vector_store(c, any("f32"), any("memref<4xf32>"), ODS_CELL(lit(0))));
    REFUSES("a memref with an axis", ods_vector_load(c, any("memref<f32>"), only));
    REFUSES("the limit of 65536",
            ods_vector_load(c, any("memref<?xi1>"),
                            (OdsCell){.indexes = ODS_INDEXES(lit(0)), .lanes = INT64_MAX}));
}

TEST(memref_refuses_misuse)
{
    OdsIndexes extents = {0};
    REFUSES("number of extents", ods_memref_alloc(c, type("memref<?x2xf32>"), no_indexes));
    REFUSES("axis 1 of 'memref<?x2xf32>' the extent 3",
            ods_memref_alloca(c, type("memref<?x2xf32>"), ODS_INDEXES(lit(1), lit(3))));
    REFUSES("the extent -1", ods_memref_type_over(c, type("f32"), ODS_INDEXES(lit(-1))));
    REFUSES("a power of two", ods_memref_aligned_alloc(c, type("memref<f32>"), no_indexes, 24));
    REFUSES("with no layout",
            ods_memref_simd_alloc(c, type("memref<2xf32, strided<[2]>>"), no_indexes, 4, 0));
    REFUSES("a shape of 5 elements",
            ods_memref_reshape_to(c, any("memref<2x3xf32>"), ODS_INDEXES(lit(5))));
    REFUSES("cannot join 2 axes", ods_memref_flatten_last(c, any("memref<2xf32>"), &extents, 2));
    extents = no_indexes;
    REFUSES("an axis -3", ods_memref_flatten_2d(c, any("memref<2x3xf32>"), &extents, -3));
    REFUSES("an axis 1", ods_memref_dim(c, any("memref<2xf32>"), 1));
    REFUSES("'memref.cast' op", ods_memref_cast(c, type("memref<3xf32>"), any("memref<2xf32>")));
    REFUSES("'memref.subview' op", ods_memref_subview(c, any("memref<4xf32>"), ODS_INDEXES(lit(3)),
                                                      ODS_INDEXES(lit(2)), ODS_INDEXES(lit(1))));
}

TEST(vector_lengths_follow_the_module)
{
    begin();
    ck_assert_int_eq(ods_vector_lanes(c, type("f32")), 8);
    ck_assert_int_eq(ods_vector_lanes(c, type("vector<3xi1>")), 32);
    ck_assert_int_eq(ods_vector_lanes(c, type("i512")), 1);
    ods_set_vector_bits(module, 512);
    assert_type(ods_vector_load(c, any("memref<?xindex>"), ODS_CELL(lit(0))), "vector<8xindex>");
    ods_set_vector_bits(function(), 64);
    ck_assert_int_eq(ods_vector_lanes(c, type("f32")), 2);
    end();
}

TEST(vector_refuses_misuse)
{
    ck_assert(ods_vector_shapes_match(type("vector<2xf32>"), type("vector<2xi8>")));
    ck_assert(!ods_vector_shapes_match(type("vector<2xf32>"), type("vector<[2]xf32>")));
    ck_assert(ods_vector_types_match(type("f32"), type("vector<2xf32>")));
    ck_assert(!ods_vector_types_match(type("f64"), type("vector<2xf32>")));
    REFUSES("a position 4", ods_vector_extract(c, any("vector<4xf32>"), 4));
    REFUSES("a vector of rank 1", ods_vector_reduction(c, ODS_COMBINE_ADD, any("f32")));
    REFUSES("'vector.reduction' op",
            ods_vector_reduction(c, ODS_COMBINE_XOR, any("vector<4xf32>")));
    REFUSES("into steps of 2",
            ods_vector_merge_low(c, any("vector<6xi8>"), any("vector<6xi8>"), 2));
    REFUSES("vectors of one type",
            ods_vector_merge_high(c, any("vector<2xi8>"), any("vector<4xi8>"), 1));
}

static void store_too_few_lanes(void)
{
    for (OdsSimd simd = ods_scf_simd(c, ods_up_to(c, lit(9)), 4); ods_simd_next(&simd);)
        ods_simd_store(&simd, any("vector<2xf32>"), any("memref<9xf32>"), ODS_CELL(simd.index));
}

TEST(regions_refuse_misuse)
{
    OdsValues carried;
    REFUSES("a positive step", ods_affine_loop(c, (OdsRange){lit(0), lit(4), .step = -1}),
            ods_end(c));
    REFUSES("integer", ods_krnl_loop(c, ods_up_to(c, ods_index_of_value(c, any("f32")))),
            ods_end(c));
    REFUSES("through a parallel loop", carried = ODS_VALUES(any("f32")),
            ods_scf_loops_carrying(c, ODS_RANGES(ods_in_parallel(four())), &carried),
            ods_end_with(c, carried));
    REFUSES("needs to yield (f32) to 'affine.for', but has ()", carried = ODS_VALUES(any("f32")),
            ods_affine_loops_carrying(c, ODS_RANGES(four(), four()), &carried), ods_end(c));
    REFUSES("a condition of i1", ods_scf_if(c, any("i32")), ods_else(c), ods_end(c));
    REFUSES("needs an ods_else_with", ods_scf_if_yielding(c, any("i1"), ODS_TYPES(type("i8"))),
            ods_end_with(c, ODS_VALUES(any("i8"))));
    REFUSES("integer", ods_affine_if(c, ODS_INDEXES(ods_index_of_value(c, any("i1")))), ods_end(c));
    REFUSES("a step of 1", ods_affine_simd(c, (OdsRange){lit(0), lit(4), .step = 2}, 2));
    REFUSES("from 1 lane", ods_krnl_simd(c, four(), 0));
    REFUSES("each of the loop's lanes", store_too_few_lanes());
}

static void iterate_over(OdsRange range)
{
    OdsValues loop = ods_krnl_define_loops(c, 1);
    ods_krnl_iterate(c, loop, loop, ODS_RANGES(range));
    ods_end(c);
}

TEST(krnl_refuses_misuse)
{
    REFUSES("not from a range", iterate_over(ods_in_parallel(four())));
    REFUSES("needs affine bounds", iterate_over(ods_up_to(c, ods_scf_loop(c, four()))), ods_end(c));
    REFUSES("needs loops",
            ods_krnl_iterate(c, (OdsValues){0}, ODS_VALUES(any("index")), (OdsRanges){0}),
            ods_end(c));
    REFUSES("'krnl.block' op", ods_krnl_block(c, ods_krnl_define_loops(c, 1).data[0], 0));
    REFUSES("'krnl.permute' op", ods_krnl_permute(c, ods_krnl_define_loops(c, 2), ODS_INTS(1, 1)));
    REFUSES("into vectors of 4", ods_krnl_vector_type_cast(c, any("memref<6xf32>"), 4));
}

static OdsLlvmFuncOp declare_void(const char *name)
{
    return ods_llvm_declare(c, NULL, name, type("!llvm.func<void ()>"));
}

TEST(llvm_refuses_misuse)
{
    REFUSES("'llvm.add' op", ods_llvm_add(c, any("i32"), any("i64")));
    REFUSES("@f is no llvm.func", declare_void("f"));
    REFUSES("cannot pass (i32)", ods_llvm_call(c, declare_void("g"), ODS_VALUES(any("i32"))));
    REFUSES("'llvm.return' op", ods_llvm_define(c, declare_void("g")),
            ods_llvm_return(c, any("i32")), ods_end(c));
    REFUSES("no body yet", ods_llvm_define(c, declare_void("g")),
            ods_llvm_define(c, declare_void("g")), ods_end(c), ods_end(c));
    REFUSES("'llvm.func' op", ods_llvm_func(c, NULL, "g", type("i32")));
}

static void assert_op(OdsValue *result, const char *part)
{
    ck_assert_msg(result, "%s", reported());
    char *text = ods_op_text(ods_value_defining_op(result), ODS_PRINT_LOCAL_SCOPE);
    assert_contains(text, part);
    free(text);
}

TEST(shapes_become_values)
{
    begin();
    OdsValue *x = any("tensor<?x3xf32>"), *extents = ods_shape_of(c, x);
    assert_op(ods_shape_dim(c, x, -1), "%c1 : tensor<?x3xf32>, index -> index");
    assert_type(extents, "tensor<2xindex>");
    assert_type(ods_shape_of(c, any("tensor<*xf32>")), "tensor<?xindex>");
    OdsValue *first = ods_shape_get_extent(c, extents, 0);
    assert_op(first, "%c0 : tensor<2xindex>, index -> index");
    OdsValue *shape = ods_shape_from_extents(c, ODS_VALUES(first, first));
    assert_type(shape, "!shape.shape");
    assert_type(ods_shape_get_extent(c, shape, 1), "!shape.size");
    assert_op(ods_shape_to_extent_tensor(c, type("tensor<2xindex>"), shape),
              "!shape.shape -> tensor<2xindex>");
    end();
    REFUSES("an axis 2", ods_shape_dim(c, any("tensor<?x3xf32>"), 2));
}

static void assert_onnx(OdsValue *result, const char *part, const char *result_type)
{
    assert_op(result, part);
    assert_type(result, result_type);
}

TEST(onnx_constants)
{
    begin();
    assert_op(ods_onnx_constant(c, ods_attr_from_text(ctx, "dense<3> : tensor<2x2xi8>")),
              "dense<3> : tensor<2x2xi8>");
    assert_op(ods_onnx_ints(c, ODS_INTS(4, -1)), "dense<[4, -1]> : tensor<2xi64>");
    assert_onnx(ods_onnx_ints(c, (OdsInts){0}), "onnx.Constant", "tensor<0xi64>");
    assert_onnx(ods_onnx_floats(c, ODS_DOUBLES(0.5, 2)), "5.000000e-01", "tensor<2xf32>");
    assert_op(ods_onnx_scalar(c, type("ui8"), 200), "dense<200> : tensor<ui8>");
    ck_assert(ods_value_is_none(ods_onnx_none(c)));
    ck_assert(!ods_value_is_none(any("f32")));
    end();
}

TEST(onnx_elementwise_ops_broadcast)
{
    begin();
    OdsValue *x = any("tensor<?x1xf32>"), *y = any("tensor<5xf32>"), *none = ods_onnx_none(c);
    assert_onnx(ods_onnx_add(c, x, y), "onnx.Add", "tensor<?x5xf32>");
    assert_onnx(ods_onnx_sub(c, y, x), "onnx.Sub", "tensor<?x5xf32>");
    assert_onnx(ods_onnx_mul(c, y, y), "onnx.Mul", "tensor<5xf32>");
    assert_onnx(ods_onnx_div(c, x, x), "onnx.Div", "tensor<?x1xf32>");
    assert_onnx(ods_onnx_pow(c, y, any("tensor<2x1xi64>")), "onnx.Pow", "tensor<2x5xf32>");
    assert_onnx(ods_onnx_abs(c, y), "onnx.Abs", "tensor<5xf32>");
    assert_onnx(ods_onnx_ceil(c, y), "onnx.Ceil", "tensor<5xf32>");
    assert_onnx(ods_onnx_round(c, y), "onnx.Round", "tensor<5xf32>");
    assert_onnx(ods_onnx_reciprocal(c, y), "onnx.Reciprocal", "tensor<5xf32>");
    assert_onnx(ods_onnx_gelu(c, y, "tanh"), "approximate = \"tanh\"", "tensor<5xf32>");
    assert_onnx(ods_onnx_clip(c, y, none, any("tensor<f32>")), "onnx.Clip", "tensor<5xf32>");
    assert_onnx(ods_onnx_cast(c, type("ui8"), x), "to = ui8", "tensor<?x1xui8>");
    OdsOp *less = ods_onnx_create(c, &ods_onnx_less_info, ODS_VALUES(x, y), (OdsNamedAttrs){0});
    ck_assert_msg(less, "%s", reported());
    assert_onnx(ods_op_result(less, 0), "onnx.Less", "tensor<?x5xi1>");
    OdsOp *relu = ods_onnx_create_typed(c, &ods_onnx_relu_info, ODS_TYPES(type("tensor<7x?xf32>")),
                                        ODS_VALUES(x), (OdsNamedAttrs){0});
    assert_onnx(ods_op_result(relu, 0), "onnx.Relu", "tensor<7x1xf32>");
    end();
}

TEST(onnx_products_and_quantization)
{
    begin();
    OdsValue *b = any("tensor<3x4xf32>"), *none = ods_onnx_none(c);
    assert_onnx(ods_onnx_matmul(c, any("tensor<?x2x3xf32>"), b), "onnx.MatMul",
                "tensor<?x2x4xf32>");
    assert_onnx(ods_onnx_gemm(c, any("tensor<2x3xf32>"), b, none), "onnx.Gemm", "tensor<2x4xf32>");
    OdsValue *image = any("tensor<1x4x9x9xf32>"), *weights = any("tensor<6x2x3x3xf32>");
    OdsOnnxConvOptions options = {.group = 2,
                                  .strides = ODS_INTS(2, 1),
                                  .dilations = ODS_INTS(1, 2),
                                  .pads = ODS_INTS(1, 0, 1, 0),
                                  .kernel_shape = ODS_INTS(3, 3)};
    assert_onnx(ods_onnx_conv(c, image, weights, none, options), "kernel_shape = [3, 3]",
                "tensor<1x6x5x5xf32>");
    options = (OdsOnnxConvOptions){.group = 2, .auto_pad = "SAME_UPPER"};
    assert_onnx(ods_onnx_conv(c, image, weights, none, options), "onnx.Conv",
                "tensor<1x6x9x9xf32>");

    OdsValue *bytes = any("tensor<2x3xui8>");
    OdsQuantization in = {any("tensor<f32>"), any("tensor<ui8>")},
                    out = {in.scale, any("tensor<i8>")};
    assert_onnx(ods_onnx_dequantize_linear(c, bytes, in, 0), "axis = 0", "tensor<2x3xf32>");
    assert_onnx(ods_onnx_qlinear_matmul(c, bytes, in, any("tensor<3x5xui8>"), in, out),
                "onnx.QLinearMatMul", "tensor<2x5xi8>");
    end();
}

TEST(onnx_shapes_and_reductions)
{
    begin();
    OdsValue *x = any("tensor<2x3x4xf32>"), *open = any("tensor<?x3x?x5xf32>");
    OdsValue *none = ods_onnx_none(c), *last = ods_onnx_ints(c, ODS_INTS(-1));
    assert_onnx(ods_onnx_shape(c, x), "onnx.Shape", "tensor<3xi64>");
    assert_onnx(ods_onnx_reshape(c, x, last), "onnx.Reshape", "tensor<24xf32>");
    assert_type(ods_onnx_reshape_to_rank(c, x, 2, true), "tensor<6x4xf32>");
    assert_type(ods_onnx_reshape_to_rank(c, x, 2, false), "tensor<2x12xf32>");
    assert_type(ods_onnx_reshape_to_rank(c, open, 1, false), "tensor<?xf32>");
    ck_assert_ptr_eq(ods_onnx_reshape_to_rank(c, x, 3, false), x);
    OdsValue *joined = ods_onnx_reshape_to_rank(c, open, 3, true);
    assert_type(joined, "tensor<?x?x5xf32>");
    OdsOp *concat = ods_value_defining_op(ods_op_operand(ods_value_defining_op(joined), 1));
    assert_op(ods_op_operand(concat, 1), "end = 4 : si64, start = 2 : si64");
    assert_onnx(ods_onnx_expand(c, x, ods_onnx_ints(c, ODS_INTS(5, 1, 1, 1))), "onnx.Expand",
                "tensor<5x2x3x4xf32>");
    assert_type(ods_onnx_transpose(c, x, ODS_INTS(1, 2, 0)), "tensor<3x4x2xf32>");
    assert_type(ods_onnx_concat(c, ODS_VALUES(x, x), -2), "tensor<2x6x4xf32>");

    assert_onnx(ods_onnx_reduce_sum(c, x, last, 0), "onnx.ReduceSum", "tensor<2x3x1xf32>");
    assert_onnx(ods_onnx_reduce_mean(c, x, last, ODS_REDUCE_DROP_AXES), "onnx.ReduceMean",
                "tensor<2x3xf32>");
    assert_onnx(ods_onnx_reduce_max(c, x, none, 0), "onnx.ReduceMax", "tensor<1x1x1xf32>");
    assert_onnx(ods_onnx_reduce_min(c, x, none, ODS_REDUCE_NO_AXES_IS_NOOP), "onnx.ReduceMin",
                "tensor<2x3x4xf32>");
    OdsValue *scale = any("tensor<4xf32>");
    assert_onnx(ods_onnx_layer_norm(c, x, scale, scale, 2, 0.25),
                "axis = 2 : si64, epsilon = 2.500000e-01", "tensor<2x3x4xf32>");
    assert_onnx(ods_onnx_rms_layer_norm(c, x, scale, none, -1, 0.25), "onnx.RMSLayerNormalization",
                "tensor<2x3x4xf32>");
    end();
}

TEST(onnx_refuses_misuse)
{
    REFUSES("'onnx.Add' op", ods_onnx_add(c, any("tensor<2xf32>"), any("tensor<3xf32>")));
    REFUSES("'onnx.Add' op", ods_onnx_add(c, any("tensor<2xf32>"), any("tensor<2xi32>")));
    REFUSES("'onnx.Ceil' op", ods_onnx_ceil(c, any("tensor<2xi32>")));
    REFUSES("'onnx.MatMul' op", ods_onnx_matmul(c, any("tensor<2x3xf32>"), any("tensor<2x3xf32>")));
    REFUSES("needs a tensor, but has 'f32'", ods_onnx_abs(c, any("f32")));
    REFUSES("ods_onnx_clip was given NULL", ods_onnx_clip(c, any("tensor<f32>"), NULL, NULL));
    REFUSES("'onnx.Gemm' op",
            ods_onnx_create(c, &ods_onnx_gemm_info, ODS_VALUES(any("tensor<2x2xf32>")),
                            (OdsNamedAttrs){0}));
    REFUSES("'onnx.Concat' op",
            ods_onnx_create(c, &ods_onnx_concat_info, ODS_VALUES(any("tensor<2xf32>")),
                            (OdsNamedAttrs){0}));
    REFUSES("'onnx.Abs' op",
            ods_onnx_create_typed(c, &ods_onnx_abs_info, (OdsTypes){0},
                                  ODS_VALUES(any("tensor<2xf32>")), (OdsNamedAttrs){0}));
    REFUSES("'onnx.Reshape' op", ods_onnx_reshape(c, any("tensor<2xf32>"), any("i64")));
    REFUSES("at least one input", ods_onnx_concat(c, (OdsValues){0}, 0));
    REFUSES("cannot lower the rank", ods_onnx_reshape_to_rank(c, any("tensor<2xf32>"), 2, true));
    REFUSES("a tensor's elements", ods_onnx_constant(c, ods_unit_attr(ctx)));
}
