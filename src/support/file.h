/* Whole files in and out. The path "-" means standard input or output. Failure leaves errno set. */
#ifndef ODS_SUPPORT_FILE_H
#define ODS_SUPPORT_FILE_H

#include <stdio.h>

#include "support/buffer.h"

/* Offsets into a source fit 32 bits; a larger file fails with EFBIG. */
#define ODS_LARGEST_FILE ((size_t)INT32_MAX)

static inline const char *ods_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* With its last slash; empty if the path has none. */
static inline OdsStr ods_folder_of(const char *path)
{
    return (OdsStr){path, (size_t)(ods_base_name(path) - path)};
}

/* Appends the file to `contents`. */
bool ods_read_file(const char *path, OdsBuffer *contents);

/* An output that replaces its file whole, or not at all. */
typedef struct {
    FILE *stream;
    bool spares_equal_file; /* set it to keep the time of a file that would not change */
    bool has_name;          /* whether `temporary` exists */
    const char *given_path;
    char *path, *temporary; /* NULL when writing to a pipe or device, which cannot be replaced */
} OdsOutput;

/* Borrows path. */
bool ods_output_open(OdsOutput *output, const char *path);

/* A failure shows when the output is committed. */
static inline void ods_output_write(OdsOutput *output, OdsStr text)
{
    if (text.size)
        fwrite(text.data, 1, text.size, output->stream);
}

/* Each of these three ends an output and zeroes it, and passes over one that is zeroed. */
bool ods_output_commit(OdsOutput *output);
/* Replaces no file until all are written, and then each in order. NULL, or the path that failed. */
const char *ods_outputs_commit(OdsOutput *outputs, size_t count);
void ods_output_discard(OdsOutput *output);

bool ods_write_file(const char *path, OdsStr contents);

/* Makes the folder, and those above it that are missing. Success or not, `made` is then the length
 * of the path's outermost part that is new, or 0. */
bool ods_make_folders(const char *path, size_t *made);
/* Undoes that, as far as the folders are empty. */
void ods_remove_folders(const char *path, size_t made);

#endif
