/* The shipped passes, as td/passes/ declares them, and what several of them share. */
#ifndef ODS_PASSES_PASSES_H
#define ODS_PASSES_PASSES_H

#include "shipped-passes.h"

/* Erases the private symbols inside root that nothing live refers to and that `may_erase` allows.
 * Returns how many. */
size_t ods_erase_dead_symbols(OdsOp *root, bool (*may_erase)(const OdsOp *symbol));

#endif
