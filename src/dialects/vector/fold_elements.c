/* Folding the ops in VectorElementOps.td. */
#include "dialects/common/lists.h"
#include "dialects/vector/folding.h"
#include "ods/dialects/ub-dialect.h"

/* Positions */

/* What an extract reads, or an insert writes. */
typedef struct {
    OdsValue *vector, *part;
    OdsInts position;
    OdsValues dynamic;
} Access;

static Access extract_access(OdsVectorExtractOp op)
{
    if (!op.base)
        return (Access){0};
    return (Access){ods_vector_extract_get_source(op), ods_vector_extract_get_result(op),
                    ods_vector_extract_get_static_position(op),
                    ods_vector_extract_get_dynamic_position(op)};
}

static Access insert_access(OdsVectorInsertOp op)
{
    if (!op.base)
        return (Access){0};
    return (Access){ods_vector_insert_get_dest(op), ods_vector_insert_get_value_to_store(op),
                    ods_vector_insert_get_static_position(op),
                    ods_vector_insert_get_dynamic_position(op)};
}

static Access extract_of(const OdsValue *value)
{
    return extract_access(ods_vector_extract_cast(ods_value_defining_op(value)));
}

static Access insert_of(const OdsValue *value)
{
    return insert_access(ods_vector_insert_cast(ods_value_defining_op(value)));
}

/* Whether the position is static, and the part is just what lies there. */
static bool is_plain(Access access)
{
    return access.vector && !access.dynamic.count &&
           !ods_ints_contain(access.position, ODS_POISON_INDEX) &&
           ods_value_type(access.part) ==
               ods_without_first_dims(ods_value_type(access.vector), access.position.count);
}

static bool is_same_place(Access a, Access b)
{
    return a.vector && b.vector && ods_ints_equal(a.position, b.position) &&
           ODS_SAME_BYTES(a.dynamic, b.dynamic) && ods_value_type(a.part) == ods_value_type(b.part);
}

static int64_t first_element(Access access)
{
    int64_t first = 0;
    for (size_t i = 0; i < access.position.count; i++)
        first +=
            access.position.data[i] * ods_dim_stride(ods_value_type(access.vector), (int64_t)i);
    return first;
}

/* Moves one constant operand that is in range into the static position. */
static bool absorb_constant_index(OdsOp *op, Access access)
{
    size_t operand = ods_op_operands(op).count - access.dynamic.count;
    for (size_t dim = 0; dim < access.position.count; dim++) {
        if (access.position.data[dim] != ODS_DYNAMIC)
            continue;
        const OdsAttr *constant = ods_value_constant(ods_op_operand(op, operand++));
        int64_t index = ods_integer_value(constant);
        if (!ods_attr_is(constant, ODS_ATTR_INTEGER) || index < ODS_POISON_INDEX ||
            index >= ods_type_dim(ods_value_type(access.vector), (int64_t)dim))
            continue;
        OdsInts old = access.position;
        int64_t *position = ods_alloc(old.count, sizeof *position);
        memcpy(position, old.data, old.count * sizeof *position);
        position[dim] = index;
        ods_op_set_attr(op, "static_position",
                        ods_i64_array_attr(ods_op_context(op), (OdsInts){position, old.count}));
        free(position);
        ods_op_splice_operands(op, operand - 1, 1, (OdsValues){0});
        return true;
    }
    return false;
}

static const OdsAttr *poison_if_misplaced(Access access)
{
    bool is_poison = ods_ints_contain(access.position, ODS_POISON_INDEX);
    return is_poison ? ods_ub_poison_attr_get(ods_type_context(ods_value_type(access.part))) : NULL;
}

/* extract. Its helpers take a plain one, and most change it in place. */

typedef ODS_VEC(int64_t) Position;

static void append(Position *position, OdsInts indices)
{
    ODS_EACH(index, indices)
        ODS_PUSH(position, *index);
}

/* Frees the position. */
static bool extract_elsewhere(OdsVectorExtractOp op, OdsValue *source, Position position)
{
    ods_vector_extract_set_source(op, source);
    ods_vector_extract_set_static_position(op, (OdsInts){position.data, position.count});
    free(position.data);
    return true;
}

static bool look_through_extract(OdsVectorExtractOp op, Access read)
{
    Access inner = extract_of(read.vector);
    if (!is_plain(inner))
        return false;
    Position position = {0};
    append(&position, inner.position);
    append(&position, read.position);
    return extract_elsewhere(op, inner.vector, position);
}

/* Keeps many extracts from one long chain of inserts from taking quadratic time. */
enum { MAX_INSERTS_PASSED = 256 };

static bool look_through_inserts(OdsVectorExtractOp op, Access read, OdsFolded *results)
{
    OdsValue *source = read.vector;
    Access write = insert_of(source);
    for (size_t passed = 0;
         is_plain(write) && !ods_positions_overlap(write.position, read.position);) {
        if (++passed > MAX_INSERTS_PASSED)
            return false;
        source = write.vector;
        write = insert_of(source);
    }
    Position position = {0};
    size_t depth = write.position.count;
    if (is_plain(write) && depth == read.position.count)
        return ods_fold_to_value(results, write.part);
    if (is_plain(write) && depth < read.position.count) {
        append(&position, (OdsInts){read.position.data + depth, read.position.count - depth});
        return extract_elsewhere(op, write.part, position);
    }
    if (source != read.vector)
        ods_vector_extract_set_source(op, source);
    return source != read.vector;
}

static bool look_through_broadcast(OdsVectorExtractOp op, Access read)
{
    OdsVectorBroadcastOp broadcast = ods_vector_broadcast_cast(ods_value_defining_op(read.vector));
    OdsValue *source = broadcast.base ? ods_vector_broadcast_get_source(broadcast) : NULL;
    const OdsType *from = ods_value_type(source), *part = ods_value_type(read.part);
    int64_t count = ods_type_rank(from) - ods_type_rank(part);
    if (!ods_is_vector(from) || count < 0 || ods_without_first_dims(from, (size_t)count) != part)
        return false;
    const int64_t *indices = read.position.data + read.position.count - count;
    Position position = {0};
    for (int64_t dim = 0; dim < count; dim++)
        ODS_PUSH(&position, ods_type_dim(from, dim) == 1 ? 0 : indices[dim]);
    return extract_elsewhere(op, source, position);
}

static bool find_scalar(OdsVectorExtractOp op, Access read, OdsFolded *results)
{
    OdsOp *maker = ods_value_defining_op(read.vector);
    if (ods_is_vector(ods_value_type(read.part)) ||
        !ods_has_countable_elements(ods_value_type(read.vector)))
        return false;
    int64_t element = first_element(read);
    if (ods_vector_from_elements_cast(maker).base)
        return ods_fold_to_value(results, ods_op_operand(maker, (size_t)element));
    if (ods_vector_step_cast(maker).base)
        return ods_fold_to_constant(results, ods_index_attr(ods_op_context(maker), element));
    if (!ods_vector_shape_cast_cast(maker).base)
        return false;
    OdsValue *source = ods_op_operand(maker, 0);
    Position position = {0};
    for (int64_t dim = 0; dim < ods_type_rank(ods_value_type(source)); dim++)
        ODS_PUSH(&position, ods_index_along(ods_value_type(source), dim, element));
    return extract_elsewhere(op, source, position);
}

static OdsElementOrigin extracted_element(OdsOp *op, int64_t index)
{
    Access read = extract_access(ods_vector_extract_cast(op));
    return (OdsElementOrigin){0, first_element(read) + index};
}

bool ods_vector_extract_fold(OdsVectorExtractOp op, OdsAttrs constants, OdsFolded *results)
{
    Access read = extract_access(op), write = insert_of(read.vector);
    OdsOriginRule *rule = constants.data[0] && is_plain(read) ? extracted_element : NULL;
    if (absorb_constant_index(op.base, read) ||
        ods_fold_to_constant(results, poison_if_misplaced(read)) ||
        ods_fold_to_constant(results, ods_rearrange_constant(op.base, constants, rule)))
        return true;
    if (is_same_place(read, write))
        return ods_fold_to_value(results, write.part);
    if (!read.position.count && ods_fold_to_value(results, ods_unchanged_operand(op.base)))
        return true;
    return is_plain(read) &&
           (look_through_extract(op, read) || look_through_inserts(op, read, results) ||
            look_through_broadcast(op, read) || find_scalar(op, read, results));
}

bool ods_vector_extract_canonicalize(OdsRewriter *rw, OdsVectorExtractOp op)
{
    return ods_rebroadcast_scalar(rw, op.base);
}

/* insert */

static OdsElementOrigin inserted_element(OdsOp *op, int64_t index)
{
    Access write = insert_access(ods_vector_insert_cast(op));
    int64_t inside = index - first_element(write);
    int64_t size = ods_dim_stride(ods_value_type(write.vector), (int64_t)write.position.count - 1);
    return inside >= 0 && inside < size ? (OdsElementOrigin){0, inside}
                                        : (OdsElementOrigin){1, index};
}

bool ods_vector_insert_fold(OdsVectorInsertOp op, OdsAttrs constants, OdsFolded *results)
{
    Access write = insert_access(op), earlier = insert_of(write.vector);
    Access read = extract_of(write.part);
    if (absorb_constant_index(op.base, write) ||
        ods_fold_to_constant(results, poison_if_misplaced(write)) ||
        (!write.position.count && ods_fold_to_value(results, ods_unchanged_operand(op.base))))
        return true;
    if (ods_broadcast_scalar(write.vector) == write.part ||
        (read.vector == write.vector && is_same_place(read, write)))
        return ods_fold_to_value(results, write.vector);
    if (is_same_place(earlier, write) && earlier.vector != write.vector) {
        ods_vector_insert_set_dest(op, earlier.vector);
        return true;
    }
    return constants.data[0] && is_plain(write) &&
           ods_fold_to_constant(results, ods_pick_elements(op.base, constants, inserted_element));
}

/* Strided slices */

static bool is_same_box(OdsVectorExtractStridedSliceOp read, OdsVectorInsertStridedSliceOp write)
{
    if (!read.base || !write.base ||
        ods_value_type(ods_vector_insert_strided_slice_get_value_to_store(write)) !=
            ods_op_result_type(read.base, 0))
        return false;
    OdsInts from = ods_vector_extract_strided_slice_get_offsets(read);
    OdsInts to = ods_vector_insert_strided_slice_get_offsets(write);
    for (size_t i = 0; i < to.count; i++)
        if (to.data[i] != ODS_AT(from, i))
            return false;
    return true;
}

bool ods_vector_extract_strided_slice_fold(OdsVectorExtractStridedSliceOp op, OdsAttrs constants,
                                           OdsFolded *results)
{
    OdsVectorInsertStridedSliceOp write = ods_vector_insert_strided_slice_cast(
        ods_value_defining_op(ods_vector_extract_strided_slice_get_source(op)));
    if (is_same_box(op, write))
        return ods_fold_to_value(results,
                                 ods_vector_insert_strided_slice_get_value_to_store(write));
    return ods_fold_to_value(results, ods_unchanged_operand(op.base)) ||
           ods_fold_to_constant(
               results, ods_rearrange_constant(op.base, constants, ods_origin_rule(op.base)));
}

bool ods_vector_extract_strided_slice_canonicalize(OdsRewriter *rw,
                                                   OdsVectorExtractStridedSliceOp op)
{
    return ods_rebroadcast_scalar(rw, op.base);
}

bool ods_vector_insert_strided_slice_fold(OdsVectorInsertStridedSliceOp op, OdsAttrs constants,
                                          OdsFolded *results)
{
    OdsValue *dest = ods_vector_insert_strided_slice_get_dest(op);
    OdsVectorExtractStridedSliceOp read = ods_vector_extract_strided_slice_cast(
        ods_value_defining_op(ods_vector_insert_strided_slice_get_value_to_store(op)));
    if (is_same_box(read, op) && ods_vector_extract_strided_slice_get_source(read) == dest)
        return ods_fold_to_value(results, dest);
    return ods_fold_to_value(results, ods_unchanged_operand(op.base)) ||
           (constants.data[0] &&
            ods_fold_to_constant(results,
                                 ods_pick_elements(op.base, constants, ods_origin_rule(op.base))));
}

/* from_elements and to_elements */

static OdsElementOrigin listed_element(OdsOp *op, int64_t index)
{
    (void)op;
    return (OdsElementOrigin){(size_t)index, 0};
}

bool ods_vector_from_elements_fold(OdsVectorFromElementsOp op, OdsAttrs constants,
                                   OdsFolded *results)
{
    OdsValues elements = ods_vector_from_elements_get_elements(op);
    OdsVectorToElementsOp parts =
        ods_vector_to_elements_cast(ods_value_defining_op(elements.data[0]));
    if (!parts.base)
        return ods_fold_to_constant(results, ods_pick_elements(op.base, constants, listed_element));
    OdsValues all = ods_vector_to_elements_get_elements(parts);
    return ODS_SAME_BYTES(all, elements) &&
           ods_fold_to_value(results, ods_vector_to_elements_get_source(parts));
}

/* from_elements x, x, ...  ->  broadcast x */
bool ods_vector_from_elements_canonicalize(OdsRewriter *rw, OdsVectorFromElementsOp op)
{
    OdsValues elements = ods_vector_from_elements_get_elements(op);
    ODS_EACH(element, elements)
        if (*element != elements.data[0])
            return ods_no_match(rw, "the elements differ");
    OdsValue *repeated = ods_vector_broadcast_build(
        ods_rewriter_builder(rw), ods_op_result_type(op.base, 0), elements.data[0]);
    return ods_replace_op(rw, op.base, ODS_VALUES(repeated));
}

bool ods_vector_to_elements_fold(OdsVectorToElementsOp op, OdsAttrs constants, OdsFolded *results)
{
    OdsValue *source = ods_vector_to_elements_get_source(op),
             *scalar = ods_broadcast_scalar(source);
    OdsOp *listed = ods_vector_from_elements_cast(ods_value_defining_op(source)).base;
    const OdsAttr *constant = constants.data[0];
    if (!scalar && !listed && !ods_attr_is(constant, ODS_ATTR_DENSE_ELEMENTS))
        return false;
    for (size_t i = 0; i < ods_vector_to_elements_get_elements(op).count; i++)
        results[i] = constant ? (OdsFolded){.constant = ods_dense_element(constant, i)}
                              : (OdsFolded){.value = listed ? ods_op_operand(listed, i) : scalar};
    return true;
}
