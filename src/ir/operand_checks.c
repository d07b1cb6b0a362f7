/* The checks of the interfaces that say what an op's operands are for: casts, slices and
 * destinations. */
#include <inttypes.h>

#include "ir/conventions.h"

bool ods_verify_cast(OdsOp *op)
{
    OdsTypes inputs = ods_types_of(ods_op_operands(op));
    OdsTypes outputs = ods_types_of(ods_op_results(op));
    if (!outputs.count)
        return ods_op_error(op, "is a cast, and needs at least one result");
    if (ods_cast_op_are_cast_compatible(op, inputs, outputs))
        return true;
    if (inputs.count == 1 && outputs.count == 1)
        return ods_op_error(op, "cannot cast '%s' to '%s'", ods_type_text(inputs.data[0]),
                            ods_type_text(outputs.data[0]));
    return ods_op_error(op, "cannot cast %s to %s", ods_types_text(inputs),
                        ods_types_text(outputs));
}

typedef struct {
    const char *noun;
    OdsInts all;
    OdsValues dynamic;
    int64_t wanted;
    bool may_be_negative;
} IndexList;

static bool check_index_list(OdsOp *op, IndexList list)
{
    if ((int64_t)list.all.count != list.wanted)
        return ods_op_error(op, "needs %" PRId64 " %s, but has %zu", list.wanted, list.noun,
                            list.all.count);
    size_t dynamic = 0;
    ODS_EACH(entry, list.all) {
        if (*entry == ODS_DYNAMIC)
            dynamic++;
        else if (*entry < 0 && !list.may_be_negative)
            return ods_op_error(op, "%s must not be negative, but one is %" PRId64, list.noun,
                                *entry);
    }
    return dynamic == list.dynamic.count ||
           ods_op_error(op, "has %zu dynamic %s, but %zu operands for them", dynamic, list.noun,
                        list.dynamic.count);
}

bool ods_verify_offsets_sizes_and_strides(OdsOp *op)
{
    int64_t rank = ods_offset_size_and_stride_op_get_slice_rank(op);
    IndexList offsets = {"offsets", ods_offset_size_and_stride_op_get_static_offsets(op),
                         ods_offset_size_and_stride_op_get_offsets(op),
                         ods_offset_size_and_stride_op_get_num_offsets(op), false};
    IndexList sizes = {"sizes", ods_offset_size_and_stride_op_get_static_sizes(op),
                       ods_offset_size_and_stride_op_get_sizes(op), rank, false};
    IndexList strides = {"strides", ods_offset_size_and_stride_op_get_static_strides(op),
                         ods_offset_size_and_stride_op_get_strides(op), rank, true};
    return check_index_list(op, offsets) && check_index_list(op, sizes) &&
           check_index_list(op, strides);
}

static size_t count_tensors(OdsValues values)
{
    size_t count = 0;
    ODS_EACH(value, values)
        count += ods_type_is_tensor(ods_value_type(*value));
    return count;
}

bool ods_verify_destination_style(OdsOp *op)
{
    OdsValues inits = ods_destination_style_op_get_dps_inits(op);
    size_t tensors = count_tensors(inits), results = count_tensors(ods_op_results(op));
    for (size_t i = 0; i < inits.count; i++) {
        const OdsType *type = ods_value_type(inits.data[i]);
        if (!ods_type_is_tensor(type) && !ods_type_is_base_memref(type))
            return ods_op_error(op, "destination #%zu must be a tensor or a memref, but is '%s'", i,
                                ods_type_text(type));
    }
    if (tensors != results)
        return ods_op_error(op,
                            "needs a tensor result for each of %zu tensor destinations, but "
                            "has %zu",
                            tensors, results);
    for (size_t i = 0; i < inits.count; i++) {
        const OdsType *type = ods_value_type(inits.data[i]);
        const OdsType *result = ods_value_type(ods_op_result(op, i));
        if (ods_type_is_tensor(type) && type != result)
            return ods_op_error(op,
                                "result #%zu must have its destination's type '%s', but has '%s'",
                                i, ods_type_text(type), ods_type_text(result));
    }
    return true;
}
