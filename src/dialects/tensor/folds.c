#include "dialects/common/elementwise.h"
#include "dialects/common/slices.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/tensor-dialect.h"

OdsOp *ods_tensor_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    return ods_arith_materialize_constant(b, value, type);
}

/* What an op of that kind made `value` from, or NULL. */
static OdsValue *source_of(const OdsValue *value, const OdsOpInfo *info)
{
    const OdsOp *op = ods_value_defining_op(value);
    return ods_op_is(op, info) ? ods_op_operand(op, 0) : NULL;
}

static bool fold_to_like(OdsOp *op, OdsFolded *result, OdsValue *value)
{
    return ods_value_type(value) == ods_op_result_type(op, 0) && ods_fold_to_value(result, value);
}

bool ods_tensor_rank_fold(OdsTensorRankOp op, OdsAttrs constants, OdsFolded *result)
{
    (void)constants;
    const OdsType *type = ods_value_type(ods_tensor_rank_get_tensor(op));
    return ods_type_has_rank(type) &&
           ods_fold_to_constant(result,
                                ods_index_attr(ods_op_context(op.base), ods_type_rank(type)));
}

/* The operands that give the `?` sizes of the op's result, if it is an op that has them. */
static OdsValues dynamic_sizes(OdsOp *op)
{
    if (ods_op_is(op, &ods_tensor_splat_info))
        return ods_tensor_splat_get_dynamic_sizes(ods_tensor_splat_cast(op));
    if (ods_op_is(op, &ods_tensor_extract_slice_info))
        return ods_tensor_extract_slice_get_sizes(ods_tensor_extract_slice_cast(op));
    bool has_only_sizes =
        ods_op_is(op, &ods_tensor_empty_info) || ods_op_is(op, &ods_tensor_generate_info);
    return has_only_sizes ? ods_op_operands(op) : (OdsValues){0};
}

/* The result of a destination-style op has the shape of its destination. */
static OdsValue *first_destination(OdsValue *tensor)
{
    for (OdsOp *op; (op = ods_value_defining_op(tensor)) && ods_destination_style_op_is(op);) {
        OdsValues destinations = ods_destination_style_op_get_dps_inits(op);
        OdsValue *destination = ODS_AT(destinations, ods_value_index(tensor));
        OdsOp *maker = ods_value_defining_op(destination);
        bool is_cycle = ods_op_block(maker) == ods_op_block(op) && !ods_op_is_before(maker, op);
        if (ods_value_type(destination) != ods_value_type(tensor) || is_cycle)
            break;
        tensor = destination;
    }
    return tensor;
}

bool ods_tensor_dim_fold(OdsTensorDimOp op, OdsAttrs constants, OdsFolded *result)
{
    OdsValue *source = ods_tensor_dim_get_source(op);
    OdsValue *uncast = source_of(source, &ods_tensor_cast_info);
    OdsIndexList sizes = {ods_type_shape(ods_value_type(source)),
                          dynamic_sizes(ods_value_defining_op(source))};
    uint64_t dim = ods_unsigned_value(constants.data[1]);
    if (ods_attr_is(constants.data[1], ODS_ATTR_INTEGER) && dim < sizes.numbers.count &&
        (sizes.numbers.data[dim] != ODS_DYNAMIC || sizes.values.count)) {
        *result = ods_folded_index(ods_op_context(op.base), ods_index_at(sizes, dim));
        return true;
    }
    OdsValue *origin =
        ods_type_rank(ods_value_type(uncast)) > 0 ? uncast : first_destination(source);
    if (origin != source)
        ods_tensor_dim_set_source(op, origin);
    return origin != source;
}

/* Whether `a` says all that `b` says of a shape. */
static bool knows_as_much(const OdsType *a, const OdsType *b)
{
    if (!ods_type_has_rank(b))
        return true;
    if (!ods_type_has_rank(a) || ods_tensor_encoding(a) != ods_tensor_encoding(b))
        return false;
    for (int64_t dim = 0; dim < ods_type_rank(b); dim++)
        if (ods_type_dim(b, dim) != ODS_DYNAMIC && ods_type_dim(b, dim) != ods_type_dim(a, dim))
            return false;
    return true;
}

bool ods_tensor_cast_fold(OdsTensorCastOp op, OdsAttrs constants, OdsFolded *result)
{
    (void)constants;
    OdsValue *source = ods_tensor_cast_get_source(op);
    OdsValue *origin = source_of(source, &ods_tensor_cast_info);
    if (fold_to_like(op.base, result, source) || fold_to_like(op.base, result, origin))
        return true;
    const OdsType *first = ods_value_type(origin), *middle = ods_value_type(source);
    const OdsType *last = ods_op_result_type(op.base, 0);
    if (!origin || !ods_shapes_compatible(first, last) ||
        (!knows_as_much(first, middle) && !knows_as_much(last, middle)))
        return false;
    ods_tensor_cast_set_source(op, origin);
    return true;
}

bool ods_tensor_bitcast_fold(OdsTensorBitcastOp op, OdsAttrs constants, OdsFolded *result)
{
    (void)constants;
    OdsValue *source = ods_tensor_bitcast_get_source(op);
    return fold_to_like(op.base, result, source) ||
           fold_to_like(op.base, result, source_of(source, &ods_tensor_bitcast_info));
}

bool ods_tensor_splat_fold(OdsTensorSplatOp op, OdsAttrs constants, OdsFolded *result)
{
    const OdsAttr *number = ods_uniform_number(constants.data[0]);
    return number && number == constants.data[0] &&
           ods_fold_to_constant(result,
                                ods_uniform_constant(ods_op_result_type(op.base, 0), number));
}

bool ods_tensor_from_elements_fold(OdsTensorFromElementsOp op, OdsAttrs constants,
                                   OdsFolded *result)
{
    ODS_EACH(element, constants)
        if (!ods_attr_is(*element, ODS_ATTR_INTEGER) && !ods_attr_is(*element, ODS_ATTR_FLOAT))
            return false;
    return ods_fold_to_constant(result,
                                ods_dense_attr_of(ods_op_result_type(op.base, 0), constants));
}

/* The row-major position, or -1 unless the indices are constants inside a static shape. */
static int64_t flat_position(const OdsType *type, OdsValues indices)
{
    if (ods_type_num_elements(type) == ODS_DYNAMIC)
        return -1;
    int64_t position = 0;
    for (size_t dim = 0; dim < indices.count; dim++) {
        int64_t index = ods_constant_index(indices.data[dim]),
                size = ods_type_shape(type).data[dim];
        if (index < 0 || index >= size)
            return -1;
        position = position * size + index;
    }
    return position;
}

bool ods_tensor_extract_fold(OdsTensorExtractOp op, OdsAttrs constants, OdsFolded *result)
{
    OdsValue *tensor = ods_tensor_extract_get_tensor(op);
    OdsValues indices = ods_tensor_extract_get_indices(op);
    OdsOp *maker = ods_value_defining_op(tensor);
    OdsTensorInsertOp insert = ods_tensor_insert_cast(maker);
    if (ods_op_is(maker, &ods_tensor_splat_info) ||
        (insert.base && ods_values_equal(ods_tensor_insert_get_indices(insert), indices)))
        return ods_fold_to_value(result, ods_op_operand(maker, 0));

    const OdsAttr *elements = constants.data[0];
    int64_t position =
        ods_dense_is_splat(elements) ? 0 : flat_position(ods_value_type(tensor), indices);
    if (position >= 0 && ods_attr_is(elements, ODS_ATTR_DENSE_ELEMENTS))
        return ods_fold_to_constant(result, ods_dense_element(elements, (size_t)position));
    if (position >= 0 && ods_op_is(maker, &ods_tensor_from_elements_info))
        return ods_fold_to_value(result, ods_op_operand(maker, (size_t)position));

    OdsValue *uncast = source_of(tensor, &ods_tensor_cast_info);
    if (!ods_type_has_rank(ods_value_type(uncast)))
        return false;
    ods_tensor_extract_set_tensor(op, uncast);
    return true;
}

bool ods_tensor_insert_fold(OdsTensorInsertOp op, OdsAttrs constants, OdsFolded *result)
{
    OdsValue *dest = ods_tensor_insert_get_dest(op);
    OdsTensorExtractOp read =
        ods_tensor_extract_cast(ods_value_defining_op(ods_tensor_insert_get_scalar(op)));
    bool puts_back =
        read.base && ods_tensor_extract_get_tensor(read) == dest &&
        ods_values_equal(ods_tensor_extract_get_indices(read), ods_tensor_insert_get_indices(op));
    bool is_there = constants.data[0] && constants.data[0] == ods_uniform_number(constants.data[1]);
    return (puts_back || is_there) && ods_fold_to_value(result, dest);
}

static bool keeps_order(const OdsOp *op)
{
    return ods_op_is(op, &ods_tensor_reshape_info) ||
           ods_op_is(op, &ods_tensor_expand_shape_info) ||
           ods_op_is(op, &ods_tensor_collapse_shape_info);
}

/* With one `?` at most, the type and the number of elements settle the shape. */
bool ods_tensor_fold_reshape(OdsOp *op, OdsAttrs constants, OdsFolded *result)
{
    const OdsType *type = ods_op_result_type(op, 0);
    if (ods_attr_is(constants.data[0], ODS_ATTR_DENSE_ELEMENTS) &&
        ods_type_has_static_shape(type)) {
        OdsStr data = ods_dense_data(constants.data[0]);
        return ods_fold_to_constant(result, ods_dense_attr(type, data.data, data.size));
    }
    if (!ods_type_has_rank(type) || ods_type_num_dynamic_dims(type) > 1)
        return false;
    const OdsOp *before = ods_value_defining_op(ods_op_operand(op, 0));
    return fold_to_like(op, result, ods_op_operand(op, 0)) ||
           (keeps_order(before) && fold_to_like(op, result, ods_op_operand(before, 0)));
}

bool ods_tensor_concat_fold(OdsTensorConcatOp op, OdsAttrs constants, OdsFolded *result)
{
    return constants.count == 1 && fold_to_like(op.base, result, ods_op_operand(op.base, 0));
}

static bool all_zero(OdsInts amounts)
{
    ODS_EACH(amount, amounts)
        if (*amount)
            return false;
    return true;
}

bool ods_tensor_pad_fold(OdsTensorPadOp op, OdsAttrs constants, OdsFolded *result)
{
    (void)constants;
    return !ods_tensor_pad_get_nofold(op) && all_zero(ods_tensor_pad_get_static_low(op)) &&
           all_zero(ods_tensor_pad_get_static_high(op)) &&
           fold_to_like(op.base, result, ods_tensor_pad_get_source(op));
}

/* The op that made `value`, if it is of that kind and has op's slice. */
static OdsOp *with_same_slice(OdsOp *op, const OdsValue *value, const OdsOpInfo *info)
{
    OdsOp *other = ods_value_defining_op(value);
    bool is_same =
        ods_op_is(other, info) && ods_slices_equal(ods_slice_of(op), ods_slice_of(other));
    return is_same ? other : NULL;
}

static bool is_whole(OdsOp *op)
{
    return ods_slice_is_whole(ods_slice_of(op), ods_type_shape(ods_op_result_type(op, 0)));
}

bool ods_tensor_extract_slice_fold(OdsTensorExtractSliceOp op, OdsAttrs constants,
                                   OdsFolded *result)
{
    OdsValue *source = ods_tensor_extract_slice_get_source(op);
    const OdsAttr *number = ods_uniform_number(constants.data[0]);
    const OdsOp *insert = with_same_slice(op.base, source, &ods_tensor_insert_slice_info);
    return (is_whole(op.base) && fold_to_like(op.base, result, source)) ||
           (insert && fold_to_like(op.base, result, ods_op_operand(insert, 0))) ||
           (number && ods_fold_to_constant(
                          result, ods_uniform_constant(ods_op_result_type(op.base, 0), number)));
}

bool ods_tensor_insert_slice_fold(OdsTensorInsertSliceOp op, OdsAttrs constants, OdsFolded *result)
{
    (void)constants;
    OdsValue *source = ods_tensor_insert_slice_get_source(op);
    OdsValue *dest = ods_tensor_insert_slice_get_dest(op);
    if (is_whole(op.base) && fold_to_like(op.base, result, source))
        return true;
    const OdsOp *read = with_same_slice(op.base, source, &ods_tensor_extract_slice_info);
    if (read && ods_op_operand(read, 0) == dest)
        return ods_fold_to_value(result, dest);
    const OdsOp *overwritten = with_same_slice(op.base, dest, &ods_tensor_insert_slice_info);
    if (overwritten)
        ods_tensor_insert_slice_set_dest(op, ods_op_operand(overwritten, 1));
    return overwritten != NULL;
}

/* Constant sizes move into the type, and a cast keeps the users' view of it. */
bool ods_tensor_empty_canonicalize(OdsRewriter *rw, OdsTensorEmptyOp op)
{
    const OdsType *type = ods_op_result_type(op.base, 0);
    OdsIndexList sizes = {ods_type_shape(type), ods_op_operands(op.base)};
    OdsArena arena = {0};
    bool changed = ods_absorb_constants(&arena, &sizes, 0);
    if (changed) {
        OdsBuilder *b = ods_rewriter_builder(rw);
        OdsValue *empty =
            ods_tensor_empty_build(b, ods_type_with_shape(type, sizes.numbers), sizes.values);
        ods_replace_op(rw, op.base, ODS_VALUES(ods_tensor_cast_build(b, type, empty)));
    }
    ods_arena_free(&arena);
    return changed || ods_no_match(rw, "no size is a constant");
}
