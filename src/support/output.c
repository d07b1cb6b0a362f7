/* An output is written to a file that has no name, so that nothing is left of it however the
 * process ends. Only when it is whole is it linked beside its path, and renamed over it. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_TMPFILE */

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/file.h"
#include "support/memory.h"

enum { NAME_SIZE = 48, COMPARED_SIZE = 16 << 10, NEW_FILE_MODE = 0666, MAX_LINKS = 40 };

typedef struct {
    char text[NAME_SIZE];
} Link;

static Link link_to(int descriptor)
{
    Link link;
    snprintf(link.text, sizeof link.text, "/proc/self/fd/%d", descriptor);
    return link;
}

/* Where a file that is yet to be made belongs: realpath gives up on a link that leads nowhere. */
static char *follow_links(const char *path, int budget)
{
    char target[PATH_MAX];
    ssize_t size = readlink(path, target, sizeof target);
    if (size < 0)
        return strdup(path);
    if (budget == 0) {
        errno = ELOOP;
        return NULL;
    }
    size_t folder = target[0] == '/' ? 0 : ods_folder_of(path).size;
    char *next = ods_alloc(folder + (size_t)size + 1, 1);
    sprintf(next, "%.*s%.*s", (int)folder, path, (int)size, target);
    char *end = follow_links(next, budget - 1);
    free(next);
    return end;
}

/* -1 where the system or the file system has no such files. */
static int create_nameless(OdsOutput *output)
{
    int descriptor = -1;
#ifdef O_TMPFILE
    memcpy(output->temporary, output->path, strlen(output->path) + 1);
    descriptor = open(dirname(output->temporary), O_TMPFILE | O_RDWR | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor >= 0 && access(link_to(descriptor).text, F_OK) != 0) {
        close(descriptor);
        return -1;
    }
#endif
    return descriptor;
}

/* Links the nameless file under an unused name, or with -1 creates one there. Negative on failure.
 * Not mkstemp: its mode 0600 could be widened only by reading the process-wide umask. */
static int take_name(OdsOutput *output, int nameless)
{
    size_t kept = ods_folder_of(output->path).size;
    kept += strnlen(output->path + kept, NAME_MAX - NAME_SIZE);
    int result;
    unsigned attempt = 0;
    do {
        snprintf(output->temporary, kept + NAME_SIZE, "%.*s.%ld-%u.tmp", (int)kept, output->path,
                 (long)getpid(), attempt++);
        if (nameless < 0)
            result = open(output->temporary, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, NEW_FILE_MODE);
        else
            result = linkat(AT_FDCWD, link_to(nameless).text, AT_FDCWD, output->temporary,
                            AT_SYMLINK_FOLLOW);
    } while (result < 0 && errno == EEXIST);
    output->has_name = result >= 0;
    return result;
}

/* `old` describes the file that is there, or is NULL. */
static FILE *open_replacement(OdsOutput *output, const char *path, const struct stat *old)
{
    /* A link to a file is written through, not replaced. */
    output->path = old ? realpath(path, NULL) : follow_links(path, MAX_LINKS);
    if (!output->path)
        return NULL;
    output->temporary = ods_alloc(strlen(output->path) + NAME_SIZE, 1);
    int descriptor = create_nameless(output);
    if (descriptor < 0)
        descriptor = take_name(output, -1);
    if (descriptor < 0)
        return NULL;
    if (old)
        fchmod(descriptor, old->st_mode & 07777);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream)
        close(descriptor);
    return stream;
}

/* Replacing the file behind /dev/stdout would lose what the shell has written, and will write. */
static bool is_standard_output(const struct stat *file)
{
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

bool ods_output_open(OdsOutput *output, const char *path)
{
    *output = (OdsOutput){.given_path = path};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (strcmp(path, "-") == 0 || (exists && is_standard_output(&status)))
        output->stream = stdout;
    else if (exists && !S_ISREG(status.st_mode))
        output->stream = fopen(path, "wb");
    else
        output->stream = open_replacement(output, path, exists ? &status : NULL);
    if (!output->stream)
        ods_output_discard(output);
    return output->stream != NULL;
}

static bool close_stream(OdsOutput *output)
{
    FILE *stream = output->stream;
    output->stream = NULL;
    return !stream || stream == stdout || fclose(stream) == 0;
}

void ods_output_discard(OdsOutput *output)
{
    int reason = errno;
    close_stream(output);
    if (output->has_name)
        unlink(output->temporary);
    free(output->temporary);
    free(output->path);
    *output = (OdsOutput){0};
    errno = reason;
}

static bool have_same_bytes(int first, int second)
{
    char bytes[2][COMPARED_SIZE];
    for (off_t at = 0;; at += COMPARED_SIZE) {
        ssize_t size = pread(first, bytes[0], COMPARED_SIZE, at);
        if (size < 0 || pread(second, bytes[1], COMPARED_SIZE, at) != size ||
            memcmp(bytes[0], bytes[1], (size_t)size) != 0)
            return false;
        if (size < COMPARED_SIZE)
            return true;
    }
}

static bool changes_nothing(const OdsOutput *output)
{
    int old = open(output->path, O_RDONLY | O_CLOEXEC);
    if (old < 0)
        return false;
    bool is_same = have_same_bytes(old, fileno(output->stream));
    close(old);
    return is_same;
}

static bool flush(OdsOutput *output)
{
    if (output->stream && (fflush(output->stream) != 0 || ferror(output->stream)))
        return false;
    if (output->spares_equal_file && output->path && changes_nothing(output))
        ods_output_discard(output);
    return true;
}

static bool name_and_close(OdsOutput *output)
{
    return (!output->path || output->has_name || take_name(output, fileno(output->stream)) == 0) &&
           close_stream(output);
}

static bool put_in_place(OdsOutput *output)
{
    if (output->has_name && rename(output->temporary, output->path) != 0)
        return false;
    output->has_name = false;
    return true;
}

static const char *first_to_fail(OdsOutput *outputs, size_t count, bool (*step)(OdsOutput *))
{
    for (size_t i = 0; i < count; i++)
        if (!step(&outputs[i]))
            return outputs[i].given_path;
    return NULL;
}

const char *ods_outputs_commit(OdsOutput *outputs, size_t count)
{
    const char *failed = first_to_fail(outputs, count, flush);
    /* What follows neither waits nor allocates, and a request to stop is put off until its end. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (!failed)
        failed = first_to_fail(outputs, count, name_and_close);
    if (!failed)
        failed = first_to_fail(outputs, count, put_in_place);
    for (size_t i = 0; i < count; i++)
        ods_output_discard(&outputs[i]);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return failed;
}

bool ods_output_commit(OdsOutput *output)
{
    return !ods_outputs_commit(output, 1);
}

bool ods_write_file(const char *path, OdsStr contents)
{
    OdsOutput output;
    if (!ods_output_open(&output, path))
        return false;
    ods_output_write(&output, contents);
    return ods_output_commit(&output);
}
