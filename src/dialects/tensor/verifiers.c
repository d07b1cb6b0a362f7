#include "dialects/common/extents.h"
#include "dialects/common/reassociation.h"
#include "dialects/common/slices.h"
#include "ods/dialects/tensor-dialect.h"

static bool keeps_element_type(OdsOp *op, const OdsType *source)
{
    return ods_type_element(source) == ods_type_element(ods_op_result_type(op, 0)) ||
           ods_op_error(op, "cannot change the element type: from '%s' to '%s'",
                        ods_type_text(source), ods_type_text(ods_op_result_type(op, 0)));
}

static bool keeps_rank(OdsOp *op, const OdsType *source)
{
    return ods_type_rank(source) == ods_type_rank(ods_op_result_type(op, 0)) ||
           ods_op_error(op, "cannot change the rank: from '%s' to '%s'", ods_type_text(source),
                        ods_type_text(ods_op_result_type(op, 0)));
}

static bool refuse_size(OdsOp *op, size_t dim, int64_t wanted)
{
    return ods_op_error(op, "gives dimension %zu the size %lld, but its result has type '%s'", dim,
                        (long long)wanted, ods_type_text(ods_op_result_type(op, 0)));
}

bool ods_tensor_empty_verify(OdsTensorEmptyOp op)
{
    return ods_verify_dynamic_sizes(op.base, ods_op_result_type(op.base, 0),
                                    ods_op_operands(op.base));
}

bool ods_tensor_splat_verify(OdsTensorSplatOp op)
{
    return ods_verify_dynamic_sizes(op.base, ods_op_result_type(op.base, 0),
                                    ods_tensor_splat_get_dynamic_sizes(op));
}

bool ods_tensor_from_elements_verify(OdsTensorFromElementsOp op)
{
    const OdsType *type = ods_op_result_type(op.base, 0);
    OdsValues elements = ods_tensor_from_elements_get_elements(op);
    if (ods_type_num_elements(type) != (int64_t)elements.count)
        return ods_op_error(op.base, "needs an operand for each element of '%s', but has %zu",
                            ods_type_text(type), elements.count);
    ODS_EACH(element, elements)
        if (ods_value_type(*element) != ods_type_element(type))
            return ods_op_error(op.base, "cannot put a '%s' in a '%s'",
                                ods_type_text(ods_value_type(*element)), ods_type_text(type));
    return true;
}

bool ods_tensor_parse_elements_type(OdsParser *p, OdsTypes *result_type, OdsValueNames elements,
                                    OdsTypes *elements_types)
{
    OdsPlace place = ods_parser_place(p);
    if (!ods_parse_one_type(p, result_type))
        return false;
    if (!ods_type_is_tensor(result_type->data[0]))
        return ods_parser_error(p, place, "expected a tensor type");
    *elements_types = ods_repeat_type(ods_type_element(result_type->data[0]), elements.count);
    return true;
}

void ods_tensor_print_elements_type(OdsPrinter *p, OdsOp *op, const OdsType *result_type,
                                    OdsValues elements, OdsTypes elements_types)
{
    (void)op, (void)elements, (void)elements_types;
    ods_print_type(p, result_type);
}

static bool verify_element_body(OdsOp *op)
{
    const OdsType *type = ods_op_result_type(op, 0);
    const OdsBlock *body = ods_region_entry(ods_op_region(op, 0));
    OdsTypes indices =
        ods_repeat_type(ods_index_type(ods_op_context(op)), ods_type_shape(type).count);
    if (!ods_are_types_of(indices, ods_block_arguments(body)))
        return ods_op_error(op, "body must take %s, but takes %s", ods_types_text(indices),
                            ods_types_text(ods_types_of(ods_block_arguments(body))));
    const OdsType *yielded = ods_op_operand_type(ods_block_last_op(body), 0);
    return yielded == ods_type_element(type) ||
           ods_op_error(op, "body yields a '%s' for a '%s'", ods_type_text(yielded),
                        ods_type_text(type));
}

bool ods_tensor_generate_verify_regions(OdsTensorGenerateOp op)
{
    return ods_verify_dynamic_sizes(op.base, ods_op_result_type(op.base, 0),
                                    ods_op_operands(op.base)) &&
           verify_element_body(op.base);
}

/* That a list has an entry for each of the result's dimensions. */
static bool verify_list(OdsOp *op, const char *name, OdsInts numbers, OdsValues values)
{
    size_t rank = ods_type_shape(ods_op_result_type(op, 0)).count,
           dynamic = ods_count_dynamic(numbers);
    if (numbers.count != rank)
        return ods_op_error(op, "needs %zu entries in '%s', but has %zu", rank, name,
                            numbers.count);
    return dynamic == values.count ||
           ods_op_error(op, "needs %zu operands in '%s', but has %zu", dynamic, name, values.count);
}

bool ods_tensor_pad_verify(OdsTensorPadOp op)
{
    const OdsType *source = ods_op_operand_type(op.base, 0);
    OdsInts low = ods_tensor_pad_get_static_low(op), high = ods_tensor_pad_get_static_high(op);
    if (!keeps_rank(op.base, source) ||
        !verify_list(op.base, "low", low, ods_tensor_pad_get_low(op)) ||
        !verify_list(op.base, "high", high, ods_tensor_pad_get_high(op)))
        return false;
    for (size_t dim = 0; dim < low.count; dim++) {
        int64_t size = ods_extent_sum(ods_type_shape(source).data[dim],
                                      ods_extent_sum(low.data[dim], high.data[dim]));
        if (size != ODS_DYNAMIC && size != ods_type_shape(ods_op_result_type(op.base, 0)).data[dim])
            return refuse_size(op.base, dim, size);
    }
    return true;
}

bool ods_tensor_pad_verify_regions(OdsTensorPadOp op)
{
    return verify_element_body(op.base);
}

static bool verify_joined_size(OdsOp *op, size_t dim, bool is_sum)
{
    int64_t joined = is_sum ? 0 : ODS_DYNAMIC;
    ODS_EACH(input, ods_op_operands(op)) {
        int64_t size = ods_type_shape(ods_value_type(*input)).data[dim];
        if (!is_sum && !ods_extents_agree(size, joined))
            return ods_op_error(op, "inputs have both %lld and %lld as the size of dimension %zu",
                                (long long)joined, (long long)size, dim);
        joined = is_sum ? ods_extent_sum(joined, size) : ODS_MAX(joined, size);
    }
    return ods_extents_agree(joined, ods_type_shape(ods_op_result_type(op, 0)).data[dim]) ||
           refuse_size(op, dim, joined);
}

bool ods_tensor_concat_verify(OdsTensorConcatOp op)
{
    OdsValues inputs = ods_tensor_concat_get_inputs(op);
    if (!inputs.count)
        return ods_op_error(op.base, "needs at least one input");
    ODS_EACH(input, inputs)
        if (!keeps_rank(op.base, ods_value_type(*input)) ||
            !keeps_element_type(op.base, ods_value_type(*input)))
            return false;
    size_t rank = ods_type_shape(ods_op_result_type(op.base, 0)).count;
    uint64_t along = ods_tensor_concat_get_dim(op);
    if (along >= rank)
        return ods_op_error(op.base, "joins along dimension %lld, but the rank is %zu",
                            (long long)along, rank);
    for (size_t dim = 0; dim < rank; dim++)
        if (!verify_joined_size(op.base, dim, dim == along))
            return false;
    return true;
}

bool ods_tensor_cast_impl_are_cast_compatible(OdsTypes inputs, OdsTypes outputs)
{
    const OdsType *from = ODS_AT(inputs, 0), *to = ODS_AT(outputs, 0);
    return ods_type_element(from) == ods_type_element(to) && ods_shapes_compatible(from, to);
}

bool ods_tensor_bitcast_impl_are_cast_compatible(OdsTypes inputs, OdsTypes outputs)
{
    const OdsType *from = ODS_AT(inputs, 0), *to = ODS_AT(outputs, 0);
    return ods_type_width(ods_type_element(from)) == ods_type_width(ods_type_element(to)) &&
           ods_shapes_compatible(from, to);
}

bool ods_tensor_reshape_verify(OdsTensorReshapeOp op)
{
    const OdsType *source = ods_op_operand_type(op.base, 0),
                  *shape = ods_op_operand_type(op.base, 1);
    const OdsType *result = ods_op_result_type(op.base, 0);
    if (!keeps_element_type(op.base, source))
        return false;
    if (!ods_extents_agree(ods_type_num_elements(source), ods_type_num_elements(result)))
        return ods_op_error(op.base, "cannot change the number of elements: from '%s' to '%s'",
                            ods_type_text(source), ods_type_text(result));
    return !ods_type_has_rank(result) || ods_type_dim(shape, 0) == ods_type_rank(result) ||
           ods_op_error(op.base, "needs a shape of exactly %lld sizes, but has a '%s'",
                        (long long)ods_type_rank(result), ods_type_text(shape));
}

static bool verify_regrouping(OdsOp *op, const OdsType *expanded, const OdsType *collapsed)
{
    if (!ods_type_has_rank(expanded) || !ods_type_has_rank(collapsed))
        return ods_op_error(op, "needs ranked tensors");
    return keeps_element_type(op, ods_op_operand_type(op, 0)) &&
           ods_verify_reassociation(op, ods_op_attr(op, "reassociation"), expanded, collapsed);
}

bool ods_tensor_collapse_shape_verify(OdsTensorCollapseShapeOp op)
{
    return verify_regrouping(op.base, ods_op_operand_type(op.base, 0),
                             ods_op_result_type(op.base, 0));
}

bool ods_tensor_expand_shape_verify(OdsTensorExpandShapeOp op)
{
    return verify_regrouping(op.base, ods_op_result_type(op.base, 0),
                             ods_op_operand_type(op.base, 0)) &&
           verify_list(op.base, "output_shape", ods_tensor_expand_shape_get_static_output_shape(op),
                       ods_tensor_expand_shape_get_output_shape(op));
}

bool ods_tensor_extract_verify(OdsTensorExtractOp op)
{
    return ods_verify_index_count(op.base, ods_op_operand_type(op.base, 0),
                                  ods_tensor_extract_get_indices(op));
}

bool ods_tensor_insert_verify(OdsTensorInsertOp op)
{
    return ods_verify_index_count(op.base, ods_op_result_type(op.base, 0),
                                  ods_tensor_insert_get_indices(op));
}

bool ods_tensor_extract_slice_verify(OdsTensorExtractSliceOp op)
{
    return ods_verify_slice(op.base, ods_op_operand_type(op.base, 0),
                            ods_op_result_type(op.base, 0));
}

bool ods_tensor_verify_insertion(OdsOp *op)
{
    return ods_verify_slice(op, ods_op_operand_type(op, 1), ods_op_operand_type(op, 0));
}

/* The type of the slices that `indices` picks from `whole`, with or without their unit dimensions.
 */
static const OdsType *stacked_type(const OdsType *whole, const OdsType *indices, OdsInts dims,
                                   bool keep_units)
{
    OdsInts outer = ods_type_shape(indices), inner = ods_type_shape(whole);
    int64_t *shape = ods_alloc(outer.count + inner.count, sizeof *shape);
    size_t rank = outer.count - 1, picked = 0;
    memcpy(shape, outer.data, rank * sizeof *shape);
    for (size_t dim = 0; dim < inner.count; dim++) {
        bool is_picked = picked < dims.count && dims.data[picked] == (int64_t)dim;
        picked += is_picked;
        if (!is_picked || keep_units)
            shape[rank++] = is_picked ? 1 : inner.data[dim];
    }
    const OdsType *type = ods_type_with_shape(whole, (OdsInts){shape, rank});
    free(shape);
    return type;
}

static bool verify_indirect(OdsOp *op, const OdsType *whole, const OdsType *indices, OdsInts dims,
                            const OdsType *stacked)
{
    int64_t previous = -1;
    ODS_EACH(dim, dims) {
        if (*dim <= previous || *dim >= ods_type_rank(whole))
            return ods_op_error(op, "must list dimensions of '%s' in rising order",
                                ods_type_text(whole));
        previous = *dim;
    }
    if (!dims.count)
        return ods_op_error(op, "must list at least one dimension");
    if (ods_type_dim(indices, ods_type_rank(indices) - 1) != (int64_t)dims.count)
        return ods_op_error(op, "needs indices whose last size is %zu, but has a '%s'", dims.count,
                            ods_type_text(indices));
    const OdsType *full = stacked_type(whole, indices, dims, true);
    const OdsType *reduced = stacked_type(whole, indices, dims, false);
    return stacked == full || stacked == reduced ||
           ods_op_error(op, "slices must have type '%s' or '%s', but have '%s'",
                        ods_type_text(full), ods_type_text(reduced), ods_type_text(stacked));
}

bool ods_tensor_gather_verify(OdsTensorGatherOp op)
{
    return verify_indirect(op.base, ods_op_operand_type(op.base, 0),
                           ods_op_operand_type(op.base, 1), ods_tensor_gather_get_gather_dims(op),
                           ods_op_result_type(op.base, 0));
}

bool ods_tensor_scatter_verify(OdsTensorScatterOp op)
{
    if (!ods_tensor_scatter_get_unique(op))
        return ods_op_error(op.base, "needs 'unique': repeated coordinates have no meaning");
    return verify_indirect(op.base, ods_op_operand_type(op.base, 1),
                           ods_op_operand_type(op.base, 2), ods_tensor_scatter_get_scatter_dims(op),
                           ods_op_operand_type(op.base, 0));
}
