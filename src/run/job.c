/* The stages, in order. */
#include <errno.h>
#include <sys/stat.h>

#include "ods/dialects.h"
#include "ods/onnx.h"
#include "run/run.h"
#include "support/file.h"

static bool make_folder(OdsJob *job)
{
    char *path = ods_arena_format(&job->arena, "%s/", job->request->folder);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        struct stat status;
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return ODS_RUN_ERROR("cannot make the folder '%s': %s", path, strerror(errno));
        if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
            return ODS_RUN_ERROR("'%s' is not a folder", path);
        *slash = '/';
    }
    return true;
}

static bool write_file(const char *path, OdsBuffer *contents)
{
    return ods_write_file(path, ods_buffer_view(contents)) ||
           ODS_RUN_ERROR("cannot write '%s': %s", path, strerror(errno));
}

static bool keep_library(OdsJob *job, const char *name)
{
    const char *folder = job->request->folder, *made = ods_workspace_file(job, ODS_LIBRARY_FILE);
    OdsBuffer library = {0}, header = {0};
    ods_write_model_header(job, name, &header);
    bool ok = (ods_read_file(made, &library) ||
               ODS_RUN_ERROR("cannot read '%s': %s", made, strerror(errno))) &&
              write_file(ods_arena_format(&job->arena, "%s/lib%s.so", folder, name), &library) &&
              write_file(ods_arena_format(&job->arena, "%s/%s.h", folder, name), &header);
    ods_buffer_free(&library);
    ods_buffer_free(&header);
    return ok;
}

static bool prepare(OdsJob *job)
{
    const OdsRequest *request = job->request;
    ods_begin_stage(job, "reading the model");
    job->module = ods_onnx_import(job->ctx, request->model, ods_onnx_has_lowering);
    if (!job->module || !ods_read_ports(job) || (!request->library && !ods_read_inputs(job)))
        return false;
    if (!request->library && !request->stays_dynamic)
        ods_specialise(job);
    return ods_check_ports(job->inputs, "input") && ods_lower_model(job) &&
           ods_check_ports(job->outputs, "output");
}

static bool compile_and_finish(OdsJob *job)
{
    const char *library = job->request->library;
    if (!make_folder(job) || !ods_open_workspace(job))
        return false;
    bool ok = library ? ods_compile_model(job, library) && keep_library(job, library)
                      : ods_compile_model(job, "model") && ods_execute_model(job, "model_run");
    ods_close_workspace(job);
    return ok;
}

bool ods_do_job(const OdsRequest *request)
{
    OdsJob job = {.request = request, .ctx = ods_context_create()};
    ods_set_diagnostic_handler(job.ctx, ods_onnx_diagnostics(request->model));
    ods_add_shipped_passes(job.ctx);
    bool ok = ods_add_shipped_dialects(job.ctx) && prepare(&job) && compile_and_finish(&job);
    ods_arena_free(&job.arena);
    ods_context_destroy(job.ctx);
    return ok;
}
