// The whole memref dialect.
#ifndef ODS_MEMREF_OPS_TD
#define ODS_MEMREF_OPS_TD

include "MemRefAccesses.td"
include "MemRefQueries.td"
include "MemRefStorage.td"
include "MemRefViews.td"

#endif
