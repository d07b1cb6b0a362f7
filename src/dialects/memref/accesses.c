/* What MemRefAccesses.td cannot say, but for transfers. */
#include "dialects/common/index_lists.h"
#include "ods/dialects/memref-dialect.h"

/* The memref and its indices are the op's last two groups of operands. */
bool ods_memref_verify_element(OdsOp *op)
{
    size_t last = ods_op_info(op)->num_operands - 1;
    OdsValue *memref = ods_first_value(ods_op_operand_group(op, last - 1));
    return ods_verify_index_count(op, ods_value_type(memref), ods_op_operand_group(op, last));
}

static bool parse_choice(OdsParser *p, const char *yes, const char *no, const char *expected,
                         const OdsAttr **choice)
{
    bool is_yes = ods_accept(p, yes);
    *choice = ods_bool_attr(ods_parser_context(p), is_yes);
    return is_yes || ods_accept(p, no) || ods_expected(p, expected);
}

bool ods_memref_parse_intent(OdsParser *p, const OdsAttr **is_write)
{
    return parse_choice(p, "write", "read", "'read' or 'write'", is_write);
}

void ods_memref_print_intent(OdsPrinter *p, OdsOp *op, const OdsAttr *is_write)
{
    (void)op;
    ods_print(p, ods_bool_value(is_write) ? "write" : "read");
}

bool ods_memref_parse_cache(OdsParser *p, const OdsAttr **is_data)
{
    return parse_choice(p, "data", "instr", "'data' or 'instr'", is_data);
}

void ods_memref_print_cache(OdsPrinter *p, OdsOp *op, const OdsAttr *is_data)
{
    (void)op;
    ods_print(p, ods_bool_value(is_data) ? "data" : "instr");
}

static bool kind_accepts(OdsArithAtomicRMWKind kind, bool is_float)
{
    switch (kind) {
    case ODS_ARITH_ATOMIC_RMW_KIND_ASSIGN:
    case ODS_ARITH_ATOMIC_RMW_KIND_MAXNUMF: /* MLIR takes any number for these two */
    case ODS_ARITH_ATOMIC_RMW_KIND_MINNUMF:
        return true;
    case ODS_ARITH_ATOMIC_RMW_KIND_ADDF:
    case ODS_ARITH_ATOMIC_RMW_KIND_MULF:
    case ODS_ARITH_ATOMIC_RMW_KIND_MAXIMUMF:
    case ODS_ARITH_ATOMIC_RMW_KIND_MINIMUMF:
        return is_float;
    default:
        return !is_float;
    }
}

bool ods_memref_atomic_rmw_verify(OdsMemrefAtomicRMWOp op)
{
    OdsArithAtomicRMWKind kind = ods_memref_atomic_rmw_get_kind(op);
    const OdsType *type = ods_value_type(ods_memref_atomic_rmw_get_value(op));
    return ods_memref_verify_element(op.base) &&
           (kind_accepts(kind, ods_type_is(type, ODS_TYPE_FLOAT)) ||
            ods_op_error(op.base, "cannot apply '%s' to '%s'",
                         ods_arith_atomic_rmw_kind_to_string(kind), ods_type_text(type)));
}

static OdsWalkStep refuse_effects(OdsOp *op, void *atomic)
{
    if (op == atomic || ods_op_is_effect_free(op))
        return ODS_WALK_ON;
    ods_op_error(op, "may have side effects, so it cannot be inside 'memref.generic_atomic_rmw'");
    return ODS_WALK_STOP;
}

bool ods_memref_generic_atomic_rmw_verify_regions(OdsMemrefGenericAtomicRMWOp op)
{
    OdsBlock *body = ods_region_entry(ods_memref_generic_atomic_rmw_get_atomic_body(op));
    OdsTypes taken = ods_types_of(ods_block_arguments(body));
    OdsTypes wanted = ods_types_of(ods_op_results(op.base));
    if (!ods_types_equal(taken, wanted))
        return ods_op_error(op.base, "needs a body that takes %s, but it takes %s",
                            ods_types_text(wanted), ods_types_text(taken));
    return ods_walk(op.base, ODS_POST_ORDER, refuse_effects, op.base);
}

bool ods_memref_atomic_yield_verify(OdsMemrefAtomicYieldOp op)
{
    const OdsType *yielded = ods_value_type(ods_memref_atomic_yield_get_result(op));
    const OdsType *wanted = ods_op_result_type(ods_op_parent(op.base), 0);
    return yielded == wanted || ods_op_error(op.base, "yields '%s', but the element is '%s'",
                                             ods_type_text(yielded), ods_type_text(wanted));
}
