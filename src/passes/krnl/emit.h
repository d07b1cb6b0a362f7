/* Builds affine loops and accesses from expressions over values. Any index may take part: what
 * affine does not allow is taken to scf and memref when the pass ends. */
#ifndef ODS_PASSES_KRNL_EMIT_H
#define ODS_PASSES_KRNL_EMIT_H

#include "dialects/affine/compose.h"
#include "dialects/common/regions.h"

typedef const OdsAffineExpr *OdsExpr;
#define ODS_EXPRS(...) ODS_SLICE_OF(OdsAffineExprs, OdsExpr, __VA_ARGS__)

/* Of the loops that one op may become, and of those that may enclose each other. */
enum { ODS_KRNL_MAX_DEPTH = 64 };

typedef struct {
    OdsBuilder *b;
    OdsOp *op; /* the one being lowered */
    OdsComposer c;
} OdsEmitter;

/* Expressions */

static inline OdsExpr ods_expr_of(OdsEmitter *e, OdsValue *value)
{
    return ods_composer_dim(&e->c, value);
}

static inline OdsExpr ods_expr_number(const OdsEmitter *e, int64_t number)
{
    return ods_affine_constant(e->c.ctx, number);
}

static inline OdsExpr ods_expr_sum(OdsExpr x, OdsExpr y)
{
    return ods_affine_binary(ODS_AFFINE_ADD, x, y);
}

static inline OdsExpr ods_expr_plus(const OdsEmitter *e, OdsExpr x, int64_t number)
{
    return ods_affine_with(e->c.ctx, ODS_AFFINE_ADD, x, number);
}

static inline OdsExpr ods_expr_difference(const OdsEmitter *e, OdsExpr x, OdsExpr y)
{
    return ods_expr_sum(x, ods_affine_with(e->c.ctx, ODS_AFFINE_MUL, y, -1));
}

/* A symbol that is none here becomes a dimension, if the map allows that. */
OdsAffineExprs ods_emit_import(OdsEmitter *e, OdsAppliedMap applied);
/* One for each value, for the caller to change. */
OdsExpr *ods_emit_exprs_of(OdsEmitter *e, OdsValues values);
OdsExpr ods_emit_size(OdsEmitter *e, OdsValue *memref, size_t dim);
OdsExpr ods_emit_least(OdsEmitter *e, OdsAffineExprs exprs);
OdsValue *ods_emit_value(OdsEmitter *e, OdsExpr expr);

/* Control flow, to be ended with the functions of ods/loops.h */

OdsAffineForOp ods_emit_for(OdsEmitter *e, OdsAffineExprs lower, OdsAffineExprs upper, int64_t step,
                            OdsValues inits);
/* Whether `end` passes none of the limits. */
OdsAffineIfOp ods_emit_if_within(OdsEmitter *e, OdsExpr end, OdsAffineExprs limits,
                                 OdsTypes results);

/* Accesses, with a subscript for each dimension. What is moved is an element or a vector of them.
 */

OdsValue *ods_emit_load(OdsEmitter *e, const OdsType *type, OdsValue *memref, const OdsExpr *at);
void ods_emit_store(OdsEmitter *e, OdsValue *value, OdsValue *memref, const OdsExpr *at);

#endif
