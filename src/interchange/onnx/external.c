/* A tensor's data in a file of its own, which must lie in or below the model's folder. */
#include <errno.h>
#include <libgen.h>
#include <sys/stat.h>

#include "interchange/onnx/importer.h"

static const char *entry(const Onnx__TensorProto *proto, const char *key)
{
    for (size_t i = 0; i < proto->n_external_data; i++)
        if (strcmp(proto->external_data[i]->key, key) == 0)
            return proto->external_data[i]->value;
    return NULL;
}

/* Leaves the number as it is if the entry is absent. */
static bool read_number(const Onnx__TensorProto *proto, const char *key, uint64_t *number)
{
    const char *digits = entry(proto, key);
    if (!digits)
        return true;
    *number = strtoull(digits, NULL, 10);
    return *digits && !digits[strspn(digits, "0123456789")];
}

static bool lies_in(const char *path, const char *folder)
{
    size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || strcmp(folder, "/") == 0);
}

/* Each of these returns what is wrong, or NULL. */

/* Follows every link and `..` before it compares. The caller frees *path. */
static const char *resolve(OdsOnnxImporter *im, const char *location, char **path)
{
    if (!im->path)
        return "only a model that is read from a file may have external data";
    if (location[0] == '/')
        return "the path must be relative to the model's folder";
    char *folder = realpath(dirname(ods_arena_text(&im->arena, ods_str(im->path))), NULL);
    if (folder)
        *path = realpath(ods_arena_format(&im->arena, "%s/%s", folder, location), NULL);
    const char *fault = !folder || !*path        ? strerror(errno)
                        : lies_in(*path, folder) ? NULL
                                                 : "it lies outside the model's folder";
    free(folder);
    return fault;
}

static const char *read_range(OdsArena *arena, const char *path, uint64_t offset, size_t size,
                              char **bytes)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a regular file";
    if (offset > (uint64_t)status.st_size || size > (uint64_t)status.st_size - offset)
        return "the file is too short";
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    *bytes = ods_arena_alloc(arena, size);
    bool ok = fseeko(file, (off_t)offset, SEEK_SET) == 0 && fread(*bytes, 1, size, file) == size;
    fclose(file);
    return ok ? NULL : "the file cannot be read to the end";
}

const char *ods_onnx_read_external(OdsOnnxImporter *im, const Onnx__TensorProto *proto, size_t size)
{
    const char *location = entry(proto, "location"), *fault;
    uint64_t offset = 0, length = size;
    char *path = NULL, *bytes = NULL;
    if (!location)
        fault = "no location is given";
    else if (!read_number(proto, "offset", &offset) || !read_number(proto, "length", &length))
        fault = "the offset or the length is not a number";
    else if (length != size)
        fault = "the length is not that of the tensor";
    else
        fault = resolve(im, location, &path);
    if (!fault)
        fault = read_range(&im->arena, path, offset, size, &bytes);
    free(path);
    if (fault)
        ODS_ONNX_ERROR(im, "cannot read tensor '%s' from '%s': %s", proto->name,
                       location ? location : "", fault);
    return fault ? NULL : bytes;
}
