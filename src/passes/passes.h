/* The shipped passes, as td/passes/ declares them, and what several of them share. */
#ifndef ODS_PASSES_PASSES_H
#define ODS_PASSES_PASSES_H

#include "shipped-passes.h"
#include "support/arena.h"

/* Erases the private symbols inside root that nothing live refers to and that `may_erase` allows.
 * Returns how many. */
size_t ods_erase_dead_symbols(OdsOp *root, bool (*may_erase)(const OdsOp *symbol));

/* The lower bounds, upper bounds and then steps of scf.parallel or scf.forall. Those that are
 * numbers become constants before the loop. */
OdsValues ods_parallel_ranges(OdsArena *arena, OdsOp *loop);

#endif
