/* All unit and property tests are one Check program. A file's tests form a suite named after it,
 * so `CK_RUN_SUITE=types tests/unit/run` runs those of types.c. */
#ifndef ODS_TESTS_HARNESS_H
#define ODS_TESTS_HARNESS_H

#include <check.h>

#include "ods/ods.h"

/* Made afresh for each test. It allows unregistered ops. */
extern OdsContext *ctx;

/* The messages reported to ctx so far, a line each. */
const char *reported(void);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "\"%s\" lacks \"%s\"", text, part)

/* The module that the text holds; the test fails if it is refused. */
OdsOp *parse(const char *text);

/* Seeded by ODS_SEED, or 1, at the start of each test. */
uint64_t random_bits(void);
size_t random_below(size_t bound);

void register_test(const char *file, const TTest *test);

/* TEST(name) { ... } */
#define TEST(name)                                                                                 \
    static void name##_body(void);                                                                 \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body();                                                                             \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        register_test(__FILE__, name);                                                             \
    }                                                                                              \
    static void name##_body(void)

#endif
