#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/memory.h"

enum { READ_SIZE = 64 << 10 };

static bool read_to_end(int descriptor, OdsBuffer *contents)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    size_t expected = status.st_size > 0 ? (size_t)status.st_size : READ_SIZE;
    while (expected <= ODS_LARGEST_FILE && contents->size <= ODS_LARGEST_FILE) {
        char *end = ods_buffer_reserve(contents, expected);
        ods_will_fill(end, expected);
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
