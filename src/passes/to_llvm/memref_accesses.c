/* Lowers the ops that touch single elements. */
#include "dialects/common/scalars.h"
#include "passes/to_llvm/memref.h"

/* The memref is this operand, and the rest are its indices. */
static OdsValue *accessed_address(OdsLowering *l, size_t operand)
{
    OdsDescriptor memref = ods_memref_operand(l, operand);
    return ods_llvm_element_address(l->rw, memref.type, memref.value,
                                    ods_lowered_group(l, operand + 1));
}

static void pass_on_hints(const OdsLowering *l, OdsOp *access)
{
    const OdsAttr *alignment = ods_op_attr(l->op, "alignment");
    if (alignment)
        ods_op_set_attr(access, "alignment", alignment);
    if (ods_bool_value(ods_op_attr(l->op, "nontemporal")))
        ods_op_set_attr(access, "nontemporal", ods_unit_attr(l->b->ctx));
}

static bool lower_load(OdsLowering *l)
{
    OdsValue *element =
        ods_llvm_load_build(l->b, ods_convert_type(l->rw, l->result), accessed_address(l, 0));
    pass_on_hints(l, ods_value_defining_op(element));
    return ods_lower_to(l, element);
}

static bool lower_store(OdsLowering *l)
{
    OdsValue *element = l->inputs->operands.data[0];
    pass_on_hints(l, ods_llvm_store_build(l->b, element, accessed_address(l, 1)).base);
    return ods_lower_to_nothing(l);
}

static bool lower_prefetch(OdsLowering *l)
{
    OdsMemrefPrefetchOp op = {l->op};
    ods_llvm_intr_prefetch_build(l->b, accessed_address(l, 0), ods_memref_prefetch_get_is_write(op),
                                 ods_memref_prefetch_get_locality_hint(op),
                                 ods_memref_prefetch_get_is_data_cache(op));
    return ods_lower_to_nothing(l);
}

static bool lower_assume_alignment(OdsLowering *l)
{
    OdsBuilder *b = l->b;
    OdsDescriptor memref = ods_memref_operand(l, 0);
    OdsValue *start = ods_llvm_element_address(l->rw, memref.type, memref.value, (OdsValues){0});
    OdsValue *holds =
        ods_llvm_mlir_constant_build(b, ods_integer_type(b->ctx, 1), ods_bool_attr(b->ctx, true));
    OdsValue *bytes = ods_llvm_index(
        b, ods_memref_assume_alignment_get_alignment((OdsMemrefAssumeAlignmentOp){l->op}));
    ods_llvm_intr_assume_build_attrs(
        b, holds, ODS_VALUES(start, bytes),
        ods_i32_array_attr(b->ctx, ODS_SLICE_OF(OdsInt32s, int32_t, 2)),
        ods_array_attr(b->ctx, ODS_ATTRS(ods_string_attr(b->ctx, ods_str("align")))));
    return ods_lower_to(l, memref.value);
}

/* Atomic updates */

static bool has_atomic_width(OdsLowering *l)
{
    return ods_fills_its_bytes(ods_type_width(l->result)) ||
           ods_no_match(l->rw, "LLVM has no atomic update of an element of this width");
}

/* A loop that tries to exchange the element until nobody else has changed it meanwhile. The
 * exchange compares bits, so it takes floats as integers. */
typedef struct {
    OdsBlock *header, *exit;
    OdsValue *address, *old_bits, *old;
} Retry;

static OdsValue *as_type(OdsBuilder *b, OdsValue *value, const OdsType *type)
{
    return ods_value_type(value) == type ? value : ods_llvm_bitcast_build(b, type, value);
}

static Retry begin_retry(OdsLowering *l, OdsValue *address)
{
    OdsBuilder *b = l->b;
    unsigned width = ods_type_width(l->result);
    OdsValue *guess = ods_llvm_load_build(b, ods_integer_type(b->ctx, width), address);
    OdsLlvmLoadOp load = {ods_value_defining_op(guess)};
    ods_llvm_load_set_ordering(load, ODS_LLVM_ATOMIC_ORDERING_MONOTONIC);
    ods_llvm_load_set_alignment_attr(load, ods_i64_attr(b->ctx, width / 8));

    Retry retry = {.exit = ods_split_here(b), .address = address};
    retry.header = ods_enter_loop(b, ODS_VALUES(guess));
    retry.old_bits = ods_block_argument(retry.header, 0);
    retry.old = as_type(b, retry.old_bits, ods_convert_type(l->rw, l->result));
    return retry;
}

static bool end_retry(OdsLowering *l, Retry retry, OdsValue *updated)
{
    OdsBuilder *b = l->b;
    OdsValue *outcome = ods_llvm_cmpxchg_build(
        b, retry.address, retry.old_bits, as_type(b, updated, ods_value_type(retry.old_bits)),
        ODS_LLVM_ATOMIC_ORDERING_ACQ_REL, ODS_LLVM_ATOMIC_ORDERING_MONOTONIC);
    OdsValue *seen = ods_llvm_extract(b, outcome, ODS_INTS(0));
    OdsValue *succeeded = ods_llvm_extract(b, outcome, ODS_INTS(1));
    ods_llvm_cond_br_build(b, succeeded, (OdsValues){0}, ODS_VALUES(seen), retry.exit,
                           retry.header);
    ods_insert_at_start(b, retry.exit);
    return ods_lower_to(l, retry.old);
}

static const struct {
    OdsLlvmAtomicBinOp instruction;
    OdsValue *(*combine)(OdsBuilder *b, OdsValue *old, OdsValue *value); /* if there is none */
    bool needs_float;
} updates[] = {
#define KIND(name) [ODS_ARITH_ATOMIC_RMW_KIND_##name]
    KIND(ASSIGN) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_XCHG},
    KIND(ADDI) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_ADD},
    KIND(ANDI) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_AND},
    KIND(ORI) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_OR},
    KIND(XORI) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_XOR},
    KIND(MAXS) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_MAX},
    KIND(MINS) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_MIN},
    KIND(MAXU) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_UMAX},
    KIND(MINU) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_UMIN},
    KIND(MULI) = {.combine = ods_llvm_mul_build},
    KIND(ADDF) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_FADD, .needs_float = true},
    KIND(MAXNUMF) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_FMAX, .needs_float = true},
    KIND(MINNUMF) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_FMIN, .needs_float = true},
    KIND(MAXIMUMF) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_FMAXIMUM, .needs_float = true},
    KIND(MINIMUMF) = {.instruction = ODS_LLVM_ATOMIC_BIN_OP_FMINIMUM, .needs_float = true},
    KIND(MULF) = {.combine = ods_llvm_fmul_build, .needs_float = true},
#undef KIND
};

static bool lower_atomic_rmw(OdsLowering *l)
{
    OdsArithAtomicRMWKind kind = ods_memref_atomic_rmw_get_kind((OdsMemrefAtomicRMWOp){l->op});
    OdsValue *value = l->inputs->operands.data[0];
    if (updates[kind].needs_float && !ods_type_is(ods_value_type(value), ODS_TYPE_FLOAT))
        return ods_no_match(l->rw, "its kind needs one of LLVM's floats");
    if (!has_atomic_width(l) || (updates[kind].combine && !ods_may_branch(l)))
        return false;
    OdsValue *address = accessed_address(l, 1);
    if (!updates[kind].combine)
        return ods_lower_to(l, ods_llvm_atomicrmw_build(l->b, updates[kind].instruction, address,
                                                        value, ODS_LLVM_ATOMIC_ORDERING_ACQ_REL));
    Retry retry = begin_retry(l, address);
    return end_retry(l, retry, updates[kind].combine(l->b, retry.old, value));
}

static bool lower_generic_atomic_rmw(OdsLowering *l)
{
    if ((int64_t)ods_lowered_group(l, 1).count != ods_type_rank(ods_memref_operand(l, 0).type))
        return ods_no_match(l->rw, "it needs an index for each dimension");
    if (!has_atomic_width(l) || !ods_may_branch(l))
        return false;
    Retry retry = begin_retry(l, accessed_address(l, 0));
    OdsBlock *body = ods_region_entry(ods_op_region(l->op, 0));
    OdsOp *yield = ods_block_last_op(body);
    ods_inline_block(l->rw, body, ODS_VALUES(retry.old), retry.header, NULL);
    OdsValue *updated = ods_cast_value(l->rw, ods_op_operand(yield, 0), ods_value_type(retry.old));
    ods_op_erase(yield);
    return end_retry(l, retry, updated);
}

static const OdsMemrefRule rules[] = {
    {&ods_memref_load_info, lower_load},
    {&ods_memref_store_info, lower_store},
    {&ods_memref_prefetch_info, lower_prefetch},
    {&ods_memref_assume_alignment_info, lower_assume_alignment},
    {&ods_memref_copy_info, ods_lower_memref_copy},
    {&ods_memref_atomic_rmw_info, lower_atomic_rmw},
    {&ods_memref_generic_atomic_rmw_info, lower_generic_atomic_rmw},
};
const OdsMemrefRules ods_memref_access_rules = {rules, ODS_COUNT(rules)};
