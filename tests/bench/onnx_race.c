/* race JOB THREADS MODEL: races the library that ods-run made of a model against ONNX Runtime. Its
 * inputs and outputs must hold f32. A dimension that the model leaves open is 1. */
#include <onnxruntime_c_api.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"
#include "run/runtime/tensor.h"

const char *model_run(const OdsModelTensor *inputs, OdsModelTensor *outputs);

enum { MAX_PORTS = 16 };

typedef struct {
    size_t count;
    const char *names[MAX_PORTS];
    OdsModelTensor ours[MAX_PORTS];
    OrtValue *theirs[MAX_PORTS];
} Ports;

typedef struct {
    const OrtApi *ort;
    OrtSession *session;
    Ports inputs, outputs;
} Race;

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "error: %s\n", complaint);
        exit(1);
    }
}

static void check(const Race *race, OrtStatus *status)
{
    require(!status, status ? race->ort->GetErrorMessage(status) : NULL);
}

#define ORT(function, ...) check(race, race->ort->function(__VA_ARGS__))

static void run_ours(void *data)
{
    Race *race = data;
    for (size_t i = 0; i < race->outputs.count; i++)
        free(race->outputs.ours[i].data);
    const char *error = model_run(race->inputs.ours, race->outputs.ours);
    require(!error, error);
}

/* After the first run, it writes to the outputs that it made then. */
static void run_theirs(void *data)
{
    Race *race = data;
    Ports *in = &race->inputs, *out = &race->outputs;
    ORT(Run, race->session, NULL, in->names, (const OrtValue *const *)in->theirs, in->count,
        out->names, out->count, out->theirs);
}

static size_t count_elements(const OdsModelTensor *tensor)
{
    size_t count = 1;
    for (int i = 0; i < tensor->rank; i++)
        count *= (size_t)tensor->shape[i];
    return count;
}

static void make_input(Race *race, size_t index, const OrtMemoryInfo *memory)
{
    OrtTypeInfo *type;
    const OrtTensorTypeAndShapeInfo *shape;
    size_t rank;
    ORT(SessionGetInputTypeInfo, race->session, index, &type);
    ORT(CastTypeInfoToTensorInfo, type, &shape);
    ORT(GetDimensionsCount, shape, &rank);
    OdsModelTensor *input = &race->inputs.ours[index];
    *input = (OdsModelTensor){.type = ODS_MODEL_F32, .rank = (int32_t)rank};
    ORT(GetDimensions, shape, input->shape, rank);
    race->ort->ReleaseTypeInfo(type);
    for (size_t i = 0; i < rank; i++)
        input->shape[i] = input->shape[i] < 0 ? 1 : input->shape[i];
    input->data = random_floats(count_elements(input), (unsigned)index + 1);
    ORT(CreateTensorWithDataAsOrtValue, memory, input->data, count_elements(input) * sizeof(float),
        input->shape, rank, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT, &race->inputs.theirs[index]);
}

static void load(Race *race, const char *model, int threads)
{
    OrtEnv *environment;
    OrtSessionOptions *options;
    OrtAllocator *allocator;
    ORT(CreateEnv, ORT_LOGGING_LEVEL_ERROR, "race", &environment);
    ORT(CreateSessionOptions, &options);
    ORT(SetSessionGraphOptimizationLevel, options, ORT_ENABLE_ALL);
    ORT(SetIntraOpNumThreads, options, threads);
    ORT(CreateSession, environment, model, options, &race->session);
    ORT(GetAllocatorWithDefaultOptions, &allocator);
    ORT(SessionGetInputCount, race->session, &race->inputs.count);
    ORT(SessionGetOutputCount, race->session, &race->outputs.count);
    require(race->inputs.count <= MAX_PORTS && race->outputs.count <= MAX_PORTS,
            "the model has too many inputs or outputs");
    for (size_t i = 0; i < race->inputs.count; i++) {
        ORT(SessionGetInputName, race->session, i, allocator, (char **)&race->inputs.names[i]);
        make_input(race, i, allocator->Info(allocator));
    }
    for (size_t i = 0; i < race->outputs.count; i++)
        ORT(SessionGetOutputName, race->session, i, allocator, (char **)&race->outputs.names[i]);
}

static bool outputs_agree(Race *race)
{
    for (size_t i = 0; i < race->outputs.count; i++) {
        const OdsModelTensor *ours = &race->outputs.ours[i];
        OrtTensorTypeAndShapeInfo *shape;
        size_t count;
        void *theirs;
        ORT(GetTensorTypeAndShape, race->outputs.theirs[i], &shape);
        ORT(GetTensorShapeElementCount, shape, &count);
        race->ort->ReleaseTensorTypeAndShapeInfo(shape);
        ORT(GetTensorMutableData, race->outputs.theirs[i], &theirs);
        require(ours->type == ODS_MODEL_F32 && count_elements(ours) == count,
                "an output is not of f32, or has another size than the peer's");
        if (!results_agree(ours->data, theirs, count, 1e-3))
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: race JOB THREADS MODEL\n", stderr);
        return 2;
    }
    int threads = (int)strtol(argv[2], NULL, 10);
    Race race = {.ort = OrtGetApiBase()->GetApi(ORT_API_VERSION)};
    load(&race, argv[3], threads);
    run_ours(&race);
    run_theirs(&race);
    if (!outputs_agree(&race))
        return 1;
    char peer[64];
    snprintf(peer, sizeof peer, "ONNX Runtime %s", OrtGetApiBase()->GetVersionString());
    print_race(argv[1], threads, (Contender){"ods-run", run_ours, &race},
               (Contender){peer, run_theirs, &race});
    return 0;
}
