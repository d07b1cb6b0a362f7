#include "harness.h"

#include "support/buffer.h"

#define assert_attr(attr, text) ck_assert_str_eq(ods_attr_text(attr), text)

static const OdsType *type(const char *text)
{
    return ods_type_from_text(ctx, text);
}

TEST(equal_elements_become_a_splat)
{
    const OdsType *tensor = type("tensor<3xi4>");
    const OdsAttr *splat = ods_dense_ints_attr(tensor, ODS_INTS(-1));
    ck_assert(ods_dense_is_splat(splat));
    ck_assert_ptr_eq(ods_dense_ints_attr(tensor, ODS_INTS(15, -1, 31)), splat);
    ck_assert_ptr_eq(ods_dense_attr(tensor, "\x0F\x1F\xFF", 3), splat);
    ck_assert_int_eq(ods_dense_int(splat, 2), -1);
    ck_assert(!ods_dense_is_splat(ods_dense_ints_attr(tensor, ODS_INTS(1, 1, 2))));
}

TEST(data_must_fit_the_type)
{
    ck_assert_ptr_null(ods_dense_ints_attr(type("tensor<3xi8>"), ODS_INTS(1, 2)));
    ck_assert_ptr_null(ods_dense_ints_attr(type("tensor<?xi8>"), ODS_INTS(1)));
    ck_assert_ptr_null(ods_dense_ints_attr(type("tensor<1xf32>"), ODS_INTS(1)));
    ck_assert_ptr_null(ods_dense_attr(type("tensor<1xi16>"), "abc", 3));
    ck_assert_ptr_null(ods_dense_attr_of(type("tensor<1xi16>"), ODS_ATTRS(ods_i32_attr(ctx, 1))));
    ck_assert_ptr_null(ods_dense_attr_of(NULL, ODS_ATTRS(ods_i32_attr(ctx, 1))));
    assert_attr(ods_dense_attr(type("tensor<0xi8>"), NULL, 0), "dense<> : tensor<0xi8>");
}

TEST(numbers_are_read_by_index)
{
    const OdsAttr *halves = ods_dense_floats_attr(type("vector<2xf16>"), ODS_DOUBLES(0.5, -3));
    ck_assert(ods_attr_is_dense_floats(halves) && !ods_attr_is_dense_ints(halves));
    ck_assert(ods_dense_float(halves, 1) == -3 && ods_dense_float(halves, 2) == 0);
    ck_assert_mem_eq(ods_dense_data(halves).data, "\x00\x38\x00\xC2", 4);
    ck_assert_ptr_null(ods_dense_element(halves, 2));

    const OdsAttr *wide = ods_dense_ints_attr(type("tensor<2xi130>"), ODS_INTS(6, -7));
    ck_assert_int_eq(ods_dense_int(wide, 1), -7);
    assert_attr(ods_dense_element(wide, 1), "-7 : i130");
}

TEST(elements_rebuild_their_attribute)
{
    static const char *const texts[] = {
        "dense<[true, false]> : tensor<2xi1>",
        "dense<[(1,2), (3,-4)]> : tensor<2xcomplex<i7>>",
        "dense<[0.1, 2.5]> : tensor<2xf80>",
        "dense<[\"in\", \"out\"]> : tensor<2x!t.word>",
    };
    for (size_t i = 0; i < ODS_COUNT(texts); i++) {
        const OdsAttr *dense = ods_attr_from_text(ctx, texts[i]);
        ck_assert_ptr_nonnull(dense);
        OdsAttrs elements = ODS_ATTRS(ods_dense_element(dense, 0), ods_dense_element(dense, 1));
        ck_assert_ptr_eq(ods_dense_attr_of(ods_attr_type(dense), elements), dense);
    }
}

TEST(sparse_indices_lie_inside_the_shape)
{
    const OdsAttr *indices = ods_dense_ints_attr(type("tensor<2x2xi64>"), ODS_INTS(0, 1, 2, 3));
    const OdsAttr *values = ods_dense_ints_attr(type("tensor<2xi8>"), ODS_INTS(8, 9));
    const OdsAttr *sparse = ods_sparse_attr(type("tensor<3x4xi8>"), indices, values);
    ck_assert(ods_sparse_indices(sparse) == indices && ods_sparse_values(sparse) == values);
    ck_assert_ptr_null(ods_sparse_attr(type("tensor<3x3xi8>"), indices, values));
    ck_assert_ptr_null(ods_sparse_attr(type("tensor<9xi8>"), indices, values));
    ck_assert_ptr_null(ods_sparse_attr(type("tensor<3x4xi9>"), indices, values));
}

TEST(resources_are_copied)
{
    char data[] = "abcd";
    ck_assert_ptr_null(ods_get_resource(ctx, ods_str("weights")).data.data);
    ods_set_resource(ctx, ods_str("weights"), (OdsResource){ods_str(data), 4});
    data[0] = 'x';
    const OdsAttr *attr = ods_dense_resource_attr(type("tensor<4xi8>"), ods_str("weights"));
    OdsResource resource = ods_get_resource(ctx, ods_dense_resource_key(attr));
    ck_assert(ods_str_is(resource.data, "abcd") && resource.alignment == 4);
}

TEST(a_short_literal_cannot_ask_for_gigabytes)
{
    OdsBuffer text = {0};
    ods_buffer_text(&text, "dense<[1");
    for (int i = 1; i < 600; i++)
        ods_buffer_text(&text, ", 0");
    ods_buffer_text(&text, "]> : tensor<600xi16000000>");
    ck_assert_ptr_null(ods_attr_from_text(ctx, ods_buffer_view(&text).data));
    ods_buffer_free(&text);
    assert_contains(reported(), "limit of 1073741824 bytes");
}
