/* What the passes over structured ops share. They know an op by its interfaces alone. */
#ifndef ODS_PASSES_LINALG_STRUCTURED_H
#define ODS_PASSES_LINALG_STRUCTURED_H

#include "dialects/common/regions.h"
#include "dialects/common/slices.h"
#include "dialects/linalg/structure.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/loops.h"
#include "passes/passes.h"
#include "support/vec.h"

/* The rewriting of one op. */
typedef struct {
    OdsOp *op;
    OdsBuilder *b; /* starts just before op */
    OdsArena *arena;
    OdsValues operands, outputs;
    OdsAttrs maps;
    OdsBlock *body;
    size_t num_inputs, num_loops;
    bool on_tensors;
} OdsStructured;

/* Returns how many changes it made. */
typedef size_t OdsStructuredRewrite(const OdsStructured *s, const void *options);

/* Rewrites the structured ops inside root that have one of the names, or all if there are none.
 * `changes` may be NULL. False after reporting an error. */
bool ods_rewrite_structured(OdsOp *root, OdsStrs names, OdsStructuredRewrite *rewrite,
                            const void *options, uint64_t *changes);

/* Indices. A point has one for each of an op's loops. */

/* The least of the expressions, with these dimensions. Builds only what is not known already. */
OdsIndexEntry ods_evaluate_least(OdsBuilder *b, OdsAffineExprs exprs, OdsIndices dims);
OdsIndexEntry ods_evaluate(OdsBuilder *b, const OdsAffineExpr *expr, OdsIndices dims);
/* Whether it is a sum of constants, and of dimensions with positive factors. */
bool ods_is_rising(const OdsAffineExpr *expr);

/* Of a tensor or a memref. */
OdsIndexEntry ods_size_of_dim(OdsBuilder *b, OdsValue *shaped, int64_t dim);
/* The steps of a loop. The first gives ODS_DYNAMIC unless the types tell. */
int64_t ods_static_extent(const OdsStructured *s, size_t loop);
OdsIndexEntry ods_build_extent(const OdsStructured *s, size_t loop);

/* Operands */

/* Whether the body sees its elements, rather than all of it. */
static inline bool ods_is_indexed(const OdsValue *operand)
{
    return ods_linalg_scalar_type(ods_value_type(operand)) != ods_value_type(operand);
}

OdsValues ods_subscripts_at(const OdsStructured *s, size_t operand, const OdsIndexEntry *point);
/* What the body sees at the point. `source` is the operand, or a later value of that tensor. */
OdsValue *ods_element_of_operand(const OdsStructured *s, size_t operand, OdsValue *source,
                                 const OdsIndexEntry *point);

/* Of a tensor or a strided memref. */
OdsValue *ods_take_slice(OdsBuilder *b, OdsValue *whole, OdsSlice slice);

#endif
