#include "rewrite/rewriter.h"

void *ods_conversion_data(const OdsRewriter *rw)
{
    return rw->conversion ? rw->conversion->data : NULL;
}

const OdsType *ods_convert_type(OdsRewriter *rw, const OdsType *type)
{
    if (!type || !rw->conversion || !rw->conversion->convert_type)
        return type;
    const OdsType *converted = ods_map_get(&rw->converted_types, type);
    if (!converted) {
        converted = rw->conversion->convert_type(rw, type);
        ods_map_put(&rw->converted_types, type, converted);
    }
    return converted;
}

bool ods_convert_types(OdsRewriter *rw, OdsTypes types, OdsTypes *converted)
{
    OdsContext *ctx = rw->builder.ctx;
    OdsArenaMark mark = ods_arena_mark(&ctx->scratch);
    const OdsType **list = ods_arena_alloc(&ctx->scratch, types.count * sizeof *list);
    size_t count = 0;
    while (count < types.count && (list[count] = ods_convert_type(rw, types.data[count])))
        count++;
    *converted = ods_keep_types(ctx, (OdsTypes){list, count});
    ods_arena_release(&ctx->scratch, mark);
    return count == types.count;
}

static bool keep_their_types(OdsRewriter *rw, OdsValues values)
{
    ODS_EACH(value, values)
        if (ods_convert_type(rw, (*value)->type) != (*value)->type)
            return false;
    return true;
}

bool ods_has_converted_types(OdsRewriter *rw, OdsOp *op)
{
    ODS_EACH(region, ods_op_regions(op))
        ODS_EACH_BLOCK(block, *region)
            if (!keep_their_types(rw, ods_block_arguments(block)))
                return false;
    return keep_their_types(rw, ods_op_operands(op)) && keep_their_types(rw, ods_op_results(op));
}

void ods_retype_value(OdsValue *value, const OdsType *type)
{
    if (value->type == type)
        return;
    OdsValue *as_before = ods_cast_back(value, value);
    ods_replace_uses(value, as_before);
    ods_op_set_operand(as_before->owner, 0, value);
    value->type = type;
}

bool ods_convert_block_signature(OdsRewriter *rw, OdsBlock *block)
{
    OdsTypes types;
    if (!ods_convert_types(rw, ods_types_of(ods_block_arguments(block)), &types))
        return false;
    for (size_t i = 0; i < types.count; i++)
        ods_retype_value(block->arguments[i], types.data[i]);
    return true;
}

static const OdsTargetRule *find_rule(OdsTarget target, const OdsOp *op)
{
    static const OdsTargetRule none;
    const OdsTargetRule *found = &none;
    ODS_EACH(rule, target) {
        if (ods_str_is(op->kind->text, rule->name))
            return rule;
        if (ods_str_is(ods_dialect_prefix(op->kind->text), rule->name))
            found = rule;
    }
    return found;
}

/* 0 if no rule says. */
static OdsLegality judge(OdsRewriter *rw, OdsMap *rules, OdsOp *op)
{
    const OdsTargetRule *rule = ods_map_get(rules, op->kind);
    if (!rule) {
        rule = find_rule(rw->conversion->target, op);
        ods_map_put(rules, op->kind, rule);
    }
    if (rule->is_legal)
        return rule->is_legal(rw, op) ? ODS_LEGAL : ODS_ILLEGAL;
    return rule->legality;
}

/* The first operand whose type has no new form, or NULL after filling in `converted`. */
static const OdsValue *convert_operands(OdsRewriter *rw, const OdsOp *op, OdsValue **converted)
{
    for (size_t i = 0; i < op->num_operands; i++) {
        OdsValue *operand = op->operands[i];
        converted[i] = ods_cast_value(rw, operand, ods_convert_type(rw, operand->type));
        if (!converted[i])
            return operand;
    }
    return NULL;
}

static void refuse(OdsRewriter *rw, const OdsOp *op, const OdsValue *stuck)
{
    const char *reason = "no pattern is there for it";
    if (stuck)
        reason = ods_arena_format(&rw->arena, "the type '%s' has no new form",
                                  ods_type_text(stuck->type));
    else if (rw->reason)
        reason = rw->reason;
    rw->failed = !ods_op_error(op, "could not be converted: %s", reason);
}

static void legalize(OdsRewriter *rw, OdsOp *op, bool must)
{
    OdsArenaMark mark = ods_arena_mark(&rw->operands);
    const OdsValue *stuck = NULL;
    bool changed = false;
    rw->reason = NULL;
    if (ods_patterns_for(rw->patterns, op).count) {
        OdsValue **operands = ODS_NEW_ARRAY(&rw->operands, OdsValue *, op->num_operands);
        stuck = convert_operands(rw, op, operands);
        OdsAdaptor adaptor = ods_op_adaptor(op, (OdsValues){operands, op->num_operands});
        changed = ods_try_patterns(rw, stuck ? NULL : &adaptor);
    }
    ods_arena_release(&rw->operands, mark);
    if (!changed && must && !ods_try_fold(rw))
        refuse(rw, op, stuck);
}

static void refuse_leftover_casts(OdsRewriter *rw, OdsMap *rules)
{
    ods_queue_all(rw);
    for (OdsOp *op; (op = ods_next_op(rw));)
        if (ods_is_cast(op) && judge(rw, rules, op) != ODS_LEGAL)
            rw->failed = !ods_error(op->loc, "a value is left to be converted from %s to %s",
                                    ods_types_text(ods_types_of(ods_op_operands(op))),
                                    ods_types_text(ods_types_of(ods_op_results(op))));
}

bool ods_convert(OdsOp *root, const OdsConversion *conversion)
{
    OdsRewriter rw;
    OdsMap rules = {0};
    ods_rewriter_start(&rw, root, conversion->patterns, ODS_TRACE_CONVERSION);
    rw.conversion = conversion;
    ods_queue_all(&rw);
    for (OdsOp *op; (op = ods_next_op(&rw));) {
        if (conversion->retypes_control_flow && !ods_patterns_for(rw.patterns, op).count)
            ods_retype_op(&rw, op);
        OdsLegality legality = ods_is_cast(op) ? ODS_LEGAL : judge(&rw, &rules, op);
        if (legality != ODS_LEGAL)
            legalize(&rw, op, legality == ODS_ILLEGAL || conversion->is_full);
    }
    ods_queue_all(&rw);
    ods_reconcile_queued_casts(&rw);
    if (conversion->is_full)
        refuse_leftover_casts(&rw, &rules);
    ods_map_free(&rules);
    ods_rewriter_finish(&rw);
    return !rw.failed;
}
