/* Lowers the vector ops that reach memory. */
#include "dialects/memref/layouts.h"
#include "dialects/vector/dims.h"
#include "passes/to_llvm/descriptor.h"
#include "passes/to_llvm/vector.h"

/* The memref is operand `base`, and its indices are the next group. */
static OdsValue *address_of(OdsRewriter *rw, const OdsOp *op, const OdsAdaptor *inputs, size_t base)
{
    return ods_llvm_element_address(rw, ods_op_operand_type(op, base), inputs->operands.data[base],
                                    ods_adaptor_operand_group(inputs, base + 1));
}

/* Unless the op promises more, that of one scalar: LLVM would assume that of the whole vector. */
static uint32_t alignment_of(const OdsOp *op, const OdsValue *base)
{
    enum { MOST_ASSUMED = 8, MOST_PROMISED = 1 << 30 };
    int64_t promised = ods_integer_value(ods_op_attr(op, "alignment"));
    if (promised)
        return (uint32_t)ODS_MIN(promised, MOST_PROMISED);
    uint64_t bits = ods_row_bits(ods_type_element_or_self(ods_type_element(ods_value_type(base))));
    uint32_t bytes = 1;
    while (bytes < MOST_ASSUMED && bytes * 8 < bits)
        bytes *= 2;
    return bytes;
}

static void pass_on_hints(const OdsOp *op, const OdsValue *base, OdsOp *access)
{
    OdsContext *ctx = ods_op_context(op);
    ods_op_set_attr(access, "alignment", ods_i64_attr(ctx, alignment_of(op, base)));
    if (ods_bool_value(ods_op_attr(op, "nontemporal")))
        ods_op_set_attr(access, "nontemporal", ods_unit_attr(ctx));
}

static bool is_one_access(OdsRewriter *rw, const OdsOp *op, const OdsValue *base)
{
    return ods_is_vector(ods_type_element(ods_value_type(base))) || ods_works_on_rows(rw, op);
}

static bool convert_load(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    const OdsValue *base = ods_op_operand(op, 0);
    if (!is_one_access(rw, op, base))
        return false;
    OdsValue *row = ods_llvm_load_build(ods_rewriter_builder(rw),
                                        ods_convert_type(rw, ods_op_result_type(op, 0)),
                                        address_of(rw, op, inputs, 0));
    pass_on_hints(op, base, ods_value_defining_op(row));
    return ods_replace_op(rw, op, ODS_VALUES(row));
}

static bool convert_store(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    const OdsValue *base = ods_op_operand(op, 1);
    if (!is_one_access(rw, op, base))
        return false;
    OdsValue *address = address_of(rw, op, inputs, 1);
    pass_on_hints(
        op, base,
        ods_llvm_store_build(ods_rewriter_builder(rw), inputs->operands.data[0], address).base);
    return ods_replace_op(rw, op, (OdsValues){0});
}

/* The six ops that begin with a memref and its indices, and end with a mask and a vector. */
static bool convert_masked_access(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsValue *base = ods_op_operand(op, 0);
    OdsValue *const *end = inputs->operands.data + inputs->operands.count;
    OdsValue *mask = end[-2], *row = end[-1];
    const OdsType *type = ods_value_type(row);
    bool is_scattered = ods_vector_gather_cast(op).base || ods_vector_scatter_cast(op).base;
    if (!ods_works_on_rows(rw, op))
        return false;
    if (!ods_type_is(ods_value_type(base), ODS_TYPE_MEMREF))
        return ods_no_match(rw, "its base is no memref");
    if (is_scattered && !ods_has_unit_last_stride(ods_value_type(base)))
        return ods_no_match(rw, "the memref's last stride is not 1");

    OdsValue *address = address_of(rw, op, inputs, 0);
    if (is_scattered)
        address = ods_llvm_offset(b, address, ods_type_element(type), end[-3]);
    uint32_t alignment = alignment_of(op, base);
    if (ods_vector_maskedload_cast(op).base)
        row = ods_llvm_intr_masked_load_build(b, type, address, mask, row, alignment);
    else if (ods_vector_gather_cast(op).base)
        row = ods_llvm_intr_masked_gather_build(b, type, address, mask, row, alignment);
    else if (ods_vector_expandload_cast(op).base)
        row = ods_llvm_intr_masked_expandload_build(b, type, address, mask, row);
    else if (ods_vector_maskedstore_cast(op).base)
        ods_llvm_intr_masked_store_build(b, row, address, mask, alignment);
    else if (is_scattered)
        ods_llvm_intr_masked_scatter_build(b, row, address, mask, alignment);
    else
        ods_llvm_intr_masked_compressstore_build(b, row, address, mask);
    return ods_replace_op(rw, op, (OdsValues){&row, ods_op_results(op).count});
}

static bool convert_type_cast(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsType *type = ods_op_result_type(op, 0);
    if (!ods_convert_type(rw, type))
        return ods_no_match(rw, "its result's type has no form in LLVM");
    OdsDescriptor source = {ods_op_operand_type(op, 0), inputs->operands.data[0]};
    OdsInts shape = ods_type_shape(type);
    OdsArena arena = {0};
    OdsView view = ods_view_of_buffer(b, &arena, source, shape.count);
    for (size_t dim = 0; dim < shape.count; dim++)
        view.sizes[dim] = (OdsIndexEntry){.number = shape.data[dim]};
    ods_view_make_dense(b, &view);
    OdsValue *descriptor = ods_view_pack(rw, type, &view);
    ods_arena_free(&arena);
    return ods_replace_op(rw, op, ODS_VALUES(descriptor));
}

static const OdsPattern memory_patterns[] = {
    ODS_VECTOR_PATTERN(compressstore, convert_masked_access, NULL),
    ODS_VECTOR_PATTERN(expandload, convert_masked_access, NULL),
    ODS_VECTOR_PATTERN(gather, convert_masked_access, NULL),
    ODS_VECTOR_PATTERN(load, convert_load, NULL),
    ODS_VECTOR_PATTERN(maskedload, convert_masked_access, NULL),
    ODS_VECTOR_PATTERN(maskedstore, convert_masked_access, NULL),
    ODS_VECTOR_PATTERN(print, ods_convert_vector_print, NULL),
    ODS_VECTOR_PATTERN(scatter, convert_masked_access, NULL),
    ODS_VECTOR_PATTERN(store, convert_store, NULL),
    ODS_VECTOR_PATTERN(type_cast, convert_type_cast, NULL),
};

void ods_add_vector_memory_to_llvm_patterns(OdsPatternSet *patterns)
{
    ODS_ADD_PATTERNS(patterns, memory_patterns);
}
