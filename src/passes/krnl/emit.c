#include "passes/krnl/emit.h"

#include "dialects/common/index_lists.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/memref-dialect.h"

OdsAffineExprs ods_emit_import(OdsEmitter *e, OdsAppliedMap applied)
{
    bool has_false_symbol = false, is_pure = true;
    ODS_EACH(symbol, ods_applied_symbols(applied))
        has_false_symbol = has_false_symbol || !ods_affine_is_valid_symbol(*symbol, e->op);
    ODS_EACH(result, ods_map_results(applied.map))
        is_pure = is_pure && ods_affine_is_pure(*result);
    return has_false_symbol && is_pure ? ods_composer_import_as_dims(&e->c, applied)
                                       : ods_composer_import(&e->c, applied);
}

OdsExpr *ods_emit_exprs_of(OdsEmitter *e, OdsValues values)
{
    OdsExpr *exprs = ODS_NEW_ARRAY(&e->c.arena, OdsExpr, values.count);
    for (size_t i = 0; i < values.count; i++)
        exprs[i] = ods_expr_of(e, values.data[i]);
    return exprs;
}

OdsExpr ods_emit_size(OdsEmitter *e, OdsValue *memref, size_t dim)
{
    int64_t size = ods_type_dim(ods_value_type(memref), (int64_t)dim);
    if (size != ODS_DYNAMIC)
        return ods_expr_number(e, size);
    return ods_expr_of(e,
                       ods_memref_dim_build(e->b, memref, ods_index_constant(e->b, (int64_t)dim)));
}

OdsExpr ods_emit_least(OdsEmitter *e, OdsAffineExprs exprs)
{
    OdsExpr least = exprs.data[0];
    ODS_EACH(expr, exprs) {
        int64_t excess = 0;
        if (!ods_composer_difference(&e->c, least, *expr, &excess)) {
            OdsAppliedMap all = ods_composer_export(&e->c, exprs);
            return ods_expr_of(e, ods_affine_min_build(e->b, all.map, all.operands));
        }
        if (excess > 0)
            least = *expr;
    }
    return least;
}

OdsValue *ods_emit_value(OdsEmitter *e, OdsExpr expr)
{
    OdsAppliedMap applied = ods_composer_export(&e->c, ODS_EXPRS(expr));
    if (ods_affine_lhs(expr))
        return ods_affine_apply_build(e->b, applied.map, applied.operands);
    return applied.operands.count ? applied.operands.data[0]
                                  : ods_index_constant(e->b, ods_affine_value(expr));
}

OdsAffineForOp ods_emit_for(OdsEmitter *e, OdsAffineExprs lower, OdsAffineExprs upper, int64_t step,
                            OdsValues inits)
{
    return ods_affine_for_begin(e->b, ods_composer_export(&e->c, lower),
                                ods_composer_export(&e->c, upper), step, inits);
}

OdsAffineIfOp ods_emit_if_within(OdsEmitter *e, OdsExpr end, OdsAffineExprs limits,
                                 OdsTypes results)
{
    OdsExpr *room = ODS_NEW_ARRAY(&e->c.arena, OdsExpr, limits.count);
    for (size_t i = 0; i < limits.count; i++)
        room[i] = ods_composer_simplify(&e->c, ods_expr_difference(e, limits.data[i], end));
    OdsAppliedMap set = ods_composer_export(&e->c, (OdsAffineExprs){room, limits.count});
    OdsBools no_equalities = {ODS_NEW_ARRAY(&e->c.arena, bool, limits.count), limits.count};
    set.map = ods_integer_set(e->c.ctx, ods_map_num_dims(set.map), ods_map_num_symbols(set.map),
                              ods_map_results(set.map), no_equalities);
    return ods_affine_if_begin(e->b, results, set);
}

static OdsAppliedMap subscripts(OdsEmitter *e, const OdsValue *memref, const OdsExpr *at)
{
    return ods_composer_export(&e->c,
                               (OdsAffineExprs){at, ods_type_shape(ods_value_type(memref)).count});
}

static bool is_element(const OdsType *type, const OdsValue *memref)
{
    return type == ods_type_element(ods_value_type(memref));
}

OdsValue *ods_emit_load(OdsEmitter *e, const OdsType *type, OdsValue *memref, const OdsExpr *at)
{
    OdsAppliedMap place = subscripts(e, memref, at);
    return (is_element(type, memref) ? ods_affine_load_build : ods_affine_vector_load_build)(
        e->b, type, memref, place.operands, place.map);
}

void ods_emit_store(OdsEmitter *e, OdsValue *value, OdsValue *memref, const OdsExpr *at)
{
    OdsAppliedMap place = subscripts(e, memref, at);
    if (is_element(ods_value_type(value), memref))
        ods_affine_store_build(e->b, value, memref, place.operands, place.map);
    else
        ods_affine_vector_store_build(e->b, value, memref, place.operands, place.map);
}
