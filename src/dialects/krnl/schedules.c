/* The syntax and checks of the ops that name loops and arrange them. */
#include "dialects/common/lists.h"
#include "ods/krnl.h"
#include "support/map.h"
#include "support/memory.h"

enum { MAX_DEFINED_LOOPS = 1 << 16 };

bool ods_krnl_define_loops_parse(OdsParser *p, OdsParsedOp *op)
{
    int64_t count = 0;
    if (!ods_parse_int_in(p, 0, MAX_DEFINED_LOOPS, &count))
        return false;
    op->result_types[0] =
        ods_repeat_type(ods_krnl_loop_type_get(ods_parser_context(p)), (size_t)count);
    return ods_parse_attr_dict(p, op);
}

void ods_krnl_define_loops_print(OdsPrinter *p, OdsKrnlDefineLoopsOp op)
{
    ods_print(p, " ");
    ods_print_uint(p, ods_op_results(op.base).count);
    ods_print_attr_dict(p, op.base, 0, (OdsInts){0});
}

bool ods_krnl_get_induction_var_value_verify(OdsKrnlGetInductionVariableValueOp op)
{
    size_t loops = ods_op_operands(op.base).count, results = ods_op_results(op.base).count;
    return loops == results ||
           ods_op_error(op.base, "needs a result for each of its %zu loops, but has %zu", loops,
                        results);
}

static bool are_distinct(OdsValues values)
{
    OdsMap seen = {0};
    ODS_EACH(value, values)
        ods_map_put(&seen, *value, *value);
    bool distinct = seen.count == values.count;
    ods_map_free(&seen);
    return distinct;
}

bool ods_krnl_permute_verify(OdsKrnlPermuteOp op)
{
    OdsValues loops = ods_krnl_permute_get_loops(op);
    OdsInts depths = ods_array_ints(ods_krnl_permute_get_map_attr(op));
    if (depths.count != loops.count || !ods_is_permutation(depths))
        return ods_op_error(op.base, "needs a different depth below %zu for each of its loops",
                            loops.count);
    return are_distinct(loops) || ods_op_error(op.base, "names a loop twice");
}

bool ods_krnl_verify_threads(OdsOp *op)
{
    const OdsAttr *binding = ods_op_attr(op, "proc_bind");
    OdsStr name = ods_string_value(binding);
    return !binding || ods_str_is(name, "primary") || ods_str_is(name, "close") ||
           ods_str_is(name, "spread") ||
           ods_op_error(op, "needs 'proc_bind' to be \"primary\", \"close\" or \"spread\", not %s",
                        ods_attr_text(binding));
}
