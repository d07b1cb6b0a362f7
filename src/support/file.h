/* Whole files in and out. The path "-" means standard input or output. Failure leaves errno set. */
#ifndef ODS_SUPPORT_FILE_H
#define ODS_SUPPORT_FILE_H

#include <stdio.h>

#include "support/buffer.h"

/* Offsets into a source fit 32 bits; a larger file fails with EFBIG. */
#define ODS_LARGEST_FILE ((size_t)INT32_MAX)

/* Appends the file to `contents`. */
bool ods_read_file(const char *path, OdsBuffer *contents);

/* An output that replaces its file whole, or not at all. */
typedef struct {
    FILE *stream;
    char *path, *temporary; /* NULL when writing to a pipe or device, which cannot be replaced */
} OdsOutput;

bool ods_output_open(OdsOutput *output, const char *path);
/* Each of these two ends an open output. */
bool ods_output_commit(OdsOutput *output);
void ods_output_discard(OdsOutput *output);

bool ods_write_file(const char *path, OdsStr contents);

/* Makes the folder, and those above it that are missing. Success or not, `made` is then the length
 * of the path's outermost part that is new, or 0. */
bool ods_make_folders(const char *path, size_t *made);
/* Undoes that, as far as the folders are empty. */
void ods_remove_folders(const char *path, size_t made);

#endif
