/* The inside of an OdsCreate, for create.c and the index expressions. */
#ifndef ODS_BUILDERS_SCOPE_H
#define ODS_BUILDERS_SCOPE_H

#include "builders/create.h"
#include "support/arena.h"
#include "support/set.h"

typedef struct OdsScope OdsScope;
struct OdsScope {
    OdsScope *outer;
    OdsBlock *block; /* NULL in analysis mode */
    size_t depth;
    bool is_closed;
    OdsOpenRegion region;
};

struct OdsCreate {
    OdsBuilder *builder;
    const OdsLoc *loc, *builders_own_loc;
    OdsScope root, *scope;
    bool has_failed;
    OdsArena arena;
    OdsSet indexes; /* each expression is made once */
};

#endif
