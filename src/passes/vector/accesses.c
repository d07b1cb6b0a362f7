/* Unrolling the ops that do the same to each row, which most accesses to memory do. */
#include "passes/vector/unrolling.h"

/* Every such op has a vector for its result or its last operand, but for vector.store. */
static const OdsType *vector_type_of(const OdsOp *op)
{
    OdsValues operands = ods_op_operands(op);
    if (ods_is_vector(ods_op_result_type(op, 0)))
        return ods_op_result_type(op, 0);
    const OdsType *first = ods_value_type(operands.data[0]);
    return ods_is_vector(first) ? first : ods_value_type(operands.data[operands.count - 1]);
}

/* A detached copy of the op for one row. */
static OdsOp *copy_for_row(OdsUnrolling *u, int64_t row)
{
    OdsOp *copy = ods_op_clone(u->op, NULL);
    OdsValues operands = ods_op_operands(u->op);
    for (size_t i = 0; i < operands.count; i++)
        if (ods_is_vector(ods_value_type(operands.data[i])))
            ods_op_set_operand(copy, i, ods_row_at(u, operands.data[i], row));
    ODS_EACH(result, ods_op_results(copy))
        ods_value_set_type(*result, ods_row_type(ods_value_type(*result)));
    return copy;
}

/* `end` is the place of the operand after the indices, or 0 if they stay as they are. */
static bool unroll_rows(OdsUnrolling *u, size_t end)
{
    const OdsType *type = vector_type_of(u->op);
    if (ods_type_rank(type) <= 1)
        return ods_no_match(u->rw, "it is one row");
    OdsValue *result = ods_op_result(u->op, 0) ? ods_blank_rows(u, type) : NULL;
    for (int64_t row = 0; row < ods_num_rows(type); row++) {
        OdsInts position = ods_row_position(u, type, row);
        OdsOp *copy = copy_for_row(u, row);
        for (size_t dim = 0; end && dim < position.count; dim++) {
            size_t at = end - 1 - position.count + dim;
            ods_op_set_operand(
                copy, at, ods_unrolling_offset(u, ods_op_operand(copy, at), position.data[dim]));
        }
        if (end && row)
            ods_op_remove_attr(copy, "alignment");
        ods_insert(u->b, copy);
        if (result)
            result = ods_with_part(u, result, position, ods_op_result(copy, 0));
    }
    return ods_finish_unrolling(u, result);
}

static bool unroll_each_row(OdsUnrolling *u)
{
    return unroll_rows(u, 0);
}

static bool unroll_access(OdsUnrolling *u)
{
    size_t base = ods_vector_store_cast(u->op).base ? 1 : 0;
    const OdsType *memref = ods_op_operand_type(u->op, base);
    if (ods_is_vector(ods_type_element(memref)))
        return ods_no_match(u->rw, "it reaches one element of the memref");
    if (ods_type_rank(vector_type_of(u->op)) > ods_type_rank(memref))
        return ods_no_match(u->rw, "the vector has more dimensions than the memref");
    return unroll_rows(u, base + 1 + (size_t)ods_type_rank(memref));
}

static bool unroll_gather(OdsUnrolling *u)
{
    if (!u->mask)
        return unroll_each_row(u);
    OdsVectorGatherOp copy = ods_vector_gather_cast(ods_op_clone(u->op, NULL));
    OdsValue *own_mask = ods_vector_gather_get_mask(copy);
    ods_vector_gather_set_mask(copy, ods_both(u, u->mask, own_mask));
    return ods_finish_unrolling(u, ods_op_result(ods_insert(u->b, copy.base), 0));
}

static bool unroll_scatter(OdsUnrolling *u)
{
    return ods_op_result(u->op, 0) ? ods_no_match(u->rw, "it makes a tensor") : unroll_each_row(u);
}

static const OdsUnrollRule rules[] = {
    {&ods_vector_bitcast_info, unroll_each_row},  {&ods_vector_fma_info, unroll_each_row},
    {&ods_vector_gather_info, unroll_gather},     {&ods_vector_load_info, unroll_access},
    {&ods_vector_maskedload_info, unroll_access}, {&ods_vector_maskedstore_info, unroll_access},
    {&ods_vector_scatter_info, unroll_scatter},   {&ods_vector_store_info, unroll_access},
};
const OdsUnrollRules ods_access_unrollings = {rules, ODS_COUNT(rules)};
