/* Folding: an op's own hook, then what its traits allow. */
#include "rewrite/rewriter.h"

/* Constants go last, so that folders and patterns need look for them in one place. */
static bool sort_operands(OdsOp *op, const OdsAttr **constants)
{
    bool changed = false;
    for (size_t i = 0, first_constant = 0; i < op->num_operands; i++) {
        if (constants[i])
            continue;
        if (i != first_constant) {
            OdsValue *variable = op->operands[i];
            ods_op_set_operand(op, i, op->operands[first_constant]);
            ods_op_set_operand(op, first_constant, variable);
            constants[i] = constants[first_constant];
            constants[first_constant] = NULL;
            changed = true;
        }
        first_constant++;
    }
    return changed;
}

/* f(f(x)) is x or f(x); f(x, x) is x. */
static OdsValue *fold_by_trait(const OdsOp *op)
{
    uint32_t traits = op->kind->traits;
    if (op->num_results != 1 || !(traits & (ODS_TRAIT_IDEMPOTENT | ODS_TRAIT_INVOLUTION)))
        return NULL;
    if (op->num_operands == 2 && (traits & ODS_TRAIT_IDEMPOTENT))
        return op->operands[0] == op->operands[1] ? op->operands[0] : NULL;
    const OdsOp *inner = op->num_operands == 1 ? ods_value_defining_op(op->operands[0]) : NULL;
    if (!inner || inner->kind != op->kind)
        return NULL;
    return traits & ODS_TRAIT_IDEMPOTENT ? op->operands[0] : ods_op_operand(inner, 0);
}

static OdsValue *materialize(OdsRewriter *rw, const OdsAttr *constant, const OdsType *type)
{
    const OdsDialectInfo *dialect =
        ods_find_dialect(rw->builder.ctx, ods_dialect_prefix(rw->current->kind->text));
    if (!constant || !dialect || !dialect->materialize_constant)
        return NULL;
    OdsOp *op = dialect->materialize_constant(&rw->builder, constant, type);
    return op ? ods_op_result(op, 0) : NULL;
}

/* False, with nothing changed, if some result has no value of its type to stand for it. */
static bool replace_with_folded(OdsRewriter *rw, const OdsFolded *folded)
{
    OdsOp *op = rw->current;
    const OdsOp *previous = op->previous;
    OdsValue **values = ODS_NEW_ARRAY(&rw->builder.ctx->scratch, OdsValue *, op->num_results);
    for (size_t i = 0; i < op->num_results; i++) {
        const OdsValue *result = ods_result_list(op)[i];
        values[i] =
            folded[i].value ? folded[i].value : materialize(rw, folded[i].constant, result->type);
        if (ods_value_type(values[i]) != result->type || values[i] == result) {
            while (op->previous != previous)
                ods_op_erase(op->previous);
            return false;
        }
    }
    return ods_replace_op(rw, op, (OdsValues){values, op->num_results});
}

static bool fold(OdsRewriter *rw, OdsOp *op)
{
    OdsArena *scratch = &op->kind->ctx->scratch;
    const OdsAttr **constants = ods_arena_alloc(scratch, op->num_operands * sizeof *constants);
    for (size_t i = 0; i < op->num_operands; i++)
        constants[i] = ods_value_constant(op->operands[i]);
    bool changed = (op->kind->traits & ODS_TRAIT_COMMUTATIVE) && sort_operands(op, constants);

    OdsFolded *folded = ODS_NEW_ARRAY(scratch, OdsFolded, op->num_results + 1);
    const OdsOpInfo *info = op->kind->info;
    if (info->fold && info->fold(op, (OdsAttrs){constants, op->num_operands}, folded)) {
        bool is_in_place =
            !folded[0].constant && (!folded[0].value || folded[0].value == ods_op_result(op, 0));
        return is_in_place || replace_with_folded(rw, folded) || changed;
    }
    folded[0] = (OdsFolded){.value = fold_by_trait(op)};
    return (folded[0].value && replace_with_folded(rw, folded)) || changed;
}

bool ods_try_fold(OdsRewriter *rw)
{
    OdsOp *op = rw->current;
    const OdsOpKind *kind = op->kind;
    const OdsLoc *loc = op->loc;
    uint32_t folding_traits = ODS_TRAIT_COMMUTATIVE | ODS_TRAIT_IDEMPOTENT | ODS_TRAIT_INVOLUTION;
    if (!kind->info || (kind->traits & ODS_TRAIT_CONSTANT_LIKE) ||
        (!kind->info->fold && !(kind->traits & folding_traits)))
        return false;
    OdsArenaMark mark = ods_arena_mark(&kind->ctx->scratch);
    bool changed = fold(rw, op);
    ods_arena_release(&kind->ctx->scratch, mark);
    if (changed)
        ods_count_change(rw, loc, kind->text.data, "fold");
    return changed;
}
