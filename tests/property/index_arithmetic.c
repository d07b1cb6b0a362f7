/* Random index expressions, built and then run, against plain integer arithmetic. */
#include <stdlib.h>

#include "folded.h"
#include "ods/dialects.h"
#include "ods/index.h"

enum { ROUNDS = 150, LEAVES = 8, STEPS = 60, LARGEST = 1 << 20 };

typedef struct {
    const OdsIndex *expression;
    int64_t number;
} Sample;

static int64_t floor_quotient(int64_t a, int64_t b)
{
    int64_t quotient = a / b;
    return (b > 0 ? quotient * b > a : quotient * b < a) ? quotient - 1 : quotient;
}

static Sample random_truth(OdsCreate *c, Sample x, Sample y)
{
    const OdsIndex *p = x.expression, *q = y.expression;
    int64_t a = x.number, b = y.number;
    Sample all[] = {
        {ods_index_eq(c, p, q), a == b}, {ods_index_ne(c, p, q), a != b},
        {ods_index_lt(c, p, q), a < b},  {ods_index_le(c, p, q), a <= b},
        {ods_index_gt(c, p, q), a > b},  {ods_index_ge(c, p, q), a >= b},
    };
    return all[random_below(ODS_COUNT(all))];
}

static Sample random_step(OdsCreate *c, Sample x, Sample y, Sample z)
{
    const OdsIndex *p = x.expression, *q = y.expression;
    int64_t a = x.number, b = y.number;
    Sample first = random_truth(c, x, z), second = random_truth(c, y, z);
    switch (random_below(b ? 11 : 8)) {
    case 0:
    case 1:
        return (Sample){ods_index_add(c, p, q), a + b};
    case 2:
        return (Sample){ods_index_sub(c, p, q), a - b};
    case 3:
        return (Sample){ods_index_mul(c, p, q), a * b};
    case 4:
        return (Sample){ods_index_min(c, p, q), a < b ? a : b};
    case 5:
        return (Sample){ods_index_max(c, p, q), a < b ? b : a};
    case 6:
        return (Sample){
            ods_index_select(c, ods_index_and(c, first.expression, second.expression), p, q),
            first.number && second.number ? a : b};
    case 7:
        return (Sample){
            ods_index_select(c, ods_index_or(c, first.expression, second.expression), p, q),
            first.number || second.number ? a : b};
    case 8:
        return (Sample){ods_index_floor_div(c, p, q), floor_quotient(a, b)};
    case 9:
        return (Sample){ods_index_ceil_div(c, p, q), -floor_quotient(-a, b)};
    default:
        return (Sample){ods_index_mod(c, p, q), a - floor_quotient(a, b) * b};
    }
}

static int64_t random_small(void)
{
    return (int64_t)random_below(17) - 8;
}

static void run_round(void)
{
    OdsBuilder b = builder_in_function(
        parse("func.func @f(%a: index, %b: i32, %m: memref<?x?xf32>) { return }"));
    OdsValues arguments = ods_block_arguments(b.block);
    int64_t scalars[] = {random_small(), random_small()},
            shape[] = {llabs(random_small()), llabs(random_small())};
    OdsCreate *c = ods_create_begin(&b, NULL);
    Sample samples[LEAVES + STEPS];
    size_t count = 0;
    for (int i = 0; i < 2; i++) {
        samples[count++] = (Sample){ods_index_of_value(c, arguments.data[i]), scalars[i]};
        samples[count++] = (Sample){ods_index_of_axis(c, arguments.data[2], i), shape[i]};
    }
    while (count < LEAVES) {
        int64_t literal = random_small();
        samples[count++] = (Sample){ods_index(c, literal), literal};
    }
    while (count < ODS_COUNT(samples)) {
        Sample x = samples[random_below(count)],
               y = samples[random_below(random_below(2) ? count : LEAVES)];
        Sample next = random_step(c, x, y, samples[random_below(count)]);
        if (llabs(next.number) < LARGEST)
            samples[count++] = next;
    }
    OdsValue *values[ODS_COUNT(samples)];
    for (size_t i = count; i--;)
        values[i] = ods_index_value(c, samples[i].expression);
    ck_assert_msg(ods_create_end(c), "%s", reported());

    Actual actuals[] = {
        {.elements = {scalars, 1}}, {.elements = {scalars + 1, 1}}, {.shape = {shape, 2}}};
    OdsInts numbers = fold_with(&b, actuals, (OdsValues){values, count});
    for (size_t i = 0; i < count; i++)
        ck_assert_int_eq(numbers.data[i], samples[i].number);
}

TEST(index_expressions_compute_what_integers_do)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    for (int round = 0; round < ROUNDS; round++)
        run_round();
}
