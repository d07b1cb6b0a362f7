#include "targets.h"

static const struct {
    const char *name;
    FuzzTarget *run;
} targets[] = {
    {"td", fuzz_td},     {"format", fuzz_format},     {"snippet", fuzz_snippet},
    {"mlir", fuzz_mlir}, {"pipeline", fuzz_pipeline}, {"passes", fuzz_passes},
    {"onnx", fuzz_onnx},
};

FuzzTarget *fuzz_target(OdsStr name)
{
    for (size_t i = 0; i < ODS_COUNT(targets); i++)
        if (ods_str_is(name, targets[i].name))
            return targets[i].run;
    fprintf(stderr, "there is no fuzz target '%.*s'\n", ODS_FMT(name));
    return NULL;
}
