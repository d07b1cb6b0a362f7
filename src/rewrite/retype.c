/* Converting the types of ops that only pass values along. */
#include "ods/functions.h"
#include "ods/interfaces.h"
#include "rewrite/rewriter.h"

static bool passes_values_along(const OdsOp *op)
{
    return ods_call_op_is(op) || ods_branch_op_is(op) || ods_region_branch_op_is(op) ||
           ods_region_branch_terminator_op_is(op);
}

static bool have_new_forms(OdsRewriter *rw, OdsValues values)
{
    ODS_EACH(value, values)
        if (!ods_convert_type(rw, (*value)->type))
            return false;
    return true;
}

static bool can_retype(OdsRewriter *rw, OdsOp *op)
{
    ODS_EACH(region, ods_op_regions(op))
        ODS_EACH_BLOCK(block, *region)
            if (!have_new_forms(rw, ods_block_arguments(block)))
                return false;
    return have_new_forms(rw, ods_op_operands(op)) && have_new_forms(rw, ods_op_results(op));
}

static bool retype_signature(OdsRewriter *rw, OdsOp *function)
{
    const OdsType *signature = ods_signature_of(function);
    OdsTypes inputs, results;
    if (!ods_type_is(signature, ODS_TYPE_FUNCTION) ||
        !ods_convert_types(rw, ods_function_inputs(signature), &inputs) ||
        !ods_convert_types(rw, ods_function_results(signature), &results))
        return false;
    ods_set_signature(function, inputs, results);
    return true;
}

void ods_retype_op(OdsRewriter *rw, OdsOp *op)
{
    bool is_function = ods_function_op_is(op);
    if (!(is_function || passes_values_along(op)) || !can_retype(rw, op) ||
        (is_function && !retype_signature(rw, op)))
        return;
    for (size_t i = 0; i < op->num_operands; i++) {
        OdsValue *operand = op->operands[i];
        const OdsType *type = ods_convert_type(rw, operand->type);
        if (type != operand->type)
            ods_op_set_operand(op, i, ods_cast_value(rw, operand, type));
    }
    ODS_EACH(result, ods_op_results(op))
        ods_retype_value(*result, ods_convert_type(rw, (*result)->type));
    ODS_EACH(region, ods_op_regions(op))
        ODS_EACH_BLOCK(block, *region)
            ods_convert_block_signature(rw, block);
}
