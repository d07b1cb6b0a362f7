/* Where the files that come with odsgen are. */
#ifndef ODS_DRIVER_INSTALLATION_H
#define ODS_DRIVER_INSTALLATION_H

#include "support/arena.h"

typedef struct {
    const char *bindir; /* empty for the odsgen of a build tree, which stays where it is */
    const char *tddir, *templatedir, *pkgconfigdir, *cmakedir;
} OdsInstallation;

/* Follows an installation that was moved or staged as a whole, by where the running program is. */
void ods_relocate(OdsArena *arena, OdsInstallation *installation);

#endif
