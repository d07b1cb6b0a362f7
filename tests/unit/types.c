#include "harness.h"

#define assert_type(type, text) ck_assert_str_eq(ods_type_text(type), text)

static const OdsType *f32(void)
{
    return ods_float_type(ctx, ODS_F32);
}

static const OdsType *type(const char *text)
{
    const OdsType *parsed = ods_type_from_text(ctx, text);
    ck_assert_msg(parsed, "refused: %s", reported());
    return parsed;
}

TEST(integers_differ_by_width_and_sign)
{
    for (unsigned width = 0; width < 200; width++) {
        const OdsType *signless = ods_integer_type(ctx, width);
        const OdsType *with_sign = ods_integer_type_with_sign(ctx, width, ODS_SIGNED);
        ck_assert_ptr_eq(signless, ods_integer_type_with_sign(ctx, width, ODS_SIGNLESS));
        ck_assert(ods_type_is_signless(signless, width) && !ods_type_is_signless(with_sign, width));
        ck_assert(ods_type_is_signed(with_sign, ODS_ANY_WIDTH));
        ck_assert_uint_eq(ods_type_width(with_sign), width);
    }
    ck_assert_ptr_nonnull(ods_integer_type(ctx, ODS_MAX_INTEGER_WIDTH));
    ck_assert_ptr_null(ods_integer_type(ctx, ODS_MAX_INTEGER_WIDTH + 1));
}

TEST(queries_are_total)
{
    const OdsType *others[] = {NULL, ods_none_type(ctx), ods_index_type(ctx)};
    for (size_t i = 0; i < ODS_COUNT(others); i++) {
        const OdsType *other = others[i];
        ck_assert(!ods_type_width(other) && !ods_type_element(other) && !ods_type_rank(other));
        ck_assert(!ods_type_dim(other, 0) && !ods_vector_scalable_dims(other).count);
        ck_assert(!ods_memref_strided_layout(other) && !ods_memref_memory_space(other));
        ck_assert(!ods_function_results(other).count && !ods_tuple_members(other).count);
        ck_assert(!ods_type_info(other) && !ods_opaque_type_data(other).size);
        ck_assert_int_eq(ods_type_num_elements(other), ODS_DYNAMIC);
    }
    ck_assert_ptr_null(ods_tensor_type(ODS_INTS(2), ods_complex_type(NULL), NULL));
    ck_assert_ptr_null(ods_tuple_type(ctx, ODS_TYPES(f32(), NULL)));
}

TEST(containers_refuse_what_they_cannot_hold)
{
    const OdsType *tensor = ods_unranked_tensor_type(f32());
    ck_assert_ptr_null(ods_complex_type(ods_index_type(ctx)));
    ck_assert_ptr_null(ods_vector_type(ODS_INTS(0), f32(), (OdsBools){0}));
    ck_assert_ptr_null(ods_vector_type(ODS_INTS(2), ods_complex_type(f32()), (OdsBools){0}));
    ck_assert_ptr_null(ods_tensor_type(ODS_INTS(-1), f32(), NULL));
    ck_assert_ptr_null(ods_unranked_tensor_type(tensor));
    ck_assert_ptr_null(ods_unranked_memref_type(tensor, NULL));
    ck_assert_ptr_null(ods_unranked_memref_type(f32(), ods_unit_attr(ctx)));
    ck_assert_ptr_null(ods_memref_type(ODS_INTS(2), f32(), ods_identity_map(ctx, 2), NULL));
}

TEST(defaults_leave_no_trace)
{
    static const bool fixed[20];
    int64_t ones[ODS_COUNT(fixed)];
    for (size_t rank = 0; rank < ODS_COUNT(fixed); ones[rank++] = 1)
        ck_assert_ptr_eq(ods_vector_type((OdsInts){ones, rank}, f32(), (OdsBools){0}),
                         ods_vector_type((OdsInts){ones, rank}, f32(), (OdsBools){fixed, rank}));
    ck_assert_ptr_eq(
        ods_memref_type(ODS_INTS(3), f32(), ods_identity_map(ctx, 1), ods_i32_attr(ctx, 0)),
        ods_memref_type(ODS_INTS(3), f32(), NULL, NULL));
}

TEST(element_counts_do_not_overflow)
{
    ck_assert_int_eq(ods_type_num_elements(type("tensor<3x5xi8>")), 15);
    ck_assert_int_eq(ods_type_num_elements(type("tensor<i8>")), 1);
    ck_assert_int_eq(ods_type_num_elements(type("tensor<3x?xi8>")), ODS_DYNAMIC);
    ck_assert_int_eq(ods_type_num_elements(type("tensor<4294967296x4294967296xi8>")), ODS_DYNAMIC);
    ck_assert_int_eq(ods_type_num_elements(type("tensor<4294967296x4294967296x0xi8>")), 0);
}

TEST(layouts_are_read_as_strides)
{
    static const char *const cases[][2] = {
        {"memref<2x3x5xi8>", "strided<[15, 5, 1]>"},
        {"memref<2x?x5xi8>", "strided<[?, 5, 1]>"},
        {"memref<i8>", "strided<[]>"},
        {"memref<2x3xi8, affine_map<(i, j) -> ((i * 4 + j) * 2 + 7)>>",
         "strided<[8, 2], offset: 7>"},
        {"memref<2x3xi8, affine_map<(i, j)[n] -> (i * n + n)>>", "strided<[?, 0], offset: ?>"},
        {"memref<2x3xi8, affine_map<(i, j) -> (i floordiv 2 + j)>>", "<null>"},
        {"memref<2x3xi8, affine_map<(i, j) -> (j, i)>>", "<null>"},
    };
    for (size_t i = 0; i < ODS_COUNT(cases); i++)
        ck_assert_str_eq(ods_attr_text(ods_memref_strided_layout(type(cases[i][0]))), cases[i][1]);
}

TEST(containers_change_one_part)
{
    const OdsType *memref = type("memref<4xi8, strided<[2]>, 3>");
    assert_type(ods_type_with_element(memref, f32()), "memref<4xf32, strided<[2]>, 3>");
    assert_type(ods_type_with_shape(memref, ODS_INTS(2, 2)), "memref<2x2xi8, 3>");
    assert_type(ods_type_with_element(type("vector<2x[4]xi1>"), f32()), "vector<2x[4]xf32>");
    assert_type(ods_type_with_shape(type("tensor<*xi1>"), ODS_INTS(ODS_DYNAMIC)), "tensor<?xi1>");
    assert_type(ods_type_with_element(type("i1"), f32()), "f32");
}

TEST(shapes_are_compatible_where_unknown)
{
    const OdsType *tensor = type("tensor<2x?xi8>");
    ck_assert(ods_shapes_compatible(tensor, type("memref<?x9xf32>")));
    ck_assert(ods_shapes_compatible(tensor, type("tensor<*xi8>")));
    ck_assert(!ods_shapes_compatible(tensor, type("tensor<3x?xi8>")));
    ck_assert(!ods_shapes_compatible(tensor, type("tensor<2xi8>")));
    ck_assert(!ods_shapes_compatible(tensor, f32()));
}

TEST(inputs_and_results_stay_apart)
{
    OdsTypes one = ODS_TYPES(f32()), none = {0};
    assert_type(ods_function_type(ctx, one, none), "(f32) -> ()");
    assert_type(ods_function_type(ctx, none, one), "() -> f32");
}

TEST(equal_lists_are_kept_once)
{
    OdsTypes kept = ods_keep_types(ctx, ODS_TYPES(f32(), f32()));
    ck_assert_ptr_eq(kept.data, ods_repeat_type(f32(), 2).data);
    ck_assert(ods_types_equal(ods_repeat_type(f32(), 1), ODS_TYPES(f32())));
    ck_assert_ptr_eq(ods_keep_ints(ctx, ODS_INTS(4, 5)).data,
                     ods_keep_ints(ctx, ODS_INTS(4, 5)).data);
}

TEST(nesting_is_bounded)
{
    int depth = 0;
    for (const OdsType *nest = f32(); nest; depth++)
        nest = ods_tuple_type(ctx, ODS_TYPES(nest));
    ck_assert_int_eq(depth, 2000);
}

typedef struct {
    uint8_t lanes;
    OdsStrs labels;
    const OdsType *element;
} BusParams;

static bool verify_bus(OdsContext *context, const OdsLoc *loc, const void *params)
{
    (void)context;
    return ((const BusParams *)params)->lanes || ods_error(loc, "a bus needs a lane");
}

static const OdsParamSpec bus_specs[] = {
    {"lanes", ODS_PARAM_SCALAR, false, 1, offsetof(BusParams, lanes)},
    {"labels", ODS_PARAM_STRING, true, sizeof(OdsStr), offsetof(BusParams, labels)},
    {"element", ODS_PARAM_TYPE, false, sizeof(OdsType *), offsetof(BusParams, element)},
};

static const OdsTypeInfo bus_info = {
    .name = "t.bus",
    .params = {bus_specs, ODS_COUNT(bus_specs), sizeof(BusParams)},
    .verify = verify_bus,
    .interfaces = (const OdsInterface[]){{"MemRefElementTypeInterface", NULL}, {NULL, NULL}},
};

static const OdsType *bus(uint8_t lanes, const char *label, int padding)
{
    OdsStr labels[] = {ods_str("clock"), ods_str(label)};
    BusParams params;
    memset(&params, padding, sizeof params);
    params.lanes = lanes;
    params.labels = (OdsStrs){labels, 2};
    params.element = f32();
    return ods_type_get(ctx, &bus_info, &params, ods_unknown_loc(ctx));
}

TEST(dialect_types_are_compared_and_copied_deeply)
{
    char label[] = "data";
    const OdsType *first = bus(4, label, 0);
    label[0] = 'b';
    ck_assert_ptr_eq(first, bus(4, "data", 0xFF));
    ck_assert_ptr_ne(first, bus(4, label, 0));
    ck_assert_ptr_ne(first, bus(5, "data", 0));
    const OdsStrs *labels = ods_type_param(first, "labels");
    ck_assert_str_eq(labels->data[1].data, "data");
    ck_assert(ods_type_is_named(first, "t.bus") && !ods_type_param(first, "speed"));

    ck_assert_ptr_null(bus(0, "data", 0));
    assert_contains(reported(), "a bus needs a lane");
}

TEST(interfaces_admit_dialect_types_as_elements)
{
    const OdsType *element = bus(1, "data", 0);
    ck_assert_ptr_nonnull(ods_unranked_memref_type(element, NULL));
    ck_assert_ptr_null(ods_vector_type(ODS_INTS(2), element, (OdsBools){0}));
    ods_attach_type_interface(ctx, "t.bus", "VectorElementTypeInterface", NULL);
    ck_assert_ptr_nonnull(ods_vector_type(ODS_INTS(2), element, (OdsBools){0}));
}
