#include "passes/to_llvm/twins.h"

#include "dialects/common/elementwise.h"
#include "ods/dialects/arith-dialect.h"
#include "passes/to_llvm/to_llvm.h"
#include "support/memory.h"

enum { MAX_ROWS = 1 << 16 };

const OdsAttr *ods_convert_constant(OdsRewriter *rw, const OdsAttr *constant)
{
    const OdsType *type = ods_attr_type(constant);
    const OdsType *element = ods_convert_type(rw, ods_type_element_or_self(type));
    if (ods_attr_is(constant, ODS_ATTR_INTEGER) || ods_attr_is(constant, ODS_ATTR_FLOAT))
        return element == type ? constant : ods_number_attr(element, ods_number_bits(constant));
    if (!ods_attr_is(constant, ODS_ATTR_DENSE_ELEMENTS))
        return constant;
    OdsStr bytes = ods_dense_data(constant);
    if (!ods_type_rank(type))
        type = ods_type_with_shape(type, ODS_INTS(1));
    return ods_dense_attr(ods_type_with_element(type, element), bytes.data, bytes.size);
}

/* The two dialects order the flags alike, but for the one that arith has first and llvm last. */
static const OdsAttr *convert_fastmath(const OdsOp *op)
{
    uint64_t flags = ods_enum_attr_value(ods_op_attr(op, "fastmath"));
    if (!flags)
        return NULL;
    uint64_t reassoc =
        flags & ODS_ARITH_FAST_MATH_FLAGS_REASSOC ? ODS_LLVM_FASTMATH_FLAGS_REASSOC : 0;
    return ods_enum_attr(ods_op_context(op), "llvm.fastmath", flags >> 1 | reassoc);
}

static const OdsAttr *twin_attr(OdsRewriter *rw, const OdsOp *op, const char *name)
{
    OdsContext *ctx = ods_op_context(op);
    if (!strcmp(name, "fastmathFlags"))
        return convert_fastmath(op);
    if (!strcmp(name, "is_zero_poison") || !strcmp(name, "is_int_min_poison"))
        return ods_bool_attr(ctx, false);
    const OdsAttr *attr = ods_op_attr(op, name);
    if (!strcmp(name, "overflowFlags"))
        return ods_i32_attr(ctx, (int32_t)ods_enum_attr_value(attr));
    return ods_convert_constant(rw, attr);
}

void ods_fill_twin_slots(OdsRewriter *rw, const OdsOp *op, const OdsOpInfo *twin,
                         const OdsAttr **slots)
{
    for (size_t i = 0; i < twin->num_attrs; i++)
        slots[i] = twin_attr(rw, op, twin->attrs[i].name);
}

OdsValue *ods_build_twin(OdsRewriter *rw, OdsOp *op, OdsValues operands, const OdsType *type,
                         const void *data)
{
    const OdsOpInfo *twin = data;
    OdsValues groups[ODS_MAX_ELEMENTWISE_OPERANDS];
    const OdsAttr *attrs[ODS_MAX_TWIN_SLOTS];
    for (size_t i = 0; i < operands.count; i++)
        groups[i] = (OdsValues){&operands.data[i], 1};
    ods_fill_twin_slots(rw, op, twin, attrs);
    const OdsOpParts parts = {.operands = groups, .results = &ODS_TYPES(type), .attrs = attrs};
    const OdsOp *built = ods_build(ods_rewriter_builder(rw), twin, &parts);
    return built ? ods_op_result(built, 0) : NULL;
}

/* Steps to the next position in row-major order; false after the last. */
static bool advance(int64_t *position, OdsInts shape)
{
    for (size_t i = shape.count; i-- > 0; position[i] = 0)
        if (++position[i] < shape.data[i])
            return true;
    return false;
}

bool ods_convert_by_rows(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor,
                         OdsRowBuilder *build, const void *data)
{
    const OdsType *type = ods_op_result_type(op, 0), *converted = ods_convert_type(rw, type);
    if (!converted)
        return ods_no_match(rw, "LLVM has no type for its result");
    if (!ods_type_is(type, ODS_TYPE_VECTOR) || ods_type_rank(type) < 2)
        return ods_replace_op(rw, op,
                              ODS_VALUES(build(rw, op, adaptor->operands, converted, data)));

    OdsInts outer = ods_type_shape(type);
    int64_t rows = 1;
    const OdsType *row_type = converted;
    outer.count--;
    ODS_EACH(size, outer) {
        if (*size > MAX_ROWS / rows)
            return ods_no_match(rw, "its vectors have more rows than the limit of 65536");
        rows *= *size;
        row_type = ods_llvm_array_type_get_element_type(row_type);
    }

    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *result = ods_llvm_mlir_poison_build(b, converted);
    int64_t *indices = ods_alloc_zeroed(outer.count, sizeof *indices);
    const OdsInts position = {indices, outer.count};
    do {
        OdsValue *operands[ODS_MAX_ELEMENTWISE_OPERANDS];
        size_t count = 0;
        ODS_EACH(operand, adaptor->operands)
            operands[count++] = ods_llvm_array_type_is(ods_value_type(*operand))
                                    ? ods_llvm_extract(b, *operand, position)
                                    : *operand;
        OdsValue *row = build(rw, op, (OdsValues){operands, count}, row_type, data);
        result = ods_llvm_insert(b, result, row, position);
    } while (advance(indices, outer));
    free(indices);
    return ods_replace_op(rw, op, ODS_VALUES(result));
}

static bool is_native(OdsRewriter *rw, const OdsValue *value)
{
    const OdsType *element = ods_type_element_or_self(ods_value_type(value));
    return !ods_type_is(element, ODS_TYPE_FLOAT) || ods_convert_type(rw, element) == element;
}

bool ods_has_native_floats(OdsRewriter *rw, const OdsOp *op)
{
    return (is_native(rw, ods_op_operand(op, 0)) && is_native(rw, ods_op_result(op, 0))) ||
           ods_no_match(rw, "LLVM has no arithmetic on floats of that type");
}

bool ods_convert_to_twin(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    return ods_has_native_floats(rw, op) &&
           ods_convert_by_rows(rw, op, adaptor, ods_build_twin, ods_pattern_data(rw));
}
