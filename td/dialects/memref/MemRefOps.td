// The whole memref dialect.
#ifndef ODS_MEMREF_OPS_TD
#define ODS_MEMREF_OPS_TD

include "dialects/memref/MemRefAccesses.td"
include "dialects/memref/MemRefQueries.td"
include "dialects/memref/MemRefStorage.td"
include "dialects/memref/MemRefViews.td"

#endif
