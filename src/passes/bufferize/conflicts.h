/* Which tensors may share memory, and which of them are still to be read.
 *
 * The analysis visits the steps in order. Defining a tensor books all its reads with its memory,
 * so a write has only to look at the reads of that memory which have not gone by. */
#ifndef ODS_PASSES_BUFFERIZE_CONFLICTS_H
#define ODS_PASSES_BUFFERIZE_CONFLICTS_H

#include "passes/bufferize/plan.h"

/* Tensors with the same place have the very same buffer. */
typedef struct OdsBufferPlace OdsBufferPlace;
struct OdsBufferPlace {
    const OdsBufferPlace *whole; /* what it is a view of, or NULL */
    OdsOp *slice;                /* the op that says which part, if it is a slice */
    const OdsPlanStep *loop;     /* that carries it, if any; `init` is then as in OdsCarried */
    size_t init;
};

typedef struct {
    const OdsPlanStep *step;
    size_t operand; /* ODS_NO_OPERAND: at any time while the step runs */
    const OdsTensor *tensor;
} OdsRead;

/* Tensors with different memories never overlap. */
typedef struct OdsMemory OdsMemory;
struct OdsMemory {
    OdsMemory *merged_into;
    ODS_VEC(OdsRead) reads;
    size_t born;      /* no step before this one can reach it */
    bool is_sealed;   /* it must not be written any more */
    bool is_borrowed; /* something outside the function can reach it */
    bool is_written;
};

struct OdsTensor {
    OdsMemory *memory;
    OdsBufferPlace *place;
    bool is_undefined; /* so reading it needs no care */
};

OdsMemory *ods_memory_of(const OdsTensor *tensor);
/* From here on the two may overlap. */
void ods_merge_memories(OdsArena *arena, const OdsTensor *a, const OdsTensor *b);

void ods_book_reads(OdsBufferPlan *plan, OdsValue *value, const OdsTensor *tensor);
/* Keeps any other write out of the tensor's memory until the step is over. */
void ods_reserve_memory(OdsArena *arena, const OdsPlanStep *step, const OdsTensor *tensor);

/* Whether the op needs the old elements of this operand. */
bool ods_reads_operand(const OdsPlanStep *step, size_t operand);
/* Whether `part` is the slice of `whole` that op names. */
bool ods_is_slice_of(const OdsBufferPlace *part, const OdsBufferPlace *whole, OdsOp *op);
/* Whether writing the operand in place would destroy something that is still to be read. */
bool ods_write_conflicts(const OdsPlanStep *step, size_t operand);

#endif
