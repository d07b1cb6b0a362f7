/* The rules and the syntax of the ops in VectorMaskOps.td. */
#include <inttypes.h>

#include "dialects/common/structured.h"
#include "dialects/vector/checks.h"

static bool check_num_sizes(OdsOp *op, size_t count, const OdsType *mask)
{
    if (ods_type_rank(mask))
        return ods_check_one_per_dim(op, "sizes", count, mask);
    return count == 1 || ods_op_error(op, "needs one size for a 0-D mask, but has %zu", count);
}

bool ods_vector_create_mask_verify(OdsVectorCreateMaskOp op)
{
    return check_num_sizes(op.base, ods_vector_create_mask_get_operands(op).count,
                           ods_value_type(ods_vector_create_mask_get_result(op)));
}

bool ods_vector_constant_mask_verify(OdsVectorConstantMaskOp op)
{
    const OdsType *mask = ods_value_type(ods_vector_constant_mask_get_result(op));
    OdsInts sizes = ods_vector_constant_mask_get_mask_dim_sizes(op);
    if (!check_num_sizes(op.base, sizes.count, mask))
        return false;
    for (int64_t i = 0; i < (int64_t)sizes.count; i++) {
        int64_t size = sizes.data[i], most = ods_type_rank(mask) ? ods_type_dim(mask, i) : 1;
        if (size < 0 || size > most)
            return ods_op_error(op.base, "needs a size from 0 to %" PRId64 ", but has %" PRId64,
                                most, size);
        if (ods_dim_is_scalable(mask, i) && size != 0 && size != most)
            return ods_op_error(
                op.base, "needs size 0 or %" PRId64 " for a scalable dimension, but has %" PRId64,
                most, size);
        if ((size == 0) != (sizes.data[0] == 0))
            return ods_op_error(op.base, "has a size of 0, so all its sizes must be 0");
    }
    return true;
}

/* vector.mask */

static OdsBlock *body_of(OdsVectorMaskOp op)
{
    return ods_region_entry(ods_vector_mask_get_mask_region(op));
}

static bool check_passthru(OdsVectorMaskOp op, OdsOp *masked)
{
    const OdsType *passthru = ods_value_type(ods_vector_mask_get_passthru(op));
    const OdsType *result = ods_op_result_type(masked, 0);
    if (!passthru)
        return true;
    if (!ods_vector_maskable_op_supports_passthru(masked))
        return ods_op_error(op.base, "has a passthru, which '%s' does not take",
                            ods_op_name(masked).data);
    return passthru == result ||
           ods_op_error(op.base, "needs a passthru of type '%s', but has '%s'",
                        ods_type_text(result), ods_type_text(passthru));
}

static bool check_masked_op(OdsVectorMaskOp op, OdsOp *masked, OdsValues yielded)
{
    const char *name = ods_op_name(masked).data;
    if (!ods_vector_maskable_op_is(masked))
        return ods_op_error(op.base, "holds '%s', which cannot be masked", name);
    if (!ods_values_equal(yielded, ods_op_results(masked)))
        return ods_op_error(op.base, "must yield the results of '%s', and nothing else", name);
    OdsTypes wanted = ods_types_of(yielded), found = ods_types_of(ods_op_results(op.base));
    if (!ods_types_equal(found, wanted))
        return ods_op_error(op.base, "must give %s, as '%s' does, but gives %s",
                            ods_types_text(wanted), name, ods_types_text(found));
    const OdsType *mask = ods_value_type(ods_vector_mask_get_mask(op));
    const OdsType *fitting = ods_vector_maskable_op_get_expected_mask_type(masked);
    if (mask != fitting)
        return ods_op_error(op.base, "needs a mask of type '%s' for '%s', but has '%s'",
                            ods_type_text(fitting), name, ods_type_text(mask));
    return check_passthru(op, masked);
}

bool ods_vector_mask_verify_regions(OdsVectorMaskOp op)
{
    OdsOp *first = ods_block_first_op(body_of(op)), *yield = ods_block_last_op(body_of(op));
    if (first != yield && ods_op_next(first) != yield)
        return ods_op_error(op.base, "may hold only one op before its 'vector.yield'");
    OdsValues yielded = ods_op_operands(yield);
    size_t num_results = ods_op_results(op.base).count;
    if (yielded.count != num_results)
        return ods_op_error(op.base, "has %zu results, but yields %zu values", num_results,
                            yielded.count);
    return first == yield || check_masked_op(op, first, yielded);
}

/* A yield that the parser supplied has the place of the op itself, and no operands as yet. */
static void complete_yield(const OdsParsedOp *op)
{
    OdsOp *masked = ods_block_first_op(ods_region_entry(op->regions.data[0]));
    OdsOp *yield = ods_op_next(masked);
    if (yield && ods_op_loc(yield) == op->loc && !ods_op_next(yield))
        ods_op_splice_operands(yield, 0, ods_op_operands(yield).count, ods_op_results(masked));
}

bool ods_vector_mask_parse(OdsParser *p, OdsParsedOp *op)
{
    enum { MASK = ODS_VECTOR_MASK_OPERAND_MASK, PASSTHRU };
    if (!ods_parse_operand(p, &op->operands[MASK]) ||
        (ods_accept(p, ",") && !ods_parse_operand(p, &op->operands[PASSTHRU])) ||
        !ods_parse_region(p, (OdsArguments){0}, &op->regions) || !ods_parse_attr_dict(p, op) ||
        !ods_expect(p, ":") || !ods_parse_one_type(p, &op->operand_types[MASK]) ||
        !ods_parse_arrow_types(p, op))
        return false;
    complete_yield(op);
    if (!op->operands[PASSTHRU].count)
        return true;
    if (!op->result_types[0].count)
        return ods_parser_error(p, op->operands[PASSTHRU].data[0].place,
                                "a mask with a passthru needs a result type");
    return ods_imply_operand_type(p, op, PASSTHRU, op->result_types[0].data[0]);
}

void ods_vector_mask_print(OdsPrinter *p, OdsVectorMaskOp op)
{
    OdsValues results = ods_op_results(op.base);
    ods_print(p, " ");
    ods_print_values(p, ods_op_operands(op.base));
    ods_print(p, " { ");
    ods_print_bare_op(p, ods_block_first_op(body_of(op)));
    ods_print(p, " }");
    ods_print_attr_dict(p, op.base, 0, (OdsInts){0});
    ods_print(p, " : ");
    ods_print_type(p, ods_value_type(ods_vector_mask_get_mask(op)));
    if (results.count)
        ods_print(p, " -> ");
    ods_print_types_of(p, results);
}
