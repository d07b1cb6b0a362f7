/* The casts that join old and new types during a conversion. */
#include "rewrite/rewriter.h"

static const char cast_name[] = "builtin.unrealized_conversion_cast";

bool ods_is_cast(const OdsOp *op)
{
    return op && ods_str_equal(op->kind->text, (OdsStr){cast_name, sizeof cast_name - 1});
}

static OdsOp *create_cast(OdsValue *value, const OdsType *type, const OdsLoc *loc)
{
    return ods_op_create(&(OdsOpState){.name = ods_str(cast_name),
                                       .loc = loc,
                                       .operands = ODS_VALUES(value),
                                       .results = ODS_TYPES(type)});
}

OdsValue *ods_cast_back(const OdsValue *from, OdsValue *to)
{
    OdsOp *cast = create_cast(to, from->type, ods_value_loc(from));
    const OdsOp *definition = ods_value_defining_op(to);
    OdsBlock *block = ods_value_block(to);
    ods_op_move(cast, block, definition ? definition->next : block->first);
    return ods_op_result(cast, 0);
}

/* The values that a chain of casts made `values` from, and that have these types; or none. */
static OdsValues find_origin(OdsValues values, OdsTypes types)
{
    /* In a graph region, casts can form a ring. */
    for (unsigned steps = 0; steps < ODS_MAX_REGION_DEPTH; steps++) {
        if (ods_are_types_of(types, values))
            return values;
        const OdsOp *cast = ods_value_defining_op(ods_first_value(values));
        if (!ods_is_cast(cast) || !ods_values_equal(ods_op_results(cast), values))
            break;
        values = ods_op_operands(cast);
    }
    return (OdsValues){0};
}

OdsValue *ods_cast_value(OdsRewriter *rw, OdsValue *value, const OdsType *type)
{
    if (!value || !type)
        return NULL;
    OdsValue *origin = ods_first_value(find_origin(ODS_VALUES(value), ODS_TYPES(type)));
    if (origin)
        return origin;
    return ods_op_result(ods_insert(&rw->builder, create_cast(value, type, rw->builder.loc)), 0);
}

void ods_reconcile_queued_casts(OdsRewriter *rw)
{
    for (OdsOp *op; (op = ods_next_op(rw));) {
        if (!ods_is_cast(op))
            continue;
        OdsValues origin = find_origin(ods_op_operands(op), ods_types_of(ods_op_results(op)));
        if (origin.count && ods_value_defining_op(origin.data[0]) != op)
            ods_op_replace_uses(op, origin);
        if (!ods_op_has_uses(op))
            ods_op_erase(op);
    }
}

void ods_reconcile_casts(OdsOp *root)
{
    OdsRewriter rw;
    ods_rewriter_start(&rw, root, NULL, ODS_TRACE_CONVERSION);
    ods_queue_all(&rw);
    ods_reconcile_queued_casts(&rw);
    ods_rewriter_finish(&rw);
}
