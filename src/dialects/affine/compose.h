/* Makes new maps out of old ones that have different operands. */
#ifndef ODS_DIALECTS_AFFINE_COMPOSE_H
#define ODS_DIALECTS_AFFINE_COMPOSE_H

#include "dialects/affine/maps.h"
#include "support/map.h"
#include "support/vec.h"

/* Numbers values as dimensions and symbols, so that expressions over them can be combined. Start
 * one as {ctx}. All that these functions return lives until it is freed. */
typedef struct {
    OdsContext *ctx;
    OdsArena arena;
    struct {
        ODS_VEC(OdsValue *) values;
        OdsMap exprs;
    } dims, symbols;
} OdsComposer;

void ods_composer_free(OdsComposer *c);

const OdsAffineExpr *ods_composer_dim(OdsComposer *c, OdsValue *value);
/* The results of a map or the constraints of a set, over the composer's inputs. */
OdsAffineExprs ods_composer_import(OdsComposer *c, OdsAppliedMap applied);
/* The same with every operand as a dimension, for a map that is pure. */
OdsAffineExprs ods_composer_import_as_dims(OdsComposer *c, OdsAppliedMap applied);
/* With like terms gathered, if that makes it smaller. */
const OdsAffineExpr *ods_composer_simplify(const OdsComposer *c, const OdsAffineExpr *expr);
/* Whether a - b is the same for all inputs. */
bool ods_composer_difference(const OdsComposer *c, const OdsAffineExpr *a, const OdsAffineExpr *b,
                             int64_t *difference);
/* A map with these results, and just the operands that they use. Its map is NULL if a result is. */
OdsAppliedMap ods_composer_export(OdsComposer *c, OdsAffineExprs results);

/* Takes the constants and affine.apply ops among the operands into the map or set, and drops unused
 * and repeated operands. `user` is the op that applies it. Returns whether anything changed. */
bool ods_compose(OdsComposer *c, OdsAppliedMap *applied, const OdsOp *user);

static inline const OdsAffineExpr *ods_affine_with(OdsContext *ctx, OdsAffineKind kind,
                                                   const OdsAffineExpr *lhs, int64_t rhs)
{
    return ods_affine_binary(kind, lhs, ods_affine_constant(ctx, rhs));
}

#endif
