// REQUIRES: lli
// RUN: %cc %cflags %s %libs -o %t && %t > %t.mlir
// RUN: %S/Inputs/run < %t.mlir | FileCheck %s --match-full-lines
#include <math.h>

#include "Inputs/harness.h"

static void floats(void)
{
    OdsValue *x = number("f32", 7.5), *y = number("f32", -2), *four = number("f64", 4);
    show(ods_math_add(c, x, y));                      // CHECK: 5.5
    show(ods_math_sub(c, x, y));                      // CHECK-NEXT: 9.5
    show(ods_math_mul(c, x, y));                      // CHECK-NEXT: -15
    show(ods_math_div(c, x, y));                      // CHECK-NEXT: -3.75
    show(ods_math_rem(c, x, y));                      // CHECK-NEXT: 1.5
    show(ods_math_pow(c, y, y));                      // CHECK-NEXT: 0.25
    show(ods_math_fma(c, x, x, y));                   // CHECK-NEXT: 54.25
    show(ods_math_abs(c, y));                         // CHECK-NEXT: 2
    show(ods_math_neg(c, x));                         // CHECK-NEXT: -7.5
    show(ods_math_min(c, x, y));                      // CHECK-NEXT: -2
    show(ods_math_max(c, x, y));                      // CHECK-NEXT: 7.5
    show(ods_math_clip(c, x, y, number("f32", 3)));   // CHECK-NEXT: 3
    show(ods_math_copysign(c, x, y));                 // CHECK-NEXT: -7.5
    show(ods_math_sqrt(c, four));                     // CHECK-NEXT: 2
    show(ods_math_exp(c, four));                      // CHECK-NEXT: 54.5982
    show(ods_math_exp2(c, four));                     // CHECK-NEXT: 16
    show(ods_math_log(c, four));                      // CHECK-NEXT: 1.38629
    show(ods_math_log2(c, number("f64", 32)));        // CHECK-NEXT: 5
    show(ods_math_sin(c, four));                      // CHECK-NEXT: -0.756802
    show(ods_math_cos(c, four));                      // CHECK-NEXT: -0.653644
    show(ods_math_tanh(c, four));                     // CHECK-NEXT: 0.999329
    show(ods_math_erf(c, number("f64", 0.5)));        // CHECK-NEXT: 0.5205
    show(ods_math_ceil(c, x));                        // CHECK-NEXT: 8
    show(ods_math_floor(c, x));                       // CHECK-NEXT: 7
    show(ods_math_round(c, number("f32", 2.5)));      // CHECK-NEXT: 3
    show(ods_math_round_even(c, number("f32", 2.5))); // CHECK-NEXT: 2
}

static void not_a_number(void)
{
    OdsValue *nan = number("f32", NAN), *one = number("f32", 1);
    show(ods_math_is_nan(c, one));                       // CHECK-NEXT: 0
    show(ods_math_is_nan(c, ods_math_max(c, nan, one))); // CHECK-NEXT: 1
    show(ods_math_is_nan(c, ods_math_min(c, one, nan))); // CHECK-NEXT: 1
    show(ods_math_eq(c, nan, nan));                      // CHECK-NEXT: 0
    show(ods_math_ne(c, nan, nan));                      // CHECK-NEXT: 1
    show(ods_math_ge(c, nan, one));                      // CHECK-NEXT: 0
}

static void signed_integers(const char *name)
{
    OdsValue *x = number(name, -7), *y = number(name, 2), *row = lanes(name, 14, 0);
    OdsValue *results[14];
    size_t count = 0;
    OdsValue *(*const binaries[])(OdsCreate *, OdsValue *, OdsValue *) = {
        ods_math_div, ods_math_rem, ods_math_floor_div, ods_math_ceil_div, ods_math_pow,
        ods_math_min, ods_math_max, ods_math_shr,       ods_math_shl,      ods_math_sub};
    for (; count < ODS_COUNT(binaries); count++)
        results[count] = binaries[count](c, x, y);
    results[count++] = ods_math_abs(c, x);
    results[count++] = ods_math_neg(c, y);
    results[count++] = ods_math_not(c, x);
    results[count++] = ods_math_fma(c, x, y, y);
    for (size_t i = 0; i < count; i++)
        row = ods_vector_insert(c, results[i], row, (int64_t)i);
    show(ods_math_cast(c, type("i64"), row));
}
// CHECK-COUNT-4: ( -3, -1, -4, -3, 49, -7, 2, -2, -28, -9, 7, -2, 6, -12 )

static void unsigned_integers(void)
{
    OdsValue *x = number("ui8", 250), *y = number("ui8", 12);
    show(ods_math_add(c, x, y));                // CHECK-NEXT: 6
    show(ods_math_div(c, x, y));                // CHECK-NEXT: 20
    show(ods_math_rem(c, x, y));                // CHECK-NEXT: 10
    show(ods_math_floor_div(c, x, y));          // CHECK-NEXT: 20
    show(ods_math_ceil_div(c, x, y));           // CHECK-NEXT: 21
    show(ods_math_min(c, x, y));                // CHECK-NEXT: 12
    show(ods_math_max(c, x, y));                // CHECK-NEXT: 250
    show(ods_math_abs(c, x));                   // CHECK-NEXT: 250
    show(ods_math_and(c, x, y));                // CHECK-NEXT: 8
    show(ods_math_or(c, x, y));                 // CHECK-NEXT: 254
    show(ods_math_xor(c, x, y));                // CHECK-NEXT: 246
    show(ods_math_not(c, x));                   // CHECK-NEXT: 5
    show(ods_math_shr(c, x, number("ui8", 4))); // CHECK-NEXT: 15
    OdsValue *yes = number("i1", 1), *no = ods_math_not(c, yes);
    show(no);                       // CHECK-NEXT: 0
    show(ods_math_gt(c, yes, no));  // CHECK-NEXT: 1
    show(ods_math_max(c, yes, no)); // CHECK-NEXT: 1
}

/* Compares three numbers with the middle one, as a vector beside a scalar. */
static void comparisons(const char *name, int64_t middle)
{
    OdsValue *(*const relations[])(OdsCreate *, OdsValue *, OdsValue *) = {
        ods_math_eq, ods_math_ne, ods_math_lt, ods_math_le, ods_math_gt, ods_math_ge};
    OdsValue *x = lanes(name, 3, middle - 1), *y = ods_math_integer(c, type(name), middle);
    OdsValue *digits = number("i32", 9);
    for (size_t i = 0; i < ODS_COUNT(relations); i++) {
        OdsValue *digit = ods_math_cast(c, type("i32"), relations[i](c, x, y));
        digits = ods_math_fma(c, digits, number("i32", 10), digit);
    }
    show(digits);
}
// CHECK-COUNT-4: ( 9011100, 9100101, 9010011 )

static void vectors(void)
{
    OdsValue *x = lanes("ui16", 4, 1), *two = number("ui16", 2);
    show(ods_math_mul(c, two, x));                     // CHECK-NEXT: ( 2, 4, 6, 8 )
    show(ods_math_clip(c, x, two, number("ui16", 3))); // CHECK-NEXT: ( 2, 2, 3, 3 )
    OdsValue *is_big = ods_math_gt(c, x, two), *one = number("f32", 1);
    show(ods_math_select(c, is_big, one, number("f32", 5))); // CHECK-NEXT: ( 5, 5, 1, 1 )
    show(ods_math_select(c, number("i1", 0), x, two));       // CHECK-NEXT: ( 2, 2, 2, 2 )
    show(number("vector<2xsi8>", -3));                       // CHECK-NEXT: ( -3, -3 )
}

static void constants(void)
{
    show(ods_math_integer(c, type("i64"), INT64_MAX - 2)); // CHECK-NEXT: 9223372036854775805
    show(ods_math_integer(c, type("ui64"), -2));           // CHECK-NEXT: 18446744073709551614
    show(number("ui64", 0x1p63));                          // CHECK-NEXT: 9223372036854775808
    show(ods_math_index(c, 12));                           // CHECK-NEXT: 12
    show(ods_math_lowest(c, type("i16")));                 // CHECK-NEXT: -32768
    show(ods_math_highest(c, type("si16")));               // CHECK-NEXT: 32767
    show(ods_math_highest(c, type("vector<2xui16>")));     // CHECK-NEXT: ( 65535, 65535 )
    show(ods_math_negative_inf(c, type("ui16")));          // CHECK-NEXT: 0
    show(ods_math_positive_inf(c, type("index")));         // CHECK-NEXT: 9223372036854775807
    show(ods_math_lowest(c, type("f32")));                 // CHECK-NEXT: -3.40282e+38
    show(ods_math_highest(c, type("f64")));                // CHECK-NEXT: 1.79769e+308
    show(ods_math_negative_inf(c, type("f32")));           // CHECK-NEXT: -inf
    show(ods_math_positive_inf(c, type("f64")));           // CHECK-NEXT: inf
}

static OdsValue *cast(const char *to, OdsValue *x)
{
    return ods_math_cast(c, type(to), x);
}

static void casts(void)
{
    show(ods_math_bitcast(c, type("ui16"), number("f16", -2))); // CHECK-NEXT: 49152
    show(cast("i32", number("ui8", 200)));                      // CHECK-NEXT: 200
    show(cast("ui16", number("i8", -1)));                       // CHECK-NEXT: 65535
    show(cast("si8", number("ui32", 456)));                     // CHECK-NEXT: -56
    show(cast("f32", number("ui32", 3e9)));                     // CHECK-NEXT: 3e+09
    show(cast("ui32", number("f32", 3e9)));                     // CHECK-NEXT: 3000000000
    show(cast("i32", number("f64", -2.9)));                     // CHECK-NEXT: -2
    show(cast("f32", number("index", -4)));                     // CHECK-NEXT: -4
    show(ods_math_to_index(c, number("ui8", 255)));             // CHECK-NEXT: 255
    show(cast("i1", number("i32", 2)));                         // CHECK-NEXT: 1
    show(cast("i1", number("f32", 0.25)));                      // CHECK-NEXT: 1
    show(cast("i1", number("f32", -0.0)));                      // CHECK-NEXT: 0
    show(cast("vector<2xf32>", number("i1", 1)));               // CHECK-NEXT: ( 1, 1 )
    show(cast("f32", cast("bf16", number("f16", 259))));        // CHECK-NEXT: 260

    /* From each type to each, as vectors. */
    static const char *const names[] = {"i8",    "si16", "ui8",  "ui64", "i64",
                                        "index", "f16",  "bf16", "f32",  "f64"};
    OdsValue *ends = ods_vector_insert(c, number("f64", 100), number("vector<2xf64>", 1), 1);
    OdsValue *errors = number("f64", 0);
    for (size_t from = 0; from < ODS_COUNT(names); from++) {
        for (size_t to = 0; to < ODS_COUNT(names); to++) {
            OdsValue *back = cast("f64", cast(names[to], cast(names[from], ends)));
            errors = ods_math_add(c, errors, ods_math_abs(c, ods_math_sub(c, back, ends)));
        }
    }
    show(errors); // CHECK-NEXT: ( 0, 0 )
}

static void build(void)
{
    floats();
    not_a_number();
    signed_integers("i8");
    signed_integers("si32");
    signed_integers("i64");
    signed_integers("index");
    unsigned_integers();
    comparisons("f32", 0);
    comparisons("i8", 0);
    comparisons("index", 0);
    comparisons("ui8", 128);
    vectors();
    constants();
    casts();
}
