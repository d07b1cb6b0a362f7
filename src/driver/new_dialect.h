/* -new-dialect: a first project, copied from the templates. */
#ifndef ODS_DRIVER_NEW_DIALECT_H
#define ODS_DRIVER_NEW_DIALECT_H

#include "driver/command.h"

/* Returns the exit status. After a failure, nothing that it made is left. */
int ods_new_dialect(const OdsCommand *command, const OdsInstallation *installation);

#endif
