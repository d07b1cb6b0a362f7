/* What the builders share and users do not see. */
#ifndef ODS_BUILDERS_CREATE_H
#define ODS_BUILDERS_CREATE_H

#include "ods/create.h"

/* Reports at c's location and marks c as failed. Returns NULL. */
ODS_PRINTF(2, 3) void *ods_create_error(OdsCreate *c, const char *format, ...);
/* Passes on what a generated builder gave, marking c as failed if that is NULL. */
void *ods_create_checked(OdsCreate *c, void *built);

/* Moves c's reports, and what it builds, to another location. */
void ods_create_set_loc(OdsCreate *c, const OdsLoc *loc);

/* What ods_else and ods_end do for an open region. */
typedef struct OdsOpenRegion OdsOpenRegion;
struct OdsOpenRegion {
    OdsOp *op; /* NULL if opening failed: then neither function is called */
    /* NULL if the op has no other branch, or none is left. */
    void (*enter_else)(OdsCreate *c, OdsOpenRegion *open, OdsValues yielded);
    /* Leaves the builder after the op. */
    OdsValues (*close)(OdsCreate *c, OdsOpenRegion *open, OdsValues yielded);
    void *data;
};
/* Call it with the builder inside the region, before making expressions of the region's values. */
void ods_create_open(OdsCreate *c, OdsOpenRegion open);

#endif
