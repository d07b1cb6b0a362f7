/* The temporary folder, the processes that work in it, and news of their progress. */
#include <dirent.h>
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "run/run.h"

enum { PATIENCE_SECONDS = 1, GLANCE_NANOSECONDS = 200000000 };

static void show_stage_if_due(OdsJob *job)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (!job->due.tv_sec)
        job->due = (struct timespec){now.tv_sec + PATIENCE_SECONDS, now.tv_nsec};
    bool is_due = now.tv_sec == job->due.tv_sec ? now.tv_nsec >= job->due.tv_nsec
                                                : now.tv_sec > job->due.tv_sec;
    if (job->stage && is_due && isatty(STDERR_FILENO)) {
        fprintf(stderr, ODS_RUN_TOOL ": %s...\n", job->stage);
        job->stage = NULL;
    }
}

void ods_begin_stage(OdsJob *job, const char *stage)
{
    job->stage = stage;
    show_stage_if_due(job);
}

/* A child's end, and those requests to stop that the caller has not had ignored, as nohup does. */
static sigset_t awaited_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    ODS_EACH(number, ODS_INTS(SIGHUP, SIGINT, SIGTERM)) {
        struct sigaction action;
        if (sigaction((int)*number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&signals, (int)*number);
    }
    return signals;
}

bool ods_open_workspace(OdsJob *job)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    sigset_t signals = awaited_signals();
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, a child would leave no status */
    sigprocmask(SIG_BLOCK, &signals, &job->signals);
    job->workspace = mkdtemp(ods_arena_format(&job->arena, "%s/" ODS_RUN_TOOL "-XXXXXX", parent));
    if (job->workspace)
        return true;
    ODS_RUN_ERROR("cannot make a temporary folder in '%s': %s", parent, strerror(errno));
    sigprocmask(SIG_SETMASK, &job->signals, NULL);
    return false;
}

const char *ods_workspace_file(OdsJob *job, const char *name)
{
    return ods_arena_format(&job->arena, "%s/%s", job->workspace, name);
}

void ods_close_workspace(OdsJob *job)
{
    DIR *folder = opendir(job->workspace);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    if (folder)
        closedir(folder);
    rmdir(job->workspace);
    sigprocmask(SIG_SETMASK, &job->signals, NULL);
}

bool ods_wait_for(OdsJob *job, pid_t child, int *status)
{
    sigset_t signals = awaited_signals();
    for (pid_t ended = 0; ended != child; show_stage_if_due(job)) {
        int number = sigtimedwait(&signals, NULL, &(struct timespec){0, GLANCE_NANOSECONDS});
        if (number > 0 && number != SIGCHLD) {
            kill(child, number);
            waitpid(child, status, 0);
            raise(number); /* for when the workspace has been closed */
            return false;
        }
        ended = waitpid(child, status, WNOHANG);
        if (ended < 0)
            return ODS_RUN_ERROR("cannot wait for a process: %s", strerror(errno));
    }
    return true;
}
