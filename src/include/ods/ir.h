/* Operations, values, blocks and regions. A slice read from one of them is valid until it changes.
 * Functions here take a valid op, block or region, never NULL, unless they say otherwise. */
#ifndef ODS_IR_H
#define ODS_IR_H

#include "ods/attributes.h"

ODS_BEGIN_DECLS

/* Values. The first five accept NULL. */

const OdsType *ods_value_type(const OdsValue *value);
OdsOp *ods_value_defining_op(const OdsValue *value); /* NULL for a block argument */
OdsBlock *ods_value_block(const OdsValue *value);    /* where it is defined */
size_t ods_value_index(const OdsValue *value);       /* among the results or the arguments */
const OdsLoc *ods_value_loc(const OdsValue *value);
void ods_value_set_type(OdsValue *value, const OdsType *type);
void ods_argument_set_loc(OdsValue *argument, const OdsLoc *loc);
/* The list lives as long as the context. */
OdsTypes ods_types_of(OdsValues values);
bool ods_are_types_of(OdsTypes types, OdsValues values);
bool ods_values_equal(OdsValues a, OdsValues b);

/* Uses, newest first. */

OdsUse *ods_value_first_use(const OdsValue *value);
OdsUse *ods_block_first_use(const OdsBlock *block); /* as a successor */
OdsUse *ods_use_next(const OdsUse *use);            /* accepts NULL */
OdsOp *ods_use_op(const OdsUse *use);
size_t ods_use_index(const OdsUse *use); /* among the op's operands, or its successors */
void ods_replace_uses(OdsValue *from, OdsValue *to);

/* Making and destroying ops. ods/builder.h and the generated builders are the usual way. */

typedef struct {
    OdsStr name;
    const OdsLoc *loc;
    OdsValues operands;
    OdsTypes results;
    const OdsAttr *attrs;      /* a dictionary or NULL; the op's inherent ones are picked out */
    const OdsAttr *properties; /* a dictionary of inherent ones; any attribute if unregistered */
    size_t num_regions;
    OdsBlocks successors;
} OdsOpState;

/* Returns a detached op, not yet verified. */
OdsOp *ods_op_create(const OdsOpState *state);
/* Frees op and everything nested in it. Its results must have no uses left outside it. */
void ods_op_erase(OdsOp *op);

/* What stands for each value and block in a copy. Whatever is not mapped stands for itself. The
 * caller owns the mapping, which owns none of them. */
typedef struct OdsMapping OdsMapping;
OdsMapping *ods_mapping_create(void);
void ods_mapping_destroy(OdsMapping *mapping);
void ods_mapping_add_value(OdsMapping *mapping, const OdsValue *from, OdsValue *to);
void ods_mapping_add_block(OdsMapping *mapping, const OdsBlock *from, OdsBlock *to);
OdsValue *ods_mapped_value(const OdsMapping *mapping, OdsValue *value);
OdsBlock *ods_mapped_block(const OdsMapping *mapping, OdsBlock *block);

/* A detached deep copy. `mapping` may be NULL; otherwise it is used, and extended. */
OdsOp *ods_op_clone(const OdsOp *op, OdsMapping *mapping);
/* Appends copies of from's blocks. */
void ods_region_clone_into(const OdsRegion *from, OdsRegion *to, OdsMapping *mapping);

/* Reading and changing an op */

OdsContext *ods_op_context(const OdsOp *op);
OdsStr ods_op_name(const OdsOp *op);           /* a NUL follows it */
const OdsOpInfo *ods_op_info(const OdsOp *op); /* NULL if op is NULL or unregistered */
const OdsLoc *ods_op_loc(const OdsOp *op);
void ods_op_set_loc(OdsOp *op, const OdsLoc *loc);
/* These two are false if op is NULL; the first, too, if info is. */
bool ods_op_is(const OdsOp *op, const OdsOpInfo *info);
bool ods_op_is_named(const OdsOp *op, const char *name);

OdsValues ods_op_operands(const OdsOp *op);
OdsValues ods_op_results(const OdsOp *op);
OdsRegions ods_op_regions(const OdsOp *op);
OdsBlocks ods_op_successors(const OdsOp *op);
/* NULL past the end. */
OdsValue *ods_op_operand(const OdsOp *op, size_t index);
OdsValue *ods_op_result(const OdsOp *op, size_t index);
const OdsType *ods_op_operand_type(const OdsOp *op, size_t index);
const OdsType *ods_op_result_type(const OdsOp *op, size_t index);
OdsRegion *ods_op_region(const OdsOp *op, size_t index);
OdsBlock *ods_op_successor(const OdsOp *op, size_t index);

void ods_op_set_operand(OdsOp *op, size_t index, OdsValue *value);
/* Puts `values` in the place of `count` operands. Segment sizes are the caller's to update. */
void ods_op_splice_operands(OdsOp *op, size_t start, size_t count, OdsValues values);
void ods_op_set_successor(OdsOp *op, size_t index, OdsBlock *block);
bool ods_op_has_uses(const OdsOp *op);
void ods_op_replace_uses(OdsOp *op, OdsValues replacements); /* one for each result */

/* By name, inherent or discardable. */
const OdsAttr *ods_op_attr(const OdsOp *op, const char *name);
void ods_op_set_attr(OdsOp *op, const char *name, const OdsAttr *value);
void ods_op_remove_attr(OdsOp *op, const char *name);
/* A dictionary, or NULL when there are none. */
const OdsAttr *ods_op_discardable_attrs(const OdsOp *op);
void ods_op_set_discardable_attrs(OdsOp *op, const OdsAttr *dictionary);
/* What the generic form shows between < and >, or NULL. */
const OdsAttr *ods_op_properties(const OdsOp *op);

/* An op's place. The first four accept NULL. */

OdsBlock *ods_op_block(const OdsOp *op);
OdsOp *ods_op_parent(const OdsOp *op);
OdsOp *ods_op_next(const OdsOp *op);
OdsOp *ods_op_previous(const OdsOp *op);
bool ods_op_contains(const OdsOp *op, const OdsOp *inner);  /* an op contains itself */
bool ods_op_is_before(const OdsOp *op, const OdsOp *other); /* in one block; amortised O(1) */

/* Moves op, attached or not, before `before` in block, or to its end if that is NULL. */
void ods_op_move(OdsOp *op, OdsBlock *block, OdsOp *before);
void ods_op_detach(OdsOp *op);

/* Blocks. The queries accept NULL. */

OdsBlock *ods_block_create(OdsContext *ctx);
/* Frees the block and its ops. Neither it nor its values may be used from outside it. */
void ods_block_erase(OdsBlock *block);
/* Moves block, attached or not, before `before` in region, or to its end if that is NULL. */
void ods_block_move(OdsBlock *block, OdsRegion *region, OdsBlock *before);
/* Moves op and those after it into a new block that follows theirs. */
OdsBlock *ods_block_split(OdsOp *op);
OdsValue *ods_block_add_argument(OdsBlock *block, const OdsType *type, const OdsLoc *loc);
void ods_block_erase_argument(OdsBlock *block, size_t index); /* it must be unused */

OdsValues ods_block_arguments(const OdsBlock *block);
OdsValue *ods_block_argument(const OdsBlock *block, size_t index);
OdsOp *ods_block_first_op(const OdsBlock *block);
OdsOp *ods_block_last_op(const OdsBlock *block);
OdsRegion *ods_block_region(const OdsBlock *block);
OdsOp *ods_block_parent(const OdsBlock *block);
OdsBlock *ods_block_next(const OdsBlock *block);
OdsBlock *ods_block_previous(const OdsBlock *block);

/* Regions. The queries accept NULL. */

OdsBlock *ods_region_entry(const OdsRegion *region); /* NULL if the region is empty */
OdsBlock *ods_region_last_block(const OdsRegion *region);
size_t ods_region_num_blocks(const OdsRegion *region);
OdsOp *ods_region_parent(const OdsRegion *region);
/* Moves from's blocks to the end of region. */
void ods_region_take_blocks(OdsRegion *region, OdsRegion *from);

/* Walking. In each of these loops the body may erase or move the current element. */

#define ODS_EACH_LINKED(T, item, first, next)                                                      \
    for (T *item = (first), *item##_next = next(item); item;                                       \
         item = item##_next, item##_next = next(item))
#define ODS_EACH_OP(op, block) ODS_EACH_LINKED(OdsOp, op, ods_block_first_op(block), ods_op_next)
#define ODS_EACH_BLOCK(block, region)                                                              \
    ODS_EACH_LINKED(OdsBlock, block, ods_region_entry(region), ods_block_next)
#define ODS_EACH_USE(use, value)                                                                   \
    ODS_EACH_LINKED(OdsUse, use, ods_value_first_use(value), ods_use_next)

typedef enum { ODS_PRE_ORDER, ODS_POST_ORDER } OdsWalkOrder;
typedef enum { ODS_WALK_ON, ODS_WALK_SKIP, ODS_WALK_STOP } OdsWalkStep;

/* Visits root and the ops nested in it; false if stopped. The visitor may erase the op it is given:
 * in pre-order it must then skip. */
bool ods_walk(OdsOp *root, OdsWalkOrder order, OdsWalkStep (*visit)(OdsOp *op, void *data),
              void *data);

/* Checks op and everything in it; false after reporting the first fault. */
bool ods_verify(OdsOp *op);

ODS_END_DECLS

#endif
