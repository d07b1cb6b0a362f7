/* Affine expressions, and the attributes made of them: maps and integer sets. See ods/handles.h for
 * ownership and for what NULL does. */
#ifndef ODS_AFFINE_H
#define ODS_AFFINE_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef enum {
    ODS_AFFINE_NULL,
    ODS_AFFINE_ADD,
    ODS_AFFINE_MUL,
    ODS_AFFINE_MOD,
    ODS_AFFINE_FLOOR_DIV,
    ODS_AFFINE_CEIL_DIV,
    ODS_AFFINE_CONSTANT,
    ODS_AFFINE_DIM,
    ODS_AFFINE_SYMBOL,
} OdsAffineKind;

const OdsAffineExpr *ods_affine_constant(OdsContext *ctx, int64_t value);
const OdsAffineExpr *ods_affine_dim(OdsContext *ctx, unsigned position);
const OdsAffineExpr *ods_affine_symbol(OdsContext *ctx, unsigned position);
/* Simplifies locally, so the result may be of another kind. */
const OdsAffineExpr *ods_affine_binary(OdsAffineKind kind, const OdsAffineExpr *lhs,
                                       const OdsAffineExpr *rhs);

OdsAffineKind ods_affine_kind(const OdsAffineExpr *expr);
const OdsAffineExpr *ods_affine_lhs(const OdsAffineExpr *expr);
const OdsAffineExpr *ods_affine_rhs(const OdsAffineExpr *expr);
int64_t ods_affine_value(const OdsAffineExpr *expr); /* a constant, or a position */
bool ods_affine_uses_dim(const OdsAffineExpr *expr, unsigned position);
bool ods_affine_is_symbolic(const OdsAffineExpr *expr); /* uses no dimension */
/* Whether it multiplies and divides by constants alone. */
bool ods_affine_is_pure(const OdsAffineExpr *expr);

/* Dimensions and symbols past the end of their list stay. */
const OdsAffineExpr *ods_affine_replace(const OdsAffineExpr *expr, OdsAffineExprs dims,
                                        OdsAffineExprs symbols);
/* Gathers like terms. NULL if expr uses more dimensions or symbols than these. */
const OdsAffineExpr *ods_affine_simplify(const OdsAffineExpr *expr, unsigned num_dims,
                                         unsigned num_symbols);

/* NULL if a result uses more dimensions or symbols than these. */
const OdsAttr *ods_affine_map(OdsContext *ctx, unsigned num_dims, unsigned num_symbols,
                              OdsAffineExprs results);
const OdsAttr *ods_identity_map(OdsContext *ctx, unsigned num_dims);
/* (d0, ..., dn) -> its last `num_results` dimensions. */
const OdsAttr *ods_minor_identity_map(OdsContext *ctx, unsigned num_dims, unsigned num_results);
const OdsAttr *ods_constant_map(OdsContext *ctx, int64_t value);

/* Each constraint is `== 0` where its flag is set, and `>= 0` elsewhere. */
const OdsAttr *ods_integer_set(OdsContext *ctx, unsigned num_dims, unsigned num_symbols,
                               OdsAffineExprs constraints, OdsBools is_equality);
OdsBools ods_integer_set_equalities(const OdsAttr *set);

/* These three read a map or a set. */
unsigned ods_map_num_dims(const OdsAttr *map);
unsigned ods_map_num_symbols(const OdsAttr *map);
OdsAffineExprs ods_map_results(const OdsAttr *map);

bool ods_map_is_identity(const OdsAttr *map);
bool ods_map_is_minor_identity(const OdsAttr *map);
bool ods_map_is_permutation(const OdsAttr *map);
/* Whether the results are different dimensions, or, if allowed, the constant 0. */
bool ods_map_is_projected_permutation(const OdsAttr *map, bool allow_zeros);
/* outer(inner(...)); outer's symbols come first. */
const OdsAttr *ods_map_compose(const OdsAttr *outer, const OdsAttr *inner);
/* Maps the results back to the dimensions; NULL unless each dimension is one of the results. */
const OdsAttr *ods_map_inverse_permutation(const OdsAttr *map);

ODS_END_DECLS

#endif
