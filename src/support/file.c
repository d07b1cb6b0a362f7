#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 << 10 };

static bool read_to_end(int descriptor, OdsBuffer *contents)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    size_t expected = status.st_size > 0 ? (size_t)status.st_size : READ_SIZE;
    while (expected <= ODS_LARGEST_FILE && contents->size <= ODS_LARGEST_FILE) {
        char *end = ods_buffer_reserve(contents, expected);
        ssize_t got = read(descriptor, end, contents->capacity - contents->size - 1);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return false;
        if (got > 0)
            contents->size += (size_t)got;
        expected = 1;
    }
    errno = EFBIG;
    return false;
}

bool ods_read_file(const char *path, OdsBuffer *contents)
{
    if (strcmp(path, "-") == 0)
        return read_to_end(STDIN_FILENO, contents);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool ok = read_to_end(descriptor, contents);
    int reason = errno;
    close(descriptor);
    errno = reason;
    return ok;
}

static void release(OdsOutput *output)
{
    int reason = errno;
    if (output->temporary)
        unlink(output->temporary);
    free(output->temporary);
    free(output->path);
    *output = (OdsOutput){0};
    errno = reason;
}

/* Not mkstemp: its mode 0600 could be widened only by reading the process-wide umask. */
static FILE *create_beside(const char *path, char **created)
{
    OdsBuffer name = {0};
    FILE *stream;
    unsigned attempt = 0;
    do {
        name.size = 0;
        ods_buffer_format(&name, "%s.%ld-%u.tmp", path, (long)getpid(), attempt++);
        stream = fopen(name.data, "wbx");
    } while (!stream && errno == EEXIST);
    if (stream)
        *created = name.data;
    else
        ods_buffer_free(&name);
    return stream;
}

bool ods_output_open(OdsOutput *output, const char *path)
{
    *output = (OdsOutput){0};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (strcmp(path, "-") == 0) {
        output->stream = stdout;
    } else if (exists && !S_ISREG(status.st_mode)) {
        output->stream = fopen(path, "wb");
    } else {
        /* A link is written through, not replaced. */
        output->path = exists ? realpath(path, NULL) : strdup(path);
        output->stream = output->path ? create_beside(output->path, &output->temporary) : NULL;
        if (output->stream && exists)
            fchmod(fileno(output->stream), status.st_mode & 07777);
    }
    if (output->stream)
        return true;
    release(output);
    return false;
}

bool ods_output_commit(OdsOutput *output)
{
    bool ok = fflush(output->stream) == 0 && !ferror(output->stream);
    if (output->stream != stdout && fclose(output->stream) != 0)
        ok = false;
    if (ok && output->temporary) {
        ok = rename(output->temporary, output->path) == 0;
        if (ok) {
            free(output->temporary);
            output->temporary = NULL;
        }
    }
    release(output);
    return ok;
}

void ods_output_discard(OdsOutput *output)
{
    if (output->stream != stdout)
        fclose(output->stream);
    release(output);
}

bool ods_write_file(const char *path, OdsStr contents)
{
    OdsOutput output;
    if (!ods_output_open(&output, path))
        return false;
    if (contents.size)
        fwrite(contents.data, 1, contents.size, output.stream);
    return ods_output_commit(&output);
}

static bool ends_folder(const char *path, size_t size)
{
    return (path[size] == '/' || !path[size]) && path[size - 1] != '/';
}

bool ods_make_folders(const char *path, size_t *made)
{
    OdsBuffer part = {0};
    int reason = *path ? 0 : ENOENT;
    *made = 0;
    while (path[part.size]) {
        ods_buffer_char(&part, path[part.size]);
        if (!ends_folder(path, part.size))
            continue;
        /* The last failure is the one that matters: a folder that exists may give others. */
        bool is_new = mkdir(ods_buffer_view(&part).data, 0777) == 0;
        reason = is_new || errno == EEXIST ? 0 : errno;
        if (is_new && !*made)
            *made = part.size;
    }
    ods_buffer_free(&part);
    errno = reason;
    return !reason;
}

void ods_remove_folders(const char *path, size_t made)
{
    OdsBuffer part = {0};
    for (ods_buffer_text(&part, path); made && part.size >= made; part.size--)
        if (ends_folder(path, part.size))
            rmdir(ods_buffer_view(&part).data);
    ods_buffer_free(&part);
}
