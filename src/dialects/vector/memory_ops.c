/* The rules of the ops in VectorMemoryOps.td, but for the transfers. */
#include "dialects/memref/layouts.h"
#include "dialects/vector/checks.h"

static bool check_indices(OdsOp *op, const OdsValue *base, OdsValues indices)
{
    const OdsType *type = ods_value_type(base);
    if (!ods_type_has_rank(type))
        return ods_op_error(op, "needs a ranked base, but has '%s'", ods_type_text(type));
    return ods_check_one_per_dim(op, "indices", indices.count, type);
}

/* load and store */

static bool check_plain_access(OdsOp *op, const OdsValue *base, OdsValues indices,
                               const OdsValue *value)
{
    const OdsType *memref = ods_value_type(base), *vector = ods_value_type(value);
    const OdsType *element = ods_type_element(memref);
    bool is_one_element = ods_type_num_elements(vector) == 1 && !ods_vector_is_scalable(vector);
    if (!is_one_element && !ods_has_unit_last_stride(memref))
        return ods_op_error(op, "needs a memref whose last stride is 1, but has '%s'",
                            ods_type_text(memref));
    if (ods_type_rank(vector) > ods_type_rank(memref))
        return ods_op_error(op, "has '%s', which has more dimensions than '%s'",
                            ods_type_text(vector), ods_type_text(memref));
    if (element != (ods_is_vector(element) ? vector : ods_type_element(vector)))
        return ods_op_error(op, "has '%s', which does not suit the elements of '%s'",
                            ods_type_text(vector), ods_type_text(memref));
    return check_indices(op, base, indices);
}

bool ods_vector_load_verify(OdsVectorLoadOp op)
{
    return check_plain_access(op.base, ods_vector_load_get_base(op),
                              ods_vector_load_get_indices(op), ods_vector_load_get_result(op));
}

bool ods_vector_store_verify(OdsVectorStoreOp op)
{
    return check_plain_access(op.base, ods_vector_store_get_base(op),
                              ods_vector_store_get_indices(op),
                              ods_vector_store_get_value_to_store(op));
}

/* The four ops whose operands are a base, its indices, a mask and a vector */

static bool check_partial_access(OdsOp *op, bool first_dim_only)
{
    enum { BASE, INDICES, MASK, VECTOR };
    const OdsType *mask = ods_value_type(ods_first_value(ods_op_operand_group(op, MASK)));
    const OdsType *vector = ods_value_type(ods_first_value(ods_op_operand_group(op, VECTOR)));
    if (first_dim_only ? ods_type_dim(mask, 0) != ods_type_dim(vector, 0)
                       : !ods_ints_equal(ods_type_shape(mask), ods_type_shape(vector)))
        return ods_op_error(op, "needs a mask shaped like '%s', but has '%s'",
                            ods_type_text(vector), ods_type_text(mask));
    return check_indices(op, ods_op_operand(op, BASE), ods_op_operand_group(op, INDICES));
}

bool ods_vector_maskedload_verify(OdsVectorMaskedLoadOp op)
{
    return check_partial_access(op.base, false);
}

bool ods_vector_maskedstore_verify(OdsVectorMaskedStoreOp op)
{
    return check_partial_access(op.base, false);
}

bool ods_vector_expandload_verify(OdsVectorExpandLoadOp op)
{
    return check_partial_access(op.base, true);
}

bool ods_vector_compressstore_verify(OdsVectorCompressStoreOp op)
{
    return check_partial_access(op.base, true);
}

/* gather and scatter */

bool ods_vector_gather_verify(OdsVectorGatherOp op)
{
    return check_indices(op.base, ods_vector_gather_get_base(op),
                         ods_vector_gather_get_offsets(op));
}

const OdsType *ods_vector_gather_impl_get_expected_mask_type(OdsVectorGatherOp op)
{
    return ods_mask_type_for(ods_value_type(ods_vector_gather_get_indices(op)));
}

bool ods_vector_scatter_verify(OdsVectorScatterOp op)
{
    return check_indices(op.base, ods_vector_scatter_get_base(op),
                         ods_vector_scatter_get_offsets(op));
}

/* type_cast */

static bool is_contiguous(const OdsType *memref)
{
    const OdsType *plain = ods_type_with_shape(memref, ods_type_shape(memref));
    return !ods_memref_layout(memref) ||
           (ods_type_has_static_shape(memref) &&
            ods_memref_strided_layout(memref) == ods_memref_strided_layout(plain));
}

/* Counting the dimensions of a memref's elements after its own; 0 past the end. */
static int64_t whole_dim(const OdsType *memref, int64_t dim)
{
    int64_t rank = ods_type_rank(memref);
    return dim < rank ? ods_type_dim(memref, dim)
                      : ods_type_dim(ods_type_element(memref), dim - rank);
}

static int64_t whole_rank(const OdsType *memref)
{
    return ods_type_rank(memref) + ods_type_rank(ods_type_element(memref));
}

static const char *type_cast_fault(const OdsType *from, const OdsType *to)
{
    if (!is_contiguous(from) || !is_contiguous(to))
        return "both must be contiguous";
    if (ods_memref_memory_space(from) != ods_memref_memory_space(to))
        return "the memory space must stay";
    if (ods_type_element_or_self(ods_type_element(from)) !=
        ods_type_element_or_self(ods_type_element(to)))
        return "the type of the scalars must stay";
    bool fits = whole_rank(from) == whole_rank(to);
    for (int64_t i = 0; i < whole_rank(from); i++)
        fits &= whole_dim(from, i) == whole_dim(to, i);
    return fits ? NULL : "the dimensions, with those of the elements, must stay";
}

bool ods_vector_type_cast_verify(OdsVectorTypeCastOp op)
{
    const OdsType *from = ods_value_type(ods_vector_type_cast_get_memref(op));
    const OdsType *to = ods_value_type(ods_vector_type_cast_get_result(op));
    const char *fault = type_cast_fault(from, to);
    return !fault || ods_op_error(op.base, "cannot view '%s' as '%s': %s", ods_type_text(from),
                                  ods_type_text(to), fault);
}

bool ods_vector_print_verify(OdsVectorPrintOp op)
{
    return !ods_vector_print_get_string_literal_attr(op) ||
           (!ods_vector_print_get_source(op) &&
            ods_vector_print_get_punctuation(op) == ODS_VECTOR_PRINT_PUNCTUATION_NEW_LINE) ||
           ods_op_error(op.base, "prints a string, so it cannot have a value or punctuation too");
}
