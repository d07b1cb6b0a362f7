/* fuzzer --TARGET [libFuzzer's arguments]. libFuzzer passes over words that begin with `--`. */
#include <stdlib.h>

#include "targets.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static FuzzTarget *target;
static FILE *sink;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    const char *word = *argc > 1 ? (*argv)[1] : "";
    target = fuzz_target(ods_str(word + strspn(word, "-")));
    sink = fopen("/dev/null", "w");
    if (!target || !sink)
        exit(EXIT_FAILURE);
    fuzz_snippet_stride = 64;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target((OdsStr){(const char *)data, size}, sink);
    return 0;
}
