/* Dense arrays. The payload of each is its elements. */
#include "ir/numbers.h"
#include "ir/uniquer.h"

const char *ods_dense_array_fault(const OdsType *element)
{
    if (!ods_type_is_number(element) || ods_type_is(element, ODS_TYPE_INDEX))
        return "the elements of a dense array must be integers or floats";
    unsigned width = ods_number_width(element);
    if (width != 1 && width % 8)
        return "the elements of a dense array must be 1 bit wide, or fill whole bytes";
    return NULL;
}

const OdsAttr *ods_dense_array_attr(const OdsType *element, const void *data, size_t count)
{
    if (!element || (count && !data))
        return NULL;
    const char *fault = ods_dense_array_fault(element);
    if (fault)
        return ods_refuse(element->node.ctx, fault);
    OdsKey key = {.kind = ODS_ATTR_DENSE_ARRAY,
                  .inner_depth = 1,
                  .ref = element,
                  .parts = {{data, ods_array_size(count, ods_number_bytes(element))}}};
    return ods_unique_attr(element->node.ctx, &key);
}

const OdsAttr *ods_i32_array_attr(OdsContext *ctx, OdsInt32s values)
{
    return ods_dense_array_attr(ods_integer_type(ctx, 32), values.data, values.count);
}

const OdsAttr *ods_i64_array_attr(OdsContext *ctx, OdsInts values)
{
    return ods_dense_array_attr(ods_integer_type(ctx, 64), values.data, values.count);
}

const OdsAttr *ods_bool_array_attr(OdsContext *ctx, OdsBools values)
{
    return ods_dense_array_attr(ods_integer_type(ctx, 1), values.data, values.count);
}

const OdsType *ods_dense_array_element_type(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_DENSE_ARRAY) ? attr->node.ref : NULL;
}

size_t ods_dense_array_size(const OdsAttr *attr)
{
    const OdsType *element = ods_dense_array_element_type(attr);
    return element ? attr->node.size / ods_number_bytes(element) : 0;
}

const void *ods_dense_array_data(const OdsAttr *attr)
{
    return ods_attr_payload(attr, ODS_ATTR_DENSE_ARRAY);
}

static const void *integers_of_width(const OdsAttr *attr, unsigned width)
{
    return ods_type_is_integer(ods_dense_array_element_type(attr), width) ? attr->payload : NULL;
}

OdsInt32s ods_i32_array_values(const OdsAttr *attr)
{
    const int32_t *values = integers_of_width(attr, 32);
    return (OdsInt32s){values, values ? attr->node.size / sizeof *values : 0};
}

OdsInts ods_i64_array_values(const OdsAttr *attr)
{
    const int64_t *values = integers_of_width(attr, 64);
    return (OdsInts){values, values ? attr->node.size / sizeof *values : 0};
}

OdsBools ods_bool_array_values(const OdsAttr *attr)
{
    const bool *values = integers_of_width(attr, 1);
    return (OdsBools){values, values ? attr->node.size / sizeof *values : 0};
}
