/* Hands the lowered module, its weights and its C side to clang. */
#include <errno.h>
#include <spawn.h>

#include "ods/llvm_ir.h"
#include "run/run.h"
#include "support/file.h"

extern char **environ;

static bool cannot_write(const char *path)
{
    return ODS_RUN_ERROR("cannot write '%s': %s", path, strerror(errno));
}

static bool write_weights(OdsJob *job, OdsBuffer *source)
{
    const char *path = ods_workspace_file(job, ODS_WEIGHTS_FILE);
    OdsOutput output;
    if (!ods_output_open(&output, path))
        return cannot_write(path);
    ods_extract_weights(job->module, output.stream, source);
    return ods_output_commit(&output) || cannot_write(path);
}

static bool write_c(OdsJob *job, const char *name, const char *path)
{
    OdsBuffer source = {0};
    ods_write_model_entry(job, name, &source);
    bool ok = write_weights(job, &source) &&
              (ods_write_file(path, ods_buffer_view(&source)) || cannot_write(path));
    ods_buffer_free(&source);
    return ok;
}

static bool write_llvm_ir(OdsOp *module, const char *path)
{
    OdsOutput output;
    if (!ods_output_open(&output, path))
        return cannot_write(path);
    bool ok = ods_write_llvm_ir(module, output.stream);
    return (ods_output_commit(&output) || cannot_write(path)) && ok;
}

static bool write_exports(OdsJob *job, const char *name, const char *path)
{
    const char *script = ods_arena_format(&job->arena, "{ global: %s_run; local: *; };\n", name);
    return ods_write_file(path, ods_str(script)) || cannot_write(path);
}

static bool run_clang(OdsJob *job, const char *const *words)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &job->signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t child;
    int status, error = posix_spawnp(&child, *words, NULL, &attributes, (char **)words, environ);
    posix_spawnattr_destroy(&attributes);
    if (error)
        return ODS_RUN_ERROR("cannot run '%s': %s; install clang 15 or later, or name it with "
                             "--clang or $ODS_CLANG",
                             *words, strerror(error));
    return ods_wait_for(job, child, &status) &&
           (status == 0 ||
            ODS_RUN_ERROR("'%s' did not compile the model; it must be clang 15 or later", *words));
}

bool ods_compile_model(OdsJob *job, const char *name)
{
    const char *graph = ods_workspace_file(job, "graph.ll");
    const char *entry = ods_workspace_file(job, "entry.c");
    const char *exports = ods_workspace_file(job, "exports");
    ods_begin_stage(job, "compiling with clang");
    /* The weights leave the module as the C is written, so that comes first. */
    if (!write_c(job, name, entry) || !write_llvm_ir(job->module, graph) ||
        !write_exports(job, name, exports))
        return false;

    OdsArena *arena = &job->arena;
    /* clang-format off */
    const char *words[] = {
        job->request->clang, "-O2", "-march=native", "-fPIC", "-shared", "-Wno-override-module",
        graph, entry, "-I", job->workspace, "-o", ods_workspace_file(job, ODS_LIBRARY_FILE), "-lm",
        "-Wl,-z,defs,--wrap=malloc,--wrap=calloc,--wrap=free,--wrap=puts,--wrap=abort",
        ods_arena_format(arena, "-Wl,-soname,lib%s.so", name),
        "-Xlinker", ods_arena_format(arena, "--version-script=%s", exports),
        job->request->threads == 1 ? NULL : /* the rest is for threads */
        "-DODS_MODEL_THREADS", "-Wl,--wrap=GOMP_parallel,-z,nodelete", "-l:libgomp.so.1", NULL};
    /* clang-format on */
    return run_clang(job, words);
}
