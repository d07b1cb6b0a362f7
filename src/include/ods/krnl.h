/* Builds and reads krnl.iterate, whose operands the generated functions show as one list. `begin`
 * and `end` behave as those of ods/loops.h do. */
#ifndef ODS_KRNL_H
#define ODS_KRNL_H

#include "ods/dialects/krnl-dialect.h"
#include "ods/loops.h"

ODS_BEGIN_DECLS

/* An entry of the list after `with`: from the greatest result of `lower` to the least of `upper`.
 */
typedef struct {
    OdsValue *loop;
    OdsAppliedMap lower, upper;
} OdsKrnlRange;
typedef ODS_SLICE(OdsKrnlRange) OdsKrnlRanges;

OdsKrnlIterateOp ods_krnl_iterate_begin(OdsBuilder *b, OdsValues loops, OdsKrnlRanges ranges,
                                        OdsValues inits);
void ods_krnl_iterate_end(OdsBuilder *b, OdsKrnlIterateOp op, OdsValues yielded);

OdsValues ods_krnl_iterate_loops(OdsKrnlIterateOp op);   /* those that it runs */
OdsValues ods_krnl_iterate_indices(OdsKrnlIterateOp op); /* one for each range */
OdsValues ods_krnl_iterate_inits(OdsKrnlIterateOp op);
OdsValues ods_krnl_iterate_iter_args(OdsKrnlIterateOp op);

/* A place among the ranges. Start it as {0}. */
typedef struct {
    OdsKrnlRange range;
    size_t count, num_operands; /* read so far */
} OdsKrnlRangeCursor;

/* Moves to the next range of a verified op; false if there is none. */
bool ods_krnl_iterate_next_range(OdsKrnlIterateOp op, OdsKrnlRangeCursor *cursor);

ODS_END_DECLS

#endif
