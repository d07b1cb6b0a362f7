/* Hands the lowered module, its weights and its C side to clang. */
#include <errno.h>
#include <spawn.h>

#include "ods/llvm_ir.h"
#include "run/run.h"
#include "support/file.h"

extern char **environ;

/* The first to read `ptr`, and the last that is looked for by its number. */
enum { OLDEST_CLANG = 15, NEWEST_CLANG = 30 };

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

/* Fills in the first word. Plain `clang` comes last, since a system that has several may give that
 * name to one that is too old. Returns an error number. */
static int start_clang(OdsJob *job, const char **words, pid_t *child)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &job->signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    const char *chosen = job->request->clang;
    int error = ENOENT;
    for (int version = NEWEST_CLANG; !chosen && error && version >= OLDEST_CLANG; version--) {
        *words = ods_arena_format(&job->arena, "clang-%d", version);
        error = posix_spawnp(child, *words, NULL, &attributes, (char **)words, environ);
    }
    if (error) {
        *words = chosen ? chosen : "clang";
        error = posix_spawnp(child, *words, NULL, &attributes, (char **)words, environ);
    }
    posix_spawnattr_destroy(&attributes);
    return error;
}

static bool run_clang(OdsJob *job, const char **words)
{
    setenv("TMPDIR", job->workspace, true); /* an interrupted clang leaves files behind */
    pid_t child;
    int status = 0, error = start_clang(job, words, &child);
    if (!error && !ods_wait_for(job, child, &status))
        return false;
    return (!error && !status) ||
           ODS_RUN_ERROR(
               "cannot compile with '%s': %s; clang %d or later is needed, and --clang or "
               "$ODS_CLANG can name it",
               *words, error ? strerror(error) : "it failed", OLDEST_CLANG);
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
        "clang", "-O2", "-march=native", "-fPIC", "-shared", "-Wno-override-module",
        graph, entry, "-I", job->workspace, "-o", ods_workspace_file(job, ODS_LIBRARY_FILE), "-lm",
        "-Wl,-z,defs,--wrap=malloc,--wrap=calloc,--wrap=free,--wrap=puts,--wrap=abort",
        ods_arena_format(arena, "-Wl,-soname,lib%s.so", name),
        "-Xlinker", ods_arena_format(arena, "--version-script=%s", exports),
        job->request->threads == 1 ? NULL : /* the rest is for threads */
        "-DODS_MODEL_THREADS", "-Wl,--wrap=GOMP_parallel,-z,nodelete", "-l:libgomp.so.1", NULL};
    /* clang-format on */
    return run_clang(job, words);
}
