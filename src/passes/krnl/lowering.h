/* The parts of --convert-krnl-to-affine. */
#ifndef ODS_PASSES_KRNL_LOWERING_H
#define ODS_PASSES_KRNL_LOWERING_H

#include "passes/krnl/schedule.h"

/* What holds at the op being lowered. */
typedef struct {
    OdsSchedule schedule;
    OdsLoop *nest[ODS_KRNL_MAX_DEPTH]; /* the running loops, outermost first */
    size_t depth;
    OdsMap named_loops; /* from the arguments of the krnl.iterate ops around it */
    OdsMap divisors;    /* from the index of a running loop to an int64_t that divides it */
} OdsKrnlLowering;

/* Lowers the ops in the block, however deep. */
bool ods_lower_krnl_block(OdsKrnlLowering *l, OdsBlock *block);

/* Each builds what replaces e->op and gives that its uses, or reports why it cannot. */
typedef bool OdsKrnlRule(OdsKrnlLowering *l, OdsEmitter *e);
OdsKrnlRule ods_lower_krnl_iterate, ods_lower_krnl_induction_vars, ods_lower_krnl_load,
    ods_lower_krnl_store, ods_lower_krnl_prefetch, ods_lower_krnl_linear_offset,
    ods_lower_krnl_memcpy, ods_lower_krnl_memset, ods_lower_krnl_copy_to_tile,
    ods_lower_krnl_copy_from_tile, ods_lower_krnl_matmul;

/* Replaces those of op's operands that name a loop's index by the index that the loop has here. */
bool ods_resolve_krnl_indices(OdsKrnlLowering *l, OdsOp *op);
/* A number that certainly divides an index. */
int64_t ods_krnl_divisor(const OdsKrnlLowering *l, const OdsValue *index);

#endif
