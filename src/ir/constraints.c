#include "ods/constraints.h"

#include <stdlib.h>

#include "ods/ods.h"
#include "support/map.h"
#include "support/vec.h"

bool ods_type_has_value_semantics(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_VECTOR) || ods_type_is_tensor(type) ||
           ods_type_implements(type, "ValueSemantics");
}

uintptr_t ods_type_class(const OdsType *type)
{
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return (uintptr_t)type;
    return ods_type_info(type) ? (uintptr_t)ods_type_info(type) : ods_type_kind(type);
}

bool ods_types_broadcast(const OdsType *a, const OdsType *b)
{
    bool mixes_containers = (ods_type_is(a, ODS_TYPE_VECTOR) && ods_type_is_tensor(b)) ||
                            (ods_type_is(b, ODS_TYPE_VECTOR) && ods_type_is_tensor(a));
    if (!a || mixes_containers || ods_type_element_or_self(a) != ods_type_element_or_self(b))
        return false;
    OdsInts left = ods_type_shape(a), right = ods_type_shape(b);
    while (left.count && right.count) {
        int64_t x = left.data[--left.count], y = right.data[--right.count];
        if (x != y && x != 1 && y != 1 && x != ODS_DYNAMIC && y != ODS_DYNAMIC)
            return false;
    }
    return true;
}

bool ods_values_fill_type(OdsValues values, const OdsType *shaped)
{
    ODS_EACH(value, values)
        if (ods_value_type(*value) != ods_type_element(shaped))
            return false;
    return ods_type_is_shaped(shaped) && ods_type_num_elements(shaped) == (int64_t)values.count;
}

int64_t ods_vector_first_scalable_dim(const OdsType *type)
{
    OdsBools scalable = ods_vector_scalable_dims(type);
    for (size_t dim = 0; dim < scalable.count; dim++)
        if (scalable.data[dim])
            return (int64_t)dim;
    return -1;
}

OdsTypes ods_tuple_leaves(const OdsType *type)
{
    if (!ods_type_is(type, ODS_TYPE_TUPLE))
        return (OdsTypes){0};
    /* Each type is seen once: through aliases, a short text can hold exponentially many. */
    OdsMap seen = {0};
    ODS_VEC(const OdsType *) tuples = {0}, leaves = {0};
    ODS_PUSH(&tuples, type);
    while (tuples.count) {
        ODS_EACH(member, ods_tuple_members(ODS_POP(&tuples))) {
            if (ods_map_get(&seen, *member))
                continue;
            ods_map_put(&seen, *member, *member);
            if (ods_type_is(*member, ODS_TYPE_TUPLE))
                ODS_PUSH(&tuples, *member);
            else
                ODS_PUSH(&leaves, *member);
        }
    }
    OdsTypes kept = ods_keep_types(ods_type_context(type), (OdsTypes){leaves.data, leaves.count});
    ods_map_free(&seen);
    free(tuples.data);
    free(leaves.data);
    return kept;
}

const OdsType *ods_fixed_vector_type(OdsInts shape, const OdsType *element)
{
    return ods_vector_type(shape, element, (OdsBools){0});
}

const OdsType *ods_scalar_tensor_type(const OdsType *element)
{
    return ods_tensor_type((OdsInts){0}, element, NULL);
}

const OdsType *ods_named_type(OdsContext *ctx, const char *name)
{
    const OdsTypeInfo *info = ods_find_type_info(ctx, ods_str(name));
    return info && !info->params.count ? ods_type_get(ctx, info, NULL, NULL) : NULL;
}

static size_t count_ones(const OdsAttr *attr)
{
    size_t ones = 0;
    if (ods_attr_is(attr, ODS_ATTR_INTEGER))
        ODS_EACH(word, ods_number_bits(attr))
            ones += (size_t)__builtin_popcountll(*word);
    return ones;
}

int ods_integer_sign(const OdsAttr *attr)
{
    if (!count_ones(attr))
        return 0;
    const OdsType *type = ods_attr_type(attr);
    unsigned top = (ods_type_is(type, ODS_TYPE_INDEX) ? 64 : ods_type_width(type)) - 1;
    OdsWords bits = ods_number_bits(attr);
    bool has_top_bit = (ODS_AT(bits, top / 64) >> (top % 64)) & 1;
    return has_top_bit && ods_type_signedness(type) != ODS_UNSIGNED ? -1 : 1;
}

bool ods_integer_is_power_of_two(const OdsAttr *attr)
{
    return count_ones(attr) == 1;
}

size_t ods_array_length(const OdsAttr *attr)
{
    return ods_array_elements(attr).count;
}

const OdsAttr *ods_array_element(const OdsAttr *attr, size_t index)
{
    OdsAttrs elements = ods_array_elements(attr);
    return ODS_AT(elements, index);
}

/* A long double holds a 64-bit integer exactly where a double would not. */
static long double dense_array_number(const OdsAttr *attr, size_t index)
{
    const OdsType *type = ods_dense_array_element_type(attr);
    const void *data = ods_dense_array_data(attr);
    bool is_float = ods_type_is(type, ODS_TYPE_FLOAT);
    switch (ods_type_width(type)) {
    case 64:
        return is_float ? ((const double *)data)[index]
                        : (long double)((const int64_t *)data)[index];
    case 32:
        return is_float ? ((const float *)data)[index]
                        : (long double)((const int32_t *)data)[index];
    case 16:
        return ((const int16_t *)data)[index];
    default:
        return ((const int8_t *)data)[index];
    }
}

bool ods_dense_array_is(const OdsAttr *attr, OdsArrayOrder order)
{
    bool by_neighbour = order == ODS_ARRAY_SORTED || order == ODS_ARRAY_INCREASING;
    bool is_strict = order == ODS_ARRAY_POSITIVE || order == ODS_ARRAY_INCREASING;
    for (size_t i = by_neighbour; i < ods_dense_array_size(attr); i++) {
        long double bound = by_neighbour ? dense_array_number(attr, i - 1) : 0;
        long double number = dense_array_number(attr, i);
        if (!(is_strict ? number > bound : number >= bound))
            return false;
    }
    return ods_attr_is(attr, ODS_ATTR_DENSE_ARRAY);
}

typedef ODS_VEC(const OdsAttr *) Elements;

/* Frees the vector. */
static const OdsAttr *array_from(OdsContext *ctx, Elements elements)
{
    const OdsAttr *array = ods_array_attr(ctx, (OdsAttrs){elements.data, elements.count});
    free(elements.data);
    return array;
}

const OdsAttr *ods_float_array_attr(const OdsType *type, OdsDoubles values)
{
    if (!type)
        return NULL;
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_float_attr(type, *value));
    return array_from(ods_type_context(type), elements);
}

const OdsAttr *ods_array_attr_of_bools(OdsContext *ctx, OdsBools values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_bool_attr(ctx, *value));
    return array_from(ctx, elements);
}

const OdsAttr *ods_string_array_attr(OdsContext *ctx, OdsStrs values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_string_attr(ctx, *value));
    return array_from(ctx, elements);
}

const OdsAttr *ods_type_array_attr(OdsContext *ctx, OdsTypes values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_type_attr(*value));
    return array_from(ctx, elements);
}
