/* What the lowerings of ops on memrefs share. */
#ifndef ODS_PASSES_TO_LLVM_MEMREF_H
#define ODS_PASSES_TO_LLVM_MEMREF_H

#include "ods/dialects/memref-dialect.h"
#include "passes/to_llvm/descriptor.h"

/* One op's lowering. By the time it starts, the op's types are known to have converted forms. */
typedef struct {
    OdsRewriter *rw;
    OdsBuilder *b;
    OdsOp *op;
    const OdsAdaptor *inputs;
    const OdsType *result; /* the first one's type, unconverted; NULL if there is none */
    const OdsType *i64;
    OdsArena arena; /* freed afterwards */
} OdsLowering;

typedef struct {
    const OdsOpInfo *root;
    bool (*lower)(OdsLowering *l);
} OdsMemrefRule;
typedef ODS_SLICE(OdsMemrefRule) OdsMemrefRules;

extern const OdsMemrefRules ods_memref_storage_rules, ods_memref_access_rules,
    ods_memref_view_rules;
void ods_add_memref_rules(OdsPatternSet *patterns, OdsMemrefRules rules);
bool ods_lower_memref_copy(OdsLowering *l);
bool ods_lower_krnl_print(OdsLowering *l);
bool ods_lower_krnl_print_tensor(OdsLowering *l);

static inline OdsDescriptor ods_memref_operand(const OdsLowering *l, size_t index)
{
    return (OdsDescriptor){ods_op_operand_type(l->op, index), l->inputs->operands.data[index]};
}

static inline OdsValues ods_lowered_group(const OdsLowering *l, size_t group)
{
    return ods_adaptor_operand_group(l->inputs, group);
}

static inline bool ods_lower_to(OdsLowering *l, OdsValue *value)
{
    return ods_replace_op(l->rw, l->op, ODS_VALUES(value));
}

static inline bool ods_lower_to_view(OdsLowering *l, const OdsView *view)
{
    return ods_lower_to(l, ods_view_pack(l->rw, l->result, view));
}

static inline bool ods_lower_to_nothing(OdsLowering *l)
{
    return ods_replace_op(l->rw, l->op, (OdsValues){0});
}

/* Sets one entry for each of the list's. */
void ods_spread_index_list(OdsIndexList list, OdsIndexEntry *entries);
/* The size in bytes of so many of the memref's elements. */
OdsIndexEntry ods_bytes_of_elements(OdsLowering *l, const OdsType *memref,
                                    const OdsIndexEntry *sizes, size_t rank);
OdsValue *ods_in_address_space(OdsBuilder *b, OdsValue *pointer, const OdsType *type);
/* Element `index` of an array of i64. */
OdsValue *ods_load_word(OdsLowering *l, OdsValue *words, OdsValue *index);

/* Loops, which are made of blocks */

/* Whether op's region may get more blocks; if not, that is the reason for no match. */
bool ods_may_branch(OdsLowering *l);
/* Cuts the block at the insertion point, goes to the end of the first part, and returns the second.
 */
OdsBlock *ods_split_here(OdsBuilder *b);
/* Jumps to a new block that takes the values, and continues in there. */
OdsBlock *ods_enter_loop(OdsBuilder *b, OdsValues values);

typedef struct {
    OdsBlock *header, *exit;
    OdsValue *index;
    OdsValues carried; /* in the body, the current values; after the loop, the last */
} OdsCountedLoop;

/* The index runs from 0 up to `count`. What is built between the two calls is the body. */
OdsCountedLoop ods_begin_counted_loop(OdsLowering *l, OdsValue *count, OdsValues initial);
void ods_end_counted_loop(OdsLowering *l, OdsCountedLoop loop, OdsValues next);

#endif
