#include "ir/queries.h"

static void visit_declared(const OdsOp *op, const OdsEffectSpec *spec, OdsEffectVisitor visitor)
{
    OdsEffect effect = {.kind = spec->kind, .resource = spec->resource};
    if (spec->target == ODS_ON_OPERANDS || spec->target == ODS_ON_RESULTS) {
        ODS_EACH(value, spec->target == ODS_ON_OPERANDS ? ods_op_operand_group(op, spec->index)
                                                        : ods_op_result_group(op, spec->index)) {
            effect.value = *value;
            visitor.visit(visitor.data, &effect);
        }
        return;
    }
    if (spec->target == ODS_ON_SYMBOL)
        effect.symbol = op->slots[spec->index];
    if (spec->target == ODS_ON_OP || effect.symbol)
        visitor.visit(visitor.data, &effect);
}

/* Also false once the visitor has set *has_failed. */
static bool visit(OdsOp *op, OdsEffectVisitor visitor, const bool *has_failed)
{
    if (!(op->kind->traits & (ODS_TRAIT_KNOWN_EFFECTS | ODS_TRAIT_RECURSIVE_EFFECTS)))
        return false;
    const OdsOpInfo *info = op->kind->info;
    for (size_t i = 0; i < info->num_effects; i++)
        visit_declared(op, &info->effects[i], visitor);
    if (info->visit_effects)
        info->visit_effects(op, visitor);
    if (info->traits & ODS_TRAIT_RECURSIVE_EFFECTS)
        ODS_EACH(region, ods_op_regions(op))
            ODS_EACH_BLOCK(block, *region)
                ODS_EACH_OP(inner, block)
                    if (*has_failed || !visit(inner, visitor, has_failed))
                        return false;
    return !*has_failed;
}

bool ods_op_visit_effects(OdsOp *op, OdsEffectVisitor visitor)
{
    return visit(op, visitor, &(bool){false});
}

typedef struct {
    const OdsOp *op;
    bool any, observable;
} Findings;

static void note_effect(void *data, const OdsEffect *effect)
{
    Findings *findings = data;
    bool is_own_allocation = effect->kind == ODS_ALLOCATE &&
                             ods_op_contains(findings->op, ods_value_defining_op(effect->value));
    findings->any = true;
    findings->observable |= effect->kind != ODS_READ && !is_own_allocation;
}

bool ods_op_is_effect_free(OdsOp *op)
{
    Findings findings = {.op = op};
    return visit(op, (OdsEffectVisitor){note_effect, &findings}, &findings.any);
}

bool ods_op_is_dead(OdsOp *op)
{
    Findings findings = {.op = op};
    return !(op->kind->traits & (ODS_TRAIT_TERMINATOR | ODS_TRAIT_SYMBOL)) &&
           !ods_op_has_uses(op) &&
           visit(op, (OdsEffectVisitor){note_effect, &findings}, &findings.observable);
}
