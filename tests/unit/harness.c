#include "harness.h"

#include <stdlib.h>

#include "support/buffer.h"
#include "support/vec.h"

/* Only a hang should run into this, even under sanitizers on a busy machine. */
enum { TIMEOUT_SECONDS = 300 };

OdsContext *ctx;
static OdsBuffer messages;
static uint64_t random_state;

static OdsArena suite_names;
static SRunner *runner;
static const char *current_file;
static TCase *current_case;

static void keep_message(void *data, const OdsDiagnostic *diagnostic)
{
    ods_buffer_format(data, "%s\n", diagnostic->message);
}

const char *reported(void)
{
    return ods_buffer_view(&messages).data;
}

OdsOp *parse(const char *text)
{
    OdsOp *module = ods_parse_module(ctx, "test.mlir", text, strlen(text));
    ck_assert_msg(module, "refused: %s", reported());
    return module;
}

/* SplitMix64 */
uint64_t random_bits(void)
{
    uint64_t bits = random_state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

size_t random_below(size_t bound)
{
    return random_bits() % bound;
}

static void set_up(void)
{
    const char *seed = getenv("ODS_SEED");
    random_state = seed ? strtoull(seed, NULL, 10) : 1;
    ctx = ods_context_create();
    ods_context_allow_unregistered(ctx, true);
    ods_set_diagnostic_handler(ctx, (OdsDiagnosticHandler){keep_message, &messages});
}

static void tear_down(void)
{
    ods_context_destroy(ctx);
    ods_buffer_free(&messages);
}

static void start_suite(const char *file)
{
    const char *base = strrchr(file, '/') + 1;
    const char *name = ods_arena_text(&suite_names, (OdsStr){base, strcspn(base, ".")});
    current_file = file;
    current_case = tcase_create(name);
    tcase_add_checked_fixture(current_case, set_up, tear_down);
    tcase_set_timeout(current_case, TIMEOUT_SECONDS);
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, current_case);
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
}

void register_test(const char *file, const TTest *test)
{
    if (!current_file || strcmp(file, current_file) != 0)
        start_suite(file);
    tcase_add_test(current_case, test);
}

int main(void)
{
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    ods_arena_free(&suite_names);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
