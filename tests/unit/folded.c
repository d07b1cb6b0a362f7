#include "folded.h"

#include <stdlib.h>

#include "ods/dialects/arith-dialect.h"

OdsBuilder builder_in_function(OdsOp *module)
{
    OdsOp *function = ods_block_first_op(ods_region_entry(ods_op_region(module, 0)));
    OdsBuilder b = ods_builder(ctx);
    ods_insert_before(&b, ods_block_last_op(ods_region_entry(ods_op_region(function, 0))));
    return b;
}

static void replace_by_constant(OdsBuilder b, OdsValue *value, int64_t number)
{
    ods_insert_at_start(&b, b.block);
    ods_replace_uses(value,
                     ods_arith_constant_build(&b, ods_integer_attr(ods_value_type(value), number)));
}

static void supply(OdsBuilder b, OdsValue *argument, Actual actual)
{
    if (!ods_type_is_shaped(ods_value_type(argument))) {
        replace_by_constant(b, argument, actual.elements.data[0]);
        return;
    }
    ODS_EACH_USE(use, argument) {
        OdsOp *op = ods_use_op(use);
        int64_t position = ods_integer_value(ods_value_constant(ods_op_operand(op, 1)));
        if (ods_op_is_named(op, "memref.dim"))
            replace_by_constant(b, ods_op_result(op, 0), actual.shape.data[position]);
        else if (ods_op_is_named(op, "krnl.load"))
            replace_by_constant(b, ods_op_result(op, 0), actual.elements.data[position]);
    }
}

OdsInts fold_with(OdsBuilder *b, const Actual *arguments, OdsValues values)
{
    OdsOp *module = ods_op_parent(ods_block_parent(b->block));
    OdsOp *sink =
        ods_insert(b, ods_op_create(&(OdsOpState){ods_str("t.sink"), b->loc, .operands = values}));
    ck_assert_msg(ods_verify(module), "%s", reported());
    ODS_EACH(argument, ods_block_arguments(b->block))
        supply(*b, *argument, *arguments++);
    ck_assert(ods_rewrite_greedily(module, NULL));

    int64_t *numbers = calloc(values.count + 1, sizeof *numbers);
    for (size_t i = 0; i < values.count; i++) {
        const OdsAttr *constant = ods_value_constant(ods_op_operand(sink, i));
        if (!constant)
            ck_abort_msg("value %zu does not fold in %s", i, ods_op_text(module, 0));
        numbers[i] =
            ods_attr_is_bool(constant) ? ods_bool_value(constant) : ods_integer_value(constant);
    }
    OdsInts kept = ods_keep_ints(ctx, (OdsInts){numbers, values.count});
    free(numbers);
    ods_op_erase(module);
    return kept;
}
