/* What the loads and stores of the builders share. Each is NULL or false after a failure. */
#ifndef ODS_BUILDERS_ACCESSES_H
#define ODS_BUILDERS_ACCESSES_H

#include "builders/checks.h"
#include "ods/builders/common.h"

/* A new list, of an index for each of the memref's axes, with the offsets added. */
const OdsIndex **ods_cell_indexes(OdsCreate *c, const char *who, OdsValue *memref, OdsCell cell);
/* The same, built. */
bool ods_cell_values(OdsCreate *c, const char *who, OdsValue *memref, OdsCell cell,
                     OdsValues *values);
bool ods_is_element_for(OdsCreate *c, const char *who, OdsValue *value, OdsValue *memref);

#endif
