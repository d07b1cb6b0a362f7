/* Constants, and the operators that look at a tensor's shape alone. */
#include "dialects/onnx/shapes/shaper.h"
#include "ods/dialects/onnx-dialect.h"

/* Of what an attribute such as value_int or value_floats holds. */
static const OdsType *element_named_by(OdsContext *ctx, const char *attribute)
{
    if (strstr(attribute, "float"))
        return ods_float_type(ctx, ODS_F32);
    return strstr(attribute, "int") ? ods_integer_type(ctx, 64) : ods_onnx_string_type_get(ctx);
}

void ods_infer_constant(OdsShaper *s)
{
    const OdsOpInfo *info = ods_op_info(s->op);
    const char *name = NULL;
    size_t count = 0;
    for (size_t slot = 0; slot < info->num_attrs; slot++) {
        if (ods_op_slot(s->op, slot)) {
            name = info->attrs[slot].name;
            count++;
        }
    }
    if (count != 1) {
        ods_shaper_object(s, "needs one attribute that gives its value, but has %zu", count);
        return;
    }
    const OdsAttr *value = ods_op_attr(s->op, name);
    if (ods_attr_is_elements(value)) {
        s->results[0].element = ods_type_element(ods_attr_type(value));
        ods_shaper_set(s, 0, ods_index_of_ints(s->c, ods_type_shape(ods_attr_type(value))));
    } else if (strncmp(name, "value_", strlen("value_")) == 0) {
        int64_t length = (int64_t)ods_array_elements(value).count;
        s->results[0].element = element_named_by(ods_op_context(s->op), name);
        ods_shaper_set(
            s, 0, ods_index_of_ints(s->c, (OdsInts){&length, ods_attr_is(value, ODS_ATTR_ARRAY)}));
    } else {
        ods_shaper_object(s, "needs a tensor's elements as '%s', but has %s", name,
                          ods_attr_text(value));
    }
}

void ods_infer_constant_of_shape(OdsShaper *s)
{
    const OdsAttr *value = ods_op_attr(s->op, "value");
    if (!value)
        s->results[0].element = ods_float_type(ods_op_context(s->op), ODS_F32);
    else if (ods_attr_is_elements(value) && ods_type_num_elements(ods_attr_type(value)) == 1)
        s->results[0].element = ods_type_element(ods_attr_type(value));
    else
        ods_shaper_refuse(s, "needs a tensor of one element as 'value', but has %s",
                          ods_attr_text(value));

    OdsIndexes sizes;
    if (!ods_shaper_dims_of_rank(s, 0, 1, 1, &sizes) ||
        !ods_shaper_list(s, 0, ods_shaper_declared_rank(s), &sizes))
        return;
    int64_t literal;
    ODS_EACH(size, sizes)
        if (ods_index_is_literal(*size, &literal) && literal < 0)
            ods_shaper_refuse(s, "needs sizes of at least 0, but is given %" PRId64, literal);
    ods_shaper_set(s, 0, sizes);
    if (sizes.count == 1 && ods_index_is_literal(sizes.data[0], &literal) &&
        (size_t)literal <= ODS_MAX_ONNX_RANK && ods_attr_is_dense_ints(value) &&
        !ods_create_has_failed(s->c))
        s->contents = (OdsIndexes){
            ods_repeat_index(s->c, ods_index(s->c, ods_dense_int(value, 0)), (size_t)literal),
            (size_t)literal};
}

static size_t clamped_axis(int64_t axis, size_t rank)
{
    int64_t count = (int64_t)rank;
    return (size_t)(axis < 0 ? ODS_MAX(axis + count, 0) : ODS_MIN(axis, count));
}

void ods_infer_shape(OdsShaper *s)
{
    const OdsIndex **length = ods_shaper_new_dims(s, 0, 1);
    OdsIndexes dims;
    if (!ods_shaper_dims(s, 0, &dims))
        return;
    size_t start = clamped_axis(ods_shaper_int(s, "start"), dims.count);
    size_t end =
        ods_op_attr(s->op, "end") ? clamped_axis(ods_shaper_int(s, "end"), dims.count) : dims.count;
    if (start > end && ods_type_num_elements(ods_op_result_type(s->op, 0)) > 0)
        ods_shaper_refuse(s, "starts at axis %zu and ends at axis %zu, but its result is not empty",
                          start, end);
    s->shapes.axis = (int64_t)start;
    s->contents = ods_indexes_between(dims, start, ODS_MAX(start, end));
    *length = ods_index(s->c, (int64_t)s->contents.count);
}

void ods_infer_size(OdsShaper *s)
{
    ods_shaper_new_dims(s, 0, 0);
    OdsIndexes dims;
    if (s->facts && ods_shaper_dims(s, 0, &dims))
        s->contents = (OdsIndexes){ods_repeat_index(s->c, ods_index_product(s->c, dims), 1), 1};
}

void ods_infer_dim(OdsShaper *s)
{
    *ods_shaper_new_dims(s, 0, 1) = ods_index(s->c, 1);
    OdsIndexes dims;
    if (ods_shaper_dims(s, 0, &dims) && ods_shaper_axis(s, dims.count, (int64_t)dims.count - 1))
        s->contents = ods_indexes_between(dims, (size_t)s->shapes.axis, (size_t)s->shapes.axis + 1);
}
