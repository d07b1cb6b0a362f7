/* What -d writes, for make and Ninja. */
#ifndef ODS_DRIVER_DEPFILE_H
#define ODS_DRIVER_DEPFILE_H

#include "support/buffer.h"
#include "tablegen/records.h"

/* Appends a rule by which the targets depend on every file read, and an empty rule for each
 * included file, so that make goes on once that is deleted. */
void ods_write_dependencies(const TdRecords *records, TdTextList targets, OdsBuffer *file);

#endif
