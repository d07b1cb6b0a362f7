/* The syntax and checks of the krnl ops on buffers. */
#include <inttypes.h>

#include "dialects/affine/maps.h"
#include "dialects/common/index_lists.h"
#include "dialects/krnl/sizes.h"

bool ods_krnl_load_verify(OdsKrnlLoadOp op)
{
    return ods_verify_index_count(op.base, ods_value_type(ods_krnl_load_get_memref(op)),
                                  ods_krnl_load_get_indices(op));
}

bool ods_krnl_store_verify(OdsKrnlStoreOp op)
{
    return ods_verify_index_count(op.base, ods_value_type(ods_krnl_store_get_memref(op)),
                                  ods_krnl_store_get_indices(op));
}

bool ods_krnl_parse_subscripts(OdsParser *p, const OdsAttr **map, OdsValueNames *indices)
{
    return ods_parse_affine_subscripts(p, "[", "]", map, indices);
}

void ods_krnl_print_subscripts(OdsPrinter *p, OdsOp *op, const OdsAttr *map, OdsValues indices)
{
    (void)op;
    ods_print(p, "[");
    ods_print_affine_subscripts(p, map, indices);
    ods_print(p, "]");
}

static bool verify_subscripts(OdsOp *op)
{
    OdsAppliedMap subscripts = {ods_op_attr(op, "map"), ods_drop_values(ods_op_operands(op), 1)};
    return ods_verify_subscript_count(op, ods_op_operand_type(op, 0), subscripts.map) &&
           ods_verify_map_arity(op, "subscripts", subscripts);
}

/* It has the operands and the attributes of affine.prefetch, in the same order. */
bool ods_krnl_prefetch_parse(OdsParser *p, OdsParsedOp *op)
{
    return ods_affine_prefetch_parse(p, op);
}

void ods_krnl_prefetch_print(OdsPrinter *p, OdsKrnlPrefetchOp op)
{
    ods_affine_prefetch_print(p, (OdsAffinePrefetchOp){op.base});
}

bool ods_krnl_prefetch_verify(OdsKrnlPrefetchOp op)
{
    return verify_subscripts(op.base);
}

bool ods_krnl_get_linear_offset_index_verify(OdsKrnlGetLinearOffsetIndexOp op)
{
    return verify_subscripts(op.base);
}

bool ods_krnl_global_verify(OdsKrnlGlobalOp op)
{
    const OdsType *type = ods_op_result_type(op.base, 0);
    const OdsAttr *value = ods_krnl_global_get_value_attr(op);
    int64_t alignment = ods_integer_value(ods_krnl_global_get_alignment_attr(op));
    if (alignment < 0 || (alignment & (alignment - 1)))
        return ods_op_error(op.base, "needs its alignment to be a power of two, not %" PRId64,
                            alignment);
    /* With a layout, the value holds the padding as well. */
    return !ods_attr_is_dense(value) || ods_memref_layout(type) ||
           ods_type_num_elements(ods_attr_type(value)) == ods_type_num_elements(type) ||
           ods_op_error(op.base, "has a value of type '%s', which does not fill '%s'",
                        ods_type_text(ods_attr_type(value)), ods_type_text(type));
}

bool ods_krnl_vector_type_cast_verify(OdsKrnlVectorTypeCastOp op)
{
    const OdsType *from = ods_op_operand_type(op.base, 0), *to = ods_op_result_type(op.base, 0);
    const OdsType *vector = ods_type_element(to);
    OdsInts before = ods_type_shape(from), after = ods_type_shape(to);
    size_t last = before.count - 1;
    int64_t row = before.data[last], lanes = ods_type_num_elements(vector);
    bool fits = before.count == after.count && ods_type_element(vector) == ods_type_element(from) &&
                !ods_memref_layout(from) && !ods_memref_layout(to) &&
                ods_memref_memory_space(from) == ods_memref_memory_space(to) &&
                ods_ints_equal((OdsInts){before.data, last}, (OdsInts){after.data, last}) &&
                after.data[last] == (row == ODS_DYNAMIC ? row : row / lanes);
    return fits || ods_op_error(op.base, "cannot view the rows of '%s' as those of '%s'",
                                ods_type_text(from), ods_type_text(to));
}

/* That a list of sizes is empty, or has one from 1 to each limit. */
static bool verify_sizes(OdsOp *op, const char *name, OdsInts limits)
{
    OdsInts sizes = ods_krnl_sizes(op, name);
    if (sizes.count && sizes.count != limits.count)
        return ods_op_error(op, "needs %zu sizes in '%s', but has %zu", limits.count, name,
                            sizes.count);
    for (size_t i = 0; i < sizes.count; i++) {
        if (sizes.data[i] < 1)
            return ods_op_error(op, "needs the sizes in '%s' to be positive", name);
        if (limits.data[i] != ODS_DYNAMIC && sizes.data[i] > limits.data[i])
            return ods_op_error(op, "has %" PRId64 " in '%s', where the buffer holds only %" PRId64,
                                sizes.data[i], name, limits.data[i]);
    }
    return true;
}

static bool verify_tile(OdsOp *op, OdsValues starts)
{
    const OdsType *buffer = ods_op_operand_type(op, 0), *whole = ods_op_operand_type(op, 1);
    if (ods_type_rank(buffer) > ods_type_rank(whole))
        return ods_op_error(op, "has a buffer with more dimensions than '%s'",
                            ods_type_text(whole));
    return ods_verify_index_count(op, whole, starts) &&
           verify_sizes(op, "tileSize", ods_type_shape(buffer));
}

bool ods_krnl_copy_to_tile_buffer_verify(OdsKrnlCopyToBufferOp op)
{
    OdsInts shape = ods_type_shape(ods_op_operand_type(op.base, 0));
    if (ods_krnl_copy_to_tile_buffer_get_transpose(op) && shape.count < 2)
        return ods_op_error(op.base, "needs a buffer of at least two dimensions to transpose");
    return verify_tile(op.base, ods_krnl_copy_to_tile_buffer_get_starts(op)) &&
           verify_sizes(op.base, "padToNext", shape);
}

bool ods_krnl_copy_from_tile_buffer_verify(OdsKrnlCopyFromBufferOp op)
{
    return verify_tile(op.base, ods_krnl_copy_from_tile_buffer_get_starts(op));
}

static bool verify_matrix(OdsOp *op, OdsKrnlMatrix matrix)
{
    const OdsType *type = ods_value_type(matrix.memref);
    OdsInts shape = ods_type_shape(type);
    if (shape.count < 2)
        return ods_op_error(op, "needs matrices, but '%s' has fewer than two dimensions",
                            ods_type_text(type));
    return ods_verify_index_count(op, type, matrix.origin) &&
           verify_sizes(op, matrix.size_name, (OdsInts){shape.data + shape.count - 2, 2});
}

bool ods_krnl_matmul_verify(OdsKrnlMatMulOp op)
{
    for (size_t i = 0; i < ODS_KRNL_NUM_MATRICES; i++)
        if (!verify_matrix(op.base, ods_krnl_matrix(op, i)))
            return false;
    size_t num_loops = ods_krnl_matmul_get_loops(op).count;
    if (num_loops != 3)
        return ods_op_error(op.base, "needs three loops, but has %zu", num_loops);
    return verify_sizes(op.base, "computeTileSize",
                        ODS_INTS(ODS_DYNAMIC, ODS_DYNAMIC, ODS_DYNAMIC));
}
