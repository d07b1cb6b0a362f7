/* What the structured ops of the linalg dialect share. Their maps, iterators and body come from
 * ods_linalg_structured_op_*, in ods/dialects/linalg-dialect.h, which includes this header. */
#ifndef ODS_LINALG_H
#define ODS_LINALG_H

#include "ods/builder.h"

ODS_BEGIN_DECLS

/* Reading a structured op. Operand i goes with indexing map i and with argument i of the body. */

size_t ods_linalg_num_inputs(OdsOp *op);
size_t ods_linalg_num_loops(OdsOp *op);
bool ods_linalg_is_reduction(OdsOp *op, size_t loop);
bool ods_linalg_works_on_tensors(OdsOp *op); /* and not on memrefs */
/* What the body sees of an operand: an element of a ranked tensor or memref, or else all of it. */
const OdsType *ods_linalg_scalar_type(const OdsType *operand);

/* The first dimension of an operand that the loop alone indexes; it gives the loop's size. The
 * operand is NULL if there is none, which never happens in a valid op. */
typedef struct {
    OdsValue *operand;
    int64_t dim;
} OdsLinalgExtent;
OdsLinalgExtent ods_linalg_loop_extent(OdsOp *op, size_t loop);

/* Building. An op gets a result for each output that is a tensor. As with generated builders, NULL
 * comes after a diagnostic, and nothing is verified. */

/* A named op with its body. `attrs` is a dictionary, or NULL. */
OdsOp *ods_linalg_build_named(OdsBuilder *b, const OdsOpInfo *info, OdsValues inputs,
                              OdsValues outputs, const OdsAttr *attrs);
/* Any structured op, with a body that has only its arguments; b enters it. */
OdsOp *ods_linalg_begin(OdsBuilder *b, const OdsOpInfo *info, OdsValues inputs, OdsValues outputs,
                        const OdsAttr *attrs);
/* The same for a linalg.generic, which has a flag for each loop. */
OdsOp *ods_linalg_begin_generic(OdsBuilder *b, OdsValues inputs, OdsValues outputs, OdsAttrs maps,
                                OdsBools is_reduction);
/* Yields a value for each output; b moves after op. */
void ods_linalg_end(OdsBuilder *b, OdsOp *op, OdsValues yielded);

/* Defining a named op. LinalgBase.td writes these structs, and explains their members. */

typedef struct {
    const char *on_floats, *on_integers, *on_bools, *on_complex, *on_others; /* "" if refused */
} OdsLinalgScalarOp;

typedef struct {
    const char *loops, *subscripts;
    unsigned num_inputs;
    bool casts;
    const char *operands;
    OdsLinalgScalarOp apply, accumulate;
} OdsLinalgRecipe;

/* What the interface calls. The maps and iterators are arrays. */
bool ods_linalg_verify_structure(OdsOp *op);
const OdsAttr *ods_linalg_named_maps(OdsOp *op);
const OdsAttr *ods_linalg_named_iterators(OdsOp *op);

ODS_END_DECLS

#endif
