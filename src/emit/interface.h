#ifndef ODS_EMIT_INTERFACE_H
#define ODS_EMIT_INTERFACE_H

#include "emit/out.h"
#include "model/interface.h"

/* Shares the table of methods, and returns its entry in an array of OdsInterface: `{"Name", &t}`.
 */
const char *ods_emit_implementation(OdsOut *out, const OdsImplementation *implementation);

#endif
