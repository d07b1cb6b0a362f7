/* Runs the compiled model in a process of its own, so that its crash is only an error. */
#include <dlfcn.h>
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "run/run.h"
#include "support/file.h"

typedef const char *Entry(const OdsModelTensor *inputs, OdsModelTensor *outputs);

static OdsModelTensor *model_inputs(OdsJob *job)
{
    OdsModelTensor *inputs = ODS_NEW_ARRAY(&job->arena, OdsModelTensor, job->inputs.count);
    for (size_t i = 0; i < job->inputs.count; i++) {
        OdsOnnxTensor tensor = job->tensors[i];
        inputs[i].type = ods_onnx_element_code(ods_type_element(tensor.type));
        inputs[i].data = (void *)tensor.bytes.data;
        ODS_EACH(size, ods_type_shape(tensor.type))
            inputs[i].shape[inputs[i].rank++] = *size;
    }
    return inputs;
}

static bool write_output(OdsJob *job, size_t index, const OdsModelTensor *result)
{
    const OdsPort *port = &job->outputs.data[index];
    const OdsType *type =
        ods_type_with_shape(port->type, (OdsInts){result->shape, (size_t)result->rank});
    OdsOnnxTensor tensor = {type, {result->data, (size_t)ods_onnx_tensor_size(type)}};
    const char *path =
        ods_arena_format(&job->arena, "%s/output_%zu.pb", job->request->folder, index);
    OdsOutput output;
    if (ods_output_open(&output, path)) {
        ods_onnx_write_tensor(output.stream, port->name, tensor);
        if (ods_output_commit(&output))
            return true;
    }
    return ODS_RUN_ERROR("cannot write '%s': %s", path, strerror(errno));
}

/* The process ends right after this, which frees what it took. */
static bool execute(OdsJob *job, const char *symbol)
{
    void *library = dlopen(ods_workspace_file(job, ODS_LIBRARY_FILE), RTLD_NOW);
    Entry *entry = library ? (Entry *)dlsym(library, symbol) : NULL;
    if (!entry)
        return ODS_RUN_ERROR("cannot load the compiled model: %s; $TMPDIR names its folder",
                             dlerror());
    OdsModelTensor *outputs = ODS_NEW_ARRAY(&job->arena, OdsModelTensor, job->outputs.count);
    const char *failure = entry(model_inputs(job), outputs);
    if (failure)
        return ODS_RUN_ERROR("the model stopped: %s", failure);
    for (size_t i = 0; i < job->outputs.count; i++)
        if (!write_output(job, i, &outputs[i]))
            return false;
    return true;
}

bool ods_execute_model(OdsJob *job, const char *entry)
{
    ods_begin_stage(job, "running the model");
    fflush(NULL);
    pid_t child = fork();
    if (child < 0)
        return ODS_RUN_ERROR("cannot start a process for the model: %s", strerror(errno));
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &job->signals, NULL);
        _exit(execute(job, entry) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status;
    if (!ods_wait_for(job, child, &status))
        return false;
    if (WIFSIGNALED(status))
        return ODS_RUN_ERROR(
            "the model stopped: %s; an input may hold a wrong index, size or divisor",
            strsignal(WTERMSIG(status)));
    return status == 0;
}
