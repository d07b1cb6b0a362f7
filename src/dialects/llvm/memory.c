/* Addresses, and the ops that use them. */
#include "dialects/common/scalars.h"
#include "dialects/llvm/llvm.h"
#include "ods/text.h"

/* alloca */

bool ods_llvm_alloca_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsType *element;
    if (ods_accept(p, "inalloca"))
        ods_imply_unit(p, &op->attrs[ODS_LLVM_ALLOCA_ATTR_INALLOCA]);
    if (!ods_parse_operand(p, op->operands) || !ods_expect(p, "x") ||
        !ods_parse_type(p, &element) || !ods_parse_attr_dict(p, op) || !ods_expect(p, ":"))
        return false;
    op->attrs[ODS_LLVM_ALLOCA_ATTR_ELEM_TYPE] = ods_type_attr(element);
    const OdsAttr **alignment = &op->attrs[ODS_LLVM_ALLOCA_ATTR_ALIGNMENT];
    if (ods_attr_is(*alignment, ODS_ATTR_INTEGER) && !ods_integer_value(*alignment))
        *alignment = NULL;
    return ods_parse_functional_type(p, op->operand_types, op->result_types);
}

void ods_llvm_alloca_print(OdsPrinter *p, OdsLlvmAllocaOp op)
{
    ods_print(p, ods_llvm_alloca_get_inalloca(op) ? " inalloca " : " ");
    ods_print_value(p, ods_llvm_alloca_get_array_size(op));
    ods_print(p, " x ");
    ods_print_type(p, ods_llvm_alloca_get_elem_type(op));
    OdsInts hidden = ODS_INTS(ODS_LLVM_ALLOCA_ATTR_ELEM_TYPE, ODS_LLVM_ALLOCA_ATTR_INALLOCA,
                              ODS_LLVM_ALLOCA_ATTR_ALIGNMENT);
    hidden.count -= ods_integer_value(ods_llvm_alloca_get_alignment_attr(op)) != 0;
    ods_print_attr_dict(p, op.base, 0, hidden);
    ods_print(p, " : ");
    ods_print_functional_type(p, ods_op_operands(op.base), ods_op_results(op.base));
}

/* getelementptr */

bool ods_llvm_parse_address_indices(OdsParser *p, OdsValueNames *dynamic_indices,
                                    const OdsAttr **raw_constant_indices)
{
    OdsInt32s indices = {0};
    do {
        int64_t index = ODS_LLVM_DYNAMIC_INDEX;
        if (ods_at_number(p) ? !ods_parse_int_in(p, -INT32_MAX, INT32_MAX, &index)
                             : !ods_parse_operand(p, dynamic_indices))
            return false;
        ODS_APPEND(p, &indices, (int32_t)index);
    } while (ods_accept(p, ","));
    *raw_constant_indices = ods_i32_array_attr(ods_parser_context(p), indices);
    return true;
}

void ods_llvm_print_address_indices(OdsPrinter *p, OdsOp *op, OdsValues dynamic_indices,
                                    const OdsAttr *raw_constant_indices)
{
    (void)op;
    OdsInt32s indices = ods_i32_array_values(raw_constant_indices);
    for (size_t i = 0, dynamic = 0; i < indices.count; i++) {
        ods_print(p, i ? ", " : "");
        if (indices.data[i] == ODS_LLVM_DYNAMIC_INDEX)
            ods_print_value(p, dynamic_indices.data[dynamic++]);
        else
            ods_print_int(p, indices.data[i]);
    }
}

static bool check_path(const OdsOp *op, const OdsType *type, OdsInt32s indices)
{
    for (size_t i = 1; i < indices.count; i++) {
        const OdsType *inner = ods_llvm_array_type_get_element_type(type);
        if (ods_type_is(type, ODS_TYPE_VECTOR))
            inner = ods_type_element(type);
        else if (ods_llvm_struct_type_is(type) && indices.data[i] == ODS_LLVM_DYNAMIC_INDEX)
            return ods_op_error(op, "index #%zu goes into a structure, and must be constant", i);
        else if (!inner)
            inner = ods_llvm_member_type(type, indices.data[i]);
        if (!inner)
            return ods_op_error(op, "index #%zu selects nothing in '%s'", i, ods_type_text(type));
        type = inner;
    }
    return true;
}

bool ods_llvm_getelementptr_verify(OdsLlvmGEPOp op)
{
    OdsInt32s indices = ods_llvm_getelementptr_get_raw_constant_indices(op);
    size_t wanted = 0, given = ods_llvm_getelementptr_get_dynamic_indices(op).count;
    ODS_EACH(index, indices)
        wanted += *index == ODS_LLVM_DYNAMIC_INDEX;
    if (wanted != given)
        return ods_op_error(op.base, "needs %zu dynamic indices, but has %zu", wanted, given);
    if (ods_llvm_getelementptr_get_no_wrap_flags(op) == ODS_LLVM_NO_WRAP_FLAGS_INBOUNDS_FLAG)
        return ods_op_error(op.base, "has 'inbounds_flag' alone; write 'inbounds'");
    return check_path(op.base, ods_llvm_getelementptr_get_elem_type(op), indices);
}

/* Accesses */

/* An access that is volatile, or that orders others, counts as a read and a write of anything. */
static void visit_access(OdsEffectVisitor visitor, OdsEffect effect, bool is_volatile,
                         OdsLlvmAtomicOrdering ordering)
{
    visitor.visit(visitor.data, &effect);
    if (!is_volatile && ordering <= ODS_LLVM_ATOMIC_ORDERING_UNORDERED)
        return;
    visitor.visit(visitor.data, &(OdsEffect){.kind = ODS_READ});
    visitor.visit(visitor.data, &(OdsEffect){.kind = ODS_WRITE});
}

void ods_llvm_load_visit_effects(OdsLlvmLoadOp op, OdsEffectVisitor visitor)
{
    visit_access(visitor, (OdsEffect){.kind = ODS_READ, .value = ods_llvm_load_get_addr(op)},
                 ods_llvm_load_get_volatile(op), ods_llvm_load_get_ordering(op));
}

void ods_llvm_store_visit_effects(OdsLlvmStoreOp op, OdsEffectVisitor visitor)
{
    visit_access(visitor, (OdsEffect){.kind = ODS_WRITE, .value = ods_llvm_store_get_addr(op)},
                 ods_llvm_store_get_volatile(op), ods_llvm_store_get_ordering(op));
}

static bool check_atomic_type(const OdsOp *op, const OdsValue *value)
{
    const OdsType *type = ods_value_type(value);
    return ods_llvm_pointer_type_is(type) || ods_fills_its_bytes(ods_type_width(type)) ||
           ods_op_error(op,
                        "cannot access '%s' atomically: it takes a pointer, or a number of 8, "
                        "16, 32 or more bits, in powers of two",
                        ods_type_text(type));
}

#define ORDERING(name) (1U << ODS_LLVM_ATOMIC_ORDERING_##name)
enum { TOO_WEAK = ORDERING(NOT_ATOMIC) | ORDERING(UNORDERED) };

static bool check_ordering(const OdsOp *op, const char *name, unsigned refused)
{
    uint64_t ordering = ods_unsigned_value(ods_op_attr(op, name));
    return !(refused >> ordering & 1) ||
           ods_op_error(op, "cannot have '%s' as its %s",
                        ods_llvm_atomic_ordering_to_string(ordering), name);
}

static bool check_access(const OdsOp *op, const OdsValue *value, unsigned refused)
{
    if (ods_unsigned_value(ods_op_attr(op, "ordering")) == ODS_LLVM_ATOMIC_ORDERING_NOT_ATOMIC)
        return !ods_op_attr(op, "syncscope") ||
               ods_op_error(op, "has a syncscope, but is not atomic");
    return check_atomic_type(op, value) && check_ordering(op, "ordering", refused) &&
           (ods_op_attr(op, "alignment") || ods_op_error(op, "is atomic, and needs an alignment"));
}

bool ods_llvm_load_verify(OdsLlvmLoadOp op)
{
    return check_access(op.base, ods_llvm_load_get_res(op), ORDERING(RELEASE) | ORDERING(ACQ_REL));
}

bool ods_llvm_store_verify(OdsLlvmStoreOp op)
{
    return check_access(op.base, ods_llvm_store_get_value(op),
                        ORDERING(ACQUIRE) | ORDERING(ACQ_REL));
}

bool ods_llvm_atomicrmw_verify(OdsLlvmAtomicRMWOp op)
{
    const OdsValue *value = ods_llvm_atomicrmw_get_val(op);
    const OdsType *type = ods_value_type(value);
    const char *update = ods_llvm_atomic_bin_op_to_string(ods_llvm_atomicrmw_get_bin_op(op));
    if (!check_ordering(op.base, "ordering", TOO_WEAK))
        return false;
    if (ods_llvm_atomicrmw_get_bin_op(op) == ODS_LLVM_ATOMIC_BIN_OP_XCHG)
        return check_atomic_type(op.base, value);
    bool on_floats = update[0] == 'f';
    if (on_floats ? !ods_type_is(ods_type_element_or_self(type), ODS_TYPE_FLOAT)
                  : !ods_type_is(type, ODS_TYPE_INTEGER) || ods_type_width(type) > 64)
        return ods_op_error(op.base, "cannot apply '%s' to '%s'", update, ods_type_text(type));
    return on_floats || check_atomic_type(op.base, value);
}

bool ods_llvm_cmpxchg_verify(OdsLlvmAtomicCmpXchgOp op)
{
    return check_atomic_type(op.base, ods_llvm_cmpxchg_get_val(op)) &&
           check_ordering(op.base, "success_ordering", TOO_WEAK) &&
           check_ordering(op.base, "failure_ordering",
                          TOO_WEAK | ORDERING(RELEASE) | ORDERING(ACQ_REL));
}

bool ods_llvm_fence_verify(OdsLlvmFenceOp op)
{
    return check_ordering(op.base, "ordering", TOO_WEAK | ORDERING(MONOTONIC));
}
