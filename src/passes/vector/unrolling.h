/* Rewriting vector ops into simpler ones, a row at a time. A row runs along the last dimension; a
 * 1-D or 0-D vector is its own only row. Rows and elements are counted in row-major order. */
#ifndef ODS_PASSES_VECTOR_UNROLLING_H
#define ODS_PASSES_VECTOR_UNROLLING_H

#include "dialects/common/elementwise.h"
#include "dialects/common/index_lists.h"
#include "dialects/vector/dims.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/vector-dialect.h"

/* The rewriting of one op. */
typedef struct {
    OdsRewriter *rw;
    OdsBuilder *b;
    OdsOp *op;
    OdsOp *root;               /* what is replaced: op, or the vector.mask around it */
    OdsValue *mask, *passthru; /* those of that vector.mask, or NULL */
    OdsArena arena;
} OdsUnrolling;

/* A rule is tried only if the op's vectors have a known and bounded number of rows. */
typedef struct {
    const OdsOpInfo *info;
    bool (*apply)(OdsUnrolling *u);
} OdsUnrollRule;
typedef ODS_SLICE(OdsUnrollRule) OdsUnrollRules;

/* The first three give vector, arith and ub ops alone; the others also scf and memref ones. */
extern const OdsUnrollRules ods_shape_unrollings, ods_arithmetic_unrollings, ods_access_unrollings;
extern const OdsUnrollRules ods_transfer_unrollings, ods_print_unrollings;

/* Adds the first three, which leave the ops that have a counterpart in LLVM. */
void ods_add_straight_unrollings(OdsPatternSet *patterns);
void ods_add_unrollings(OdsPatternSet *patterns, const OdsUnrollRules *rules);

/* Why a value of this type cannot be taken row by row; NULL if it can. */
const char *ods_unrolling_obstacle(const OdsType *type);
/* Replaces the root; `result` is ignored if it has none. */
bool ods_finish_unrolling(OdsUnrolling *u, OdsValue *result);

/* Rows and elements */

int64_t ods_num_rows(const OdsType *vector);
const OdsType *ods_row_type(const OdsType *vector);
/* An index for each dimension but the last. */
OdsInts ods_row_position(OdsUnrolling *u, const OdsType *vector, int64_t row);

/* With an empty position, these two take a whole vector, or a scalar. */
OdsValue *ods_part_at(OdsUnrolling *u, OdsValue *whole, OdsInts position);
OdsValue *ods_with_part(OdsUnrolling *u, OdsValue *whole, OdsInts position, OdsValue *part);
OdsValue *ods_row_at(OdsUnrolling *u, OdsValue *vector, int64_t row); /* NULL for NULL */
OdsValue *ods_with_row(OdsUnrolling *u, OdsValue *vector, int64_t row, OdsValue *value);
OdsValue *ods_element_at(OdsUnrolling *u, OdsValue *row, int64_t index);
OdsValue *ods_with_element(OdsUnrolling *u, OdsValue *row, int64_t index, OdsValue *element);
/* What ods_with_row fills; NULL if the vector is its own only row. */
OdsValue *ods_blank_rows(OdsUnrolling *u, const OdsType *vector);

/* Other values */

OdsValue *ods_unrolling_offset(OdsUnrolling *u, OdsValue *index, int64_t offset);
OdsValue *ods_splat(OdsUnrolling *u, const OdsType *type, OdsValue *scalar);
/* In these two a NULL condition stands for true. */
OdsValue *ods_both(OdsUnrolling *u, OdsValue *a, OdsValue *b);
OdsValue *ods_choose(OdsUnrolling *u, OdsValue *condition, OdsValue *on, OdsValue *off);

/* A value seen as a vector of more dimensions, or of the same in another order. Only its rows are
 * ever built. */
typedef struct {
    OdsValue *value;     /* may be NULL, and then so is each row */
    const int64_t *dims; /* NULL if it is seen as it is */
} OdsSpread;

/* Dimension i of `like` is the value's `dims[i]`, or repeats elements if that is -1. */
OdsSpread ods_spread(OdsUnrolling *u, OdsValue *value, const OdsType *like, const int64_t *dims);
OdsValue *ods_spread_row(OdsUnrolling *u, OdsSpread spread, const OdsType *like, int64_t row);

#endif
