/* A builder makes ops at an insertion point. It is a plain value: copy it to save its place. */
#ifndef ODS_BUILDER_H
#define ODS_BUILDER_H

#include "ods/ir.h"

ODS_BEGIN_DECLS

/* Told of what a builder inserts. Either function may be NULL. */
typedef struct {
    void (*op_inserted)(void *data, OdsOp *op);
    void (*block_inserted)(void *data, OdsBlock *block);
    void *data;
} OdsListener;

struct OdsBuilder {
    OdsContext *ctx;
    const OdsLoc *loc;           /* given to whatever is built */
    OdsBlock *block;             /* NULL: ops stay detached, and belong to the caller */
    OdsOp *before;               /* NULL: at the end of block */
    const OdsListener *listener; /* borrowed; may be NULL */
};

/* With no insertion point, at an unknown location. */
OdsBuilder ods_builder(OdsContext *ctx);

void ods_insert_at_start(OdsBuilder *b, OdsBlock *block);
void ods_insert_at_end(OdsBuilder *b, OdsBlock *block);
void ods_insert_before(OdsBuilder *b, OdsOp *op);
void ods_insert_after(OdsBuilder *b, OdsOp *op);

/* Puts a detached op at the insertion point, and returns it. */
OdsOp *ods_insert(OdsBuilder *b, OdsOp *op);
/* Appends a block to region and moves the insertion point into it. */
OdsBlock *ods_build_block(OdsBuilder *b, OdsRegion *region, OdsTypes arguments);

/* An op's parts, arranged as its descriptor declares them. A NULL array has only empty entries. */
typedef struct {
    const OdsValues *operands;   /* one for each operand group */
    const OdsTypes *results;     /* one for each result group; NULL infers them if the op can */
    const OdsAttr *const *attrs; /* one for each slot; segment sizes and defaults are filled in */
    const OdsAttr *discardable;  /* a dictionary, or NULL */
    OdsRegions regions;          /* the first regions take these blocks; an entry may be NULL */
    size_t num_regions;          /* needed only to size a variadic region */
    OdsBlocks successors;
} OdsOpParts;

/* What generated builders call. NULL, with a diagnostic at b->loc, if an operand or a result type
 * is NULL or the result types cannot be inferred. */
OdsOp *ods_build(OdsBuilder *b, const OdsOpInfo *info, const OdsOpParts *parts);

/* Gives the region a block if it has none, and ends its last block with a bare op called
 * `terminator` unless a terminator is there. */
void ods_ensure_terminator(OdsRegion *region, const char *terminator, const OdsLoc *loc);

ODS_END_DECLS

#endif
