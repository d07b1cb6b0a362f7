#include <stdlib.h>

#include "harness.h"

#include <math.h>

#define assert_attr(attr, text) ck_assert_str_eq(ods_attr_text(attr), text)

static const OdsAttr *string(const char *text)
{
    return ods_string_attr(ctx, ods_str(text));
}

static uint64_t float_bits(OdsFloatFormat format, double value)
{
    return ods_number_bits(ods_float_attr(ods_float_type(ctx, format), value)).data[0];
}

TEST(integers_wrap_to_their_width)
{
    const OdsType *i8 = ods_integer_type(ctx, 8);
    ck_assert_ptr_eq(ods_integer_attr(i8, 0x1FE), ods_integer_attr(i8, -2));
    ck_assert_int_eq(ods_integer_value(ods_integer_attr(i8, 254)), -2);
    ck_assert_uint_eq(ods_unsigned_value(ods_integer_attr(i8, -2)), 254);
    const OdsType *ui8 = ods_integer_type_with_sign(ctx, 8, ODS_UNSIGNED);
    ck_assert_int_eq(ods_integer_value(ods_integer_attr(ui8, -2)), 254);
    ck_assert_ptr_eq(ods_integer_attr(ods_integer_type(ctx, 1), -1), ods_bool_attr(ctx, true));
    assert_attr(ods_integer_attr(ods_integer_type(ctx, 0), 7), "0 : i0");
    assert_attr(ods_integer_attr(ods_integer_type_with_sign(ctx, 65, ODS_UNSIGNED), -1),
                "36893488147419103231 : ui65");
    assert_attr(ods_integer_attr(ods_integer_type(ctx, 300), -5), "-5 : i300");
    ck_assert_ptr_null(ods_integer_attr(ods_float_type(ctx, ODS_F32), 1));
}

TEST(floats_round_as_the_processor_does)
{
    const OdsType *f32 = ods_float_type(ctx, ODS_F32);
    for (int round = 0; round < 20000; round++) {
        /* Short significands make ties. */
        double value =
            ldexp((double)(random_bits() >> (24 + random_below(20))), (int)random_below(330) - 210);
        if (ods_float_value(ods_float_attr(f32, value)) != (float)value)
            ck_abort_msg("%a is rounded wrongly", value);
    }
}

TEST(narrow_floats_overflow_each_in_its_own_way)
{
    ck_assert_uint_eq(float_bits(ODS_F16, 65519), 0x7BFF);
    ck_assert_uint_eq(float_bits(ODS_F16, 65520), 0x7C00);
    ck_assert_uint_eq(float_bits(ODS_F8E4M3FN, 464), 0x7E);
    ck_assert_uint_eq(float_bits(ODS_F8E4M3FN, 465), 0x7F);
    ck_assert_uint_eq(float_bits(ODS_F8E5M2FNUZ, 1e9), 0x80);
    ck_assert_uint_eq(float_bits(ODS_F8E5M2FNUZ, -0.0), 0);
    ck_assert_uint_eq(float_bits(ODS_F4E2M1FN, -1e9), 0xF);
    ck_assert_uint_eq(float_bits(ODS_F8E8M0FNU, 0), 0);
    ck_assert_uint_eq(float_bits(ODS_F8E8M0FNU, 1), 127);
    ck_assert_uint_eq(float_bits(ODS_BF16, NAN), 0x7FC0);
}

TEST(wide_floats_hold_every_double)
{
    const double values[] = {0.1, -0x1p-1074, 0x1.fffffffffffffp1023, INFINITY};
    for (size_t i = 0; i < ODS_COUNT(values); i++)
        for (OdsFloatFormat format = ODS_F64; format <= ODS_F128; format++)
            ck_assert(ods_float_value(ods_float_attr(ods_float_type(ctx, format), values[i])) ==
                      values[i]);
}

TEST(strings_hold_any_bytes)
{
    const OdsAttr *with_nul = ods_string_attr(ctx, (OdsStr){"a\0b", 3});
    ck_assert_ptr_ne(with_nul, string("a"));
    ck_assert_mem_eq(ods_string_value(with_nul).data, "a\0b", 4);
    ck_assert_ptr_eq(ods_string_attr(ctx, (OdsStr){0}), string(""));
    ck_assert_ptr_ne(ods_typed_string_attr(ods_index_type(ctx), ods_str("a")), string("a"));
}

TEST(dictionaries_sort_and_keep_the_later_entry)
{
    const OdsAttr *yes = ods_bool_attr(ctx, true), *no = ods_bool_attr(ctx, false);
    OdsNamedAttr entries[] = {{string("b"), no}, {string("ab"), no}, {string("b"), yes}};
    const OdsAttr *dictionary = ods_dictionary_attr(ctx, (OdsNamedAttrs){entries, 3});
    assert_attr(dictionary, "{ab = false, b = true}");
    ck_assert_ptr_eq(ods_dictionary_get(dictionary, ods_str("b")), yes);
    ck_assert_ptr_null(ods_dictionary_get(dictionary, ods_str("a")));
    assert_attr(ods_dictionary_with(ctx, dictionary, ods_str("ac"), yes),
                "{ab = false, ac = true, b = true}");
    assert_attr(ods_dictionary_with(ctx, dictionary, ods_str("ab"), yes), "{ab = true, b = true}");
    assert_attr(ods_dictionary_with(ctx, dictionary, ods_str("ab"), NULL), "{b = true}");
    assert_attr(ods_dictionary_with(ctx, NULL, ods_str("ab"), NULL), "{}");
}

TEST(arrays_give_their_values_back)
{
    OdsInts values = ODS_INTS(3, -1, 4);
    const OdsAttr *dense = ods_i64_array_attr(ctx, values);
    ck_assert(ods_ints_equal(ods_i64_array_values(dense), values));
    ck_assert_uint_eq(ods_i32_array_values(dense).count, 0);
    const OdsAttr *array = ods_array_attr_of_ints(ods_integer_type(ctx, 16), values);
    ck_assert(ods_ints_equal(ods_array_ints(array), values));
    ck_assert_ptr_null(ods_dense_array_attr(ods_integer_type(ctx, 4), "", 0));
}

TEST(distinct_attributes_are_never_equal)
{
    const OdsAttr *unit = ods_unit_attr(ctx), *first = ods_distinct_attr(unit);
    ck_assert_ptr_ne(first, ods_distinct_attr(unit));
    ck_assert_ptr_eq(ods_distinct_referenced(first), unit);
}

TEST(file_locations_are_unique_in_any_order)
{
    enum { SIDE = 30 };
    const OdsAttr *files[] = {string("a.mlir"), string("b.mlir")};
    const OdsLoc *seen[2][SIDE][SIDE] = {0};
    for (int round = 0; round < 6000; round++) {
        size_t file = random_below(2), column = random_below(SIDE);
        size_t line = random_below(1 + (size_t)round * SIDE / 6000);
        const OdsLoc *loc = ods_file_loc(files[file], line, column);
        const OdsLoc **first = &seen[file][line][column];
        *first = *first ? *first : loc;
        OdsFileRange range = ods_loc_range(loc);
        ck_assert(loc == *first && loc == ods_file_range_loc(files[file], range));
        ck_assert(ods_loc_file(loc) == files[file] && range.line == line && range.column == column);
    }
}

TEST(a_long_files_locations_are_found_again)
{
    enum { LINES = 20000 };
    const OdsAttr *file = string("long.mlir");
    const OdsLoc **locs = calloc(LINES, sizeof *locs);
    for (uint32_t line = 0; line < LINES; line++)
        locs[line] = ods_file_loc(file, line, UINT32_MAX);
    uint32_t line = 0;
    while (line < LINES && ods_file_loc(file, line, UINT32_MAX) == locs[line] &&
           ods_loc_file(locs[line]) == file && ods_attr_context(locs[line]) == ctx &&
           ods_loc_range(locs[line]).line == line)
        line++;
    ck_assert_uint_eq(line, LINES);
    ck_assert_ptr_eq(ods_attr_context(ods_distinct_attr(locs[1])), ctx);
    free(locs);
}

TEST(fusing_flattens_and_drops_repeats)
{
    const OdsLoc *unknown = ods_unknown_loc(ctx), *points[20];
    for (size_t i = 0; i < ODS_COUNT(points); i++)
        points[i] = ods_file_loc(string("f"), 1, i);
    const OdsLoc *all = ods_fused_loc(ctx, (OdsAttrs){points, ODS_COUNT(points)}, NULL);
    ck_assert_ptr_eq(ods_fused_loc(ctx, ODS_ATTRS(points[0], unknown, all, points[15]), NULL), all);
    ck_assert_ptr_eq(ods_fused_loc(ctx, ODS_ATTRS(points[1], points[1]), NULL), points[1]);
    ck_assert_ptr_eq(ods_fused_loc(ctx, (OdsAttrs){0}, NULL), unknown);
    ck_assert_uint_eq(ods_loc_parts(ods_fused_loc(ctx, ODS_ATTRS(all), string("why"))).count, 1);
}

TEST(the_first_file_is_found_without_searching_shared_parts)
{
    const OdsLoc *shared = ods_name_loc(string("n"), NULL),
                 *point = ods_file_loc(string("f"), 2, 3);
    for (int level = 0; level < 100; level++)
        shared = ods_call_site_loc(shared, shared);
    ck_assert_ptr_null(ods_loc_find_file(shared));
    ck_assert_ptr_eq(ods_loc_find_file(ods_call_site_loc(shared, ods_name_loc(string("n"), point))),
                     point);
}
