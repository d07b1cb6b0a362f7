/* How the IR lies in memory. The runtime reads these fields directly, and changes the links among
 * them through ods/ir.h alone. */
#ifndef ODS_IR_LAYOUT_H
#define ODS_IR_LAYOUT_H

#include "ir/context.h"

/* Regions nested deeper are refused, which bounds every recursion over the IR. */
enum { ODS_MAX_REGION_DEPTH = 1000 };

/* The attributes of symbols and functions, which the runtime itself reads; see known_attrs.h. */
typedef enum {
    ODS_SYM_NAME,
    ODS_SYM_VISIBILITY,
    ODS_FUNCTION_TYPE,
    ODS_ARG_ATTRS,
    ODS_RES_ATTRS,
    ODS_NUM_KNOWN_ATTRS
} OdsKnownAttr;

/* What all ops of one name share in one context. */
typedef struct {
    OdsContext *ctx;
    const OdsAttr *name; /* a string */
    OdsStr text;         /* its value */
    const OdsOpInfo *info;
    uint32_t traits;
    /* An unregistered op has one nameless slot, for its properties. */
    uint32_t num_slots;
    const OdsAttr **slot_names, **slot_defaults;
    const OdsAttr **initial_slots;                /* what an op that is made without them holds */
    uint32_t *slots_by_name;                      /* the slots in the order of their names */
    uint32_t variable_operands, variable_results; /* how many groups are not single */
    int32_t known_slots[ODS_NUM_KNOWN_ATTRS];     /* -1 for those that have none */
} OdsOpKind;

const OdsOpKind *ods_op_kind_named(OdsContext *ctx, OdsStr name);
const OdsOpKind *ods_op_kind_of(OdsContext *ctx, const OdsOpInfo *info);
/* The slot called by this string attribute, or -1. */
ptrdiff_t ods_kind_find_slot(const OdsOpKind *kind, const OdsAttr *name);
/* The same for an entry of an attribute dictionary, which never sets a property. */
ptrdiff_t ods_kind_find_attr_slot(const OdsOpKind *kind, const OdsAttr *name);
/* The same by its text. `info` may be NULL. */
ptrdiff_t ods_slot_named(const OdsOpInfo *info, const char *name);

/* A link in the list of a value's or a block's users. */
struct OdsUse {
    OdsUse *next, **back;
    OdsOp *op;
};

struct OdsValue {
    const OdsType *type;
    OdsUse *first_use;
    void *owner; /* an OdsOp, or for an argument an OdsBlock */
    uint32_t index : 31, is_argument : 1;
    uint32_t scratch; /* the printer's */
};

typedef struct {
    OdsValue value;
    const OdsLoc *loc;
} OdsBlockArgument;

struct OdsRegion {
    OdsOp *op;
    OdsBlock *first, *last;
    size_t num_blocks;
};

struct OdsBlock {
    OdsBlock *previous, *next;
    OdsRegion *region;
    OdsContext *ctx;
    OdsOp *first, *last;
    OdsUse *first_use;
    OdsValue **arguments;
    uint32_t num_arguments, argument_capacity;
    uint32_t scratch;        /* the printer's */
    uint32_t number : 30;    /* the dominator tree's */
    uint32_t is_plain : 1;   /* the printer's: whether nothing in it has an alias */
    uint32_t is_ordered : 1; /* whether its ops' `order` is up to date */
};

/* One allocation, in this order: the op; its slots; pointers to its results, regions and
 * successors; the results, the regions and the successors' uses; the operands and their uses.
 * Keeping plain pointers apart from the uses lets every list be handed out as a slice. */
struct OdsOp {
    OdsOp *previous, *next;
    OdsBlock *block;
    const OdsOpKind *kind;
    const OdsLoc *loc;
    const OdsAttr *discardable;
    OdsValue **operands; /* then operand_capacity uses; moves out of the op if it must grow */
    uint32_t num_operands, operand_capacity;
    uint32_t num_results, num_regions, num_successors;
    uint32_t order;     /* rises along the block */
    uint32_t work;      /* its place in a driver's worklist, if it is in one */
    uint32_t size : 31; /* of the allocation, in 8-byte words */
    uint32_t has_moved_operands : 1;
    const OdsAttr *slots[];
};

ODS_QUERY OdsValue **ods_result_list(const OdsOp *op)
{
    return (OdsValue **)(op->slots + op->kind->num_slots);
}

ODS_QUERY OdsRegion **ods_region_list(const OdsOp *op)
{
    return (OdsRegion **)(ods_result_list(op) + op->num_results);
}

ODS_QUERY OdsBlock **ods_successor_list(const OdsOp *op)
{
    return (OdsBlock **)(ods_region_list(op) + op->num_regions);
}

static inline OdsUse *ods_operand_uses(const OdsOp *op)
{
    return (OdsUse *)(op->operands + op->operand_capacity);
}

/* Ops that were made in order lie in order, so a walk can ask early for those that it will meet. */
static inline void ods_prefetch_ops(const OdsOp *op, ptrdiff_t direction)
{
    enum { DISTANCE = 4096, LINE = 64, LINES = 6 };
    uintptr_t ahead = (uintptr_t)op + (uintptr_t)(direction * DISTANCE);
#pragma GCC unroll 6
    for (size_t i = 0; i < LINES; i++)
        __builtin_prefetch((const void *)(ahead + i * LINE));
}

static inline void ods_prefetch_after(const OdsOp *op)
{
    ods_prefetch_ops(op, 1);
}

/* An op with its parts in flat lists, which is how it is stored. */
typedef struct {
    const OdsOpKind *kind;
    const OdsLoc *loc;
    OdsValues operands;
    OdsTypes results;
    const OdsAttr *const *slots; /* may be NULL; defaults are filled in */
    const OdsAttr *discardable;  /* may be NULL or empty, and may name slots, which it then fills */
    OdsRegions regions;          /* whose blocks the first regions take; an entry may be NULL */
    size_t num_regions;
    OdsBlocks successors;
} OdsFlatOp;

OdsOp *ods_op_create_flat(const OdsFlatOp *flat);

/* Sets flat->results by the op's own inference, which it must have; false after reporting. */
bool ods_infer_results(OdsFlatOp *flat);

/* How many regions an op has before its variadic one, if any. `info` may be NULL. */
static inline size_t ods_fixed_regions(const OdsOpInfo *info)
{
    size_t count = info ? info->num_regions : 0;
    return count - (count && info->regions[count - 1].arity == ODS_VARIADIC);
}

/* The slots of the segment sizes, for ops that have the traits. */
static inline size_t ods_operand_segments_slot(const OdsOpInfo *info)
{
    return info->num_attrs - 1;
}

static inline size_t ods_result_segments_slot(const OdsOpInfo *info)
{
    return info->num_attrs - (info->traits & ODS_TRAIT_OPERAND_SEGMENTS ? 2 : 1);
}

/* Erases the blocks of a region; a zeroed OdsRegion with no op can hold blocks for a while. Ops
 * elsewhere that still use its values or blocks are left with NULL there. */
void ods_region_clear(OdsRegion *region);

#endif
